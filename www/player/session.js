import { Solver } from "../engine.js";
import { investigate } from "../lab/bug-report.js";
import { Quiz } from "../lab/quiz.js";
import { findWrongGuess } from "../lab/wrong-guess.js";
import { Frames } from "./frames.js";
import { DEBUG_MOVES, atMost } from "./moves.js";
import { Player } from "./player.js";
import { Race } from "./race.js";
import { Timeline } from "./timeline.js";

/**
 * @import { Query, SolverOptions } from "../engine.js"
 * @import { Answer } from "../lab/quiz.js"
 * @import { Frame, FrameFault } from "./frames.js"
 * @import { Sliced } from "./scheduler.js"
 *
 * @typedef {object} Plan Everything that decides a run. A change to any of it starts a new session.
 * @property {string} puzzle
 * @property {NonNullable<SolverOptions["strategy"]>[]} strategies Several for a race.
 * @property {NonNullable<SolverOptions["find"]>} find
 * @property {string | undefined} box
 * @property {SolverOptions["bug"]} bug
 * @property {"step" | "race" | "predict"} mode
 * @property {[first: number, last: number]} range
 * @property {string[]} frames Each frame's `at`.
 */

const OPENING_SLICES = 25;

/** One puzzle being searched, with all that a widget knows about it. It has no DOM. */
export class Session {
  /** @type {Solver[]} */
  #solvers = [];
  /** @type {Sliced[]} Work for when nothing else is waiting. */
  #chores = [];
  /** @type {Quiz | null} */
  quiz = null;
  /** @type {import("../lab/bug-report.js").BugReport} */
  bugReport = {};
  /** @type {import("../lab/wrong-guess.js").Finding | null} */
  finding = null;
  /** @type {string[]} What was wrong with the frames that were left out. */
  frameFaults = [];
  /** The position at which a debugger's move last found nowhere to go. */
  strandedAt = -1;
  /** @type {Map<string, Query[]>} By what they were set on. */
  breakpoints = new Map();

  /**
   * @param {Plan} plan
   * @param {(fault: FrameFault, frame: Frame) => void} onFrameFault
   */
  constructor(plan, onFrameFault) {
    const { puzzle, find, box, bug, range } = plan;
    /** @param {SolverOptions} options */
    const open = (options) => {
      const solver = new Solver(puzzle, { find, box, bug, ...options });
      this.#solvers.push(solver);
      return solver;
    };
    this.plan = plan;
    this.lanes = plan.strategies.map((strategy) => open({ strategy }));
    /** The only run or, in a race, the first. */
    this.run = this.lanes[0];
    this.givens = this.run.board;
    this.track = plan.mode === "race" ? new Race(this.lanes) : this.run;
    // Most runs are short enough to know their length from the first paint.
    for (const lane of this.lanes) lane.scan(1);

    this.timeline = new Timeline(this.track, range);
    this.player = new Player(
      this.track,
      range,
      new Frames(plan.frames, this.track, range, onFrameFault),
    );
    this.#chores.push(this.player.frames.findUpTo());
    if (bug) {
      const [strategy] = plan.strategies;
      const [buggy, correct] = [open({ strategy }), open({ strategy, bug: null })];
      this.#chores.push(investigate(this.bugReport, buggy, correct, bug));
    }
  }

  /**
   * Goes to where the session opens.
   * @param {number | null} step
   * @returns {Sliced}
   */
  *open(step) {
    const { player, run, plan } = this;
    if (plan.mode === "predict") {
      yield* player.to(0);
      this.quiz ??= new Quiz(run, plan.range[1], plan.strategies[0] === "backtracking");
      player.frames.list = this.quiz.stops.map((position, source) => ({
        at: "",
        position,
        source,
      }));
      player.pausesAtFrames = true;
    }
    yield* step === null ? player.toEdge(-1) : player.to(step);
    // So that a wrong frame is reported by the time the widget is ready, unless it lies far off.
    yield* atMost(OPENING_SLICES, player.frames.findUpTo());
  }

  /**
   * Next or Previous. It counts from where any move under way is going, so that the outcome doesn't
   * depend on the machine's speed.
   * @param {1 | -1} direction
   */
  by(direction) {
    this.player.pause();
    return this.#by(direction, this.player.job?.work);
  }

  /**
   * @param {1 | -1} direction
   * @param {Sliced} [pending]
   * @returns {Sliced}
   */
  *#by(direction, pending) {
    if (pending) yield* pending;
    const question = direction > 0 && this.question;
    if (!question) return yield* this.player.by(direction);
    // A question that is passed over scores nothing, but its answer is still shown.
    Object.assign(question, { given: {}, right: false });
    yield* this.player.to(question.reveal);
  }

  /**
   * One slice of work that nobody is waiting for.
   * @param {boolean} wantsProfile
   * @returns {boolean} False if there was none.
   */
  doChore(wantsProfile) {
    if (wantsProfile && this.timeline.sample()) return true;
    if (!this.#chores.length) return this.timeline.scan();
    if (this.#chores[0].next().done) this.#chores.shift();
    return true;
  }

  /**
   * @param {keyof typeof DEBUG_MOVES} move
   * @returns {Sliced}
   */
  *debug(move) {
    const { player, run } = this;
    // A run pauses one search for an event at a time, so the frames' must be over.
    yield* player.frames.findUpTo();
    const target = yield* DEBUG_MOVES[move](run, player.first, player.last);
    if (target === null) this.strandedAt = run.position;
    else yield* player.to(target);
  }

  /**
   * @param {string} name
   * @param {Query[]} queries
   */
  toggleBreakpoint(name, queries) {
    if (!this.breakpoints.delete(name)) this.breakpoints.set(name, queries);
    this.player.breakpoints = [...this.breakpoints.values()].flat();
  }

  clearBreakpoints() {
    this.breakpoints.clear();
    this.player.breakpoints = [];
  }

  /** @returns {Sliced} */
  *blame() {
    yield* this.player.frames.findUpTo();
    const finding = yield* findWrongGuess(this.run);
    yield* this.player.to(finding.position);
    // Stale digits can block a search whose guesses are all right.
    if (finding.verdict === "nothing" && this.plan.bug) finding.verdict = "bug";
    this.finding = { ...finding, position: this.run.position };
  }

  /** The question that waits for an answer here. */
  get question() {
    const { position } = this.run;
    return this.quiz?.questions.find(({ at, right }) => at === position && right === undefined);
  }

  /**
   * @param {Answer} part
   * @returns {Sliced}
   */
  *answer(part) {
    const { question } = this;
    if (!question) return;
    this.quiz?.answer(question, part);
    if (question.right !== undefined) yield* this.player.to(question.reveal);
  }

  free() {
    this.player.cancel();
    for (const solver of this.#solvers) solver.free();
  }
}
