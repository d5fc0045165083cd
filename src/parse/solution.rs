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
        let may_be_next = next.is_full && (!self.is_full || self.entry.line == next.entry.line);
        let turned = if self.is_shape_guessed { puzzle.shape().turned() } else { puzzle.shape() };
        let fits = |shape| may_be_next && agrees(puzzle, full) && is_legal(full, shape);
        let shapes = [puzzle.shape(), turned];
        let Some(&shape) = shapes.iter().find(|&&shape| fits(shape)) else { return false };
        *puzzle = Puzzle::from_digits(shape, puzzle.cells().to_vec());
        true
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
    let is_header = is_called_solution && (heading.has(b"puz") || heading.has(b"quiz"));
    match *heading.trim(b" \"") {
        [b','] | [.., b'\n' | b',', b','] => true,
        [.., b',' | b';' | b'\t'] => is_header,
        _ => heading.has(b"\"\","),
    }
}

pub fn is_legal(full: &Puzzle, shape: Shape) -> bool {
    Puzzle::from_digits(shape, full.cells().to_vec()).clashes().is_empty()
}

fn agrees(puzzle: &Puzzle, full: &Puzzle) -> bool {
    let mut pairs = puzzle.cells().iter().zip(full.cells());
    puzzle.cells().len() == full.cells().len()
        && pairs.all(|(&given, &digit)| given == 0 || given == digit)
}
