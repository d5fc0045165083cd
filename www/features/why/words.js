import { PUZZLES } from "../../lessons/puzzles.js";

export const WORDS = {
  why: "Why did it fail?",
  "why.hint": "At a dead end, this lists what blocks each digit.",
  "why.blocked": "is in {places}",
  "why.failed": "fits, but failed after {count} steps",
  "why.fruitful": "fits, and has been searched",
  "why.ruledOut": "was ruled out earlier",
  "why.toDeadEnd": "Go to a dead end",
  "why.noOther": "This run has no other dead end.",
  "why.find": "Find the wrong guess",
  "why.guess":
    "[clash|{digit} at {cell}] is the earliest guess that no solution agrees with. It costs the search {cost} steps to find that out.",
  "why.longGuess":
    "[clash|{digit} at {cell}] is the earliest guess that no solution agrees with. After {cost} steps the search has still not found that out.",
  "why.neverUndone":
    "[clash|{digit} at {cell}] is the earliest guess that no solution agrees with. This run never takes it back.",
  "why.givens": "No guess is at fault: this puzzle has no solution.",
  "why.bug": "No guess on the stack is wrong. If the search is stuck here, the bug is to blame.",
  "why.nothing": "No guess is wrong here: a solution agrees with every one on the stack.",
};

/** @type {import("../../lessons/lesson.js").Lessons} */
export const LESSONS = {
  why: {
    attributes: { puzzle: PUZZLES.backtrack, panels: "code why" },
    frames: [
      ["0", "A dead end shows where the search got stuck, which is seldom where it went wrong."],
      [
        "deadend",
        "Every digit is blocked at {cell 2,3}, as the list shows. Which guess is to blame? Press “Find the wrong guess”.",
      ],
      ["6", "The culprit: the [clash|1 at {cell 2,0}]. It broke no rule, yet no solution has it."],
      [
        "backtrack 2,0",
        "The search had to [backtrack|backtrack] twice, and spend 22 steps, to find that out.",
      ],
    ],
  },
};
