//! The options of `read`, and its result.

use super::alphabet::Alphabet;
use super::problem::Problem;
use crate::{Puzzle, Shape};

/// Settles what the text leaves open. The default leaves everything to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The size of the puzzles. One of another size is a problem.
    pub size: Option<usize>,
    /// The symbols they are written in.
    pub alphabet: Option<Alphabet>,
    /// The way their boxes lie, which also sets the size.
    pub shape: Option<Shape>,
    /// How to read a list that its program fills in by column.
    pub order: Order,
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
#[non_exhaustive]
pub struct Reading {
    /// The puzzles in the order of the text. There is at least one.
    pub entries: Vec<Entry>,
    /// The first hundred things that looked like a puzzle and could not be read.
    pub problems: Vec<Problem>,
    /// How many problems there were in all.
    pub problem_count: usize,
    /// Values for [`ReadOptions::size`] that give another reading.
    pub other_sizes: Vec<usize>,
    /// Values for [`ReadOptions::alphabet`] that give another reading.
    pub other_alphabets: Vec<Alphabet>,
    /// Values for [`ReadOptions::shape`] that give another reading.
    pub other_shapes: Vec<Shape>,
    /// Whether the other [`Order`] gives another reading.
    pub has_other_order: bool,
}
