import { html, nothing } from "lit-html";
import { live as liveValue } from "lit-html/directives/live.js";
import { readStep } from "../element/settings.js";
import { button, icon } from "./parts.js";

/** @import { Actions, Scene } from "../element/scene.js" */

const ZOOM_FACTOR = 4;

/**
 * A slider over a chart of the search's depth, which fills in as the scan goes on.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function scrubber({ words, live }, actions) {
  const { window: [from, to] = [0, 1], profile = [], scanned = 0 } = live?.timeline ?? {};
  const position = live?.position ?? 0;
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
  /** @param {WheelEvent} event */
  const pinch = (event) => {
    // A plain wheel scrolls the page. A pinch on a trackpad arrives with the control key.
    if (!event.ctrlKey) return;
    event.preventDefault();
    actions.zoom(2 ** Math.max(-1, Math.min(1, event.deltaY / 50)));
  };
  return html`<div
    part="timeline"
    class="scrubber"
    @wheel=${{ handleEvent: pinch, passive: false }}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <rect class="scanned" height="100" width=${Math.max(0, percent(scanned))} />
      <path d=${area("depth")} />
      <path d=${area("held")} />
    </svg>
    <input
      type="range"
      aria-label=${words.say("timeline")}
      min=${from}
      max=${to}
      .value=${liveValue(String(position))}
      @input=${(/** @type {{ target: HTMLInputElement }} */ event) => actions.seek(event.target.valueAsNumber)}
    />
  </div>`;
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function timelineTools(scene, actions) {
  const { words, live } = scene;
  /** @param {KeyboardEvent & { target: HTMLInputElement }} event */
  const goTo = ({ key, target }) => {
    const step = readStep(target.value);
    target.setCustomValidity(
      key === "Enter" && Number.isNaN(step) ? words.say("timeline.badStep") : "",
    );
    if (key === "Enter" && target.reportValidity()) actions.seek(step);
  };
  /** @type {(name: "backwards" | "end" | "zoomIn" | "zoomOut", action: () => void, isUseful?: boolean) => unknown} */
  const tool = (name, action, isUseful) =>
    button(icon(name), action, {
      name: words.say(`timeline.${name}`),
      idle: !isUseful,
      kind: "quiet",
    });
  const label = words.say("timeline.goTo");
  return html`<div class="tools">
    <div class="buttons">
      ${tool("backwards", actions.playBackwards, Boolean(live))}
      ${tool("end", actions.end, live && !live.atEnd)}
      ${tool("zoomOut", () => actions.zoom(ZOOM_FACTOR), live?.timeline.isZoomed)}
      ${tool("zoomIn", () => actions.zoom(1 / ZOOM_FACTOR), live?.timeline.canZoomIn)}
      <input
        class="go"
        enterkeyhint="go"
        aria-label=${label}
        placeholder=${label}
        @keydown=${goTo}
      />
    </div>
    <div part="status" class="status">${status(scene, actions)}</div>
  </div>`;
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function status({ words, live, settings, frameCount }, actions) {
  if (!live) return nothing;
  const { scanState, scanned, estimate, isZoomed, window } = live.timeline;
  const values = { scanned: words.short(scanned) };
  /** @type {(text: string, label?: string, action?: () => void) => unknown} */
  const line = (text, label, action) =>
    html`<span>${text}</span>${label && action && button(label, action, { kind: "link" })}`;
  if (live.isBusy)
    return line(words.say("timeline.busy", values), words.say("cancel"), actions.cancel);
  if (scanState !== "done") {
    const progress = words.say(`timeline.${scanState}`, values);
    const text = estimate
      ? words.say("timeline.estimate", { progress, estimate: words.short(estimate) })
      : progress;
    return line(
      text,
      words.say(scanState === "paused" ? "timeline.resumeScan" : "timeline.stopScan"),
      actions.toggleScan,
    );
  }
  if (isZoomed) return line(words.say("timeline.window", { from: window[0], to: window[1] }));
  // The counter is busy with frames.
  if (frameCount)
    return line(words.say("timeline.step", { position: live.position, last: live.last }));
  return line(settings.plan.mode === "race" ? "" : words.say("timeline.depth"));
}
