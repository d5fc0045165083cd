// Photographs a widget. The browser lays it out and draws it, as an SVG that holds a copy of its
// tree, so every panel and every script of writing comes out as it does on screen.
import { STYLES } from "../../headless.js";
import { abortable } from "../work/job.js";

/** @import { Stepper } from "../ui/stepper.jsx" */

/** Sharper than this only makes a larger file. */
const MOST_SCALE = 2;

/** What a picture has no use for, and what it has room for. */
const STILL_STYLES = `
  .bar > :not([part~=counter]), .tools, .tabs [aria-pressed=false], .toggle,
  [part~=button]:not(.tabs *, .lane *), .hand > :first-child { display: none !important }
  [part~=language] { appearance: none; padding-left: 0.55em }
  [part~=code] { max-height: none !important }
  [part~=code] [part~=line] code { min-width: 0; white-space: pre-wrap; overflow-wrap: anywhere }
  [part~=widget] { border-color: transparent !important; border-radius: 0 !important }
  * { scrollbar-width: none !important }`;

const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export class Camera {
  /** Each picture is taken on this one, since a canvas's memory is slow to be given back. */
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (
    this.canvas.getContext("2d", { willReadFrequently: true })
  );
  #sheet = new CSSStyleSheet();

  constructor() {
    this.#sheet.replaceSync(STYLES + STILL_STYLES);
  }

  /**
   * @param {Stepper} stepper
   * @param {AbortSignal} signal
   */
  async shoot(stepper, signal) {
    await abortable(stepper.settle(), signal);
    const root = /** @type {ShadowRoot} */ (stepper.shadowRoot);
    const { fontFamily, backgroundColor } = getComputedStyle(partsOf(root, "widget")[0]);
    const copy = copyOf(root);
    copy.style.cssText = `width: ${stepper.offsetWidth}px; --sudoku-font: ${fontFamily}`;
    const { width, height, boards } = this.#layOut(copy);

    const scale = Math.min(devicePixelRatio, MOST_SCALE);
    const [wide, tall] = [width, height].map((length) => Math.ceil(length * scale));
    if (this.canvas.width !== wide || this.canvas.height !== tall)
      Object.assign(this.canvas, { width: wide, height: tall });
    const pen = this.#pen;
    pen.fillStyle = backgroundColor;
    pen.fillRect(0, 0, wide, tall);
    // A canvas's pixels are not in its copy. They go on now, before the widget can move.
    partsOf(root, "board").forEach((board, at) => {
      const [left, top, right, bottom] = boards[at].map((edge) => Math.round(edge * scale));
      pen.drawImage(
        /** @type {HTMLCanvasElement} */ (board),
        left,
        top,
        right - left,
        bottom - top,
      );
    });

    partsOf(copy, "widget")[0].style.background = "none";
    Object.assign(copy.style, { transform: `scale(${scale})`, transformOrigin: "0 0" });
    pen.drawImage(await abortable(imageOf(copy, wide, tall), signal), 0, 0);
    return this.canvas;
  }

  /**
   * The size of a copy, and the edges of its boards.
   * @param {HTMLElement} copy
   */
  #layOut(copy) {
    const stand = Object.assign(document.createElement("div"), { className: "film-set" });
    const root = stand.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [this.#sheet];
    root.append(copy);
    document.body.append(stand);
    const { x, y, width, height } = copy.getBoundingClientRect();
    const boards = partsOf(copy, "board").map((board) => {
      const { left, top, right, bottom } = board.getBoundingClientRect();
      return [left - x, top - y, right - x, bottom - y];
    });
    stand.remove();
    return { width, height, boards };
  }
}

/**
 * @param {ParentNode} root
 * @param {string} name
 */
const partsOf = (root, name) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(`[part~=${name}]`)]);

/**
 * A copy of a tree, with what its fields hold and how far its boxes are scrolled written into its markup.
 * @param {ShadowRoot} root
 */
function copyOf(root) {
  const copy = document.createElement("div");
  copy.append(...[...root.children].map((child) => child.cloneNode(true)));
  const [sliders, options] = [root.querySelectorAll("input"), root.querySelectorAll("option")];
  copy.querySelectorAll("input").forEach((one, at) => one.setAttribute("value", sliders[at].value));
  copy
    .querySelectorAll("option")
    .forEach((one, at) => one.toggleAttribute("selected", options[at].selected));
  const boxes = root.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((box, at) => {
    const { scrollLeft, scrollTop, part } = boxes[at];
    // The listing is shown whole.
    if ((!scrollLeft && !scrollTop) || part.contains("code")) return;
    for (const child of box.children)
      /** @type {HTMLElement} */ (child).style.translate = `${-scrollLeft}px ${-scrollTop}px`;
  });
  return copy;
}

/**
 * @param {HTMLElement} copy
 * @param {number} width
 * @param {number} height
 */
async function imageOf(copy, width, height) {
  const style = Object.assign(document.createElement("style"), {
    textContent: STYLES + STILL_STYLES,
  });
  const markup = [style, copy].map((node) => new XMLSerializer().serializeToString(node)).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`;
  const image = new Image();
  // From a blob's address, it would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(NOT_IN_XML, ""))}`;
  await image.decode();
  return image;
}

/**
 * @param {Stepper} stepper
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
export async function pngOf(stepper, signal) {
  const canvas = await new Camera().shoot(stepper, signal);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("The browser could not make the picture.");
  return blob;
}
