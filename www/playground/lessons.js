// The figures of the article.
import { LESSON_PRESETS } from "../headless.js";
import { PUZZLES } from "../lessons/puzzles.js";
import { BUGS, STRATEGIES } from "./choices.js";
import { unpackPuzzle } from "./formats/puzzle.js";
import { toSettings } from "./settings.js";

/** @type {Record<string, string>} Each one's title. */
export const LESSONS = {
  walkthrough: "The walkthrough",
  search: "A whole search",
  hand: "By hand",
  backtrack: "A real backtrack",
  recursion: "The recursion",
  tree: "The whole tree",
  classic: "A 9×9",
  billion: "A billion steps",
  pruning: "Two trees",
  candidates: STRATEGIES.candidates,
  mrv: STRATEGIES.mrv,
  propagation: STRATEGIES.propagation,
  "forward-checking": STRATEGIES["forward-checking"],
  "arc-consistency": STRATEGIES["arc-consistency"],
  race: "Race",
  shortcut: "Choosing the cell",
  predict: "Predict",
  why: "Why did it fail?",
  ...BUGS,
};

/**
 * The attributes that make an element show a lesson. The 9×9 is a plain run with no frames.
 * @param {string} name
 * @returns {Record<string, string>}
 */
export function lessonAttributes(name) {
  return name === "classic" ? { puzzle: PUZZLES.classic, speed: "auto" } : { lesson: name };
}

/**
 * What the article adds, so that Play always ends. A tag of the lesson goes without.
 * @param {string} name
 * @returns {Record<string, string>}
 */
export function playAttributes(name) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (name === "search") return isCalm ? {} : { autoplay: "" };
  return LESSON_PRESETS[name]?.attributes.speed ? {} : { speed: "auto" };
}

/** @typedef {ReturnType<typeof lessonRun>} Run */

/**
 * What a lesson runs.
 * @param {string} name
 */
export function lessonRun(name) {
  const attributes = LESSON_PRESETS[name]?.attributes ?? lessonAttributes(name);
  return { puzzle: unpackPuzzle({ puzzle: attributes.puzzle }), settings: toSettings(attributes) };
}

/** @param {string} name */
export const hasFrames = (name) => Boolean(LESSON_PRESETS[name]?.frames.length);
