//! Reads puzzles as people write them down. docs/formats.md lists the rules.
//!
//! ```text
//! bytes → text → scan → one_line, link ┐
//!                       code           ├ row → stack → table, frame → collect → puzzles
//!                       sheet, plain   ┘
//! ```
//!
//! Each family of forms turns its text into rows of marks. Rows are stacked into grids, and only
//! then does an alphabet give the marks their digits.

mod alphabet;
mod bytes;
mod code;
mod collect;
mod frame;
mod link;
mod mark;
mod one_line;
mod plain;
mod problem;
mod row;
mod scan;
mod sheet;
mod stack;
mod table;
mod text;

pub use alphabet::Alphabet;
pub use bytes::{MAX_INPUT_BYTES, decode};

use crate::{Error, Puzzle, Shape};
use std::str::FromStr;

/// Settles what the text leaves open. The default leaves everything to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The size of the puzzles. One of another size is a problem.
    pub size: Option<usize>,
    /// The symbols they are written in.
    pub alphabet: Option<Alphabet>,
    /// The way their boxes lie, which also sets the size.
    pub shape: Option<Shape>,
}

/// A puzzle, and where and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The puzzle. Its givens may clash.
    pub puzzle: Puzzle,
    /// The line of its first cell, from 1.
    pub line: u32,
    /// The symbols it was read in.
    pub alphabet: Alphabet,
}

/// What a text holds, and how else it could have been read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The puzzles in the order of the text. There is at least one.
    pub entries: Vec<Entry>,
    /// The first hundred things that looked like a puzzle and could not be read.
    pub problems: Vec<Error>,
    /// How many problems there were in all.
    pub problem_count: usize,
    /// Values for [`ReadOptions::size`] that give another reading.
    pub other_sizes: Vec<usize>,
    /// Values for [`ReadOptions::alphabet`] that give another reading.
    pub other_alphabets: Vec<Alphabet>,
    /// Values for [`ReadOptions::shape`] that give another reading.
    pub other_shapes: Vec<Shape>,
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
        Some(problem) => Err(problem),
        None => Ok(entries.into_iter().map(|entry| entry.puzzle).collect()),
    }
}

/// Reads a text that holds exactly one puzzle, in any form that [`parse`] reads.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        <[Self; 1]>::try_from(parse(text)?).map(|[puzzle]| puzzle).map_err(|puzzles| {
            let message = format!("The text holds {} puzzles; expected one.", puzzles.len());
            Error::Parse { message, line: None, column: None }
        })
    }
}

/// Reads the puzzles that can be read, and lists the rest as problems.
///
/// Fails if the text is too large, an option is wrong, or no puzzle can be read.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    bytes::check_length(text.len())?;
    let folded = text::fold(text);
    let folded = text::Span { at: 0, bytes: &folded };
    let mut stack = stack::Stack::new(collect::Collector::new(folded, options)?);
    scan::scan(folded, &mut stack);
    stack.collector.finish(text)
}
