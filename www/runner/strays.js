// What a program left in its board that a recording can't show, such as 10, or "0" where the blank is ".".

/** @import { Constant, Job } from "./protocol.js" */

/** @type {Constant[]} */
const BLANKS = [0, "0", ".", "", " ", "_", "-", -1, null, false];

/**
 * @param {Constant[]} cells The board at the end, as the program holds it.
 * @param {Job} job
 * @returns {import("../engine/recording.js").Ending["strays"]}
 */
export function straysIn(cells, { cells: puzzle, board }) {
  const size = Math.sqrt(puzzle.length);
  const handed = /** @type {Constant[]} */ ([board].flat(2));
  const isKnown = handed.length === puzzle.length;
  const given = puzzle.findIndex(Boolean);
  // A program may rewrite the whole board in a form of its own, with its own blank.
  const keepsForm = isKnown && cells[given] === handed[given];
  /** @type {(cell: Constant, index: number) => boolean} */
  function isStray(cell, index) {
    const number = Number(cell);
    if (number === size + 1) return true;
    if (number >= 1 && number <= size) return isKnown && typeof cell !== typeof handed[given];
    return keepsForm && cell !== handed[index] && BLANKS.includes(cell);
  }
  return cells.flatMap((cell, index) =>
    puzzle[index] === 0 && isStray(cell, index) ? [{ index, text: JSON.stringify(cell) }] : [],
  );
}
