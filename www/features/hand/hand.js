// What the reader can do by hand, and what they are told.
import { Solver } from "../../engine/solver.js";
import { PATIENCE, atMost } from "../../player/moves.js";
import { SLICE_MS } from "../../player/scheduler.js";
import { symbol } from "../../wording/words.js";

/**
 * @import { Cell, SolverOptions, StepEvent } from "../../engine.js"
 * @import { Sliced } from "../../player/scheduler.js"
 * @import { Session } from "../../player/session.js"
 * @import { Key, Words } from "../../wording/words.js"
 * @import { HandTrack } from "./track.js"
 */

/** A longer finish is not played. Only its digits are filled in. */
const MOST_PLAYED = 300;
const PLAYED = ["try", "clash", "lock", "deadend", "backtrack", "solved"];

export class Hand {
  /** @type {number | undefined} The solver's tries from the start, once they are counted. */
  #benchmark;
  /** @type {{ position: number, tries: number } | null} Where the solver took over, and its tries from there. */
  #handover = null;
  /** @type {{ events: StepEvent[], position: number, cell?: Cell, remark?: (words: Words) => string } | null} Until the next move. */
  #latest = null;
  /** @type {Set<Solver>} */
  #solvers = new Set();
  #session;
  #track;

  /**
   * @param {Session<HandTrack>} session
   * @param {StepEvent[]} [saved]
   */
  constructor(session, saved = []) {
    this.#session = session;
    this.#track = session.track;
    session.track.events = saved;
    // There is nothing ahead to look at.
    session.timeline.toggleScan();
    this.chore = this.#countSolver();
  }

  get saved() {
    return this.#track.events;
  }

  get #now() {
    const { events, position } = this.#track;
    return this.#latest?.events === events && this.#latest.position === position
      ? this.#latest
      : null;
  }

  /** @param {{ cell?: Cell, remark?: (words: Words) => string }} change */
  #note(change) {
    const { events, position } = this.#track;
    this.#latest = { cell: this.#now?.cell, events, position, ...change };
  }

  /** @returns {Cell | undefined} The one that was picked or last tried, or else the first empty one. */
  get cell() {
    const { event, board, puzzle } = this.#track;
    const first = board.indexOf(0);
    const stays =
      event && "row" in event && event.kind !== "lock"
        ? { row: event.row, col: event.col }
        : undefined;
    return (
      this.#now?.cell ??
      stays ??
      (first < 0 ? undefined : { row: Math.floor(first / puzzle.size), col: first % puzzle.size })
    );
  }

  /** The digits of that cell that have clashed or led to a dead end, with the board as it is. */
  get tried() {
    const { events, position } = this.#track;
    const [cell, depth, last] = [this.cell, this.depth, this.#track.locksAt().at(-1)];
    const since = events.slice(last ? events.indexOf(last) + 1 : 0, position);
    const digits = since.flatMap((one, at) =>
      (one.kind === "clash" || (one.kind === "backtrack" && since[at - 1]?.kind === "deadend")) &&
      one.depth === depth &&
      one.row === cell?.row &&
      one.col === cell.col
        ? one.digit
        : [],
    );
    // The solver may have tried again what the reader had.
    return [...new Set(digits)];
  }

  get depth() {
    return this.#track.locksAt().length;
  }

  /** At a dead end, the only way is back. */
  get isStuck() {
    return this.#track.event?.kind === "deadend" || this.tried.length === this.#track.puzzle.size;
  }

  get ownTries() {
    const { events, position } = this.#track;
    return events
      .slice(0, Math.min(position, this.#handover?.position ?? position))
      .filter(({ kind }) => kind === "try").length;
  }

  /** @param {StepEvent[]} events */
  #add(events) {
    if (this.#track.position <= (this.#handover?.position ?? 0)) this.#handover = null;
    this.#track.add(events);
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
    if (conflicts.length) this.#markDeadEnd();
    if (!track.board.includes(0)) this.#add([{ kind: "solved", depth: depth + 1 }]);
  }

  /** The event is what tells a guess that was refuted from one that was only taken back. */
  #markDeadEnd() {
    const { cell, depth } = this;
    if (cell && this.isStuck && this.#track.event?.kind !== "deadend")
      this.#add([{ kind: "deadend", ...cell, depth }]);
  }

  backOut() {
    const last = this.#track.locksAt().at(-1);
    if (!last) return;
    this.#markDeadEnd();
    this.#add([{ ...last, kind: "backtrack" }]);
  }

  reset() {
    Object.assign(this.#track, { events: [], position: 0 });
    this.#handover = null;
  }

  /**
   * @template T
   * @param {Uint8Array} cells
   * @param {(solver: Solver) => T} slice Gives something truthy when it is done.
   * @returns {Sliced<T | undefined>} Undefined if it takes too long.
   */
  *#work(cells, slice) {
    const { puzzle, strategies } = this.#session.subject;
    const solver = new Solver(
      { ...puzzle, cells },
      /** @type {SolverOptions} */ ({ strategy: strategies[0].name }),
    );
    this.#solvers.add(solver);
    const result = yield* atMost(
      PATIENCE,
      (function* () {
        for (;;) {
          const done = slice(solver);
          if (done) return done;
          yield;
        }
      })(),
    );
    this.#solvers.delete(solver);
    solver.free();
    return result;
  }

  /** @returns {Sliced} */
  *#countSolver() {
    const finish = (/** @type {Solver} */ solver) =>
      solver.seek(Infinity, { budgetMs: SLICE_MS }) && solver.stats;
    this.#benchmark = ((yield* this.#work(this.#track.puzzle.cells, finish)) || undefined)?.tries;
  }

  /** @returns {Sliced} */
  *check() {
    const locks = this.#track.locksAt();
    /** @type {Key} */
    let key = "hand.right";
    let count = 0;
    for (; count <= locks.length && key === "hand.right"; count++) {
      const board = this.#track.boardWith(locks.slice(0, count));
      const blame = yield* this.#work(board, (solver) => solver.blame({ budgetMs: SLICE_MS }));
      if (blame?.fault !== "nothing")
        key = !blame ? "hand.tooLong" : count ? "hand.wrong" : "why.givens";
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
    const { position } = track;
    const ending = yield* this.#work(
      track.board,
      (solver) => solver.seek(Infinity, { budgetMs: SLICE_MS }) && endingOf(solver, this.depth),
    );
    if (!ending || !ending.events) {
      const count = ending ? ending.tries : 0;
      return this.#note({
        remark: (words) => words.say(ending ? "hand.unfinishable" : "hand.tooLong", { count }),
      });
    }
    this.#add(ending.events);
    this.#handover = { position, tries: ending.tries };
    if (!ending.isPlayed) return;
    track.seek(position, 0);
    this.#session.player.playing = true;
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
    const counts = [
      words.say(this.#handover ? "hand.shared" : "hand.alone", {
        count: this.ownTries,
        more: this.#handover?.tries ?? 0,
      }),
      this.#benchmark !== undefined &&
        words.say("hand.benchmark", { strategy, count: this.#benchmark }),
    ];
    return [usual, ...counts].filter(Boolean).join(" ");
  }

  /** @returns {import("../../views/board-painter.js").Layer | undefined} */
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
    for (const solver of this.#solvers) solver.free();
  }
}

/**
 * The events with which a solver that is at its end finishes the board, if it does.
 * @param {Solver} solver
 * @param {number} base The digits that stood when it began.
 */
function endingOf(solver, base) {
  const {
    stats: { tries },
    stack,
    position,
    event,
  } = solver;
  if (event?.kind !== "solved") return { tries };
  const isPlayed = position <= MOST_PLAYED;
  if (isPlayed) solver.seek(0);
  /** @type {StepEvent[]} */
  const all = isPlayed
    ? [...solver].filter(({ kind }) => PLAYED.includes(kind))
    : [
        ...stack.map(
          ({ row, col, digit }, depth) =>
            /** @type {StepEvent} */ ({ kind: "lock", row, col, digit, depth }),
        ),
        event,
      ];
  return { tries, isPlayed, events: all.map((one) => ({ ...one, depth: one.depth + base })) };
}
