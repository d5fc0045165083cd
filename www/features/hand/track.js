// A search whose moves the reader makes. The engine judges each of them.
import { Solver } from "../../engine/solver.js";
import { symbol } from "../../wording/words.js";
import { locksAfter, movesBy, routeBetween } from "./history.js";

/**
 * @import { Cell, StepEvent } from "../../engine.js"
 * @import { Abilities, Playable, Subject } from "../../tracks/track.js"
 * @import { Lock, Move } from "./history.js"
 */

export class HandTrack {
  position = 0;
  estimate = null;
  /** @type {Move[]} Replaced at each move, and never changed. */
  moves = [];
  /** @type {StepEvent[]} Those of the moves. */
  events = [];
  /** The furthest position that has been on show. Any moves after it are the solver's, waiting to be played. */
  #reached = 0;

  /** @param {Subject} subject */
  constructor({ puzzle }) {
    /** @type {Subject["puzzle"]} */
    this.puzzle = puzzle;
    // It throws if the givens clash.
    this.#ask([], () => {});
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

  /** The moves up to the position on show. */
  get past() {
    return this.moves.slice(0, this.position);
  }

  /** The locks that stand at a position, the oldest first. */
  locksAt(position = this.position) {
    return locksAfter(this.moves.slice(0, position));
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
   * Puts a question to the engine about the board with these locks.
   * @template T
   * @param {Lock[]} locks
   * @param {(solver: Solver) => T} question
   */
  #ask(locks, question) {
    const solver = new Solver({ ...this.puzzle, cells: this.boardWith(locks) });
    try {
      return question(solver);
    } finally {
      solver.free();
    }
  }

  /**
   * What blocks each digit of a cell.
   * @param {Cell} cell
   */
  conflictsAt({ row, col }, locks = this.locksAt()) {
    return this.#ask(locks, (solver) =>
      Array.from({ length: solver.size }, (_, at) => solver.conflicts(row, col, at + 1)),
    );
  }

  /**
   * Shows the last of these moves, in place of all others.
   * @param {Move[]} moves
   */
  replace(moves) {
    this.moves = moves;
    this.events = moves.map(({ event }) => event);
    this.position = this.#reached = moves.length;
  }

  /**
   * Makes the board on show the latest one. The moves after it stay, and are followed by the
   * backtracks and locks that lead back to it, so going back to try something else loses nothing.
   */
  resume() {
    const isMidTry = this.events[this.#reached - 1]?.kind === "try";
    const kept = this.moves.slice(0, this.#reached - Number(isMidTry));
    const route = routeBetween(locksAfter(kept), this.locksAt());
    this.replace([...kept, ...movesBy("reader", route)]);
  }

  /**
   * Goes on from the board on show.
   * @param {Move[]} moves
   */
  add(moves) {
    this.resume();
    this.replace([...this.moves, ...moves]);
  }

  /**
   * Adds moves that are yet to be played.
   * @param {Move[]} moves
   */
  queue(moves) {
    this.add(moves);
    this.position = this.#reached = this.moves.length - moves.length;
  }

  /** @type {Playable["seek"]} */
  seek(position) {
    this.position = Math.min(position, this.events.length);
    this.#reached = Math.max(this.#reached, this.position);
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
