//! Tells a puzzle's solution from another puzzle.

use super::reading::Entry;
use crate::{Puzzle, Shape};

/// A grid that has been read. It becomes an entry once the next shows that it is no solution.
pub struct PendingEntry {
    pub entry: Entry,
    /// The offset of its first cell.
    pub start: usize,
    pub is_full: bool,
    pub is_shape_guessed: bool,
    pub is_called_solution: bool,
    /// It is a solution, in a record that should hold a puzzle too.
    pub is_orphan: bool,
}

impl PendingEntry {
    /// Whether the next grid is its solution. If that works only with the boxes turned, they are turned.
    pub fn accept_solution(&mut self, next: &Self) -> bool {
        let (puzzle, full) = (&mut self.entry.puzzle, &next.entry.puzzle);
        let may_be_next = next.is_full && (!self.is_full || self.entry.line == next.entry.line);
        let turned = if self.is_shape_guessed { puzzle.shape().turned() } else { puzzle.shape() };
        let fits = |&shape: &Shape| may_be_next && agrees(puzzle, full) && is_legal(full, shape);
        let Some(shape) = [puzzle.shape(), turned].into_iter().find(fits) else { return false };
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

/// Whether the text before a grid calls it a solution.
pub fn names_solution(heading: &str) -> bool {
    mentions(heading, ["sol", "answer"])
}

/// Whether a full grid after this text is in a record that should hold a puzzle too.
pub fn follows_empty_field(heading: &str) -> bool {
    match heading.trim_matches([' ', '"']).as_bytes() {
        [b','] | [.., b'\n' | b',', b','] => true,
        [.., b',' | b';' | b'\t'] => names_solution(heading) && mentions(heading, ["puz", "quiz"]),
        _ => heading.contains("\"\","),
    }
}

fn mentions(text: &str, words: [&str; 2]) -> bool {
    let text = text.to_ascii_lowercase();
    words.iter().any(|word| text.contains(word))
}

pub fn is_legal(full: &Puzzle, shape: Shape) -> bool {
    Puzzle::from_digits(shape, full.cells().to_vec()).clashes().is_empty()
}

fn agrees(puzzle: &Puzzle, full: &Puzzle) -> bool {
    let mut pairs = puzzle.cells().iter().zip(full.cells());
    puzzle.cells().len() == full.cells().len()
        && pairs.all(|(&given, &digit)| given == 0 || given == digit)
}
