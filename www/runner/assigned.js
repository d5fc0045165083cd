// Reads the attribute `puzzles`: a teacher's own, which a program is given after ours.
import { solve } from "../engine/proofs.js";
import { parse } from "../engine/puzzles.js";
import { failure } from "../errors.js";

/** @import { Puzzle } from "../engine.js" */

/** A program may spend its whole time limit on each. */
export const MOST_ASSIGNED = 20;

/**
 * @param {string} text
 * @param {string | null} [box] Overrides their own.
 * @returns {Puzzle[]}
 * @throws If they can't be read, or can't all be given to one program.
 */
export function readAssigned(text, box) {
  const puzzles = (text.trim() ? parse(text) : []).map((one) => (box ? { ...one, box } : one));
  const isUnlike = (/** @type {Puzzle} */ { size, box }) =>
    size !== puzzles[0].size || box !== puzzles[0].box;
  if (puzzles.length > MOST_ASSIGNED)
    throw failure(
      "too-large",
      `There are ${puzzles.length} puzzles, and the limit is ${MOST_ASSIGNED}.`,
    );
  if (puzzles.some(isUnlike))
    throw failure(
      "option",
      `Puzzle ${puzzles.findIndex(isUnlike) + 1} has another size or other boxes than the first.`,
    );
  return puzzles;
}

/**
 * The one to show if no puzzle is chosen. Every program is then watched and counted on the same one.
 * @param {Puzzle[]} puzzles
 * @returns {Puzzle | undefined} Nothing if the classic puzzle would do better.
 */
export const firstToShow = (puzzles) =>
  puzzles.find((one) => solve(one).solution) ?? puzzles.find(({ size }) => size !== 9);
