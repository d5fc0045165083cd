// A range of events as JSON Lines: a header, then one event a line.
import { Solver, boxOf, eventOrderVersion } from "../../engine.js";
import { failure } from "../../errors.js";
import { packPuzzle } from "../formats/puzzle.js";
import { count } from "../ui/numbers.js";
import { inSlices } from "../work/slices.js";
import { pastTheEnd } from "./range.js";

const VERSION = 1;
export const MOST_EVENTS = 250_000;

/**
 * @param {import("../../engine.js").Puzzle} puzzle
 * @param {import("../../engine.js").SolverOptions} options
 * @param {import("./range.js").Range} range
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress
 */
export async function traceOf(puzzle, options, range, signal, onProgress) {
  const run = new Solver(puzzle, options);
  /** @param {number} position */
  const seek = (position) => inSlices((budgetMs) => run.seek(position, { budgetMs }), signal);
  try {
    // Step 0 is the start, and has no event.
    const from = Math.max(range[0], 1);
    await seek(Math.min(range[1], from + MOST_EVENTS));
    const to = run.position;
    if (range[1] === 0) throw failure("option", "Step 0 is the start, and has no event.");
    if (to < from) throw pastTheEnd(from, to);
    if (to - from >= MOST_EVENTS) {
      throw failure(
        "too-large",
        `That range is over the limit of ${count(MOST_EVENTS)} events. Choose a shorter one.`,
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
