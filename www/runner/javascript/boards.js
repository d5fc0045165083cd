// Knows a board when it sees one, however a program holds it: any value that has all the givens.

/**
 * @typedef {object} Board
 * @property {any} value
 * @property {ArrayLike<unknown>[]} rows What holds its cells, in reading order. A flat board has one.
 * @property {number[]} changed Where it differs from the cells that it was compared with.
 * @property {unknown[]} objects The cells that are objects, and so can be stored in.
 * @property {boolean} isLoose Whether its cells are lists of candidates, which may be a side table
 *   of the real board.
 */

const FIELDS = ["value", "val", "digit", "number", "num", "answer", "v"];
const MOST_PARTS = 30;

/** @param {unknown} value */
const isCollection = (value) => Array.isArray(value) || value instanceof Set;

export class Reader {
  /** @param {number[]} puzzle */
  constructor(puzzle) {
    this.puzzle = Uint8Array.from(puzzle);
    this.count = puzzle.length;
    this.size = Math.sqrt(puzzle.length) | 0;
    this.lastGiven = puzzle.findLastIndex(Boolean);
  }

  /**
   * @param {any} cell
   * @returns {number}
   */
  digitOf(cell) {
    if (typeof cell === "number") return cell > 0 && cell <= this.size ? cell | 0 : 0;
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
   * @returns {ArrayLike<unknown>[] | null} Null if it has not the shape of a board.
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
    if (items.length !== this.size) return null;
    const rows = Array(this.size);
    for (let row = 0; row < this.size; row++) {
      rows[row] = items[row];
      if (rows[row]?.length !== this.size) return null;
    }
    return rows;
  }

  /**
   * Reads a value of a board's shape, whatever has become of the givens. A solver that copies its
   * board has each copy read, so only the cells that differ from known ones cost anything.
   * @param {unknown} value
   * @param {Uint8Array} known
   * @returns {Board | null}
   */
  compare(value, known, rows = this.#rowsOf(value)) {
    if (!rows) return null;
    const changed = [];
    const objects = [];
    for (let row = 0, at = 0; row < rows.length; row++) {
      const line = rows[row];
      for (let col = 0; col < line.length; col++, at++) {
        const cell = line[col];
        if (cell === known[at]) continue;
        if (cell && typeof cell === "object") objects.push(cell);
        if (this.digitOf(cell) !== known[at]) changed.push(at);
      }
    }
    return { value, rows, changed, objects, isLoose: objects.some(isCollection) };
  }

  /**
   * @param {unknown} value
   * @param {Uint8Array} [known]
   * @returns {Board | null} Null unless it has the givens.
   */
  read(value, known = this.puzzle) {
    const { lastGiven } = this;
    const rows = this.#rowsOf(value);
    // The last given first, since a board that is being filled gets it last.
    if (!rows || (lastGiven >= 0 && this.#lacksGiven(rows, lastGiven))) return null;
    const board = /** @type {Board} */ (this.compare(value, known, rows));
    for (const at of board.changed) if (this.#lacksGiven(rows, at)) return null;
    return board;
  }

  /** @type {(rows: Board["rows"], at: number) => boolean} */
  #lacksGiven(rows, at) {
    return this.puzzle[at] > 0 && this.digitAt(rows, at) !== this.puzzle[at];
  }

  /** @type {(rows: Board["rows"], at: number) => number} */
  digitAt(rows, at) {
    const { size } = this;
    return this.digitOf(rows.length > 1 ? rows[(at / size) | 0][at % size] : rows[0][at]);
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
   * The cells whatever has become of the givens, with any number that is no digit.
   * @param {unknown} value
   */
  asLeft(value) {
    const rows = this.#rowsOf(value);
    const isStray = (/** @type {any} */ cell) =>
      Number.isInteger(cell) && cell > this.size && cell < 100;
    const asLeft = (/** @type {unknown} */ cell) =>
      isStray(cell) ? Number(cell) : this.digitOf(cell);
    return rows && rows.flatMap((row) => Array.from(row, asLeft));
  }
}

/**
 * The place of the first cell that an object holds, or -1 if it is not just one of these rows.
 * @param {ArrayLike<unknown>[]} rows
 * @param {unknown} holder
 */
export function placeOf(rows, holder) {
  let found = -1;
  for (let row = 0; row < rows.length; row++) {
    if (rows[row] !== holder) continue;
    // Rows that are one and the same list all change at once.
    if (found >= 0) return -1;
    found = row * rows.length;
  }
  return found;
}
