// A board: the canvas, and over it a transparent table for screen readers, keys and pointers.
import { symbol } from "../wording/words.js";
import { GUTTER } from "../canvas/pen.js";

/**
 * @import { Cell } from "../engine.js"
 * @import { Words } from "../wording/words.js"
 * @import { Picture } from "../canvas/board-painter.js"
 */

/**
 * @param {Picture | undefined} picture
 * @param {Words} words
 * @param {{ name?: string, onPick?: (cell: Cell) => void }} [options]
 */
export function board(picture, words, { name = words.say("board"), onPick } = {}) {
  return (
    <div class="board">
      {picture && <canvas part="board" aria-hidden="true" />}
      {picture && twin(picture, words, name, onPick)}
    </div>
  );
}

/**
 * @param {Picture} picture
 * @param {Words} words
 * @param {string} name
 * @param {(cell: Cell) => void} [onPick]
 */
function twin(picture, words, name, onPick) {
  const lines = [...Array(picture.size).keys()];
  const { event } = picture;
  const home = event && "row" in event ? event : { row: 0, col: 0 };
  /** @type {(row: number, col: number) => import("preact").VNode} */
  const cell = (row, col) => (
    <td tabIndex={onPick && (row === home.row && col === home.col ? 0 : -1)}>
      {describe(picture, row, col, words)}
    </td>
  );
  const handle =
    onPick && ((/** @type {MouseEvent | KeyboardEvent} */ event) => pickOrMove(event, onPick));
  const shares = {
    "--gutter": `${100 * GUTTER}%`,
    "--row": `${(100 * (1 - GUTTER)) / picture.size}%`,
  };
  return (
    <table
      role={onPick && "grid"}
      aria-label={name}
      style={shares}
      onClick={handle}
      onKeyDown={handle}
    >
      <tbody>
        <tr>
          <td />
          {lines.map((col) => (
            <th scope="col">{words.say("column", { col })}</th>
          ))}
        </tr>
        {lines.map((row) => (
          <tr>
            <th scope="row">{words.say("row", { row })}</th>
            {lines.map((col) => cell(row, col))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * @param {Picture} picture
 * @param {number} row
 * @param {number} col
 * @param {Words} words
 */
function describe({ size, givens, cells, event, faulty, layers = [] }, row, col, words) {
  const isHere = (/** @type {Cell} */ cell) => cell.row === row && cell.col === col;
  const index = row * size + col;
  const state = faulty?.some(isHere)
    ? "clash"
    : givens[index]
      ? "given"
      : cells[index]
        ? "locked"
        : "empty";
  const text =
    (event?.kind === "try" || event?.kind === "clash") && isHere(event)
      ? words.say(`board.${event.kind}`, { digit: symbol(event.digit) })
      : words.say(`board.${state}`, { digit: symbol(cells[index]) });
  return layers.reduce((said, layer) => layer.describe?.({ row, col }, said, words) ?? said, text);
}

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {MouseEvent | KeyboardEvent} event
 * @param {(cell: Cell) => void} onPick
 */
function pickOrMove(event, onPick) {
  const target = /** @type {Element} */ (event.target).closest("td");
  const line = target?.closest("tr");
  if (!target?.hasAttribute("tabindex") || !line) return;
  const key = "key" in event ? event.key : "Enter";
  if (key === "Enter" || key === " ") {
    // A key that is held down would pick a cell and then confirm it.
    if (!("repeat" in event && event.repeat))
      onPick({ row: line.rowIndex - 1, col: target.cellIndex - 1 });
  } else if (key in MOVES) {
    const [down, right] = MOVES[key];
    line.closest("table")?.rows[line.rowIndex + down]?.cells[target.cellIndex + right]?.focus();
  } else {
    return;
  }
  event.preventDefault();
}
