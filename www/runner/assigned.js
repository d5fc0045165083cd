// Reads the attribute `puzzles`: a teacher's own, which a program is given after ours.
import { parse } from "../engine/puzzles.js";
import { failure } from "../errors.js";

/** A program may spend its whole time limit on each. */
export const MOST_ASSIGNED = 20;

/**
 * @param {string} text
 * @returns {import("../engine.js").Puzzle[]}
 * @throws If they can't be read, or can't all be given to one program.
 */
export function readAssigned(text) {
  const puzzles = text.trim() ? parse(text) : [];
  const isUnlike = (/** @type {(typeof puzzles)[0]} */ { size, box }) =>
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
