//! Reading a paused search. Nothing here moves it.

use super::call::Frame;
use super::machine::FILTERS;
use super::{Call, Conflict, Event, Guess, Kind, Search, Stats, Strategy};
use crate::{Cell, Digit, DigitSet, Puzzle};

impl Search {
    /// The position: how many events have happened. (`position` is taken, by [`Iterator`].)
    #[inline]
    pub fn steps(&self) -> u64 {
        self.tally.position
    }

    /// The last event, or `None` at the start.
    pub fn event(&self) -> Option<Event> {
        let Frame { cell, digit, left: candidates, forced, .. } =
            self.frames.last().copied().unwrap_or_default();
        let Cell { row, col } = cell;
        let calls = self.frames.len() as u16;
        let depth = calls.saturating_sub(1);
        let (reason, unit) = (forced.map(|(reason, _)| reason), forced.and_then(|(_, unit)| unit));
        Some(match self.last? {
            Kind::Select => Event::Select { row, col, depth, candidates },
            Kind::Filter => {
                let (filter, removed) = self.filter;
                Event::Filter { row, col, depth, unit: FILTERS[filter], removed, candidates }
            }
            Kind::Try => Event::Try { row, col, depth, digit },
            Kind::Clash => {
                Event::Clash { row, col, depth, digit, conflicts: self.conflicts(cell, digit) }
            }
            Kind::Lock => Event::Lock { row, col, depth, digit, reason, unit },
            Kind::DeadEnd => Event::DeadEnd { row, col, depth },
            Kind::Backtrack => Event::Backtrack { row, col, depth, digit, reason },
            Kind::Solved => {
                let clashes = self.options.bug.map(|_| self.board().clashes());
                Event::Solved { depth: calls, clashes: clashes.filter(|all| !all.is_empty()) }
            }
            Kind::Exhausted => Event::Exhausted { depth, solutions: self.count_of(Kind::Solved) },
        })
    }

    /// The givens and the digits locked so far.
    pub fn board(&self) -> Puzzle {
        self.board.to_puzzle()
    }

    /// The counters up to this position.
    pub fn stats(&self) -> Stats {
        Stats {
            tries: self.count_of(Kind::Try),
            clashes: self.count_of(Kind::Clash),
            locks: self.count_of(Kind::Lock),
            backtracks: self.count_of(Kind::Backtrack),
        }
    }

    /// How many events of a kind have happened.
    pub fn count_of(&self, kind: Kind) -> u64 {
        self.tally.of(kind)
    }

    /// How often the textbook form of the strategy has asked "does this digit fit this cell?". It
    /// counts the work that tries leave out: ruling digits out, and comparing cells.
    pub fn checks(&self) -> u64 {
        let size = self.board.shape.size() as u64;
        match self.options.strategy {
            Strategy::Backtracking => self.count_of(Kind::Try),
            Strategy::Candidates => size * self.count_of(Kind::Select),
            Strategy::Mrv | Strategy::Propagation => size * self.tally.surveyed,
        }
    }

    /// The calls, outermost first.
    pub fn stack(&self) -> Vec<Call> {
        let mut guesses = self.guesses.iter().copied();
        let describe = |frame: &Frame| Call {
            row: frame.cell.row,
            col: frame.cell.col,
            digit: if frame.locked_at == 0 { 0 } else { frame.digit },
            left: frame.left,
            start: frame.start,
            locked_at: (frame.locked_at != 0).then_some(frame.locked_at),
            reason: frame.forced.map(|(reason, _)| reason),
            finished: guesses.by_ref().take(frame.finished.into()).collect(),
        };
        self.frames.iter().map(describe).collect()
    }

    /// How often each cell has been written, in reading order.
    pub fn heat(&self) -> impl Iterator<Item = u64> {
        self.tally.cells.iter().map(|cell| cell.locks)
    }

    /// The digits that fit each cell, in reading order. A filled cell has none.
    pub fn pencil_marks(&self) -> impl Iterator<Item = DigitSet> {
        let board = &self.board;
        let marks = |cell| if board.get(cell) == 0 { board.legal(cell) } else { DigitSet::EMPTY };
        board.shape.cells().map(marks)
    }

    /// The other cells that keep a digit out of this one, in the order row, column, box.
    pub fn conflicts(&self, cell: Cell, digit: Digit) -> Vec<Conflict> {
        let size = self.board.shape.size();
        let on_board = usize::from(cell.row.max(cell.col)) < size && digit != 0;
        if on_board { self.board.conflicts(cell, digit) } else { Vec::new() }
    }

    /// A rough share of the whole tree that lies behind, from 0 to 1. It takes sibling subtrees to
    /// be of one size, so it can be far out.
    pub fn progress(&self) -> f64 {
        if self.last == Some(Kind::Exhausted) {
            return 1.0;
        }
        let (mut behind, mut share) = (0.0, 1.0);
        for frame in &self.frames {
            share /= f64::from(frame.width.max(frame.finished).max(1));
            behind += share * f64::from(frame.finished);
        }
        f64::min(behind, 1.0)
    }

    /// How many guesses have stood without a break since a position. No later event is shallower.
    pub fn depth_held_since(&self, position: u64) -> usize {
        self.frames.iter().take_while(|frame| (1..=position).contains(&frame.locked_at)).count()
    }

    /// Whether an event can have happened at the cell since an earlier state of this run.
    pub(crate) fn may_have_touched(&self, cell: Cell, earlier: &Self) -> bool {
        let calls = |search: &Self| {
            search.tally.cells.get(search.board.shape.index(cell)).map(|tally| tally.calls)
        };
        let mut resumed = earlier.frames.iter().skip(self.depth_held_since(earlier.steps()));
        calls(self) != calls(earlier) || resumed.any(|frame| frame.cell == cell)
    }

    /// The bytes that a copy of this search takes.
    pub(crate) fn footprint(&self) -> usize {
        size_of::<Self>()
            + size_of::<Frame>() * self.frames.len()
            + size_of::<Guess>() * self.guesses.len()
            + size_of_val(&self.tally.cells[..])
    }
}
