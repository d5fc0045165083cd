//! The board's geometry and the one rule of Sudoku: no digit twice in a unit.

mod digits;
mod puzzle;
mod shape;

pub(crate) use digits::symbol;
pub use digits::{Digit, DigitSet};
pub use puzzle::{GivenClash, Puzzle};
pub use shape::{Cell, Shape, Unit};
