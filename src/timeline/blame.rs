//! Finds the earliest guess on the stack that no solution agrees with.

use super::Budget;
use crate::{Cell, Digit, Prover, Puzzle, Search};

/// Where a line of guesses went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The puzzle has no solution, so no guess is at fault.
    Givens,
    /// The guess at this depth is the first that no solution agrees with.
    Guess(usize),
    /// Some solution agrees with every guess on the stack.
    Nothing,
}

/// A binary search over the stack: once a line of guesses has no solution, no longer line has.
pub(super) struct Inquest {
    pub position: u64,
    givens: Puzzle,
    guesses: Vec<(Cell, Digit)>,
    /// Lines shorter than this have a solution.
    open_below: usize,
    /// Lines of this length or longer have none.
    closed_from: usize,
    proof: Option<Box<Prover>>,
}

impl Inquest {
    pub fn new(givens: Puzzle, search: &Search) -> Self {
        let holding = search.stack().into_iter().filter(|call| call.digit != 0);
        let guesses: Vec<_> =
            holding.map(|call| (Cell { row: call.row, col: call.col }, call.digit)).collect();
        let closed_from = guesses.len() + 1;
        Self { position: search.steps(), givens, guesses, open_below: 0, closed_from, proof: None }
    }

    pub fn resume(&mut self, budget: &mut Budget) -> Option<Blame> {
        while self.open_below < self.closed_from {
            let length = self.open_below.midpoint(self.closed_from);
            let prover = self.proof.get_or_insert_with(|| {
                let (givens, line) = (&self.givens, &self.guesses[..length]);
                Box::new(Prover::new(&Puzzle::from_fn(givens.shape(), |cell| {
                    let guess = line.iter().find(|&&(guessed, _)| guessed == cell);
                    guess.map_or(givens.cells()[givens.shape().index(cell)], |&(_, digit)| digit)
                })))
            });
            prover.advance();
            match prover.has_solution() {
                Some(true) => (self.open_below, self.proof) = (length + 1, None),
                Some(false) => (self.closed_from, self.proof) = (length, None),
                None => {}
            }
            if self.open_below < self.closed_from && !budget.remains() {
                return None;
            }
        }
        Some(match self.closed_from {
            0 => Blame::Givens,
            length if length > self.guesses.len() => Blame::Nothing,
            length => Blame::Guess(length - 1),
        })
    }
}
