// Knows a board when it sees one, however a program holds it: any value that has all the givens.

/**
 * @typedef {import("../changes.js").Cell} Cell
 *
 * @typedef {object} Board
 * @property {any} value
 * @property {ArrayLike<unknown>[]} rows What holds its cells, in reading order. A flat board has one.
 * @property {Cell[]} changed Where it differs from the cells that it was compared with.
 * @property {unknown[] | null} objects The cells that are objects, and so can be stored in.
 * @property {boolean} isLoose Whether its cells are lists of candidates, which may be a side table
 *   of the real board.
 */

const FIELDS = ["value", "val", "digit", "number", "num", "answer", "v"];
const MOST_PARTS = 30;

/** @param {unknown} value */
const isCollection = (value) => Array.isArray(value) || value instanceof Set;

/**
 * The first column from `col` on whose cell is not the very number that is known.
 * @type {(line: ArrayLike<unknown>, col: number, known: Uint8Array, first: number) => number}
 */
function nextUnlike(line, col, known, first) {
  while (col < line.length && line[col] === known[first + col]) col++;
  return col;
}

export class Reader {
  /** @param {number[]} puzzle */
  constructor(puzzle) {
    this.puzzle = Uint8Array.from(puzzle);
    this.count = puzzle.length;
    this.size = Math.sqrt(puzzle.length) | 0;
  }

  /**
   * @param {any} cell
   * @returns {number}
   */
  digitOf(cell) {
    if (typeof cell === "number") return cell > 0 && cell <= this.size ? cell | 0 : 0;
    return this.#digitOfOther(cell);
  }

  /** @param {any} cell */
  #digitOfOther(cell) {
    if (typeof cell === "string") {
      if (this.size > 9) return this.digitOf(Number.parseInt(cell, cell.length === 1 ? 17 : 10));
      return cell.length === 1 ? this.digitOf(cell.charCodeAt(0) - 48) : 0;
    }
    if (!cell || typeof cell !== "object") return 0;
    if (isCollection(cell)) return [...cell].length === 1 ? this.digitOf([...cell][0]) : 0;
    const field = FIELDS.find((name) => /^(number|string)$/.test(typeof cell[name]));
    return field ? this.digitOf(cell[field]) : 0;
  }

  /**
   * @param {any} value
   * @returns {ArrayLike<unknown>[] | null} Null unless it has as many items as a board has rows or cells.
   */
  #rowsOf(value) {
    if (!value || (typeof value !== "object" && typeof value !== "string")) return null;
    const items =
      value.length !== undefined
        ? value
        : value instanceof Map
          ? [...value.values()]
          : Object.values(value);
    if (items.length === this.count) return [items];
    return items.length === this.size ? items : null;
  }

  /**
   * A solver that copies its board has each copy read, so only the cells that differ from known ones
   * cost anything.
   * @param {unknown} value
   * @param {Uint8Array} [known]
   * @param {boolean} [mayLackGivens]
   * @returns {Board | null} Null unless it has the shape of a board, and the givens.
   */
  read(value, known = this.puzzle, mayLackGivens = false) {
    const rows = this.#rowsOf(value);
    if (!rows) return null;
    /** @type {Board} */
    const board = { value, rows, changed: [], objects: null, isLoose: false };
    const width = this.widthOf(rows);
    for (let row = 0; row < rows.length; row++) {
      const line = rows[row];
      const first = row * width;
      if (line?.length !== width) return null;
      for (let col = 0; (col = nextUnlike(line, col, known, first)) < width; col++) {
        const at = first + col;
        const cell = line[col];
        if (cell && typeof cell === "object") {
          (board.objects ??= []).push(cell);
          board.isLoose ||= isCollection(cell);
        }
        const digit = this.digitOf(cell);
        if (digit === known[at]) continue;
        if (!mayLackGivens && this.puzzle[at] && this.puzzle[at] !== digit) return null;
        board.changed.push({ at, digit });
      }
    }
    return board;
  }

  /** @param {Board["rows"]} rows */
  widthOf(rows) {
    return rows.length > 1 ? this.size : this.count;
  }

  /** @type {(rows: Board["rows"], at: number) => number} */
  digitAt(rows, at) {
    const width = this.widthOf(rows);
    return this.digitOf(rows[(at / width) | 0][at % width]);
  }

  /** @param {Board} board */
  cellsOf({ rows }) {
    return Array.from(this.puzzle, (_, at) => this.digitAt(rows, at));
  }

  /** @type {(board: Board, cells: Uint8Array) => boolean} */
  holds({ rows }, cells) {
    return cells.every((digit, at) => this.digitAt(rows, at) === digit);
  }

  /**
   * The value itself, or else its fields or items, that are boards.
   * @param {unknown} value
   * @param {Uint8Array} [known]
   * @returns {Board[]}
   */
  boardsIn(value, known) {
    const board = this.read(value, known);
    if (board || !value || typeof value !== "object") return board ? [board] : [];
    if (/** @type {unknown[]} */ (value).length > MOST_PARTS) return [];
    return Object.values(value)
      .slice(0, MOST_PARTS)
      .flatMap((part) => this.read(part, known) ?? []);
  }

  /**
   * The cells, whatever has become of the givens.
   * @param {unknown} value
   */
  asLeft(value) {
    const board = this.read(value, this.puzzle, true);
    return board && this.cellsOf(board);
  }

  /**
   * @param {unknown} value
   * @returns {any[] | null} The cells as the program holds them. Null if any is an object.
   */
  plainCellsOf(value) {
    const board = this.read(value, this.puzzle, true);
    const cells =
      board && Array.from(board.rows).flatMap((row) => Array.from(row, (cell) => cell ?? null));
    return cells?.every((cell) => cell === null || /^(number|string|boolean)$/.test(typeof cell))
      ? cells
      : null;
  }
}

export const [NO_ROW, SEVERAL_ROWS] = [-1, -2];

/**
 * Which of these rows an object is. Rows that are one and the same list all change at once.
 * @param {ArrayLike<unknown>[]} rows
 * @param {unknown} holder
 */
export function rowOf(rows, holder) {
  let found = NO_ROW;
  for (let row = 0; row < rows.length; row++)
    if (rows[row] === holder) found = found === NO_ROW ? row : SEVERAL_ROWS;
  return found;
}
