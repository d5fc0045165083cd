function fits(board, row, col, digit) {
  for (let i = 0; i < 9; i++) {
    if (board[row][i] === digit || board[i][col] === digit) return false;
  }
  const top = row - (row % 3), left = col - (col % 3);
  for (let r = top; r < top + 3; r++)
    for (let c = left; c < left + 3; c++) if (board[r][c] === digit) return false;
  return true;
}

function findEmpty(board) {
  for (let row = 0; row < 9; row++)
    for (let col = 0; col < 9; col++) if (board[row][col] === 0) return [row, col];
  return null;
}

function solve(board) {
  const empty = findEmpty(board);
  if (!empty) return true;
  const [row, col] = empty;
  for (const digit of [1, 2, 3, 4, 5, 6, 7, 8, 9].sort(() => Math.random() - 0.5)) {
    if (fits(board, row, col, digit)) {
      board[row][col] = digit;
      if (solve(board)) return true;
      board[row][col] = 0;
    }
  }
  return false;
}
