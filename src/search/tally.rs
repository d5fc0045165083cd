use super::Kind;
use serde::Serialize;

/// The counters up to a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify))]
pub struct Stats {
    /// Digits considered. A forced digit is locked without a try.
    pub tries: u64,
    /// Tries that broke a rule.
    pub clashes: u64,
    /// Digits written.
    pub locks: u64,
    /// Digits erased.
    pub backtracks: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellTally {
    /// The calls that took it, and the events at it in other calls.
    pub visits: u64,
    pub locks: u64,
}

/// Everything that is counted. Counts only grow, so two tallies say what happened between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub position: u64,
    kinds: [u64; Kind::ALL.len()],
    /// The empty cells whose legal digits were worked out in order to pick one.
    pub surveyed: u64,
    /// In reading order.
    pub cells: Vec<CellTally>,
}

impl Tally {
    pub fn new(cell_count: usize) -> Self {
        let cells = vec![CellTally::default(); cell_count];
        Self { position: 0, kinds: Default::default(), surveyed: 0, cells }
    }

    #[inline(always)]
    pub fn add(&mut self, kind: Kind, events: u64) {
        self.kinds[kind as usize] += events;
        self.position += events;
    }

    #[inline(always)]
    pub fn of(&self, kind: Kind) -> u64 {
        self.kinds[kind as usize]
    }
}
