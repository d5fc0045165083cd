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

//: part backtracking mrv propagation show no-box
fn fits(
    board: &Board,
    row: usize, col: usize, digit: usize,
) -> bool {
    !row_of(board, row).contains(&digit)
    && !column_of(board, col).contains(&digit)
    && !box_of(board, row, col).contains(&digit)  //: cut no-box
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
    let Some(cell) = first_empty(board) else {
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: only all
    };
    let (row, col) = cell;  //: select
    for digit in 1..=N {  //: try
        if fits(board, row, col, digit) {  //: clash
            board[row][col] = digit;  //: lock
            if solve_backtracking(board) {  //: not no-stop no-retry
                return true;  //: not no-stop no-retry
            }  //: not no-stop no-retry
            //~ solve(board); // result ignored  //: only no-stop
            //~ return solve(board); // no retry  //: only no-retry
            board[row][col] = 0;  //: backtrack cut no-undo no-retry
        }
    }
    false  //: deadend exhausted
}

//: part candidates show
fn solve_candidates(board: &mut Board) -> bool {  //: call
    let Some((row, col)) = first_empty(board) else {
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: only all
    };
    let mut candidates = (1..=N).collect();  //: select
    strike(&mut candidates, column_of(board, col));  //: filter-column
    strike(&mut candidates, row_of(board, row));  //: filter-row
    strike(&mut candidates, box_of(board, row, col));  //: filter-box cut no-box
    for digit in candidates {  //: try
        board[row][col] = digit;  //: lock
        if solve_candidates(board) {  //: not no-stop no-retry
            return true;  //: not no-stop no-retry
        }  //: not no-stop no-retry
        //~ solve(board); // result ignored  //: only no-stop
        //~ return solve(board); // no retry  //: only no-retry
        board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
    false  //: deadend exhausted
}

//: part mrv show
fn solve_mrv(board: &mut Board) -> bool {  //: call
    let options = legal_digits(board);
    if options.is_empty() {
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: only all
    }
    let (row, col, candidates) = fewest(&options);  //: select
    for digit in candidates {  //: try
        board[row][col] = digit;  //: lock
        if solve_mrv(board) {  //: not no-stop no-retry
            return true;  //: not no-stop no-retry
        }  //: not no-stop no-retry
        //~ solve(board); // result ignored  //: only no-stop
        //~ return solve(board); // no retry  //: only no-retry
        board[row][col] = 0;  //: backtrack cut no-undo no-retry
    }
    false  //: deadend exhausted
}

//: part propagation show
fn solve_propagation(board: &mut Board) -> bool {  //: call
    let options = legal_digits(board);
    if options.is_empty() {
        return true;  //: solved not all
        //~ report(board);  //: solved only all
        //~ return false; // look for more  //: only all
    }
    if let Some(single) = find_single(&options) {
        let (row, col, digit) = single;
        board[row][col] = digit;  //: force
        if solve_propagation(board) {  //: not no-stop
            return true;  //: not no-stop
        }  //: not no-stop
        //~ solve(board); // result ignored  //: only no-stop
        board[row][col] = 0;  //: unforce cut no-undo
    } else {
        let (row, col, candidates) = fewest(&options);  //: select
        for digit in candidates {  //: try
            board[row][col] = digit;  //: lock
            if solve_propagation(board) {  //: not no-stop no-retry
                return true;  //: not no-stop no-retry
            }  //: not no-stop no-retry
            //~ solve(board); // result ignored  //: only no-stop
            //~ return solve(board); // no retry  //: only no-retry
            board[row][col] = 0;  //: backtrack cut no-undo no-retry
        }
    }
    false  //: deadend exhausted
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
