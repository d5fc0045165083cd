// What one widget holds: its settings, its run, and what is wrong. It has no DOM.
import { failure, quote } from "../errors.js";
import { isSamePlan, readSettings } from "./settings.js";
import { Session } from "../player/session.js";
import { reworded } from "./causes.js";
import { codeOf } from "./listing.js";
import { PuzzleMemo } from "./puzzle-memo.js";

/**
 * @import { SudokuError } from "../errors.js"
 * @import { Plan, Settings } from "./settings.js"
 * @import { Bookmark } from "../player/session.js"
 * @import { Picture } from "../canvas/board-painter.js"
 * @import { Words } from "../wording/words.js"
 * @import { Registry } from "./registry.js"
 *
 * @typedef {object} AuthorFrame A `<sudoku-frame>` child.
 * @property {string} at
 * @property {string} text
 * @property {(slot: HTMLSlotElement | null, isShown: boolean) => void} [fill] For one with markup.
 *   That stays in the page and is shown through a slot, so that the page's styles and scripts reach it.
 *
 * @typedef {HTMLElement & HostMembers} Host The element, as far as a feature may drive it.
 * @typedef {object} HostMembers
 * @property {string | null} code
 * @property {Promise<void>} ready
 * @property {() => void} pause
 * @property {(position: number) => Promise<void>} seek
 * @property {(options?: object) => Promise<unknown>} run
 *
 * @typedef {object} WidgetInput What the page has asked for.
 * @property {Registry} registry
 * @property {Words} words
 * @property {(name: string) => string | null} attribute
 * @property {AuthorFrame[]} frames
 * @property {Host} [host]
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
  /** @type {import("./feature.js").Decoration[]} */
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

  /** @param {WidgetInput} input */
  constructor(input) {
    this.input = input;
    const { registry, words } = input;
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
   * Reads just enough to give a sleeping widget its final height. It opens no run, and reports no error.
   * @param {WidgetInput} input
   */
  applyLayout(input) {
    this.#setInput(input);
    try {
      this.#adopt(this.#readSettings());
      if (input.registry.engine.isLoaded())
        this.#measure(this.#puzzles.read(this.settings.plan, input));
    } catch {
      // It is reported when the run opens.
    }
    this.code = codeOf(this.settings, this.input, this.size);
  }

  /**
   * Brings the run into line with the attributes. If they are wrong, the last good run stays.
   * @param {WidgetInput} input Its engine has loaded.
   */
  apply(input) {
    this.#setInput(input);
    this.#refusal = this.refused = null;
    try {
      this.#open(this.#readSettings());
    } catch (error) {
      this.#refusal = /** @type {SudokuError} */ (error);
    }
    this.#decorate();
  }

  /** @param {WidgetInput} input */
  #setInput(input) {
    const isFromOne = input.attribute("origin")?.trim() === "1";
    this.input = isFromOne ? { ...input, words: input.words.fromOne } : input;
  }

  /** @param {import("../engine.js").Puzzle} puzzle */
  #measure({ size, cells }) {
    Object.assign(this, { size, empty: cells.filter((digit) => !digit).length });
  }

  #decorate() {
    const { settings, input, session, refused } = this;
    this.code = codeOf(settings, input, refused?.size ?? this.size);
    if (session) session.listing = this.code?.listing;
    const figure = session && {
      settings,
      puzzle: session.subject.puzzle,
      listing: this.code?.listing,
      words: input.words,
    };
    this.decorations = input.registry
      .activeFor(settings)
      .flatMap(({ decorate }) => (figure && decorate?.(figure)) ?? []);
  }

  /**
   * Reads the model as it will be once the attributes are applied, and leaves it as it is.
   * @template T
   * @param {WidgetInput} input Its engine has loaded.
   * @param {(model: Model) => T} read
   */
  readPending(input, read) {
    const preview = new Model(input);
    preview.#puzzles = this.#puzzles;
    preview.#changed = new Set(this.#changed);
    preview.#bookmark = this.#bookmark;
    preview.applyLayout(input);
    const { session, settings } = this;
    const staysPut =
      session && isSamePlan(preview.settings.plan, settings.plan) && !preview.#isStepped;
    preview.apply(input);
    const scratch = preview.session;
    if (staysPut || !scratch) preview.session = session;
    if (!scratch && session) preview.#adopt(settings, this.authorFrames);
    try {
      return read(preview);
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
    const { words, trouble, code, hasStrays } = this.input;
    const { session, settings } = this;
    const frames = (session?.frames.faults ?? []).map(({ fault, frame, at }) =>
      words.say(fault, { number: frame + 1, at: quote(at) }),
    );
    if (hasStrays && !this.input.isArriving) frames.push(words.say("frame.stray"));
    // The figure is shown in spite of these.
    const options = [
      settings.step && session?.stepFault && stepMessage(session.stepFault, settings.step, words),
      code?.fault,
      ...[this.code ?? [], this.decorations].flat().flatMap(({ faults }) => faults),
    ].flatMap((message) => (message ? failure("option", message) : []));
    return [
      [this.#refusal, trouble].flatMap((error) => (error ? reworded(error, this.input) : [])),
      options,
      frames.map((one) => failure("frame", one)),
    ].flat();
  }

  /** The error as it is shown. */
  get error() {
    const { errors, input } = this;
    const { words } = input;
    if (!errors.length) return null;
    const [{ code, message, line = "", column = "" }] = errors;
    if (!this.#refusal && !input.trouble)
      return { code, message: errors.map((one) => one.message).join(" ") };
    return { code, message: words.say("error.engine", { code, message, line, column }) };
  }

  get #isStepped() {
    return this.#changed.has("step") && this.settings.step !== null;
  }

  #readSettings() {
    const { attribute, frames, registry, words, code, isArriving } = this.input;
    const ats = frames.map(({ at }) => at);
    const settings = readSettings(attribute, ats, registry, words, Boolean(code || isArriving));
    return registry
      .activeFor(settings)
      .reduce(
        (amended, { amendSettings }) => amendSettings?.(amended, this.input) ?? amended,
        settings,
      );
  }

  /** @param {Settings} settings */
  #adopt(settings, authorFrames = this.input.frames) {
    Object.assign(this, { settings, authorFrames });
  }

  /** @param {Settings} settings */
  #open(settings) {
    const { registry, words } = this.input;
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
    player.setSpeed(settings.speed, settings.isAutoSpeed);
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
    const { registry, words } = this.input;
    const { codeSession, slot, options, plan } = settings;
    const { mode, find, pick, bug, range, frames } = plan;
    const puzzle = this.#puzzles.read(plan, this.input);
    const strategies = plan.strategies.map((name) => registry.strategies[name]);
    const subject = { puzzle, strategies, find, pick, bug, options, codeSession, slot };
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
