// What a search costs, found by running it.
import { Solver } from "../../engine.js";
import { inSlices } from "../../scheduler.js";

/**
 * @import { Puzzle, SolverOptions, Stats } from "../../engine.js"
 * @typedef {{ steps: number, stats: Stats, calls: number, checks: number, finished: boolean, isSolved: boolean }} Cost So far, unless it is finished.
 */

/**
 * @param {Puzzle} puzzle
 * @param {SolverOptions} options
 * @param {AbortSignal} signal
 * @param {number} patienceMs
 * @returns {Promise<Cost>}
 */
export async function measure(puzzle, options, signal, patienceMs) {
  const run = new Solver(puzzle, options);
  try {
    const finished = await inSlices(
      (budgetMs) => run.seek(Infinity, { budgetMs }),
      signal,
      patienceMs,
    );
    const { position: steps, stats, calls, checks, solutions } = run;
    return { steps, stats, calls, checks, finished, isSolved: solutions > 0 };
  } finally {
    run.free();
  }
}
