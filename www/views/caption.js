import { html } from "lit-html";
import { coloured } from "./parts.js";

/** Above this speed a screen reader could not keep up. */
const FASTEST_SPOKEN = 1;

/**
 * Every frame's caption lies unseen under the one on show, so that the tallest sets the height.
 * @param {import("../element/scene.js").Scene} scene
 */
export function caption({ caption, frameCaptions, live, settings }) {
  const perSecond = settings.speed / (live?.stepsPerCaption ?? 1);
  const isQuiet = live?.isBusy || (live?.playing && perSecond > FASTEST_SPOKEN);
  const show = (/** @type {string | Node} */ content) =>
    typeof content === "string" ? coloured(content) : content;
  return html`<div class="caption">
    <div part="caption" aria-live=${isQuiet ? "off" : "polite"} aria-atomic="true">
      ${show(caption)}
    </div>
    ${frameCaptions.map((content) => html`<div class="ghost">${show(content)}</div>`)}
  </div>`;
}
