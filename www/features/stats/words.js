export const WORDS = {
  stats: "Counters",
  "stats.tries": "Tries",
  "stats.clashes": "Clashes",
  "stats.locks": "Placements",
  "stats.calls": "Recursive calls",
  "stats.checks": "Checks",
  "stats.backtracks": "Backtracks",
  "stats.bound": "Worst case: {size}{power} = {bound} ways to fill the empty cells.",
  "stats.below": "That is {ratio} times the tries so far.",
  "stats.scale": "Tries against the worst case, on a log scale",
};
