enum Cell {
  Empty = ".",
}
type Board = string[][];

function fits(board: Board, row: number, col: number, digit: string): boolean {
  const [top, left] = [row - (row % 3), col - (col % 3)];
  for (let i = 0; i < 9; i++) {
    const inBox = board[top + Math.floor(i / 3)]![left + (i % 3)];
    if ([board[row][i], board[i][col], inBox].includes(digit)) return false;
  }
  return true;
}

function solveSudoku(board: Board): boolean {
  const at = board.flat().indexOf(Cell.Empty as string);
  if (at < 0) return true;
  const [row, col] = [Math.floor(at / 9), at % 9];
  for (let digit = 1; digit <= 9; digit++) {
    if (!fits(board, row, col, String(digit))) continue;
    board[row][col] = String(digit);
    if (solveSudoku(board)) return true;
    board[row][col] = Cell.Empty;
  }
  return false;
}
