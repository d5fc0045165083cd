// How much work a puzzle needs from a program that could not finish it. The engine can count a run
// that the program could never make.
import { Solver } from "../../engine/solver.js";
import { inSlices } from "../../scheduler.js";

/**
 * @import { Puzzle, SolverOptions } from "../../engine.js"
 *
 * @typedef {{ placements: number, isWhole: boolean }} Need
 * @typedef {{ puzzle: Puzzle, own: Need | null, smart: Need }} Forecast `own` is known if the program follows a strategy.
 */

export const SMARTEST = "propagation";
const PATIENCE_MS = 4000;

/**
 * @param {import("../../runner/examine.js").Result} result
 * @param {AbortSignal} signal
 * @returns {Promise<Forecast | undefined>}
 */
export async function forecastFor({ findings, runs }, signal) {
  const { seen: slow, run = 0 } = findings.find(({ seen }) => seen.what === "slow") ?? {};
  const puzzle = runs.get(run)?.puzzle;
  if (slow?.what !== "slow" || !puzzle || findings.some(({ seen }) => seen.what === "givensClash"))
    return;
  // The reader who stopped the program still wants to know.
  const patient = signal.aborted ? new AbortController().signal : signal;
  const needOf = (/** @type {string} */ strategy) => count(puzzle, strategy, patient);
  return {
    puzzle,
    own: slow.follows ? await needOf(slow.follows) : null,
    smart: await needOf(SMARTEST),
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} strategy
 * @param {AbortSignal} signal
 * @returns {Promise<Need>}
 */
async function count(puzzle, strategy, signal) {
  const solver = new Solver(puzzle, /** @type {SolverOptions} */ ({ strategy }));
  const advance = (/** @type {number} */ budgetMs) => solver.seek(Infinity, { budgetMs });
  const isWhole = await inSlices(advance, signal, PATIENCE_MS).catch(() => false);
  const placements = solver.stats.locks;
  solver.free();
  return { placements, isWhole };
}
