//! Reads puzzles as people write them down. docs/formats.md lists the rules.
//!
//! A *token* is one cell as it was written, such as `7`, `.` or `None`. A *row* is the tokens of one
//! line, or of one list in code. A *detection* is a square grid of tokens, or a near miss: something
//! like a grid that has a problem, such as a short row.
//!
//! 1. `fold` reduces the text to ASCII.
//! 2. `literal` (lists in code), `line`, `sheet` and `plain` turn it into rows.
//! 3. `group` gathers rows that stand together, and `table` and `boxed` detect the grids among them.
//! 4. `collect` turns detections into puzzles and problems. Only this step sees the whole text's grids.

mod alphabet;
mod boxed;
mod clues;
mod collect;
mod comments;
mod detection;
mod digits;
mod first_line;
mod fold;
mod group;
mod line;
mod literal;
mod matrix;
mod plain;
mod problem;
mod raw_problem;
mod reading;
mod record;
mod row;
mod sheet;
mod solution;
mod substring;
mod table;
mod token;
mod unsupported;

pub use alphabet::Alphabet;
pub use problem::{Fault, Problem};
pub use reading::{Entry, Order, ReadOptions, Reading};

use crate::{Error, Puzzle, Shape};
use collect::{Pass, Settings, collect};
use std::str::FromStr;

/// The largest input that is read: 16 MB.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// Turns a file's bytes into text: UTF-8, or UTF-16 with a byte order mark. A byte that cannot be
/// decoded becomes U+FFFD. Fails on input over [`MAX_INPUT_BYTES`].
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_length(bytes.len())?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    Ok(text.into_owned())
}

/// Reads every puzzle in a text. Fails on the first problem, or if there is no puzzle.
///
/// ```
/// let puzzles = sudoku_stepper::parse("1234\n3412\n4321\n21..")?;
/// assert_eq!(puzzles[0].to_string(), "12343412432121..");
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Vec<Puzzle>, Error> {
    let Reading { entries, problems, .. } = read(text, &ReadOptions::default())?;
    match problems.into_iter().next() {
        Some(problem) => Err(problem.into()),
        None => Ok(entries.into_iter().map(|entry| entry.puzzle).collect()),
    }
}

/// Reads a text that holds exactly one puzzle, in any form that [`parse`] reads.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match <[Self; 1]>::try_from(parse(text)?) {
            Ok([puzzle]) => Ok(puzzle),
            Err(puzzles) => Err(Problem::new(Fault::Several, puzzles.len(), 1).into()),
        }
    }
}

/// Reads the puzzles that can be read, and lists the rest as problems.
///
/// Fails if the text is too large, an option is wrong, or no puzzle can be read.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    let size = options.size.or(options.shape.map(Shape::size));
    if let Some(size) = size {
        Shape::for_size(size)?;
        if let Some(shape) = options.shape.filter(|shape| shape.size() != size) {
            let message = format!("Boxes of {shape} do not make a {size}×{size} board.");
            return Err(Error::Option(message));
        }
    }
    read_with(text, Settings { options: ReadOptions { size, ..*options }, ..Settings::default() })
}

/// Every grid that can be read, solutions too. Fails if there is none.
pub(crate) fn every_grid(text: &str) -> Result<Vec<Entry>, Error> {
    Ok(read_with(text, Settings { keeps_solutions: true, ..Settings::default() })?.entries)
}

fn read_with(text: &str, settings: Settings) -> Result<Reading, Error> {
    let is_undecoded = text.contains(char::REPLACEMENT_CHARACTER);
    let not_text = Problem::new(Fault::Binary, 0, 0);
    // The bytes of a picture or a PDF can spell a row of cells by chance.
    if is_undecoded && text.contains('\0') {
        return Err(not_text.into());
    }
    check_length(text.len())?;
    let mut folded = comments::without_saved_play(fold::fold(text));
    let clues = clues::erase(&mut folded);
    let Pass { mut reading, has_broken_board } = best_pass(text, &folded, settings);
    if !reading.entries.is_empty() {
        return Ok(reading);
    }
    let problem = match clues {
        Some(clues) if !has_broken_board => raw_problem::locate(text, &[clues]).remove(0),
        None if is_undecoded && !has_broken_board => not_text,
        _ => reading.problems.remove(0),
    };
    Err(problem.into())
}

/// Reads the text as it stands and, if that gives no puzzle, in two more lenient ways.
fn best_pass(text: &str, folded: &str, settings: Settings) -> Pass {
    let mut pass = collect(text, folded, settings);
    let Reading { entries, problems, .. } = &pass.reading;
    if entries.is_empty() && matches!(problems[0].fault, Fault::Height | Fault::Nothing) {
        // A list that has lost a bracket may still have a row on each line.
        let by_lines = collect(text, folded, Settings { ignores_brackets: true, ..settings });
        if by_lines.reading.problems.is_empty() {
            return by_lines;
        }
    }
    if pass.reading.entries.is_empty()
        && let Some(uncommented) = comments::uncomment(folded)
    {
        let in_comments = collect(text, &uncommented, settings);
        // A board in a comment is not taken in place of a broken one outside.
        if in_comments.reading.problems.is_empty() || !pass.has_broken_board {
            pass = in_comments;
        }
    }
    pass
}

fn check_length(length: usize) -> Result<(), Error> {
    if length > MAX_INPUT_BYTES {
        let message = format!("The input has {length} bytes, and the limit is 16 MB.");
        return Err(Error::TooLarge(message));
    }
    Ok(())
}
