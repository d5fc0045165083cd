// What a search costs, and the strategies that cut it.
import { PUZZLES } from "./puzzles.js";

/** @type {import("./lesson.js").Lessons} */
export const COST_LESSONS = {
  search: { attributes: { puzzle: PUZZLES.search, panels: "", speed: "75" }, frames: [] },
  billion: {
    attributes: { puzzle: PUZZLES.billion, panels: "timeline tree" },
    frames: [
      [
        "0",
        "Only 17 givens, and a top row whose answer is 9 8 7 6 5 4 3 2 1: the last order this search tries.",
      ],
      [
        "1000",
        "Step 1,000: a quarter of an hour, at one step a second. The corner holds 2, and that is already wrong.",
      ],
      ["1000000", "Step 1,000,000: eleven days without sleep. The corner still holds 2."],
      [
        "backtrack 0,0",
        "After 234 million steps, or seven years, the search [backtrack|takes that 2 back]. Now it tries 3.",
      ],
      ["1000000000", "Step 1,000,000,000: nearly 32 years. The corner is up to 7."],
      ["1260121483", "Forty years in, the right digit is [lock|locked] in the first cell."],
      [
        "solved",
        "[solved|Solved] in 1,452,681,015 steps: 46 years. Drag the timeline to visit any one of them.",
      ],
    ],
  },
  candidates: {
    attributes: { puzzle: PUZZLES.backtrack, strategy: "candidates" },
    frames: [
      ["0", "Why try a digit that is bound to clash? This strategy rules digits out first."],
      ["select 2,0", "{cell 2,0} starts with all four digits as [try|candidates]."],
      ["filter", "Its column [clash|strikes out] 2 and 3. Its row and box are checked next."],
      [
        "lock",
        "1 and 4 are left, and 1 is [lock|locked]. No try can clash, but a guess can still be wrong.",
      ],
      ["deadend", "[clash|Dead end]: every candidate of {cell 2,3} has been struck out."],
      [
        "solved",
        "[solved|Solved], with the same wrong turn as before, and 7 tries in place of 17.",
      ],
    ],
  },
  mrv: {
    attributes: { puzzle: PUZZLES.backtrack, strategy: "mrv" },
    frames: [
      [
        "0",
        "Nothing says that cells must be filled in reading order. This strategy takes the one with the fewest legal digits.",
      ],
      [
        "select 2,2",
        "It passes over {cell 2,0}, which has two legal digits, for [try|{cell 2,2}], which has one.",
      ],
      [
        "select 2,0",
        "By the time it reaches [try|{cell 2,0}], only 4 is left. The wrong guess is never made.",
      ],
      [
        "solved",
        "[solved|Solved] with no backtrack. The price: it looked at every empty cell before each choice.",
      ],
    ],
  },
  propagation: {
    attributes: { puzzle: PUZZLES.inkala, strategy: "propagation" },
    frames: [
      [
        "0",
        "The pencil marks show what fits each cell. Before it guesses, this strategy places every digit that is forced.",
      ],
      ["lock", "Nothing is forced yet, so it guesses: 3 is [lock|locked] at {cell 7,6}."],
      [
        "lock 5,8",
        "After a second guess, 5 fits only one cell of {row 5}. This is a hidden single, and it is [lock|locked] with no try.",
      ],
      [
        "lock 8,8",
        "Only 7 fits at {cell 8,8}. This is a naked single, and it is [lock|locked] too.",
      ],
      ["deadend", "[clash|Dead end]: the forced digits have left {cell 1,6} with nothing."],
      [
        "backtrack 0,8",
        "The forced digits are [backtrack|erased] with the guess that forced them.",
      ],
      ["solved", "[solved|Solved] in 4,155 steps. Plain backtracking takes 1,040,111."],
    ],
  },
};
