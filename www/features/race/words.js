import { PUZZLES } from "../../lessons/puzzles.js";

export const WORDS = {
  "race.start": "Each strategy takes one step on every tick of the same clock.",
  "race.running": "Still running: {names}.",
  "race.over": "Fewest steps: [solved|{fastest}]. Fewest checks: [solved|{cheapest}].",
  "race.overSteps": "Fewest steps: [solved|{fastest}].",
  "race.unsolved": "No run found a solution.",
  "race.step": "step {count}",
  "race.solved": "solved at step {count}",
  "race.ended": "ended at step {count}",
  "race.illegal": "illegal grid at step {count}",
  "race.chart": "Work so far, on a log scale",
  "race.tries": "tries",
  "race.checks": "checks",
  "race.note":
    "A try is a guess at a digit. A check asks whether one digit fits one cell. A strategy that guesses less makes more checks for each guess.",
  "error.race": "A race needs two or more different strategies, not {value}.",
};

/** @type {import("../../lessons/lesson.js").Lessons} */
export const LESSONS = {
  shortcut: {
    attributes: { puzzle: PUZZLES.search, mode: "race", strategy: "backtracking mrv" },
    frames: [],
  },
  race: {
    attributes: { puzzle: PUZZLES.classic, mode: "race" },
    frames: [
      ["0", "Four strategies, one puzzle, one clock. Which finishes first, and which works least?"],
      [
        "52",
        "Propagation is [solved|done] at step 52. Every digit was forced, so it never guessed.",
      ],
      [
        "154",
        "Fewest first is [solved|done] at step 154. The other two are still in the top rows.",
      ],
      ["33563", "Candidates is [solved|done] at step 33,563. Compare its tries with its checks."],
      [
        "end",
        "Backtracking takes 87,827 steps. Yet it makes only three times the winners' checks: clever steps cost more.",
      ],
    ],
  },
};
