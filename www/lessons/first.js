import { PUZZLES } from "./puzzles.js";

/** @type {import("./lesson.js").Lessons} */
export const FIRST_LESSONS = {
  walkthrough: {
    attributes: { puzzle: PUZZLES.walkthrough },
    frames: [
      [
        "0",
        "Each row, column and 2×2 box must hold 1, 2, 3 and 4 once. Two cells are empty: {cell 3,2} and {cell 3,3}.",
      ],
      [
        "clash",
        "The search starts at {cell 3,2}, and [clash|1 clashes]: [clash|{column 2}] already has a 1. So do its row and its box.",
      ],
      [
        "clash",
        "[clash|2 clashes] too: [clash|{row 3}] already has a 2. So do its column and its box.",
      ],
      [
        "clash",
        "[clash|3 clashes]: its row and box have no 3, but [clash|{column 2}] does. One clash is enough.",
      ],
      [
        "lock 3,2",
        "4 fits: its row, column and box have no 4. It is [lock|locked] at {cell 3,2}, and the function calls itself.",
      ],
      [
        "lock 3,3",
        "At {cell 3,3}, 1 and 2 clash. The one digit left, 3, fits and is [lock|locked].",
      ],
      [
        "solved",
        "[solved|Solved.] Had every digit been blocked in some cell, the search would [backtrack|backtrack]: erase its last digit and try the next.",
      ],
    ],
  },
  backtrack: {
    attributes: { puzzle: PUZZLES.backtrack },
    frames: [
      ["0", "Five cells are empty. This time, a digit that fits will turn out to be wrong."],
      [
        "lock 2,0",
        "After a 1 at {cell 0,1}, a 1 fits at {cell 2,0} and is [lock|locked]. It breaks no rule, but it is only a guess.",
      ],
      ["lock", "One call deeper, 2 is [lock|locked] at {cell 2,2}. All seems well."],
      [
        "deadend",
        "[clash|Dead end]: every digit clashes at {cell 2,3}. An earlier guess must be wrong.",
      ],
      ["backtrack", "[backtrack|Backtrack]: the latest guess, the 2 at {cell 2,2}, is erased."],
      [
        "deadend",
        "3 and 4 clash there, so {cell 2,2} is a [clash|dead end] too. The mistake is further back.",
      ],
      [
        "backtrack",
        "[backtrack|Backtrack] again: the 1 at {cell 2,0} is erased. That was the wrong guess.",
      ],
      [
        "lock",
        "2 and 3 clash, and 4 is [lock|locked] in its place. The search moves forward again.",
      ],
      [
        "solved",
        "[solved|Solved] in 46 steps. The search never knew which guess was wrong: it just undid the latest.",
      ],
    ],
  },
};
