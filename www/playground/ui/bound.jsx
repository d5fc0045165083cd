// A puzzle's worst case beside the tries that it really took.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { countGivens } from "../formats/puzzle.js";
import { lessonRun } from "../lessons.js";
import { measure } from "../work/measure.js";
import { useJob } from "./hooks.js";
import { count, counted, power } from "./numbers.jsx";

/** @import { Cost } from "../work/measure.js" */

/**
 * @param {import("../../engine.js").Puzzle} puzzle
 * @param {Cost | undefined} cost
 */
export function boundView(puzzle, cost) {
  const empty = puzzle.cells.length - countGivens(puzzle);
  const tries = cost?.stats.tries ?? 0;
  const share = Math.log(Math.max(tries, 1)) / (Math.max(empty, 1) * Math.log(puzzle.size));
  return (
    <div class="bound">
      <dl>
        <div>
          <dt>{`Worst case, with ${counted(empty, "empty cell")}`}</dt>
          <dd>{power(puzzle.size, empty)}</dd>
        </div>
        <div class="real" style={{ "--share": Math.min(share, 1) }}>
          <dt>Tries it really took</dt>
          <dd>{cost ? `${cost.finished ? "" : "over "}${count(tries)}` : "counting…"}</dd>
        </div>
      </dl>
      <p class="hint">On a log scale: a bar is as long as its number has digits.</p>
    </div>
  );
}

/**
 * That of a lesson's puzzle, counted once it is seen.
 * @param {{ lesson: string }} props
 */
export function Bound({ lesson }) {
  const { puzzle } = useMemo(() => lessonRun(lesson), [lesson]);
  const job = /** @type {import("../work/job.js").Job<Cost>} */ (useJob([puzzle]));
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      job.start((signal) => measure(puzzle, {}, signal, Infinity));
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [job]);
  return <div ref={box}>{boundView(puzzle, job.result)}</div>;
}
