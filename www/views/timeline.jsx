/**
 * A slider over the run.
 * @param {Pick<import("../model/feature.js").Props, "scene" | "actions">} props
 * @param {[from: number, to: number]} [window]
 * @param {{ chart: import("preact").ComponentChildren, onWheel: (event: WheelEvent) => void, hint?: string }} [more]
 */
export function scrubber(
  { scene: { words, live }, actions },
  [from, to] = live?.whole ?? [0, 1],
  more,
) {
  return (
    <div part="timeline" class="scrubber" title={more?.hint} onWheel={more?.onWheel}>
      {more?.chart}
      {live && (
        <input
          type="range"
          aria-label={words.say("timeline")}
          min={from}
          max={to}
          value={live.position}
          onInput={({ currentTarget }) => actions.seek(currentTarget.valueAsNumber)}
        />
      )}
    </div>
  );
}
