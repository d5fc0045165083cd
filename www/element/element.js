// The element's public face.
import { refusal, toPosition } from "../engine/arguments.js";
import { STRINGS } from "../wording/strings.js";
import { Words } from "../wording/words.js";
import { Controller } from "./controller.js";
import { ATTRIBUTES, FLAGS, isSet } from "./settings.js";

/** @import { Strings } from "../wording/words.js" */

/** On a server there is no DOM, but importing the class must still work. */
const Base =
  globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (class {}));

/** @type {Strings} */
let sharedStrings = {};
let sharedWords = new Words();
/** @type {Set<SudokuStepper>} */
const connected = new Set();

/**
 * @param {Strings} strings
 * @returns {Strings}
 */
function checked(strings) {
  if (typeof strings !== "object" || !strings) throw refusal("strings", "an object", strings);
  for (const [key, text] of Object.entries(strings)) {
    if (!Object.hasOwn(STRINGS, key))
      throw refusal("A key of strings", "in the wording table", key);
    if (typeof text !== "string") throw refusal(`strings["${key}"]`, "text", text);
  }
  try {
    Intl.getCanonicalLocales(strings.locale);
  } catch {
    throw refusal("strings.locale", "a language tag", strings.locale);
  }
  return { ...strings };
}

/**
 * Shows a Sudoku search step by step, beside the code that runs it.
 *
 * @tag sudoku-stepper
 * @attr puzzle - The puzzle, in any form that `parse` reads.
 * @attr lesson - A built-in lesson. With no puzzle, `walkthrough`.
 * @attr strategy - `backtracking`, `candidates`, `mrv` or `propagation`; in a race, two to four.
 * @attr find - `first` or `all`.
 * @attr box - Rows by columns of a box, as in `3x2`.
 * @attr language - `python`, `javascript`, `cpp`, `java` or `rust`.
 * @attr panels - Any of `code timeline stack tree stats heat debug why`.
 * @attr step - The position to go to.
 * @attr range - The first and last position to show, as in `10-40`.
 * @attr speed - Steps a second, or `max`.
 * @attr {boolean} autoplay - Plays while on screen.
 * @attr {boolean} loop - Starts again after the end.
 * @attr theme - `auto`, `light` or `dark`.
 * @attr mode - `step`, `race` or `predict`.
 * @attr bug - `no-undo`, `no-stop`, `no-retry` or `no-box`.
 * @attr version - The version of the order of events that the steps refer to.
 * @fires sudoku-step - The position or the frame on show has changed.
 * @fires sudoku-end - The last step or frame is on show.
 * @fires sudoku-error - An attribute or a frame is wrong, or the solver could not start.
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
  static observedAttributes = ATTRIBUTES;

  /**
   * The wording of every widget on the page. Set it to the entries that you want replaced.
   * @type {Strings}
   */
  static get strings() {
    return { ...STRINGS, ...sharedStrings };
  }

  static set strings(strings) {
    sharedStrings = checked(strings);
    sharedWords = new Words(sharedStrings);
    for (const element of connected) element.#reword();
    // If the script was loaded twice, the widgets belong to the first copy.
    const registered = globalThis.customElements?.get("sudoku-stepper");
    if (registered && registered !== SudokuStepper) Reflect.set(registered, "strings", strings);
  }

  #controller = new Controller(this, sharedWords);
  /** @type {Strings | null} */
  #strings = null;

  /** @ignore */
  connectedCallback() {
    // A property that was set before the script loaded would hide its accessor.
    for (const name of [...ATTRIBUTES, "strings"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    connected.add(this);
    this.#reword();
    this.#controller.connect();
  }

  /** @ignore */
  disconnectedCallback() {
    connected.delete(this);
    this.#controller.disconnect();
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
    return { ...SudokuStepper.strings, ...this.#strings };
  }

  set strings(strings) {
    this.#strings = checked(strings ?? {});
    this.#reword();
  }

  #reword() {
    this.#controller.model.words = this.#strings
      ? new Words(sharedStrings, this.#strings)
      : sharedWords;
    this.#controller.note();
  }

  /** Resolves once the current attributes have taken effect, or their error is on show. */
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
   * Goes to the state after this many events, within the range.
   * @param {number} position
   * @returns {Promise<void>} Resolves on arrival, or when another move takes over.
   */
  async seek(position) {
    const target = toPosition(position);
    await this.#controller.move(({ player }) => player.to(target));
  }

  /** How many events have happened. */
  get position() {
    return this.#controller.want()?.track.position ?? 0;
  }

  /** The events in the run, or null while that is unknown. */
  get length() {
    return this.#controller.want()?.track.length ?? null;
  }

  /** A copy of the cells in reading order, with 0 for an empty one. */
  get board() {
    return this.#controller.want()?.run.board ?? new Uint8Array();
  }

  get playing() {
    return this.isConnected && Boolean(this.#controller.want()?.player.playing);
  }

  /** The current event, or null at the start. */
  get event() {
    return this.#controller.want()?.run.event ?? null;
  }

  /** The counters up to this position. */
  get stats() {
    return this.#controller.want()?.run.stats ?? null;
  }

  /** The index of the frame on show, or null between frames. */
  get frame() {
    return this.#controller.want()?.player.frame ?? null;
  }

  /** The caption as plain text. */
  get caption() {
    this.#controller.want();
    return this.#controller.caption;
  }
}

// Each attribute is a property too.
for (const name of ATTRIBUTES) {
  const isFlag = FLAGS.includes(name);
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
