//! Seeded puzzles with exactly one solution.
//!
//! A seed fixes a full grid and an order of its cells. Each given in turn is dug out if the
//! solution stays unique. That question is always answered exactly, with no budget, so a better
//! solver changes no puzzle.

mod fill;
mod random;

use crate::grid::{Digit, Puzzle, Shape};
use crate::solve::{Ban, Prover};
use random::Random;

/// A puzzle with exactly one solution. The same seed gives the same puzzle, on every platform and
/// in every release.
pub fn generate(shape: Shape, seed: u64) -> Puzzle {
    let mut generator = Generator::new(shape, seed, None);
    while !generator.advance() {}
    generator.puzzle()
}

/// [`generate`] in slices, so that the caller can watch a clock.
pub struct Generator {
    /// Has exactly one solution at all times.
    puzzle: Puzzle,
    /// The cells yet to be tried, last first.
    untried: Vec<u8>,
    /// How many more givens may go.
    spare: usize,
    /// The search for a second solution without the given on trial.
    trial: Option<Prover>,
}

impl Generator {
    /// Digging stops when `givens` are left, or sooner if none can go. With `None` it goes as far
    /// as it can.
    pub fn new(shape: Shape, seed: u64, givens: Option<usize>) -> Self {
        let mut random = Random(seed);
        let puzzle = puzzle_of(shape, fill::full_grid(shape, &mut random));
        let spare = shape.cell_count().saturating_sub(givens.unwrap_or(0));
        Self { puzzle, untried: random.order(shape.cell_count()), spare, trial: None }
    }

    /// Does a small slice of the digging. Returns true once the puzzle is finished.
    pub fn advance(&mut self) -> bool {
        let (Some(&index), 1..) = (self.untried.last(), self.spare) else { return true };
        let index = usize::from(index);
        let trial = self.trial.get_or_insert_with(|| {
            let (dug, digit) = dig(&self.puzzle, index);
            Prover::banning(dug, Some(Ban { index, digit }))
        });
        trial.advance();
        if let Some(has_another) = trial.has_solution() {
            if !has_another {
                self.puzzle = dig(&self.puzzle, index).0;
                self.spare -= 1;
            }
            self.untried.pop();
            self.trial = None;
        }
        false
    }

    /// The puzzle as far as it is dug. It has exactly one solution even before it is finished.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle.clone()
    }
}

/// The puzzle without one given, and that given's digit.
fn dig(puzzle: &Puzzle, index: usize) -> (Puzzle, Digit) {
    let mut cells = puzzle.cells().to_vec();
    let digit = std::mem::take(&mut cells[index]);
    (puzzle_of(puzzle.shape(), cells), digit)
}

fn puzzle_of(shape: Shape, cells: Vec<Digit>) -> Puzzle {
    let Ok(puzzle) = Puzzle::new(shape, cells) else { unreachable!("the cells fit the shape") };
    puzzle
}
