// The moves of a search by hand, as a list that only grows.

/**
 * @import { Cell, StepEvent } from "../../engine.js"
 * @typedef {Extract<StepEvent, { kind: "lock" }>} Lock
 *
 * @typedef {object} Move
 * @property {StepEvent} event
 * @property {"reader" | "solver"} by
 * @property {number} tries How many it counts for: 1 for a try, and all of them for a finish that is too long to play.
 */

/**
 * @param {Move["by"]} by
 * @param {StepEvent[]} events
 * @returns {Move[]}
 */
export const movesBy = (by, events) =>
  events.map((event) => ({ event, by, tries: Number(event.kind === "try") }));

/** @type {(one: Lock, other: Lock | undefined) => boolean} */
const isSameGuess = (one, other) =>
  one.row === other?.row && one.col === other.col && one.digit === other.digit;

/**
 * The locks that stand after these moves, the oldest first.
 * @param {Move[]} moves
 */
export function locksAfter(moves) {
  /** @type {Lock[]} */
  const locks = [];
  for (const { event } of moves) {
    if (event.kind === "lock") locks.push(event);
    if (event.kind === "backtrack") locks.pop();
  }
  return locks;
}

/**
 * The backtracks and locks that lead from one board to another.
 * @param {Lock[]} from
 * @param {Lock[]} to
 * @returns {StepEvent[]}
 */
export function routeBetween(from, to) {
  let shared = 0;
  while (shared < from.length && isSameGuess(from[shared], to[shared])) shared++;
  const erased = from.slice(shared).reverse();
  return [
    ...erased.map((lock) => /** @type {StepEvent} */ ({ ...lock, kind: "backtrack" })),
    ...to.slice(shared),
  ];
}

/**
 * The digits that have clashed in a cell, or led to a dead end, while just these locks stood.
 * A digit that the reader only took back is not among them.
 * @param {Move[]} moves
 * @param {Lock[]} locks
 * @param {Cell} cell
 */
export function ruledOut(moves, locks, cell) {
  /** @type {Set<number>} */
  const digits = new Set();
  /** How many of the locks that stand, from the oldest on, are among `locks`. */
  let shared = 0;
  for (const [at, { event, by }] of moves.entries()) {
    if (event.kind === "lock" && shared === event.depth && isSameGuess(event, locks[shared]))
      shared++;
    if (event.kind !== "clash" && event.kind !== "backtrack") continue;
    shared = Math.min(shared, event.depth);
    const isHere =
      event.depth === locks.length &&
      shared === locks.length &&
      event.row === cell.row &&
      event.col === cell.col;
    const hasFailed =
      event.kind === "clash" || by === "solver" || moves[at - 1].event.kind === "deadend";
    if (isHere && hasFailed) digits.add(event.digit);
  }
  return [...digits];
}
