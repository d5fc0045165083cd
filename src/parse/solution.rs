//! Tells a puzzle's solution from another puzzle.

use super::Entry;
use super::span::Span;
use crate::{Puzzle, Shape};

/// A grid that has been read. It becomes an entry once the next shows that it is no solution.
pub struct Held {
    pub entry: Entry,
    pub start: usize,
    pub is_full: bool,
    pub is_shape_guessed: bool,
    pub is_called_solution: bool,
    /// It is a solution, in a record that should hold a puzzle too.
    pub is_orphan: bool,
}

impl Held {
    /// A solution that only works with the boxes turned also shows which way they lie.
    pub fn is_solved_by(&mut self, next: &Self) -> bool {
        let (puzzle, full) = (&mut self.entry.puzzle, &next.entry.puzzle);
        if !next.is_full
            || !agrees(puzzle, full)
            || (self.is_full && self.entry.line != next.entry.line)
        {
            return false;
        }
        let (usual, turned) = (puzzle.shape(), puzzle.shape().turned());
        let is_turned = self.is_shape_guessed && !is_legal(full, usual) && is_legal(full, turned);
        if is_turned {
            *puzzle = reshaped(puzzle, turned);
        }
        is_turned || is_legal(full, usual)
    }

    /// A record or an object may hold the solution first.
    pub fn solves(&self, next: &Self) -> bool {
        self.is_full
            && (self.is_called_solution || self.entry.line == next.entry.line)
            && agrees(&next.entry.puzzle, &self.entry.puzzle)
    }
}

/// Whether a full grid after this text is in a record that should hold a puzzle too.
pub fn follows_empty_field(heading: Span, is_called_solution: bool) -> bool {
    match *heading.trim(b" \"") {
        [b','] | [.., b'\n' | b',', b','] => true,
        [.., b',' | b';' | b'\t'] => {
            is_called_solution && (heading.has(b"puz") || heading.has(b"quiz"))
        }
        _ => heading.has(b"\"\","),
    }
}

#[inline(never)]
pub fn is_legal(full: &Puzzle, shape: Shape) -> bool {
    reshaped(full, shape).clashes().is_empty()
}

#[inline(never)]
fn reshaped(puzzle: &Puzzle, shape: Shape) -> Puzzle {
    Puzzle::from_digits(shape, puzzle.cells().to_vec())
}

#[inline(never)]
fn agrees(puzzle: &Puzzle, full: &Puzzle) -> bool {
    let mut pairs = puzzle.cells().iter().zip(full.cells());
    puzzle.cells().len() == full.cells().len()
        && pairs.all(|(&given, &digit)| given == 0 || given == digit)
}
