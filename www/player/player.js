import { locate, seek } from "./moves.js";

/**
 * @import { Query, Solver } from "../engine.js"
 * @import { Frames } from "./frames.js"
 * @import { Race } from "./race.js"
 * @import { Sliced } from "./scheduler.js"
 *
 * @typedef {object} Job A move that may take many slices.
 * @property {Sliced} work
 * @property {boolean} awaited Someone is waiting for it, so it goes on off screen too.
 * @property {Promise<void>} settled
 * @property {() => void} settle
 */

/** Reading a frame's caption takes as long as this many steps. */
export const STEPS_PER_FRAME = 7;
const LOOP_PAUSE_MS = 1200;
/** After a longer gap between ticks, such as a hidden tab, play goes on from where it was. */
const LONGEST_TICK_MS = 100;

/** The clock and the position. It has no DOM and no timers: its owner calls `tick` and `work`. */
export class Player {
  playing = false;
  /** @type {1 | -1} */
  direction = 1;
  /** Steps a second. */
  speed = 2;
  loop = false;
  /** @type {Query[]} */
  breakpoints = [];
  /** Whether play shows the steps between frames and pauses at each, or jumps from one to the next. */
  pausesAtFrames = false;
  /** @type {Job | null} */
  job = null;
  /** Steps, or frames, that the clock has earned and not yet taken. */
  #due = 0;
  #restedMs = 0;
  /** @type {Promise<void> | null} Tells the clock's own move from one that was asked for. */
  #strideDone = null;
  /** Tells apart frames that share a position. */
  #frameHint = 0;

  /**
   * @param {Solver | Race} track
   * @param {[first: number, last: number]} range
   * @param {Frames} frames
   */
  constructor(track, [first, last], frames) {
    this.track = track;
    this.first = first;
    this.frames = frames;
    this.rangeEnd = last;
  }

  /** The last position: infinite while it is unknown. */
  get last() {
    return Math.min(this.rangeEnd, this.track.length ?? Infinity);
  }

  /** The index of the frame at this very position, or null. */
  get frame() {
    const { list } = this.frames;
    const { position } = this.track;
    if (list[this.#frameHint]?.position === position) return this.#frameHint;
    const index = list.findIndex((frame) => frame.position === position);
    return index < 0 ? null : index;
  }

  /** The index of the frame at this position or, between frames, of the one before. -1 if none. */
  get lastFrame() {
    const isPassed = (/** @type {{ position?: number }} */ { position = Infinity }) =>
      position <= this.track.position;
    return this.frame ?? this.frames.list.findLastIndex(isPassed);
  }

  get atStart() {
    return this.frames.list.length ? this.#frameToward(-1) < 0 : this.track.position <= this.first;
  }

  get atEnd() {
    const count = this.frames.list.length;
    return count ? this.lastFrame === count - 1 : this.track.position >= this.last;
  }

  /** @param {1 | -1} direction */
  #frameToward(direction) {
    return this.lastFrame + (direction < 0 && this.frame === null ? 0 : direction);
  }

  /**
   * Starts a move in place of any other. A short one is over before this returns.
   * @param {Sliced} work
   * @param {boolean} [awaited]
   * @returns {Promise<void>} Resolves when it ends, is cancelled or is replaced.
   */
  start(work, awaited = false) {
    this.cancel();
    let settle = () => {};
    /** @type {Promise<void>} */
    const settled = new Promise((resolve) => (settle = resolve));
    this.job = { work, awaited, settled, settle };
    this.work();
    return settled;
  }

  /** One slice of the move under way. */
  work() {
    const { job } = this;
    if (job?.work.next().done && this.job === job) this.cancel();
  }

  cancel() {
    this.job?.settle();
    this.job = null;
  }

  /**
   * @param {number} position Clamped to the range.
   * @returns {Sliced}
   */
  to(position) {
    return seek(this.track, Math.max(this.first, Math.min(position, this.rangeEnd)));
  }

  /**
   * @param {number} index Clamped to the frames there are.
   * @returns {Sliced}
   */
  *toFrame(index) {
    yield* this.frames.findUpTo(Math.max(index, 0));
    const { list } = this.frames;
    this.#frameHint = Math.max(0, Math.min(index, list.length - 1));
    yield* this.to(list[this.#frameHint]?.position ?? index);
  }

  /**
   * To the next or previous frame or, without frames, step.
   * @param {1 | -1} direction
   */
  by(direction) {
    if (!this.frames.list.length) return this.to(this.track.position + direction);
    const isBlocked = direction > 0 ? this.atEnd : this.atStart;
    return isBlocked ? this.to(this.track.position) : this.toFrame(this.#frameToward(direction));
  }

  /**
   * To the start or the end.
   * @param {1 | -1} direction
   */
  toEdge(direction) {
    return this.toFrame(direction * Infinity);
  }

  /** @param {1 | -1} [direction] */
  play(direction = 1) {
    if (this.playing && direction === this.direction) return;
    if (!this.job && (direction > 0 ? this.atEnd : this.atStart)) {
      this.start(this.toEdge(direction > 0 ? -1 : 1));
    }
    Object.assign(this, { playing: true, direction });
    // The first step comes soon, so that the button is seen to work even at the slowest speed.
    this.#due = "lanes" in this.track ? 0.5 : 0.7;
    this.#restedMs = 0;
  }

  pause() {
    this.#dropStride();
    this.playing = false;
  }

  /** @param {number} speed */
  setSpeed(speed) {
    if (speed === this.speed) return;
    // A stride earned at the old speed could run for ever.
    this.#dropStride();
    this.speed = speed;
    this.#due = 0;
  }

  /** Whether a move that was asked for, and not one of the clock's, is under way. */
  get isSeeking() {
    return this.job !== null && this.job.settled !== this.#strideDone;
  }

  #dropStride() {
    if (!this.isSeeking) this.cancel();
  }

  get jumpsFrames() {
    return this.frames.list.length > 0 && !this.pausesAtFrames;
  }

  /**
   * @param {number} elapsedMs Since the last tick.
   * @returns {boolean} Whether anything changed.
   */
  tick(elapsedMs) {
    if (!this.playing || this.job) return false;
    const ms = Math.min(elapsedMs, LONGEST_TICK_MS);
    if (this.#isAtEdge) return this.#rest(ms);

    const jumps = this.jumpsFrames;
    const earned = (this.speed * Math.max(ms, 1)) / 1000 / (jumps ? STEPS_PER_FRAME : 1);
    const count = Math.floor((this.#due += earned));
    this.#due = this.#due % 1 || 0;
    if (count > 0) this.#strideDone = this.start(this.#advance(jumps, count));
    return count > 0 || (jumps && this.#sweep());
  }

  /** A race is only seen if it is run, so it passes through the steps on its way to a frame. */
  #sweep() {
    const { track, direction } = this;
    const [from, to] = [this.lastFrame, this.lastFrame + 1].map(
      (at) => this.frames.list[at]?.position,
    );
    if (!("lanes" in track) || direction < 0 || from === undefined || to === undefined)
      return false;
    const goal = from + Math.floor((to - from) * (2 * this.#due - 1));
    if (goal > track.position) this.#strideDone = this.start(this.to(goal));
    return goal > from;
  }

  get #isAtEdge() {
    return this.direction > 0 ? this.atEnd : this.atStart;
  }

  /** @param {number} ms */
  #rest(ms) {
    this.playing = this.loop;
    if (!this.loop || (this.#restedMs += ms) < LOOP_PAUSE_MS) return !this.loop;
    this.#restedMs = this.#due = 0;
    this.start(this.toEdge(this.direction > 0 ? -1 : 1));
    return true;
  }

  /**
   * @param {boolean} jumps
   * @param {number} count
   * @returns {Sliced}
   */
  *#advance(jumps, count) {
    yield* jumps ? this.by(this.direction) : this.#stride(count);
    if (this.#isAtEdge && !this.loop) this.playing = false;
  }

  /**
   * Goes so many steps, unless a frame or a breakpoint comes first.
   * @param {number} steps
   * @returns {Sliced}
   */
  *#stride(steps) {
    const { track, direction } = this;
    const from = track.position;
    let goal = Math.max(this.first, Math.min(from + direction * steps, this.last));
    let stop = this.frames.list[this.#frameToward(direction)]?.position ?? null;
    if (stop !== null && (goal - stop) * direction >= 0) goal = stop;
    else stop = null;
    if (this.breakpoints.length && !("lanes" in track)) {
      const keepUp = (/** @type {number} */ clear) => void track.seek(clear, { budgetMs: 1 });
      stop = (yield* locate(track, this.breakpoints, from, goal, keepUp)) ?? stop;
    }
    yield* seek(track, stop ?? goal);
    if (stop !== null) this.playing = false;
  }
}
