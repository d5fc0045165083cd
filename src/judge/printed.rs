//! Whether a program printed a solution, however it laid the grid out.

use crate::{Digit, Puzzle};

/// Counting further would change no verdict.
const MOST_COUNTED: usize = 9;

/// `reached` is a solution that the board is known to have held. That one is found even between
/// row labels; any other must be printed with no digit between its rows.
pub fn solutions_in(output: &str, puzzle: &Puzzle, reached: Option<&Puzzle>) -> usize {
    let size = puzzle.shape().size();
    let digits = digits_of(output, size);
    let rows: Option<Vec<&[Digit]>> = reached.map(|grid| grid.cells().chunks(size).collect());
    let begins_solution = |start: &usize| {
        let rest = &digits[*start..];
        rows.as_ref().is_some_and(|rows| rows_follow(rest, rows))
            || rest.get(..size * size).is_some_and(|cells| is_solution(cells, puzzle))
    };
    (0..digits.len()).filter(begins_solution).take(MOST_COUNTED).count()
}

/// Whether it printed a full grid that keeps the givens, and breaks a rule.
pub fn has_illegal_grid(output: &str, puzzle: &Puzzle) -> bool {
    let digits = digits_of(output, puzzle.shape().size());
    let mut grids = digits.windows(puzzle.cells().len());
    grids.any(|cells| fills(cells, puzzle) && !is_solution(cells, puzzle))
}

/// Whether the output has about as many digits as one full grid, with or without labels.
pub fn is_one_grid(output: &str, puzzle: &Puzzle) -> bool {
    let (size, count) = (puzzle.shape().size(), puzzle.cells().len());
    (count - size - 1..=count + 2 * size).contains(&digits_of(output, size).len())
}

/// Whether the output has a whole row of this grid.
pub fn has_row_of(output: &str, grid: &Puzzle) -> bool {
    let size = grid.shape().size();
    digits_of(output, size)
        .windows(size)
        .any(|digits| grid.cells().chunks(size).any(|row| row == digits))
}

/// Whether the output has enough digits to be a board of this puzzle.
pub fn may_show_board(output: &str, puzzle: &Puzzle) -> bool {
    let givens = puzzle.cells().iter().filter(|&&digit| digit != 0).count();
    digit_count(output) >= givens
}

pub fn digit_count(output: &str) -> usize {
    output.bytes().filter(|byte| (b'1'..=b'9').contains(byte)).count()
}

/// The letters of the last line. Its numbers are left out, since a time or a count differs on any puzzle.
pub fn last_words(output: &str) -> Option<String> {
    let line = output.trim_end().lines().next_back()?;
    Some(line.chars().filter(|char| char.is_alphabetic()).collect())
}

/// Whether these cells are a full, legal grid that keeps the givens.
pub fn is_solution(cells: &[Digit], puzzle: &Puzzle) -> bool {
    fills(cells, puzzle)
        && Puzzle::new(puzzle.shape(), cells.to_vec()).is_ok_and(|grid| grid.clashes().is_empty())
}

fn fills(cells: &[Digit], puzzle: &Puzzle) -> bool {
    let keeps = |(&digit, &given): (&Digit, &Digit)| digit != 0 && (given == 0 || given == digit);
    cells.iter().zip(puzzle.cells()).all(keeps)
}

/// Whether the digits begin with these rows, with at most a label on each side of each.
fn rows_follow(digits: &[Digit], rows: &[&[Digit]]) -> bool {
    let Some((row, later)) = rows.split_first() else { return true };
    digits.strip_prefix(*row).is_some_and(|rest| {
        (0..=2).any(|labels| rest.get(labels..).is_some_and(|rest| rows_follow(rest, later)))
    })
}

/// Zeros are left out, so that `5.0` is a 5, and so are a terminal's colour codes.
fn digits_of(output: &str, size: usize) -> Vec<Digit> {
    let plain = output.split('\u{1b}').enumerate().map(|(at, part)| match at {
        0 => part,
        _ => part.trim_start_matches(|c: char| !c.is_ascii_alphabetic()),
    });
    // NumPy 2 prints a number in a list as `np.int64(5)`.
    let plain = plain.collect::<String>().replace("64(", "(").replace("32(", "(");
    let numbers: Vec<Digit> = if size <= 9 {
        plain.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect()
    } else {
        plain.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
    };
    numbers.into_iter().filter(|&number| number != 0).collect()
}
