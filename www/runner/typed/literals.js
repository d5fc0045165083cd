// The lists and strings in a typed program that may hold a puzzle. A program is compiled once, so each
// row is given its values as the program runs.

/**
 * @import { Constant, Job, Literal } from "../protocol.js"
 * @import { Node } from "../tree.js"
 *
 * @typedef {{ node: Node, value: Literal }} Found
 */

const SHORTEST_ROW = 4;
const LONGEST_ROW = 2000;
/** Cells and borders. A string with anything else may be a format or a message. */
const ROW_TEXT = /^[\d._\-*xX? |+,;\n]+$/;

/** @param {string} text The inside of a literal. */
const unescaped = (text) =>
  text.replace(/\\(\r?\n|.)/g, (_, code) =>
    code === "n" ? "\n" : code === "0" ? "\0" : code.trim(),
  );

/**
 * @param {Node} node
 * @param {Map<string, Constant>} named
 * @returns {Literal | undefined}
 */
export function valueOf(node, named) {
  const { text, parts } = node;
  if (node.is("number", "unary") && /^-?\s*\d+$/.test(text)) return Number(text.replace(/\s/g, ""));
  if (node.is("name")) return named.get(text);
  if (node.is("string") && !parts.length) return unescaped(text.slice(1, -1));
  const isJoined = node.is("string") || (node.is("binary") && node.operator.text === "+");
  if (!isJoined && !node.is("list")) return undefined;
  const items = parts.map((part) => valueOf(part, named));
  if (isJoined) return items.every((one) => typeof one === "string") ? items.join("") : undefined;
  return items.includes(undefined) ? undefined : /** @type {Literal} */ (items);
}

/**
 * Names such as `EMPTY`, from `#define EMPTY 0` or `const int EMPTY = 0`.
 * @param {Node} root
 */
export function namedConstantsIn(root) {
  /** @type {Map<string, Constant>} */
  const named = new Map();
  for (const node of root.find("definition").filter(({ scope }) => scope === root)) {
    const rest = root.source.slice(node.to, node.to + 20);
    const [, number, char] = /^[ \t=]+(?:(-?\d+)|'(.)')\s*[;,\r\n/]/.exec(rest) ?? [];
    if (number ?? char) named.set(node.text, char ?? Number(number));
  }
  return named;
}

export class Literals {
  /** @param {Node} root */
  constructor(root) {
    const named = namedConstantsIn(root);
    /** @type {Found[]} The outer ones first. */
    this.all = [];
    for (const node of root.find("list", "string", "binary")) {
      const value = valueOf(node, named);
      const length = typeof value === "string" || Array.isArray(value) ? value.length : 0;
      const last = this.all.at(-1);
      const isPart = typeof last?.value === "string" && last.node.contains(node);
      const isCells = typeof value !== "string" || ROW_TEXT.test(value);
      if (value && length >= SHORTEST_ROW && length <= LONGEST_ROW && isCells && !isPart)
        this.all.push({ node, value });
    }
    const isRow = (/** @type {Found} */ { value }) =>
      typeof value === "string" ||
      /** @type {Literal[]} */ (value).every(
        (one) => typeof one === "number" || `${one}`.length < 2,
      );
    /** Those that hold cells, and not other rows. */
    this.rows = this.all.filter(isRow);
  }

  /**
   * @param {Job["swaps"]} swaps
   * @returns {number[][]} Each row's values in this run. A character is given by its code.
   */
  rowsWith(swaps) {
    const values = new Map(this.rows.map(({ node, value }) => [node, value]));
    for (const [number, value] of Object.entries(swaps)) {
      const { node } = this.all[Number(number)];
      if (values.has(node)) values.set(node, value);
      else node.parts.forEach((row, at) => values.set(row, /** @type {Literal[]} */ (value)[at]));
    }
    return this.rows.map(({ node }) => codesOf(values.get(node) ?? []));
  }
}

/**
 * @param {Job["board"]} board
 * @returns {number[]} Its cells in reading order, as a typed program holds them.
 */
export function codesOf(board) {
  if (Array.isArray(board)) return board.flatMap((part) => codesOf(/** @type {Literal} */ (part)));
  if (typeof board === "string") return Array.from(board, (char) => char.charCodeAt(0));
  return [Number(board) || 0];
}

/**
 * @param {number[]} codes A board's cells, as a typed program holds them.
 * @param {number[]} puzzle
 * @returns {Constant[]} As a language with no types would hold them.
 */
export function cellsOf(codes, puzzle) {
  const isText = codes[puzzle.findIndex(Boolean)] > "0".charCodeAt(0);
  // The character after 9 is what comes of trying 10 as a digit.
  return codes.map((code) =>
    isText && code >= 32 ? String.fromCharCode(code).replace(":", "10") : code,
  );
}
