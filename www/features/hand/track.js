// A search whose moves the reader makes. The engine judges each of them.
import { Solver } from "../../engine/solver.js";
import { symbol } from "../../wording/words.js";

/**
 * @import { Cell, StepEvent } from "../../engine.js"
 * @import { Abilities, Playable, Subject } from "../../tracks/track.js"
 * @typedef {Extract<StepEvent, { kind: "lock" }>} Lock
 */

export class HandTrack {
  position = 0;
  estimate = null;
  /** @type {StepEvent[]} Replaced at each move, and never changed. */
  events = [];

  /** @param {Subject} subject */
  constructor({ puzzle }) {
    this.puzzle = puzzle;
    // It throws if the givens clash.
    this.ask(() => {});
  }

  /** Until the board is solved, there may always be more. */
  get length() {
    return this.events.at(-1)?.kind === "solved" ? this.events.length : null;
  }

  get scanned() {
    return this.events.length;
  }

  /** @returns {StepEvent | null} */
  get event() {
    return this.events[this.position - 1] ?? null;
  }

  /** The locks that stand at a position, the oldest first. */
  locksAt(position = this.position) {
    /** @type {Lock[]} */
    const locks = [];
    for (const event of this.events.slice(0, position)) {
      if (event.kind === "lock") locks.push(event);
      if (event.kind === "backtrack") locks.pop();
    }
    return locks;
  }

  /** @param {Lock[]} locks */
  boardWith(locks) {
    const board = this.puzzle.cells.slice();
    for (const { row, col, digit } of locks) board[row * this.puzzle.size + col] = digit;
    return board;
  }

  get board() {
    return this.boardAt(this.position);
  }

  get stats() {
    const count = (/** @type {string} */ kind) =>
      this.events.slice(0, this.position).filter((one) => one.kind === kind).length;
    return {
      tries: count("try"),
      clashes: count("clash"),
      locks: count("lock"),
      backtracks: count("backtrack"),
    };
  }

  /**
   * Puts a question to the engine about the board on show.
   * @template T
   * @param {(solver: Solver) => T} question
   */
  ask(question) {
    const solver = new Solver({ ...this.puzzle, cells: this.board });
    const answer = question(solver);
    solver.free();
    return answer;
  }

  /**
   * What blocks each digit of a cell.
   * @param {Cell} cell
   */
  conflictsAt({ row, col }) {
    return this.ask((solver) =>
      Array.from({ length: solver.size }, (_, at) => solver.conflicts(row, col, at + 1)),
    );
  }

  /**
   * Goes on from the position on show, in place of whatever followed it.
   * @param {StepEvent[]} events
   */
  add(events) {
    this.events = [...this.events.slice(0, this.position), ...events];
    this.position = this.events.length;
  }

  /** @type {Playable["seek"]} */
  seek(position) {
    this.position = Math.min(position, this.events.length);
    return true;
  }

  scan() {
    return true;
  }

  pictures() {
    const { size, box = "", cells: givens } = this.puzzle;
    const { event, board: cells } = this;
    const blockers =
      event?.kind === "deadend" ? this.conflictsAt(event).flatMap((all) => all.slice(0, 1)) : [];
    return [{ size, box, givens, cells, event, blockers }];
  }

  /** @type {Playable["caption"]} */
  caption(words) {
    const { event } = this;
    if (!event) return words.say("hand.start");
    const say = words.about(event);
    if (event.kind === "clash") return say("clash", { places: words.places(event.conflicts) });
    if (event.kind === "lock") return say("hand.lock");
    if (event.kind === "backtrack") return say("backtrack", { then: "" }).trim();
    if (event.kind !== "deadend") return say(event.kind === "try" ? "try" : "hand.solved");
    const last = this.locksAt().at(-1);
    return last
      ? say("hand.deadend", { digit: symbol(last.digit), guess: words.cell(last) })
      : say("deadend.root");
  }

  free() {}

  /** @type {Abilities["histories"]} */
  histories(most) {
    return [this.events.length <= most ? this.events : null];
  }

  /** @param {number} position */
  boardAt(position) {
    return this.boardWith(this.locksAt(position));
  }
}
