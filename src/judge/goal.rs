//! What a changed program must do to count as a fix.
//!
//! Thousands of changes may be tried, so each is first *screened* on a few small puzzles. One that
//! solves them all is then examined in full, as a [`proof`](Goal::proof).

use super::evidence::{Evidence, empty_cells};
use super::observations::Observations;
use super::puzzles::{fresh, ladder, warm_up};
use super::{Ending, Examination, Outcome, Stage, Stop, Way};
use crate::{Change, Puzzle, Recording};

/// The calls and turns of loops that a screening run may make, however small its puzzle.
const LEAST_OPERATIONS: f64 = 15_000.0;
/// A fix may need this many times the work that the program did on the easiest puzzle.
const HEADROOM: f64 = 4.0;

/// A puzzle on which changed programs are tried.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Screen {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// A puzzle to call the program on first, in the same run.
    pub earlier: Option<Puzzle>,
    /// The calls and turns of loops after which to stop a run.
    pub operations: f64,
    /// Whether the unchanged program solved it.
    pub was_solved: bool,
}

/// What a proof asks for beyond an ordinary examination.
#[derive(Clone, Debug)]
pub(super) struct Demands {
    /// The user's own puzzles. A fix must not get them wrong, but they may be too hard to finish.
    pub own: Vec<Puzzle>,
    pub fresh: Vec<Puzzle>,
    pub must_print: bool,
    pub must_not_clash: bool,
    pub must_not_bury: bool,
}

/// A run that a program failed, and the tests of a fix for it.
#[derive(Clone, Debug)]
pub struct Goal {
    run: usize,
    failing: Puzzle,
    main: Puzzle,
    assigned: Vec<Puzzle>,
    way: Way,
    screens: Vec<Screen>,
    /// A script that fails after it has solved its board could be "fixed" by printing nothing.
    must_print: bool,
    /// A check that let a clash through must now stop every one, and not only those that spoil an answer.
    must_not_clash: bool,
    /// Nor is it a fix to print every board, so that the solution is among them.
    must_not_bury: bool,
    rivals: Vec<usize>,
}

impl Goal {
    /// None unless some run shows the program going wrong. A fix must turn that run into a right one:
    /// otherwise any harmless change would count.
    pub(super) fn of(seen: &Observations) -> Option<Self> {
        let run = seen.failing_run()?;
        let (way, failing) = (seen.way().clone(), &seen.runs[run].1);
        let easiest = seen.runs_in(Stage::Trial).find(|run| !seen.is_own(run));
        let work = easiest.filter(|run| run.stop == Stop::Finished).map(|run| run.operations);
        let least = LEAST_OPERATIONS + HEADROOM * work.unwrap_or(0.0);
        let is_second_call = seen.runs[run].0 == Stage::SecondCall;
        let screen = |puzzle: Puzzle| Screen {
            earlier: is_second_call.then(|| warm_up(puzzle.shape())),
            operations: least * (1.0 + (empty_cells(&puzzle).len() as f64 / 5.0).powi(2)),
            was_solved: seen.runs.iter().any(|(_, run)| run.puzzle == puzzle && seen.is_right(run)),
            puzzle,
        };
        let others =
            ladder(failing.puzzle.shape()).into_iter().filter(|one| *one != failing.puzzle);
        let mut screens: Vec<_> =
            [failing.puzzle.clone()].into_iter().chain(others).map(screen).collect();
        // Most changes fail on the first screen, so it should be the cheapest one that needs a fix.
        let cheapest = (0..screens.len())
            .filter(|&at| !screens[at].was_solved)
            .min_by(|&one, &other| screens[one].operations.total_cmp(&screens[other].operations));
        screens[..=cheapest.unwrap_or(0)].rotate_right(1);
        screens.retain(|_| way.has_board);
        Some(Self {
            run,
            must_print: way.is_script && failing.has_reached_solution() && !failing.searches_on(),
            must_not_clash: failing.bad_build.is_some(),
            must_not_bury: !seen.runs.iter().any(|(_, run)| run.buries_solution()),
            rivals: seen.search.rivals(),
            failing: failing.puzzle.clone(),
            main: seen.main().puzzle.clone(),
            assigned: seen.assigned.clone(),
            way,
            screens,
        })
    }

    /// The number of the failing run, as findings count them.
    pub fn run(&self) -> usize {
        self.run
    }

    /// Other ways to give the program its board, if none has worked and those got further.
    pub fn rivals(&self) -> &[usize] {
        &self.rivals
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.failing
    }

    /// In the order in which to try them. There are none if no puzzle can get into the program.
    pub fn screens(&self) -> &[Screen] {
        &self.screens
    }

    /// Whether a run on this screen may be a right one. It goes by the end alone, so the run needn't be recorded.
    pub fn accepts(&self, screen: usize, ending: &Ending) -> bool {
        let Some(Screen { puzzle, .. }) = self.screens.get(screen) else { return false };
        let run = Evidence::new(&straight_run(puzzle), ending, false);
        if run.is_unsolvable() && self.assigned.contains(puzzle) {
            return run.stop.is_deliberate()
                && run.claim != Some(true)
                && !run.hands_over_full_grid;
        }
        let suits_judge = run.is_solved_in_place && run.strays.is_empty();
        // A script's tests of its own answer fail on any other puzzle.
        let has_ended =
            !run.stop.is_own_error() || (run.stop == Stop::Assertion && self.way.is_script);
        run.outcome() == Outcome::Solved
            && has_ended
            && (suits_judge || !self.way.is_judged)
            && (run.printed > 0 || !self.must_print)
    }

    /// An examination of the changed program that passes only if the change is a fix. Its main run is on
    /// the failing puzzle, it adds puzzles made from `seed`, and it ends at the first failure.
    pub fn proof(&self, ways: Vec<Way>, seed: u64) -> Examination {
        let own = ways.iter().filter_map(Way::script_board).chain([&self.main]).cloned();
        let demands = Demands {
            own: own.collect(),
            fresh: fresh(self.failing.shape(), seed),
            must_print: self.must_print,
            must_not_clash: self.must_not_clash,
            must_not_bury: self.must_not_bury,
        };
        Examination::new(ways, self.failing.clone(), self.way.has_board)
            .assigning(self.assigned.clone())
            .demanding(demands)
    }
}

/// A run that writes the solution and nothing else. It lets a printed solution be found between row labels.
fn straight_run(puzzle: &Puzzle) -> Recording {
    let mut recording = Recording::new(puzzle.clone());
    let start = Evidence::of_first(&recording, 0);
    for cell in empty_cells(puzzle) {
        // The cell and the digit are the puzzle's own, so neither is refused.
        let _ = recording.push(Change { cell, digit: start.right_digit(cell) });
    }
    recording
}
