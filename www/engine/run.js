import {
  refusal,
  toBudget,
  toInteger,
  toName,
  toOptions,
  toPosition,
  toPuzzle,
} from "./arguments.js";
import { Handle, assertLoaded, glue } from "./wasm.js";

/**
 * @import { StepEvent } from "../../build/engine/glue.js"
 *
 * @typedef {object} SolverOptions
 * @property {"backtracking" | "candidates" | "mrv" | "propagation" | "forward-checking" | "arc-consistency"} [strategy]
 * @property {"first" | "fewest"} [pick] Which cell the last two strategies take.
 * @property {"first" | "all"} [find]
 * @property {string} [box] Rows by columns, as in "3x2".
 * @property {"no-undo" | "no-stop" | "no-retry" | "no-box" | null} [bug]
 *
 * @typedef {object} Query A sort of event. A field that is left out matches anything.
 * @property {StepEvent["kind"]} [kind]
 * @property {number} [row] With `col`.
 * @property {number} [col]
 * @property {number} [maxDepth]
 * @property {boolean} [forced] Whether it locks or erases a forced digit.
 * @property {"row" | "column" | "box"} [unit] Of a filter.
 */

/** What the plain figure asks of a run. `Solver` has the rest. */
export class PlainRun {
  #handle;

  /**
   * @param {import("./arguments.js").PuzzleInput} puzzle
   * @param {SolverOptions} [options]
   */
  constructor(puzzle, options) {
    const { strategy, find, box, bug, pick } = toOptions(options, [
      "strategy",
      "find",
      "box",
      "bug",
      "pick",
    ]);
    const [size, cells, boxes] = toPuzzle(puzzle, box);
    const run = new glue.Run(
      size,
      cells,
      boxes,
      toName("strategy", strategy) ?? "backtracking",
      toName("find", find) ?? "first",
      toName("bug", bug),
      toName("pick", pick) ?? "first",
    );
    this.#handle = new Handle(run);
    /** @readonly */
    this.size = size;
    /** @readonly Rows by columns of a box. */
    this.box = glue.boxOf(size, boxes);
  }

  /** @protected */
  get inner() {
    return this.#handle.target;
  }

  /**
   * Goes to the state after this many events, or to the end.
   * @param {number} position
   * @param {{ budgetMs?: number }} [options]
   * @returns {boolean} False if it needs more time: call again.
   */
  seek(position, options) {
    const { budgetMs } = toOptions(options, ["budgetMs"]);
    return this.inner.seek(toPosition(position), toBudget(budgetMs));
  }

  /**
   * Looks ahead without moving.
   * @param {number} [budgetMs] Without it, to the end, however long that takes.
   * @returns {boolean} True once the length is known.
   */
  scan(budgetMs) {
    return this.inner.scan(toBudget(budgetMs));
  }

  /**
   * Finds the first event of some sort on the way from one position to another, without moving.
   * While the status is "pending", the same call goes on from where it paused.
   * @param {Query | Query[]} queries
   * @param {{ from?: number, to?: number, budgetMs?: number }} [options] By default from the
   *   current position, which is left out, to the end.
   */
  locate(queries, options) {
    const {
      from = this.position,
      to = Infinity,
      budgetMs,
    } = toOptions(options, ["from", "to", "budgetMs"]);
    const checked = [queries].flat().map((query) => this.#toQuery(query));
    return this.inner.locate(checked, toPosition(from), toPosition(to), toBudget(budgetMs));
  }

  /** @param {Query} query */
  #toQuery(query) {
    const known = ["kind", "row", "col", "maxDepth", "forced", "unit"];
    const { kind, row, col, maxDepth, forced, unit } = toOptions(query, known);
    if (forced != null && typeof forced !== "boolean")
      throw refusal("forced", "true or false", forced);
    const [checkedRow, checkedCol] = row == null && col == null ? [] : this.#toCell(row, col);
    return {
      kind: toName("kind", kind),
      row: checkedRow,
      col: checkedCol,
      maxDepth: maxDepth == null ? undefined : toInteger("maxDepth", maxDepth, 256),
      forced,
      unit: toName("unit", unit),
    };
  }

  /**
   * @param {unknown} row
   * @param {unknown} col
   * @returns {[number, number]}
   */
  #toCell(row, col) {
    return [toInteger("row", row, this.size - 1), toInteger("col", col, this.size - 1)];
  }

  /**
   * The other cells that keep a digit out of this one now.
   * @param {number} row
   * @param {number} col
   * @param {number} digit
   */
  conflicts(row, col, digit) {
    return this.inner.conflicts(...this.#toCell(row, col), toInteger("digit", digit, this.size, 1));
  }

  /**
   * The innermost call, up to a depth, that is not forced.
   * @param {number} maxDepth
   */
  latestGuess(maxDepth) {
    return this.inner.latestGuess(toInteger("maxDepth", maxDepth, 256));
  }

  /** How many events have happened. */
  get position() {
    return this.inner.position();
  }

  /** The events in the whole run, or null until its end has been reached or scanned. */
  get length() {
    return this.inner.length() ?? null;
  }

  /** The furthest position reached or scanned. A seek up to here is quick. */
  get scanned() {
    return this.inner.scanned();
  }

  /** The current event, or null at the start. */
  get event() {
    return this.inner.event();
  }

  /** A copy of the cells in reading order, with 0 for an empty one. */
  get board() {
    return this.inner.board();
  }

  /** The counters up to this position. */
  get stats() {
    return this.inner.stats();
  }

  /** The `solved` events up to this position. */
  get solutions() {
    return this.inner.solutions();
  }

  /** Gives the memory back at once. Freeing twice is harmless. */
  free() {
    this.#handle.free();
  }
}

/** The version of the order of events, which stored links and traces name. */
export function eventOrderVersion() {
  assertLoaded();
  return glue.eventOrderVersion();
}
