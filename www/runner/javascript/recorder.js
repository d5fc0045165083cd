// The hooks that a rewritten program calls. They keep one board on show, and log each change to it.
import { LIMITS } from "../protocol.js";
import { NO_ROW, Reader, rowOf } from "./boards.js";
import { Lineage } from "./lineage.js";

/**
 * @import { Board } from "./boards.js"
 * @import { Changes } from "../changes.js"
 *
 * @typedef {[a?: unknown, b?: unknown, c?: unknown]} Variables
 * @typedef {(site: number, root: unknown, row: any, holder: any, key: any, ...variables: Variables) => void} OnStore
 */

const MISS_WAIT = 500;
/** @type {Board} */
const NO_BOARD = { value: {}, rows: [], changed: [], objects: null, isLoose: false };
/** @type {unknown[]} */
const NO_ROWS = [];

export class Recorder {
  /** @type {unknown} What a recursive function last returned. */
  claimed;
  /** @type {number | null} Where it first returned that. */
  claimSite = null;
  #changes;
  #lineage;
  #current = NO_BOARD;
  #width = 0;
  /** The rows of the board on show, once a store in one has shown that it is changed in place. */
  #rowsInUse = NO_ROWS;
  #lastSite = 0;
  #waits;
  #misses;
  #onList;

  /**
   * @param {number[]} puzzle
   * @param {number} siteCount
   * @param {Changes} changes
   * @param {(length: unknown) => void} onList Is told now and then how long a list that is stored in has grown.
   */
  constructor(puzzle, siteCount, changes, onList) {
    this.#onList = onList;
    this.reader = new Reader(puzzle);
    this.#waits = new Int32Array(siteCount + 1);
    this.#misses = new Int32Array(siteCount + 1);
    this.#changes = changes;
    this.#lineage = new Lineage(changes);
  }

  /**
   * After `holder[key] = …`, somewhere under `root`. The holder's own index is `row`, if the text shows
   * one. An engine compiles this into the program's innermost loop, so what is rare is kept out of it.
   * @type {<T>(result: T, site: number, root: unknown, row: any, holder: any, key: any, ...variables: Variables) => T}
   */
  put = (result, site, root, row, holder, key, a, b, c) => {
    if (holder === this.#rowsInUse[row] && this.#isColumn(key))
      this.#changes.write(site, row * this.#width + key, this.reader.digitOf(holder[key]), a, b, c);
    // A site that is being passed over may yet be handed the board itself.
    else if (--this.#waits[site] < 0 || root === this.#current.value)
      this.#store(site, root, row, holder, key, a, b, c);
    return result;
  };

  /**
   * As `put`, where `root` is a copy of the rows of `source` that was made just before.
   * @type {(source: unknown, result: unknown, site: number, root: any, row: any, holder: any, key: any, ...variables: Variables) => void}
   */
  branch = (source, result, site, root, row, holder, key, a, b, c) => {
    const at = row * this.#width + key;
    const digit = this.reader.digitOf(holder[key]);
    const isCell = this.#isColumn(row) && this.#isColumn(key);
    if (isCell && this.#lineage.branch(site, source, root, at, digit, a, b, c)) {
      this.#lastSite = site;
      return this.#turnTo({ value: root, rows: root, changed: [], objects: null, isLoose: false });
    }
    this.put(result, site, root, row, holder, key, a, b, c);
    // Cells that are objects are shared by the copies.
    const { rows, objects } = this.#current;
    if (rows === root && !objects) this.#lineage.beginAt(root);
  };

  /**
   * A value that may be the next board: an argument, a result, or a joined string.
   * @type {<T>(site: number, value: T, ...variables: Variables) => T}
   */
  see = (site, value, a, b, c) => {
    if (value !== this.#current.value && --this.#waits[site] < 0)
      this.#lookAt(site, value, a, b, c);
    return value;
  };

  /**
   * An argument that may be the board, if the program has yet to change one.
   * @type {<T>(site: number, value: T) => T}
   */
  meet = (site, value) => (this.#changes.count ? value : this.see(site, value));

  /**
   * What a recursive function returns.
   * @type {<T>(site: number, value: T) => T}
   */
  claim = (site, value) => {
    if (value === this.claimed) return value;
    this.claimed = value;
    this.claimSite = site;
    return value && value !== true ? this.see(site, value) : value;
  };

  /** The board on show, as the program holds it. */
  get board() {
    return this.#current.value;
  }

  /** @param {unknown} value */
  beginWith(value) {
    if (!this.#changes.count) this.#turnTo(this.reader.read(value) ?? this.#current);
  }

  /**
   * Catches up with changes that no hook saw.
   * @param {number[][]} handed
   */
  finish(handed) {
    const { shown } = this.#changes;
    this.#readAgain(this.#lastSite);
    const isFull = (/** @type {number[]} */ cells) =>
      cells.every((digit) => digit > 0 && digit <= this.reader.size);
    const board = this.reader.read(handed.find(isFull), shown, true);
    if (board && shown.includes(0)) this.#show(this.#lastSite, board);
  }

  /** @param {any} key */
  #isColumn(key) {
    return (key | 0) === key && key >= 0 && key < this.#width;
  }

  /** @param {Board} board */
  #isSideTable(board) {
    return board.isLoose && this.#changes.count > 0 && !this.#current.isLoose;
  }

  /** @param {Board} board */
  #turnTo(board) {
    this.#current = board;
    this.#width = this.reader.widthOf(board.rows);
    this.#rowsInUse = NO_ROWS;
  }

  /**
   * The board has been compared with what is on show.
   * @type {(site: number, board: Board, ...variables: Variables) => void}
   */
  #show(site, board, a, b, c) {
    this.#lastSite = site;
    this.#turnTo(board);
    this.#changes.writeAll(site, board.changed, a, b, c);
  }

  /** @type {(site: number, ...variables: Variables) => void} */
  #readAgain(site, a, b, c) {
    const { value, isLoose } = this.#current;
    const board = this.reader.read(value, this.#changes.shown, true);
    this.#waits[site] = 0;
    if (board) this.#show(site, { ...board, isLoose }, a, b, c);
  }

  /** @type {(site: number, board: Board, ...variables: Variables) => void} */
  #follow(site, board, a, b, c) {
    this.#misses[site] = -(2 ** 30);
    this.#show(site, board, a, b, c);
  }

  /** @param {number} site */
  #miss(site) {
    this.#waits[site] = ++this.#misses[site] > LIMITS.freeMisses ? MISS_WAIT : 0;
  }

  /** @type {OnStore} */
  #store(site, root, row, holder, key, a, b, c) {
    const { value, rows, objects } = this.#current;
    const shownRow = rowOf(rows, holder);
    if (shownRow >= 0 && this.#isColumn(key)) {
      this.#waits[site] = 0;
      if (this.#rowsInUse === NO_ROWS) this.#rowsInUse = [];
      this.#rowsInUse[shownRow] = holder;
      this.put(null, site, root, shownRow, holder, key, a, b, c);
    } else if (
      shownRow !== NO_ROW ||
      root === value ||
      holder === value ||
      objects?.includes(holder)
    )
      this.#readAgain(site, a, b, c);
    else this.#storeElsewhere(site, root, row, holder, key, a, b, c);
  }

  /** @type {OnStore} */
  #storeElsewhere(site, root, row, holder, key, a, b, c) {
    const { shown, count } = this.#changes;
    this.#onList(Object(holder ?? root).length);
    const board = this.reader.read(root, shown);
    if (!board || this.#isSideTable(board)) return this.#miss(site);
    this.#waits[site] = 0;
    this.#lineage.end();
    // A store that leaves its cell as it is on show only copies the board.
    const isCopy =
      board.rows[row] === holder &&
      this.reader.digitOf(holder[key]) === shown[row * holder.length + Number(key)];
    if (!isCopy || !count) this.#follow(site, board, a, b, c);
  }

  /** @type {(site: number, value: unknown, ...variables: Variables) => void} */
  #lookAt(site, value, a, b, c) {
    const { shown, count } = this.#changes;
    const blanks = (/** @type {Board} */ board) =>
      this.reader.cellsOf(board).filter((digit) => !digit).length;
    const boards = this.reader.boardsIn(value, shown).filter((board) => !this.#isSideTable(board));
    const [board] =
      boards.length > 1
        ? boards.reverse().sort((one, other) => blanks(one) - blanks(other))
        : boards;
    if (!board || board.value === this.#current.value) return this.#miss(site);
    this.#waits[site] = 0;
    const isNews = board.changed.length > 0 && !this.reader.holds(board, this.reader.puzzle);
    if (isNews || !count) this.#follow(site, board, a, b, c);
    else if (board.value !== value) this.#miss(site);
  }
}
