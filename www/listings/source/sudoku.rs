//: part only all
use std::sync::atomic::{AtomicUsize, Ordering};

//: part
const N: usize = 4;
const BOX_ROWS: usize = 2;
const BOX_COLS: usize = 2;

type Digits = [usize; N];
type Board = [Digits; N];

fn row_of(board: &Board, row: usize) -> Digits {
    board[row]
}

fn column_of(board: &Board, col: usize) -> Digits {
    std::array::from_fn(|i| board[i][col])
}

fn box_of(board: &Board, row: usize, col: usize) -> Digits {
    let top = row - row % BOX_ROWS;
    let left = col - col % BOX_COLS;
    std::array::from_fn(|i| board[top + i / BOX_COLS][left + i % BOX_COLS])
}

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..N * N).map(|i| (i / N, i % N))
}

//: part backtracking mrv propagation forward-checking arc-consistency show no-box
fn fits(
    board: &Board,
    row: usize, col: usize, digit: usize,
) -> bool {
    !row_of(board, row).contains(&digit)  //: check-row
    && !column_of(board, col).contains(&digit)  //: check-column
    && !box_of(board, row, col).contains(&digit)  //: check-box cut no-box
}

//: part candidates
fn strike(candidates: &mut Vec<usize>, digits: Digits) {
    candidates.retain(|digit| !digits.contains(digit));
}

//: part backtracking candidates
fn first_empty(board: &Board) -> Option<(usize, usize)> {
    cells().find(|&(row, col)| board[row][col] == 0)
}

//: part mrv propagation
type Choice = (usize, usize, Vec<usize>);

// Every empty cell, with the digits that fit it.
fn legal_digits(board: &Board) -> Vec<Choice> {
    cells()
        .filter(|&(row, col)| board[row][col] == 0)
        .map(|(row, col)| (row, col, (1..=N).filter(|&digit| fits(board, row, col, digit)).collect()))
        .collect()
}

fn fewest(options: &[Choice]) -> Choice {
    options.iter().min_by_key(|option| option.2.len()).unwrap().clone()
}

//: part propagation
fn box_number(row: usize, col: usize) -> usize {
    row - row % BOX_ROWS + col / BOX_COLS
}

//: part propagation show no-box
// Units count rows, then columns, then boxes.
fn in_unit(
    unit: usize, row: usize, col: usize,
) -> bool {
    unit == row
    || unit == N + col
    || unit == 2 * N + box_number(row, col)  //: cut no-box
}

//: part propagation
// A cell with one digit left, or a digit with one place left in a unit.
fn find_single(options: &[Choice]) -> Option<(usize, usize, usize)> {
    let (row, col, candidates) = fewest(options);
    if candidates.len() <= 1 {
        return candidates.first().map(|&digit| (row, col, digit));
    }
    for unit in 0..3 * N {
        for digit in 1..=N {
            let mut places = options
                .iter()
                .filter(|(row, col, candidates)| in_unit(unit, *row, *col) && candidates.contains(&digit));
            if let (Some(place), None) = (places.next(), places.next()) {
                return Some((place.0, place.1, digit));
            }
        }
    }
    None
}

//: part only bug
fn breaks_rules(board: &Board) -> bool {
    cells()
        .flat_map(|(row, col)| [row_of(board, row), column_of(board, col), box_of(board, row, col)])
        .any(|unit| (1..=N).any(|digit| !unit.contains(&digit)))
}

//: part only all
static SOLUTIONS: AtomicUsize = AtomicUsize::new(0);

//: part
fn report(board: &Board) {
    //~ SOLUTIONS.fetch_add(1, Ordering::Relaxed);  //: only all
    //~ if breaks_rules(board) {  //: only bug
        //~ println!("Not a solution: this grid breaks the rules.");  //: only bug
    //~ }  //: only bug
    for line in board {
        println!("{}", line.map(|digit| digit.to_string()).join(" "));
    }
    println!();
}

//: part backtracking show
fn solve_backtracking(board: &mut Board) -> bool {  //: call
    let Some(cell) = first_empty(board) else {  //: full
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: more only all
    };
    let (row, col) = cell;  //: select
    for digit in 1..=N {  //: try
        if fits(board, row, col, digit) {  //: clash
            board[row][col] = digit;  //: lock
            if solve_backtracking(board) {  //: recurse not no-stop no-retry
                return true;  //: success not no-stop no-retry
            }  //: not no-stop no-retry
            //~ solve(board); // result ignored  //: recurse only no-stop
            //~ return solve(board); // no retry  //: recurse only no-retry
            board[row][col] = 0;  //: backtrack cut no-undo no-retry
        }
    }
    false  //: deadend exhausted
}

//: part candidates show
fn solve_candidates(board: &mut Board) -> bool {  //: call
    let Some((row, col)) = first_empty(board) else {  //: full
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: more only all
    };
    let mut candidates = (1..=N).collect();  //: select
    strike(&mut candidates, column_of(board, col));  //: filter-column
    strike(&mut candidates, row_of(board, row));  //: filter-row
    strike(&mut candidates, box_of(board, row, col));  //: filter-box cut no-box
    for digit in candidates {  //: try
        board[row][col] = digit;  //: lock
        if solve_candidates(board) {  //: recurse not no-stop no-retry
            return true;  //: success not no-stop no-retry
        }  //: not no-stop no-retry
        //~ solve(board); // result ignored  //: recurse only no-stop
        //~ return solve(board); // no retry  //: recurse only no-retry
        board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
    false  //: deadend exhausted
}

//: part mrv show
fn solve_mrv(board: &mut Board) -> bool {  //: call
    let options = legal_digits(board);  //: look
    if options.is_empty() {  //: full
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: more only all
    }
    let (row, col, candidates) = fewest(&options);  //: select
    for digit in candidates {  //: try
        board[row][col] = digit;  //: lock
        if solve_mrv(board) {  //: recurse not no-stop no-retry
            return true;  //: success not no-stop no-retry
        }  //: not no-stop no-retry
        //~ solve(board); // result ignored  //: recurse only no-stop
        //~ return solve(board); // no retry  //: recurse only no-retry
        board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
    false  //: deadend exhausted
}

//: part propagation show
fn solve_propagation(board: &mut Board) -> bool {  //: call
    let options = legal_digits(board);  //: look
    if options.is_empty() {  //: full
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: more only all
    }
    if let Some(single) = find_single(&options) {  //: single
        let (row, col, digit) = single;
        board[row][col] = digit;  //: force
        if solve_propagation(board) {  //: recurse-forced not no-stop
            return true;  //: success-forced not no-stop
        }  //: not no-stop
        //~ solve(board); // result ignored  //: recurse-forced only no-stop
        board[row][col] = 0;  //: unforce cut no-undo
    } else {
        let (row, col, candidates) = fewest(&options);  //: select
        for digit in candidates {  //: try
            board[row][col] = digit;  //: lock
            if solve_propagation(board) {  //: recurse not no-stop no-retry
                return true;  //: success not no-stop no-retry
            }  //: not no-stop no-retry
            //~ solve(board); // result ignored  //: recurse only no-stop
            //~ return solve(board); // no retry  //: recurse only no-retry
            board[row][col] = 0;  //: backtrack cut no-undo no-retry
        }
    }
    false  //: deadend exhausted
}

//: part forward-checking arc-consistency
type Domains = Vec<Vec<usize>>;
type Arcs = std::collections::VecDeque<(usize, usize)>;

// Cells are numbered in reading order.
fn empty_cells(board: &Board) -> Vec<usize> {
    (0..N * N).filter(|cell| board[cell / N][cell % N] == 0).collect()
}

fn peers(board: &Board, cell: usize) -> Vec<usize> {
    let block = |cell: usize| cell / N / BOX_ROWS * N + cell % N / BOX_COLS;
    let mut cells = empty_cells(board);
    cells.retain(|&peer| peer != cell && (peer / N == cell / N || peer % N == cell % N || block(peer) == block(cell)));
    cells
}

fn arcs_to(board: &Board, cell: usize) -> Arcs {
    peers(board, cell).into_iter().map(|peer| (peer, cell)).collect()
}

fn legal_domains(board: &Board) -> Domains {
    cells()
        .map(|(row, col)| (1..=N).filter(|&digit| board[row][col] != 0 || fits(board, row, col, digit)).collect())
        .collect()
}

fn none_empty(domains: &Domains) -> bool {
    !domains.contains(&Vec::new())
}

fn assign(domains: &Domains, cell: usize, digit: usize) -> Domains {
    let mut left = domains.clone();
    left[cell] = vec![digit];
    left
}

// If the other cell has only one digit, this cell can't have it.
fn revise(domains: &mut Domains, cell: usize, other: usize) -> bool {
    let digit = domains[other][0];
    if domains[other].len() > 1 || !domains[cell].contains(&digit) {
        return false;
    }
    domains[cell].retain(|&d| d != digit);
    true
}

//~ fn smallest(cells: &[usize], domains: &Domains) -> usize {  //: pick fewest
    //~ *cells.iter().min_by_key(|&&cell| domains[cell].len()).unwrap()  //: pick fewest
//~ }  //: pick fewest
  //: pick fewest
//: part arc-consistency
fn all_arcs(board: &Board) -> Arcs {
    empty_cells(board).into_iter().flat_map(|cell| arcs_to(board, cell)).collect()
}

//: part forward-checking arc-consistency show
fn search(board: &mut Board, domains: Domains) -> bool {  //: enter
    let cells = empty_cells(board);  //: look
    if cells.is_empty() {  //: full
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: more only all
    }
    let cell = cells[0];  //: choose pick first
    //~ let cell = smallest(&cells, &domains);  //: choose pick fewest
    let (row, col) = (cell / N, cell % N);  //: select
    for &digit in &domains[cell] {  //: try
        board[row][col] = digit;  //: lock
        let mut left = assign(&domains, cell, digit);  //: assign
        if infer_forward_checking(board, &mut left, arcs_to(board, cell))  //: infer
            && search(board, left)  //: recurse
        {
            return true;  //: success
        }
        board[row][col] = 0;  //: backtrack
    }
    false  //: deadend
}

//: part forward-checking show
fn infer_forward_checking(
    _: &Board, domains: &mut Domains, arcs: Arcs,
) -> bool {
    for (cell, other) in arcs {
        if revise(domains, cell, other) {  //: strike
            if domains[cell].is_empty() {
                return false;  //: wipeout
            }
        }
    }
    true
}

//: part arc-consistency show
fn infer_arc_consistency(
    board: &Board,
    domains: &mut Domains, mut queue: Arcs,
) -> bool {
    while let Some((cell, other)) = queue.pop_front() {
        if revise(domains, cell, other) {  //: strike
            if domains[cell].is_empty() {
                return false;  //: wipeout
            }
            for peer in peers(board, cell) {
                if peer != other {
                    queue.push_back((peer, cell));
                }
            }
        }
    }
    true
}

//: part forward-checking show
fn solve_forward_checking(board: &mut Board) -> bool {  //: call
    let domains = legal_domains(board);  //: domains
    none_empty(&domains) && search(board, domains)  //: begin exhausted
}

//: part arc-consistency show
fn solve_arc_consistency(board: &mut Board) -> bool {  //: call
    let mut domains = legal_domains(board);  //: domains
    none_empty(&domains)  //: exhausted
        && infer_arc_consistency(board, &mut domains, all_arcs(board))  //: infer-all
        && search(board, domains)  //: begin
}

//: part
fn main() {
    let mut board = [
        [2, 0, 4, 3],
        [3, 4, 1, 2],
        [0, 3, 0, 0],
        [0, 2, 3, 4],
    ];
    if solve_backtracking(&mut board) {  //: not all
        report(&board);  //: not all
    } else {  //: not all
        println!("No solution found.");  //: not all
    }  //: not all
    //~ solve(&mut board);  //: only all
    //~ println!("Solutions: {}", SOLUTIONS.load(Ordering::Relaxed));  //: only all
}
