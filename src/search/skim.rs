//! Moves a search on by many events at once, counting them by arithmetic. The state it leaves is
//! the one that stepping would.

use super::call::Frame;
use super::census::{Census, Subtree};
use super::memo::Memo;
use super::{Bug, Kind, Search, Strategy};
use crate::DigitSet;
use std::cell::RefCell;

/// The largest subtree to count in one go. Larger is faster, but wastes more when it gives up.
const MOST_LOCKS: u64 = 32_768;
/// Below this many events a census is not worth its set-up.
const FEWEST_EVENTS: u64 = 512;
/// The most events from one placement to the next: a select, then sixteen tries and their outcomes.
const LONGEST_STRIDE: u64 = 34;
/// Work is counted in a census's locks. A stride takes about as long as this many.
const STRIDE_WORK: u64 = 32;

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
        // With these bugs the tree is not the usual one, and their runs are short.
        if room < LONGEST_STRIDE || matches!(search.options.bug, Some(Bug::NoUndo | Bug::NoRetry)) {
            search.advance();
            return STRIDE_WORK;
        }
        let mut work = STRIDE_WORK;
        if search.options.strategy.goes_in_reading_order() && search.steps() >= FEWEST_EVENTS {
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
                    self.learn(search.frames.len() - 1, events / search.events_per_lock());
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
        let depth = search.frames.len();
        let most = MOST_LOCKS.min(room / search.events_per_lock());
        // Sizes vary widely, and a census that gives up is wasted, so leave a margin.
        if u64::from(*self.expected(depth)) > most / 3 {
            return 0;
        }
        let subtree =
            CENSUS.with_borrow_mut(|census| census.take(&search.board, most, &mut self.memo));
        let locks =
            subtree.filter(|subtree| search.skip(subtree, room)).map(|subtree| subtree.locks);
        self.learn(depth, locks.unwrap_or(2 * most));
        locks.unwrap_or(most)
    }

    pub fn footprint(&self) -> usize {
        self.memo.footprint()
    }
}

impl Search {
    /// About how many events a subtree has for each lock in it.
    fn events_per_lock(&self) -> u64 {
        match self.options.strategy {
            Strategy::Backtracking => 2 * self.board.shape.size() as u64 + 3,
            _ => 5 + self.filter_count() as u64,
        }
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
        let Frame { cell, left, .. } = *self.top();
        let fitting = left & self.board.legal(cell);
        self.top().left = if self.options.strategy == Strategy::Backtracking {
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
        let Subtree { locks, solutions, .. } = *subtree;
        // Each lock starts a call, unless it fills the board.
        let calls = 1 + locks - solutions;
        let tries = match self.options.strategy {
            Strategy::Backtracking => calls * self.board.shape.size() as u64,
            _ => locks,
        };
        let events = [
            (Kind::Select, calls),
            (Kind::Filter, calls * self.filter_count() as u64),
            (Kind::Try, tries),
            (Kind::Clash, tries - locks),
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
        let mut calls_here = 1;
        let cells = self.board.rows().flat_map(|row| self.board.gaps_in(row));
        for (cell, &locks_here) in cells.zip(&subtree.locks_by_cell) {
            let tally = &mut self.tally.cells[self.board.shape.index(cell)];
            tally.calls += std::mem::replace(&mut calls_here, locks_here.into());
            tally.locks += u64::from(locks_here);
        }
        self.resume_caller();
        true
    }
}
