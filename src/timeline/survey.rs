//! The guesses that a flame chart of one stretch of a run can show, without visiting the rest.
//!
//! The stack is read at evenly spaced positions. A guess that lasts longer than their spacing stands at
//! one of them, and the stack says when it was locked and, once it is over, when it ended.

use super::Budget;
use crate::{Call, Cell, Digit, Prover, Puzzle};
use serde::Serialize;

/// A locked digit, and the steps for which it stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Span {
    /// Its cell's row.
    pub row: u8,
    /// Its cell's column.
    pub col: u8,
    /// The digit.
    pub digit: u8,
    /// How many digits stood when it was locked.
    pub depth: u16,
    /// The position of its lock.
    pub start: u64,
    /// It stood until just before here.
    pub end: u64,
    /// Whether it is known to have stood no longer than that.
    pub is_exact: bool,
    /// Whether some solution agrees with it and with all that stood before it. `None` if that is too
    /// hard to tell.
    pub agrees: Option<bool>,
}

/// Collects the [`Span`]s between two positions, in memory that depends only on the samples.
///
/// ```
/// use sudoku_stepper::{Budget, Options, Run, Survey};
///
/// let puzzle = "2.433412.3...234".parse()?;
/// let mut run = Run::new(&puzzle, Options::default())?;
/// let mut survey = Survey::new(puzzle, 0, 46, 100);
/// survey.resume(&mut Budget::unlimited(), |at, budget| Some(run.peek(at, budget)?.stack()));
/// let wrong = survey.spans()[1];
/// assert_eq!((wrong.start, wrong.end, wrong.agrees), (6, 28, Some(false)));
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
pub struct Survey {
    givens: Puzzle,
    to: u64,
    spacing: u64,
    /// The position to read next.
    next: Option<u64>,
    spans: Vec<Span>,
    /// Those that stood at the last position read, outermost first.
    standing: Vec<usize>,
    /// The last solution that a proof found. It often spares the next.
    solution: Option<Puzzle>,
}

impl Survey {
    /// Finds every guess that stands for at least one part in `samples` of the stretch.
    pub fn new(givens: Puzzle, from: u64, to: u64, samples: u32) -> Self {
        let spacing = to.saturating_sub(from).div_ceil(samples.max(1).into()).max(1);
        let (spans, standing) = (Vec::new(), Vec::new());
        Self { givens, to, spacing, next: Some(from.min(to)), spans, standing, solution: None }
    }

    /// Reads on, and returns false if the budget ran out first. `stack_at` gives the calls at a
    /// position, or `None` if it ran out of budget itself.
    pub fn resume(
        &mut self,
        budget: &mut Budget,
        mut stack_at: impl FnMut(u64, &mut Budget) -> Option<Vec<Call>>,
    ) -> bool {
        while let Some(position) = self.next {
            let Some(calls) = stack_at(position, budget) else { return false };
            self.read(position, &calls);
            self.next = (position < self.to).then(|| (position + self.spacing).min(self.to));
            if self.next.is_some() && !budget.remains() {
                return false;
            }
        }
        true
    }

    /// In the order of their locks. Some that are too short may be among them.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    fn read(&mut self, position: u64, calls: &[Call]) {
        let holds = |&(&at, call): &(&usize, &Call)| call.locked_at == Some(self.spans[at].start);
        let kept = self.standing.iter().zip(calls).take_while(holds).count();
        for (depth, at) in (kept..).zip(self.standing.split_off(kept)) {
            let span = &mut self.spans[at];
            let finished = calls.get(depth).map_or(&[][..], |call| &call.finished);
            let guess = finished.iter().find(|guess| guess.start == span.start);
            span.is_exact = guess.is_some() || span.end == position;
            span.end = guess.map_or(span.end, |guess| guess.end);
        }
        for (depth, &Call { row, col, digit, locked_at, .. }) in calls.iter().enumerate().skip(kept)
        {
            let Some(start) = locked_at else { break };
            let agrees = self.agrees_with(Cell { row, col }, digit);
            let (depth, is_exact) = (depth as u16, false);
            self.standing.push(self.spans.len());
            self.spans.push(Span { row, col, digit, depth, start, end: start, is_exact, agrees });
        }
        self.standing.iter().for_each(|&at| self.spans[at].end = position + 1);
    }

    /// Whether a solution has this digit, and all those that are standing.
    fn agrees_with(&mut self, cell: Cell, digit: Digit) -> Option<bool> {
        let parent = self.standing.last().map_or(Some(true), |&at| self.spans[at].agrees);
        if parent != Some(true) {
            return parent;
        }
        let shape = self.givens.shape();
        let mut cells = self.givens.cells().to_vec();
        for &Span { row, col, digit, .. } in self.standing.iter().map(|&at| &self.spans[at]) {
            cells[shape.index(Cell { row, col })] = digit;
        }
        // Someone else's solver may write over a given.
        if ![0, digit].contains(&std::mem::replace(&mut cells[shape.index(cell)], digit)) {
            return Some(false);
        }
        let fits = |solution: &Puzzle| {
            cells.iter().zip(solution.cells()).all(|(&held, &right)| held == 0 || held == right)
        };
        if self.solution.as_ref().is_some_and(fits) {
            return Some(true);
        }
        let mut prover = Prover::new(&Puzzle::from_fn(shape, |cell| cells[shape.index(cell)]));
        while prover.has_solution().is_none()
            && prover.work() < Prover::BRIEF_BUDGET
            && !prover.advance()
        {}
        if let Some(one) = prover.verdict().solution() {
            self.solution = Some(one.clone());
        }
        prover.has_solution()
    }
}
