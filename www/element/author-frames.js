import { readStep } from "../options/text.js";

/** @import { AuthorFrame } from "../model/model.js" */

/**
 * @param {HTMLElement} host
 * @returns {AuthorFrame[]}
 */
export function readAuthorFrames(host) {
  // Not only children: Markdown tools wrap them in a paragraph.
  return [...host.querySelectorAll("sudoku-frame")].map((frame) => {
    const at = frame.getAttribute("at") ?? "";
    return {
      at: String(readStep(at) || at),
      text: frame.textContent.trim().replace(/\s+/g, " "),
      fill: frame.childElementCount
        ? (slot, isShown) => slot && fill(slot, host, frame, isShown)
        : undefined,
    };
  });
}

/**
 * @param {HTMLSlotElement} slot
 * @param {HTMLElement} host
 * @param {Element} frame
 * @param {boolean} isShown Otherwise it is there only for its height.
 */
function fill(slot, host, frame, isShown) {
  const child = [...host.children].find((one) => one.contains(frame));
  if (!child || slot.assignedNodes()[0] === frame) return;
  if (child === frame) return slot.assign(frame);
  if (!isShown) return slot.replaceChildren(...frame.cloneNode(true).childNodes);
  // A slot takes only a child, with all the frames in it. An empty shadow root hides the others,
  // and leaves the page's own tree as its framework wrote it.
  for (const one of child.querySelectorAll("sudoku-frame")) {
    const root = one.shadowRoot ?? one.attachShadow({ mode: "open" });
    if (one !== frame) root.replaceChildren();
    else if (!root.firstChild) root.append(document.createElement("slot"));
  }
  if (slot.assignedNodes()[0] !== child) slot.assign(child);
}

/**
 * Markdown may have closed such an element early.
 * @param {Element} host
 */
export const endsParagraph = (host) => host.matches("p > :last-child");

/**
 * Whether Markdown has closed the element early, and a frame lies between it and the next.
 * @param {Element} host
 */
export function hasStrays(host) {
  if (!endsParagraph(host)) return false;
  const root = /** @type {ParentNode} */ (host.getRootNode());
  const all = [...root.querySelectorAll("sudoku-stepper, sudoku-frame")];
  return all[all.findLastIndex((one) => host.contains(one)) + 1]?.localName === "sudoku-frame";
}
