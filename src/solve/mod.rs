//! The fast solver, which explains nothing: has a puzzle one solution, several or none?

mod learner;

use crate::grid::{Digit, GivenClash, Puzzle};
use learner::Learner;

/// What is known about a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The only solution.
    Unique(Puzzle),
    /// Two different solutions. There may be more.
    Multiple(Puzzle, Puzzle),
    /// No givens clash, yet there is no solution.
    None,
    /// Givens clash.
    Conflict(Vec<GivenClash>),
    /// The proof is not finished. It may have found one solution.
    Undecided(Option<Puzzle>),
}

impl Verdict {
    /// A stable name for the kind of verdict.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
            Self::None => "none",
            Self::Conflict(_) => "conflict",
            Self::Undecided(_) => "undecided",
        }
    }
}

/// Runs a [`Prover`] until it decides or has done [`Prover::BUDGET`] units of work.
pub fn solve(puzzle: &Puzzle) -> Verdict {
    let mut prover = Prover::new(puzzle);
    while !prover.advance() && prover.work() < Prover::BUDGET {}
    prover.verdict()
}

/// The work after which [`Prover::advance`] returns.
const SLICE: u64 = 2_000;

/// What one step of an engine led to.
enum Step {
    Working,
    Solved(Vec<Digit>),
    Exhausted,
}

/// A proof of a [`Verdict`] that is done in slices, so that the caller can watch a clock.
pub struct Prover {
    puzzle: Puzzle,
    /// Dropped once the verdict is decided.
    engine: Option<Learner>,
    first: Option<Puzzle>,
    second: Option<Puzzle>,
    work: u64,
}

impl Prover {
    /// The work after which [`solve`] gives up.
    pub const BUDGET: u64 = 200_000_000;

    /// Sets up a proof, and does none of it.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::banning(puzzle.clone(), None)
    }

    /// A proof that ignores solutions with this digit in the empty cell at this index.
    pub(crate) fn banning(puzzle: Puzzle, ban: Option<(usize, Digit)>) -> Self {
        let engine = Some(Learner::new(&puzzle, ban));
        Self { puzzle, engine, first: None, second: None, work: 0 }
    }

    /// Does a small slice of the proof. Returns true once the verdict is decided.
    pub fn advance(&mut self) -> bool {
        let pause = self.work + SLICE;
        while let Some(engine) = &mut self.engine {
            match engine.run(&mut self.work, pause) {
                Step::Working => return false,
                Step::Exhausted => self.engine = None,
                Step::Solved(cells) => {
                    let solution = Puzzle::new(self.puzzle.shape(), cells).ok();
                    if self.first.is_none() {
                        self.first = solution;
                    } else if self.first != solution {
                        (self.second, self.engine) = (solution, None);
                    }
                }
            }
        }
        true
    }

    /// The verdict so far: [`Verdict::Undecided`] until [`advance`](Self::advance) returns true.
    pub fn verdict(&self) -> Verdict {
        match (self.first.clone(), self.second.clone()) {
            (first, _) if self.engine.is_some() => Verdict::Undecided(first),
            (Some(first), Some(second)) => Verdict::Multiple(first, second),
            (Some(only), None) => Verdict::Unique(only),
            // Clashing givens end a proof at once, so they need looking for only here.
            (None, _) => match self.puzzle.clashes() {
                clashes if clashes.is_empty() => Verdict::None,
                clashes => Verdict::Conflict(clashes),
            },
        }
    }

    /// Whether there is any solution, which is often known before the verdict is.
    pub fn has_solution(&self) -> Option<bool> {
        let found = self.first.is_some();
        (found || self.engine.is_none()).then_some(found)
    }

    /// The work done so far, in units that are the same on every platform.
    pub fn work(&self) -> u64 {
        self.work
    }
}
