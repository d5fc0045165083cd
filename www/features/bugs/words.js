import { BUG_PUZZLES } from "../../listings/bug-puzzles.js";

export const WORDS = {
  "lock.bug": "{digit} fits, so it is [lock|locked] at {cell}.",
  "deadend.no-retry":
    "[clash|Dead end]: {cell} has no digit left, and this code never changes a guess.",
  "solved.no-stop": "[solved|The board is solved], but the caller ignores the result.",
  "solved.illegal":
    "The board is full, but it is [clash|not a solution]: the marked digits repeat.",
  "exhausted.bug": "The buggy code gives up, and reports that it found nothing.",
  bug: "Bug: {name}",
  "bug.name.no-undo": "no-undo",
  "bug.name.no-stop": "no-stop",
  "bug.name.no-retry": "no-retry",
  "bug.name.no-box": "no-box",
  "bug.no-undo": "The board is shared between calls, and a failed digit is never erased.",
  "bug.no-stop": "The result of the recursive call is ignored.",
  "bug.no-retry": "The first digit that fits is final.",
  "bug.no-box": "The check forgets the box.",
  "bug.difference": "Go to the first difference: step {step}",
  "bug.ask": "How do you think it ends?",
  "bug.reveal": "Tell me",
  "bug.correctBoard": "The correct run's board",
  "bug.instead":
    "Here the buggy code [clash|{wrong}]. The correct code, on this board, [solved|{right}].",
  "bug.move.select": "takes {cell}, with the digits {digits}",
  "bug.move.filter": "checks {unit}, which leaves {digits}",
  "bug.move.try": "tries {digit} at {cell}",
  "bug.move.clash": "turns down {digit} at {cell}",
  "bug.move.lock": "writes {digit} at {cell}",
  "bug.move.deadend": "gives up on {cell}",
  "bug.move.backtrack": "erases {digit} from {cell}",
  "bug.move.solved": "finds the board full",
  "bug.move.exhausted": "gives up",
  "bug.move.none": "has stopped",
  "bug.same": "No step was found that differs from the correct run.",
  "bug.pending": "Running it to the end…",
  "bug.illegal": "Outcome: it fills the board with a grid that [clash|breaks the rules].",
  "bug.lucky": "Outcome: it happens to reach a true solution on this puzzle.",
  "bug.unsolved": "Outcome: it solves the puzzle, [clash|unsolves it again], and reports failure.",
  "bug.missed": "Outcome: it reports failure, [clash|though the puzzle has a solution].",
  "bug.rightlyNone": "Outcome: it reports failure, and this puzzle really has no solution.",
  "bug.unknown": "Outcome: unknown. The run is too long to finish here.",
};

/** @type {import("../../lessons/lesson.js").Lessons} */
export const LESSONS = {
  "no-undo": {
    attributes: { puzzle: BUG_PUZZLES["no-undo"], bug: "no-undo" },
    frames: [
      ["0", "The line marked ◀ is the bug: a failed digit is never erased. What will that do?"],
      [
        "deadend",
        "[clash|Dead end]. The last guess should now be erased, but it stays, and passes for a given.",
      ],
      [
        "end",
        "Stale digits block the right ones, and the search [clash|gives up] on a puzzle that has a solution.",
      ],
    ],
  },
  "no-stop": {
    attributes: { puzzle: BUG_PUZZLES["no-stop"], bug: "no-stop" },
    frames: [
      ["0", "The line marked ◀ is the bug: it ignores what the recursive call returns."],
      [
        "solved",
        "[solved|The board is solved], and this call returns true. But nobody is listening.",
      ],
      ["backtrack", "The caller [backtrack|erases] a right digit, as if it had failed."],
      [
        "end",
        "The board is back as it began. The code solved the puzzle, and then [clash|unsolved it].",
      ],
    ],
  },
  "no-retry": {
    attributes: { puzzle: BUG_PUZZLES["no-retry"], bug: "no-retry" },
    frames: [
      ["0", "The line marked ◀ is the bug: the first digit that fits is final."],
      ["deadend", "[clash|Dead end]. A correct search would now change an earlier guess."],
      ["end", "This one [clash|gives up] at once. A digit that fits is not always right."],
    ],
  },
  "no-box": {
    attributes: { puzzle: BUG_PUZZLES["no-box"], bug: "no-box" },
    frames: [
      [
        "0",
        "The line marked ◀ is the bug: the check looks at the row and the column, but not the box.",
      ],
      [
        "end",
        "The code reports success, but this is [clash|not a solution]: the marked digits repeat in a box.",
      ],
    ],
  },
};
