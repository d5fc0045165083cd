//: part
// C++17
#include <algorithm>
#include <iostream>
#include <optional>
#include <set>
#include <tuple>
#include <vector>
using namespace std;

int N = 4;
int BOX_ROWS = 2;
int BOX_COLS = 2;

using Digits = vector<int>;
using Board = vector<Digits>;

Digits rowOf(const Board& board, int row) {
  return board[row];
}

Digits columnOf(const Board& board, int col) {
  Digits digits(N);
  for (int i = 0; i < N; i++) digits[i] = board[i][col];
  return digits;
}

Digits boxOf(const Board& board, int row, int col) {
  int top = row - row % BOX_ROWS;
  int left = col - col % BOX_COLS;
  Digits digits(N);
  for (int i = 0; i < N; i++) digits[i] = board[top + i / BOX_COLS][left + i % BOX_COLS];
  return digits;
}

//: part backtracking mrv propagation forward-checking arc-consistency
bool has(const Digits& digits, int digit) {
  return count(digits.begin(), digits.end(), digit);
}

//: part backtracking mrv propagation forward-checking arc-consistency show no-box
bool fits(Board& board, int row, int col, int digit) {
  return !has(rowOf(board, row), digit)  //: check-row
    && !has(boxOf(board, row, col), digit)  //: check-box cut no-box
    && !has(columnOf(board, col), digit);  //: check-column
}

//: part candidates
set<int> digitsUpTo(int last) {
  set<int> digits;
  for (int digit = 1; digit <= last; digit++) digits.insert(digit);
  return digits;
}

void strike(set<int>& candidates, const Digits& digits) {
  for (int digit : digits) candidates.erase(digit);
}

//: part candidates not all
Board solution;

//: part backtracking
optional<pair<int, int>> firstEmpty(const Board& board) {
  for (int row = 0; row < N; row++)
    for (int col = 0; col < N; col++)
      if (board[row][col] == 0) return pair{row, col};
  return nullopt;
}

//: part mrv propagation
struct Option {
  int row, col;
  Digits candidates;
};

// Every empty cell, with the digits that fit it.
vector<Option> legalDigits(Board& board) {
  vector<Option> options;
  for (int row = 0; row < N; row++)
    for (int col = 0; col < N; col++)
      if (board[row][col] == 0) {
        Digits candidates;
        for (int digit = 1; digit <= N; digit++)
          if (fits(board, row, col, digit)) candidates.push_back(digit);
        options.push_back({row, col, candidates});
      }
  return options;
}

Option fewest(const vector<Option>& options) {
  return *min_element(options.begin(), options.end(), [](auto& a, auto& b) {
    return a.candidates.size() < b.candidates.size();
  });
}

//: part propagation
int boxNumber(int row, int col) {
  return row - row % BOX_ROWS + col / BOX_COLS;
}

//: part propagation show no-box
// Units count rows, then columns, then boxes.
bool inUnit(int unit, int row, int col) {
  return unit == row
    || unit == 2 * N + boxNumber(row, col)  //: cut no-box
    || unit == N + col;
}

//: part propagation
// A cell with one digit left, or a digit with one place left in a unit.
optional<tuple<int, int, int>> findSingle(const vector<Option>& options) {
  auto [row, col, candidates] = fewest(options);
  if (candidates.empty()) return nullopt;
  if (candidates.size() == 1) return tuple{row, col, candidates[0]};
  for (int unit = 0; unit < 3 * N; unit++)
    for (int digit = 1; digit <= N; digit++) {
      vector<tuple<int, int, int>> places;
      for (auto& [row, col, candidates] : options)
        if (inUnit(unit, row, col) && has(candidates, digit)) places.push_back({row, col, digit});
      if (places.size() == 1) return places[0];
    }
  return nullopt;
}

//: part only bug
bool breaksRules(const Board& board) {
  for (int row = 0; row < N; row++)
    for (int col = 0; col < N; col++)
      for (auto& unit : {rowOf(board, row), columnOf(board, col), boxOf(board, row, col)})
        if (set<int>(unit.begin(), unit.end()).size() < unit.size()) return true;
  return false;
}

//: part only all
int solutions = 0;

//: part
void report(const Board& board) {
  //~ solutions++;  //: only all
  //~ if (breaksRules(board)) cout << "Not a solution: this grid breaks the rules.\n";  //: only bug
  for (auto& line : board)
    for (int col = 0; col < N; col++) cout << line[col] << (col < N - 1 ? " " : "\n");
  cout << "\n";
}

//: part backtracking show
bool solve_backtracking(Board& board) {  //: call
  auto cell = firstEmpty(board);  //: look
  if (!cell) return true;  //: solved full not all
  //~ if (!cell) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  auto [row, col] = *cell;  //: select
  for (int digit = 1; digit <= N; digit++) {  //: try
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
bool solve_candidates(Board board, int row, int col) {  //: call by-value not no-undo
//~ bool solve(Board& board, int row, int col) {  //: call only no-undo
  if (col == N) return solve_candidates(board, row + 1, 0);
  if (row == N) {  //: full
    solution = board;  //: not all
    return true;  //: solved not all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  }
  if (board[row][col] != 0)
    return solve_candidates(board, row, col + 1);
  set<int> candidates = digitsUpTo(N);  //: select
  strike(candidates, columnOf(board, col));  //: filter-column
  strike(candidates, rowOf(board, row));  //: filter-row
  strike(candidates, boxOf(board, row, col));  //: filter-box cut no-box
  for (int digit : candidates) {  //: try
    board[row][col] = digit;  //: lock
    if (solve_candidates(board, row, col + 1)) return true;  //: backtrack recurse success not no-stop no-retry
    //~ solve(board, row, col + 1); // result ignored  //: backtrack recurse only no-stop
    //~ return solve(board, row, col + 1); // no retry  //: recurse only no-retry
  }
  return false;  //: deadend exhausted
}

//: part mrv show
bool solve_mrv(Board& board) {  //: call
  auto options = legalDigits(board);  //: look
  if (options.empty()) return true;  //: solved full not all
  //~ if (options.empty()) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  auto [row, col, candidates] = fewest(options);  //: select
  for (int digit : candidates) {  //: try
    board[row][col] = digit;  //: lock
    if (solve_mrv(board)) return true;  //: recurse success not no-stop no-retry
    //~ solve(board); // result ignored  //: recurse only no-stop
    //~ return solve(board); // no retry  //: recurse only no-retry
    board[row][col] = 0;  //: backtrack cut no-undo no-retry
  }
  return false;  //: deadend exhausted
}

//: part propagation show
bool solve_propagation(Board& board) {  //: call
  auto options = legalDigits(board);  //: look
  if (options.empty()) return true;  //: solved full not all
  //~ if (options.empty()) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  if (auto single = findSingle(options)) {  //: single
    auto [row, col, digit] = *single;
    board[row][col] = digit;  //: force
    if (solve_propagation(board)) return true;  //: recurse-forced success-forced not no-stop
    //~ solve(board); // result ignored  //: recurse-forced only no-stop
    board[row][col] = 0;  //: unforce cut no-undo
  } else {
    auto [row, col, candidates] = fewest(options);  //: select
    for (int digit : candidates) {  //: try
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
using Domains = vector<Digits>;
using Arcs = vector<pair<int, int>>;

// Cells are numbered in reading order.
vector<int> emptyCells(const Board& board) {
  vector<int> cells;
  for (int cell = 0; cell < N * N; cell++)
    if (board[cell / N][cell % N] == 0) cells.push_back(cell);
  return cells;
}

vector<int> peers(const Board& board, int cell) {
  auto box = [](int cell) { return cell / N / BOX_ROWS * N + cell % N / BOX_COLS; };
  vector<int> cells;
  for (int peer : emptyCells(board))
    if (peer != cell && (peer / N == cell / N || peer % N == cell % N || box(peer) == box(cell)))
      cells.push_back(peer);
  return cells;
}

Arcs arcsTo(const Board& board, int cell) {
  Arcs arcs;
  for (int peer : peers(board, cell)) arcs.push_back({peer, cell});
  return arcs;
}

Domains legalDomains(Board& board) {
  Domains domains(N * N);
  for (int cell = 0; cell < N * N; cell++)
    for (int digit = 1; digit <= N; digit++)
      if (board[cell / N][cell % N] != 0 || fits(board, cell / N, cell % N, digit))
        domains[cell].push_back(digit);
  return domains;
}

bool noneEmpty(const Domains& domains) {
  return count(domains.begin(), domains.end(), Digits()) == 0;
}

Domains assign(Domains domains, int cell, int digit) {
  domains[cell] = {digit};
  return domains;
}

// If the other cell has only one digit, this cell can't have it.
bool revise(Domains& domains, int cell, int other) {
  int digit = domains[other][0];
  if (domains[other].size() > 1 || !has(domains[cell], digit)) return false;
  domains[cell].erase(find(domains[cell].begin(), domains[cell].end(), digit));
  return true;
}

//~ int smallest(const vector<int>& cells, const Domains& domains) {  //: pick fewest
  //~ int best = cells[0];  //: pick fewest
  //~ for (int cell : cells)  //: pick fewest
    //~ if (domains[cell].size() < domains[best].size()) best = cell;  //: pick fewest
  //~ return best;  //: pick fewest
//~ }  //: pick fewest
  //: pick fewest
bool infer_forward_checking(Board& board, Domains& domains, Arcs arcs);

//: part arc-consistency
Arcs allArcs(const Board& board) {
  Arcs arcs;
  for (int cell : emptyCells(board))
    for (int peer : peers(board, cell)) arcs.push_back({peer, cell});
  return arcs;
}

//: part forward-checking arc-consistency show
bool search(Board& board, Domains& domains) {  //: enter
  auto cells = emptyCells(board);  //: look
  if (cells.empty()) return true;  //: solved full not all
  //~ if (cells.empty()) {  //: full only all
    //~ report(board);  //: solved only all
    //~ return false; // look for more  //: more only all
  //~ }  //: only all
  int cell = cells[0];  //: choose pick first
  //~ int cell = smallest(cells, domains);  //: choose pick fewest
  int row = cell / N, col = cell % N;  //: select
  for (int digit : domains[cell]) {  //: try
    board[row][col] = digit;  //: lock
    auto left = assign(domains, cell, digit);  //: assign
    if (infer_forward_checking(board, left, arcsTo(board, cell)))  //: infer
      if (search(board, left)) return true;  //: recurse success
    board[row][col] = 0;  //: backtrack
  }
  return false;  //: deadend
}

//: part forward-checking show
bool infer_forward_checking(Board& board, Domains& domains, Arcs arcs) {
  for (auto [cell, other] : arcs) {
    if (revise(domains, cell, other)) {  //: strike
      if (domains[cell].empty()) return false;  //: wipeout
    }
  }
  return true;
}

//: part arc-consistency show
bool infer_arc_consistency(Board& board, Domains& domains, Arcs queue) {
  for (size_t next = 0; next < queue.size(); next++) {
    auto [cell, other] = queue[next];
    if (revise(domains, cell, other)) {  //: strike
      if (domains[cell].empty()) return false;  //: wipeout
      for (int peer : peers(board, cell))
        if (peer != other)
          queue.push_back({peer, cell});
    }
  }
  return true;
}

//: part forward-checking show
bool solve_forward_checking(Board& board) {  //: call
  auto domains = legalDomains(board);  //: domains
  return noneEmpty(domains) && search(board, domains);  //: begin exhausted
}

//: part arc-consistency show
bool solve_arc_consistency(Board& board) {  //: call
  auto domains = legalDomains(board);  //: domains
  return noneEmpty(domains)  //: exhausted
    && infer_arc_consistency(board, domains, allArcs(board))  //: infer-all
    && search(board, domains);  //: begin
}

//: part only first
// For the exercise: a 9x9 board of characters, '.' for a blank, solved in place.
// Leave out main() if the judge has its own.
class Solution {
 public:
  void solveSudoku(vector<vector<char>>& grid) {
    N = 9;
    BOX_ROWS = BOX_COLS = 3;
    Board board(N, Digits(N));
    for (int row = 0; row < N; row++)
      for (int col = 0; col < N; col++)
        if (grid[row][col] != '.') board[row][col] = grid[row][col] - '0';
//: part backtracking mrv propagation forward-checking arc-consistency only first
    if (!solve_backtracking(board)) return;
//: part candidates only first
    if (!solve_candidates(board, 0, 0)) return;
    board = solution;
//: part only first
    for (int row = 0; row < N; row++)
      for (int col = 0; col < N; col++) grid[row][col] = '0' + board[row][col];
  }
};

//: part
int main() {
  Board board = {
    {2, 0, 4, 3},
    {3, 4, 1, 2},
    {0, 3, 0, 0},
    {0, 2, 3, 4},
  };
//: part backtracking mrv propagation forward-checking arc-consistency
  if (solve_backtracking(board)) report(board);  //: not all
  //~ solve(board);  //: only all
//: part candidates
  //~ if (solve(board, 0, 0)) report(solution);  //: not all
  //~ solve(board, 0, 0);  //: only all
//: part
  else cout << "No solution found.\n";  //: not all
  //~ cout << "Solutions: " << solutions << "\n";  //: only all
  return 0;
}
