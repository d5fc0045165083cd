// A puzzle as links, storage and attributes hold it: a line, and a box if that is not the usual one.
import { boxOf, read, write } from "../../engine.js";
import { failure } from "../../errors.js";

/**
 * @import { Puzzle } from "../../engine.js"
 * @typedef {{ puzzle: string, box?: string }} Packed
 */

/**
 * @param {Puzzle} puzzle
 * @returns {Packed}
 */
export function packPuzzle({ size, cells, box }) {
  const puzzle = write({ size, cells }, "line").trim();
  return box && box !== boxOf({ size }) ? { puzzle, box } : { puzzle };
}

/**
 * @param {Packed} packed
 * @returns {Puzzle}
 */
export function unpackPuzzle({ puzzle, box }) {
  const { entries, problems } = read(puzzle, { box });
  if (problems.length) throw problems[0];
  if (entries.length > 1) throw failure("parse", `It holds ${entries.length} puzzles, not one.`);
  return entries[0].puzzle;
}

/**
 * @param {Packed} one
 * @param {Packed} other
 */
export const isSameBoard = (one, other) => one.puzzle === other.puzzle && one.box === other.box;

/** @param {Puzzle} puzzle */
export const countGivens = ({ cells }) => cells.filter(Boolean).length;
