// The element's public face.
import { refusal, toPosition } from "../engine/arguments.js";
import { failure } from "../errors.js";
import { ATTRIBUTES } from "../options/attributes.js";
import { isSet, readAt } from "../options/text.js";
import { untoned } from "../wording/words.js";
import { Controller } from "./controller.js";
import { stepMessage } from "../model/model.js";
import { sceneOf } from "../model/scene.js";
import { addTranslation, checked, localeOf, setStrings, tableWith } from "./shared.js";

/**
 * @import { SudokuError } from "../errors.js"
 * @import { Strings } from "../wording/words.js"
 */

/** On a server there is no DOM, but importing the class must still work. */
const Base =
  globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (class {}));

/**
 * Shows a Sudoku search step by step, beside the code that runs it.
 *
 * @tag sudoku-stepper
 * @attr puzzle - The puzzle, in any form that `parse` reads.
 * @attr lesson - A built-in lesson. With no puzzle, `walkthrough`.
 * @attr strategy - `backtracking`, `candidates`, `mrv`, `propagation`, `forward-checking` or `arc-consistency`; in a race, two or more.
 * @attr pick - `first` or `fewest`: which cell the last two strategies take.
 * @attr find - `first` or `all`.
 * @attr box - Rows by columns of a box, as in `3x2`.
 * @attr language - `python`, `javascript`, `cpp`, `java` or `rust`.
 * @attr panels - Any of `code timeline stack tree stats heat debug why queue`.
 * @attr step - The position to go to, or an event, as in `lock 2,0`.
 * @attr range - The first and last position to show, as in `10-40`.
 * @attr speed - Steps a second, `auto` or `max`.
 * @attr {boolean} autoplay - Plays while on screen.
 * @attr {boolean} loop - Starts again after the end.
 * @attr theme - `auto`, `light` or `dark`.
 * @attr origin - `0` or `1`: how labels and captions count rows and columns.
 * @attr listing - The id of the element that holds your code, in place of a child `<pre>`.
 * @attr lines - The line of each event in your code, as in `try:6 lock:8 filter-row:24-30`.
 * @attr names - What your code calls the variables, as in `row:r fits:is_valid`.
 * @attr mode - `step`, `race`, `predict`, `hand` or `code`.
 * @attr tab - Which panel is in front, where several share tabs.
 * @attr bug - `no-undo`, `no-stop`, `no-retry` or `no-box`.
 * @attr version - The version of the order of events that the steps refer to.
 * @fires sudoku-step - The position or the frame on show has changed.
 * @fires sudoku-end - The last step or frame is on show.
 * @fires sudoku-score - A quiz has reached its end.
 * @fires sudoku-error - An attribute or a frame is wrong, or the solver could not start.
 * @fires sudoku-edit - The reader has changed the text in the editor.
 * @fires sudoku-report - Your own code has been run and judged.
 * @csspart editor - The editor of your own code.
 * @csspart report - What was found in your own code.
 * @csspart help - The line to change, and the fix.
 * @csspart output - What your own code printed.
 * @csspart widget - The frame round everything.
 * @csspart board - The canvas.
 * @csspart caption - The sentence that says why.
 * @csspart code - The listing.
 * @csspart active-line - The line that is running.
 * @csspart counter - The step or frame number.
 * @csspart controls - The buttons and sliders.
 * @csspart line - Each line of the listing.
 * @csspart language - The menu of languages.
 * @csspart lane - Each board of a race, with its name.
 * @csspart error - The error message.
 * @cssprop --sudoku-background - The widget's ground.
 * @cssprop --sudoku-ink - Text and givens.
 * @cssprop --sudoku-muted - Labels and notes.
 * @cssprop --sudoku-try - A digit on trial.
 * @cssprop --sudoku-clash - A clash or a dead end.
 * @cssprop --sudoku-lock - A locked digit, and the main button.
 * @cssprop --sudoku-backtrack - An erased digit.
 * @cssprop --sudoku-solved - A solution.
 * @cssprop --sudoku-heat - Often-written cells.
 * @cssprop --sudoku-font - The font of the board and the text.
 * @cssprop --sudoku-code-font - The font of the code.
 * @cssprop --sudoku-font-size - The size of the text.
 */
export class SudokuStepper extends Base {
  /** @ignore */
  static observedAttributes = Object.keys(ATTRIBUTES);

  /**
   * The wording of every widget on the page. Set it to the entries that you want replaced.
   * @type {Strings}
   */
  static get strings() {
    return tableWith();
  }

  static set strings(strings) {
    setStrings(checked(strings));
    // If the script was loaded twice, the widgets belong to the first copy.
    const registered = globalThis.customElements?.get("sudoku-stepper");
    if (registered && registered !== SudokuStepper) Reflect.set(registered, "strings", strings);
  }

  /**
   * Adds a translation, for the widgets whose nearest `lang` is its `locale`.
   * @param {Strings} strings
   */
  static addLocale(strings) {
    addTranslation(checked(strings));
    const registered = globalThis.customElements?.get("sudoku-stepper");
    if (registered !== SudokuStepper) Object(registered).addLocale?.(strings);
  }

  /** @type {Controller} */
  #controller = new Controller(this);

  /** @ignore */
  connectedCallback() {
    // A property that was set before the script loaded would hide its accessor.
    for (const name of [...Object.keys(ATTRIBUTES), "strings", "code"].filter((name) =>
      Object.hasOwn(this, name),
    )) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      try {
        Reflect.set(this, name, value);
      } catch (error) {
        this.#controller.report(
          Object.assign(/** @type {SudokuError} */ (error), { code: "option" }),
        );
      }
    }
    this.#controller.relocate();
  }

  /** @ignore */
  disconnectedCallback() {
    this.#controller.relocate();
  }

  /**
   * @ignore
   * @param {string} name
   */
  attributeChangedCallback(name) {
    this.#controller.note(name);
  }

  /**
   * The wording of this widget alone.
   * @type {Strings}
   */
  get strings() {
    return tableWith(this.#controller.strings, localeOf(this));
  }

  set strings(strings) {
    this.#controller.strings = checked(strings ?? {});
  }

  /** Starts the widget, on screen or off. Resolves once its attributes have taken effect, or their error is on show. */
  get ready() {
    return this.#controller.ready();
  }

  play() {
    this.#controller.actions.play();
  }

  pause() {
    this.#controller.actions.pause();
  }

  /** One step on or, with frames, one frame. Resolves on arrival. */
  next() {
    return this.#controller.move((session) => session.by(1));
  }

  /** One step or frame back. Resolves on arrival. */
  previous() {
    return this.#controller.move((session) => session.by(-1));
  }

  reset() {
    this.#controller.actions.reset();
  }

  /**
   * Goes to the state after this many events, within the range, or to what a frame's `at` would name.
   * @param {number | string} position
   * @returns {Promise<void>} Resolves on arrival, or when another move takes over.
   */
  async seek(position) {
    const target = (typeof position === "string" ? readAt(position) : null) ?? toPosition(position);
    let fault;
    await this.#controller.move(function* (session) {
      fault = yield* session.goTo(target);
    });
    if (fault)
      throw failure("option", stepMessage(fault, target, this.#controller.model.input.words));
  }

  /** Pauses, and resolves once the widget is still: arrived, with its panels filled in and nothing in motion. */
  async settle() {
    await this.#controller.move((session) => session.settle());
    this.#controller.endAnimation();
  }

  /**
   * With `mode="code"`, runs the program and judges it.
   * @param {{ seconds?: number, changes?: number, results?: string | Blob }} [options] The time that it is allowed,
   *   how many of its changes the report is to list, and for Java, the file that its run wrote, or its text.
   * @returns {Promise<import("../runner/report.js").Report>}
   */
  async run(options) {
    return (await this.#codeSession()).run(options);
  }

  /**
   * With `mode="code"`, searches for a small change that makes the program right. The editor's text stays as it is.
   * @returns {Promise<{ line: number, code: string } | null>} The line to change, and the whole changed program.
   */
  async repair() {
    return (await this.#codeSession()).repair();
  }

  async #codeSession() {
    await this.ready;
    const { settings, errors } = this.#controller.model;
    if (errors.length || !settings.codeSession)
      throw errors[0] ?? refusal("mode", '"code"', this.getAttribute("mode"));
    return settings.codeSession;
  }

  /** Stops the program that is running, or the search for a fix. Its steps so far stay playable. */
  stop() {
    this.#controller.model.settings.codeSession?.stop();
  }

  /**
   * Your own listing or, with `mode="code"`, the text in the editor. Null for a built-in listing.
   * @type {string | null}
   */
  get code() {
    const controller = this.#controller;
    return (
      controller.code ??
      controller.read(
        ({ settings, input }) => settings.codeSession?.code ?? input.code?.text ?? null,
      )
    );
  }

  set code(code) {
    this.#controller.code = code === null ? code : String(code);
    this.#controller.note();
  }

  /** The number of the highlighted line, or null. */
  get line() {
    return this.#controller.read(sceneOf).line;
  }

  /** How many events have happened. */
  get position() {
    return this.#controller.read(({ session }) => session?.track.position ?? 0);
  }

  /** With `detail="lines"`, how many lines have been shown since that event. */
  get substep() {
    return this.#controller.read(({ session }) => session?.substep ?? 0);
  }

  /** The events in the run, or null while that is unknown. */
  get length() {
    return this.#controller.read(({ session }) => session?.track.length ?? null);
  }

  /** A copy of the cells in reading order, with 0 for an empty one. */
  get board() {
    return this.#controller.read(({ session }) => session?.track.board ?? new Uint8Array());
  }

  get playing() {
    return (
      this.isConnected && this.#controller.read(({ session }) => Boolean(session?.player.playing))
    );
  }

  /** The current event, or null at the start. */
  get event() {
    return this.#controller.read(({ session }) => session?.track.event ?? null);
  }

  /** The counters up to this position. */
  get stats() {
    return this.#controller.read(({ session }) => session?.track.stats ?? null);
  }

  /** A quiz's marks so far, or null. */
  get score() {
    const score = this.#controller.read(({ session }) => session?.score ?? null);
    return /** @type {import("../features/predict/quiz.js").Score | null} */ (score);
  }

  /** The index of the frame on show, or null between frames. */
  get frame() {
    return this.#controller.read(({ session }) => session?.player.frame ?? null);
  }

  /** The caption as plain text. */
  get caption() {
    const { caption } = this.#controller.read(sceneOf);
    return typeof caption === "string" ? untoned(caption) : caption.text;
  }

  /**
   * What is wrong with the attributes or the frames, as the widget shows it, or null.
   * @returns {Pick<SudokuError, "code" | "message"> | null}
   */
  get error() {
    return this.#controller.read(({ error }) => error);
  }
}

// Each attribute is a property too.
for (const [name, { isFlag }] of Object.entries(ATTRIBUTES)) {
  Object.defineProperty(SudokuStepper.prototype, name, {
    /** @this {HTMLElement} */
    get() {
      return isFlag ? isSet(this.getAttribute(name)) : this.getAttribute(name);
    },
    /** @this {HTMLElement} */
    set(value) {
      if (value == null || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? "" : value);
    },
  });
}
