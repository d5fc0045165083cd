//! A Sudoku search that can be stepped, reversed and scrubbed, event by event.

mod error;
mod grid;

pub use error::Error;
pub use grid::{Cell, Digit, DigitSet, GivenClash, Puzzle, Shape, Unit};
