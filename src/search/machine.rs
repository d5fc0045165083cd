use super::board::Board;
use super::call::{Guess, OpenCall};
use super::strategy::{Choice, Method, Notes};
use super::tally::Tally;
use super::{Bug, Event, Kind, Options};
use crate::{Cell, DigitSet, Error, Puzzle};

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
    pub(super) calls: Vec<OpenCall>,
    /// The finished guesses of the calls on the stack, outermost call first.
    pub(super) guesses: Vec<Guess>,
    /// The kind of the last event: the machine's program counter.
    pub(super) last: Option<Kind>,
    pub(super) notes: Notes,
    pub(super) tally: Tally,
}

impl Search {
    /// Starts before the first event. Fails if givens clash or the options don't go together.
    pub fn new(puzzle: &Puzzle, options: Options) -> Result<Self, Error> {
        options.check()?;
        puzzle.check()?;
        let board = Board::new(puzzle, !options.has(Bug::NoBox));
        Ok(Self {
            options,
            notes: (options.strategy.method().begin)(&board),
            board,
            calls: Vec::new(),
            guesses: Vec::new(),
            last: None,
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
        if self.method().infer.is_some_and(|infer| infer(self)) {
            return;
        }
        match self.last {
            None | Some(Kind::Lock | Kind::Strike) => self.enter_call(),
            Some(Kind::Try) => self.judge_digit(),
            Some(Kind::Backtrack) if self.is_forced() => self.leave_call(),
            Some(Kind::Select | Kind::Filter | Kind::Clash | Kind::Backtrack) => self.next_digit(),
            Some(Kind::DeadEnd) => self.leave_call(),
            Some(Kind::Solved | Kind::WipeOut) => self.resume_caller(),
            Some(Kind::Exhausted) => {}
        }
    }

    #[inline(always)]
    pub(super) fn method(&self) -> &'static Method {
        self.options.strategy.method()
    }

    pub(super) fn is_forced(&self) -> bool {
        self.calls.last().is_some_and(|call| call.forced.is_some())
    }

    #[inline(always)]
    pub(super) fn top(&mut self) -> &mut OpenCall {
        self.calls.last_mut().expect("every event with a cell has its call on the stack")
    }

    #[inline(always)]
    pub(super) fn emit(&mut self, kind: Kind) {
        self.last = Some(kind);
        self.tally.add(kind, 1);
    }

    /// For an event at another cell than the call's.
    pub(super) fn emit_at(&mut self, kind: Kind, cell: Cell) {
        self.tally.cells[self.board.shape.index(cell)].visits += 1;
        self.emit(kind);
    }

    fn enter_call(&mut self) {
        let method = self.method();
        let Some(Choice { cell, digits, forced }) = (method.choose)(self) else {
            return self.emit(Kind::Solved);
        };
        if method.surveys {
            self.tally.surveyed += u64::from(self.board.gap_count());
        }
        self.tally.cells[self.board.shape.index(cell)].visits += 1;
        let width = (digits & self.board.legal(cell)).len() as u8;
        let start = self.tally.position + 1;
        self.calls.push(OpenCall {
            cell,
            left: digits,
            width,
            forced,
            start,
            ..OpenCall::default()
        });
        if forced.is_some() {
            self.take_digit();
            self.lock();
        } else {
            self.emit(Kind::Select);
        }
    }

    fn take_digit(&mut self) -> bool {
        let call = self.top();
        call.digit = call.left.first().unwrap_or(0);
        call.left = call.left - DigitSet::only(call.digit);
        call.digit != 0
    }

    pub(super) fn next_digit(&mut self) {
        let kind = if self.take_digit() { Kind::Try } else { Kind::DeadEnd };
        self.emit(kind);
    }

    fn judge_digit(&mut self) {
        let OpenCall { cell, digit, .. } = *self.top();
        // A strategy with no clashes checked its digits when it listed them, and doesn't look again.
        if self.method().emits(Kind::Clash) && !self.board.legal(cell).contains(digit) {
            self.emit(Kind::Clash);
        } else {
            self.lock();
        }
    }

    pub(super) fn lock(&mut self) {
        self.emit(Kind::Lock);
        let (position, solutions) = (self.tally.position, self.tally.of(Kind::Solved));
        let call = self.top();
        (call.locked_at, call.solutions_at_lock) = (position, solutions);
        let OpenCall { cell, digit, .. } = *call;
        self.board.place(cell, digit);
        self.tally.cells[self.board.shape.index(cell)].locks += 1;
    }

    fn leave_call(&mut self) {
        self.pop();
        self.resume_caller();
    }

    fn pop(&mut self) {
        let finished = self.calls.pop().map_or(0, |call| call.finished);
        self.guesses.truncate(self.guesses.len() - usize::from(finished));
    }

    /// Goes on in the call whose guess has just been searched to its end.
    pub(super) fn resume_caller(&mut self) {
        while let Some(call) = self.calls.last_mut() {
            self.guesses.push(Guess {
                digit: call.digit,
                start: std::mem::take(&mut call.locked_at),
                end: self.tally.position + 1,
                solutions: self.tally.of(Kind::Solved) - call.solutions_at_lock,
            });
            call.finished += 1;
            match (self.options.bug, call.forced) {
                (Some(Bug::NoUndo), None) => return self.next_digit(),
                (Some(Bug::NoUndo), Some(_)) | (Some(Bug::NoRetry), None) => self.pop(),
                _ => {
                    self.board.erase(call.cell);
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
