// The search as other visualizers run it, for comparison. Both take a 9×9 on one line.

/** @param {string} puzzle */
function toBoard(puzzle) {
  const digits = Array.from(puzzle, (char) => Number(char) || 0);
  return Array.from({ length: 9 }, (_, row) => digits.slice(9 * row, 9 * row + 9));
}

/** @type {(board: number[][], row: number, col: number, digit: number) => boolean} */
function fits(board, row, col, digit) {
  const top = row - (row % 3);
  const left = col - (col % 3);
  for (let at = 0; at < 9; at++) {
    if (board[row][at] === digit || board[at][col] === digit) return false;
    if (board[top + ((at / 3) | 0)][left + (at % 3)] === digit) return false;
  }
  return true;
}

/**
 * Plain recursion that reports nothing.
 * @param {string} puzzle
 * @returns {string} The solution.
 */
export function solvePlainly(puzzle) {
  const board = toBoard(puzzle);
  /** @type {(index: number) => boolean} */
  function solve(index) {
    if (index === 81) return true;
    const row = (index / 9) | 0;
    const col = index % 9;
    if (board[row][col]) return solve(index + 1);
    for (let digit = 1; digit <= 9; digit++) {
      if (!fits(board, row, col, digit)) continue;
      board[row][col] = digit;
      if (solve(index + 1)) return true;
      board[row][col] = 0;
    }
    return false;
  }
  solve(0);
  return board.flat().join("");
}

/**
 * A recursive generator that yields each event.
 * @param {string} puzzle
 */
export function generateEvents(puzzle) {
  const board = toBoard(puzzle);
  /**
   * @param {number} index
   * @returns {Generator<object, boolean>}
   */
  function* solve(index) {
    while (index < 81 && board[(index / 9) | 0][index % 9]) index++;
    if (index === 81) {
      yield { kind: "solved" };
      return true;
    }
    const row = (index / 9) | 0;
    const col = index % 9;
    yield { kind: "select", row, col };
    for (let digit = 1; digit <= 9; digit++) {
      yield { kind: "try", row, col, digit };
      if (!fits(board, row, col, digit)) {
        yield { kind: "clash", row, col, digit };
        continue;
      }
      board[row][col] = digit;
      yield { kind: "lock", row, col, digit };
      if (yield* solve(index + 1)) return true;
      board[row][col] = 0;
      yield { kind: "backtrack", row, col, digit };
    }
    yield { kind: "deadend", row, col };
    return false;
  }
  return solve(0);
}
