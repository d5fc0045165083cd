// Saves the pictures of a tree as one SVG file, which needs no style sheet.
import { download } from "../../views/download.js";

const SVG = "http://www.w3.org/2000/svg";
const TITLE_HEIGHT = 32;
const STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "opacity",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "paint-order",
];

/** @param {Element} box It holds the pictures, side by side. */
export function saveSvg(box) {
  const page = box.ownerDocument;
  const sheet = page.createElementNS(SVG, "svg");
  let [width, height] = [0, 0];
  const pictures = box.querySelectorAll(".lane > svg");
  // On the page, a race's boards stand over its trees and name them.
  const top = pictures.length > 1 ? TITLE_HEIGHT : 0;
  for (const picture of pictures) {
    const { viewBox, clientWidth, clientHeight } = /** @type {SVGSVGElement} */ (picture);
    const size = {
      width: viewBox.baseVal?.width || clientWidth,
      height: viewBox.baseVal?.height || clientHeight,
    };
    if (top) sheet.append(titleOf(picture, width + size.width / 2));
    sheet.append(withAttributes(standalone(picture), { x: width, y: top, ...size }));
    [width, height] = [width + size.width, Math.max(height, top + size.height)];
  }
  const { backgroundColor: fill } = getComputedStyle(box);
  sheet.prepend(withAttributes(page.createElementNS(SVG, "rect"), { width, height, fill }));
  withAttributes(sheet, { width, height, viewBox: `0 0 ${width} ${height}` });

  const file = new Blob([new XMLSerializer().serializeToString(sheet)], { type: "image/svg+xml" });
  download("sudoku-tree.svg", file);
}

/**
 * @param {Element} picture
 * @param {number} x Its middle.
 */
function titleOf(picture, x) {
  const lane = /** @type {Element} */ (picture.parentElement);
  const title = lane.ownerDocument.createElementNS(SVG, "text");
  const { color: fill, fontFamily } = getComputedStyle(lane);
  title.textContent = lane.getAttribute("aria-label");
  const font = { "font-family": fontFamily, "font-size": 14, "font-weight": 600 };
  return withAttributes(title, { x, y: 20, fill, "text-anchor": "middle", ...font });
}

/** @param {Element} picture */
function standalone(picture) {
  const copy = /** @type {Element} */ (picture.cloneNode(true));
  const originals = picture.querySelectorAll("*");
  copy.removeAttribute("style");
  copy.querySelectorAll("*").forEach((one, at) => {
    const style = getComputedStyle(originals[at]);
    withAttributes(
      one,
      Object.fromEntries(STYLES.map((name) => [name, style.getPropertyValue(name)])),
    );
  });
  return copy;
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
