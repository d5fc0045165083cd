// The shadow root: its styles, its tree, its canvases and their animation.
import { render } from "preact";
import { paintBoard } from "../canvas/board-painter.js";
import { keepInView } from "../views/parts.jsx";
import { widget } from "../views/widget.jsx";
import { applyTheme } from "./look.js";

/**
 * @import { Palette, Picture } from "../canvas/board-painter.js"
 * @import { Drawing } from "../views/widget.jsx"
 * @import { Scene } from "../model/scene.js"
 */

const MOST_PIXELS = 4096;
const SHORT = 500;

/**
 * Constructed sheets, since a strict policy blocks `<style>`. Each serves one document only.
 * @type {WeakMap<Document, { css: string, sheet: CSSStyleSheet }>}
 */
const sheets = new WeakMap();

/**
 * The canvas's size in the screen's own pixels.
 * @param {HTMLCanvasElement} canvas
 */
function pixelsOf(canvas) {
  const ratio = canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1;
  const laidOut = canvas.offsetWidth;
  // The box on screen is what must be sharp: a slide deck scales it, and its edges are snapped.
  const { left, top, right, bottom, width, height } = canvas.getBoundingClientRect();
  /** @type {(from: number, to: number) => number} */
  const between = (from, to) =>
    Math.min(MOST_PIXELS, Math.round(to * ratio) - Math.round(from * ratio));
  // One that is shrunk or squashed is most likely on its way to its full size.
  const isArriving = height < laidOut / 2 || Math.abs(width - height) > 2;
  if (isArriving) return { width: between(0, laidOut), height: between(0, laidOut) };
  return { width: between(left, right), height: between(top, bottom) };
}

/** @param {HTMLCanvasElement} canvas */
function fits(canvas) {
  const { width, height } = pixelsOf(canvas);
  return !canvas.offsetWidth || (canvas.width === width && canvas.height === height);
}

/**
 * Whether the window is as low as a phone on its side. An iframe's own height may only follow ours.
 * @param {ShadowRoot} root
 */
function isShort({ ownerDocument: { defaultView: view } }) {
  if (!view?.matchMedia(`(max-height: ${SHORT}px) and (min-width: ${SHORT}px)`).matches)
    return false;
  return view.parent === view || Math.min(view.screen.width, view.screen.height) <= SHORT;
}

export class Surface {
  #root;
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {Palette | undefined} */
  #palette;
  #theme = "";
  #animation = { start: 0, duration: 0 };
  /** @type {Element[]} The lines that were last brought into view. */
  #followed = [];
  #isShort = false;
  /** @type {HTMLSlotElement | undefined} */
  #exposed;
  /** @type {unknown} */
  #prompt;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {Drawing} drawing
   * @param {string} css
   * @param {string} theme
   */
  draw(drawing, css, theme) {
    const root = this.#root;
    const { scene } = drawing;
    this.#adopt(css);
    const focused = root.activeElement;
    this.#isShort = isShort(root);
    render(widget({ ...drawing, isShort: this.#isShort }), root);
    if (this.#exposed && !this.#exposed.parentNode) root.append(this.#exposed);
    if (drawing.isAsleep) this.#palette = undefined;
    else if (!this.#palette || theme !== this.#theme) this.#palette = applyTheme(root, theme);
    this.#theme = theme;
    if (focused) this.#passFocus(focused, scene.focus);
    this.#prompt = scene.focus?.prompt;
    this.#followLines();
    this.#pictures = scene.pictures;
  }

  /** Only when they change, so that the reader can scroll the listing. */
  #followLines() {
    const [active, pointed] = ["[aria-current]", ".pointed"].map((kind) => [
      ...this.#root.querySelectorAll(`.line${kind}`),
    ]);
    // Before anything has run, the line of a bug is the one that the caption speaks of.
    const isAtStart = active[0]?.matches(":first-child");
    if (isAtStart) pointed.unshift(...this.#root.querySelectorAll(".line.changed"));
    const lines = [...active, ...pointed];
    const before = this.#followed;
    if (lines.length === before.length && lines.every((line, at) => line === before[at])) return;
    this.#followed = lines;
    // Where they don't all fit, the later of these wins.
    for (const some of [active, pointed]) [some.at(-1), some[0]].forEach(keepInView);
  }

  /** A child has computed styles only while it is in a slot, even if that is hidden. */
  expose() {
    const root = this.#root;
    const blocks = [...root.host.children].filter(
      (one) => one.matches("pre") || one.querySelector("pre"),
    );
    if (!blocks.length) return;
    this.#exposed ??= Object.assign(document.createElement("slot"), { hidden: true });
    if (!this.#exposed.parentNode) root.append(this.#exposed);
    this.#exposed.assign(...blocks);
  }

  /** @param {string} css */
  #adopt(css) {
    const root = this.#root;
    const page = root.ownerDocument;
    let kept = sheets.get(page);
    if (kept?.css !== css && page.defaultView) {
      kept = { css, sheet: new page.defaultView.CSSStyleSheet() };
      kept.sheet.replaceSync(css);
      sheets.set(page, kept);
    }
    if (kept && !root.adoptedStyleSheets.includes(kept.sheet))
      root.adoptedStyleSheets = [kept.sheet];
  }

  /**
   * Takes up any change in the page's colours and fonts.
   * @returns {boolean} Whether the boards have to be painted again, for those or for their size.
   */
  review() {
    const before = JSON.stringify(this.#palette);
    this.#palette = applyTheme(this.#root, this.#theme);
    const canvases = [...this.#root.querySelectorAll("canvas")];
    const isResized = !canvases.every(fits) || this.#isShort !== isShort(this.#root);
    if (isResized) this.#followed = [];
    return isResized || JSON.stringify(this.#palette) !== before;
  }

  /**
   * Moves the focus to a new prompt, and off anything that can no longer hold it.
   * @param {Element} focused
   * @param {Scene["focus"]} focus
   */
  #passFocus(focused, { prompt, selectors } = { prompt: null, selectors: [] }) {
    const isLost = !focused.isConnected || focused.matches("td:not([tabindex])");
    const isAsked = prompt && prompt !== this.#prompt && !focused.matches("input, select");
    if (!isLost && !isAsked) return;
    const target = [...selectors, ".widget"]
      .map((one) => this.#root.querySelector(one))
      .find(Boolean);
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  }

  /** @param {number} duration In milliseconds. */
  startAnimation(duration) {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#animation = { start: performance.now(), duration: isCalm ? 0 : duration };
  }

  /** @returns {boolean} Whether the boards are still moving, or their size may be. */
  paint() {
    const { start, duration } = this.#animation;
    const progress = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
    const palette = this.#palette;
    let isGrowing = false;
    this.#root.querySelectorAll("canvas").forEach((canvas, at) => {
      if (!canvas.offsetWidth || !palette) return;
      if (!fits(canvas)) {
        isGrowing ||= canvas.hasAttribute("width");
        Object.assign(canvas, pixelsOf(canvas));
      }
      const { width, height } = canvas;
      const context = canvas.getContext("2d");
      const picture = this.#pictures[at];
      if (context && picture && width > 20)
        paintBoard(context, picture, palette, progress, width / canvas.offsetWidth);
      else context?.clearRect(0, 0, width, height);
    });
    return progress < 1 || isGrowing;
  }
}
