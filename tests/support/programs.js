// Solvers in each style that learners write, all of them correct.
import { readFileSync, readdirSync } from "node:fs";

const FOLDER = new URL("../code/programs/", import.meta.url);

export const PROGRAMS = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [file, readFileSync(new URL(file, FOLDER), "utf8")]),
);

export { languageOfFile as languageOf } from "../../www/runner/catalogue.js";

/** A program with one mistake put in. */
export function mutate(file, right, wrong) {
  const code = PROGRAMS[file] ?? TYPED[file];
  if (!code.includes(right)) throw new Error(`${file} has no ${right}`);
  return code.replace(right, wrong);
}

/** A 9×9 as the text of a list of rows, for either language. Its cells are numbers unless told. */
export const literalOf = (puzzle, cellOf = (symbol) => Number(symbol) || 0) =>
  JSON.stringify(puzzle.match(/.{9}/g).map((row) => [...row].map(cellOf)));

/** A program for 9×9, rewritten for another size with square boxes. */
export const resized = (code, size) =>
  code.replace(/\b9\b/g, size).replace(/\b3\b/g, Math.sqrt(size));

/** The number of the first line that holds this text. */
export const lineWith = (code, text) =>
  code.split("\n").findIndex((line) => line.includes(text)) + 1;

/** A Python solver that only places forced digits, in passes under this loop. */
export const singles = (
  loop,
) => `${PROGRAMS["textbook.py"].split("def find_empty")[0]}def solve(board):
    ${loop}:
        for row in range(9):
            for col in range(9):
                legal = [d for d in range(1, 10) if fits(board, row, col, d)]
                if board[row][col] == 0 and len(legal) == 1:
                    digit = legal[0]
                    board[row][col] = digit
`;

const TYPED_FOLDER = new URL("../code/typed/", import.meta.url);

/** The same, in the languages that declare their types. */
export const TYPED = Object.fromEntries(
  readdirSync(TYPED_FOLDER).map((file) => [
    file,
    readFileSync(new URL(file, TYPED_FOLDER), "utf8"),
  ]),
);

/** A teacher's puzzles. No givens clash in the second, and a plain search takes some steps to find that it has no solution. */
export const ASSIGNED = {
  solvable: "9..8.1347.4.67..8..785.4...68..1972.59.....63...4.58...2.1......5.94.13...9736...",
  unsolvable: "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
};
