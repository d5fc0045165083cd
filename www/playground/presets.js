import { PUZZLES } from "../lessons/puzzles.js";

/** Puzzles to start from, each with where it came from. */
export const PRESETS = [
  { title: "A first backtrack", puzzle: PUZZLES.backtrack, credit: "4×4, from the second lesson" },
  {
    title: "Six by six",
    puzzle: "..3...4.....2..3.5.....1.6.5.45...1.",
    credit: "Small enough to watch to the end",
  },
  { title: "No way out", puzzle: "1......2..1..2..", credit: "4×4, with no clash and no solution" },
  { title: "The classic", puzzle: PUZZLES.classic, credit: "From Wikipedia’s “Sudoku”" },
  {
    title: "Hard for people",
    puzzle: PUZZLES.inkala,
    credit: "By Arto Inkala, 2012",
  },
  {
    title: "A billion steps",
    puzzle: PUZZLES.billion,
    credit: "From Wikipedia’s “Sudoku solving algorithms”",
  },
];
