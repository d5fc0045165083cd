// What the build step and the runtime agree on. docs/listings.md describes the source files.

export const LANGUAGES = {
  python: "Python",
  javascript: "JavaScript",
  cpp: "C++",
  java: "Java",
  rust: "Rust",
};

export const STRATEGIES = ["backtracking", "candidates", "mrv", "propagation"];

/** A listing finds the first solution, finds all of them, or has one bug. */
export const VARIANTS = ["first", "all", "no-undo", "no-stop", "no-retry", "no-box"];

/** The marks of events, then "by-value", which flags a signature that copies the board. */
export const MARKS = [
  "call",
  "select",
  "filter-column",
  "filter-row",
  "filter-box",
  "try",
  "clash",
  "lock",
  "force",
  "backtrack",
  "unforce",
  "deadend",
  "solved",
  "exhausted",
  "by-value",
];

/** A "size" token is `N` or `N + 1`: a name in the program, a number in the listing. */
export const KINDS = /** @type {const} */ ([
  "",
  "keyword",
  "number",
  "function",
  "comment",
  "string",
  "type",
  "size",
]);

/**
 * A packed line is one character for its set of variants, one for each mark, and then its tokens,
 * each of them TOKEN, the digit of its kind and its text. Characters count up from ZERO,
 * so TOKEN must lie below it.
 */
export const TOKEN = "$";
export const ZERO = "0".charCodeAt(0);

/**
 * A stretch of a source file: the strategies it belongs to and the variants that show it, as bit
 * sets, and its packed lines.
 * @typedef {[strategies: number, shownIn: number, lines: string]} Part
 */
