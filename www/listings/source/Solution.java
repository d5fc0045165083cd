//: part
// Java 17
import java.util.*;

class Solution {
  static int N = 4;
  static int BOX_ROWS = 2;
  static int BOX_COLS = 2;

  static Set<Integer> rowOf(int[][] board, int row) {
    Set<Integer> digits = new HashSet<>();
    for (int i = 0; i < N; i++) digits.add(board[row][i]);
    return digits;
  }

  static Set<Integer> columnOf(int[][] board, int col) {
    Set<Integer> digits = new HashSet<>();
    for (int i = 0; i < N; i++) digits.add(board[i][col]);
    return digits;
  }

  static Set<Integer> boxOf(int[][] board, int row, int col) {
    int top = row - row % BOX_ROWS;
    int left = col - col % BOX_COLS;
    Set<Integer> digits = new HashSet<>();
    for (int i = 0; i < N; i++) digits.add(board[top + i / BOX_COLS][left + i % BOX_COLS]);
    return digits;
  }

//: part candidates mrv propagation
  static List<Integer> digitsUpTo(int last) {
    List<Integer> digits = new ArrayList<>();
    for (int digit = 1; digit <= last; digit++) digits.add(digit);
    return digits;
  }

//: part backtracking mrv propagation forward-checking arc-consistency show no-box
  static boolean fits(
      int[][] board, int row, int col, int digit) {
    return !rowOf(board, row).contains(digit)  //: check-row
      && !boxOf(board, row, col).contains(digit)  //: check-box cut no-box
      && !columnOf(board, col).contains(digit);  //: check-column
  }

//: part backtracking candidates
  record Cell(int row, int col) {}

  static Cell firstEmpty(int[][] board) {
    for (int row = 0; row < N; row++)
      for (int col = 0; col < N; col++)
        if (board[row][col] == 0) return new Cell(row, col);
    return null;
  }

//: part mrv propagation
  record Option(int row, int col, List<Integer> candidates) {}

  // Every empty cell, with the digits that fit it.
  static List<Option> legalDigits(int[][] board) {
    List<Option> options = new ArrayList<>();
    for (int row = 0; row < N; row++)
      for (int col = 0; col < N; col++)
        if (board[row][col] == 0) {
          List<Integer> candidates = new ArrayList<>();
          for (int digit : digitsUpTo(N))
            if (fits(board, row, col, digit)) candidates.add(digit);
          options.add(new Option(row, col, candidates));
        }
    return options;
  }

  static Option fewest(List<Option> options) {
    return options.stream().reduce((a, b) -> b.candidates.size() < a.candidates.size() ? b : a).get();
  }

//: part propagation
  static int boxNumber(int row, int col) {
    return row - row % BOX_ROWS + col / BOX_COLS;
  }

//: part propagation show no-box
  // Units count rows, then columns, then boxes.
  static boolean inUnit(int unit, int row, int col) {
    return unit == row
      || unit == 2 * N + boxNumber(row, col)  //: cut no-box
      || unit == N + col;
  }

//: part propagation
  record Single(int row, int col, int digit) {}

  // A cell with one digit left, or a digit with one place left in a unit.
  static Single findSingle(List<Option> options) {
    Option best = fewest(options);
    if (best.candidates.isEmpty()) return null;
    if (best.candidates.size() == 1) return new Single(best.row, best.col, best.candidates.get(0));
    for (int unit = 0; unit < 3 * N; unit++)
      for (int digit = 1; digit <= N; digit++) {
        List<Single> places = new ArrayList<>();
        for (Option cell : options)
          if (inUnit(unit, cell.row, cell.col) && cell.candidates.contains(digit))
            places.add(new Single(cell.row, cell.col, digit));
        if (places.size() == 1) return places.get(0);
      }
    return null;
  }

//: part only bug
  static boolean breaksRules(int[][] board) {
    for (int row = 0; row < N; row++)
      for (int col = 0; col < N; col++)
        for (var unit : List.of(rowOf(board, row), columnOf(board, col), boxOf(board, row, col)))
          if (unit.size() < N) return true;
    return false;
  }

//: part only all
  static int solutions = 0;

//: part
  static void report(int[][] board) {
    //~ solutions++;  //: only all
    //~ if (breaksRules(board)) System.out.println("Not a solution: this grid breaks the rules.");  //: only bug
    for (int[] line : board)
      for (int col = 0; col < N; col++) System.out.print(line[col] + (col < N - 1 ? " " : "\n"));
    System.out.println();
  }

//: part backtracking show
  static boolean solve_backtracking(int[][] board) {  //: call
    Cell cell = firstEmpty(board);  //: look
    if (cell == null) return true;  //: solved full not all
    //~ if (cell == null) {  //: full only all
      //~ report(board);  //: solved only all
      //~ return false; // look for more  //: more only all
    //~ }  //: only all
    int row = cell.row, col = cell.col;  //: select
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
  static boolean solve_candidates(int[][] board) {  //: call
    Cell cell = firstEmpty(board);  //: look
    if (cell == null) return true;  //: solved full not all
    //~ if (cell == null) {  //: full only all
      //~ report(board);  //: solved only all
      //~ return false; // look for more  //: more only all
    //~ }  //: only all
    int row = cell.row, col = cell.col;  //: choose
    List<Integer> candidates = digitsUpTo(N);  //: select
    candidates.removeAll(columnOf(board, col));  //: filter-column
    candidates.removeAll(rowOf(board, row));  //: filter-row
    candidates.removeAll(boxOf(board, row, col));  //: filter-box cut no-box
    for (int digit : candidates) {  //: try
      board[row][col] = digit;  //: lock
      if (solve_candidates(board)) return true;  //: recurse success not no-stop no-retry
      //~ solve(board); // result ignored  //: recurse only no-stop
      //~ return solve(board); // no retry  //: recurse only no-retry
      board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
    return false;  //: deadend exhausted
  }

//: part mrv show
  static boolean solve_mrv(int[][] board) {  //: call
    List<Option> options = legalDigits(board);  //: look
    if (options.isEmpty()) return true;  //: solved full not all
    //~ if (options.isEmpty()) {  //: full only all
      //~ report(board);  //: solved only all
      //~ return false; // look for more  //: more only all
    //~ }  //: only all
    Option cell = fewest(options);  //: choose
    int row = cell.row, col = cell.col;  //: choose
    List<Integer> candidates = cell.candidates;  //: select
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
  static boolean solve_propagation(int[][] board) {  //: call
    List<Option> options = legalDigits(board);  //: look
    if (options.isEmpty()) return true;  //: solved full not all
    //~ if (options.isEmpty()) {  //: full only all
      //~ report(board);  //: solved only all
      //~ return false; // look for more  //: more only all
    //~ }  //: only all
    Single single = findSingle(options);  //: single
    if (single != null) {  //: single
      int row = single.row, col = single.col;  //: choose-forced
      int digit = single.digit;  //: choose-forced
      board[row][col] = digit;  //: force
      if (solve_propagation(board)) return true;  //: recurse-forced success-forced not no-stop
      //~ solve(board); // result ignored  //: recurse-forced only no-stop
      board[row][col] = 0;  //: unforce cut no-undo
    } else {
      Option cell = fewest(options);  //: choose
      int row = cell.row, col = cell.col;  //: choose
      List<Integer> candidates = cell.candidates;  //: select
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
  static class Domains extends ArrayList<List<Integer>> {}

  record Arc(int cell, int other) {}

  // Cells are numbered in reading order.
  static List<Integer> emptyCells(int[][] board) {
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < N * N; cell++)
      if (board[cell / N][cell % N] == 0) cells.add(cell);
    return cells;
  }

  static int box(int cell) {
    return cell / N / BOX_ROWS * N + cell % N / BOX_COLS;
  }

  static List<Integer> peers(int[][] board, int cell) {
    List<Integer> cells = new ArrayList<>();
    for (int peer : emptyCells(board))
      if (peer != cell && (peer / N == cell / N || peer % N == cell % N || box(peer) == box(cell)))
        cells.add(peer);
    return cells;
  }

  static Queue<Arc> arcsTo(int[][] board, int cell) {
    Queue<Arc> arcs = new ArrayDeque<>();
    for (int peer : peers(board, cell)) arcs.add(new Arc(peer, cell));
    return arcs;
  }

  static Domains legalDomains(int[][] board) {
    Domains domains = new Domains();
    for (int cell = 0; cell < N * N; cell++) {
      domains.add(new ArrayList<>());
      for (int digit = 1; digit <= N; digit++)
        if (board[cell / N][cell % N] != 0 || fits(board, cell / N, cell % N, digit))
          domains.get(cell).add(digit);
    }
    return domains;
  }

  static boolean noneEmpty(Domains domains) {
    return !domains.contains(List.of());
  }

  static Domains assign(Domains domains, int cell, int digit) {
    Domains left = new Domains();
    for (List<Integer> domain : domains) left.add(new ArrayList<>(domain));
    left.set(cell, List.of(digit));
    return left;
  }

  // If the other cell has only one digit, this cell can't have it.
  static boolean revise(Domains domains, int cell, int other) {
    return domains.get(other).size() == 1 && domains.get(cell).removeAll(domains.get(other));
  }

  //~ static int smallest(List<Integer> cells, Domains domains) {  //: pick fewest
    //~ int best = cells.get(0);  //: pick fewest
    //~ for (int cell : cells)  //: pick fewest
      //~ if (domains.get(cell).size() < domains.get(best).size()) best = cell;  //: pick fewest
    //~ return best;  //: pick fewest
  //~ }  //: pick fewest
  //: pick fewest
//: part arc-consistency
  static Queue<Arc> allArcs(int[][] board) {
    Queue<Arc> arcs = new ArrayDeque<>();
    for (int cell : emptyCells(board)) arcs.addAll(arcsTo(board, cell));
    return arcs;
  }

//: part forward-checking arc-consistency show
  static boolean search(int[][] board, Domains domains) {  //: enter
    List<Integer> cells = emptyCells(board);  //: look
    if (cells.isEmpty()) return true;  //: solved full not all
    //~ if (cells.isEmpty()) {  //: full only all
      //~ report(board);  //: solved only all
      //~ return false; // look for more  //: more only all
    //~ }  //: only all
    int cell = cells.get(0);  //: choose pick first
    //~ int cell = smallest(cells, domains);  //: choose pick fewest
    int row = cell / N, col = cell % N;  //: select
    for (int digit : domains.get(cell)) {  //: try
      board[row][col] = digit;  //: lock
      Domains left = assign(domains, cell, digit);  //: assign
      if (infer_forward_checking(board, left, arcsTo(board, cell)))  //: infer
        if (search(board, left)) return true;  //: recurse success
      board[row][col] = 0;  //: backtrack
    }
    return false;  //: deadend
  }

//: part forward-checking show
  static boolean infer_forward_checking(
      int[][] board, Domains domains, Queue<Arc> arcs) {
    for (Arc arc : arcs) {
      int cell = arc.cell, other = arc.other;
      if (revise(domains, cell, other)) {  //: strike
        if (domains.get(cell).isEmpty()) return false;  //: wipeout
      }
    }
    return true;
  }

//: part arc-consistency show
  static boolean infer_arc_consistency(
      int[][] board, Domains domains, Queue<Arc> queue) {
    while (!queue.isEmpty()) {
      Arc arc = queue.remove();
      int cell = arc.cell, other = arc.other;
      if (revise(domains, cell, other)) {  //: strike
        if (domains.get(cell).isEmpty()) return false;  //: wipeout
        for (int peer : peers(board, cell))
          if (peer != other)
            queue.add(new Arc(peer, cell));
      }
    }
    return true;
  }

//: part forward-checking show
  static boolean solve_forward_checking(int[][] board) {  //: call
    Domains domains = legalDomains(board);  //: domains
    return noneEmpty(domains) && search(board, domains);  //: begin exhausted
  }

//: part arc-consistency show
  static boolean solve_arc_consistency(int[][] board) {  //: call
    Domains domains = legalDomains(board);  //: domains
    return noneEmpty(domains)  //: exhausted
      && infer_arc_consistency(board, domains, allArcs(board))  //: infer-all
      && search(board, domains);  //: begin
  }

//: part only first
  // For the exercise: a 9x9 board of characters, '.' for a blank, solved in place.
  public void solveSudoku(char[][] grid) {
    N = 9;
    BOX_ROWS = BOX_COLS = 3;
    int[][] board = new int[N][N];
    for (int row = 0; row < N; row++)
      for (int col = 0; col < N; col++)
        if (grid[row][col] != '.') board[row][col] = grid[row][col] - '0';
    if (!solve_backtracking(board)) return;
    for (int row = 0; row < N; row++)
      for (int col = 0; col < N; col++) grid[row][col] = (char) ('0' + board[row][col]);
  }

//: part
  public static void main(String[] args) {
    int[][] board = {
      {2, 0, 4, 3},
      {3, 4, 1, 2},
      {0, 3, 0, 0},
      {0, 2, 3, 4},
    };
    if (solve_backtracking(board)) report(board);  //: not all
    else System.out.println("No solution found.");  //: not all
    //~ solve(board);  //: only all
    //~ System.out.println("Solutions: " + solutions);  //: only all
  }
}
