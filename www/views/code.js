import { html, nothing } from "lit-html";
import { LANGUAGES, markOf } from "../listings/index.js";
import { symbol } from "../wording/words.js";
import { button } from "./parts.js";

/** @import { Actions, Scene } from "../element/scene.js" */

/**
 * The listing, its running line, and the values of its variables.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function code(scene, actions) {
  const { words, settings, listing, live, copyState } = scene;
  const mark = live ? markOf(live.event) : null;
  const options = Object.entries(LANGUAGES).map(
    ([id, name]) =>
      html`<option value=${id} .selected=${id === settings.language}>${name}</option>`,
  );
  const lines = listing.lines.map(({ tokens, marks, changed }, index) => {
    const isActive = mark !== null && marks.includes(mark);
    const breakable = marks.filter((one) => one !== "call");
    const number =
      settings.panels.includes("debug") && breakable.length
        ? html`<button
            class="number"
            aria-label=${words.say("code.breakpoint", { line: index + 1 })}
            aria-pressed=${Boolean(live?.breakpoints.has(breakable[0]))}
            @click=${() => actions.breakOnMarks(breakable)}
          >
            ${index + 1}
          </button>`
        : html`<span class="number" aria-hidden="true">${index + 1}</span>`;
    return html`<div
      part=${isActive ? "line active-line" : "line"}
      class="line ${changed ? "changed" : ""}"
      aria-current=${isActive ? "step" : nothing}
    >
      ${number}<code
        >${tokens.map(([kind, text]) => html`<span class="is-${kind}">${text}</span>`)}</code
      >
    </div>`;
  });
  const columns = Math.max(
    ...listing.lines.map(({ tokens }) => tokens.map(([, text]) => text).join("").length),
  );
  return html`<div class="code">
    <div class="head">
      <select
        part="language"
        aria-label=${words.say("code.language")}
        @change=${actions.setLanguage}
      >
        ${options}
      </select>
      <span title=${words.say("code.copyHint")} aria-live="polite"
        >${button(words.say(copyState), actions.copy, { kind: "quiet" })}</span
      >
    </div>
    <div
      part="code"
      class="lines"
      .style=${`--columns:${columns}`}
      tabindex="0"
      role="group"
      aria-label=${words.say("code")}
    >
      ${lines}
    </div>
    <div part="variables" class="variables">
      ${variables(scene).map(([name, value]) => html`<span>${name} <b>${value}</b></span> `)}
    </div>
  </div>`;
}

/**
 * @param {Scene} scene
 * @returns {[string, string | number][]}
 */
function variables({ live, settings }) {
  const event = live?.event;
  if (!event || !("row" in event)) return [];
  const judges = settings.plan.strategies[0] === "backtracking";
  /** @type {[string, string | number][]} */
  const shown = [
    ["row =", event.row],
    ["col =", event.col],
  ];
  if ("digit" in event) {
    shown.push([
      "digit =",
      event.digit > 9 ? `${event.digit} (${symbol(event.digit)})` : event.digit,
    ]);
  }
  if ("candidates" in event && !judges) shown.push(["candidates =", `{${event.candidates}}`]);
  if (judges && (event.kind === "clash" || event.kind === "lock")) {
    const [no, yes] = settings.language === "python" ? ["False", "True"] : ["false", "true"];
    shown.push(["fits →", event.kind === "lock" ? yes : no]);
  }
  return shown;
}
