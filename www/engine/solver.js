import { toBudget, toInteger, toOptions, toPosition } from "./arguments.js";
import { PlainRun } from "./run.js";

/** @import { StepEvent, Survey } from "../../build/engine/glue.js" */

/** A run of the search that can be stepped, reversed and put at any position. */
export class Solver extends PlainRun {
  /** The next event, or null after the last. */
  step() {
    return this.inner.step();
  }

  /** Undoes one event. Returns the event now current, or null at the start. */
  back() {
    return this.inner.back();
  }

  /**
   * The guesses on the stack at a position, and how many have stood since an earlier one, without
   * moving. Null if it needs more time.
   * @param {number} position
   * @param {{ since?: number, budgetMs?: number }} [options]
   */
  depthAt(position, options) {
    const { since = position, budgetMs } = toOptions(options, ["since", "budgetMs"]);
    return this.inner.depthAt(toPosition(position), toPosition(since), toBudget(budgetMs));
  }

  /**
   * The earliest guess on the stack that no solution agrees with. Null if it needs more time.
   * @param {{ budgetMs?: number }} [options]
   */
  blame(options) {
    return this.inner.blame(toBudget(toOptions(options, ["budgetMs"]).budgetMs));
  }

  /** A rough guess at the events in the whole tree, or null. It can be far out. */
  get estimate() {
    return this.inner.estimate() ?? null;
  }

  /** The calls, outermost first. */
  get stack() {
    return this.inner.stack();
  }

  /** How often the strategy has asked whether a digit fits a cell. */
  get checks() {
    return this.inner.checks();
  }

  /** How often the recursive function has been called, the first call included. */
  get calls() {
    return this.inner.calls();
  }

  /**
   * The first few arcs that wait to be revised, and the length of the whole queue.
   * @param {number} [most]
   */
  arcs(most = 2 ** 20) {
    return this.inner.arcs(toInteger("most", most, 2 ** 20));
  }

  /** For each cell, as in `pencilMarks`: the digits struck since the latest lock or, at a backtrack, restored. */
  get struck() {
    return this.inner.struck();
  }

  /** How often each cell has been written. */
  get heat() {
    return this.inner.heat();
  }

  /** For each empty cell, the digits that fit, or its domain: bit 0 is the digit 1. */
  get pencilMarks() {
    return this.inner.pencilMarks();
  }

  /** The bytes held in checkpoints. */
  get footprint() {
    return this.inner.footprint();
  }

  /** @returns {Generator<StepEvent, void>} */
  *[Symbol.iterator]() {
    for (let event = this.step(); event; event = this.step()) yield event;
  }

  /**
   * The board at another position, without moving. Null if time ran out.
   * @param {number} position
   * @param {{ budgetMs?: number }} [options]
   */
  boardAt(position, options) {
    const { budgetMs } = toOptions(options, ["budgetMs"]);
    return this.inner.boardAt(toPosition(position), toBudget(budgetMs)) ?? null;
  }

  /**
   * For the element's flame chart.
   * @ignore
   * @param {Survey} survey
   * @param {number} budgetMs
   */
  survey(survey, budgetMs) {
    return this.inner.survey(survey, budgetMs);
  }
}
