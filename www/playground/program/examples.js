// A right solver in each language, for an empty editor.
import { PUZZLES, presetOf } from "../../lessons/puzzles.js";
import { program } from "../../listings/index.js";

/** @type {Record<string, string | undefined>} For the languages that have no listing. */
const WRITTEN = {
  c: `bool fits(char** board, int row, int col, char digit) {
    for (int i = 0; i < 9; i++) {
        if (board[row][i] == digit || board[i][col] == digit) return false;
        if (board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
    }
    return true;
}

bool fill(char** board, int at) {
    if (at == 81) return true;
    int row = at / 9, col = at % 9;
    if (board[row][col] != '.') return fill(board, at + 1);
    for (char digit = '1'; digit <= '9'; digit++) {
        if (!fits(board, row, col, digit)) continue;
        board[row][col] = digit;
        if (fill(board, at + 1)) return true;
        board[row][col] = '.';
    }
    return false;
}

void solveSudoku(char** board, int boardSize, int* boardColSize) {
    fill(board, 0);
}
`,
  typescript: `function fits(board: number[][], row: number, col: number, digit: number): boolean {
  const [top, left] = [row - (row % 3), col - (col % 3)];
  const box = board.slice(top, top + 3).flatMap((line) => line.slice(left, left + 3));
  return ![...board[row], ...board.map((line) => line[col]), ...box].includes(digit);
}

function solve(board: number[][]): boolean {
  const at = board.flat().indexOf(0);
  if (at < 0) return true;
  const [row, col] = [Math.floor(at / 9), at % 9];
  for (let digit = 1; digit <= 9; digit++) {
    if (!fits(board, row, col, digit)) continue;
    board[row][col] = digit;
    if (solve(board)) return true;
    board[row][col] = 0;
  }
  return false;
}
`,
};

/** @param {string} language */
export function exampleIn(language) {
  const { cells, size } = presetOf(PUZZLES.classic);
  return WRITTEN[language] ?? program({ language, strategy: "backtracking", size }, cells);
}
