/** @type {import("./strategy.js").Strategy} */
export const mrv = {
  name: "mrv",
  words: {
    mrv: "Fewest first",
    "select.fewest": "[try|{cell}] has the fewest legal digits of any empty cell: {digits}.",
    "select.none": "[try|{cell}] has no legal digit at all, so it is taken first.",
  },
  captions: {
    select: ({ candidates }, { say, words }) =>
      say(candidates.length ? "select.fewest" : "select.none", {
        digits: words.digits(candidates),
      }),
  },
};
