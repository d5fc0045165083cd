// The colours that the page's own highlighter has given a code block. Its markup is never copied.
import { piecesOf } from "../../listings/block.js";

/** Highlighters paint their ground on the `pre`, or on a box or two round it. */
const GROUND_DEPTH = 3;

/**
 * @param {Element} block
 * @returns {import("../../listings/author.js").Coloured | undefined} Nothing if it is all of one colour.
 */
export function pageColours(block) {
  /** @type {import("../../listings/cut.js").Token[]} */
  const tokens = piecesOf(block).map(([text, holder]) => {
    const { color, fontStyle, fontWeight } = getComputedStyle(holder);
    return ["", text, { color, fontStyle, fontWeight }];
  });
  const colours = new Set(tokens.flatMap(([, text, style]) => (text.trim() ? style?.color : [])));
  if (colours.size > 1) return { tokens, ground: groundOf(block) };
}

/**
 * What the colours were chosen to be read against.
 * @param {Element} block
 */
function groundOf(block) {
  /** @type {Element | null} */
  let box = block.querySelector("code") ?? block;
  const { color } = getComputedStyle(box);
  for (let depth = 0; box && depth <= GROUND_DEPTH; depth++, box = box.parentElement) {
    const background = getComputedStyle(box).backgroundColor;
    if (!/^rgba|\//.test(background)) return { color, background };
  }
}
