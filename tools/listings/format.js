// The words that a source file's markers may use. docs/listings.md describes them.
import { STRATEGIES as DESCRIBED } from "../../www/strategies/index.js";

/** @type {string[]} */
export const STRATEGIES = DESCRIBED.map(({ name }) => name);

/** A listing finds the first solution, finds all of them, or has one bug. */
export const VARIANTS = ["first", "all", "no-undo", "no-stop", "no-retry", "no-box"];

export const PICKS = ["first", "fewest"];

/** The other lines between events, which only the built-in listings mark. */
export const LINE_MARKS = [
  "look",
  "more",
  "single",
  "choose",
  "choose-forced",
  "recurse-forced",
  "success-forced",
  "check-row",
  "check-column",
  "check-box",
  "domains",
  "infer-all",
  "begin",
  "enter",
  "assign",
  "infer",
];
