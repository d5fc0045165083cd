//: part
const N = 4;
const BOX_ROWS = 2;
const BOX_COLS = 2;

function rowOf(board, row) {
  return board[row];
}

function columnOf(board, col) {
  return board.map((line) => line[col]);
}

function boxOf(board, row, col) {
  const top = row - row % BOX_ROWS;
  const left = col - col % BOX_COLS;
  return board.slice(top, top + BOX_ROWS).flatMap((line) => line.slice(left, left + BOX_COLS));
}

//: part candidates mrv propagation
function digitsUpTo(last) {
  return Array.from({ length: last }, (_, i) => i + 1);
}

//: part backtracking mrv propagation show no-box
function fits(board, row, col, digit) {
  return !rowOf(board, row).includes(digit)
    && !boxOf(board, row, col).includes(digit)  //: cut no-box
    && !columnOf(board, col).includes(digit);
}

//: part candidates
function strike(candidates, digits) {
  for (const digit of digits) candidates.delete(digit);
}

//: part backtracking candidates
function firstEmpty(board) {
  for (let row = 0; row < N; row++)
    for (let col = 0; col < N; col++)
      if (board[row][col] === 0) return { row, col };
  return null;
}

//: part mrv propagation
// Every empty cell, with the digits that fit it.
function legalDigits(board) {
  const options = [];
  for (let row = 0; row < N; row++)
    for (let col = 0; col < N; col++)
      if (board[row][col] === 0) {
        const candidates = digitsUpTo(N).filter((digit) => fits(board, row, col, digit));
        options.push({ row, col, candidates });
      }
  return options;
}

function fewest(options) {
  return options.reduce((a, b) => (b.candidates.length < a.candidates.length ? b : a));
}

//: part propagation
function boxNumber(row, col) {
  return row - row % BOX_ROWS + Math.floor(col / BOX_COLS);
}

//: part propagation show no-box
// Units count rows, then columns, then boxes.
function inUnit(unit, row, col) {
  return unit === row
    || unit === 2 * N + boxNumber(row, col)  //: cut no-box
    || unit === N + col;
}

//: part propagation
// A cell with one digit left, or a digit with one place left in a unit.
function findSingle(options) {
  const { row, col, candidates } = fewest(options);
  if (candidates.length === 0) return null;
  if (candidates.length === 1) return { row, col, digit: candidates[0] };
  for (let unit = 0; unit < 3 * N; unit++)
    for (let digit = 1; digit <= N; digit++) {
      const places = options.filter(
        ({ row, col, candidates }) => inUnit(unit, row, col) && candidates.includes(digit),
      );
      if (places.length === 1) return { ...places[0], digit };
    }
  return null;
}

//: part only bug
function breaksRules(board) {
  for (let row = 0; row < N; row++)
    for (let col = 0; col < N; col++)
      for (const unit of [rowOf(board, row), columnOf(board, col), boxOf(board, row, col)])
        if (new Set(unit).size < N) return true;
  return false;
}

//: part only all
let solutions = 0;

//: part
function report(board) {
  //~ solutions++;  //: only all
  //~ if (breaksRules(board)) console.log("Not a solution: this grid breaks the rules.");  //: only bug
  for (const line of board) console.log(line.join(" "));
  console.log();
}

//: part backtracking show
function solve_backtracking(board) {  //: call
  const cell = firstEmpty(board);
  if (!cell) return true;  //: solved not all
  //~ if (!cell) {  //: only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: only all
  //~ }  //: only all
  const { row, col } = cell;  //: select
  for (let digit = 1; digit <= N; digit++) {  //: try
    if (fits(board, row, col, digit)) {  //: clash
      board[row][col] = digit;  //: lock
      if (solve_backtracking(board)) return true;  //: not no-stop no-retry
      //~ solve(board); // result ignored  //: only no-stop
      //~ return solve(board); // no retry  //: only no-retry
      board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
  }
  return false;  //: deadend exhausted
}

//: part candidates show
function solve_candidates(board) {  //: call
  const cell = firstEmpty(board);
  if (!cell) return true;  //: solved not all
  //~ if (!cell) {  //: only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: only all
  //~ }  //: only all
  const { row, col } = cell;
  const candidates = new Set(digitsUpTo(N));  //: select
  strike(candidates, columnOf(board, col));  //: filter-column
  strike(candidates, rowOf(board, row));  //: filter-row
  strike(candidates, boxOf(board, row, col));  //: filter-box cut no-box
  for (const digit of candidates) {  //: try
    board[row][col] = digit;  //: lock
    if (solve_candidates(board)) return true;  //: not no-stop no-retry
    //~ solve(board); // result ignored  //: only no-stop
    //~ return solve(board); // no retry  //: only no-retry
    board[row][col] = 0;  //: backtrack cut no-undo no-retry
  }
  return false;  //: deadend exhausted
}

//: part mrv show
function solve_mrv(board) {  //: call
  const options = legalDigits(board);
  if (options.length === 0) return true;  //: solved not all
  //~ if (options.length === 0) {  //: only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: only all
  //~ }  //: only all
  const { row, col, candidates } = fewest(options);  //: select
  for (const digit of candidates) {  //: try
    board[row][col] = digit;  //: lock
    if (solve_mrv(board)) return true;  //: not no-stop no-retry
    //~ solve(board); // result ignored  //: only no-stop
    //~ return solve(board); // no retry  //: only no-retry
    board[row][col] = 0;  //: backtrack cut no-undo no-retry
  }
  return false;  //: deadend exhausted
}

//: part propagation show
function solve_propagation(board) {  //: call
  const options = legalDigits(board);
  if (options.length === 0) return true;  //: solved not all
  //~ if (options.length === 0) {  //: only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: only all
  //~ }  //: only all
  const single = findSingle(options);
  if (single) {
    const { row, col, digit } = single;
    board[row][col] = digit;  //: force
    if (solve_propagation(board)) return true;  //: not no-stop
    //~ solve(board); // result ignored  //: only no-stop
    board[row][col] = 0;  //: unforce cut no-undo
  } else {
    const { row, col, candidates } = fewest(options);  //: select
    for (const digit of candidates) {  //: try
      board[row][col] = digit;  //: lock
      if (solve_propagation(board)) return true;  //: not no-stop no-retry
      //~ solve(board); // result ignored  //: only no-stop
      //~ return solve(board); // no retry  //: only no-retry
      board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
  }
  return false;  //: deadend exhausted
}

//: part
const board = [
  [2, 0, 4, 3],
  [3, 4, 1, 2],
  [0, 3, 0, 0],
  [0, 2, 3, 4],
];
if (solve_backtracking(board)) report(board);  //: not all
else console.log("No solution found.");  //: not all
//~ solve(board);  //: only all
//~ console.log("Solutions: " + solutions);  //: only all
