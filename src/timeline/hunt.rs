//! Finds the next or previous event of some sort without visiting the events between.
//!
//! Two states of a run tell, from their counters, whether such an event may lie between them. So
//! the hunt gallops over stretches that have none, and narrows in on a stretch that may.

use super::{Budget, checkpoints::Checkpoints, cursor::Cursor};
use crate::{Cell, Event, Kind, Search, Unit};

/// How far past the checkpoints one leap may go, since overshooting there costs a real search.
const UNCHARTED_LEAP: u64 = 1 << 20;
/// A look between two states takes about as long as this many locks.
const COMPARISON_WORK: u64 = 512;

/// A sort of event. A field that is `None` matches anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// Its kind.
    pub kind: Option<Kind>,
    /// Its cell.
    pub cell: Option<Cell>,
    /// The most that its depth may be.
    pub max_depth: Option<usize>,
    /// Whether it locks or erases a forced digit.
    pub forced: Option<bool>,
    /// The unit of a filter.
    pub unit: Option<Unit>,
}

impl Query {
    /// Whether the event is of this sort.
    pub fn matches(&self, event: &Event) -> bool {
        let (kind, cell, depth) = event.outline();
        let forced = matches!(
            event,
            Event::Lock { reason: Some(_), .. } | Event::Backtrack { reason: Some(_), .. }
        );
        let filters = |wanted| matches!(*event, Event::Filter { unit, .. } if unit == wanted);
        self.kind.is_none_or(|wanted| wanted == kind)
            && self.cell.is_none_or(|wanted| Some(wanted) == cell)
            && self.max_depth.is_none_or(|most| depth <= most)
            && self.forced.is_none_or(|wanted| wanted == forced)
            && self.unit.is_none_or(filters)
    }

    /// False only if no event of the run that has this start matches. The counters can't tell
    /// that, since they say nothing of units, of forced digits, or of which fields go together.
    fn may_match_in(&self, start: &Search) -> bool {
        let suits = |kind: Kind| {
            self.kind.is_none_or(|wanted| wanted == kind)
                && start.emits(kind, self.forced == Some(true))
                && self.unit.is_none_or(|unit| kind == Kind::Filter && start.filters(unit))
                && (self.cell.is_none() || !matches!(kind, Kind::Solved | Kind::Exhausted))
        };
        self.cell.is_none_or(|cell| start.is_empty_at(cell)) && Kind::ALL.into_iter().any(suits)
    }

    /// False only if no event after `early`, up to and with `late`, matches.
    fn may_match_between(&self, early: &Search, late: &Search) -> bool {
        self.kind.is_none_or(|kind| early.count_of(kind) != late.count_of(kind))
            && self.cell.is_none_or(|cell| late.may_have_touched(cell, early))
            && self.max_depth.is_none_or(|most| late.depth_held_since(early.steps()) <= most)
    }
}

/// How a hunt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    /// The event at this position matches.
    Found(u64),
    /// No event in the range matches.
    None,
    /// The budget ran out. Nothing matches as far as this position.
    Pending(u64),
}

pub(super) struct Hunt {
    queries: Vec<Query>,
    from: u64,
    to: u64,
    /// The border of the stretch that is known to have no match.
    edge: Option<Search>,
    leap: u64,
}

impl Hunt {
    pub fn new(queries: &[Query], from: u64, to: u64) -> Self {
        Self { queries: queries.to_vec(), from, to, edge: None, leap: 1 }
    }

    pub fn is_for(&self, queries: &[Query], from: u64, to: u64) -> bool {
        self.queries == queries && (self.from, self.to) == (from, to)
    }

    pub fn resume(
        &mut self,
        probe: &mut Cursor,
        checkpoints: &mut Checkpoints,
        budget: &mut Budget,
    ) -> Sighting {
        let start = checkpoints.before(0);
        let queries: Vec<_> =
            self.queries.iter().filter(|query| query.may_match_in(start)).collect();
        if queries.is_empty() {
            return Sighting::None;
        }
        let forwards = self.to >= self.from;
        let edge = match &mut self.edge {
            Some(edge) => edge,
            None if probe.seek(self.from - u64::from(!forwards), checkpoints, budget) => {
                self.edge.insert(probe.search.clone())
            }
            None => return Sighting::Pending(self.from),
        };
        loop {
            let at = edge.steps();
            let target = if forwards {
                let charted = checkpoints.reached.max(at + UNCHARTED_LEAP);
                (at + self.leap).min(self.to).min(charted)
            } else {
                at.saturating_sub(self.leap).max(self.to.saturating_sub(1))
            };
            if if forwards { target <= at || edge.is_over() } else { target >= at } {
                return Sighting::None;
            }
            let pending = Sighting::Pending(at + u64::from(!forwards));
            if !probe.seek(target, checkpoints, budget) {
                return pending;
            }
            let (early, late) =
                if forwards { (&*edge, &probe.search) } else { (&probe.search, &*edge) };
            let span = late.steps() - early.steps();
            if !queries.iter().any(|query| query.may_match_between(early, late)) {
                self.leap = 2 * span;
                edge.clone_from(&probe.search);
            } else if span > 1 {
                self.leap = span.div_ceil(4);
            } else if late.event().is_some_and(|e| queries.iter().any(|q| q.matches(&e))) {
                return Sighting::Found(late.steps());
            } else {
                edge.clone_from(&probe.search);
            }
            if !budget.spend(COMPARISON_WORK) {
                return pending;
            }
        }
    }
}
