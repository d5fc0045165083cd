import { html } from "lit-html";
import { symbol } from "../wording/words.js";
import { panel } from "./parts.js";

/** @import { Actions, Scene } from "../element/scene.js" */

/**
 * The calls, innermost first, as a debugger lists them.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function stack({ words, live }, actions) {
  const calls = (live?.stack ?? []).map(
    (call, depth) =>
      html`<button
        class="call"
        title=${words.say("stack.goTo")}
        @click=${() => actions.seek(call.start)}
      >
        <span class="muted">${depth}</span>
        <span>${words.cell(call)}</span>
        <b class="lock">${call.digit ? symbol(call.digit) : "·"}</b>
        <span class="muted"
          >${call.reason ? words.say("stack.forced") : words.say("stack.left", { digits: words.digits(call.left) })}</span
        >
      </button>`,
  );
  const content = calls.length
    ? calls.reverse()
    : html`<p class="muted">${words.say("stack.empty")}</p>`;
  return panel("stack", words.say("stack"), html`<div class="scroll">${content}</div>`);
}
