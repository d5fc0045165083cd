//! What sets the strategies apart. Each has a file with its [`Method`], and the rest of the search
//! asks that, never which strategy it is running.

mod backtracking;
mod candidates;
mod domains;
mod mrv;
mod propagation;

use super::{Event, Kind, Reason, Search, board::Board, call::OpenCall, options::position_among};
use crate::{Cell, DigitSet, Error, Unit};
pub(super) use domains::Domains;
use std::str::FromStr;

/// How the search picks a cell, and which digits it tries there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The first empty cell, and every digit, so some clash.
    #[default]
    Backtracking,
    /// The first empty cell, and the digits that its column, row and box leave.
    Candidates,
    /// The cell with the fewest legal digits, and those digits.
    Mrv,
    /// As `Mrv`, once naked and hidden singles are placed.
    Propagation,
    /// Each empty cell has a domain. A lock strikes its digit from those of its peers, and fails
    /// at once if one is left empty.
    ForwardChecking,
    /// As `ForwardChecking`, but AC-3 goes on until no domain changes, also before the first lock.
    ArcConsistency,
}

/// In the order of [`Strategy`].
const ALL_METHODS: [Method; 6] = [
    backtracking::METHOD,
    candidates::METHOD,
    mrv::METHOD,
    propagation::METHOD,
    domains::FORWARD_CHECKING,
    domains::ARC_CONSISTENCY,
];

/// The core script offers only the first three strategies. The code of the others would take it
/// over its size limit.
const IS_CORE_BUILD: bool =
    cfg!(all(target_family = "wasm", feature = "wasm-core", not(feature = "wasm")));

static METHODS: [Method; if IS_CORE_BUILD { 3 } else { ALL_METHODS.len() }] =
    *ALL_METHODS.first_chunk().expect("there are at least as many");

#[derive(Clone, Copy)]
pub(super) struct Method {
    strategy: Strategy,
    name: &'static str,
    /// What it keeps before the first event.
    pub begin: fn(&Board) -> Notes,
    /// The cell that a new call takes. `None` when the board is full.
    pub choose: fn(&Search) -> Option<Choice>,
    /// Whether `choose` works out the legal digits of every empty cell.
    pub surveys: bool,
    /// Whether `choose` may give a forced digit.
    pub forces: bool,
    /// Whether it can make a mistake on purpose.
    pub takes_bugs: bool,
    /// The kinds of event that it has besides those of every strategy. With [`Kind::Clash`], a
    /// digit is checked when it is tried.
    pub own_kinds: &'static [Kind],
    /// Asked before each event. It may emit one of its own instead, and says whether it did.
    pub infer: Option<fn(&mut Search) -> bool>,
    /// See [`Search::checks`].
    pub checks: fn(&Search) -> u64,
    /// The highest gear that ends in the state that stepping would.
    pub top_gear: Gear,
}

pub(super) struct Choice {
    pub cell: Cell,
    pub digits: DigitSet,
    /// Why the one digit is forced, and in which unit if it is a hidden single.
    pub forced: Option<(Reason, Option<Unit>)>,
}

/// How far a skim moves at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gear {
    /// One event. This is right for any strategy.
    Step,
    /// One placement, or a whole subtree. The only events between placements may be filters, tries
    /// and clashes, and cells must be taken in reading order or, after a survey, as `mrv` takes them.
    Census,
}

/// What a strategy keeps from one event to the next. A checkpoint copies it with the search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Notes {
    #[default]
    None,
    Filtered {
        unit: Unit,
        removed: DigitSet,
    },
    Domains(Box<Domains>),
}

impl Search {
    pub(super) fn domains(&self) -> Option<&Domains> {
        match &self.notes {
            Notes::Domains(domains) => Some(domains),
            _ => None,
        }
    }

    /// The event that [`Method::infer`] has just emitted.
    pub(super) fn inferred_event(&self, call: &OpenCall, depth: u16) -> Option<Event> {
        let Cell { row, col } = call.cell;
        match self.notes {
            Notes::Filtered { unit, removed } => {
                Some(Event::Filter { row, col, depth, unit, removed, candidates: call.left })
            }
            _ => self.domains()?.event(self),
        }
    }
}

impl Method {
    #[inline(always)]
    pub fn emits(&self, kind: Kind) -> bool {
        use Kind::*;
        matches!(kind, Select | Try | Lock | DeadEnd | Backtrack | Solved | Exhausted)
            || self.own_kinds.contains(&kind)
    }
}

impl Strategy {
    /// Its name in options, such as `mrv`.
    pub fn name(self) -> &'static str {
        self.method().name
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        METHODS.iter().map(|method| method.strategy)
    }

    #[inline(always)]
    pub(super) fn method(self) -> &'static Method {
        &METHODS[self as usize]
    }
}

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = METHODS.each_ref().map(|method| method.name);
        Ok(METHODS[position_among("strategy", text, &names)?].strategy)
    }
}
