//! The fast solver, which explains nothing: has a puzzle one solution, several or none?

mod bands;
mod bits;
mod clauses;

use crate::grid::{Digit, GivenClash, Puzzle};
use bands::Bands;
use bits::Bits;
use clauses::ClauseSearch;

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

    /// One solution, if any has been found.
    pub(crate) fn solution(&self) -> Option<&Puzzle> {
        match self {
            Self::Unique(solution) | Self::Multiple(solution, _) => Some(solution),
            Self::Undecided(solution) => solution.as_ref(),
            Self::None | Self::Conflict(_) => None,
        }
    }
}

/// Runs a [`Prover`] until it decides or has done [`Prover::BUDGET`] units of work.
pub fn solve(puzzle: &Puzzle) -> Verdict {
    solve_within(puzzle, Prover::BUDGET)
}

pub(crate) fn solve_within(puzzle: &Puzzle, budget: u64) -> Verdict {
    let mut prover = Prover::new(puzzle);
    while !prover.advance() && prover.work() < budget {}
    prover.verdict()
}

/// The work after which [`Prover::advance`] returns.
const SLICE: u64 = 2_000;

/// The work after which the bitboard search hands over. The hardest proper puzzles need less, but
/// one unlucky guess on a sparse grid can cost it vastly more.
const HANDOVER: u64 = 40_000;

/// A digit that must not go in the empty cell at a place in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Ban {
    pub index: usize,
    pub digit: Digit,
}

enum Engine {
    Bands(Bands),
    Clauses(ClauseSearch),
}

/// Why an engine stopped.
enum Stop {
    Paused,
    Solved(Vec<Digit>),
    Exhausted,
}

/// A proof of a [`Verdict`] that is done in slices, so that the caller can watch a clock.
pub struct Prover {
    puzzle: Puzzle,
    ban: Option<Ban>,
    /// Dropped once the verdict is decided.
    engine: Option<Engine>,
    first: Option<Puzzle>,
    second: Option<Puzzle>,
    work: u64,
}

impl Prover {
    /// The work after which [`solve`] gives up. No 9×9 or smaller puzzle has been found that needs
    /// a twentieth of it.
    pub const BUDGET: u64 = 20_000_000;
    /// For callers that make many proofs.
    pub(crate) const BRIEF_BUDGET: u64 = Self::BUDGET / 20;

    /// Sets up a proof, and does none of it.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::banning(puzzle.clone(), None)
    }

    /// A proof that ignores the solutions that break a ban.
    pub(crate) fn banning(puzzle: Puzzle, ban: Option<Ban>) -> Self {
        let engine = Some(match puzzle.shape().size() {
            9 => Engine::Bands(Bands::new(puzzle.cells(), ban)),
            _ => Engine::Clauses(ClauseSearch::new(&puzzle, ban)),
        });
        Self { puzzle, ban, engine, first: None, second: None, work: 0 }
    }

    /// Does a small slice of the proof. Returns true once the verdict is decided.
    pub fn advance(&mut self) -> bool {
        let pause = self.work + SLICE;
        while let Some(engine) = &mut self.engine {
            let stop = match engine {
                Engine::Bands(_) if self.work >= HANDOVER => {
                    *engine = Engine::Clauses(ClauseSearch::new(&self.puzzle, self.ban));
                    Stop::Paused
                }
                Engine::Bands(bands) => bands.run(&mut self.work, pause),
                Engine::Clauses(search) => search.run(&mut self.work, pause),
            };
            match stop {
                Stop::Paused => return false,
                Stop::Exhausted => self.engine = None,
                Stop::Solved(cells) => {
                    let solution = Puzzle::new(self.puzzle.shape(), cells).ok();
                    if self.first.is_none() {
                        self.first = solution;
                    } else if self.first != solution {
                        // After a handover the first solution may be found again.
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
