use super::evidence::empty_cells;
use crate::{Cell, GivenClash, Puzzle};
use serde::Serialize;

/// All that keeps a grid from being a puzzle's solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Marks {
    /// The givens that it has overwritten or erased.
    pub changed: Vec<Cell>,
    /// The digits that it repeats in a unit.
    pub repeats: Vec<GivenClash>,
    /// The cells that it leaves empty.
    pub blanks: Vec<Cell>,
}

/// Checks an answer against the rules and the givens, so that any solution passes.
pub fn mark_answer(puzzle: &Puzzle, answer: &Puzzle) -> Marks {
    let pairs = puzzle.shape().cells().zip(puzzle.cells().iter().zip(answer.cells()));
    let changed = pairs.filter(|&(_, (&given, &digit))| given != 0 && digit != given);
    Marks {
        changed: changed.map(|(cell, _)| cell).collect(),
        repeats: answer.clashes(),
        blanks: empty_cells(answer),
    }
}
