// What a bug does to a run: where it first differs from the correct run, and how it ends.
import { PATIENCE, atMost, locate, seek } from "../player/moves.js";

/**
 * @import { Solver, StepEvent } from "../engine.js"
 * @import { Sliced } from "../player/scheduler.js"
 *
 * @typedef {"illegal" | "lucky" | "unsolved" | "missed" | "rightlyNone" | "unknown"} Outcome
 * @typedef {object} BugReport
 * @property {number | null} [difference] Null if none was found, and missing while it is sought.
 * @property {Outcome} [outcome]
 */

const EVENTS_PER_SLICE = 400;

/**
 * An event without its explanation: a clash is the same step whichever units it names.
 * @param {StepEvent | null} event
 */
function stepOf(event) {
  return JSON.stringify(event, ["kind", "row", "col", "digit", "candidates"]);
}

/**
 * @param {Solver} buggy
 * @param {Solver} correct
 * @param {string} bug
 * @returns {Sliced<number | null>}
 */
function* firstDifference(buggy, correct, bug) {
  if (bug === "no-stop") {
    // Nothing differs until a call succeeds, which may be billions of steps away.
    const solved = yield* locate(correct, { kind: "solved" }, 0, Infinity);
    return solved && solved + 1;
  }
  for (const event of buggy) {
    if (stepOf(event) !== stepOf(correct.step())) return buggy.position;
    if (buggy.position % EVENTS_PER_SLICE === 0) yield;
  }
  return null;
}

/**
 * @param {Solver} buggy
 * @param {Solver} correct
 * @returns {Sliced<Outcome>}
 */
function* outcomeOf(buggy, correct) {
  yield* seek(buggy, Infinity);
  const { event } = buggy;
  if (event?.kind === "solved") return event.clashes ? "illegal" : "lucky";
  if (buggy.solutions) return "unsolved";
  correct.seek(0);
  let blame;
  while (!(blame = correct.blame({ budgetMs: 2 }))) yield;
  return blame.fault === "givens" ? "rightlyNone" : "missed";
}

/**
 * Fills in the report as the facts come in.
 * @param {BugReport} report
 * @param {Solver} buggy
 * @param {Solver} correct
 * @param {string} bug
 * @returns {Sliced}
 */
export function* investigate(report, buggy, correct, bug) {
  report.difference = (yield* atMost(PATIENCE, firstDifference(buggy, correct, bug))) ?? null;
  report.outcome = (yield* atMost(PATIENCE, outcomeOf(buggy, correct))) ?? "unknown";
}
