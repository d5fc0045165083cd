// What a search costs, found by running it.
import { Solver } from "../../engine.js";
import { Job, inSlices } from "./slices.js";

/**
 * @import { Puzzle, SolverOptions, Stats } from "../../engine.js"
 * @typedef {{ steps: number, stats: Stats, finished: boolean }} Cost So far, unless it is finished.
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
    return { steps: run.position, stats: run.stats, finished };
  } finally {
    run.free();
  }
}

/** The cost of the run that was last asked about. */
export class Measurement {
  /** @type {Cost | null} */
  result = null;
  #job;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#job = new Job(onChange);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {SolverOptions} options
   * @param {number} patienceMs
   */
  start(puzzle, options, patienceMs) {
    this.result = null;
    this.#job.start(async (signal) => {
      const cost = await measure(puzzle, options, signal, patienceMs);
      if (!signal.aborted) this.result = cost;
    });
  }

  cancel() {
    this.result = null;
    this.#job.cancel();
  }
}
