export const PUZZLES = {
  walkthrough: "12343412432121..",
  backtrack: "2.433412.3...234",
  // Generated, and picked because a plain search soon goes wrong, and then often goes far back.
  search: "9..8.1347.4.67..8..785.4...68..1972.59.....63...4.58...2.1......5.94.13...9736...",
  // The example in Wikipedia's article "Sudoku".
  classic: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  // Built against a search in reading order; from Wikipedia's "Sudoku solving algorithms".
  billion: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
  // By Arto Inkala, 2012.
  inkala: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
};

/**
 * One of these, without the engine, which has yet to load when a page's modules are first run.
 * @param {string} line
 */
export const presetOf = (line) => ({
  size: Math.sqrt(line.length),
  cells: Uint8Array.from(line, (cell) => Number(cell) || 0),
});
