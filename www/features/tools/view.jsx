// The timeline with its chart of the search's depth, more ways to move, and how far the run is known.
import { readStep } from "../../options/text.js";
import { button, icon } from "../../views/parts.jsx";
import { scrubber } from "../../views/timeline.jsx";

/**
 * @import { Actions } from "../../model/actions.js"
 * @import { Scene } from "../../model/scene.js"
 * @import { Chart } from "./chart.js"
 */

const ZOOM_FACTOR = 4;
/** Each step of a shorter run has a pixel or more to itself. */
const SHORTEST_ZOOMED = 250;
const ICONS = {
  backwards: "M16 5v14L5 12z",
  stop: "M8.5 5v14M15.5 5v14",
  end: "M6 5l7 7-7 7M18 5v14",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
};

/** @type {import("../../model/feature.js").View<Chart>} */
export const timeline = ({ scene, state, actions }) => {
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    // A plain wheel scrolls the page. A pinch on a trackpad arrives with the control key.
    if (!event.ctrlKey) return;
    event.preventDefault();
    actions.act(() => state?.zoom(2 ** Math.max(-1, Math.min(1, event.deltaY / 50))));
  };
  return scrubber(
    { scene, actions },
    state?.window,
    state && {
      chart: depths(scene, state),
      onWheel,
      hint: scene.track?.depthAt && scene.words.say("timeline.depth"),
    },
  );
};

/** @type {import("../../model/feature.js").View<Chart>} */
export const statusLine = ({ scene, state, actions }) =>
  scene.hasTimeline && (
    <div part="status" class="status">
      {state && status(scene, state, actions)}
    </div>
  );

/** @type {import("../../model/feature.js").View<Chart>} */
export const menu = ({ scene, state, actions }) =>
  scene.hasTimeline && state && buttons(scene, state, actions);

/**
 * It fills in as the scan goes on.
 * @param {Scene} scene
 * @param {Chart} chart
 */
function depths({ track }, { window: [from, to], profile }) {
  /** @param {number} at */
  const percent = (at) => (100 * (Math.min(at, to) - from)) / (to - from || 1);
  const deepest = Math.max(1, ...profile.map(({ depth }) => depth));
  /** @param {"depth" | "held"} measure */
  const area = (measure) => {
    const stairs = profile.map(
      (at) =>
        `H${percent(at.position).toFixed(2)}V${(100 - (92 * at[measure]) / deepest).toFixed(1)}`,
    );
    return `M0 100${stairs.join("")}H${percent(profile.at(-1)?.position ?? from)}V100z`;
  };
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <rect class="scanned" height={100} width={Math.max(0, percent(track?.scanned ?? 0))} />
      <path d={area("depth")} />
      <path d={area("held")} />
    </svg>
  );
}

/**
 * @param {Scene} scene
 * @param {Chart} chart
 * @param {Actions} actions
 */
function buttons({ words, live, features }, chart, actions) {
  const charts = [chart, ...features.flatMap(({ state }) => state?.chart ?? [])];
  const zoom = (/** @type {number} */ factor) =>
    actions.act(() => charts.forEach((one) => one.zoom(factor)));
  /** @param {KeyboardEvent & { currentTarget: HTMLInputElement }} event */
  const goTo = ({ key, currentTarget: target }) => {
    const step = readStep(target.value);
    target.setCustomValidity(
      key === "Enter" && Number.isNaN(step) ? words.say("timeline.badStep") : "",
    );
    if (key === "Enter" && target.reportValidity()) actions.seek(step);
  };
  /** @type {(name: keyof typeof ICONS, action: () => void, isUseful: boolean) => import("preact").VNode} */
  const tool = (name, action, isUseful) =>
    button([icon(ICONS[name]), words.say(`timeline.${name}`)], action, {
      idle: !isUseful,
      kind: "quiet",
    });
  const { window } = chart;
  const isZoomed = charts.some((one) => one.isZoomed);
  const canZoomIn = charts.some((one) => one.canZoomIn);
  const isReversing = live?.playing && live.direction < 0;
  const label = words.say("timeline.goTo");
  return [
    isReversing
      ? tool("stop", actions.pause, true)
      : tool("backwards", () => actions.act(({ player }) => player.play(-1)), !live?.atStart),
    tool("end", actions.end, !live?.atEnd),
    (isZoomed || window[1] - window[0] >= SHORTEST_ZOOMED) && [
      tool("zoomOut", () => zoom(ZOOM_FACTOR), isZoomed),
      tool("zoomIn", () => zoom(1 / ZOOM_FACTOR), canZoomIn),
    ],
    <input class="go" enterKeyHint="go" aria-label={label} placeholder={label} onKeyDown={goTo} />,
  ];
}

/**
 * @param {Scene} scene
 * @param {Chart} chart
 * @param {Actions} actions
 */
function status({ words, live, frameCount, track }, { isZoomed, window }, actions) {
  if (!live || !track) return null;
  const { scanState } = live;
  const values = { scanned: words.short(track.scanned) };
  /** @type {(text: string, label?: string, action?: () => void) => import("preact").ComponentChildren} */
  const line = (text, label, action) => [
    text,
    label && action && button(label, action, { kind: "link" }),
  ];
  if (live.isBusy)
    return line(words.say("timeline.busy", values), words.say("cancel"), actions.cancel);
  if (scanState !== "done") {
    const progress = words.say(`timeline.${scanState}`, values);
    const { estimate } = track;
    const text = estimate
      ? words.say("timeline.estimate", { progress, estimate: words.short(estimate) })
      : progress;
    return line(
      text,
      words.say(scanState === "paused" ? "timeline.resumeScan" : "timeline.stopScan"),
      () => actions.act(({ timeline }) => timeline.toggleScan()),
    );
  }
  if (isZoomed && !frameCount)
    return line(words.say("timeline.window", { from: window[0], to: window[1] }));
  // The counter is busy with frames.
  if (frameCount) {
    const text = words.say("timeline.step", { position: live.position, last: live.last });
    const toCaption = () => actions.toFrame(live.lastFrame + 1);
    return live.isRoaming ? line(text, words.say("timeline.toCaption"), toCaption) : line(text);
  }
  return null;
}
