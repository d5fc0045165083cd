// The shadow root: its template, its canvases and their animation.
import { render } from "lit-html";
import base from "../styles/base.css";
import code from "../styles/code.css";
import controls from "../styles/controls.css";
import panels from "../styles/panels.css";
import stage from "../styles/stage.css";
import { TONES, paintBoard } from "../views/board-painter.js";
import { keepInView } from "../views/parts.js";
import { widget } from "../views/widget.js";

/**
 * @import { Palette, Picture } from "../views/board-painter.js"
 * @import { Actions, Scene } from "./scene.js"
 */

/** A constructed sheet, since a strict policy blocks `<style>`. @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * @param {number} from
 * @param {number} to
 */
function pixelsBetween(from, to) {
  return Math.min(4096, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
}

export class Surface {
  #root;
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {Palette | undefined} */
  #palette;
  #animation = { start: 0, duration: 0 };
  /** @type {Element | null} */
  #activeLine = null;
  /** @type {unknown} */
  #question;

  /** @param {ShadowRoot} root */
  constructor(root) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(base + code + stage + controls + panels);
    }
    root.adoptedStyleSheets = [sheet];
    this.#root = root;
  }

  /**
   * @param {Scene} scene
   * @param {Actions} actions
   */
  draw(scene, actions) {
    const root = this.#root;
    const focused = root.activeElement;
    render(widget(scene, actions), root);
    if (focused) this.#passFocus(focused, scene.live?.question);
    this.#question = scene.live?.question;
    const line = root.querySelector(".line[aria-current]");
    if (line !== this.#activeLine) keepInView((this.#activeLine = line));
    this.#pictures = scene.pictures;
  }

  /**
   * Moves the focus to the answers of a new question, and off anything that can no longer hold it.
   * @param {Element} focused
   * @param {unknown} question
   */
  #passFocus(focused, question) {
    const isLost = !focused.isConnected || focused.matches("td:not([tabindex])");
    const isAsked = question && question !== this.#question && !focused.matches("input, select");
    if (!isLost && !isAsked) return;
    const heirs = [
      ".answers button",
      '.mode-predict td[tabindex="0"]',
      ".mode-predict .primary",
      ".widget",
    ];
    const heir = heirs.map((selector) => this.#root.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
  }

  /** @param {number} duration In milliseconds. */
  startAnimation(duration) {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#animation = { start: performance.now(), duration: isCalm ? 0 : duration };
  }

  /** @returns {boolean} Whether the animation needs another frame. */
  paint() {
    const { start, duration } = this.#animation;
    const progress = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
    this.#palette ??= this.#readPalette();
    const palette = this.#palette;
    this.#root.querySelectorAll("canvas").forEach((canvas, at) => {
      if (!canvas.offsetWidth || !palette) return;
      // The box on screen is what must be sharp: a slide deck scales it, and its edges are snapped.
      const { left, top, right, bottom } = canvas.getBoundingClientRect();
      const [width, height] = [pixelsBetween(left, right), pixelsBetween(top, bottom)];
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      const context = canvas.getContext("2d");
      const picture = this.#pictures[at];
      if (context && picture && width > 20)
        paintBoard(context, picture, palette, progress, width / canvas.offsetWidth);
      else context?.clearRect(0, 0, width, height);
    });
    return progress < 1;
  }

  /** @param {string} tone */
  #swatch(tone) {
    const swatch = this.#root.querySelector(`.swatches .${tone}`);
    return swatch?.isConnected ? getComputedStyle(swatch) : null;
  }

  #readPalette() {
    const font = this.#swatch("ink")?.fontFamily;
    const colours = TONES.map((tone) => [tone, this.#swatch(tone)?.color]);
    return font ? /** @type {Palette} */ ({ font, ...Object.fromEntries(colours) }) : undefined;
  }

  forgetPalette() {
    this.#palette = undefined;
  }

  /** Light text means a dark page, however the page came by it. */
  get pageTheme() {
    const scratch = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!scratch) return "light";
    // Painting the colour turns any CSS colour space into plain sRGB.
    scratch.fillStyle = getComputedStyle(this.#root.host).color;
    scratch.fillRect(0, 0, 1, 1);
    const [red, green, blue] = scratch.getImageData(0, 0, 1, 1).data;
    return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "dark" : "light";
  }
}
