import { coloured } from "./parts.jsx";

/** @import { Caption, Scene } from "../model/scene.js" */

/** Above this speed a screen reader could not keep up. */
const FASTEST_SPOKEN = 1;

/**
 * Every frame's caption lies unseen under the one on show, so that the tallest sets the height.
 * @param {Scene} scene
 */
export function caption({ caption, frameCaptions, live }) {
  const perSecond = (live?.pace ?? 0) / (live?.stepsPerCaption ?? 1);
  const isQuiet = live?.isBusy || (live?.playing && perSecond > FASTEST_SPOKEN);
  return (
    <div class="caption">
      <div part="caption" aria-live={isQuiet ? "off" : "polite"} aria-atomic="true">
        {show(caption, true)}
      </div>
      {frameCaptions.map((content) => (
        <div class="ghost">
          {(content !== caption || typeof content === "string") && show(content, false)}
        </div>
      ))}
    </div>
  );
}

/**
 * @param {Caption} content
 * @param {boolean} isShown
 */
function show(content, isShown) {
  if (typeof content === "string") return coloured(content);
  const { fill, text } = content;
  return (
    <div dir="auto" key={text}>
      {fill ? <slot ref={(slot) => fill(slot, isShown)} /> : text}
    </div>
  );
}
