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
 * @import { StepEvent } from "../../build/glue.js"
 *
 * @typedef {object} SolverOptions
 * @property {"backtracking" | "candidates" | "mrv" | "propagation"} [strategy]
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

/** A run of the search that can be stepped, reversed and put at any position. */
export class Solver {
  #handle;

  /**
   * @param {import("./arguments.js").PuzzleInput} puzzle
   * @param {SolverOptions} [options]
   */
  constructor(puzzle, options) {
    const { strategy, find, box, bug } = toOptions(options, ["strategy", "find", "box", "bug"]);
    const [size, cells, boxes] = toPuzzle(puzzle, box);
    const run = new glue.Run(
      size,
      cells,
      boxes,
      toName("strategy", strategy) ?? "backtracking",
      toName("find", find) ?? "first",
      toName("bug", bug),
    );
    this.#handle = new Handle(run);
    /** @readonly */
    this.size = size;
    /** @readonly Rows by columns of a box. */
    this.box = glue.boxOf(size, boxes);
  }

  get #run() {
    return this.#handle.target;
  }

  /** The next event, or null after the last. */
  step() {
    return this.#run.step();
  }

  /** Undoes one event. Returns the event now current, or null at the start. */
  back() {
    return this.#run.back();
  }

  /**
   * Goes to the state after this many events, or to the end.
   * @param {number} position
   * @param {{ budgetMs?: number }} [options]
   * @returns {boolean} False if it needs more time: call again.
   */
  seek(position, options) {
    const { budgetMs } = toOptions(options, ["budgetMs"]);
    return this.#run.seek(toPosition(position), toBudget(budgetMs));
  }

  /**
   * Looks ahead without moving.
   * @param {number} [budgetMs] Without it, to the end, however long that takes.
   * @returns {boolean} True once the length is known.
   */
  scan(budgetMs) {
    return this.#run.scan(toBudget(budgetMs));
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
    return this.#run.locate(checked, toPosition(from), toPosition(to), toBudget(budgetMs));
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
   * The guesses on the stack at a position, and how many have stood since an earlier one, without
   * moving. Null if it needs more time.
   * @param {number} position
   * @param {{ since?: number, budgetMs?: number }} [options]
   */
  depthAt(position, options) {
    const { since = position, budgetMs } = toOptions(options, ["since", "budgetMs"]);
    return this.#run.depthAt(toPosition(position), toPosition(since), toBudget(budgetMs));
  }

  /**
   * The earliest guess on the stack that no solution agrees with. Null if it needs more time.
   * @param {{ budgetMs?: number }} [options]
   */
  blame(options) {
    return this.#run.blame(toBudget(toOptions(options, ["budgetMs"]).budgetMs));
  }

  /**
   * The other cells that keep a digit out of this one now.
   * @param {number} row
   * @param {number} col
   * @param {number} digit
   */
  conflicts(row, col, digit) {
    return this.#run.conflicts(...this.#toCell(row, col), toInteger("digit", digit, this.size, 1));
  }

  /** How many events have happened. */
  get position() {
    return this.#run.position();
  }

  /** The events in the whole run, or null until its end has been reached or scanned. */
  get length() {
    return this.#run.length() ?? null;
  }

  /** The furthest position reached or scanned. A seek up to here is quick. */
  get scanned() {
    return this.#run.scanned();
  }

  /** A rough guess at the events in the whole tree, or null. It can be far out. */
  get estimate() {
    return this.#run.estimate() ?? null;
  }

  /** The current event, or null at the start. */
  get event() {
    return this.#run.event();
  }

  /** A copy of the cells in reading order, with 0 for an empty one. */
  get board() {
    return this.#run.board();
  }

  /** The calls, outermost first. */
  get stack() {
    return this.#run.stack();
  }

  /** The counters up to this position. */
  get stats() {
    return this.#run.stats();
  }

  /** The `solved` events up to this position. */
  get solutions() {
    return this.#run.solutions();
  }

  /** How often the strategy has asked whether a digit fits a cell. */
  get checks() {
    return this.#run.checks();
  }

  /** How often each cell has been written. */
  get heat() {
    return this.#run.heat();
  }

  /** For each empty cell, the digits that fit: bit 0 is the digit 1. */
  get pencilMarks() {
    return this.#run.pencilMarks();
  }

  /** The bytes held in checkpoints. */
  get footprint() {
    return this.#run.footprint();
  }

  /** @returns {Generator<StepEvent, void>} */
  *[Symbol.iterator]() {
    for (let event = this.step(); event; event = this.step()) yield event;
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
