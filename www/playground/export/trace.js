// A range of events as JSON Lines: a header, then one event a line.
import { Solver, boxOf, eventOrderVersion } from "../../engine.js";
import { failure } from "../../errors.js";
import { openRun } from "../../headless.js";
import { packPuzzle } from "../formats/puzzle.js";
import { count } from "../ui/numbers.jsx";
import { inSlices } from "../../scheduler.js";

const VERSION = 1;
export const MOST_EVENTS = 250_000;

/**
 * @param {import("../../embed/query.js").Figure} figure Of a race, the first strategy is taken.
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress
 */
export async function traceOf({ attributes }, signal, onProgress) {
  const { subject, range, free } = openRun({ attributes, captions: [] });
  free();
  const { puzzle, strategies, pick, find, bug } = subject;
  const options = { strategy: strategies[0].name, pick, find, bug };
  const run = new Solver(puzzle, options);
  /** @param {number} position */
  const seek = (position) => inSlices((budgetMs) => run.seek(position, { budgetMs }), signal);
  try {
    // Step 0 is the start, and has no event.
    const from = Math.max(range[0], 1);
    await seek(Math.min(range[1], from + MOST_EVENTS));
    const to = run.position;
    if (range[1] === 0) throw failure("option", "Step 0 is the start, and has no event.");
    if (to < from)
      throw failure(
        "option",
        `The range starts at step ${count(from)}, but the run ends at ${count(to)}.`,
      );
    if (to - from >= MOST_EVENTS) {
      throw failure(
        "too-large",
        `That is over the limit of ${count(MOST_EVENTS)} events. Bring the first and last step shown closer.`,
      );
    }

    const header = {
      format: "sudoku-stepper-trace",
      version: VERSION,
      order: eventOrderVersion(),
      ...packPuzzle(puzzle),
      box: boxOf(puzzle),
      ...options,
      from,
      to,
    };
    const parts = [new Blob([`${JSON.stringify(header)}\n`])];
    await seek(from - 1);
    await inSlices((budgetMs) => {
      const deadline = performance.now() + budgetMs;
      let lines = "";
      while (run.position < to && performance.now() < deadline) {
        const event = run.step();
        lines += `${JSON.stringify({ step: run.position, ...event })}\n`;
      }
      parts.push(new Blob([lines]));
      onProgress(run.position - from + 1, to - from + 1);
      return run.position === to;
    }, signal);
    return new Blob(parts, { type: "application/jsonl" });
  } finally {
    run.free();
  }
}
