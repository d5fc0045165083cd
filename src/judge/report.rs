//! What an examination concludes.

use super::evidence::Sight;
use crate::{Cell, Conflict, GivenClash, Strategy, Verdict};
use serde::{Serialize, Serializer};

/// What is known of a program, a log or an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify), tsify(rename = "Judgement"))]
#[non_exhaustive]
pub struct Report {
    /// How the main run came out.
    pub outcome: Outcome,
    /// Whether it was right on every puzzle, and has no fault.
    pub passed: bool,
    /// How it did on the other puzzles.
    pub trials: Trials,
    /// How it did on each puzzle that was [assigned](crate::Examination::assigning). They are among the trials.
    pub assigned: Vec<Assigned>,
    /// The most telling first. A fault is given on the smallest puzzle that shows it and then, if
    /// the main run shows it too, on that.
    pub findings: Vec<Finding>,
    /// The way in which it was run.
    pub way: usize,
}

impl Report {
    pub(super) fn of_text(outcome: Outcome, findings: Vec<Finding>) -> Self {
        Self {
            outcome,
            passed: outcome == Outcome::Solved,
            trials: Trials::default(),
            assigned: Vec::new(),
            findings,
            way: 0,
        }
    }
}

/// The puzzles that a program was given besides the main one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify))]
pub struct Trials {
    /// How many there were.
    pub count: usize,
    /// How many it solved with no fault.
    pub solved: usize,
}

/// How a program did on one of a teacher's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Assigned {
    /// Which run, as findings count them. None if the program could not be given it.
    pub run: Option<usize>,
    /// Whether it was given the puzzle, and that has no solution.
    pub unsolvable: bool,
    /// Whether it solved the puzzle or, if that has no solution, ended without claiming success.
    pub passed: bool,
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

/// A way that was tried, and how it came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the type says what its fields are")]
pub struct Tried {
    pub way: usize,
    pub outcome: Outcome,
}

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
    /// The function `name`, called at `line`, gave the legal `digits` the same answer as illegal ones.
    TurnedDown { name: String, line: u32, cell: Cell, digits: Vec<u8> },
    /// It tried `text` as a digit, such as 0 or 10.
    NoDigit { cell: Cell, text: String },
    /// It erased with `text`, which is not the board's blank.
    WrongBlank { cell: Cell, text: String },
    /// It ended with no digit written. It might have begun with `digit` at `cell`.
    NoWrite { cell: Cell, digit: u8 },
    /// It left `text` in a judge's board, whose digits are of another type.
    WrongType { cell: Cell, text: String },
    /// It returned or printed a solution, but a judge looks only at the board that it passed.
    NotInPlace {},
    /// It fails on a puzzle that it is given after another, though it solves that one alone.
    KeepsState {},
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
    /// It reported success, or handed over a full grid, on a puzzle that has no solution.
    FalseSuccess {},
    /// It solved its board, and then printed another grid.
    Misprinted {},
    /// It solved its board and printed no solution. Of a puzzle with none, it says as much or more.
    Unannounced {},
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
    /// It works on boards of this `size`, and not on the puzzle that was chosen.
    OtherSize { size: usize },
    /// No way of running it has solved a puzzle. `tries` has the best for each entry.
    Unsure { tries: Vec<Tried> },
    /// It failed, but it was given an argument that was made up.
    MadeUpArgument {},
    /// The script can't be run on a puzzle here, so a function that it calls was run by itself.
    ScriptSetAside { way: usize },
    /// It made more changes than a recording holds.
    Limit {},
    /// An answer changes `count` givens, the first at `cell`.
    AnswerChanges { count: usize, cell: Cell },
    /// An answer has `count` repeats.
    AnswerRepeats { count: usize, clash: GivenClash },
    /// An answer leaves `count` cells empty.
    AnswerBlanks { count: usize, cell: Cell },
}

fn by_name<S: Serializer>(strategy: &Option<Strategy>, serializer: S) -> Result<S::Ok, S::Error> {
    strategy.map(Strategy::name).serialize(serializer)
}

impl Seen {
    /// A stable name for the kind of finding. Some kinds can be seen in more than one way.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::BadCheck { .. }
            | Self::TurnedDown { .. }
            | Self::NoDigit { .. }
            | Self::AnswerRepeats { .. } => "bad-check",
            Self::GivenChanged { .. } | Self::AnswerChanges { .. } => "given-changed",
            Self::DigitSkipped { .. } | Self::GaveUp { .. } => "digit-skipped",
            Self::NoUndo { .. } | Self::WrongBlank { .. } => "no-undo",
            Self::NoRetry { .. } => "no-retry",
            Self::NoStop { .. } => "no-stop",
            Self::NeverGuesses { .. } => "never-guesses",
            Self::StopsEarly { .. } | Self::AnswerBlanks { .. } => "stops-early",
            Self::ResultLost {} | Self::Misprinted {} | Self::Unannounced {} => "result-lost",
            Self::FalseSuccess {} => "false-success",
            Self::Error {} => "error",
            Self::Endless { .. } => "endless",
            Self::Slow { .. } => "slow",
            Self::Unsolved { .. } => "unsolved",
            Self::NoBoard {} | Self::NoWrite { .. } => "no-board",
            Self::GivensClash { .. }
            | Self::NoSolution {}
            | Self::SeveralSolutions {}
            | Self::OtherSize { .. } => "puzzle",
            Self::OwnBoardOnly {} => "own-board",
            Self::WrongType { .. } | Self::NotInPlace {} | Self::KeepsState {} => "judge",
            Self::Unsure { .. } | Self::MadeUpArgument {} | Self::ScriptSetAside { .. } => "entry",
            Self::Limit {} => "limit",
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
    /// Which run, counting from the main one as 0.
    pub run: usize,
    /// The step at which it first shows.
    pub position: usize,
}

impl Finding {
    pub(super) fn new(severity: Severity, run: usize, (seen, position): Sight) -> Self {
        Self { kind: seen.kind(), severity, seen, run, position }
    }
}

/// A note, if no program could solve the puzzle.
pub(super) fn about_puzzle(verdict: &Verdict) -> Option<Finding> {
    let seen = match verdict {
        Verdict::Conflict(clashes) => Seen::GivensClash { clash: *clashes.first()? },
        Verdict::None => Seen::NoSolution {},
        _ => return None,
    };
    Some(Finding::new(Severity::Note, 0, (seen, 0)))
}
