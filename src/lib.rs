//! A Sudoku search that can be stepped, reversed and scrubbed, event by event.

mod error;
mod generate;
mod grid;
mod solve;

pub use error::Error;
pub use generate::{Generator, generate};
pub use grid::{Cell, Digit, DigitSet, GivenClash, Puzzle, Shape, Unit};
pub use solve::{Prover, Verdict, solve};
