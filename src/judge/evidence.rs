//! The facts of one run, from one pass over its changes. Nothing is concluded here.

use super::printed::{has_solution, is_solution};
use super::{Ending, Outcome, Seen, Stop, pace};
use crate::{Cell, Change, Digit, Moment, Prover, Puzzle, Recording, Strategy, Verdict};

/// Something seen, and the position at which it shows.
pub type Sight = (Seen, usize);

/// What a program has been seen to do, in one run or in any.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// It has written a digit that is not the only solution's.
    pub guesses: bool,
    /// It has given a cell a second digit.
    pub retries: bool,
    pub erases: bool,
    /// It has written over a leftover, so it doesn't take those for filled cells.
    pub rewrites_leftovers: bool,
    pub writes_out_of_order: bool,
}

impl Habits {
    pub fn or(self, other: Self) -> Self {
        Self {
            guesses: self.guesses || other.guesses,
            retries: self.retries || other.retries,
            erases: self.erases || other.erases,
            rewrites_leftovers: self.rewrites_leftovers || other.rewrites_leftovers,
            writes_out_of_order: self.writes_out_of_order || other.writes_out_of_order,
        }
    }
}

/// The nearest that the run came to a solution: the most digits that it ever had right, in a row.
#[derive(Clone, Debug, Default)]
pub struct Approach {
    pub depth: usize,
    pub position: usize,
    /// The board there.
    pub board: Option<Puzzle>,
    /// The next digit that it wrote, which is wrong, and when.
    pub wrong_turn: Option<(Change, usize)>,
    /// When it took back one of the right digits.
    pub left_at: Option<usize>,
    /// Whether the right digit for the wrong turn's cell was then blocked by a leftover.
    pub is_blocked: bool,
}

pub struct Evidence {
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    pub outcome: Outcome,
    pub stop: Stop,
    pub claim: Option<bool>,
    pub counts: bool,
    pub is_cut: bool,
    pub end: Moment,
    pub habits: Habits,
    pub approach: Approach,
    pub solved_at: Option<usize>,
    pub is_printed: bool,
    pub given_changed: Option<Sight>,
    pub bad_build: Option<Sight>,
    pub first_leftover: Option<Sight>,
    pub no_digit: Option<Seen>,
    pub period: Option<usize>,
    pub follows: Option<Strategy>,
}

impl Evidence {
    pub fn new(recording: &Recording, ending: &Ending) -> Self {
        let puzzle = recording.puzzle();
        let mut prover = Prover::new(puzzle);
        while !prover.advance() && prover.work() < Prover::BRIEF_BUDGET {}
        let is_stopped = matches!(ending.stop, Stop::Busy | Stop::Idle);
        let mut evidence = Self {
            puzzle: puzzle.clone(),
            verdict: prover.verdict(),
            outcome: Outcome::Wrong,
            stop: ending.stop,
            claim: ending.claim,
            counts: ending.counts,
            is_cut: ending.is_cut,
            end: Moment::new(puzzle),
            habits: Habits::default(),
            approach: Approach::default(),
            solved_at: None,
            is_printed: false,
            given_changed: None,
            bad_build: None,
            first_leftover: None,
            no_digit: ending.boards.iter().find_map(|cells| no_digit(cells, puzzle)),
            period: is_stopped.then(|| pace::period(recording)).flatten(),
            follows: is_stopped.then(|| pace::strategy_followed(recording)).flatten(),
        };
        evidence.watch(recording);

        let reached = evidence.solved_at.map(|position| recording.at(position).board());
        evidence.is_printed = has_solution(&ending.output, puzzle, reached.as_ref());
        let is_held = ending.boards.iter().any(|cells| is_solution(cells, puzzle));
        evidence.outcome = match ending.stop {
            _ if evidence.is_printed => Outcome::Solved,
            Stop::Busy | Stop::Idle => Outcome::Timeout,
            _ if is_held => Outcome::Solved,
            Stop::Error | Stop::Refused => Outcome::Error,
            Stop::Finished if recording.length() == 0 && evidence.solution().is_some() => {
                Outcome::NoBoard
            }
            Stop::Finished => Outcome::Wrong,
        };
        evidence
    }

    /// One solution. A run that found none missed this one, so one is enough to show where.
    pub fn solution(&self) -> Option<&Puzzle> {
        self.verdict.solution()
    }

    pub fn right_digit(&self, cell: Cell) -> Digit {
        self.solution().map_or(0, |solution| solution.digit_at(cell))
    }

    pub fn length(&self) -> usize {
        self.end.position() as usize
    }

    fn watch(&mut self, recording: &Recording) {
        let mut right_depth = 0;
        let mut changes = recording.changes().peekable();
        while let Some(change) = changes.next() {
            self.before(change, changes.peek().copied());
            self.end.apply(change);
            right_depth = self.after(change, right_depth);
        }
        let is_left_standing =
            self.claim == Some(true) || empty_cells(&self.end.board()).is_empty();
        if self.stop == Stop::Finished && is_left_standing {
            self.note_bad_build();
        }
        self.note_blocked();
    }

    fn before(&mut self, change: Change, next: Option<Change>) {
        let Change { cell, digit } = change;
        let given = self.puzzle.digit_at(cell);
        // Some checks lift a digit off the board for a moment.
        if given != 0 && digit != given && next != Some(Change { cell, digit: given }) {
            let seen = Seen::GivenChanged { cell, digit: given };
            self.given_changed.get_or_insert((seen, self.length() + 1));
        }
        let levels = self.end.levels();
        let depth = levels.iter().rposition(|level| level.cell == cell);
        if depth.is_some_and(|depth| depth < self.approach.depth) {
            self.note_blocked();
        }
        self.habits.erases |= digit == 0;
        if digit == 0 {
            return;
        }
        self.habits.retries |= depth.is_some();
        self.habits.rewrites_leftovers |= self.end.is_leftover(cell);
        self.habits.guesses |=
            matches!(self.verdict, Verdict::Unique(_)) && digit != self.right_digit(cell);
        if depth.is_none() {
            if !self.habits.writes_out_of_order {
                let is_skipped = |earlier| self.end.digit_at(earlier) == 0;
                let mut earlier = self.puzzle.shape().cells().take_while(|&other| other != cell);
                self.habits.writes_out_of_order = earlier.any(is_skipped);
            }
            self.note_bad_build();
        }
    }

    /// `right_depth` is how many digits at the foot of the stack are right. Returns its new value.
    fn after(&mut self, change: Change, right_depth: usize) -> usize {
        let position = self.length();
        if self.solved_at.is_none()
            && self.end.is_full_and_legal()
            && is_solution(self.end.board().cells(), &self.puzzle)
        {
            self.solved_at = Some(position);
        }
        if self.first_leftover.is_none() && change.digit != 0 && self.end.has_leftovers() {
            let leftover = |&cell| Seen::NoUndo { cell, digit: self.end.digit_at(cell) };
            self.first_leftover =
                self.end.leftovers().first().map(|cell| (leftover(cell), position));
        }

        let levels = self.end.levels();
        let Some(top) = levels.last().filter(|top| top.cell == change.cell) else {
            return right_depth;
        };
        let below = levels.len() - 1;
        let is_right = top.digit != 0 && top.digit == self.right_digit(top.cell);
        let right_depth =
            if right_depth >= below { below + usize::from(is_right) } else { right_depth };
        let approach = &mut self.approach;
        if right_depth > approach.depth {
            let board = Some(self.end.board());
            *approach = Approach { depth: right_depth, position, board, ..Approach::default() };
        } else if approach.left_at.is_none() {
            if right_depth < approach.depth {
                approach.left_at = Some(position);
            } else if change.digit != 0 {
                approach.wrong_turn.get_or_insert((change, position));
            }
        }
        right_depth
    }

    fn note_bad_build(&mut self) {
        let top = self.end.levels().last().filter(|top| top.clashes && self.bad_build.is_none());
        if let Some(top) = top {
            let (cell, digit) = (top.cell, top.digit);
            let seen = Seen::BadCheck { cell, digit, conflicts: self.end.conflicts(cell, digit) };
            self.bad_build = Some((seen, top.locked_at as usize));
        }
    }

    fn note_blocked(&mut self) {
        if let (Some((Change { cell, .. }, _)), None) =
            (self.approach.wrong_turn, self.approach.left_at)
        {
            self.approach.is_blocked = !self.end.fits(cell, self.right_digit(cell));
        }
    }
}

pub fn empty_cells(board: &Puzzle) -> Vec<Cell> {
    let cells = board.shape().cells().zip(board.cells());
    cells.filter_map(|(cell, &digit)| (digit == 0).then_some(cell)).collect()
}

fn no_digit(cells: &[Digit], puzzle: &Puzzle) -> Option<Seen> {
    let shape = puzzle.shape();
    let (cell, &number) =
        shape.cells().zip(cells).find(|&(_, &n)| usize::from(n) > shape.size())?;
    Some(Seen::NoDigit { cell, number })
}
