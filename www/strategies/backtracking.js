/** @type {import("./strategy.js").Strategy} */
export const backtracking = {
  name: "backtracking",
  clashes: true,
  words: {
    backtracking: "Backtracking",
    "select.backtracking":
      "The first empty cell is [try|{cell}]. Every digit will be tried there, in order.",
    clash: "[clash|{digit} clashes] at {cell}: it is already in {places}.",
  },
  captions: {
    select: (_, { say }) => say("select.backtracking"),
    clash: ({ conflicts }, { say, words }) => say("clash", { places: words.places(conflicts) }),
  },
};
