// Figures in which the reader points at a cell: the formula for its box, and the sets that check its digits.
import { useMemo, useState } from "preact/hooks";
import { Solver } from "../../engine.js";
import { PUZZLES, presetOf } from "../../lessons/puzzles.js";
import { rowsView } from "../workbench/grid.jsx";

/** @import { Cell } from "../../engine.js" */

const PUZZLE = presetOf(PUZZLES.classic);
const NINE = [...Array(9).keys()];
/** @type {Record<string, [number, number] | undefined>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Cell} chosen
 * @param {(cell: Cell) => void} choose
 * @param {(cell: Cell) => string} marksOf
 */
function board(chosen, choose, marksOf) {
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function onKeyDown(event) {
    const [down, right] = MOVES[event.key] ?? [];
    if (down === undefined) return;
    event.preventDefault();
    const next =
      event.currentTarget.children[chosen.row + down]?.children[chosen.col + Number(right)];
    /** @type {HTMLElement | undefined} */ (next)?.focus();
  }
  return (
    <div class="pointed-board" role="grid" aria-label="Point at a cell" onKeyDown={onKeyDown}>
      {rowsView(PUZZLE, (at, classes) => {
        const cell = { row: Math.floor(at / 9), col: at % 9 };
        const isChosen = cell.row === chosen.row && cell.col === chosen.col;
        return (
          <div
            role="gridcell"
            class={`${classes} ${marksOf(cell)}`}
            aria-label={`Row ${cell.row}, column ${cell.col}: ${PUZZLE.cells[at] || "empty"}`}
            aria-selected={isChosen}
            tabIndex={isChosen ? 0 : -1}
            onPointerEnter={() => choose(cell)}
            onFocus={() => choose(cell)}
          >
            {PUZZLE.cells[at] || ""}
          </div>
        );
      })}
    </div>
  );
}

export function BoxFormula() {
  const [cell, choose] = useState({ row: 4, col: 7 });
  const [band, stack] = [Math.floor(cell.row / 3), Math.floor(cell.col / 3)];
  const [top, left] = [band * 3, stack * 3];
  /** @param {Cell} other */
  function marksOf({ row, col }) {
    const [isInBand, isInStack] = [row >= top && row < top + 3, col >= left && col < left + 3];
    return row === top && col === left
      ? "seen corner"
      : isInBand && isInStack
        ? "seen"
        : isInBand || isInStack
          ? "near"
          : "";
  }
  /** @type {(name: string, value: number, third: number) => import("preact").VNode} */
  const steps = (name, value, third) => (
    <tr>
      <td>
        <code>{name}</code> is <b class="try">{value}</b>
      </td>
      <td>
        <code>{value} // 3</code> is <b>{third}</b>
      </td>
      <td>
        <code>{third} * 3</code> is <b class="lock">{third * 3}</b>
      </td>
    </tr>
  );
  return (
    <div class="card pointing">
      {board(cell, choose, marksOf)}
      <div aria-live="polite">
        <table>
          <tbody>
            <tr>
              <th>The cell</th>
              <th>Which third?</th>
              <th>Its start</th>
            </tr>
            {steps("row", cell.row, band)}
            {steps("col", cell.col, stack)}
          </tbody>
        </table>
        <p>
          So the box of <b class="try">{`(${cell.row},${cell.col})`}</b> begins at{" "}
          <b class="lock">{`(${top},${left})`}</b>. Loop over three rows and three columns from
          there.
        </p>
      </div>
    </div>
  );
}

export function UnitSets() {
  const [cell, choose] = useState({ row: 4, col: 1 });
  const { row, col } = cell;
  const blockers = useMemo(() => {
    const solver = new Solver(PUZZLE);
    const all = NINE.map((at) => solver.conflicts(row, col, at + 1));
    solver.free();
    return all;
  }, [row, col]);
  const given = PUZZLE.cells[row * 9 + col];
  /** @type {(title: string, isIn: (at: number) => boolean, kind: string) => import("preact").VNode} */
  const digits = (title, isIn, kind) => (
    <div class={`digit-set ${kind}`}>
      <span>{title}</span>
      {NINE.map((at) => (
        <b class={isIn(at) ? "in" : ""}>{isIn(at) ? at + 1 : ""}</b>
      ))}
    </div>
  );
  const isSeen = (/** @type {Cell} */ other) =>
    blockers.flat().some((one) => one.row === other.row && one.col === other.col);
  const unitSet = (/** @type {string} */ title, /** @type {string} */ unit) =>
    digits(title, (at) => at + 1 === given || blockers[at].some((one) => one.unit === unit), "");
  return (
    <div class="card pointing">
      {board(cell, choose, (other) => (isSeen(other) ? "seen" : ""))}
      <div aria-live="polite">
        {unitSet(`Row ${row}`, "row")}
        {unitSet(`Column ${col}`, "column")}
        {unitSet("Its box", "box")}
        {digits("Left to try", (at) => !given && !blockers[at].length, "left")}
        <p>Three look-ups take the place of reading 27 cells.</p>
      </div>
    </div>
  );
}
