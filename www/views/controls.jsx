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
  more: "M4 7h16M4 12h16M4 17h16",
};

/** Steps a second, after `auto`. */
const SPEEDS = [0, 0.5, 1, 2, 4, 8, 15, 30, 60, 200, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, Infinity];

/**
 * @param {Scene} scene
 * @param {Actions} actions
 * @param {(place: import("../model/feature.js").Place) => import("preact").VNode[]} viewsAt
 */
export function controls(scene, actions, viewsAt) {
  const { words, live, hasTimeline, hasFrameSlider } = scene;
  const toggle = live?.playing ? "pause" : "play";
  const more = words.say("more");
  return (
    <div part="controls" class="controls">
      {hasTimeline && (viewsAt("timeline")[0] ?? scrubber({ scene, actions }))}
      <div class={hasFrameSlider ? "bar" : "bar with-menu"}>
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
        {viewsAt("bar")}
      </div>
      {!hasFrameSlider && (
        <details class="menu" onKeyDown={closeOnEscape}>
          <summary part="button" aria-label={more} title={more}>
            {icon(ICONS.more)}
          </summary>
          <div>
            {speedSlider(scene, actions)}
            {viewsAt("menu")}
          </div>
        </details>
      )}
      {hasTimeline && viewsAt("toolbar")}
    </div>
  );
}

/** @param {KeyboardEvent & { currentTarget: HTMLDetailsElement }} event */
function closeOnEscape(event) {
  const { key, currentTarget: menu } = event;
  if (key !== "Escape" || !menu.open) return;
  event.stopPropagation();
  menu.open = false;
  menu.querySelector("summary")?.focus();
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
function speedSlider({ words, live, settings }, actions) {
  const speed = settings.isAutoSpeed ? 0 : settings.speed;
  const nameOf = (/** @type {number} */ one) => (one === Infinity ? "max" : one ? null : "auto");
  const name = nameOf(speed);
  const short = words.say(`speed.${name ?? "value"}`, { speed: words.short(speed) });
  const choose = (/** @type {number} */ one) => actions.choose("speed", nameOf(one) ?? `${one}`);
  return (
    // While Play goes from caption to caption, steps a second would be untrue.
    <label class={live?.stepsPerCaption === 1 ? "speed" : "speed ghost"}>
      <span>{words.say("speed")}</span>
      <input
        type="range"
        aria-label={words.say("speed")}
        aria-valuetext={name ? short : words.say("speed.spoken", { speed })}
        max={SPEEDS.length - 1}
        value={SPEEDS.findIndex((stop) => stop >= speed)}
        onInput={({ currentTarget }) => choose(SPEEDS[currentTarget.valueAsNumber])}
      />
      <span class="rate" aria-hidden="true" translate={false}>
        {short}
      </span>
    </label>
  );
}
