//! Moves a search on by many events at once, counting them by arithmetic. The state it leaves is
//! the one that stepping would.

use super::call::OpenCall;
use super::census::Census;
use super::descent::Descent;
use super::memo::Memo;
use super::strategy::Gear;
use super::subtree::Subtree;
use super::{Bug, Kind, Search};
use crate::DigitSet;
use std::cell::RefCell;

/// The largest subtree to count in one go. Larger is faster, but wastes more when it gives up.
const MOST_LOCKS: u64 = 32_768;
/// Below this many events a census is not worth its set-up.
const FEWEST_EVENTS: u64 = 512;
/// The most events from one placement to the next: a select, then sixteen tries and their outcomes.
const LONGEST_STRIDE: u64 = 34;
/// Work is counted in a census's locks. A stride, and a descent's lock, take about as long as this many.
const STRIDE_WORK: u64 = 32;
const DESCENT_WORK: u64 = 8;

thread_local! {
    // Scratch space of about half a megabyte, which all runs share.
    static CENSUS: RefCell<Census> = RefCell::new(Census::new());
}

/// Serves one run. What it learns about the run's subtrees changes its speed, never its result.
#[derive(Default)]
pub(crate) struct Skimmer {
    /// By depth.
    expected_locks: Vec<u32>,
    memo: Memo,
}

impl Skimmer {
    /// Moves on by at least one event and to `limit` at the most, and returns the work it took.
    pub fn hop(&mut self, search: &mut Search, limit: u64) -> u64 {
        let room = limit - search.steps();
        let gear = search.top_gear();
        if room < LONGEST_STRIDE || gear == Gear::Step {
            search.advance();
            return STRIDE_WORK;
        }
        let mut work = STRIDE_WORK;
        if gear == Gear::Census && search.steps() >= FEWEST_EVENTS {
            match search.last {
                Some(Kind::Lock) if room >= FEWEST_EVENTS && search.board.gap_count() > 0 => {
                    let start = search.steps();
                    work += self.try_skip(search, room);
                    if search.steps() > start {
                        return work;
                    }
                }
                Some(Kind::DeadEnd) => {
                    let events = search.steps() - search.top().start;
                    self.learn(search.calls.len() - 1, events / search.events_per_lock());
                }
                _ => {}
            }
        }
        search.stride();
        work
    }

    fn expected(&mut self, depth: usize) -> &mut u32 {
        if self.expected_locks.len() <= depth {
            self.expected_locks.resize(depth + 1, 0);
        }
        &mut self.expected_locks[depth]
    }

    /// Keeps a slowly fading maximum.
    fn learn(&mut self, depth: usize, locks: u64) {
        let expected = self.expected(depth);
        *expected = (*expected - *expected / 16).max(locks.min(8 * MOST_LOCKS) as u32);
    }

    /// Just after a lock: goes to its backtrack if the subtree between is small enough to count.
    fn try_skip(&mut self, search: &mut Search, room: u64) -> u64 {
        let depth = search.calls.len();
        let most = MOST_LOCKS.min(room / search.events_per_lock());
        // Sizes vary widely, and a census that gives up is wasted, so leave a margin.
        if u64::from(*self.expected(depth)) > most / 3 {
            return 0;
        }
        let method = search.method();
        let (subtree, work_per_lock) = if method.surveys {
            (Descent::take(&search.board, method.forces, most), DESCENT_WORK)
        } else {
            (CENSUS.with_borrow_mut(|census| census.take(&search.board, most, &mut self.memo)), 1)
        };
        let locks =
            subtree.filter(|subtree| search.skip(subtree, room)).map(|subtree| subtree.locks);
        self.learn(depth, locks.unwrap_or(2 * most));
        work_per_lock * locks.unwrap_or(most)
    }

    pub fn footprint(&self) -> usize {
        self.memo.footprint()
    }
}

impl Search {
    fn top_gear(&self) -> Gear {
        match self.options.bug {
            // With these the tree is not the usual one, and their runs are short.
            Some(Bug::NoUndo | Bug::NoRetry) => Gear::Step,
            _ => self.method().top_gear,
        }
    }

    fn tries_every_digit(&self) -> bool {
        self.method().emits(Kind::Clash)
    }

    fn filter_count(&self) -> usize {
        if self.method().emits(Kind::Filter) { self.board.units().len() } else { 0 }
    }

    /// About how many events a subtree has for each lock in it.
    fn events_per_lock(&self) -> u64 {
        let size = self.board.shape.size() as u64;
        if self.tries_every_digit() { 2 * size + 3 } else { 5 + self.filter_count() as u64 }
    }

    /// Moves to the next lock, dead end or backtrack, without visiting the events between.
    fn stride(&mut self) {
        match self.last {
            Some(Kind::Backtrack) if !self.is_forced() => {}
            _ => {
                self.advance();
                if self.last != Some(Kind::Select) {
                    return;
                }
                self.tally.add(Kind::Filter, self.filter_count() as u64);
            }
        }
        let OpenCall { cell, left, .. } = *self.top();
        let fitting = left & self.board.legal(cell);
        self.top().left = if self.tries_every_digit() {
            let clashing = fitting.first().map_or(left, |digit| left & DigitSet::up_to(digit - 1));
            self.tally.add(Kind::Try, clashing.len() as u64);
            self.tally.add(Kind::Clash, clashing.len() as u64);
            left - clashing
        } else {
            fitting
        };
        self.next_digit();
        if !fitting.is_empty() {
            self.lock();
        }
    }

    /// Adds a counted subtree and backtracks out of it, unless the run ends inside it or it takes
    /// more than `room` events.
    fn skip(&mut self, subtree: &Subtree, room: u64) -> bool {
        let Subtree { locks, forced, solutions, .. } = *subtree;
        // Each lock starts a call, which selects a cell unless the board is full or a digit is forced.
        let calls = 1 + locks - solutions - forced;
        let size = self.board.shape.size() as u64;
        let tries = if self.tries_every_digit() { calls * size } else { locks - forced };
        let events = [
            (Kind::Select, calls),
            (Kind::Filter, calls * self.filter_count() as u64),
            (Kind::Try, tries),
            (Kind::Clash, tries + forced - locks),
            (Kind::Lock, locks),
            (Kind::DeadEnd, calls),
            (Kind::Backtrack, locks),
            (Kind::Solved, solutions),
        ];
        let ends_inside = solutions > 0 && self.options.stops_when_solved();
        if ends_inside || events.iter().map(|&(_, count)| count).sum::<u64>() >= room {
            return false;
        }
        events.into_iter().for_each(|(kind, count)| self.tally.add(kind, count));
        self.tally.surveyed += subtree.surveyed;
        for (at, cell) in self.board.gaps().enumerate() {
            let tally = &mut self.tally.cells[self.board.shape.index(cell)];
            tally.visits += u64::from(subtree.calls_by_cell[at]);
            tally.locks += u64::from(subtree.locks_by_cell[at]);
        }
        self.resume_caller();
        true
    }
}
