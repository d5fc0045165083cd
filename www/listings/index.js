// The code on show: the listing for the panel, and the whole program for the clipboard.
import { SOURCES } from "../../build/listings.js";
import { KINDS, LANGUAGES, MARKS, STRATEGIES, TOKEN, VARIANTS, ZERO } from "./format.js";

export { LANGUAGES };

/**
 * @typedef {keyof typeof LANGUAGES} Language
 * @typedef {Exclude<(typeof KINDS)[number], "size">} TokenKind
 * @typedef {[kind: TokenKind, text: string]} Token
 * @typedef {{ tokens: Token[], marks: string[], changed: boolean }} Line
 * @typedef {{ lines: Line[], byValue: boolean }} Listing
 *
 * @typedef {object} Choice
 * @property {string} language
 * @property {string} strategy
 * @property {string} [find]
 * @property {string | null} [bug] A buggy listing always looks for the first solution.
 * @property {number} size
 * @property {string | null} [box] Rows by columns, as in "2x3".
 */

/**
 * The `solve` function, followed by any helper that holds the bug.
 * @param {Choice} choice
 * @returns {Listing}
 */
export function listing(choice) {
  const shown = partsOf(choice).filter((part) => part.shown);
  // In a program, `solve` comes after its helpers.
  const lines = [...shown.slice(-1), ...shown.slice(0, -1)]
    .flatMap(({ lines }) => [...lines.filter((line) => textOf(line)), unpack(EMPTY_LINE)])
    .slice(0, -1);
  const indent = textOf(lines[0]).search(/\S/);
  return {
    lines: lines.map(({ tokens, marks, variants }) => ({
      tokens: tokens
        .map(([kind, text], at) => {
          if (kind === "size") return ["number", String(choice.size + (text === "N" ? 0 : 1))];
          return [kind, at === 0 ? text.slice(indent) : text];
        })
        .filter(/** @returns {token is Token} */ (token) => token[1] !== ""),
      marks: marks.filter((mark) => mark !== "by-value"),
      changed: Boolean(choice.bug) && !has(variants, VARIANTS.indexOf("first")),
    })),
    byValue: lines[0].marks.includes("by-value"),
  };
}

/**
 * The mark of the line that an event runs.
 * @param {{ kind: string, unit?: string, reason?: string | null } | null} event Null at the start.
 * @returns {string}
 */
export function markOf(event) {
  if (!event) return "call";
  if (event.kind === "filter") return `filter-${event.unit}`;
  if (event.reason) return event.kind === "lock" ? "force" : "unforce";
  return event.kind;
}

/**
 * A whole program that solves the puzzle and prints the outcome.
 * @param {Choice} choice
 * @param {ArrayLike<number>} cells In reading order, 0 for empty.
 * @returns {string}
 */
export function program(choice, cells) {
  const { size } = choice;
  if (cells.length !== size * size) {
    throw new RangeError(`A board of size ${size} has ${size * size} cells, not ${cells.length}.`);
  }
  const boxRows = choice.box ? parseInt(choice.box) : Math.floor(Math.sqrt(size));
  const digits = Array.from(cells, (digit) => String(digit).padStart(String(size).length));
  const rows = Array.from({ length: size }, (_, row) => digits.slice(row * size, (row + 1) * size));
  return partsOf(choice)
    .flatMap(({ lines }) => lines.map((line) => `${textOf(line)}\n`))
    .join("")
    .replace(/(\bN\b.* = )\d+/, (_, start) => start + size)
    .replace(/(BOX_ROWS.* = )\d+/, (_, start) => start + boxRows)
    .replace(/(BOX_COLS.* = )\d+/, (_, start) => start + size / boxRows)
    .replace(/(?:( +[[{])[\d, ]+([\]}],\n))+/, (_, open, close) =>
      rows.map((row) => open + row.join(", ") + close).join(""),
    );
}

const EMPTY_LINE = String.fromCharCode(ZERO + 2 ** VARIANTS.length - 1);

/** @param {Choice} choice */
function partsOf({ language, strategy, find = "first", bug }) {
  indexIn(Object.keys(LANGUAGES), language);
  const strategyAt = indexIn(STRATEGIES, strategy);
  const variantAt = indexIn(VARIANTS, bug || find);
  return SOURCES[language]
    .filter(([strategies]) => has(strategies, strategyAt))
    .map(([, shownIn, lines]) => ({
      shown: has(shownIn, variantAt),
      lines: lines
        .split("\n")
        .map(unpack)
        .filter((line) => has(line.variants, variantAt)),
    }));
}

/** @param {string} packed */
function unpack(packed) {
  const [head, ...tokens] = packed.split(TOKEN);
  const [variants, ...marks] = Array.from(head, (letter) => letter.charCodeAt(0) - ZERO);
  return {
    variants,
    marks: marks.map((mark) => MARKS[mark]),
    tokens: tokens.map((token) => /** @type {const} */ ([KINDS[+token[0]], token.slice(1)])),
  };
}

/** @param {ReturnType<typeof unpack>} line */
function textOf(line) {
  return line.tokens.map(([, text]) => text).join("");
}

/**
 * @param {number} set
 * @param {number} bit
 */
function has(set, bit) {
  return ((set >> bit) & 1) === 1;
}

/**
 * @param {string[]} names
 * @param {string} name
 */
function indexIn(names, name) {
  if (names.includes(name)) return names.indexOf(name);
  throw new RangeError(`There is no listing for "${name}". Choose from ${names.join(", ")}.`);
}
