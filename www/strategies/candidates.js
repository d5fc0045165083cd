/** @type {import("./strategy.js").Strategy} */
export const candidates = {
  name: "candidates",
  words: {
    candidates: "Candidates",
    "select.candidates": "The first empty cell is [try|{cell}]. Every digit starts as a candidate.",
    filter: "Checking {unit} strikes out [clash|{removed}]. Left for {cell}: [try|{left}].",
    "filter.nothing": "Checking {unit} strikes out nothing new. Left for {cell}: [try|{left}].",
  },
  captions: {
    select: (_, { say }) => say("select.candidates"),
    filter: ({ removed, candidates }, { say, words }) =>
      say(removed.length ? "filter" : "filter.nothing", {
        removed: words.digits(removed),
        left: words.digits(candidates),
      }),
  },
};
