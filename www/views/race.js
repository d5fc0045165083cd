import { html } from "lit-html";
import { board } from "./board.js";
import { panel } from "./parts.js";

/** @import { Scene } from "../element/scene.js" */

/**
 * The boards, side by side.
 * @param {Scene} scene
 */
export function lanes({ words, settings, pictures, live }) {
  const { strategies } = settings.plan;
  const boards = strategies.map((strategy, at) => {
    const lane = live?.lanes[at];
    const name = words.say(strategy);
    return html`<div part="lane">
      <b>${name}</b>
      <div class="note ${lane?.state === "solved" ? "solved" : ""}">
        ${lane && words.say(`race.${lane.state}`, { count: lane.position })}
      </div>
      ${board(pictures[at], words, { name })}
    </div>`;
  });
  return html`<div class="lanes of-${strategies.length}">${boards}</div>`;
}

/**
 * The work that each strategy has done, as bars on a log scale.
 * @param {Scene} scene
 */
export function workChart({ words, settings, live }) {
  const most = Math.max(1, ...(live?.lanes ?? []).flatMap(({ checks, tries }) => [checks, tries]));
  // In threes, so that the axis seldom changes while the bars grow.
  const decades = Math.max(6, 3 * Math.ceil(Math.log10(most) / 3));
  const rows = settings.plan.strategies.map((strategy, at) => {
    const bars = /** @type {const} */ (["tries", "checks"]).map((measure) => {
      const count = live?.lanes[at][measure] ?? 0;
      const width = (100 * Math.log10(count || 1)) / decades;
      return html`<div class="meter ${measure}"><i .style=${`width:${width}%`}></i></div>
        <span>${words.short(count)} ${words.say(`race.${measure}`)}</span>`;
    });
    return html`<b>${words.say(strategy)}</b>${bars}`;
  });
  const ticks = [0, 1, 2, 3].map(
    (third) => html`<span>${words.short(10 ** ((decades * third) / 3))}</span>`,
  );
  return panel(
    "chart",
    words.say("race.chart"),
    html`<div class="bars">
        ${rows}
        <div class="ticks" aria-hidden="true">${ticks}</div>
      </div>
      <p class="note">${words.say("race.note")}</p>`,
  );
}
