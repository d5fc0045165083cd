use super::Reason;
use crate::{Cell, Digit, DigitSet, Unit};
use serde::Serialize;

/// One call of the recursive solver, as a debugger would show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Call {
    /// The row of the call's cell.
    pub row: u8,
    /// The column of the call's cell.
    pub col: u8,
    /// The digit it holds, or 0 between guesses.
    pub digit: u8,
    /// The digits it has yet to try.
    pub left: DigitSet,
    /// The position of its first event.
    pub start: u64,
    /// The position at which it locked the digit it holds.
    pub locked_at: Option<u64>,
    /// Why its digit is forced, if it is.
    pub reason: Option<Reason>,
    /// The guesses it has already searched to their end, oldest first.
    pub finished: Vec<Guess>,
}

/// A locked digit whose whole subtree has been searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Guess {
    /// The digit.
    pub digit: u8,
    /// The position of its lock.
    pub start: u64,
    /// The position of the first event after its subtree: its backtrack.
    pub end: u64,
    /// The solutions in its subtree.
    pub solutions: u64,
}

/// A call as the machine keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpenCall {
    pub cell: Cell,
    /// The digit last tried, whether or not it is on the board.
    pub digit: Digit,
    pub left: DigitSet,
    /// How many subtrees the call has in all.
    pub width: u8,
    /// How many of them are finished: its share of the machine's list of guesses.
    pub finished: u8,
    pub forced: Option<(Reason, Option<Unit>)>,
    pub start: u64,
    /// 0 between guesses.
    pub locked_at: u64,
    pub solutions_at_lock: u64,
}
