import { PUZZLES } from "../../lessons/puzzles.js";

export const WORDS = {
  queue: "Queue of arcs",
  "queue.arc": "{cell} → {other}",
  "queue.count": "{count} waiting",
  "queue.key":
    "A → B asks whether each digit of A leaves B another. An arc that strikes nothing takes no step.",
  "queue.none": "This strategy keeps no arcs. Forward checking and arc consistency do.",
};

/** @type {import("../../lessons/lesson.js").Lessons} */
export const LESSONS = {
  "forward-checking": {
    attributes: { puzzle: PUZZLES.backtrack, strategy: "forward-checking" },
    frames: [
      [
        "0",
        "Each empty cell is a variable, and its pencil marks are its domain. A constraint says that two peers must differ.",
      ],
      [
        "lock 2,0",
        "The domain of {cell 2,0} is 1 and 4. The search [lock|locks 1], and looks ahead.",
      ],
      [
        "strike 2,3",
        "1 is [clash|struck] from the domain of {cell 2,3}, which is in the same row. It had no other digit.",
      ],
      [
        "wipeout",
        "A [clash|wipe-out]: with an empty domain ahead, the guess fails before any further call.",
      ],
      ["backtrack", "The 1 is [backtrack|erased], and what it struck is restored."],
      [
        "solved",
        "[solved|Solved] in 6 placements, where backtracking makes 7. Taking the smallest domain first (MRV) needs 5.",
      ],
    ],
  },
  "arc-consistency": {
    attributes: { puzzle: PUZZLES.backtrack, strategy: "arc-consistency", panels: "code queue" },
    frames: [
      [
        "0",
        "Each constraint between two variables gives two arcs, one each way. AC-3 starts with them all in its queue.",
      ],
      [
        "strike",
        "{cell 2,3} can only be 1, so 1 is [clash|struck] from the domain of {cell 2,0}. That changed, so the arcs to it are queued again.",
      ],
      [
        "select",
        "The queue is empty, and every arc is consistent. Here each domain is down to one digit, before any guess.",
      ],
      [
        "solved",
        "[solved|Solved] with no backtrack. On a harder puzzle, AC-3 runs again after each guess.",
      ],
    ],
  },
};
