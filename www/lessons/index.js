// Built-in lessons: the attributes an author would write, and each frame's `at`. The captions are
// in the wording table, as `lesson.NAME.NUMBER`.
import { BUG_PUZZLES } from "../listings/bug-puzzles.js";
import { PUZZLES } from "./puzzles.js";

/** @typedef {{ attributes: Record<string, string>, frames: string[] }} Lesson */

/**
 * @param {keyof typeof BUG_PUZZLES} bug
 * @param {string[]} frames
 * @returns {Lesson}
 */
function bugLesson(bug, frames) {
  return { attributes: { puzzle: BUG_PUZZLES[bug], bug }, frames };
}

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  walkthrough: {
    attributes: { puzzle: PUZZLES.walkthrough },
    frames: ["0", "clash", "clash", "clash", "lock 3,2", "lock 3,3", "solved"],
  },
  backtrack: {
    attributes: { puzzle: PUZZLES.backtrack },
    frames: [
      "0",
      "lock 2,0",
      "lock",
      "deadend",
      "backtrack",
      "deadend",
      "backtrack",
      "lock",
      "solved",
    ],
  },
  billion: {
    attributes: { puzzle: PUZZLES.billion, panels: "code timeline tree stats" },
    frames: ["0", "1000", "1000000", "backtrack 0,0", "1000000000", "1260121483", "solved"],
  },
  candidates: {
    attributes: { puzzle: PUZZLES.backtrack, strategy: "candidates" },
    frames: ["0", "select 2,0", "filter", "lock", "deadend", "solved"],
  },
  mrv: {
    attributes: { puzzle: PUZZLES.backtrack, strategy: "mrv" },
    frames: ["0", "select 2,2", "select 2,0", "solved"],
  },
  propagation: {
    attributes: { puzzle: PUZZLES.inkala, strategy: "propagation" },
    frames: ["0", "lock", "lock 5,8", "lock 8,8", "deadend", "backtrack 0,8", "solved"],
  },
  race: {
    attributes: { puzzle: PUZZLES.classic, mode: "race" },
    frames: ["0", "52", "154", "33563", "end"],
  },
  predict: { attributes: { puzzle: PUZZLES.backtrack, mode: "predict" }, frames: [] },
  why: {
    attributes: { puzzle: PUZZLES.backtrack, panels: "code why" },
    frames: ["0", "deadend", "6", "backtrack 2,0"],
  },
  "no-undo": bugLesson("no-undo", ["0", "deadend", "end"]),
  "no-stop": bugLesson("no-stop", ["0", "solved", "backtrack", "end"]),
  "no-retry": bugLesson("no-retry", ["0", "deadend", "end"]),
  "no-box": bugLesson("no-box", ["0", "end"]),
};
