import { html } from "lit-html";
import { symbol } from "../wording/words.js";
import { button, coloured, panel } from "./parts.js";

/** @import { Actions, Scene } from "../element/scene.js" */

/**
 * What blocks each digit at a dead end, and which guess is to blame.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function why(scene, actions) {
  const { words, live } = scene;
  return panel(
    "why",
    words.say("why"),
    html`<div
        class="scroll"
        tabindex="0"
        role="group"
        aria-label=${words.say("why")}
        aria-live=${live?.playing ? "off" : "polite"}
      >
        ${account(scene)}
      </div>
      <div class="choices">
        ${button(words.say("why.toDeadEnd"), () => actions.debug("nextDeadEnd"), { idle: !live })}
        ${live?.isBusy ? button(words.say("cancel"), actions.cancel) : button(words.say("why.find"), actions.blame, { idle: !live })}
      </div>`,
  );
}

/** @param {Scene} scene */
function account({ words, live }) {
  if (live?.finding) {
    const { verdict, call, cost = 0 } = live.finding;
    const values = call && { digit: symbol(call.digit), cell: words.cell(call), cost };
    return html`<p>${coloured(words.say(`why.${verdict}`, values))}</p>`;
  }
  if (!live?.blocked)
    return html`<p class="muted">
      ${words.say(live?.isStranded ? "debug.stranded" : "why.hint")}
    </p>`;
  return live.blocked.map((conflicts, index) => {
    const guess = live.stack.at(-1)?.finished.find(({ digit }) => digit === index + 1);
    const reason = guess
      ? words.say(guess.solutions ? "why.fruitful" : "why.failed", {
          count: guess.end - guess.start,
        })
      : words.say(conflicts.length ? "why.blocked" : "why.ruledOut", {
          places: words.places(conflicts),
        });
    return html`<p class="reason"><b>${symbol(index + 1)}</b> <span>${coloured(reason)}</span></p>`;
  });
}
