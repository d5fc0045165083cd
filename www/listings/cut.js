// Cuts the code on show from a language's source: the listing for the panel, and a whole program.
import { textOf } from "./author.js";

/**
 * @typedef {"" | "keyword" | "number" | "function" | "comment" | "string" | "type"} TokenKind
 * @typedef {[kind: TokenKind, text: string, style?: Record<string, string>]} Token
 * @typedef {{ tokens: Token[], marks: string[], changed: boolean }} Line
 * @typedef {Record<"row" | "col" | "digit" | "candidates" | "fits" | "true" | "false", string>} Names
 *
 * @typedef {object} Listing
 * @property {Line[]} lines
 * @property {number} columns The length of the longest line.
 * @property {Names} names What it calls its variables and its truth values.
 * @property {boolean} byValue Whether it copies the board instead of erasing.
 * @property {{ color: string, background: string }} [ground] That of the page's own highlighter.
 *
 * @typedef {{ name: string, title: string, names: Names, parts: Part[] }} Language
 *
 * @typedef {object} Part A stretch of a source file.
 * @property {string[]} [strategies] Those that use it. All by default.
 * @property {string[]} shownIn The variants whose listing has it.
 * @property {(SourceLine | string)[]} lines A string is just the code.
 *
 * @typedef {object} SourceLine
 * @property {string} code Each coloured token is between backticks, after its kind's place in `KINDS`.
 * @property {string[]} [marks]
 * @property {string[]} [variants] Those that have it. All by default.
 * @property {string} [pick] The only one that has it.
 *
 * @typedef {object} Choice
 * @property {string} strategy
 * @property {string} [find]
 * @property {string} [pick]
 * @property {string | null} [bug] A buggy listing always looks for the first solution.
 * @property {number} size
 * @property {string | null} [box] Rows by columns, as in "2x3".
 * @property {string} [opened] A mark whose helper is shown too.
 */

/** A size is `N` or `N + 1`: a name in the program, and a number in the listing. */
export const KINDS = /** @type {const} */ ([
  "size",
  "keyword",
  "number",
  "function",
  "comment",
  "string",
  "type",
]);

/**
 * The `solve` function, followed by any helper that is shown.
 * @param {Language} language
 * @param {Choice} choice
 * @returns {Listing}
 */
export function cutListing(language, choice) {
  const shown = partsOf(language, choice).filter((part) => part.shown);
  // In a program, `solve` comes after its helpers.
  const source = [...shown.slice(-1), ...shown.slice(0, -1)]
    .flatMap(({ lines }) => [...lines.filter(({ code }) => code), { code: "" }])
    .slice(0, -1);
  const indent = source[0].code.search(/\S/);
  const lines = source.map(({ code, marks = [], variants }) => ({
    tokens: code
      .slice(indent)
      .split("`")
      .flatMap((piece, at) => {
        const [kind, text] =
          at % 2 ? [KINDS[+piece[0]], piece.slice(1)] : [/** @type {const} */ (""), piece];
        /** @type {Token} */
        const token =
          kind === "size" ? ["number", String(choice.size + (text === "N" ? 0 : 1))] : [kind, text];
        return text ? [token] : [];
      }),
    marks: marks.filter((mark) => mark !== "by-value"),
    changed: Boolean(choice.bug) && !has(variants, "first"),
  }));
  return {
    lines,
    columns: Math.max(...lines.map(({ tokens }) => textOf(tokens).length)),
    names: language.names,
    byValue: Boolean(source[0].marks?.includes("by-value")),
  };
}

/**
 * A whole program that solves the puzzle and prints the outcome.
 * @param {Language} language
 * @param {Choice} choice
 * @param {ArrayLike<number>} cells In reading order, 0 for empty.
 * @returns {string}
 */
export function cutProgram(language, choice, cells) {
  const { size } = choice;
  if (cells.length !== size * size) {
    throw new RangeError(`A board of size ${size} has ${size * size} cells, not ${cells.length}.`);
  }
  const boxRows = choice.box ? parseInt(choice.box) : Math.floor(Math.sqrt(size));
  const digits = Array.from(cells, (digit) => String(digit).padStart(String(size).length));
  const rows = Array.from({ length: size }, (_, row) => digits.slice(row * size, (row + 1) * size));
  return partsOf(language, choice)
    .flatMap(({ lines }) => lines.map(({ code }) => `${code}\n`))
    .join("")
    .replace(/`\d(.*?)`/g, "$1")
    .replace(/(\bN\b.* = )\d+/, (_, start) => start + size)
    .replace(/(BOX_ROWS.* = )\d+/, (_, start) => start + boxRows)
    .replace(/(BOX_COLS.* = )\d+/, (_, start) => start + size / boxRows)
    .replace(/(?:( +[[{])[\d, ]+([\]}],\n))+/, (_, open, close) =>
      rows.map((row) => open + row.join(", ") + close).join(""),
    );
}

/**
 * @param {Language} language
 * @param {Choice} choice
 */
function partsOf(language, { strategy, find = "first", pick = "first", bug, opened = "" }) {
  const variant = bug || find;
  const parts = language.parts
    .filter(({ strategies }) => has(strategies, strategy))
    .map(({ shownIn, lines: all }) => {
      const lines = all
        .map((line) => (typeof line === "string" ? { code: line } : line))
        .filter((line) => has(line.variants, variant) && (line.pick ?? pick) === pick);
      return {
        lines,
        shown: shownIn.includes(variant) || lines.some(({ marks }) => marks?.includes(opened)),
      };
    });
  if (parts.some(({ shown }) => shown)) return parts;
  throw new RangeError(`There is no listing for "${strategy}" with "${variant}".`);
}

/**
 * @param {string[] | undefined} names Undefined for all.
 * @param {string} name
 */
function has(names, name) {
  return names?.includes(name) ?? true;
}
