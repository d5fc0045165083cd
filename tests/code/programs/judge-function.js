function fits(board, row, col, digit) {
  for (let i = 0; i < 9; i++) {
    if (board[row][i] === digit || board[i][col] === digit) return false;
  }
  const top = row - (row % 3), left = col - (col % 3);
  for (let r = top; r < top + 3; r++)
    for (let c = left; c < left + 3; c++) if (board[r][c] === digit) return false;
  return true;
}

var solveSudoku = function (board) {
  for (var r = 0; r < 9; r++) {
    for (var c = 0; c < 9; c++) {
      if (board[r][c] !== ".") continue;
      for (const ch of "123456789") {
        if (!fits(board, r, c, ch)) continue
        board[r][c] = ch
        if (solveSudoku(board)) return true
        board[r][c] = "."
      }
      return false;
    }
  }
  return true;
};
