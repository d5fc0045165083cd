// Moves by hand as storage holds them. Depths and conflicts are left out, and worked out again.

/**
 * @import { StepEvent } from "../../engine.js"
 * @import { Lock, Move } from "./history.js"
 * @import { HandTrack } from "./track.js"
 *
 * @typedef {[kind: string, by: Move["by"], tries: number, row?: number, col?: number, digit?: number]} StoredMove
 */

/**
 * @param {Move[]} moves
 * @returns {StoredMove[]}
 */
export const packMoves = (moves) =>
  moves.map(({ event, by, tries }) => {
    if (!("row" in event)) return [event.kind, by, tries];
    return [event.kind, by, tries, event.row, event.col, "digit" in event ? event.digit : 0];
  });

/**
 * @param {StoredMove[]} stored
 * @param {HandTrack} track
 * @returns {Move[]}
 * @throws If a move could not have been made on this puzzle.
 */
export function unpackMoves(stored, track) {
  /** @type {Lock[]} */
  const locks = [];
  return stored.map(([kind, by, tries, row = 0, col = 0, digit = 0]) => {
    const event = replay(kind, { row, col, digit }, locks, track);
    if (!event || !Number.isSafeInteger(tries)) throw new Error("The stored moves are damaged.");
    return { event, by, tries };
  });
}

/**
 * @param {string} kind
 * @param {{ row: number, col: number, digit: number }} guess
 * @param {Lock[]} locks Those that stand. They are brought up to date.
 * @param {HandTrack} track
 * @returns {StepEvent | undefined}
 */
function replay(kind, { row, col, digit }, locks, track) {
  const depth = locks.length;
  const board = track.boardWith(locks);
  if (kind === "solved") return board.includes(0) ? undefined : { kind, depth };
  if (kind === "backtrack") {
    const last = locks.pop();
    return last && { ...last, kind };
  }
  const blockers = track.conflictsAt({ row, col }, locks);
  if (board[row * track.puzzle.size + col] !== 0) return;
  if (kind === "deadend") return { kind, row, col, depth };
  const [at, conflicts] = [{ row, col, digit, depth }, blockers[digit - 1]];
  if (kind === "try" && conflicts) return { kind, ...at };
  if (kind === "clash" && conflicts.length) return { kind, ...at, conflicts };
  if (kind !== "lock" || conflicts.length) return;
  locks.push({ kind, ...at });
  return locks[depth];
}
