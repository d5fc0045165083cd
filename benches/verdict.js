// Proving uniqueness, beside a library that finds one solution.
import { SudokuSolver } from "@algorithm.ts/sudoku";
import { median, sorted, timed } from "./time-travel.js";

const ROUNDS = 7;

/**
 * @param {typeof import("../www/engine.js")} engine
 * @param {import("../www/engine.js").Puzzle[]} puzzles
 */
export function measureVerdicts({ solve }, puzzles) {
  const [{ size }] = puzzles;
  const boxSide = Math.sqrt(size);
  if (!Number.isInteger(boxSide) || puzzles.some((puzzle) => puzzle.size !== size)) {
    throw new Error(
      "The library that we compare with needs puzzles of one size, with square boxes.",
    );
  }
  const rival = new SudokuSolver({ childMatrixWidth: boxSide });
  const boards = puzzles.map(({ cells }) => Array.from(cells, (digit) => digit - 1));
  const solution = Array(size * size).fill(-1);

  // Taking turns keeps the ratio fair on a machine whose speed drifts.
  const rounds = Array.from({ length: ROUNDS }, () => [
    timed(() => puzzles.forEach((puzzle) => solve(puzzle))),
    timed(() => boards.forEach((board) => rival.solve(board, solution))),
  ]);
  const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  return {
    puzzles: puzzles.length,
    unique: puzzles.filter((puzzle) => solve(puzzle).status === "unique").length,
    "solve, µs each": (1000 * ours) / puzzles.length,
    "@algorithm.ts/sudoku, µs each": (1000 * theirs) / puzzles.length,
    "times faster": theirs / ours,
    "slowest solve, ms": sorted(puzzles.map((puzzle) => timed(() => solve(puzzle)))).at(-1) ?? NaN,
  };
}
