//! Finds which cells a program's check looks at, without reading its code.
//!
//! The program gets a board with one empty cell and the same digit everywhere else, and writes some
//! other digit there. That digit is then put in each other cell in turn. Wherever that makes the
//! program choose differently, its check has looked. This works for sets and bit masks too.

use crate::{Cell, Digit, Puzzle, Recording, Shape, Unit};

/// Asks for runs of a program, to see which cells can keep a digit out of one cell.
#[derive(Clone, Debug)]
pub struct CheckProbe {
    shape: Shape,
    cell: Cell,
    /// What it writes when nothing is in the way. None before the first run.
    choice: Option<Digit>,
    /// Last first.
    untried: Vec<Cell>,
    seen: Vec<Cell>,
}

impl CheckProbe {
    /// A probe of the check for this cell.
    pub fn new(shape: Shape, cell: Cell) -> Self {
        let mut untried: Vec<_> = shape.cells().filter(|&other| other != cell).collect();
        untried.reverse();
        Self { shape, cell, choice: None, untried, seen: Vec::new() }
    }

    fn filler(&self) -> Digit {
        self.shape.size() as Digit
    }

    fn has_failed(&self) -> bool {
        self.choice.is_some_and(|digit| digit == 0 || digit == self.filler())
    }

    /// The board to run the program on next.
    pub fn request(&self) -> Option<Puzzle> {
        let probed = *self.untried.last().filter(|_| !self.has_failed())?;
        Some(Puzzle::from_fn(self.shape, |cell| match self.choice {
            _ if cell == self.cell => 0,
            Some(digit) if cell == probed => digit,
            _ => self.filler(),
        }))
    }

    /// Takes the run that was last asked for.
    pub fn add(&mut self, recording: &Recording) {
        // One that searches on erases its digit again, and one that checks afterwards writes others first.
        let first = recording.changes().find(|change| change.cell == self.cell);
        let digit = match recording.end().digit_at(self.cell) {
            0 => first.map_or(0, |change| change.digit),
            kept => kept,
        };
        match self.choice {
            None => self.choice = Some(digit),
            Some(choice) => self.seen.extend(self.untried.pop().filter(|_| digit != choice)),
        }
    }

    /// The cells that it looks at, in reading order. None if it would not fill in such a board.
    pub fn seen(&self) -> Option<&[Cell]> {
        self.untried.is_empty().then_some(&self.seen)
    }

    /// The cells that the rules ask it to look at, in reading order.
    pub fn peers(&self) -> Vec<Cell> {
        let is_peer = |&other: &Cell| {
            let shares =
                |unit| self.shape.unit_of(unit, other) == self.shape.unit_of(unit, self.cell);
            other != self.cell && [Unit::Row, Unit::Column, Unit::Box].into_iter().any(shares)
        };
        self.shape.cells().filter(is_peer).collect()
    }
}
