//! Which runs to ask for. `observations` says what they show.

use super::evidence::Evidence;
use super::goal::{Demands, Goal};
use super::observations::{MAIN, Observations};
use super::puzzles::{
    Shrinker, after_warm_up, ladder, one_empty, trap_puzzles, unsolvable, warm_up,
};
use super::report::{Finding, Report, Seen, Severity};
use super::ways::{Way, WaySearch};
use super::{Ending, Outcome, Stop};
use crate::{Puzzle, Recording};
use std::mem::discriminant;

/// The calls and turns of loops that any trial may make.
const LEAST_OPERATIONS: f64 = 4e6;
/// A trial may take this many times the operations of the longest one that the program has solved.
const HEADROOM: f64 = 30.0;
const MOST_CHANGES: usize = 100_000;
const MOST_SHRINKS: usize = 60;

/// Why a run is asked for. The stages come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm-code", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// To find how to run the program.
    Search,
    /// The run that the user asked for, and will watch. Only the user's time limit applies.
    Main,
    /// The same again, with its calls, if it wrote nothing.
    Calls,
    /// One of the puzzles that bring faults out, or one that was assigned.
    Trial,
    /// To see that a judge's function solves a puzzle after another, as it must for a judge.
    SecondCall,
    /// To see what a script that prints no solution says of a puzzle that has none.
    Unsolvable,
    /// To show a fault on a puzzle with fewer empty cells.
    Shrink,
    /// To see that it goes wrong there a second time.
    Repeat,
}

/// A run that an [`Examination`] asks for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Request {
    /// Why.
    pub stage: Stage,
    /// Which of the ways.
    pub way: usize,
    /// The puzzle to give the program.
    pub puzzle: Puzzle,
    /// A puzzle to call it on first, in the same run. That call is not recorded.
    pub earlier: Option<Puzzle>,
    /// The calls and turns of loops after which to stop it. If infinite, the user's time limit applies.
    pub operations: f64,
    /// The changes after which to stop it.
    pub changes: usize,
}

/// Asks for runs of a program, and alone decides what they show.
///
/// Make each [`request`](Self::request) and [`add`](Self::add) the run, until there is none. A
/// [`report`](Self::report) that is taken sooner is true of the runs so far, and never passes.
///
/// A fault needs a witness: a solvable puzzle on which the program goes wrong twice,
/// when it is run as it states or in a way that has solved some puzzle.
pub struct Examination {
    seen: Observations,
    puzzle: Puzzle,
    is_chosen: bool,
    /// The run to ask for once the search for a way is over.
    next: Option<(Stage, Puzzle)>,
    /// The trials yet to be made, last first.
    trials: Vec<Puzzle>,
    has_set_traps: bool,
    /// How many of the assigned puzzles have been asked for.
    assigned_asked: usize,
    shrinker: Option<Shrinker>,
    /// Only in the proof of a fix.
    demands: Option<Demands>,
}

impl Examination {
    /// A puzzle that the user has not chosen gives way to the program's own, or to one of its size.
    /// With no way at all, the program is taken for a function.
    pub fn new(mut ways: Vec<Way>, puzzle: Puzzle, is_chosen: bool) -> Self {
        if ways.is_empty() {
            ways.push(Way::function(puzzle.shape()));
        }
        let mut examination = Self {
            seen: Observations::new(WaySearch::new(ways)),
            puzzle,
            is_chosen,
            next: None,
            trials: Vec::new(),
            has_set_traps: false,
            assigned_asked: 0,
            shrinker: None,
            demands: None,
        };
        examination.plan_main();
        examination
    }

    /// Adds a teacher's puzzles, which are tried after ours. On one that has no solution, the program
    /// must end without claiming success.
    #[must_use]
    pub fn assigning(mut self, puzzles: Vec<Puzzle>) -> Self {
        self.seen.assigned = puzzles;
        self
    }

    pub(super) fn demanding(self, demands: Demands) -> Self {
        Self { demands: Some(demands), ..self }
    }

    /// The run to make next.
    pub fn request(&self) -> Option<Request> {
        let (stage, way, puzzle, changes) = match self.seen.search.next_try() {
            Some((way, own, true)) => (Stage::Search, way, own, 1),
            Some((way, puzzle, false)) => (Stage::Search, way, puzzle, MOST_CHANGES),
            None => {
                let (stage, puzzle) = self.next.clone()?;
                (stage, self.seen.search.chosen(), puzzle, MOST_CHANGES)
            }
        };
        let earlier = (stage == Stage::SecondCall).then(|| warm_up(puzzle.shape()));
        let is_timed = stage == Stage::Trial && self.assigned_asked > 0 && self.has_earned_time();
        let operations = if is_timed { f64::INFINITY } else { self.budget() };
        Some(Request { stage, way, puzzle, earlier, operations, changes })
    }

    /// An assigned puzzle may be hard, so it gets the user's time limit. A program that has already had
    /// to be stopped would use that up on every one.
    fn has_earned_time(&self) -> bool {
        self.demands.is_none() && self.seen.runs_in(Stage::Trial).all(|run| !run.stop.is_forced())
    }

    /// Takes the run that was last asked for.
    pub fn add(&mut self, recording: &Recording, ending: &Ending) {
        let run = Evidence::new(
            recording,
            ending,
            self.seen.search.ways[self.way_under_test()].is_script,
        );
        if self.seen.search.next_try().is_some() {
            self.seen.search.add(&run);
            return self.plan_main();
        }
        let Some((stage, _)) = self.next.take() else { return };
        if self.seen.runs.get(MAIN).is_some() && run.puzzle == one_empty(run.puzzle.shape()) {
            self.seen.runs[MAIN].1.discount_printed(&ending.output, &run);
        }
        if stage == Stage::Trial && self.is_beside_the_point(&run) {
            self.next = self.plan_after(stage);
            return;
        }
        match stage {
            Stage::Calls => self.seen.runs[MAIN].1.calls.clone_from(&ending.calls),
            Stage::Shrink => {
                let shown = self.seen.witness().map(|(_, (seen, _))| discriminant(&seen));
                let shows_again =
                    self.seen.fault_in(&run).map(|(seen, _)| discriminant(&seen)) == shown;
                self.shrinker.iter_mut().for_each(|one| one.advance(shows_again));
            }
            Stage::Repeat => self.seen.is_unrepeatable = self.seen.is_right(&run),
            Stage::SecondCall | Stage::Unsolvable => {}
            _ => self.seen.habits = self.seen.habits.or(run.habits),
        }
        self.seen.runs.push((stage, run));
        self.next = self.plan_after(stage);
    }

    /// A fix needn't be fast enough for the user's own puzzle, and can't help if that is mistyped.
    /// The same goes for homework, and a board that the student chose to leave in their script.
    fn is_beside_the_point(&self, run: &Evidence) -> bool {
        let is_slow = run.stop == Stop::OutOfBudget && !run.is_idle && run.period.is_none();
        if self.seen.is_assigned(run) {
            return is_slow && self.demands.is_some();
        }
        let is_spared = match &self.demands {
            Some(demands) => demands.own.contains(&run.puzzle),
            None => !self.seen.assigned.is_empty() && self.seen.is_own(run),
        };
        is_spared && (is_slow || run.solution().is_none())
    }

    fn breaks_a_demand(&self, run: &Evidence) -> bool {
        self.demands.as_ref().is_some_and(|all| {
            (all.must_not_clash && run.bad_build.is_some())
                || (all.must_not_bury && run.buries_solution())
        })
    }

    fn way_under_test(&self) -> usize {
        self.seen.search.next_try().map_or(self.seen.search.chosen(), |(way, ..)| way)
    }

    fn budget(&self) -> f64 {
        let solved = self.seen.runs.iter().filter(|(_, run)| run.outcome() == Outcome::Solved);
        let needs = solved.filter(|(_, run)| !run.stop.is_forced()).map(|(stage, run)| {
            // The user's puzzles may be far harder than any of ours.
            let is_users = *stage == Stage::Main || self.seen.is_assigned(run);
            run.operations * if is_users { 2.0 } else { HEADROOM }
        });
        needs.fold(LEAST_OPERATIONS, f64::max)
    }

    fn is_other_size(&self) -> bool {
        let is_other = |puzzle: &Puzzle| puzzle.shape().size() != self.seen.way().shape.size();
        (self.is_chosen && is_other(&self.puzzle)) || self.seen.assigned.iter().any(is_other)
    }

    fn plan_main(&mut self) {
        let way = self.seen.way();
        let puzzle = match &way.own {
            _ if self.is_chosen && !self.is_other_size() => self.puzzle.clone(),
            Some(own) => own.clone(),
            None if way.shape == self.puzzle.shape() => self.puzzle.clone(),
            None => warm_up(way.shape),
        };
        self.next = Some((Stage::Main, puzzle));
    }

    fn plan_after(&mut self, stage: Stage) -> Option<(Stage, Puzzle)> {
        let (_, last) = self.seen.runs.last()?;
        // Whether a failed assertion counts is known only after the run on the script's own board.
        let is_refuted = !self.seen.is_right(last) && last.stop != Stop::Assertion;
        match stage {
            _ if self.demands.is_some() && (is_refuted || self.breaks_a_demand(last)) => {
                return None;
            }
            Stage::Main if !self.seen.way().has_board => return None,
            Stage::Main
                if last.length() == 0
                    && last.stop != Stop::Unsupported
                    && !last.stop.is_forced() =>
            {
                return Some((Stage::Calls, last.puzzle.clone()));
            }
            Stage::Main | Stage::Calls => {
                let own =
                    self.seen.way().script_board().filter(|own| **own != self.seen.main().puzzle);
                let shape = self.seen.main().puzzle.shape();
                let demanded = self.demands.iter().flat_map(|all| all.fresh.iter().chain(&all.own));
                let more =
                    demanded.filter(|one| Some(*one) != own && one.shape() == shape).cloned();
                self.trials =
                    own.cloned().into_iter().chain(ladder(shape)).chain(more).rev().collect();
            }
            Stage::Repeat | Stage::SecondCall | Stage::Unsolvable => return None,
            // The puzzles only get harder, and each would use up its budget too.
            Stage::Trial if last.outcome() == Outcome::Timeout && !self.seen.is_own(last) => {
                self.trials.clear()
            }
            Stage::Trial if last.stop == Stop::Unsupported && last.outcome() != Outcome::Solved => {
                self.trials.clear()
            }
            Stage::Trial if last.stop == Stop::OutOfMemory => self.trials.clear(),
            _ => {}
        }
        if self.trials.is_empty() && !self.has_set_traps && self.seen.passes_trials() {
            self.has_set_traps = true;
            self.trials = trap_puzzles(self.seen.main().puzzle.shape());
        }
        if self.has_set_traps && !self.seen.passes_trials() {
            self.trials.clear();
        }
        let trial = self.trials.pop().or_else(|| self.next_assigned());
        let trial = trial.map(|puzzle| (Stage::Trial, puzzle));
        trial.or_else(|| self.plan_witness()).or_else(|| self.plan_last_check())
    }

    /// They are tried even if ours have failed, since the user is told of each.
    fn next_assigned(&mut self) -> Option<Puzzle> {
        let is_costly = self.seen.runs.iter().any(|(_, run)| run.stop == Stop::OutOfMemory);
        let next = self.seen.assigned.get(self.assigned_asked);
        let puzzle = next.filter(|_| !is_costly && !self.is_other_size())?.clone();
        self.assigned_asked += 1;
        Some(puzzle)
    }

    fn plan_last_check(&self) -> Option<(Stage, Puzzle)> {
        let (way, main) = (self.seen.way(), self.seen.main());
        let shape = main.puzzle.shape();
        let hides_answer = way.is_script && main.printed == 0 && main.last_words.is_some();
        match () {
            _ if !self.seen.passes_trials() => None,
            _ if way.is_judged => Some((Stage::SecondCall, after_warm_up(shape))),
            _ if hides_answer && self.seen.is_right(main) => {
                Some((Stage::Unsolvable, unsolvable(shape)))
            }
            _ => None,
        }
    }

    fn plan_witness(&mut self) -> Option<(Stage, Puzzle)> {
        let witness = &self.seen.runs[self.seen.witness()?.0].1;
        let (puzzle, solution) = (witness.puzzle.clone(), witness.solution()?.clone());
        // A run that is too long to repeat within a trial's budget has to stand as it is.
        let is_short = witness.length() < MOST_CHANGES && witness.operations < self.budget();
        let can_repeat = is_short || witness.stop == Stop::OutOfBudget;
        let spent: f64 = self.seen.runs_in(Stage::Shrink).map(|run| run.operations).sum();
        let may_shrink = witness.stop != Stop::OutOfMemory
            && spent < self.budget()
            && self.seen.runs_in(Stage::Shrink).count() < MOST_SHRINKS;
        let shrinker = self.shrinker.get_or_insert_with(|| Shrinker::new(puzzle.clone(), solution));
        let smaller = shrinker.candidate().filter(|_| may_shrink).map(|one| (Stage::Shrink, one));
        smaller.or(can_repeat.then_some((Stage::Repeat, puzzle)))
    }

    /// What a fix would have to do. None if there is nothing to fix.
    pub fn goal(&self) -> Option<Goal> {
        self.seen.runs.first()?;
        Goal::of(&self.seen).filter(|_| !self.is_other_size() && self.next.is_none())
    }

    /// None until the main run has been added.
    pub fn report(&self) -> Option<Report> {
        self.seen.runs.first()?;
        let mut report = self.seen.report();
        report.passed &= self.next.is_none() && !self.is_other_size();
        if let Some(demands) = &self.demands {
            report.passed &= self.seen.main().printed > 0 || !demands.must_print;
            report.passed &= !self.seen.runs.iter().any(|(_, run)| self.breaks_a_demand(run));
        }
        if self.is_other_size() {
            let seen = Seen::OtherSize { size: self.seen.way().shape.size() };
            report.findings.insert(0, Finding::new(Severity::Note, MAIN, (seen, 0)));
        }
        Some(report)
    }
}
