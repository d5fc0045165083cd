import { html } from "lit-html";
import { button, panel } from "./parts.js";

/** @import { Actions, Scene } from "../element/scene.js" */

const MOVES = /** @type {const} */ (["over", "out", "previousBacktrack", "nextBacktrack"]);

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function debug({ words, live }, actions) {
  const count = live?.breakpoints.size ?? 0;
  const note = live?.isStranded ? "debug.stranded" : count ? "debug.count" : "debug.hint";
  const aside = live?.isBusy
    ? button(words.say("cancel"), actions.cancel, { kind: "link" })
    : button(words.say("debug.clear"), actions.clearBreakpoints, { kind: "link", idle: !count });
  return panel(
    "debug",
    words.say("debug"),
    html`<div class="choices">
        ${MOVES.map((move) => button(words.say(`debug.${move}`), () => actions.debug(move), { idle: !live }))}
      </div>
      <p class="note" aria-live="polite">${words.say(note, { count })}</p>`,
    aside,
  );
}
