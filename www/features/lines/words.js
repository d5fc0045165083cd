import { PUZZLES } from "../../lessons/puzzles.js";

/** A sentence for each kind of line between events. */
export const SAYINGS = {
  call: "With {digit} at {cell}, the function [lock|calls itself]. This call now waits here for the answer.",
  enter: "A new call begins, with variables of its own. {count} {count|call is|calls are} waiting.",
  look: "It looks for a cell to fill.",
  full: "No cell is empty, so [solved|the board is full].",
  notFull: "The board is not full yet, so the call goes on.",
  single: "One digit is forced, so there is no need to guess.",
  noSingle: "No digit is placed by force here.",
  choose: "This call's cell is [try|{cell}].",
  clear: "The check looks along {unit}, and finds no {digit}.",
  blocked:
    "The check looks along {unit}, and [clash|finds {digit}] at {blocker}. It looks no further.",
  fits: "The check says that {digit} fits {cell}.",
  domains: "Each empty cell gets its legal digits as its domain.",
  inferAll: "Every arc joins the queue.",
  begin: "No domain is empty, so the search begins.",
  assign: "The domains are copied, so that a failed guess loses nothing.",
  infer: "The arcs to {cell} are revised.",
  refuted: "[clash|{false} arrives], so {digit} at {cell} gets no recursive call.",
  spent: "The loop has no digit left to try at {cell}.",
  more: "The call returns {false} all the same, so that the search goes on.",
  fails: "A forced digit has no other to try, so this call returns [clash|{false}].",
  false:
    "[clash|{false} arrives] in the call that put {digit} at {cell}. It wakes at the line where it waited.",
  true: "[solved|{true} arrives] in the call that put {digit} at {cell}.",
  ignored: "The answer arrives in the call that put {digit} at {cell}, which [clash|ignores it].",
  success:
    "It keeps its {digit}, and passes [solved|{true}] up. {count} {count|call is|calls are} still waiting.",
  done: "The first call returns [solved|{true}], which ends the search. Every digit stays.",
};

export const WORDS = {
  ...Object.fromEntries(Object.entries(SAYINGS).map(([name, text]) => [`lines.${name}`, text])),
  "lines.every": "Every line",
  "lines.open": "Look inside the check",
  "lines.waiting": "{count} waiting",
};

/** @type {import("../../lessons/lesson.js").Lessons} */
export const LESSONS = {
  recursion: {
    attributes: {
      puzzle: PUZZLES.backtrack,
      detail: "lines",
      panels: "code stack",
      step: "deadend",
    },
    frames: [],
  },
};
