use super::board::Board;
use super::call::{Frame, Guess};
use super::choice::{Choice, choose};
use super::tally::Tally;
use super::{Bug, Event, Kind, Options, Strategy};
use crate::{DigitSet, Error, Puzzle, Unit};

/// The order in which `candidates` strikes out digits.
pub(super) const FILTERS: [Unit; 3] = [Unit::Column, Unit::Row, Unit::Box];

/// A recursive search on an explicit stack, paused after some event. Its memory does not grow with
/// the run. For going back and seeking, see [`Run`](crate::Run).
///
/// ```
/// use sudoku_stepper::{Event, Options, Search};
///
/// let search = Search::new(&"12343412432121..".parse()?, Options::default())?;
/// let locked: Vec<u8> = search
///     .filter_map(|event| match event {
///         Event::Lock { digit, .. } => Some(digit),
///         _ => None,
///     })
///     .collect();
/// assert_eq!(locked, [4, 3]);
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub(super) options: Options,
    pub(super) board: Board,
    /// A call stays here through its last event, so that the event can be read from it.
    pub(super) frames: Vec<Frame>,
    /// The finished guesses of the calls on the stack, outermost call first.
    pub(super) guesses: Vec<Guess>,
    /// The kind of the last event: the machine's program counter.
    pub(super) last: Option<Kind>,
    /// While the last event is a filter: its place in `FILTERS`, and what it struck.
    pub(super) filter: (usize, DigitSet),
    pub(super) tally: Tally,
}

impl Search {
    /// Starts before the first event. Fails if givens clash or the options don't go together.
    pub fn new(puzzle: &Puzzle, options: Options) -> Result<Self, Error> {
        options.check()?;
        puzzle.check()?;
        Ok(Self {
            options,
            board: Board::new(puzzle, !options.has(Bug::NoBox)),
            frames: Vec::new(),
            guesses: Vec::new(),
            last: None,
            filter: Default::default(),
            tally: Tally::new(puzzle.cells().len()),
        })
    }

    /// Whether the last event has happened.
    #[inline]
    pub fn is_over(&self) -> bool {
        match self.last {
            Some(Kind::Solved) => self.options.stops_when_solved(),
            last => last == Some(Kind::Exhausted),
        }
    }

    /// Moves on by one event without describing it. The search must not be over.
    pub(crate) fn advance(&mut self) {
        let filters = self.filter_count();
        let (filtered, _) = std::mem::take(&mut self.filter);
        match self.last {
            None | Some(Kind::Lock) => self.enter_call(),
            Some(Kind::Select) if filters > 0 => self.strike(0),
            Some(Kind::Filter) if filtered + 1 < filters => self.strike(filtered + 1),
            Some(Kind::Try) => self.judge_digit(),
            Some(Kind::Backtrack) if self.is_forced() => self.leave_call(),
            Some(Kind::Select | Kind::Filter | Kind::Clash | Kind::Backtrack) => self.next_digit(),
            Some(Kind::DeadEnd) => self.leave_call(),
            Some(Kind::Solved) => self.resume_caller(),
            Some(Kind::Exhausted) => {}
        }
    }

    pub(super) fn filter_count(&self) -> usize {
        if self.options.strategy == Strategy::Candidates { self.board.units().len() } else { 0 }
    }

    pub(super) fn is_forced(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.forced.is_some())
    }

    #[inline(always)]
    pub(super) fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("every event with a cell has its call on the stack")
    }

    #[inline(always)]
    fn emit(&mut self, kind: Kind) {
        self.last = Some(kind);
        self.tally.add(kind, 1);
    }

    fn enter_call(&mut self) {
        let strategy = self.options.strategy;
        let Some(Choice { cell, digits, forced }) = choose(strategy, &self.board) else {
            return self.emit(Kind::Solved);
        };
        if !strategy.goes_in_reading_order() {
            self.tally.surveyed += u64::from(self.board.gap_count());
        }
        self.tally.cells[self.board.shape.index(cell)].calls += 1;
        let width = (digits & self.board.legal(cell)).len() as u8;
        let start = self.tally.position + 1;
        self.frames.push(Frame { cell, left: digits, width, forced, start, ..Frame::default() });
        if forced.is_some() {
            self.take_digit();
            self.lock();
        } else {
            self.emit(Kind::Select);
        }
    }

    fn strike(&mut self, filter: usize) {
        let Frame { cell, left, .. } = *self.top();
        let struck = left & self.board.held(FILTERS[filter], cell);
        self.top().left = left - struck;
        self.filter = (filter, struck);
        self.emit(Kind::Filter);
    }

    fn take_digit(&mut self) -> bool {
        let frame = self.top();
        frame.digit = frame.left.first().unwrap_or(0);
        frame.left = frame.left - DigitSet::only(frame.digit);
        frame.digit != 0
    }

    pub(super) fn next_digit(&mut self) {
        let kind = if self.take_digit() { Kind::Try } else { Kind::DeadEnd };
        self.emit(kind);
    }

    fn judge_digit(&mut self) {
        let Frame { cell, digit, .. } = *self.top();
        // The other strategies checked their digits when they listed them, and don't look again.
        if self.options.strategy == Strategy::Backtracking
            && !self.board.legal(cell).contains(digit)
        {
            self.emit(Kind::Clash);
        } else {
            self.lock();
        }
    }

    pub(super) fn lock(&mut self) {
        self.emit(Kind::Lock);
        let (position, solutions) = (self.tally.position, self.tally.of(Kind::Solved));
        let frame = self.top();
        (frame.locked_at, frame.solutions_at_lock) = (position, solutions);
        let Frame { cell, digit, .. } = *frame;
        self.board.place(cell, digit);
        self.tally.cells[self.board.shape.index(cell)].locks += 1;
    }

    fn leave_call(&mut self) {
        self.pop();
        self.resume_caller();
    }

    fn pop(&mut self) {
        let finished = self.frames.pop().map_or(0, |frame| frame.finished);
        self.guesses.truncate(self.guesses.len() - usize::from(finished));
    }

    /// Goes on in the call whose guess has just been searched to its end.
    pub(super) fn resume_caller(&mut self) {
        while let Some(frame) = self.frames.last_mut() {
            self.guesses.push(Guess {
                digit: frame.digit,
                start: std::mem::take(&mut frame.locked_at),
                end: self.tally.position + 1,
                solutions: self.tally.of(Kind::Solved) - frame.solutions_at_lock,
            });
            frame.finished += 1;
            match (self.options.bug, frame.forced) {
                (Some(Bug::NoUndo), None) => return self.next_digit(),
                (Some(Bug::NoUndo), Some(_)) | (Some(Bug::NoRetry), None) => self.pop(),
                _ => {
                    self.board.erase(frame.cell);
                    return self.emit(Kind::Backtrack);
                }
            }
        }
        self.emit(Kind::Exhausted);
    }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.is_over() {
            return None;
        }
        self.advance();
        self.event()
    }
}
