use crate::{Cell, Conflict, GivenClash, Strategy};
use serde::{Serialize, Serializer};

/// Whether a finding accuses the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The program is wrong, and the run shows it.
    Fault,
    /// Worth knowing.
    Note,
}

/// What was seen, with the facts that a sentence about it needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "what", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant says what its fields are")]
#[non_exhaustive]
pub enum Seen {
    /// It built on `digit` at `cell`, which `conflicts` forbid.
    BadCheck { cell: Cell, digit: u8, conflicts: Vec<Conflict> },
    /// It left a number that is no digit of the board.
    NoDigit { cell: Cell, number: u8 },
    /// It overwrote or erased the given `digit`.
    GivenChanged { cell: Cell, digit: u8 },
    /// It gave up on `cell` without writing `digit`, which leads to a solution.
    DigitSkipped { cell: Cell, digit: u8 },
    /// It gave up though every digit so far was right. It might have gone on with `digit` at `cell`.
    GaveUp { cell: Cell, digit: u8 },
    /// It backed out of `cell`, and left `digit` there.
    NoUndo { cell: Cell, digit: u8 },
    /// It never gave `cell` another digit than `digit`, where `right` belongs.
    NoRetry { cell: Cell, digit: u8, right: u8 },
    /// It reached a solution, and went on. That is no fault if it has `printed` it, or counted it.
    NoStop { printed: bool },
    /// It stalled with `empty` cells left. `cell` has the fewest legal digits, and `digits` are those.
    NeverGuesses { empty: usize, cell: Cell, digits: Vec<u8> },
    /// It reported success with `empty` cells left, the first of them `cell`.
    StopsEarly { empty: usize, cell: Cell },
    /// It solved a copy that its caller never gets.
    ResultLost {},
    /// It could not be read, or it threw.
    Error {},
    /// It made no progress: no change at all, or the same `period` changes over and over.
    Endless { period: Option<usize> },
    /// It was still searching when it was stopped. It `follows` a strategy if its digits are that
    /// strategy's, in the same order, and `passed` if it solved every other puzzle that it was given.
    Slow {
        #[serde(serialize_with = "by_name")]
        #[cfg_attr(feature = "wasm-code", tsify(type = "string | null"))]
        follows: Option<Strategy>,
        placements: u64,
        passed: bool,
    },
    /// It ended with no solution, and the cause is not known.
    Unsolved { empty: usize },
    /// No board was seen to change.
    NoBoard {},
    /// The puzzle's givens clash.
    GivensClash { clash: GivenClash },
    /// The puzzle has no solution.
    NoSolution {},
    /// The puzzle has more than one.
    SeveralSolutions {},
    /// The script works only with its own board, so its runs on others say nothing.
    OwnBoardOnly {},
}

fn by_name<S: Serializer>(strategy: &Option<Strategy>, serializer: S) -> Result<S::Ok, S::Error> {
    strategy.map(Strategy::name).serialize(serializer)
}

impl Seen {
    /// A stable name for the kind of finding. Some kinds can be seen in more than one way.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::BadCheck { .. } | Self::NoDigit { .. } => "bad-check",
            Self::GivenChanged { .. } => "given-changed",
            Self::DigitSkipped { .. } | Self::GaveUp { .. } => "digit-skipped",
            Self::NoUndo { .. } => "no-undo",
            Self::NoRetry { .. } => "no-retry",
            Self::NoStop { .. } => "no-stop",
            Self::NeverGuesses { .. } => "never-guesses",
            Self::StopsEarly { .. } => "stops-early",
            Self::ResultLost {} => "result-lost",
            Self::Error {} => "error",
            Self::Endless { .. } => "endless",
            Self::Slow { .. } => "slow",
            Self::Unsolved { .. } => "unsolved",
            Self::NoBoard {} => "no-board",
            Self::GivensClash { .. } | Self::NoSolution {} | Self::SeveralSolutions {} => "puzzle",
            Self::OwnBoardOnly {} => "own-board",
        }
    }
}

/// Something seen at one step of one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify), tsify(rename = "Judged"))]
#[non_exhaustive]
pub struct Finding {
    /// [`Seen::kind`].
    pub kind: &'static str,
    /// Whether it accuses the program.
    pub severity: Severity,
    /// What was seen.
    pub seen: Seen,
    /// Which run, in the order they were given to the examination, from 0.
    pub run: usize,
    /// The step at which it first shows.
    pub position: usize,
}
