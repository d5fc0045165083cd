import { html, nothing } from "lit-html";
import { live as liveValue } from "lit-html/directives/live.js";
import { button, icon } from "./parts.js";
import { scrubber, timelineTools } from "./timeline.js";

/** @import { Actions, Scene } from "../element/scene.js" */

/** Steps a second. */
const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 200, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, Infinity];

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function controls(scene, actions) {
  const { words, live, frameCount, settings } = scene;
  const toggle = live?.playing ? "pause" : "play";
  const hasTimeline = !frameCount || settings.panels.includes("timeline");
  const next = html`<span>${words.say("next")}</span>${icon("next")}`;
  return html`<div part="controls" class="controls">
    ${hasTimeline ? scrubber(scene, actions) : nothing}
    <div class="bar">
      <div class="buttons">
        ${button(icon("reset"), actions.reset, { name: words.say("reset"), idle: !live })}
        ${button(icon("previous"), actions.previous, { name: words.say("previous"), idle: !live || live.atStart })}
        ${button(icon(toggle), actions.toggle, { name: words.say(toggle), idle: !live })}
        ${button(next, actions.next, { kind: "primary", idle: !live || live.atEnd })}
      </div>
      ${hasTimeline || settings.plan.mode === "predict" ? nothing : frameSlider(scene, actions)}
      <span part="counter" class="counter">${counter(scene)}</span>
      ${speedSlider(scene, actions)}
    </div>
    ${hasTimeline ? timelineTools(scene, actions) : nothing}
  </div>`;
}

/** @param {Scene} scene */
function counter({ words, live, frameCount }) {
  if (!live) return "";
  const last = live.last < Infinity ? live.last : words.say("counter.unknown");
  const [at, of] = frameCount ? [live.lastFrame + 1, frameCount] : [live.position, last];
  return words.say("counter", { at, of });
}

/** @param {Event} event */
const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).valueAsNumber;

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function frameSlider({ words, live, frameCount }, actions) {
  return html`<input
    type="range"
    class="frames"
    aria-label=${words.say("timeline")}
    min="1"
    max=${frameCount}
    .value=${liveValue(String((live?.lastFrame ?? 0) + 1))}
    @input=${(/** @type {Event} */ event) => actions.toFrame(valueOf(event) - 1)}
  />`;
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function speedSlider({ words, settings: { speed } }, actions) {
  const isMax = speed === Infinity;
  const short = isMax
    ? words.say("speed.max")
    : words.say("speed.value", { speed: words.short(speed) });
  return html`<label class="speed">
    <span>${words.say("speed")}</span>
    <input
      type="range"
      aria-label=${words.say("speed")}
      aria-valuetext=${isMax ? short : words.say("speed.spoken", { speed })}
      max=${SPEEDS.length - 1}
      .value=${liveValue(String(SPEEDS.findIndex((stop) => stop >= speed)))}
      @input=${(/** @type {Event} */ event) => actions.setSpeed(SPEEDS[valueOf(event)])}
    />
    <span class="rate" aria-hidden="true">${short}</span>
  </label>`;
}
