// Stand-ins for the costly parts of a widget that sleeps. The same styles give them the same heights.

/** @param {import("../listings/cut.js").Listing} listing */
export function codeRoom({ lines, columns }) {
  return (
    <div key="code-room" class="code">
      <div class="head" />
      <div part="code" class="lines" style={{ "--columns": columns }}>
        <div class="line">
          <span class="number" />
          <code>{" ".repeat(columns) + "\n".repeat(lines.length)}</code>
        </div>
      </div>
      <div part="variables" class="variables" />
    </div>
  );
}

/**
 * @param {import("../model/scene.js").Scene} scene
 * @param {(place: import("../model/feature.js").Place) => import("preact").ComponentChildren} viewsAt
 */
export function controlsRoom({ hasTimeline, hasFrameSlider }, viewsAt) {
  return (
    <div key="controls-room" part="controls" class="controls">
      {hasTimeline && <div part="timeline" class="scrubber" />}
      <div class={hasFrameSlider ? "bar" : "bar with-menu"}>
        <div class="buttons">
          <button part="button" />
        </div>
        {hasFrameSlider && <span class="frames" />}
        <span part="counter" class="counter" />
        {viewsAt("bar")}
      </div>
      {hasTimeline && viewsAt("toolbar")}
    </div>
  );
}

/**
 * The captions that may take the most lines. An author's may hold anything, so all of those may.
 * @param {import("../model/scene.js").Caption[]} captions
 */
export function tallest(captions) {
  const lengths = captions.map((one) =>
    typeof one === "string" ? one.replace(/\[\w+\|/g, "").length : 0,
  );
  return captions.filter((_, at) => lengths[at] >= 0.85 * Math.max(...lengths));
}
