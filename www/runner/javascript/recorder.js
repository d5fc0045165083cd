// The hooks that a rewritten program calls. They keep one board on show, and log each change to it.
import { LIMITS } from "../protocol.js";
import { Reader, placeOf } from "./boards.js";

/** @import { Board } from "./boards.js" */

const MISS_WAIT = 500;
const LARGEST_VARIABLE = 9999;
/** @type {Board} */
const NO_BOARD = { value: {}, rows: [], changed: [], objects: [], isLoose: false };

/** @param {unknown} value */
function codeOf(value) {
  if (typeof value === "number")
    return (value | 0) === value && value > -100 && value < LARGEST_VARIABLE
      ? value
      : LIMITS.unknown;
  const code = typeof value === "string" && value.length === 1 ? value.charCodeAt(0) : 0;
  return code >= 32 && code < 127 ? LIMITS.charBase + code : LIMITS.unknown;
}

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
  #current = NO_BOARD;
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
  #record(site, index, digit, a, b, c) {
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
  }

  /**
   * After `holder[key] = …`, somewhere under `root`.
   * @type {<T>(result: T, site: number, root: unknown, holder: any, key: any, a: unknown, b: unknown, c: unknown) => T}
   */
  put = (result, site, root, holder, key, a, b, c) => {
    // A site that is being passed over may yet be handed the board itself.
    if (--this.#waits[site] < 0 || root === this.#current.value)
      this.#store(site, root, holder, key, a, b, c);
    return result;
  };

  /** @type {(site: number, root: unknown, holder: any, key: any, a: unknown, b: unknown, c: unknown) => void} */
  #store(site, root, holder, key, a, b, c) {
    const first = placeOf(this.#current.rows, holder);
    if (first < 0 || (key | 0) !== key || key < 0 || key >= holder.length)
      return this.#lookAtStore(site, root, holder, key, [a, b, c]);
    const digit = this.reader.digitOf(holder[key]);
    this.#waits[site] = 0;
    if (digit !== this.shown[first + key] && first + key < this.shown.length)
      this.#record(site, first + key, digit, a, b, c);
  }

  /**
   * A value that may be the next board: an argument, a result, or a joined string.
   * @type {<T>(site: number, value: T, a?: unknown, b?: unknown, c?: unknown) => T}
   */
  see = (site, value, a, b, c) => {
    if (value !== this.#current.value && --this.#waits[site] < 0)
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
    if (!this.count) this.#current = this.reader.read(value) ?? this.#current;
  }

  /**
   * Catches up with changes that no hook saw.
   * @param {number[][]} handed
   */
  finish(handed) {
    this.#readAgain(this.#lastSite, []);
    const isFull = (/** @type {number[]} */ cells) =>
      cells.every((digit) => digit > 0 && digit <= this.reader.size);
    const board = this.reader.compare(handed.find(isFull), this.shown);
    if (board && this.shown.includes(0)) this.#show(this.#lastSite, board, []);
  }

  /**
   * Erasures come first, the latest first, and then cells in the order they were last written.
   * @param {number} site
   * @param {Board} board Compared with what is on show.
   * @param {unknown[]} variables
   */
  #show(site, { rows, changed }, [a, b, c]) {
    this.#lastSite = site;
    if (changed.length > 1)
      changed.sort((one, other) => this.#turnOf(rows, one) - this.#turnOf(rows, other));
    for (const at of changed) this.#record(site, at, this.reader.digitAt(rows, at), a, b, c);
  }

  /** @type {(rows: Board["rows"], at: number) => number} */
  #turnOf(rows, at) {
    if (!this.reader.digitAt(rows, at)) return -this.#writtenAt[at] - 1;
    return this.#writtenAt[at] + (this.shown[at] ? 0 : this.count + 1);
  }

  /**
   * @param {number} site
   * @param {unknown[]} variables
   */
  #readAgain(site, variables) {
    const board = this.reader.compare(this.#current.value, this.shown);
    this.#waits[site] = 0;
    if (!board) return;
    this.#current = { ...board, isLoose: this.#current.isLoose };
    this.#show(site, board, variables);
  }

  /**
   * @param {number} site
   * @param {Board} board
   * @param {unknown[]} variables
   */
  #follow(site, board, variables) {
    this.#current = board;
    this.#misses[site] = -(2 ** 30);
    this.#show(site, board, variables);
  }

  /** @param {number} site */
  #miss(site) {
    this.#waits[site] = ++this.#misses[site] > LIMITS.freeMisses ? MISS_WAIT : 0;
  }

  /** @param {Board} board */
  #isSideTable(board) {
    return board.isLoose && this.count > 0 && !this.#current.isLoose;
  }

  /**
   * @param {number} site
   * @param {unknown} root
   * @param {any} holder
   * @param {any} key
   * @param {unknown[]} variables
   */
  #lookAtStore(site, root, holder, key, variables) {
    const { value, rows, objects } = this.#current;
    const isInside = holder === value || rows.includes(holder) || objects.includes(holder);
    if (root === value || isInside) return this.#readAgain(site, variables);
    const board = this.reader.read(root, this.shown);
    if (!board || this.#isSideTable(board)) return this.#miss(site);
    this.#waits[site] = 0;
    // A store that leaves its cell as it is on show only copies the board.
    const first = placeOf(board.rows, holder);
    const index = first + Number(key);
    const isCopy = first >= 0 && !board.changed.includes(index);
    if (!isCopy || !this.count) this.#follow(site, board, variables);
  }

  /**
   * @param {number} site
   * @param {unknown} value
   * @param {unknown[]} variables
   */
  #lookAt(site, value, variables) {
    const blanks = (/** @type {Board} */ board) =>
      this.reader.cellsOf(board).filter((digit) => !digit).length;
    const boards = this.reader
      .boardsIn(value, this.shown)
      .filter((board) => !this.#isSideTable(board));
    const [board] =
      boards.length > 1
        ? boards.reverse().sort((one, other) => blanks(one) - blanks(other))
        : boards;
    if (!board || board.value === this.#current.value) return this.#miss(site);
    this.#waits[site] = 0;
    const isNews = board.changed.length > 0 && !this.reader.holds(board, this.reader.puzzle);
    if (isNews || !this.count) this.#follow(site, board, variables);
    else if (board.value !== value) this.#miss(site);
  }
}
