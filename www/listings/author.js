// An author's own code as a listing, with the marks and names that their attributes give it.
import { quote } from "../errors.js";
import { wordsOf } from "../options/text.js";
import { MARKS } from "./marks.js";

/**
 * @import { Words } from "../wording/words.js"
 * @import { Listing, Names, Token } from "./cut.js"
 *
 * @typedef {object} AuthorCode
 * @property {string} text
 * @property {Element} [block] Where it stands in the page.
 * @property {string} [fault] What kept it from being read, or from being read whole.
 *
 * @typedef {{ tokens: Token[], ground?: Listing["ground"] }} Coloured
 */

/** Every line is drawn at each step. */
export const MOST = { lines: 400, chars: 40_000 };
const NAMED = ["row", "col", "digit", "candidates", "fits", "true", "false"];

/**
 * Splits tokens into lines, without the blank lines round them and the indentation that they share.
 * @param {Token[]} tokens
 */
export function linesOf(tokens) {
  /** @type {Token[][]} */
  const lines = [[]];
  for (const [kind, text, style] of tokens) {
    for (const [at, part] of text.split(/\r\n?|\n/).entries()) {
      if (at) lines.push([]);
      if (part) lines[lines.length - 1].push([kind, part, style]);
    }
  }
  const indents = lines.map((line) => textOf(line).search(/\S/));
  const isFilled = (/** @type {number} */ indent) => indent >= 0;
  const shared = indents.filter(isFilled).reduce((one, other) => Math.min(one, other), Infinity);
  const kept = lines.slice(indents.findIndex(isFilled), indents.findLastIndex(isFilled) + 1);
  for (const line of kept) {
    let left = shared;
    for (const token of line)
      [token[1], left] = [token[1].slice(left), Math.max(0, left - token[1].length)];
  }
  return kept;
}

/** @param {Token[]} line */
export const textOf = (line) => line.map(([, text]) => text).join("");

/**
 * @param {AuthorCode} code
 * @param {{ lines: string, names: string }} attributes
 * @param {(code: AuthorCode) => Coloured} colour
 * @param {Words} words
 * @returns {{ listing: Listing, faults: string[] }}
 */
export function authorListing(code, attributes, colour, words) {
  const { text } = code;
  const faults = [];
  const isLong = text.length > MOST.chars;
  const { tokens, ground } = colour(isLong ? { text: text.slice(0, MOST.chars) } : code);
  const all = linesOf(tokens);
  if (isLong || all.length > MOST.lines) faults.push(words.say("listing.long", MOST));
  const lines = all.slice(0, MOST.lines).map((tokens) => ({
    tokens,
    marks: /** @type {string[]} */ ([]),
    changed: false,
  }));

  for (const [mark, value, entry] of pairsIn(attributes.lines)) {
    const range = lineRange(value, lines.length);
    if (!MARKS.includes(mark))
      faults.push(
        words.say("error.choice", { name: "mark", value: quote(mark), choices: MARKS.join(", ") }),
      );
    else if (!range) faults.push(words.say("listing.noLine", { entry, count: lines.length }));
    else for (const line of lines.slice(range[0] - 1, range[1])) line.marks.push(mark);
  }

  const truths = /\b(True|False)\b/.test(text) ? { true: "True", false: "False" } : {};
  const names = /** @type {Names} */ ({
    ...Object.fromEntries(NAMED.map((name) => [name, name])),
    ...truths,
  });
  for (const [name, own, entry] of pairsIn(attributes.names)) {
    if (NAMED.includes(name) && own) names[/** @type {keyof Names} */ (name)] = own;
    else faults.push(words.say("listing.noName", { entry, choices: NAMED.join(", ") }));
  }

  const widths = lines.map(({ tokens }) => textOf(tokens).replaceAll("\t", "    ").length);
  const byValue = lines.some(({ marks }) => marks.includes("by-value"));
  return { listing: { lines, columns: Math.max(1, ...widths), names, byValue, ground }, faults };
}

/**
 * Each `name:value`, and the whole of it to quote.
 * @param {string} text
 */
export const pairsIn = (text) =>
  wordsOf(text.replace(/: +/g, ":")).map((entry) => {
    const [name, ...value] = entry.split(":");
    return [name, value.join(":"), quote(entry)];
  });

/**
 * @param {string} text As in `7` or `8-11`.
 * @param {number} count The lines that there are.
 * @returns {[first: number, last: number] | null}
 */
export function lineRange(text, count) {
  const [, first, last = first] = /^(\d+)(?:[-–](\d+))?$/.exec(text) ?? [];
  return 1 <= +first && +first <= +last && +last <= count ? [+first, +last] : null;
}
