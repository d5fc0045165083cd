use super::Change;
use super::counted::CountedBoard;
use crate::{Call, Cell, Conflict, Digit, DigitSet, Event, Guess, Puzzle, Stats};

/// A program that picks at random can return to one cell without end.
const GUESSES_KEPT: usize = 16;

/// A cell that the program is working on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub cell: Cell,
    /// 0 between guesses.
    pub digit: Digit,
    /// Whether the digit broke a rule when it was written.
    pub clashes: bool,
    pub locked_at: u64,
    tried: DigitSet,
    start: u64,
    solutions_at_lock: u64,
    finished: Vec<Guess>,
}

/// The state of a [`Recording`](super::Recording) at one position.
///
/// The stack is inferred from the order of the changes, so it needs nothing from the language: a
/// new cell goes on top, and a change to a cell lower down abandons all above it. An abandoned digit
/// that is still on the board is a *leftover*. Solvers that keep sets beside the board never erase
/// those, and are right, so a leftover blocks nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    board: CountedBoard,
    /// The board without its leftovers.
    live: CountedBoard,
    levels: Vec<Level>,
    position: u64,
    solutions: u64,
    stats: Stats,
    heat: Vec<u32>,
}

impl Moment {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let board = CountedBoard::new(puzzle);
        Self {
            live: board.clone(),
            board,
            levels: Vec::new(),
            position: 0,
            solutions: 0,
            stats: Stats::default(),
            heat: vec![0; puzzle.cells().len()],
        }
    }

    /// The change must be to another digit of the board's, or to none.
    pub(crate) fn apply(&mut self, Change { cell, digit }: Change) -> Event {
        self.position += 1;
        let old = self.board.get(cell);
        let is_open = self.back_out_to(cell);
        self.board.set(cell, digit);
        self.live.set(cell, digit);
        let Cell { row, col } = cell;
        if digit == 0 {
            self.stats.backtracks += 1;
            let depth = self.levels.len() - usize::from(is_open);
            return Event::Backtrack { row, col, depth: depth as u16, digit: old, reason: None };
        }
        if !is_open {
            self.open(cell);
        }
        let clashes = !self.live.fits(cell, digit);
        if let Some(level) = self.levels.last_mut() {
            level.tried = level.tried | DigitSet::only(digit);
            (level.digit, level.clashes) = (digit, clashes);
            (level.locked_at, level.solutions_at_lock) = (self.position, self.solutions);
        }
        self.solutions += u64::from(self.board.is_full_and_legal());
        self.stats.tries += 1;
        self.stats.locks += 1;
        self.stats.clashes += u64::from(clashes);
        self.heat[self.board.shape().index(cell)] += 1;
        let depth = self.levels.len() as u16 - 1;
        Event::Lock { row, col, depth, digit, reason: None, unit: None }
    }

    /// Ends the guess at a cell and all above it. False if the cell is not on the stack.
    fn back_out_to(&mut self, cell: Cell) -> bool {
        let Some(depth) = self.levels.iter().rposition(|level| level.cell == cell) else {
            return false;
        };
        for abandoned in self.levels.drain(depth + 1..) {
            self.live.set(abandoned.cell, 0);
        }
        let level = &mut self.levels[depth];
        if level.digit != 0 {
            if level.finished.len() == GUESSES_KEPT {
                level.finished.remove(0);
            }
            level.finished.push(Guess {
                digit: std::mem::take(&mut level.digit),
                start: level.locked_at,
                end: self.position,
                solutions: self.solutions - level.solutions_at_lock,
            });
            level.clashes = false;
        }
        true
    }

    fn open(&mut self, cell: Cell) {
        self.levels.pop_if(|level| level.digit == 0);
        self.levels.push(Level {
            cell,
            digit: 0,
            clashes: false,
            locked_at: 0,
            tried: DigitSet::EMPTY,
            start: self.position,
            solutions_at_lock: 0,
            finished: Vec::new(),
        });
    }

    pub(crate) fn levels(&self) -> &[Level] {
        &self.levels
    }

    pub(crate) fn digit_at(&self, cell: Cell) -> Digit {
        self.board.get(cell)
    }

    /// Whether the digit fits the board as it really is, leftovers included.
    pub(crate) fn fits(&self, cell: Cell, digit: Digit) -> bool {
        self.board.fits(cell, digit)
    }

    pub(crate) fn is_leftover(&self, cell: Cell) -> bool {
        self.board.get(cell) != self.live.get(cell)
    }

    /// Whether writing this digit would take up a leftover again. The cell may be off the board.
    pub(crate) fn holds_abandoned(&self, cell: Cell, digit: Digit) -> bool {
        self.board.shape().contains(cell) && self.is_leftover(cell) && self.digit_at(cell) == digit
    }

    pub(crate) fn has_leftovers(&self) -> bool {
        self.board.filled() > self.live.filled()
    }

    /// How many digits are placed and not abandoned.
    pub fn depth(&self) -> usize {
        self.levels.len() - usize::from(self.levels.last().is_some_and(|top| top.digit == 0))
    }

    /// How many changes have been made.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The board as the program holds it.
    pub fn board(&self) -> Puzzle {
        self.board.to_puzzle()
    }

    /// Whether the board is full and no digit repeats. It may have lost givens.
    pub fn is_full_and_legal(&self) -> bool {
        self.board.is_full_and_legal()
    }

    /// The cells that hold an abandoned digit.
    pub fn leftovers(&self) -> Vec<Cell> {
        self.board.shape().cells().filter(|&cell| self.is_leftover(cell)).collect()
    }

    /// What keeps a digit out of a cell. A leftover does not.
    pub fn conflicts(&self, cell: Cell, digit: Digit) -> Vec<Conflict> {
        self.live.conflicts(cell, digit)
    }

    /// The counters. Only a digit that was written is known to have been tried.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// How often each cell has been written.
    pub fn heat(&self) -> &[u32] {
        &self.heat
    }

    /// The cells being worked on, outermost first, each with the legal digits it has yet to hold.
    pub fn stack(&self) -> Vec<Call> {
        let mut board = self.live.clone();
        let innermost_first = self.levels.iter().rev().map(|level| {
            board.set(level.cell, 0);
            Call {
                row: level.cell.row,
                col: level.cell.col,
                digit: level.digit,
                left: board.legal(level.cell) - level.tried,
                start: level.start,
                locked_at: (level.digit != 0).then_some(level.locked_at),
                reason: None,
                finished: level.finished.clone(),
            }
        });
        let mut calls: Vec<Call> = innermost_first.collect();
        calls.reverse();
        calls
    }
}
