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

//: part candidates mrv propagation forward-checking arc-consistency
function digitsUpTo(last) {
  return Array.from({ length: last }, (_, i) => i + 1);
}

//: part backtracking mrv propagation forward-checking arc-consistency show no-box
function fits(board, row, col, digit) {
  return !rowOf(board, row).includes(digit)  //: check-row
    && !boxOf(board, row, col).includes(digit)  //: check-box cut no-box
    && !columnOf(board, col).includes(digit);  //: check-column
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
  const cell = firstEmpty(board);  //: look
  if (!cell) return true;  //: solved full not all
  //~ if (!cell) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  const { row, col } = cell;  //: select
  for (let digit = 1; digit <= N; digit++) {  //: try
    if (fits(board, row, col, digit)) {  //: clash
      board[row][col] = digit;  //: lock
      if (solve_backtracking(board)) return true;  //: recurse success not no-stop no-retry
      //~ solve(board); // result ignored  //: recurse only no-stop
      //~ return solve(board); // no retry  //: recurse only no-retry
      board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
  }
  return false;  //: deadend exhausted
}

//: part candidates show
function solve_candidates(board) {  //: call
  const cell = firstEmpty(board);  //: look
  if (!cell) return true;  //: solved full not all
  //~ if (!cell) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  const { row, col } = cell;
  const candidates = new Set(digitsUpTo(N));  //: select
  strike(candidates, columnOf(board, col));  //: filter-column
  strike(candidates, rowOf(board, row));  //: filter-row
  strike(candidates, boxOf(board, row, col));  //: filter-box cut no-box
  for (const digit of candidates) {  //: try
    board[row][col] = digit;  //: lock
    if (solve_candidates(board)) return true;  //: recurse success not no-stop no-retry
    //~ solve(board); // result ignored  //: recurse only no-stop
    //~ return solve(board); // no retry  //: recurse only no-retry
    board[row][col] = 0;  //: backtrack cut no-undo no-retry
  }
  return false;  //: deadend exhausted
}

//: part mrv show
function solve_mrv(board) {  //: call
  const options = legalDigits(board);  //: look
  if (options.length === 0) return true;  //: solved full not all
  //~ if (options.length === 0) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  const { row, col, candidates } = fewest(options);  //: select
  for (const digit of candidates) {  //: try
    board[row][col] = digit;  //: lock
    if (solve_mrv(board)) return true;  //: recurse success not no-stop no-retry
    //~ solve(board); // result ignored  //: recurse only no-stop
    //~ return solve(board); // no retry  //: recurse only no-retry
    board[row][col] = 0;  //: backtrack cut no-undo no-retry
  }
  return false;  //: deadend exhausted
}

//: part propagation show
function solve_propagation(board) {  //: call
  const options = legalDigits(board);  //: look
  if (options.length === 0) return true;  //: solved full not all
  //~ if (options.length === 0) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  const single = findSingle(options);  //: single
  if (single) {  //: single
    const { row, col, digit } = single;
    board[row][col] = digit;  //: force
    if (solve_propagation(board)) return true;  //: recurse-forced success-forced not no-stop
    //~ solve(board); // result ignored  //: recurse-forced only no-stop
    board[row][col] = 0;  //: unforce cut no-undo
  } else {
    const { row, col, candidates } = fewest(options);  //: select
    for (const digit of candidates) {  //: try
      board[row][col] = digit;  //: lock
      if (solve_propagation(board)) return true;  //: recurse success not no-stop no-retry
      //~ solve(board); // result ignored  //: recurse only no-stop
      //~ return solve(board); // no retry  //: recurse only no-retry
      board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
  }
  return false;  //: deadend exhausted
}

//: part forward-checking arc-consistency
const CELLS = Array.from({ length: N * N }, (_, cell) => cell);

// Cells are numbered in reading order.
function placeOf(cell) {
  return [Math.floor(cell / N), cell % N];
}

function emptyCells(board) {
  return CELLS.filter((cell) => board[Math.floor(cell / N)][cell % N] === 0);
}

function peers(board, cell) {
  const box = (row, col) => Math.floor(row / BOX_ROWS) * N + Math.floor(col / BOX_COLS);
  const [row, col] = placeOf(cell);
  return emptyCells(board).filter((peer) => {
    const [r, c] = placeOf(peer);
    return peer !== cell && (r === row || c === col || box(r, c) === box(row, col));
  });
}

function arcsTo(board, cell) {
  return peers(board, cell).map((peer) => [peer, cell]);
}

function legalDomains(board) {
  return CELLS.map(placeOf).map(([row, col]) =>
    digitsUpTo(N).filter((digit) => board[row][col] || fits(board, row, col, digit)));
}

function noneEmpty(domains) {
  return domains.every((domain) => domain.length > 0);
}

function assign(domains, cell, digit) {
  return domains.map((domain, at) => at === cell ? [digit] : [...domain]);
}

// If the other cell has only one digit, this cell can't have it.
function revise(domains, cell, other) {
  const digit = domains[other][0];
  if (domains[other].length > 1 || !domains[cell].includes(digit)) return false;
  domains[cell] = domains[cell].filter((d) => d !== digit);
  return true;
}

//~ function smallest(cells, domains) {  //: pick fewest
  //~ return cells.reduce((best, cell) => domains[cell].length < domains[best].length ? cell : best);  //: pick fewest
//~ }  //: pick fewest
  //: pick fewest
//: part arc-consistency
function allArcs(board) {
  return emptyCells(board).flatMap((cell) => arcsTo(board, cell));
}

//: part forward-checking arc-consistency show
function search(board, domains) {  //: enter
  const cells = emptyCells(board);  //: look
  if (cells.length === 0) return true;  //: solved full not all
  //~ if (cells.length === 0) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  const cell = cells[0];  //: choose pick first
  //~ const cell = smallest(cells, domains);  //: choose pick fewest
  const [row, col] = placeOf(cell);  //: select
  for (const digit of domains[cell]) {  //: try
    board[row][col] = digit;  //: lock
    const left = assign(domains, cell, digit);  //: assign
    if (infer_forward_checking(board, left, arcsTo(board, cell)))  //: infer
      if (search(board, left)) return true;  //: recurse success
    board[row][col] = 0;  //: backtrack
  }
  return false;  //: deadend
}

//: part forward-checking show
function infer_forward_checking(board, domains, arcs) {
  for (const [cell, other] of arcs) {
    if (revise(domains, cell, other)) {  //: strike
      if (domains[cell].length === 0) return false;  //: wipeout
    }
  }
  return true;
}

//: part arc-consistency show
function infer_arc_consistency(board, domains, queue) {
  while (queue.length > 0) {
    const [cell, other] = queue.shift();
    if (revise(domains, cell, other)) {  //: strike
      if (domains[cell].length === 0) return false;  //: wipeout
      for (const peer of peers(board, cell))
        if (peer !== other) queue.push([peer, cell]);
    }
  }
  return true;
}

//: part forward-checking show
function solve_forward_checking(board) {  //: call
  const domains = legalDomains(board);  //: domains
  return noneEmpty(domains) && search(board, domains);  //: begin exhausted
}

//: part arc-consistency show
function solve_arc_consistency(board) {  //: call
  const domains = legalDomains(board);  //: domains
  return noneEmpty(domains)  //: exhausted
    && infer_arc_consistency(board, domains, allArcs(board))  //: infer-all
    && search(board, domains);  //: begin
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
