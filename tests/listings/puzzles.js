// Puzzles with short runs that, between them, take every path through the listings.
import { readFileSync } from "node:fs";

/** Those without `everyVariant` are run with each strategy, but only for the first solution. */
export const PUZZLES = [
  // Under no-undo, `candidates` ends on an illegal grid.
  { box: "2x2", everyVariant: true, puzzle: "...4..123.41.423" },
  // Several solutions.
  { box: "2x3", everyVariant: true, puzzle: ".5..434.......16...3..5....5........" },
  // No solution.
  { box: "3x2", everyVariant: true, puzzle: "...46.3.......1.....35..1.........43" },
  // Hidden singles in rows, columns and boxes, and forced digits that are taken back.
  {
    box: "4x2",
    everyVariant: true,
    puzzle: ".3..4..54...8.......3641..4827..6.5..4...28.1.....3....73.6...1.",
  },
  // Two boxes hold a hidden single at once, so the order of the boxes matters.
  { box: "2x4", puzzle: "2...1.......428.7.6435........76..36.8..41...6....23.....417...." },
  // Already full.
  { box: "2x2", puzzle: "1234341243212143" },
  {
    box: "3x3",
    puzzle: "9.....51.5.78.369..3.96..78.16.29....92......8..17.3.9.4.7..95.28..9....17.3...8.",
  },
  {
    box: "3x4",
    puzzle:
      "..C.2A57186.8B1.C.46.59.5.26B8914.7....3951.AB...9.5AB.47...A1......9C.5" +
      ".C9.76.534822.3.14B9.A.7745.32C.69B13..C417B56...5...C.3B.A44..2596.8.C.",
  },
  {
    box: "4x4",
    puzzle:
      ".F32.61G7D4A.E.9G96..A..5.81.74F.A1CE379BFG.5.D8.8D7FB4.39C..12A" +
      "178E.5BDFGA329.662G.18E...D.BF34D.CFG.93.4E5...7.4A.7.F6.2..D.E5" +
      ".C2G5.6B13.F..7D3E9624D8.5.7FCG1.541A7.FE.6D8.92FD7AC931G.2.6B.." +
      ".G5431879AF...6B..F9BG.4D13.758C7.E86.A.4B5.92...3BD.F5E...8A41G",
  },
];

const traces = JSON.parse(readFileSync(new URL("../vectors/traces.json", import.meta.url), "utf8"));
const classic = traces.find((trace) => trace.name === "classic");

export const EXERCISE = { puzzle: classic.puzzle, solution: classic.solutions[0] };
