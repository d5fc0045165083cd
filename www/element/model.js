// What one widget holds: its settings, its run, and what is wrong. It has no DOM.
import { failure, quote } from "../errors.js";
import { isSamePlan, readSettings } from "../options/settings.js";
import { Session } from "../player/session.js";
import { reworded } from "./causes.js";
import { codeOf } from "./listing.js";
import { PuzzleMemo } from "./puzzle-memo.js";

/**
 * @import { SudokuError } from "../errors.js"
 * @import { Plan, Settings } from "../options/settings.js"
 * @import { Bookmark } from "../player/session.js"
 * @import { Picture } from "../views/board-painter.js"
 * @import { Words } from "../wording/words.js"
 * @import { AuthorFrame } from "./author-frames.js"
 * @import { Registry } from "./registry.js"
 *
 * @typedef {object} Source What the page has asked for.
 * @property {Registry} registry
 * @property {Words} words
 * @property {(name: string) => string | null} attribute
 * @property {AuthorFrame[]} frames
 * @property {HTMLElement} [host]
 * @property {import("../listings/author.js").AuthorCode} [code] The author's or the reader's own.
 * @property {boolean} [isArriving] Whether the page is still being parsed, so that more may follow.
 * @property {boolean} [hasStrays] Whether a frame lies outside the element.
 * @property {() => void} [changed] Asks for an update.
 * @property {SudokuError} [trouble] An error from outside the model.
 */

/** @type {WeakMap<Registry, Settings>} Those of a tag with no attributes, with which every model starts. */
const usualSettings = new WeakMap();

export class Model {
  /** @type {Session | null} */
  session = null;
  /** @type {Picture | null} A puzzle whose givens clash, shown in place of the run. */
  refused = null;
  /** @type {AuthorFrame[]} */
  authorFrames = [];
  /** Of the board: a guess, until the puzzle has been read. */
  size = 9;
  empty = 9;
  /** @type {import("./listing.js").Code | null} */
  code = null;
  /** @type {import("../features/feature.js").Decoration[]} */
  decorations = [];
  /** @type {Promise<void>} Resolves once the run is where the attributes put it. */
  opening = Promise.resolve();
  /** @type {SudokuError | null} Why the latest attributes are not the ones on show. */
  #refusal = null;
  /** @type {Set<string>} The attributes whose change has yet to reach a run. */
  #changed = new Set();
  /** @type {(Bookmark & { plan: Plan }) | null} Where it was when its run was closed. */
  #bookmark = null;
  #puzzles = new PuzzleMemo();

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    const { registry, words } = source;
    /** @type {Settings} The last that were good. */
    this.settings = usualSettings.get(registry) ?? readSettings(() => null, [], registry, words);
    usualSettings.set(registry, this.settings);
  }

  /** @param {string} attribute */
  noteChange(attribute) {
    this.#changed.add(attribute);
  }

  get storesWork() {
    return Boolean(this.settings.slot?.isPersistent);
  }

  get hasBookmark() {
    return this.#bookmark !== null;
  }

  /**
   * Learns enough to keep the widget's room. It opens no run, and reports nothing.
   * @param {Source} source
   */
  sketch(source) {
    this.#hear(source);
    try {
      this.#adopt(this.#readSettings());
      if (source.registry.engine.isLoaded())
        this.#measure(this.#puzzles.read(this.settings.plan, source));
    } catch {
      // It is reported when the run opens.
    }
    this.code = codeOf(this.settings, this.source, this.size);
  }

  /**
   * Brings the run into line with the attributes. If they are wrong, the last good run stays.
   * @param {Source} source Its engine has loaded.
   */
  apply(source) {
    this.#hear(source);
    this.#refusal = this.refused = null;
    try {
      this.#open(this.#readSettings());
    } catch (error) {
      this.#refusal = /** @type {SudokuError} */ (error);
    }
    this.#decorate();
  }

  /** @param {Source} source */
  #hear(source) {
    const isFromOne = source.attribute("origin")?.trim() === "1";
    this.source = isFromOne ? { ...source, words: source.words.fromOne } : source;
  }

  /** @param {import("../engine.js").Puzzle} puzzle */
  #measure({ size, cells }) {
    Object.assign(this, { size, empty: cells.filter((digit) => !digit).length });
  }

  #decorate() {
    const { settings, source, session, refused } = this;
    this.code = codeOf(settings, source, refused?.size ?? this.size);
    if (session) session.listing = this.code?.listing;
    const figure = session && {
      settings,
      puzzle: session.subject.puzzle,
      listing: this.code?.listing,
      words: source.words,
    };
    this.decorations = source.registry
      .activeFor(settings)
      .flatMap(({ decorate }) => (figure && decorate?.(figure)) ?? []);
  }

  /**
   * Reads the model as it will be once the attributes are applied, and leaves it as it is.
   * @template T
   * @param {Source} source Its engine has loaded.
   * @param {(model: Model) => T} read
   */
  foresee(source, read) {
    const draft = new Model(source);
    draft.#puzzles = this.#puzzles;
    draft.#changed = new Set(this.#changed);
    draft.#bookmark = this.#bookmark;
    draft.sketch(source);
    const { session, settings } = this;
    const staysPut = session && isSamePlan(draft.settings.plan, settings.plan) && !draft.#isStepped;
    draft.apply(source);
    const scratch = draft.session;
    if (staysPut || !scratch) draft.session = session;
    if (!scratch && session) draft.#adopt(settings, this.authorFrames);
    try {
      return read(draft);
    } finally {
      scratch?.free();
    }
  }

  /** Frees the run, and keeps its place. */
  close() {
    if (this.session) this.#bookmark = { ...this.session.bookmark, plan: this.settings.plan };
    this.session?.free();
    this.session = this.refused = this.#refusal = null;
  }

  /** @returns {SudokuError[]} All that is wrong, the most telling first. */
  get errors() {
    const { words, trouble, code, hasStrays } = this.source;
    const { session, settings } = this;
    const frames = (session?.frames.faults ?? []).map(({ fault, frame, at }) =>
      words.say(fault, { number: frame + 1, at: quote(at) }),
    );
    if (hasStrays && !this.source.isArriving) frames.push(words.say("frame.stray"));
    // The figure is shown in spite of these.
    const options = [
      settings.step && session?.stepFault && stepMessage(session.stepFault, settings.step, words),
      code?.fault,
      ...[this.code ?? [], this.decorations].flat().flatMap(({ faults }) => faults),
    ].flatMap((message) => (message ? failure("option", message) : []));
    return [
      [this.#refusal, trouble].flatMap((error) => (error ? reworded(error, this.source) : [])),
      options,
      frames.map((one) => failure("frame", one)),
    ].flat();
  }

  /** The error as it is shown. */
  get error() {
    const { errors, source } = this;
    const { words } = source;
    if (!errors.length) return null;
    const [{ code, message, line = "", column = "" }] = errors;
    if (!this.#refusal && !source.trouble)
      return { code, message: errors.map((one) => one.message).join(" ") };
    return { code, message: words.say("error.engine", { code, message, line, column }) };
  }

  get #isStepped() {
    return this.#changed.has("step") && this.settings.step !== null;
  }

  #readSettings() {
    const { attribute, frames, registry, words, code, isArriving } = this.source;
    const ats = frames.map(({ at }) => at);
    const settings = readSettings(attribute, ats, registry, words, Boolean(code || isArriving));
    return registry.modes[settings.plan.mode].amend?.(settings, this.source) ?? settings;
  }

  /** @param {Settings} settings */
  #adopt(settings, authorFrames = this.source.frames) {
    Object.assign(this, { settings, authorFrames });
  }

  /** @param {Settings} settings */
  #open(settings) {
    const { registry, words } = this.source;
    const { plan, version, step, autoplay } = settings;
    if (version !== null && version !== String(registry.engine.eventOrderVersion()))
      throw failure("option", words.say("error.version", { value: quote(version) }));

    const resumes = isSamePlan(plan, this.#bookmark?.plan) && !this.#changed.has("step");
    const bookmark = resumes ? this.#bookmark : null;
    const kept = isSamePlan(plan, this.settings.plan) ? this.session : null;
    const session = kept ?? this.#newSession(settings, bookmark);
    if (!kept) this.session?.free();
    this.session = session;
    this.#measure(session.subject.puzzle);
    this.#adopt(settings);

    const { player } = session;
    session.use(registry.activeFor(settings));
    player.setSpeed(settings.speed);
    player.loop = settings.loop;
    player.mayRoam = settings.panels.includes("timeline");
    if (!kept || this.#isStepped) this.opening = session.open(bookmark?.position ?? step);
    const isToggled = this.#changed.has("autoplay");
    if (bookmark && !isToggled ? bookmark.playing : autoplay && (!kept || isToggled)) player.play();
    else if (isToggled) player.pause();
    this.#bookmark = null;
    this.#changed.clear();
  }

  /**
   * @param {Settings} settings
   * @param {Bookmark | null} bookmark
   */
  #newSession(settings, bookmark) {
    const { registry, words } = this.source;
    const { desk, slot, plan } = settings;
    const { mode, find, pick, bug, range, seed, frames } = plan;
    const puzzle = this.#puzzles.read(plan, this.source);
    const strategies = plan.strategies.map((name) => registry.strategies[name]);
    const subject = { puzzle, strategies, find, pick, bug, seed, desk, slot };
    let track;
    try {
      track = new registry.modes[mode].Track(subject);
    } catch (error) {
      const { cells: faulty } = /** @type {SudokuError} */ (error);
      if (faulty) {
        this.refused = { ...puzzle, givens: puzzle.cells, faulty };
        this.session?.player.pause();
        Object.assign(Object(error), { box: puzzle.box });
      }
      throw error;
    }
    const { length } = track;
    if (length !== null && range[0] > length) {
      track.free();
      throw failure("option", words.say("error.rangePastEnd", { first: range[0], length }));
    }
    const features = registry.activeFor(settings);
    return new Session(track, { subject, range, frames, features, saved: bookmark?.saved });
  }
}

/**
 * @param {string} fault As `Session.goTo` gives it.
 * @param {number | string} step
 * @param {Words} words
 */
export const stepMessage = (fault, step, words) =>
  words.say(fault === "frame.syntax" ? "error.step" : "error.stepUnmatched", {
    value: quote(step),
  });
