import { seek } from "./moves.js";

/**
 * @import { Track } from "../tracks/track.js"
 * @import { Stops } from "./frames.js"
 * @import { Sliced } from "../scheduler.js"
 *
 * @typedef {object} Job A move that may take many slices.
 * @property {Sliced} work
 * @property {boolean} isAsked False for one of the clock's own.
 * @property {() => void} settle
 *
 * @typedef {object} Guide
 * @property {Stops} stops
 * @property {(from: number, to: number) => Sliced<number | null>} findBreak Where play must pause on the way.
 * @property {(direction: 1 | -1) => boolean} hasInnerStep Whether there is a line to show before the position changes.
 * @property {(direction: 1 | -1) => Sliced | undefined} innerStep The move to the next line, while every line is shown.
 * @property {() => void} onSeek
 * @property {() => void} onMove
 */

/** Reading a frame's caption takes as long as this many steps. */
export const STEPS_PER_FRAME = 7;
/** A screen shows no more steps a second than this, so faster play passes over the lines between events. */
const FASTEST_BY_LINE = 60;
/** With `speed="auto"`, a long run takes about this long. */
const AUTO_SECONDS = 28;
/** What a run of unknown length is taken to be. If it is longer, play goes on getting faster. */
const GUESSED_LENGTH = 1e9;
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
  /** Whether play gets faster from that, so that the run ends in time. */
  isAuto = false;
  loop = false;
  /** Whether, between frames, it goes from step to step. */
  mayRoam = false;
  /** @type {Job | null} */
  job = null;
  /** Steps, or frames, that the clock has earned and not yet taken. */
  #due = 0;
  #restedMs = 0;
  /** How long play has gone on, and the steps that were left when it began. */
  #ramp = { seconds: 0, steps: 0 };
  #guide;
  /** Tells apart frames that share a position. */
  #frameHint = 0;
  /** Whether the reader has left the frames. They then go by steps, even through a step that has a frame. */
  #hasLeftFrames = false;

  /**
   * @param {Track} track
   * @param {[first: number, last: number]} range
   * @param {Guide} guide
   */
  constructor(track, [first, last], guide) {
    this.track = track;
    this.first = first;
    this.rangeEnd = last;
    this.stops = guide.stops;
    this.#guide = guide;
  }

  /** The last position: infinite while it is unknown. */
  get last() {
    return Math.min(this.rangeEnd, this.track.length ?? Infinity);
  }

  /** The index of the frame at this very position, or null. */
  get frame() {
    const { list } = this.stops;
    const { position } = this.track;
    if (list[this.#frameHint]?.position === position) return this.#frameHint;
    const index = list.findIndex((frame) => frame.position === position);
    return index < 0 ? null : index;
  }

  /** The index of the frame at this position or, between frames, of the one before. -1 if none. */
  get lastFrame() {
    const isPassed = (/** @type {{ position?: number }} */ { position = Infinity }) =>
      position <= this.track.position;
    return this.frame ?? this.stops.list.findLastIndex(isPassed);
  }

  /** Whether Next goes to a step, and not to a frame. */
  get isRoaming() {
    const { list, pausesPlay } = this.stops;
    const isOffFrames = this.#hasLeftFrames || this.frame === null;
    return !list.length || (this.mayRoam && !pausesPlay && isOffFrames);
  }

  get atStart() {
    return this.isRoaming ? this.track.position <= this.first : this.#frameToward(-1) < 0;
  }

  get atEnd() {
    return this.isRoaming
      ? this.track.position >= this.last
      : this.lastFrame === this.stops.list.length - 1;
  }

  /** @param {1 | -1} direction */
  #frameToward(direction) {
    return this.lastFrame + (direction < 0 && this.frame === null ? 0 : direction);
  }

  /**
   * Starts a move in place of any other. A short one is over before this returns.
   * @param {Sliced} work
   * @param {boolean} [isAsked]
   * @returns {Promise<void>} Resolves when it ends, is cancelled or is replaced.
   */
  start(work, isAsked = true) {
    this.cancel();
    /** @type {Promise<void>} */
    const settled = new Promise((settle) => (this.job = { work, isAsked, settle }));
    this.work();
    return settled;
  }

  /** One slice of the move under way. */
  work() {
    const { job } = this;
    if (job?.work.next().done && this.job === job) this.cancel();
    this.#guide.onMove();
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
    this.#hasLeftFrames = false;
    this.#guide.onSeek();
    return seek(this.track, Math.max(this.first, Math.min(position, this.rangeEnd)));
  }

  /**
   * Goes to a position, and from there by steps and not by frames.
   * @param {number} position
   */
  roamTo(position) {
    const move = this.to(position);
    this.#hasLeftFrames = true;
    return move;
  }

  /**
   * @param {number} index Clamped to the frames there are.
   * @returns {Sliced}
   */
  *toFrame(index) {
    yield* this.stops.findUpTo(Math.max(index, 0));
    const { list } = this.stops;
    this.#frameHint = Math.max(0, Math.min(index, list.length - 1));
    yield* this.to(list[this.#frameHint]?.position ?? index);
  }

  /**
   * To the next or previous frame or, without frames, step.
   * @param {1 | -1} direction
   */
  by(direction) {
    if (this.isRoaming) return this.roamTo(this.track.position + direction);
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
    this.direction = direction;
    if (!this.job && this.#isAtEdge) this.start(this.toEdge(direction > 0 ? -1 : 1));
    this.playing = true;
    // The first step comes soon, so that the button is seen to work even at the slowest speed.
    this.#due = this.track.sweeps ? 0.5 : 0.7;
    this.#restedMs = this.#ramp.seconds = 0;
  }

  pause() {
    this.#dropClockMove();
    this.playing = false;
  }

  /** The steps a second at which it plays just now. */
  get pace() {
    const { seconds, steps } = this.#ramp;
    if (!this.isAuto || !seconds || steps <= this.speed * AUTO_SECONDS) return this.speed;
    // The pace grows by the same factor each second. This finds the one at which its sum is the whole run.
    let growth = 1;
    for (let round = 0; round < 20; round++)
      growth = Math.log1p((growth * steps) / this.speed) / AUTO_SECONDS;
    return this.speed * Math.exp(growth * seconds);
  }

  /** @param {number} ms */
  #speedUp(ms) {
    const { position } = this.track;
    const left = this.direction > 0 ? this.last - position : position - this.first;
    const isGuess = this.#ramp.steps === GUESSED_LENGTH;
    if (!this.#ramp.seconds || isGuess) this.#ramp.steps = left < Infinity ? left : GUESSED_LENGTH;
    this.#ramp.seconds += ms / 1000;
  }

  /**
   * @param {number} speed
   * @param {boolean} [isAuto]
   */
  setSpeed(speed, isAuto = false) {
    if (speed === this.speed && isAuto === this.isAuto) return;
    // A move earned at the old speed could run for ever.
    this.#dropClockMove();
    [this.speed, this.isAuto] = [speed, isAuto];
    this.#due = this.#ramp.seconds = 0;
  }

  /** Whether a move that was asked for, and not one of the clock's, is under way. */
  get isSeeking() {
    return Boolean(this.job?.isAsked);
  }

  #dropClockMove() {
    if (!this.isSeeking) this.cancel();
  }

  get jumpsFrames() {
    return !this.isRoaming && !this.stops.pausesPlay;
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
    if (!jumps) this.#speedUp(ms);
    const earned = (this.pace * Math.max(ms, 1)) / 1000 / (jumps ? STEPS_PER_FRAME : 1);
    const count = Math.floor((this.#due += earned));
    this.#due = this.#due % 1 || 0;
    if (count > 0) this.start(this.#advance(jumps, count), false);
    return count > 0 || (jumps && this.#sweep());
  }

  /** Passes through the steps on the way to the next frame, on a track that asks for that. */
  #sweep() {
    const { track, direction } = this;
    const [from, to] = [this.lastFrame, this.lastFrame + 1].map(
      (at) => this.stops.list[at]?.position,
    );
    if (!track.sweeps || this.mayRoam || direction < 0 || from === undefined || to === undefined)
      return false;
    const goal = from + Math.floor((to - from) * (2 * this.#due - 1));
    if (goal > track.position) this.start(this.to(goal), false);
    return goal > from;
  }

  get #isAtEdge() {
    const hasLineLeft = this.pace <= FASTEST_BY_LINE && this.#guide.hasInnerStep(this.direction);
    return (this.direction > 0 ? this.atEnd : this.atStart) && !hasLineLeft;
  }

  /** @param {number} ms */
  #rest(ms) {
    this.playing = this.loop;
    if (!this.loop || (this.#restedMs += ms) < LOOP_PAUSE_MS) return !this.loop;
    this.#restedMs = this.#due = this.#ramp.seconds = 0;
    this.start(this.toEdge(this.direction > 0 ? -1 : 1));
    return true;
  }

  /**
   * @param {boolean} jumps
   * @param {number} count
   * @returns {Sliced}
   */
  *#advance(jumps, count) {
    const isByLine = this.pace <= FASTEST_BY_LINE && (yield* this.#runLines(count));
    if (!isByLine) yield* jumps ? this.by(this.direction) : this.#run(count);
    if (this.#isAtEdge && !this.loop) this.playing = false;
  }

  /**
   * Goes so many lines, unless a break comes first.
   * @param {number} count
   * @returns {Sliced<boolean>} False if lines are not being shown.
   */
  *#runLines(count) {
    for (let line = 0; line < count && this.playing; line++) {
      const from = this.track.position;
      const move = this.#guide.innerStep(this.direction);
      if (!move) return false;
      yield* move;
      const to = this.track.position;
      if (to !== from && (yield* this.#guide.findBreak(from, to)) !== null) this.playing = false;
    }
    return true;
  }

  /**
   * Goes so many steps, unless a stop or a break comes first.
   * @param {number} steps
   * @returns {Sliced}
   */
  *#run(steps) {
    const { track, direction } = this;
    const from = track.position;
    yield* this.stops.findUpTo();
    let goal = Math.max(this.first, Math.min(from + direction * steps, this.last));
    let stop = this.stops.list[this.#frameToward(direction)]?.position ?? null;
    if (stop !== null && (goal - stop) * direction >= 0) goal = stop;
    else stop = null;
    stop = (yield* this.#guide.findBreak(from, goal)) ?? stop;
    yield* seek(track, stop ?? goal);
    if (stop !== null) this.playing = false;
  }
}
