// Markdown tools put an opening tag that has blank lines round it in a paragraph of its own, whose end
// closes the element. What was meant to be inside then follows that paragraph.

/** @param {Element} host */
const mayBeCutShort = (host) =>
  host.parentElement?.localName === "p" &&
  !host.nextSibling &&
  host.ownerDocument.readyState !== "loading";

/** @param {Node} node */
const inkOf = (node) => node.textContent?.replace(/\s/g, "");

/**
 * Moves the frames and the code that have spilt into the page back into the element.
 * @param {Element} host
 */
function gatherStrays(host) {
  if (!mayBeCutShort(host)) return;
  for (let next; (next = host.parentElement?.nextElementSibling);) {
    const frames = framesOf(next);
    const isCode = next.matches("pre") || next.querySelector("pre");
    // The closing tag leaves an empty paragraph. Without some such sign, a code block is the article's.
    const after = next.nextElementSibling;
    const isOurs =
      host.hasAttribute("lines") || (after && (framesOf(after) || after.matches("p:empty")));
    if (frames) {
      next.remove();
      host.append(...frames);
    } else if (
      isCode &&
      isOurs &&
      !host.matches("[listing]") &&
      !host.querySelector("pre") &&
      !next.querySelector("sudoku-stepper")
    ) {
      host.append(next);
    } else return;
  }
}

/**
 * @param {Element} block
 * @returns {Element[] | null} Null unless it holds frames, and nothing else.
 */
function framesOf(block) {
  const frames = block.matches("sudoku-frame")
    ? [block]
    : [...block.querySelectorAll("sudoku-frame")];
  const isWhole =
    frames.map(inkOf).join("") === inkOf(block) && !block.querySelector("sudoku-stepper");
  return frames.length && isWhole && !block.matches("sudoku-stepper") ? frames : null;
}

/** @type {import("../../model/feature.js").Feature} */
export const markdown = { name: "markdown", repairChildren: gatherStrays };
