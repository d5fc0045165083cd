import { button, icon } from "./parts.jsx";
import { scrubber } from "./timeline.jsx";

/**
 * @import { Actions } from "../model/actions.js"
 * @import { Scene } from "../model/scene.js"
 */

const ICONS = {
  reset: "M5 4v5h5M5.6 9A7.5 7.5 0 1 1 5 14",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
};

/** Steps a second. */
const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 200, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, Infinity];

/**
 * @param {Scene} scene
 * @param {Actions} actions
 * @param {(place: import("../model/feature.js").Place) => import("preact").VNode[]} viewsAt
 */
export function controls(scene, actions, viewsAt) {
  const { words, live, hasTimeline, hasFrameSlider } = scene;
  const toggle = live?.playing ? "pause" : "play";
  return (
    <div part="controls" class="controls">
      {hasTimeline && (viewsAt("timeline")[0] ?? scrubber({ scene, actions }))}
      <div class="bar">
        <div class="buttons">
          {button(icon(ICONS.reset), actions.reset, { name: words.say("reset"), idle: !live })}
          {button(icon(ICONS.previous), actions.previous, {
            name: words.say("previous"),
            idle: !live || live.atStart,
          })}
          {button(icon(ICONS[toggle]), actions.toggle, { name: words.say(toggle), idle: !live })}
          {button([words.say("next"), icon(ICONS.next)], actions.next, {
            kind: "primary",
            idle: !live || live.atEnd,
          })}
        </div>
        {hasFrameSlider && frameSlider(scene, actions)}
        <span part="counter" class="counter" translate={false}>
          {counter(scene)}
        </span>
        {!hasFrameSlider && speedSlider(scene, actions)}
        {viewsAt("bar")}
      </div>
      {hasTimeline && viewsAt("toolbar")}
    </div>
  );
}

/** @param {Scene} scene */
function counter({ words, live, frameCount }) {
  if (!live) return "";
  const last = live.last < Infinity ? live.last : words.say("counter.unknown");
  const [at, of] =
    frameCount && !live.isRoaming ? [live.lastFrame + 1, frameCount] : [live.position, last];
  return words.say("counter", { at, of });
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function frameSlider({ words, live, frameCount }, actions) {
  return (
    <input
      type="range"
      class="frames"
      aria-label={words.say("timeline")}
      min={1}
      max={frameCount}
      value={(live?.lastFrame ?? 0) + 1}
      onInput={({ currentTarget }) => actions.toFrame(currentTarget.valueAsNumber - 1)}
    />
  );
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function speedSlider({ words, live, settings: { speed } }, actions) {
  const isMax = speed === Infinity;
  const short = isMax
    ? words.say("speed.max")
    : words.say("speed.value", { speed: words.short(speed) });
  return (
    // While Play goes from caption to caption, steps a second would be untrue.
    <label class={live?.stepsPerCaption === 1 ? "speed" : "speed ghost"}>
      <span>{words.say("speed")}</span>
      <input
        type="range"
        aria-label={words.say("speed")}
        aria-valuetext={isMax ? short : words.say("speed.spoken", { speed })}
        max={SPEEDS.length - 1}
        value={SPEEDS.findIndex((stop) => stop >= speed)}
        onInput={({ currentTarget }) =>
          actions.choose(
            "speed",
            String(SPEEDS[currentTarget.valueAsNumber]).replace("Infinity", "max"),
          )
        }
      />
      <span class="rate" aria-hidden="true" translate={false}>
        {short}
      </span>
    </label>
  );
}
