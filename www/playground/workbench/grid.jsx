// A board as a table of cells. It draws what it is given, and knows no rule.
import { boxOf } from "../../engine.js";

/** Each digit's symbol, as `write` has it. */
export const SYMBOLS = " 123456789ABCDEFG";

/**
 * @param {import("../../engine.js").Puzzle} puzzle
 * @param {(at: number, classes: string) => import("preact").VNode} cellView `classes` mark a given, and each
 *   side of the cell on which a box begins.
 */
export function rowsView(puzzle, cellView) {
  const [boxRows, boxCols] = boxOf(puzzle).split("x").map(Number);
  const places = [...Array(puzzle.size).keys()];
  /** @type {(row: number, col: number) => string} */
  const classes = (row, col) =>
    [
      puzzle.cells[row * puzzle.size + col] && "given",
      row % boxRows === 0 && "top",
      col % boxCols === 0 && "left",
    ]
      .filter(Boolean)
      .join(" ");
  return places.map((row) => (
    <div role="row">
      {places.map((col) => cellView(row * puzzle.size + col, classes(row, col)))}
    </div>
  ));
}

/**
 * The puzzle's box with its rows and columns swapped.
 * @param {import("../../engine.js").Puzzle} puzzle
 */
export const turnedBox = (puzzle) => boxOf(puzzle).split("x").reverse().join("x");

/** @param {string} box */
export const boxTitle = (box) => `${box.replace("x", " rows by ")} columns`;
