// `<sudoku-cue>`: prose that moves and marks a figure. It uses only the figure's public members.
import { quote } from "../errors.js";
import { readAt } from "../options/text.js";
import styles from "./cue.css";

/**
 * @import { SudokuStepper } from "./element.js"
 *
 * @typedef {object} Marks What a figure's `highlight` is to be: the first of these that is set.
 * @property {string | null} hovered
 * @property {string | null} pressed Until the figure moves on.
 * @property {string | null} own The author's.
 * @property {number} [position] Where the pressed cue left it.
 */

/** @type {WeakMap<Element, Marks>} */
const marksByFigure = new WeakMap();

/**
 * @param {SudokuStepper} figure
 * @param {Partial<Marks>} change
 */
function mark(figure, change) {
  const marks = marksByFigure.get(figure) ?? { hovered: null, pressed: null, own: null };
  if (!marksByFigure.has(figure)) {
    marksByFigure.set(figure, marks);
    figure.addEventListener("sudoku-step", () => {
      if (marks.position !== undefined && marks.position !== figure.position)
        mark(figure, { pressed: null, position: undefined });
    });
  }
  if (marks.hovered === null && marks.pressed === null)
    marks.own = figure.getAttribute("highlight");
  Object.assign(marks, change);
  const shown = marks.hovered ?? marks.pressed ?? marks.own;
  if (shown) figure.setAttribute("highlight", shown);
  else figure.removeAttribute("highlight");
}

export function defineCue() {
  if (!globalThis.customElements || customElements.get("sudoku-cue")) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  /** @type {Set<Cue>} Those in a page. */
  const cues = new Set();
  /** @type {WeakMap<SudokuStepper, Cue | undefined>} The last that has passed the middle of the window. */
  const passed = new WeakMap();

  function followScroll() {
    /** @type {Map<SudokuStepper, { cue?: Cue, top: number }>} */
    const latest = new Map();
    for (const cue of cues) {
      const figure = cue.hasAttribute("scroll") && cue.checkShown() && cue.figure;
      if (!figure) continue;
      const { top } = cue.getBoundingClientRect();
      const best = latest.get(figure) ?? { top: -Infinity };
      latest.set(figure, top <= innerHeight / 2 && top >= best.top ? { cue, top } : best);
    }
    for (const [figure, { cue }] of latest) {
      if (passed.get(figure) === cue) continue;
      passed.set(figure, cue);
      if (cue) cue.act();
      else {
        mark(figure, { pressed: null });
        figure.seek(figure.getAttribute("step") ?? 0).catch(() => {});
      }
    }
  }

  class Cue extends HTMLElement {
    static observedAttributes = ["scroll"];
    #phrase = document.createElement("span");
    #trouble = Object.assign(document.createElement("span"), { role: "alert" });

    constructor() {
      super();
      const phrase = this.#phrase;
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      phrase.setAttribute("part", "phrase");
      phrase.append(document.createElement("slot"));
      root.append(phrase);
      this.attributeChangedCallback();
      phrase.addEventListener("click", () => this.#press());
      phrase.addEventListener("keydown", (event) => {
        if (event.target !== phrase || ![" ", "Enter"].includes(event.key)) return;
        event.preventDefault();
        event.stopPropagation();
        this.#press();
      });
      for (const type of ["pointerenter", "focus"])
        phrase.addEventListener(type, () => this.#hover(true));
      for (const type of ["pointerleave", "blur"])
        phrase.addEventListener(type, () => this.#hover(false));
    }

    /** One that acts on a scroll is often a whole paragraph, and reads as one. */
    attributeChangedCallback() {
      for (const [name, value] of [
        ["role", "button"],
        ["tabindex", "0"],
      ]) {
        if (this.hasAttribute("scroll")) this.#phrase.removeAttribute(name);
        else this.#phrase.setAttribute(name, value);
      }
      // Caught on its way down, since an article may scroll in a box of its own.
      if (this.hasAttribute("scroll")) addEventListener("scroll", followScroll, true);
    }

    connectedCallback() {
      cues.add(this);
    }

    disconnectedCallback() {
      cues.delete(this);
    }

    checkShown() {
      return this.getClientRects().length > 0;
    }

    get figure() {
      const root = /** @type {Partial<Document>} */ (this.getRootNode());
      const found = root.getElementById?.(this.getAttribute("for") ?? "");
      return found?.localName === "sudoku-stepper" ? /** @type {SudokuStepper} */ (found) : null;
    }

    /** @param {boolean} isOn */
    #hover(isOn) {
      const { figure } = this;
      if (figure && !this.hasAttribute("scroll"))
        mark(figure, { hovered: isOn ? this.getAttribute("highlight") : null });
    }

    #press() {
      this.act();
      const { figure } = this;
      const { top = 0, bottom = 0, height = 0 } = figure?.getBoundingClientRect() ?? {};
      const isMostlyHidden =
        Math.min(bottom, innerHeight) - Math.max(top, 0) < Math.min(height, innerHeight) / 2;
      if (isMostlyHidden) figure?.scrollIntoView({ block: "nearest" });
    }

    async act() {
      const { figure } = this;
      const at = this.getAttribute("at");
      this.#trouble.remove();
      try {
        if (!figure) throw this.#error("highlight.noFigure", this.getAttribute("for"));
        if (at && readAt(at) === null) throw this.#error("error.step", at);
        mark(figure, {
          hovered: null,
          pressed: this.getAttribute("highlight") ?? "",
          position: undefined,
        });
        figure.pause();
        await (at ? figure.seek(at) : figure.ready);
        mark(figure, { position: figure.position });
      } catch (error) {
        this.#trouble.textContent = ` (${/** @type {Error} */ (error).message})`;
        this.#phrase.after(this.#trouble);
      }
    }

    /**
     * In the language of the prose round the cue.
     * @param {"highlight.noFigure" | "error.step"} key
     * @param {string | null} value
     */
    #error(key, value) {
      // Only a widget knows the translations, so one is asked while it stands where the cue does.
      const widget = /** @type {SudokuStepper} */ (document.createElement("sudoku-stepper"));
      this.#phrase.append(widget);
      const sentence = String(widget.strings[key]);
      widget.remove();
      return new Error(sentence.replace(/\{(id|value)\}/, () => quote(value)));
    }
  }
  customElements.define("sudoku-cue", Cue);
}
