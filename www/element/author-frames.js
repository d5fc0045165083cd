import { readStep } from "./settings.js";

/**
 * A `<sudoku-frame>` child. Its markup is copied into the shadow root, out of reach of the page's CSS.
 * @typedef {{ at: string, shown: HTMLElement, ghost: Node }} AuthorFrame
 */

/**
 * @param {HTMLElement} host
 * @returns {AuthorFrame[]}
 */
export function readAuthorFrames(host) {
  // Not only children: Markdown tools wrap them in a paragraph.
  return [...host.querySelectorAll("sudoku-frame")].map((frame) => {
    const shown = host.ownerDocument.createElement("div");
    for (const node of frame.childNodes) shown.append(node.cloneNode(true));
    const at = frame.getAttribute("at") ?? "";
    return { at: String(readStep(at) || at), shown, ghost: shown.cloneNode(true) };
  });
}
