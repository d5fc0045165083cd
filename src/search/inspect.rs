//! Reading a paused search. Nothing here moves it.

use super::call::OpenCall;
use super::strategy::Domains;
use super::{Call, Conflict, Event, Guess, Kind, Search, Stats};
use crate::{Cell, Digit, DigitSet, Puzzle, Unit};

impl Search {
    /// The position: how many events have happened. (`position` is taken, by [`Iterator`].)
    #[inline]
    pub fn steps(&self) -> u64 {
        self.tally.position
    }

    /// The last event, or `None` at the start.
    pub fn event(&self) -> Option<Event> {
        let call = self.calls.last().copied().unwrap_or_default();
        let OpenCall { cell, digit, left: candidates, forced, .. } = call;
        let Cell { row, col } = cell;
        let calls = self.calls.len() as u16;
        let depth = calls.saturating_sub(1);
        let (reason, unit) = (forced.map(|(reason, _)| reason), forced.and_then(|(_, unit)| unit));
        Some(match self.last? {
            Kind::Select => Event::Select { row, col, depth, candidates },
            Kind::Filter | Kind::Strike | Kind::WipeOut => self.inferred_event(&call, depth)?,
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

    /// How often the recursive function has been called, the first call included. A call is counted
    /// at its first event.
    pub fn calls(&self) -> u64 {
        let [selects, solved, locks, tries, clashes] =
            [Kind::Select, Kind::Solved, Kind::Lock, Kind::Try, Kind::Clash]
                .map(|kind| self.count_of(kind));
        let guesses = tries - clashes - u64::from(self.last == Some(Kind::Try));
        selects + solved + (locks - guesses)
    }

    /// How often the textbook form of the strategy has asked "does this digit fit this cell?". It
    /// counts the work that tries leave out: ruling digits out, and comparing cells.
    pub fn checks(&self) -> u64 {
        (self.method().checks)(self)
    }

    /// The calls, outermost first.
    pub fn stack(&self) -> Vec<Call> {
        let mut guesses = self.guesses.iter().copied();
        let describe = |call: &OpenCall| Call {
            row: call.cell.row,
            col: call.cell.col,
            digit: if call.locked_at == 0 { 0 } else { call.digit },
            left: call.left,
            start: call.start,
            locked_at: (call.locked_at != 0).then_some(call.locked_at),
            reason: call.forced.map(|(reason, _)| reason),
            finished: guesses.by_ref().take(call.finished.into()).collect(),
        };
        self.calls.iter().map(describe).collect()
    }

    /// The innermost call, up to a depth, that is not forced: its cell, and the digits that it has
    /// left. It costs far less than the whole [`stack`](Self::stack).
    pub fn latest_guess(&self, max_depth: usize) -> Option<(Cell, DigitSet)> {
        let calls = self.calls.iter().take(max_depth.saturating_add(1));
        calls.rev().find(|call| call.forced.is_none()).map(|call| (call.cell, call.left))
    }

    /// How often each cell has been written, in reading order.
    pub fn heat(&self) -> impl Iterator<Item = u64> {
        self.tally.cells.iter().map(|cell| cell.locks)
    }

    /// The digits that fit each cell, or its domain if the strategy keeps one, in reading order. A
    /// filled cell has none.
    pub fn pencil_marks(&self) -> impl Iterator<Item = DigitSet> {
        let board = &self.board;
        board.shape.cells().map(|cell| match self.domains() {
            _ if board.get(cell) != 0 => DigitSet::EMPTY,
            Some(domains) => domains.of(board, cell),
            None => board.legal(cell),
        })
    }

    /// The arcs that wait to be revised, the next first. Each is the cell whose domain may shrink,
    /// and the peer that it is checked against.
    pub fn arcs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.domains().into_iter().flat_map(|domains| domains.queue(&self.board))
    }

    /// At a strike or a wipe-out, the digits struck since the latest lock. At a backtrack, those
    /// that it has put back.
    pub fn struck(&self) -> &[(Cell, Digit)] {
        let is_news = matches!(self.last, Some(Kind::Strike | Kind::WipeOut | Kind::Backtrack));
        self.domains().filter(|_| is_news).map_or(&[], Domains::latest_strikes)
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
        for call in &self.calls {
            share /= f64::from(call.width.max(call.finished).max(1));
            behind += share * f64::from(call.finished);
        }
        f64::min(behind, 1.0)
    }

    /// How many guesses have stood without a break since a position. No later event is shallower.
    pub fn depth_held_since(&self, position: u64) -> usize {
        self.calls.iter().take_while(|call| (1..=position).contains(&call.locked_at)).count()
    }

    /// Whether this run can have events of a kind, at a forced digit or elsewhere.
    pub(crate) fn emits(&self, kind: Kind, is_forced: bool) -> bool {
        if is_forced {
            self.method().forces && matches!(kind, Kind::Lock | Kind::Backtrack)
        } else {
            self.method().emits(kind)
        }
    }

    /// Whether each call has a filter of this unit.
    pub(crate) fn filters(&self, unit: Unit) -> bool {
        self.method().emits(Kind::Filter) && self.board.units().contains(&unit)
    }

    pub(crate) fn is_empty_at(&self, cell: Cell) -> bool {
        self.board.rows().contains(&cell.row) && self.board.gaps_in(cell.row).any(|gap| gap == cell)
    }

    /// Whether an event can have happened at the cell since an earlier state of this run.
    pub(crate) fn may_have_touched(&self, cell: Cell, earlier: &Self) -> bool {
        let visits = |search: &Self| {
            search.tally.cells.get(search.board.shape.index(cell)).map(|tally| tally.visits)
        };
        let mut resumed = earlier.calls.iter().skip(self.depth_held_since(earlier.steps()));
        visits(self) != visits(earlier) || resumed.any(|call| call.cell == cell)
    }

    /// The bytes that a copy of this search takes.
    pub(crate) fn footprint(&self) -> usize {
        size_of::<Self>()
            + size_of::<OpenCall>() * self.calls.len()
            + size_of::<Guess>() * self.guesses.len()
            + size_of_val(&self.tally.cells[..])
            + self.domains().map_or(0, Domains::footprint)
    }
}
