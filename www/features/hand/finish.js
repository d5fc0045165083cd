// "Let the solver finish": the search goes on from the reader's stack, as if it had made their guesses.
import { SLICE_MS } from "../../scheduler.js";
import { locksAfter, movesBy, routeBetween, ruledOut } from "./history.js";

/**
 * @import { Cell, Solver, StepEvent } from "../../engine.js"
 * @import { Sliced } from "../../scheduler.js"
 * @import { Lock, Move } from "./history.js"
 * @import { HandTrack } from "./track.js"
 */

/** A longer finish is not played. Only its digits are filled in. */
const MOST_PLAYED = 300;
const PLAYED = ["try", "clash", "lock", "deadend", "backtrack", "solved"];

export class Finish {
  tries = 0;
  /** @type {StepEvent[] | null} Null once there are too many to play. */
  #events = [];
  #track;
  #openSolver;
  #showsClashes;
  /** The moves up to where the solver took over. */
  #past;
  #locks;

  /**
   * @param {HandTrack} track
   * @param {(board: Uint8Array) => Solver} openSolver The caller frees what it gives.
   * @param {boolean} showsClashes Whether the strategy tries digits that don't fit.
   */
  constructor(track, openSolver, showsClashes) {
    this.#track = track;
    this.#openSolver = openSolver;
    this.#showsClashes = showsClashes;
    this.#past = track.past;
    this.#locks = locksAfter(this.#past);
  }

  get isPlayed() {
    return this.#events !== null;
  }

  /** @returns {Move[]} Those of a search that has found a solution. */
  get moves() {
    if (this.#events) return movesBy("solver", this.#events);
    const depth = this.#locks.length;
    return [
      ...movesBy("solver", routeBetween(locksAfter(this.#past), this.#locks)),
      { event: { kind: "solved", depth }, by: "solver", tries: this.tries },
    ];
  }

  /**
   * @param {Cell | undefined} cell The one that the reader has begun on, if any.
   * @returns {Sliced<boolean>} Whether there is a solution.
   */
  *search(cell) {
    const isAtDeadEnd = this.#track.event?.kind === "deadend";
    let isSolved = !isAtDeadEnd && (yield* cell ? this.#tryRest(cell) : this.#solveBoard());
    while (!isSolved && this.#locks.length) isSolved = yield* this.#tryRest(this.#backtrack());
    return isSolved;
  }

  /**
   * Tries each digit of a cell that has not been ruled out.
   * @param {Cell & { digit?: number }} cell With the digit that has just been erased from it, if any.
   * @returns {Sliced<boolean>}
   */
  *#tryRest({ row, col, digit: erased }) {
    const depth = this.#locks.length;
    const known = [erased, ...ruledOut(this.#past, this.#locks, { row, col })];
    for (const [index, conflicts] of this.#track.conflictsAt({ row, col }, this.#locks).entries()) {
      const at = { row, col, digit: index + 1, depth };
      if (known.includes(at.digit) || (conflicts.length && !this.#showsClashes)) continue;
      this.tries++;
      this.#events?.push({ kind: "try", ...at });
      if (conflicts.length) {
        this.#events?.push({ kind: "clash", ...at, conflicts });
        continue;
      }
      this.#locks.push({ kind: "lock", ...at });
      this.#events?.push({ kind: "lock", ...at });
      if (yield* this.#solveBoard()) return true;
      this.#backtrack();
    }
    this.#events?.push({ kind: "deadend", row, col, depth });
    return false;
  }

  #backtrack() {
    const lock = /** @type {Lock} */ (this.#locks.pop());
    this.#events?.push({ ...lock, kind: "backtrack" });
    return lock;
  }

  /**
   * Lets the engine search everything under the locks that stand.
   * @returns {Sliced<boolean>}
   */
  *#solveBoard() {
    const base = this.#locks.length;
    const solver = this.#openSolver(this.#track.boardWith(this.#locks));
    while (!solver.seek(Infinity, { budgetMs: SLICE_MS })) yield;
    const isSolved = solver.event?.kind === "solved";
    this.tries += solver.stats.tries;
    for (const { row, col, digit } of isSolved ? solver.stack : [])
      this.#locks.push(
        /** @type {Lock} */ ({ kind: "lock", row, col, digit, depth: this.#locks.length }),
      );

    if (this.#events && this.#events.length + solver.position <= MOST_PLAYED) {
      solver.seek(0);
      this.#events.push(...[...solver].flatMap((event) => asPlayed(event, base)));
    } else {
      this.#events = null;
    }
    yield;
    return isSolved;
  }
}

/**
 * A search by hand keeps no domains, so an empty one shows as a dead end.
 * @param {StepEvent} event
 * @param {number} base The locks that stood when its solver began.
 * @returns {StepEvent[]}
 */
function asPlayed(event, base) {
  const depth = event.depth + base;
  if (event.kind === "wipeout") return [{ kind: "deadend", row: event.row, col: event.col, depth }];
  return PLAYED.includes(event.kind) ? [{ ...event, depth }] : [];
}
