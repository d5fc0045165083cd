var r0 = [5, 3, 0, 0, 7, 0, 0, 0, 0];
var r1 = [6, 0, 0, 1, 9, 5, 0, 0, 0];
var r2 = [0, 9, 8, 0, 0, 0, 0, 6, 0];
var r3 = [8, 0, 0, 0, 6, 0, 0, 0, 3];
var r4 = [4, 0, 0, 8, 0, 3, 0, 0, 1];
var r5 = [7, 0, 0, 0, 2, 0, 0, 0, 6];
var r6 = [0, 6, 0, 0, 0, 0, 2, 8, 0];
var r7 = [0, 0, 0, 4, 1, 9, 0, 0, 5];
var r8 = [0, 0, 0, 0, 8, 0, 0, 7, 9];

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
  for (let digit = 1; digit <= 9; digit++) {
    if (fits(board, row, col, digit)) {
      board[row][col] = digit;
      if (solve(board)) return true;
      board[row][col] = 0;
    }
  }
  return false;
}

var grid = [r0, r1, r2, r3, r4, r5, r6, r7, r8];
solve(grid);
console.log(grid);
