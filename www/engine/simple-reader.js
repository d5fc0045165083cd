// The reader of the smallest build, whose wasm has none: one puzzle as a line, rows or a nested list.
// It never settles a doubt, so where both readers take a text they read the same puzzle.
import { failure, quote } from "../errors.js";

const SIZES = [4, 6, 8, 9, 12, 16];
/** Far more than a 16×16 takes, however it is set out. */
const LONGEST = 20_000;

/** @type {(found: string, expected: string) => never} */
const refuse = (found, expected) => {
  throw failure("parse", `Found ${found}; expected ${expected}.`);
};

/**
 * @param {string} text
 * @returns {import("../engine.js").Puzzle}
 */
export function parseSimple(text) {
  if (text.length > LONGEST) refuse(`${text.length} characters`, "one puzzle");
  const [stray] = /[^\d.A-G\s,"'[\]{}]/u.exec(text) ?? [];
  if (stray) refuse(quote(stray), 'a digit, or "." or 0 for a blank');
  if (/[,[{]\s*,/.test(text)) refuse("an empty field", '"." or 0 for a blank');

  const lines = text.split(/[\]}][^]*[\]}]/.test(text) ? /[[\]{}]/ : "\n");
  const rows = lines.map(cellsOf).filter((row) => row.length);
  const cells = Uint8Array.from(rows.flat());
  const size = Math.sqrt(cells.length);
  if (!SIZES.includes(size)) refuse(`${cells.length} cells`, "16, 36, 64, 81, 144 or 256");
  if (rows.length > 1 && rows.some((row) => row.length !== size))
    refuse("uneven rows", `${size} rows of ${size} cells`);
  if (cells.some((digit) => digit > size)) refuse(`a digit above ${size}`, `1 to ${size}`);
  if (size > 9 && /0/.test(text) && /[.A-G]/.test(text))
    refuse("a 0 that may be a digit", '"." for a blank');
  if (!Number.isInteger(Math.sqrt(size)) && !isEvenlySpaced(text, size))
    refuse("gaps that may show how the boxes lie", "even spacing");
  return { size, cells };
}

/**
 * Whether all rows are parted alike, and all the cells within them.
 * @param {string} text
 * @param {number} size
 */
function isEvenlySpaced(text, size) {
  const gaps = text.split(/[\w.]+/).slice(1, -1);
  const perRow = Math.max(1, (gaps.length + 1) / size);
  const twinOf = (/** @type {number} */ at) => gaps[(at + 1) % perRow ? 0 : perRow - 1];
  return (perRow === 1 || perRow === size) && gaps.every((gap, at) => gap === twinOf(at));
}

/** @param {string} line */
function cellsOf(line) {
  /** @type {string[]} */
  const words = line.match(/[\w.]+/g) ?? [];
  if (words.every((word) => /^(.|1[0-6])$/.test(word)))
    return words.map((word) => Number(word) || parseInt(word, 17) || 0);
  if (words.some(({ length }) => length !== words[0].length))
    refuse("uneven groups", "even spacing");
  return Array.from(words.join(""), (symbol) => parseInt(symbol, 17) || 0);
}
