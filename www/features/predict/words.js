import { PUZZLES } from "../../lessons/puzzles.js";

export const WORDS = {
  "predict.start":
    "Be the solver. The run stops {count} {count|time|times} to ask what happens next. Press Next to begin.",
  "predict.resume":
    "You have done {done} of {count}. Press Next to go on, or Reset to start again.",
  "predict.done":
    "You got [solved|{score} of {count}] right. Press Next to look back at your answers, or Reset to go again.",
  "predict.review.right": "{question} You answered {given}: [solved|right].",
  "predict.review.wrong": "{question} You answered [clash|{given}]. A right answer is {answer}.",
  "predict.review.skipped": "{question} You skipped it. A right answer is {answer}.",
  "predict.none": "This run has nothing to predict.",
  "predict.outcome": "The search [try|tries {digit}] at {cell}. Clash or lock?",
  "predict.blocker": "[try|{digit}] is about to clash at {cell}. Pick a cell that blocks it.",
  "predict.next": "{digit} is [lock|locked] at {cell}. Pick the cell that the search takes next.",
  "predict.return":
    "[clash|Dead end] at {cell}. Pick the cell of the guess that the search returns to.",
  "predict.digit": "Which digit does it try next at {cell}?",
  "predict.pickHint": "Click a cell, or use the arrow keys and Enter.",
  "predict.held": "{question} Answer, or press Skip.",
  "predict.given": "{cell} is a given, so the search never takes it. Pick another cell.",
  "predict.check": "Check {cell}",
  "predict.answers": "Answers",
  "predict.skip": "Skip",
  "predict.skipped": "Skipped. {why}",
  "predict.clash": "Clash",
  "predict.lock": "Lock",
  "predict.noDigit": "None left",
  "predict.right": "[solved|Right.] {why}",
  "predict.wrong": "[clash|Not quite.] {why}",
  "predict.notBlocker": "{cell} doesn't block it. {why}",
  "predict.notNext": "It isn't {cell}. {why}",
  "predict.returned":
    "The latest guess was at [backtrack|{cell}], and [try|{digit}] is the next digit to try there.",
  "predict.returnedSpent":
    "The latest guess was at [backtrack|{cell}], which has no digit left to try.",
  "predict.tally": "Score: {score} of {count}",
  "predict.end": "You got [solved|{score} of {count}] right. Reset to go again.",
  "predict.save": "Save my answers",
  "predict.sheetRun": "Puzzle: {puzzle}\nStrategy: {strategy}\nSeed: {seed}",
  "predict.sheetQuestion": "{number}. Step {step}: {question}",
  "predict.sheetRight": "{answer}: right",
  "predict.sheetWrong": "{answer}: wrong",
  "predict.sheetSkipped": "No answer",
};

/** @type {import("../../lessons/lesson.js").Lessons} */
export const LESSONS = {
  predict: {
    attributes: { puzzle: PUZZLES.backtrack, mode: "predict" },
    frames: [],
  },
};
