// The hooks that a rewritten program calls. They keep one board on show, and log each change to it.
import { LIMITS } from "../protocol.js";
import { READ_WHOLE, Reader } from "./boards.js";

/** @import { Board } from "./boards.js" */

const MISS_WAIT = 500;
const LARGEST_VARIABLE = 9999;

/** @param {unknown} value */
function codeOf(value) {
  if (typeof value === "number")
    return (value | 0) === value && value > -100 && value < LARGEST_VARIABLE
      ? value
      : LIMITS.unknown;
  const code = typeof value === "string" && value.length === 1 ? value.charCodeAt(0) : 0;
  return code >= 32 && code < 127 ? LIMITS.charBase + code : LIMITS.unknown;
}

/** @type {(one: ArrayLike<number>, other: ArrayLike<number>) => boolean} */
export const isSame = (one, other) =>
  Array.prototype.every.call(one, (digit, at) => digit === other[at]);

export class Recorder {
  count = 0;
  /** @type {unknown} What a recursive function last returned. */
  claimed;
  /** @type {number | null} Where it first returned that. */
  claimSite = null;
  #log = new Int16Array((LIMITS.batchChanges + 1) * LIMITS.changeWidth);
  #logged = 0;
  #due = 1;
  #onDue;
  /** @type {Board | null} */
  #current = null;
  /** @type {Map<unknown, number>} */
  #places = new Map();
  #lastSite = 0;
  #writtenAt;
  #waits;
  #misses;

  /**
   * @param {number[]} puzzle
   * @param {number} siteCount
   * @param {(count: number) => number} onDue Called at the first change. It drains the log, and
   *   returns when to call it next, at most a batch later.
   */
  constructor(puzzle, siteCount, onDue) {
    this.reader = new Reader(puzzle);
    this.shown = Uint8Array.from(puzzle);
    this.#writtenAt = new Float64Array(puzzle.length);
    this.#waits = new Int32Array(siteCount + 1);
    this.#misses = new Int32Array(siteCount + 1);
    this.#onDue = onDue;
  }

  /** @param {number} most */
  drain(most) {
    const changes = this.#log.slice(0, Math.min(this.#logged, most * LIMITS.changeWidth));
    this.#logged = 0;
    return changes;
  }

  /** @type {(site: number, index: number, digit: number, a: unknown, b: unknown, c: unknown) => void} */
  #record = (site, index, digit, a, b, c) => {
    const log = this.#log;
    const at = this.#logged;
    log[at] = site;
    log[at + 1] = index;
    log[at + 2] = this.shown[index] = digit;
    log[at + 3] = codeOf(a);
    log[at + 4] = codeOf(b);
    log[at + 5] = codeOf(c);
    this.#logged = at + LIMITS.changeWidth;
    this.#writtenAt[index] = ++this.count;
    if (this.count >= this.#due) this.#due = this.#onDue(this.count);
  };

  /**
   * After `holder[key] = …`, somewhere under `root`.
   * @type {<T>(result: T, site: number, root: unknown, holder: any, key: any, a: unknown, b: unknown, c: unknown) => T}
   */
  put = (result, site, root, holder, key, a, b, c) => {
    // A site that is being passed over may yet be handed the board itself.
    if (--this.#waits[site] >= 0 && root !== this.#current?.value) return result;
    const first = this.#places.get(holder);
    if (first === undefined) this.#lookAtStore(site, root, holder, key, [a, b, c]);
    else if (first === READ_WHOLE || (key | 0) !== key || key < 0 || key >= holder.length)
      this.#readAgain(site, [a, b, c]);
    else {
      const digit = this.reader.digitOf(holder[key]);
      this.#waits[site] = 0;
      if (digit !== this.shown[first + key] && first + key < this.shown.length)
        this.#record(site, first + key, digit, a, b, c);
    }
    return result;
  };

  /**
   * A value that may be the next board: an argument, a result, or a joined string.
   * @type {<T>(site: number, value: T, a?: unknown, b?: unknown, c?: unknown) => T}
   */
  see = (site, value, a, b, c) => {
    if (value !== this.#current?.value && --this.#waits[site] < 0)
      this.#lookAt(site, value, [a, b, c]);
    return value;
  };

  /**
   * An argument that may be the board, if the program has yet to change one.
   * @type {<T>(site: number, value: T) => T}
   */
  meet = (site, value) => (this.count ? value : this.see(site, value));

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

  /** @param {unknown} value */
  beginWith(value) {
    const board = this.count ? null : this.reader.read(value);
    if (board) this.#hold(board);
  }

  /**
   * Catches up with changes that no hook saw.
   * @param {number[][]} handed
   */
  finish(handed) {
    this.#readAgain(this.#lastSite, []);
    const isFull = (/** @type {number[]} */ cells) =>
      cells.every((digit) => digit > 0 && digit <= this.reader.size);
    for (const cells of handed.filter(isFull))
      if (this.shown.includes(0)) this.#show(this.#lastSite, cells, []);
  }

  /**
   * Erasures come first, the latest first, and then cells in the order they were last written.
   * @param {number} site
   * @param {ArrayLike<number>} cells
   * @param {unknown[]} variables
   */
  #show(site, cells, [a, b, c]) {
    const { shown } = this;
    const writtenAt = this.#writtenAt;
    this.#lastSite = site;
    const changed = [];
    for (let at = 0; at < shown.length; at++) if (cells[at] !== shown[at]) changed.push(at);
    const turnOf = (/** @type {number} */ at) =>
      cells[at] ? writtenAt[at] + (shown[at] ? 0 : this.count + 1) : -writtenAt[at] - 1;
    if (changed.length > 1) changed.sort((one, other) => turnOf(one) - turnOf(other));
    for (const at of changed) this.#record(site, at, cells[at], a, b, c);
  }

  /**
   * @param {number} site
   * @param {unknown[]} variables
   */
  #readAgain(site, variables) {
    const held = this.#current && this.reader.flatten(this.#current.value);
    this.#waits[site] = 0;
    if (!this.#current || !held) return;
    this.#hold({ ...this.#current, places: undefined });
    this.#show(site, this.reader.cellsOf(held), variables);
  }

  /** @param {Board} board */
  #hold(board) {
    this.#current = board;
    this.#places = this.reader.placesOf(board);
  }

  /**
   * @param {number} site
   * @param {Board} board
   * @param {unknown[]} variables
   */
  #follow(site, board, variables) {
    this.#hold(board);
    this.#misses[site] = -(2 ** 30);
    this.#show(site, board.cells, variables);
  }

  /** @param {number} site */
  #miss(site) {
    this.#waits[site] = ++this.#misses[site] > LIMITS.freeMisses ? MISS_WAIT : 0;
  }

  /** @param {Board} board */
  #isSideTable(board) {
    return board.isLoose && this.count > 0 && !this.#current?.isLoose;
  }

  /**
   * @param {number} site
   * @param {unknown} root
   * @param {unknown} holder
   * @param {any} key
   * @param {unknown[]} variables
   */
  #lookAtStore(site, root, holder, key, variables) {
    if (root === this.#current?.value) return this.#readAgain(site, variables);
    const board = this.reader.read(root);
    if (!board || this.#isSideTable(board)) return this.#miss(site);
    this.#waits[site] = 0;
    // A store that leaves its cell as it is on show only copies the board.
    const first = this.reader.placesOf(board).get(holder) ?? READ_WHOLE;
    const index = first + Number(key);
    const isCopy = first !== READ_WHOLE && board.cells[index] === this.shown[index];
    if (!isCopy || !this.count) this.#follow(site, board, variables);
  }

  /**
   * @param {number} site
   * @param {unknown} value
   * @param {unknown[]} variables
   */
  #lookAt(site, value, variables) {
    const blanks = (/** @type {Board} */ { cells }) => cells.filter((digit) => !digit).length;
    const boards = this.reader.boardsIn(value).filter((board) => !this.#isSideTable(board));
    const [board] =
      boards.length > 1
        ? boards.reverse().sort((one, other) => blanks(one) - blanks(other))
        : boards;
    if (!board || board.value === this.#current?.value) return this.#miss(site);
    this.#waits[site] = 0;
    const isNews = !isSame(board.cells, this.shown) && !isSame(board.cells, this.reader.puzzle);
    if (isNews || !this.count) this.#follow(site, board, variables);
    else if (board.value !== value) this.#miss(site);
  }
}
