// What the reader can do by hand, and what they are told.
import { Solver } from "../../engine/solver.js";
import { PATIENCE, atMost } from "../../player/moves.js";
import { SLICE_MS } from "../../scheduler.js";
import { symbol } from "../../wording/words.js";
import { Finish } from "./finish.js";
import { movesBy, ruledOut } from "./history.js";
import { packMoves, unpackMoves } from "./stored.js";

/**
 * @import { Cell, SolverOptions, StepEvent } from "../../engine.js"
 * @import { Sliced } from "../../scheduler.js"
 * @import { Session } from "../../player/session.js"
 * @import { Slot } from "../../storage/slot.js"
 * @import { Key, Words } from "../../wording/words.js"
 * @import { Move } from "./history.js"
 * @import { HandTrack } from "./track.js"
 */

export class Hand {
  /** @type {number | undefined} The solver's tries from the start, once they are counted. */
  #benchmark;
  /** @type {{ moves: Move[], position: number, cell?: Cell, remark?: (words: Words) => string } | null} Until the next move. */
  #latest = null;
  /** @type {Map<string, Solver>} By the job that each is for. */
  #solvers = new Map();
  #session;
  #track;
  #movesBefore;

  /**
   * @param {Session<HandTrack>} session
   * @param {number} [movesBefore] How many there were when the widget left the page.
   */
  constructor(session, movesBefore) {
    this.#movesBefore = movesBefore;
    this.#session = session;
    this.#track = session.track;
    this.slot = /** @type {Slot} */ (session.subject.slot);
    // There is nothing ahead to look at.
    session.timeline.toggleScan();
    this.backgroundWork = this.#countSolver();
  }

  refresh() {
    this.slot.sync((stored) => this.#track.replace(unpackMoves(stored ?? [], this.#track)));
  }

  get saved() {
    return this.#track.moves.length;
  }

  /** The latest move, unless the widget has come back to the very game that it left. */
  get openingStep() {
    return this.saved === this.#movesBefore ? undefined : this.saved;
  }

  get #now() {
    const { moves, position } = this.#track;
    const latest = this.#latest;
    return latest?.moves === moves && latest.position === position ? latest : null;
  }

  /** @param {{ cell?: Cell, remark?: (words: Words) => string }} change */
  #note(change) {
    const { moves, position } = this.#track;
    this.#latest = { cell: this.#now?.cell, moves, position, ...change };
  }

  /** @returns {Cell | undefined} The one that the reader has picked, or last tried a digit in. */
  get #chosenCell() {
    const { event } = this.#track;
    const isOpen = event && "row" in event && event.kind !== "lock";
    return this.#now?.cell ?? (isOpen ? { row: event.row, col: event.col } : undefined);
  }

  /** @returns {Cell | undefined} Where the next digit goes: the chosen cell, or else the first empty one. */
  get cell() {
    const { board, puzzle } = this.#track;
    const first = board.indexOf(0);
    if (first < 0) return undefined;
    return this.#chosenCell ?? { row: Math.floor(first / puzzle.size), col: first % puzzle.size };
  }

  /** The digits of that cell that have clashed or led to a dead end, with the board as it is. */
  get tried() {
    const { cell } = this;
    return cell ? ruledOut(this.#track.past, this.#track.locksAt(), cell) : [];
  }

  get depth() {
    return this.#track.locksAt().length;
  }

  /** At a dead end, the only way is back. */
  get isStuck() {
    return this.#track.event?.kind === "deadend" || this.tried.length === this.#track.puzzle.size;
  }

  /** Whether the reader has gone to an earlier move, as by pressing its node in the tree. */
  get isLookingBack() {
    return this.#track.position < this.#track.scanned && !this.#session.player.playing;
  }

  /** @param {Move["by"]} who */
  triesBy(who) {
    return this.#track.past.reduce((sum, { by, tries }) => sum + (by === who ? tries : 0), 0);
  }

  /** @param {StepEvent[]} events The reader's. */
  #add(events) {
    this.#track.add(movesBy("reader", events));
    this.#save();
  }

  #save() {
    const { moves } = this.#track;
    this.slot.save(moves.length ? packMoves(moves) : null);
  }

  /** @param {Cell} cell */
  pick = (cell) => {
    const track = this.#track;
    if (this.isStuck) return this.#note({ remark: (words) => words.say("hand.stuck") });
    if (track.board[cell.row * track.puzzle.size + cell.col])
      return this.#note({
        remark: (words) => words.say("hand.filled", { cell: words.cell(cell) }),
      });
    if (track.conflictsAt(cell).every(({ length }) => length))
      this.#add([{ kind: "deadend", ...cell, depth: this.depth }]);
    else
      this.#note({ cell, remark: (words) => words.say("hand.picked", { cell: words.cell(cell) }) });
  };

  /** @param {number} digit */
  write(digit) {
    const { cell, depth, tried } = this;
    const track = this.#track;
    if (!cell || this.isStuck || tried.includes(digit)) return;
    const conflicts = track.conflictsAt(cell)[digit - 1];
    const at = { ...cell, depth, digit };
    this.#add([
      { kind: "try", ...at },
      conflicts.length ? { kind: "clash", ...at, conflicts } : { kind: "lock", ...at },
    ]);
    if (conflicts.length && this.isStuck) this.#add([{ kind: "deadend", ...cell, depth }]);
    if (!track.board.includes(0)) this.#add([{ kind: "solved", depth: depth + 1 }]);
  }

  backOut() {
    const { cell, depth, isStuck } = this;
    const last = this.#track.locksAt().at(-1);
    if (!last) return;
    this.#track.resume();
    // A dead end just before it is what tells a guess that failed from one that was only taken back.
    if (cell && isStuck && this.#track.event?.kind !== "deadend")
      this.#add([{ kind: "deadend", ...cell, depth }]);
    this.#add([{ ...last, kind: "backtrack" }]);
  }

  reset() {
    this.#track.replace([]);
    this.#save();
  }

  /**
   * A solver for a board, in place of the last one for this job. A job may be cancelled at any time,
   * so it can't free its own.
   * @param {string} job
   * @param {Uint8Array} cells
   */
  #openSolver(job, cells) {
    const { puzzle, strategies, pick } = this.#session.subject;
    const options = /** @type {SolverOptions} */ ({ strategy: strategies[0].name, pick });
    const solver = new Solver({ ...puzzle, cells }, options);
    this.#solvers.get(job)?.free();
    this.#solvers.set(job, solver);
    return solver;
  }

  /** @returns {Sliced} */
  *#countSolver() {
    const solver = this.#openSolver("count", this.#track.puzzle.cells);
    if (yield* patiently(() => solver.seek(Infinity, { budgetMs: SLICE_MS })))
      this.#benchmark = solver.stats.tries;
  }

  /** @returns {Sliced} */
  *check() {
    const locks = this.#track.locksAt();
    /** @type {Key} */
    let key = "hand.right";
    let count = 0;
    for (; count <= locks.length && key === "hand.right"; count++) {
      const solver = this.#openSolver("move", this.#track.boardWith(locks.slice(0, count)));
      const blame = yield* patiently(() => solver.blame({ budgetMs: SLICE_MS }));
      if (blame?.fault !== "nothing")
        key = !blame ? "hand.tooLong" : count ? "hand.wrong" : "hand.noSolution";
    }
    const guess = locks[count - 2];
    this.#note({
      remark: (words) =>
        words.say(key, guess && { digit: symbol(guess.digit), cell: words.cell(guess) }),
    });
  }

  /** @returns {Sliced} */
  *finish() {
    const track = this.#track;
    if (!this.cell) return;
    const { clashes } = this.#session.subject.strategies[0];
    const finish = new Finish(track, (board) => this.#openSolver("move", board), Boolean(clashes));
    const isSolved = yield* atMost(PATIENCE, finish.search(this.#chosenCell));
    if (!isSolved) {
      const key = isSolved === false ? "hand.unfinishable" : "hand.tooLong";
      return this.#note({ remark: (words) => words.say(key, { count: finish.tries }) });
    }
    if (finish.isPlayed) track.queue(finish.moves);
    else track.add(finish.moves);
    this.#save();
    this.#session.player.playing = finish.isPlayed;
  }

  /**
   * @param {Words} words
   * @param {string} usual
   */
  caption(words, usual) {
    const remark = this.#now?.remark?.(words);
    const kind = this.#track.event?.kind;
    if (remark) return remark;
    if (kind === "backtrack" && this.isStuck) return `${usual} ${words.say("backtrack.spent")}`;
    if (kind !== "solved") return usual;
    const strategy = words.say(/** @type {Key} */ (this.#session.subject.strategies[0].name));
    const isShared = this.#track.past.some(({ by }) => by === "solver");
    const counts = [
      words.say(isShared ? "hand.shared" : "hand.alone", {
        count: this.triesBy("reader"),
        more: this.triesBy("solver"),
      }),
      this.#benchmark !== undefined &&
        words.say("hand.benchmark", { strategy, count: this.#benchmark }),
    ];
    return [usual, ...counts].filter(Boolean).join(" ");
  }

  /** @returns {import("../../canvas/board-painter.js").Layer | undefined} */
  get layer() {
    const { cell } = this;
    if (!cell || this.#session.player.playing) return undefined;
    return {
      over: (pen) => pen.frame(cell, "ink", { thickness: 1.5, inset: 0.02 }),
      describe: ({ row, col }, text, words) =>
        row === cell.row && col === cell.col ? words.say("hand.chosen", { text }) : text,
    };
  }

  free() {
    for (const solver of this.#solvers.values()) solver.free();
  }
}

/**
 * Calls `slice` until it gives something truthy.
 * @template T
 * @param {() => T} slice
 * @returns {Sliced<T | undefined>} Undefined if that takes too long.
 */
function* patiently(slice) {
  for (let count = 0; count < PATIENCE; count++) {
    const result = slice();
    if (result) return result;
    yield;
  }
}
