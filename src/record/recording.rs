use super::Moment;
use crate::{Cell, Digit, Error, Event, Puzzle, Query};

const CHECKPOINT_GAP: usize = 4096;

/// A cell gets another digit, or with 0 loses the one it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell.
    pub cell: Cell,
    /// What it holds afterwards.
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    change: Change,
    old: Digit,
    /// Of its event.
    depth: u16,
    /// [`Moment::depth`] afterwards.
    placed: u16,
}

/// The changes that a program made to a puzzle. Each is a step: a lock, or a backtrack.
///
/// ```
/// use sudoku_stepper::{Cell, Change, Recording};
///
/// let mut recording = Recording::new("2.433412.3...234".parse()?);
/// let cell = Cell { row: 0, col: 1 };
/// recording.push(Change { cell, digit: 2 })?;
/// assert_eq!(recording.at(1).conflicts(cell, 2).len(), 3);
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recording {
    puzzle: Puzzle,
    steps: Vec<Step>,
    checkpoints: Vec<Moment>,
    end: Moment,
}

impl Recording {
    /// The most changes that one recording holds.
    pub const LIMIT: usize = 1_000_000;

    /// A recording with no changes yet. The givens may clash.
    pub fn new(puzzle: Puzzle) -> Self {
        let end = Moment::new(&puzzle);
        Self { puzzle, steps: Vec::new(), checkpoints: vec![end.clone()], end }
    }

    /// Adds a change. Fails if it is off the board, changes nothing, or is over the limit.
    pub fn push(&mut self, change: Change) -> Result<(), Error> {
        let Change { cell, digit } = change;
        let size = self.puzzle.shape().size();
        if !self.puzzle.shape().contains(cell) || usize::from(digit) > size {
            let message = format!("{digit} at {cell} is not on a {size}×{size} board.");
            return Err(Error::Option(message));
        }
        let old = self.end.digit_at(cell);
        if old == digit {
            return Err(Error::Option(format!("{cell} holds {digit} already.")));
        }
        if self.steps.len() == Self::LIMIT {
            return Err(Error::TooLarge(format!("A recording holds {} changes.", Self::LIMIT)));
        }
        let (_, _, depth) = self.end.apply(change).outline();
        let placed = self.end.depth() as u16;
        self.steps.push(Step { change, old, depth: depth as u16, placed });
        if self.steps.len().is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(self.end.clone());
        }
        Ok(())
    }

    /// The board before any change.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How many changes there are.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// The changes in order.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = Change> + ExactSizeIterator + Clone {
        self.steps.iter().map(|step| step.change)
    }

    /// The state after the last change.
    pub fn end(&self) -> &Moment {
        &self.end
    }

    /// The state after this many changes, or at the end.
    pub fn at(&self, position: usize) -> Moment {
        let position = position.min(self.length());
        let mut moment = self.checkpoints[position / CHECKPOINT_GAP].clone();
        for step in &self.steps[moment.position() as usize..position] {
            moment.apply(step.change);
        }
        moment
    }

    fn step(&self, position: usize) -> Option<&Step> {
        self.steps.get(position.checked_sub(1)?)
    }

    /// The event that leads to a position.
    pub fn event(&self, position: usize) -> Option<Event> {
        let &Step { change, old, depth, .. } = self.step(position)?;
        let Cell { row, col } = change.cell;
        Some(match change.digit {
            0 => Event::Backtrack { row, col, depth, digit: old, reason: None },
            digit => Event::Lock { row, col, depth, digit, reason: None, unit: None },
        })
    }

    /// What the changed cell held just before a position.
    pub fn replaced(&self, position: usize) -> Digit {
        self.step(position).map_or(0, |step| step.old)
    }

    /// The least depth at any position from one to another.
    pub fn least_depth(&self, from: usize, to: usize) -> usize {
        let depth = |position| self.step(position).map_or(0, |step| step.placed);
        let to = to.min(self.length());
        (from.min(to)..=to).map(depth).min().map_or(0, usize::from)
    }

    /// The first matching event on the way from one position, which is left out, to another.
    pub fn locate(&self, queries: &[Query], from: usize, to: usize) -> Option<usize> {
        let matches = |&position: &usize| {
            self.event(position).is_some_and(|event| queries.iter().any(|one| one.matches(&event)))
        };
        let (from, to) = (from.min(self.length()), to.min(self.length()));
        if from <= to { (from + 1..=to).find(matches) } else { (to..from).rfind(matches) }
    }
}
