// A board as a table of cells. It draws what it is given, and knows no rule.
import { html } from "lit-html";
import { boxOf } from "../../engine.js";

/** Each digit's symbol, as `write` has it. */
export const SYMBOLS = " 123456789ABCDEFG";

/**
 * @param {import("../../engine.js").Puzzle} puzzle
 * @param {(at: number, edges: string) => unknown} cellView `edges` has a class for each side of
 *   the cell on which a box begins.
 */
export function rowsView(puzzle, cellView) {
  const [boxRows, boxCols] = boxOf(puzzle).split("x").map(Number);
  const places = [...Array(puzzle.size).keys()];
  /** @type {(row: number, col: number) => string} */
  const edges = (row, col) => `${row % boxRows ? "" : "top"} ${col % boxCols ? "" : "left"}`;
  return places.map(
    (row) =>
      html`<div role="row">
        ${places.map((col) => cellView(row * puzzle.size + col, edges(row, col)))}
      </div>`,
  );
}
