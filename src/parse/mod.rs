//! Reads puzzles as people write them down. docs/formats.md lists the rules.
//!
//! ```text
//!                ┌ literal: lists in code ─────┐         ┌ boxed ┐
//! bytes → text → ┴ line, sheet or plain rows ──┴ stack → ┴ table ┴ candidates → choose → puzzles
//! ```
//!
//! A recogniser sees only its stretch of text, and yields grids of marks and near misses with their
//! places. Only `choose` knows what else the text holds.

mod alphabet;
mod boxed;
mod bytes;
mod candidate;
mod choose;
mod clues;
mod comments;
mod line;
mod literal;
mod mark;
mod matrix;
mod plain;
mod problem;
mod record;
mod row;
mod sheet;
mod solution;
mod span;
mod stack;
mod table;
mod text;
mod unread;

pub use alphabet::Alphabet;
#[cfg(feature = "wasm")]
pub(crate) use bytes::decode_text;
pub use bytes::{MAX_INPUT_BYTES, decode};
pub use problem::{Fault, Problem};

use crate::{Error, Puzzle, Shape};
use choose::{Settings, choose};
use span::Span;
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

/// How to read a list that its program fills in by column, as R's `matrix()` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// As the program means it.
    #[default]
    Columns,
    /// As it is written.
    Rows,
}

/// A [`Reading`], with what it takes to explain it in any language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadReport {
    /// If it has no puzzle, its one problem says why.
    pub reading: Reading,
    /// The problems of the reading, as data.
    pub problems: Vec<Problem>,
    /// Whether the other [`Order`] gives another reading.
    pub has_other_order: bool,
}

impl ReadReport {
    pub(crate) fn readable(mut self) -> Result<Self, Problem> {
        if self.reading.entries.is_empty() { Err(self.problems.swap_remove(0)) } else { Ok(self) }
    }
}

/// Reads every puzzle in a text. Fails on the first problem, or if there is no puzzle.
///
/// ```
/// let puzzles = sudoku_stepper::parse("1234\n3412\n4321\n21..")?;
/// assert_eq!(puzzles[0].to_string(), "12343412432121..");
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Vec<Puzzle>, Error> {
    Ok(every_entry(text)?.into_iter().map(|entry| entry.puzzle).collect())
}

/// Reads a text that holds exactly one puzzle, in any form that [`parse`] reads.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(only_puzzle(text)?)
    }
}

/// Reads the puzzles that can be read, and lists the rest as problems.
///
/// Fails if the text is too large, an option is wrong, or no puzzle can be read.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    Ok(read_report(text, options, Order::Columns)?.readable()?.reading)
}

/// As [`read`], but fails only if the text is too large or an option is wrong.
pub fn read_report(text: &str, options: &ReadOptions, order: Order) -> Result<ReadReport, Error> {
    let size = options.size.or(options.shape.map(Shape::size));
    if let Some(size) = size {
        Shape::for_size(size)?;
        if let Some(shape) = options.shape.filter(|shape| shape.size() != size) {
            let message = format!("Boxes of {shape} do not make a {size}×{size} board.");
            return Err(Error::Option(message));
        }
    }
    let options = ReadOptions { size, ..*options };
    let mut report = search(text, Settings { options, order, keeps_solutions: false })?;
    report.reading.problems = report.problems.iter().map(Problem::to_error).collect();
    Ok(report)
}

/// Every grid that can be read, solutions too. Fails if there is none.
pub(crate) fn every_grid(text: &str) -> Result<Vec<Entry>, Error> {
    let settings = Settings { keeps_solutions: true, ..Settings::default() };
    Ok(search(text, settings)?.readable()?.reading.entries)
}

/// Fails with a [`Problem`], since an [`Error`] has no room for its data.
pub(crate) fn every_entry(text: &str) -> Result<Vec<Entry>, Problem> {
    let ReadReport { reading, mut problems, .. } = search(text, Settings::default())?;
    if problems.is_empty() { Ok(reading.entries) } else { Err(problems.swap_remove(0)) }
}

pub(crate) fn only_puzzle(text: &str) -> Result<Puzzle, Problem> {
    let mut entries = every_entry(text)?;
    match entries.len() {
        1 => Ok(entries.swap_remove(0).puzzle),
        found => Err(Problem::new(Fault::Several, found, 1)),
    }
}

fn search(text: &str, settings: Settings) -> Result<ReadReport, Problem> {
    bytes::check_length(text.len())?;
    let mut folded = text::fold(text);
    comments::erase_saved_play(&mut folded);
    let clues = clues::erase(&mut folded);
    let mut choice = choose(text, Span(&folded), &settings, true);
    let ReadReport { reading, problems, .. } = &choice.report;
    if reading.entries.is_empty() && matches!(problems[0].fault, Fault::Height | Fault::Nothing) {
        // A list that has lost a bracket may still have a row on each line.
        let by_lines = choose(text, Span(&folded), &settings, false);
        choice = if by_lines.report.problems.is_empty() { by_lines } else { choice };
    }
    if choice.report.reading.entries.is_empty() && comments::uncomment(&mut folded) {
        let commented = choose(text, Span(&folded), &settings, true);
        // A board in a comment is not taken in place of a broken one outside.
        if commented.report.problems.is_empty() || !choice.has_broken_board {
            choice = commented;
        }
    }
    if let Some(clues) = clues
        && choice.report.reading.entries.is_empty()
        && !choice.has_broken_board
    {
        choice.report.problems = text::locate(text, Span(&folded).start(), &[clues]);
    }
    Ok(choice.report)
}
