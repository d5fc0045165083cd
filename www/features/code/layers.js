// What a recording adds to the board.
import { symbol } from "../../wording/words.js";

/**
 * @import { Cell } from "../../engine.js"
 * @import { Moment } from "../../engine/recording.js"
 * @import { Layer } from "../../canvas/board-painter.js"
 */

/** @type {(cells: Cell[], cell: Cell) => boolean} */
const has = (cells, { row, col }) => cells.some((one) => one.row === row && one.col === col);

/**
 * What the digit just written clashes with, and the digits that the program has abandoned.
 * @param {Moment} moment
 * @param {boolean} isAnswer
 * @returns {Layer}
 */
export function stepLayer({ board, event, conflicts, leftovers }, isAnswer) {
  const digitAt = (/** @type {Cell} */ { row, col }) => board[row * Math.sqrt(board.length) + col];
  const clash = !isAnswer && conflicts.length && event && "row" in event ? event : null;
  return {
    under: (pen) =>
      clash &&
      pen.tint(
        clash,
        conflicts.map(({ unit }) => unit),
        "clash",
        0.12,
      ),
    over(pen, _, eased) {
      for (const cell of leftovers)
        pen.digit(cell, digitAt(cell), "muted", { italic: true, alpha: 0.75 });
      if (!clash) return;
      for (const blocker of conflicts) pen.join(clash, blocker, eased);
      pen.frame(clash, "clash", { thickness: 1.6 });
    },
    describe: (cell, text, words) =>
      has(leftovers, cell)
        ? words.say("own.board.leftover", { digit: symbol(digitAt(cell)) })
        : text,
  };
}

/**
 * Givens that were changed and, in an answer, the cells left empty.
 * @param {Moment["marks"]} marks
 * @param {boolean} isAnswer
 * @returns {Layer}
 */
export function marksLayer({ changed, blanks, repeats }, isAnswer) {
  const empty = isAnswer ? blanks : [];
  return {
    under: (pen) => changed.forEach((cell) => pen.fill(cell, "backtrack", 0.2)),
    over(pen, _, eased) {
      for (const cell of changed) pen.corner(cell, "backtrack");
      for (const cell of empty) pen.frame(cell, "try", { dash: [2.2, 1.6], wash: 0.12 });
      if (![changed, blanks, repeats].some(({ length }) => length)) pen.border("solved", eased);
    },
    describe: (cell, text, words) =>
      has(changed, cell) ? words.say("own.board.changed", { text }) : text,
  };
}

/**
 * The cell that a finding is about, where that is not the one just changed.
 * @param {Cell} cell
 * @returns {Layer}
 */
export const pointerLayer = (cell) => ({
  over: (pen) => pen.frame(cell, "try", { dash: [2.2, 1.6], wash: 0.12, thickness: 1.5 }),
});
