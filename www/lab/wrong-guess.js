// "Why did it fail?": the earliest guess that no solution agrees with, and what it costs.
import { PATIENCE, atMost, locate } from "../player/moves.js";
import { SLICE_MS } from "../player/scheduler.js";

/**
 * @import { Call, Solver } from "../engine.js"
 * @import { Sliced } from "../player/scheduler.js"
 *
 * @typedef {object} Finding
 * @property {"givens" | "nothing" | "bug" | "guess" | "neverUndone" | "longGuess"} verdict
 * @property {number} position Where it is shown: the wrong guess's lock, if there is one.
 * @property {Call} [call]
 * @property {number} [cost] The steps from that lock to its backtrack, or as far as they were counted.
 */

/**
 * @param {Solver} run
 * @returns {Sliced<Finding>}
 */
export function* findWrongGuess(run) {
  let blame;
  while (!(blame = run.blame({ budgetMs: SLICE_MS }))) yield;
  if (blame.fault !== "guess") return { verdict: blame.fault, position: run.position };

  const call = run.stack[blame.depth];
  const position = call.lockedAt ?? call.start;
  const resumes = { maxDepth: blame.depth, row: call.row, col: call.col };
  const end = yield* atMost(PATIENCE, locate(run, resumes, position, Infinity));
  const verdict = end ? "guess" : end === null ? "neverUndone" : "longGuess";
  return { verdict, position, call, cost: (end ?? run.scanned) - position };
}
