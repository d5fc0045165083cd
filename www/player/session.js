import { Frames, findAt } from "./frames.js";
import { PATIENCE, atMost } from "./moves.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";

/**
 * @import { Subject, Track } from "../tracks/track.js"
 * @import { Stops } from "./frames.js"
 * @import { Sliced } from "./scheduler.js"
 *
 * @typedef {object} Companion A feature's state for one run, as far as playing goes.
 * @property {Stops} [stops] Used in place of the frames.
 * @property {number} [openingStep] Where the run opens, whatever step was asked for.
 * @property {Sliced} [chore] Work for when nothing else is waiting.
 * @property {() => Sliced | undefined} [next] Takes over Next, if it returns a move.
 * @property {() => Sliced | undefined} [previous]
 * @property {(direction: 1 | -1) => boolean} [hasInnerStep] Whether it can move without the position changing.
 * @property {(hasTimeline: boolean) => boolean} [draft] One slice of a picture that it is making. False if that is done.
 * @property {import("../features/predict/quiz.js").Score} [score]
 * @property {() => void} [onMove]
 * @property {() => void} [onSeek] The run is sent to a position, which may be the one that it is at.
 * @property {() => void} [refresh] Takes up what another tab has stored. It runs on opening, and before each change.
 * @property {() => void} [reset]
 * @property {(from: number, to: number) => Sliced<number | null>} [findBreak]
 * @property {unknown} [saved] What it needs to go on, after the widget has left the page and come back.
 * @property {() => void} [free]
 *
 * @typedef {{ name: string, start?: (session: Session<any>, saved: any) => Companion }} Guest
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
  /** @type {Map<string, Companion>} A feature that is switched off keeps its state. */
  #started = new Map();
  /** @type {Companion[]} Those that are switched on. */
  #companions = [];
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
   * @param {Guest[]} setting.features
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
      stops: this.#companions.find(({ stops }) => stops)?.stops ?? this.frames,
      findBreak: (from, to) => this.#findBreak(from, to),
      hasInnerStep: (direction) => this.hasInnerStep(direction),
      innerStep: (direction) => this.#takeOver(direction, ({ hasInnerStep }) => hasInnerStep),
      onSeek: () => this.#companions.forEach((companion) => companion.onSeek?.()),
      onMove: () => this.#companions.forEach((companion) => companion.onMove?.()),
    });
  }

  /**
   * Switches these features on, and all others off.
   * @param {Guest[]} features
   */
  use(features) {
    for (const { name, start } of features) {
      if (start && !this.#started.has(name))
        this.#started.set(name, start(this, this.#saved[name]));
    }
    this.#companions = features.flatMap(({ name }) => this.#started.get(name) ?? []);
    this.refresh();
  }

  refresh() {
    for (const companion of this.#companions) companion.refresh?.();
  }

  /** @param {Guest} feature */
  stateOf({ name }) {
    return this.#started.get(name);
  }

  /**
   * Goes to a step or, without one, to the first frame.
   * @param {number | string | null} step
   * @returns {Promise<void>} Resolves on arrival, or sooner if that frame proves hard to find.
   */
  open(step) {
    const at = this.#companions.find(({ openingStep }) => openingStep)?.openingStep ?? step;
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
   * @param {(companion: Companion) => unknown} [isAsked]
   */
  #takeOver(direction, isAsked = () => true) {
    for (const companion of this.#companions.filter(isAsked)) {
      const move = companion[direction > 0 ? "next" : "previous"]?.();
      if (move) return move;
    }
  }

  /** @param {1 | -1} direction */
  hasInnerStep(direction) {
    return this.#companions.some((companion) => companion.hasInnerStep?.(direction));
  }

  /**
   * Finishes any move under way, and then the chores, unless they are long.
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
    for (let slice = 0; slice < BRIEF_WAIT && this.doChore(true); slice++) yield;
  }

  reset() {
    for (const companion of this.#companions) companion.reset?.();
    return this.player.toEdge(-1);
  }

  /** @type {NonNullable<Companion["findBreak"]>} */
  *#findBreak(from, to) {
    let nearest = null;
    for (const companion of this.#companions) {
      if (companion.findBreak)
        nearest = (yield* companion.findBreak(from, nearest ?? to)) ?? nearest;
    }
    return nearest;
  }

  /**
   * One slice of work that nobody is waiting for.
   * @param {boolean} hasTimeline
   * @returns {boolean} False if there was none.
   */
  doChore(hasTimeline) {
    if (this.#companions.some((companion) => companion.draft?.(hasTimeline))) return true;
    if (this.frames.list.some(({ position }) => position === undefined)) {
      this.frames.findUpTo().next();
      return true;
    }
    const busy = this.#companions.find(({ chore }) => chore);
    if (busy?.chore?.next().done) busy.chore = undefined;
    return Boolean(busy) || this.timeline.scan();
  }

  get score() {
    return this.#companions.find(({ score }) => score)?.score;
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
    for (const companion of this.#started.values()) companion.free?.();
    this.track.free();
  }
}
