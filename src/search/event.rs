use super::options::position_among;
use crate::{Cell, DigitSet, Error, GivenClash, Unit};
use serde::Serialize;
use std::str::FromStr;

/// The version of the order of events. Links and lessons name steps, so a run with the same puzzle
/// and options must give the same events for as long as this number stands.
pub const EVENT_ORDER_VERSION: u32 = 1;

/// A cell that blocks a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify))]
pub struct Conflict {
    /// The unit it shares with the cell on trial.
    pub unit: Unit,
    /// Its row.
    pub row: u8,
    /// Its column.
    pub col: u8,
}

/// Why a digit was forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The cell has no other digit.
    NakedSingle,
    /// The digit has no other cell in a unit.
    HiddenSingle,
}

/// One step of a run. `depth` is the number of digits the search had placed when it entered the call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify), tsify(rename = "StepEvent"))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs, reason = "the fields mean the same in every variant")]
#[non_exhaustive]
pub enum Event {
    /// The search picks an empty cell, and starts from these candidates.
    Select { row: u8, col: u8, depth: u16, candidates: DigitSet },
    /// One unit's digits are struck from the candidates.
    Filter { row: u8, col: u8, depth: u16, unit: Unit, removed: DigitSet, candidates: DigitSet },
    /// A digit is considered. The board is unchanged.
    Try { row: u8, col: u8, depth: u16, digit: u8 },
    /// The digit breaks a rule in each of these units.
    Clash { row: u8, col: u8, depth: u16, digit: u8, conflicts: Vec<Conflict> },
    /// The digit is written. A forced one has a reason, and a hidden single its unit too.
    Lock {
        row: u8,
        col: u8,
        depth: u16,
        digit: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<Reason>,
        #[serde(skip_serializing_if = "Option::is_none")]
        unit: Option<Unit>,
    },
    /// The cell has no digit left, so the call fails.
    DeadEnd { row: u8, col: u8, depth: u16 },
    /// A locked digit is erased. A forced one keeps its reason.
    Backtrack {
        row: u8,
        col: u8,
        depth: u16,
        digit: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<Reason>,
    },
    /// No empty cell is left. Only a bug can leave `clashes`, and then this is no solution.
    Solved {
        depth: u16,
        #[serde(skip_serializing_if = "Option::is_none")]
        clashes: Option<Vec<GivenClash>>,
    },
    /// The whole tree has been searched.
    Exhausted { depth: u16, solutions: u64 },
    /// The digit leaves the cell's domain, since its peer `by` holds it or has no other. Here and
    /// at a wipe-out, `depth` is the number of digits placed.
    Strike { row: u8, col: u8, depth: u16, digit: u8, by: Cell, candidates: DigitSet },
    /// The cell's domain is empty, so the latest lock fails with no further call.
    WipeOut { row: u8, col: u8, depth: u16 },
}

/// An [`Event`] without its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "see the events")]
#[non_exhaustive]
pub enum Kind {
    Select,
    Filter,
    Try,
    Clash,
    Lock,
    DeadEnd,
    Backtrack,
    Solved,
    Exhausted,
    Strike,
    WipeOut,
}

impl Kind {
    pub(crate) const ALL: [Self; 11] = {
        use Kind::*;
        [Select, Filter, Try, Clash, Lock, DeadEnd, Backtrack, Solved, Exhausted, Strike, WipeOut]
    };
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = [
            "select",
            "filter",
            "try",
            "clash",
            "lock",
            "deadend",
            "backtrack",
            "solved",
            "exhausted",
            "strike",
            "wipeout",
        ];
        Ok(Self::ALL[position_among("kind of event", text, &names)?])
    }
}

impl Event {
    /// The kind, the cell if it has one, and the depth.
    pub fn outline(&self) -> (Kind, Option<Cell>, usize) {
        let at = |kind, row, col, depth: u16| (kind, Some(Cell { row, col }), depth.into());
        match *self {
            Self::Select { row, col, depth, .. } => at(Kind::Select, row, col, depth),
            Self::Filter { row, col, depth, .. } => at(Kind::Filter, row, col, depth),
            Self::Try { row, col, depth, .. } => at(Kind::Try, row, col, depth),
            Self::Clash { row, col, depth, .. } => at(Kind::Clash, row, col, depth),
            Self::Lock { row, col, depth, .. } => at(Kind::Lock, row, col, depth),
            Self::DeadEnd { row, col, depth } => at(Kind::DeadEnd, row, col, depth),
            Self::Backtrack { row, col, depth, .. } => at(Kind::Backtrack, row, col, depth),
            Self::Strike { row, col, depth, .. } => at(Kind::Strike, row, col, depth),
            Self::WipeOut { row, col, depth } => at(Kind::WipeOut, row, col, depth),
            Self::Solved { depth, .. } => (Kind::Solved, None, depth.into()),
            Self::Exhausted { depth, .. } => (Kind::Exhausted, None, depth.into()),
        }
    }
}
