import { Frames, findAt } from "./frames.js";
import { PATIENCE, atMost } from "./moves.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";

/**
 * @import { Subject, Track } from "../tracks/track.js"
 * @import { Stops } from "./frames.js"
 * @import { Sliced } from "../scheduler.js"
 *
 * @typedef {object} PlaybackState
 *   The part of a feature's state that takes part in playing. Every member is optional, and none is
 *   used while the feature is switched off, apart from `saved` and `free`.
 * @property {Stops} [stops] Read once, as the run opens. Next and Previous then go to these, and not to the frames.
 * @property {number} [openingStep] Read as the run opens, in place of the step that was asked for.
 * @property {() => Sliced | undefined} [next] Runs at each Next. A move that it returns is made in place of the usual one.
 * @property {() => Sliced | undefined} [previous] The same for Previous.
 * @property {(direction: 1 | -1) => boolean} [hasInnerStep] Asked at each draw, and changes nothing: is there a line
 *   to show before the position changes? If a state has this, Play uses its `next` and `previous` too.
 * @property {number} [substep] How many such lines have been shown since the last event.
 * @property {(from: number, to: number) => Sliced<number | null>} [findBreak] Runs as Play passes over these
 *   positions, and gives the one at which to pause, if any.
 * @property {() => void} [onSeek] Runs when the run is sent to a position, even the one that it is at.
 * @property {() => void} [onMove] Runs after each slice of a move, so it must be quick. It must not move the run.
 * @property {() => void} [refresh] Takes up what another tab has stored. Runs at each update of the
 *   settings, and before each action.
 * @property {() => void} [reset] Runs at Reset, before the run goes to its start.
 * @property {Sliced} [backgroundWork] Advanced a slice at a time while the widget is on screen and idle.
 * @property {(hasTimeline: boolean) => boolean} [prepareChart] Like `backgroundWork`, but runs first, and is
 *   asked again after every change. It does one slice, and returns false if there was nothing to do.
 * @property {object} [score] What the element's `score` and `sudoku-score` give.
 * @property {unknown} [saved] Read when the widget leaves the page, and given to `start` if it comes back.
 * @property {() => void} [free] Runs when the run is closed. It frees what the state holds in wasm.
 *
 * @typedef {{ name: string, start?: (session: Session<any>, saved: any) => PlaybackState }} SessionFeature
 *
 * @typedef {object} Bookmark
 * @property {number | null} position Null if it had yet to open.
 * @property {boolean} playing
 * @property {Record<string, unknown>} saved By feature.
 */

/** How long a script is kept waiting for work that may never end: over a second of slices. */
const BRIEF_WAIT = 300;
/** Opening spends this on the later frames, so that a wrong one is reported unless it lies far off. */
const OTHER_FRAMES_SLICES = 25;

/**
 * One track being played, with the state that features keep about it.
 * @template {Track} [T=Track]
 */
export class Session {
  /** @type {Map<string, PlaybackState>} A feature that is switched off keeps its state. */
  #started = new Map();
  /** @type {PlaybackState[]} Those that are switched on. */
  #states = [];
  #saved;
  #hasOpened = false;
  /** @type {string | undefined} Why the step that it was to open at is not on show. */
  stepFault;
  /** @type {import("../listings/cut.js").Listing | undefined} The code that the track runs. */
  listing;

  /**
   * @param {T} track The session frees it.
   * @param {object} setting
   * @param {Subject} setting.subject
   * @param {[first: number, last: number]} setting.range
   * @param {string[]} setting.frames Each frame's `at`.
   * @param {SessionFeature[]} setting.features
   * @param {Bookmark["saved"]} [setting.saved]
   */
  constructor(track, { subject, range, frames, features, saved = {} }) {
    this.track = track;
    this.subject = subject;
    this.frames = new Frames(frames, track, range);
    this.timeline = new Timeline(track, range);
    this.#saved = saved;
    this.use(features);
    this.player = new Player(track, range, {
      stops: this.#states.find(({ stops }) => stops)?.stops ?? this.frames,
      findBreak: (from, to) => this.#findBreak(from, to),
      hasInnerStep: (direction) => this.hasInnerStep(direction),
      innerStep: (direction) => this.#takeOver(direction, ({ hasInnerStep }) => hasInnerStep),
      onSeek: () => this.#states.forEach((state) => state.onSeek?.()),
      onMove: () => this.#states.forEach((state) => state.onMove?.()),
    });
  }

  /**
   * Switches these features on, and all others off.
   * @param {SessionFeature[]} features
   */
  use(features) {
    for (const { name, start } of features) {
      if (start && !this.#started.has(name))
        this.#started.set(name, start(this, this.#saved[name]));
    }
    this.#states = features.flatMap(({ name }) => this.#started.get(name) ?? []);
    this.refresh();
  }

  refresh() {
    for (const state of this.#states) state.refresh?.();
  }

  /** @param {SessionFeature} feature */
  stateOf({ name }) {
    return this.#started.get(name);
  }

  /**
   * Goes to a step or, without one, to the first frame.
   * @param {number | string | null} step
   * @returns {Promise<void>} Resolves on arrival, or sooner if that frame proves hard to find.
   */
  open(step) {
    const at = this.#states.find(({ openingStep }) => openingStep)?.openingStep ?? step;
    return new Promise((resolve) => this.player.start(this.#open(at, resolve)).then(resolve));
  }

  /**
   * @param {number | string | null} step
   * @param {() => void} stopWaiting
   * @returns {Sliced}
   */
  *#open(step, stopWaiting) {
    const { player, frames } = this;
    if (player.stops !== frames) yield* player.stops.findUpTo();
    this.stepFault = yield* this.goTo(step ?? 0);
    if (step === null) {
      yield* atMost(BRIEF_WAIT, frames.findUpTo(0));
      if (frames.list.length && frames.list[0].position === undefined) stopWaiting();
      yield* player.toEdge(-1);
    }
    this.#hasOpened = true;
    yield* atMost(OTHER_FRAMES_SLICES, frames.findUpTo());
  }

  /**
   * @param {number | string} step A number, or a frame's `at`, counted from the start.
   * @returns {Sliced<string | undefined>} The fault that a frame there would have.
   */
  *goTo(step) {
    const { player, track } = this;
    const found =
      typeof step === "number"
        ? step
        : ((yield* atMost(PATIENCE, findAt(step, track, player.first, player.rangeEnd))) ??
          "frame.tooFar");
    yield* player.to(typeof found === "number" ? found : track.position);
    if (typeof found === "string") return found;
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
    yield* this.#takeOver(direction) ?? this.player.by(direction);
  }

  /**
   * The move that a feature makes in place of Next or Previous, if one does.
   * @param {1 | -1} direction
   * @param {(state: PlaybackState) => unknown} [isAsked]
   */
  #takeOver(direction, isAsked = () => true) {
    for (const state of this.#states.filter(isAsked)) {
      const move = state[direction > 0 ? "next" : "previous"]?.();
      if (move) return move;
    }
  }

  /** @param {1 | -1} direction */
  hasInnerStep(direction) {
    return this.#states.some((state) => state.hasInnerStep?.(direction));
  }

  /**
   * Finishes any move under way, and then the background work, unless that is long.
   * @returns {Sliced}
   */
  settle() {
    this.player.pause();
    return this.#settle(this.player.job?.work);
  }

  /**
   * @param {Sliced} [pending]
   * @returns {Sliced}
   */
  *#settle(pending) {
    if (pending) yield* pending;
    for (let slice = 0; slice < BRIEF_WAIT && this.workInBackground(true); slice++) yield;
  }

  reset() {
    for (const state of this.#states) state.reset?.();
    return this.player.toEdge(-1);
  }

  /** @type {NonNullable<PlaybackState["findBreak"]>} */
  *#findBreak(from, to) {
    let nearest = null;
    for (const state of this.#states) {
      if (state.findBreak) nearest = (yield* state.findBreak(from, nearest ?? to)) ?? nearest;
    }
    return nearest;
  }

  /**
   * One slice of work that nobody is waiting for.
   * @param {boolean} hasTimeline
   * @returns {boolean} False if there was none.
   */
  workInBackground(hasTimeline) {
    if (this.#states.some((state) => state.prepareChart?.(hasTimeline))) return true;
    if (this.frames.list.some(({ position }) => position === undefined)) {
      this.frames.findUpTo().next();
      return true;
    }
    const busy = this.#states.find(({ backgroundWork }) => backgroundWork);
    if (busy?.backgroundWork?.next().done) busy.backgroundWork = undefined;
    return Boolean(busy) || this.timeline.scan();
  }

  get substep() {
    return this.#states.find(({ substep }) => substep)?.substep ?? 0;
  }

  get score() {
    return this.#states.find(({ score }) => score)?.score;
  }

  /** @returns {Bookmark} */
  get bookmark() {
    const { track, player } = this;
    const saved = [...this.#started].map(([name, { saved }]) => [name, saved]);
    return {
      position: this.#hasOpened || !player.isSeeking ? track.position : null,
      playing: player.playing,
      saved: { ...this.#saved, ...Object.fromEntries(saved) },
    };
  }

  free() {
    this.player.cancel();
    for (const state of this.#started.values()) state.free?.();
    this.track.free();
  }
}
