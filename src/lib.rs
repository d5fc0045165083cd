//! A Sudoku search that can be stepped, reversed and scrubbed, event by event.

mod error;
mod generate;
mod grid;
mod parse;
mod solve;
mod write;

pub use error::Error;
pub use generate::{Generator, generate};
pub use grid::{Cell, Digit, DigitSet, GivenClash, Puzzle, Shape, Unit};
pub use parse::{Alphabet, Entry, MAX_INPUT_BYTES, ReadOptions, Reading, decode, parse, read};
pub use solve::{Prover, Verdict, solve};
pub use write::{Format, write};
