import { html } from "lit-html";
import { button, coloured, panel } from "./parts.js";

/** @import { Actions, Scene } from "../element/scene.js" */

/**
 * What the bug is, where it first shows, and how the run ends.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function bug({ words, live, error, settings: { plan } }, actions) {
  if (!plan.bug || (error && !live)) return null;
  const { difference, outcome } = live?.bugReport ?? {};
  const jump = difference
    ? button(words.say("bug.difference", { step: difference }), () => actions.seek(difference), {
        idle: difference < plan.range[0] || difference > plan.range[1],
      })
    : difference === null
      ? words.say("bug.same")
      : null;
  return panel(
    "bug",
    words.say("bug", { name: plan.bug }),
    html`<p>${words.say(`bug.${plan.bug}`)}</p>
      <p class="outcome">${coloured(words.say(`bug.${outcome ?? "pending"}`))}</p>
      <div class="choices">${jump}</div>`,
  );
}
