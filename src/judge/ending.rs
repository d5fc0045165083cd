use crate::Digit;
use serde::Serialize;

/// Why a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The program came to its end.
    #[default]
    Finished,
    /// It could not be read, or it threw.
    Error,
    /// The same, but it may be right where it was written: it needs a package, or another way in.
    Refused,
    /// It was stopped while it was still changing the board.
    Busy,
    /// It was stopped, and had not changed the board for a long time.
    Idle,
}

/// All that is known of a run besides its changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Why it ended.
    pub stop: Stop,
    /// The boards that its caller can see at the end: the one passed in, and any returned. A cell
    /// may hold a number that is no digit of the board.
    pub boards: Vec<Vec<Digit>>,
    /// What it printed.
    pub output: String,
    /// Whether the solver said that it had succeeded, if it said.
    pub claim: Option<bool>,
    /// Whether it seems to count its solutions, as by returning a number above 0.
    pub counts: bool,
    /// Whether it made more changes than were recorded.
    pub is_cut: bool,
}

/// How a run came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// A full, legal grid that keeps the givens was left in the board, returned or printed.
    Solved,
    /// It ended without one.
    Wrong,
    /// It could not be read, or it threw.
    Error,
    /// It had to be stopped.
    Timeout,
    /// It ended, and was never seen to change a board.
    NoBoard,
}
