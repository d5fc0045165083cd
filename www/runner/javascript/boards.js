// Knows a board when it sees one, however a program holds it: any value that has all the givens.

/**
 * @typedef {object} Board
 * @property {any} value
 * @property {number[]} cells
 * @property {boolean} isLoose Whether its cells are lists of candidates, which may be a side table
 *   of the real board.
 * @property {Map<unknown, number>} [places] Once they have been worked out.
 */

const FIELDS = ["value", "val", "digit", "number", "num", "answer", "v"];
const MOST_PARTS = 30;
/** The place of an object whose keys are not cells: after a store in it, the board is read whole. */
export const READ_WHOLE = -1;

/** @param {unknown} value */
const isCollection = (value) => Array.isArray(value) || value instanceof Set;

export class Reader {
  /** @param {number[]} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.count = puzzle.length;
    this.size = Math.sqrt(puzzle.length);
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
   * The cells in reading order, as the program holds them.
   * @param {any} value
   * @returns {ArrayLike<unknown> | null}
   */
  flatten(value) {
    if (!value || (typeof value !== "object" && typeof value !== "string")) return null;
    const items =
      value instanceof Map
        ? [...value.values()]
        : "length" in Object(value)
          ? value
          : Object.values(value);
    if (items.length === this.count) return items;
    if (items.length !== this.size) return null;
    const cells = Array(this.count);
    for (let row = 0; row < this.size; row++) {
      if (items[row]?.length !== this.size) return null;
      for (let col = 0; col < this.size; col++) cells[row * this.size + col] = items[row][col];
    }
    return cells;
  }

  /** @param {ArrayLike<unknown>} held */
  cellsOf(held) {
    // Not a typed array, which is slow to make.
    const cells = Array(this.count);
    for (let at = 0; at < this.count; at++) cells[at] = this.digitOf(held[at]);
    return cells;
  }

  /**
   * @param {unknown} value
   * @returns {Board | null}
   */
  read(value) {
    const { puzzle, lastGiven } = this;
    const held = this.flatten(value);
    // The last given first, since a board that is being filled gets it last.
    if (!held || (lastGiven >= 0 && this.digitOf(held[lastGiven]) !== puzzle[lastGiven]))
      return null;
    const cells = this.cellsOf(held);
    let isLoose = false;
    for (let at = 0; at < cells.length; at++) {
      if (puzzle[at] && cells[at] !== puzzle[at]) return null;
      isLoose ||= typeof held[at] === "object" && isCollection(held[at]);
    }
    return { value, cells, isLoose };
  }

  /**
   * The value itself, or else its fields or items, that are boards.
   * @param {unknown} value
   * @returns {Board[]}
   */
  boardsIn(value) {
    const board = this.read(value);
    if (board || !value || typeof value !== "object") return board ? [board] : [];
    if (/** @type {unknown[]} */ (value).length > MOST_PARTS) return [];
    return Object.values(value)
      .slice(0, MOST_PARTS)
      .flatMap((part) => this.read(part) ?? []);
  }

  /**
   * For each object that holds cells, the place of its first.
   * @param {Board} board
   */
  placesOf(board) {
    return (board.places ??=
      typeof board.value === "string" ? new Map() : this.#placesIn(board.value));
  }

  /** @param {any} value */
  #placesIn(value) {
    const isFlat = value.length === this.count;
    /** @type {Map<unknown, number>} */
    const places = new Map([[value, isFlat ? 0 : READ_WHOLE]]);
    if (value.length === this.size) {
      // Rows that are one and the same list all change at once.
      const isApart = new Set(value).size === this.size;
      for (let row = 0; row < this.size; row++)
        places.set(value[row], isApart ? row * this.size : READ_WHOLE);
    }
    const first = isFlat ? value[0] : (value[0]?.[0] ?? this.flatten(value)?.[0]);
    if (first && typeof first === "object")
      for (const cell of Array.from(this.flatten(value) ?? [])) places.set(cell, READ_WHOLE);
    return places;
  }

  /**
   * The cells whatever has become of the givens, with any number that is no digit.
   * @param {unknown} value
   */
  asLeft(value) {
    const held = this.flatten(value);
    const isStray = (/** @type {any} */ cell) =>
      Number.isInteger(cell) && cell > this.size && cell < 100;
    return held && Array.from(held, (cell) => (isStray(cell) ? Number(cell) : this.digitOf(cell)));
  }
}
