//! A Sudoku search that can be stepped, reversed and scrubbed, event by event.
//!
//! Data flows one way: text is read into a [`Puzzle`]; a [`Search`] yields the [`Event`]s of a
//! recursive solver; a [`Run`] puts a search at any position, backwards or billions of events ahead.
//! Apart from these, [`solve`] gives a verdict and explains nothing, and [`generate`] makes puzzles.
//! A [`Recording`] holds what someone else's solver did, and an [`Examination`] says what is wrong with it.
//!
//! ```
//! use sudoku_stepper::{Event, Search, Strategy};
//!
//! let puzzle = "2.433412.3...234".parse()?;
//! let search = Search::new(&puzzle, Strategy::Backtracking.into())?;
//! let backtracks = search.filter(|event| matches!(event, Event::Backtrack { .. }));
//! assert_eq!(backtracks.count(), 2);
//! # Ok::<(), sudoku_stepper::Error>(())
//! ```

mod error;
mod generate;
mod grid;
mod judge;
mod parse;
mod record;
mod search;
mod solve;
mod timeline;
#[cfg(feature = "wasm-core")]
mod wasm;
mod write;

pub use error::Error;
pub use generate::{Generator, generate};
pub use grid::{Cell, Digit, DigitSet, GivenClash, Puzzle, Shape, Unit};
pub use judge::{
    Assigned, CheckProbe, Ending, Examination, Finding, FunctionCall, Goal, Marks, Outcome, Report,
    Request, Screen, Seen, Severity, Stage, Stated, Stop, Stray, Trials, Tried, Way, judge_answer,
    judge_log, mark_answer, trial_puzzles,
};
pub use parse::{
    Alphabet, Entry, Fault, MAX_INPUT_BYTES, Order, Problem, ReadOptions, Reading, decode, parse,
    read,
};
pub use record::{Change, Log, Moment, Recording, read_answer, read_log};
pub use search::{
    Bug, Call, Conflict, EVENT_ORDER_VERSION, Event, Find, Guess, Kind, Options, Pick, Reason,
    Search, Stats, Strategy,
};
pub use solve::{Prover, Verdict, solve};
pub use timeline::{Blame, Budget, Query, Run, Sighting, Span, Survey};
pub use write::{Format, write};

// Runs the manual's Rust sample with the doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
