import { html } from "lit-html";
import { symbol } from "../wording/words.js";
import { button } from "./parts.js";

/** @import { Actions, Scene } from "../element/scene.js" */

/**
 * The answers that aren't given on the board, and the score.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function answers(scene, actions) {
  const { words, live } = scene;
  return html`<div part="answers" class="answers">
    <div class="choices">${choices(scene, actions)}</div>
    <span part="score" class="muted">${live?.quiz && words.say("predict.tally", live.quiz)}</span>
  </div>`;
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function choices({ words, live, pictures: [picture] }, actions) {
  const question = live?.question;
  if (!question) return null;
  if (question.type === "outcome") {
    return [true, false].map((clashes) =>
      button(words.say(clashes ? "predict.clash" : "predict.lock"), () =>
        actions.answer({ clashes }),
      ),
    );
  }
  if (!question.given.cell)
    return html`<span class="muted">${words.say("predict.pickHint")}</span>`;
  const digits = Array.from({ length: picture.size }, (_, at) => at + 1);
  return [...digits, 0].map((digit) =>
    button(digit ? symbol(digit) : words.say("predict.noDigit"), () => actions.answer({ digit })),
  );
}
