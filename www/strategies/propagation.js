import { pencilled } from "./pencil.js";

/** @type {import("./strategy.js").Strategy} */
export const propagation = {
  name: "propagation",
  words: {
    propagation: "Propagation",
    "select.guess":
      "No digit is forced, so the search must guess. [try|{cell}] has the fewest legal digits: {digits}.",
    "lock.naked-single":
      "{digit} is forced and [lock|locked] at {cell}: no other digit fits that cell.",
    "lock.hidden-single":
      "{digit} is forced and [lock|locked] at {cell}: it fits nowhere else in {unit}.",
    "backtrack.forced":
      "[backtrack|Backtrack]: {digit} is erased from {cell}. It was forced, so there is no other digit to try.",
  },
  captions: {
    select: ({ candidates }, { say, words }) =>
      say(candidates.length ? "select.guess" : "select.none", { digits: words.digits(candidates) }),
    lock: ({ reason }, { say }) => (reason ? say(`lock.${reason}`) : undefined),
    backtrack: ({ reason }, { say }) => (reason ? say("backtrack.forced") : undefined),
  },
  layers: ({ pencilMarks }) => [pencilled(pencilMarks, "muted")],
};
