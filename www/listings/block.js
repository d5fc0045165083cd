// The text of a code block in a page, as a highlighter may have marked it up.

/**
 * @param {Element} block
 * @returns {[text: string, holder: Element][]} Its text, piece by piece.
 */
export function piecesOf(block) {
  return [...block.childNodes].flatMap((node) => {
    if (node.nodeType === Node.TEXT_NODE) return [[String(node.textContent), block]];
    const element = /** @type {Element} */ (node);
    if (node.nodeType !== Node.ELEMENT_NODE || isFurniture(element)) return [];
    return element.localName === "br" ? [["\n", block]] : piecesOf(element);
  });
}

/**
 * Line numbers and copy buttons are no part of the code.
 * @param {Element} element
 */
function isFurniture(element) {
  if (element.matches("button, script, style, [aria-hidden=true]")) return true;
  const startsLine = !/[^\n]$/.test(element.previousSibling?.textContent ?? "");
  if (!startsLine || !/^\s*\d+\s*$/.test(element.textContent)) return false;
  const { userSelect, webkitUserSelect } = getComputedStyle(element);
  return (userSelect ?? webkitUserSelect) === "none";
}
