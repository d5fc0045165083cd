import { html } from "lit-html";
import { superscript } from "../wording/words.js";
import { panel } from "./parts.js";

/** @import { Scene } from "../element/scene.js" */

const COUNTERS = /** @type {const} */ ([
  ["tries", "try"],
  ["clashes", "clash"],
  ["locks", "lock"],
  ["backtracks", "backtrack"],
]);

/**
 * The counters, and how far below the worst case the run is.
 * @param {Scene} scene
 */
export function stats({ words, live, pictures: [picture] }) {
  const counters = COUNTERS.map(
    ([name, tone]) =>
      html`<div>
        <dt>${words.say(`stats.${name}`)}</dt>
        <dd class=${tone}>${words.number(live?.stats[name] ?? 0)}</dd>
      </div>`,
  );
  const size = picture?.size ?? 1;
  const empty = picture?.givens.filter((digit) => !digit).length ?? 0;
  const logBound = empty * Math.log10(size);
  const logTries = Math.log10(live?.stats.tries || 1);
  const bound = words.say("stats.bound", {
    size,
    power: superscript(empty),
    bound: words.huge(logBound),
  });
  const isFarBelow = live?.stats.tries && logBound - logTries >= Math.log10(2);
  const below = isFarBelow
    ? words.say("stats.below", { ratio: words.huge(logBound - logTries) })
    : "";
  return panel(
    "stats",
    words.say("stats"),
    html`<dl>${counters}</dl>
      <div class="meter" title=${words.say("stats.scale")}>
        <i .style=${`width:${Math.min(100, (100 * logTries) / (logBound || 1))}%`}></i>
      </div>
      <p class="note">${live && `${bound} ${below}`}</p>`,
  );
}

/**
 * The legend of the heat that the board shows.
 * @param {Scene} scene
 */
export function heat({ words, pictures: [picture] }) {
  const hottest = Math.max(1, ...(picture?.heat ?? []));
  const middle = hottest > 8 ? words.short(Math.round(Math.sqrt(hottest + 1) - 1)) : "";
  return panel(
    "heat",
    words.say("heat"),
    html`<div class="ramp"></div>
      <div class="ticks">
        <span>0</span><span>${middle}</span><span>${words.number(hottest)}</span>
      </div>
      <p class="note">${words.say("heat.legend")}</p>`,
  );
}
