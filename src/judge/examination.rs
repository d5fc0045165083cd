use super::diagnosis::fault_in;
use super::evidence::{Evidence, Habits, Sight, empty_cells};
use super::puzzles::{Shrinker, ladder, one_empty, trap_puzzles, warm_up};
use super::report::{Finding, Report, Seen, Severity, Trials, Tried, about_puzzle};
use super::ways::{Stated, Way, WaySearch};
use super::{Ending, Outcome, Stop};
use crate::{Puzzle, Recording, Verdict};
use std::mem::discriminant;

/// About a second of Python. The textbook solver needs under a hundredth of it for any trial.
const LEAST_OPERATIONS: f64 = 4e6;
/// A trial may take this many times the operations of the longest one that the program has solved.
const HEADROOM: f64 = 30.0;
const MOST_CHANGES: usize = 100_000;
const MOST_SHRINKS: usize = 60;
/// The main run's number. Findings count runs from it, and leave out the search for a way.
const MAIN: usize = 0;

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
    /// One of the puzzles that bring faults out.
    Trial,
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
    /// The calls and turns of loops after which to stop it.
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
    search: WaySearch,
    puzzle: Puzzle,
    is_chosen: bool,
    /// With its puzzle. None during the search, and at the end.
    next: Option<(Stage, Puzzle)>,
    runs: Vec<(Stage, Evidence)>,
    /// The trials yet to be made, last first.
    trials: Vec<Puzzle>,
    has_set_traps: bool,
    habits: Habits,
    shrinker: Option<Shrinker>,
    is_unrepeatable: bool,
}

impl Examination {
    /// A puzzle that the user has not chosen gives way to the program's own, or to one of its size.
    /// With no way at all, the program is taken for a function.
    pub fn new(mut ways: Vec<Way>, puzzle: Puzzle, is_chosen: bool) -> Self {
        if ways.is_empty() {
            ways.push(Way::function(puzzle.shape()));
        }
        let mut examination = Self {
            search: WaySearch::new(ways),
            puzzle,
            is_chosen,
            next: None,
            runs: Vec::new(),
            trials: Vec::new(),
            has_set_traps: false,
            habits: Habits::default(),
            shrinker: None,
            is_unrepeatable: false,
        };
        examination.plan_main();
        examination
    }

    /// The run to make next.
    pub fn request(&self) -> Option<Request> {
        let (stage, way, puzzle, changes) = match self.search.next_try() {
            Some((way, own, true)) => (Stage::Search, way, own, 1),
            Some((way, puzzle, false)) => (Stage::Search, way, puzzle, MOST_CHANGES),
            None => {
                let (stage, puzzle) = self.next.clone()?;
                (stage, self.search.chosen(), puzzle, MOST_CHANGES)
            }
        };
        Some(Request { stage, way, puzzle, operations: self.budget(), changes })
    }

    /// Takes the run that was last asked for.
    pub fn add(&mut self, recording: &Recording, ending: &Ending) {
        let run =
            Evidence::new(recording, ending, self.search.ways[self.way_under_test()].is_script);
        if self.search.next_try().is_some() {
            self.search.add(&run);
            return self.plan_main();
        }
        let Some((stage, _)) = self.next.take() else { return };
        if self.runs.get(MAIN).is_some() && run.puzzle == one_empty(run.puzzle.shape()) {
            self.runs[MAIN].1.discount_printed(&ending.output, &run);
        }
        match stage {
            Stage::Calls => self.runs[MAIN].1.calls.clone_from(&ending.calls),
            Stage::Shrink => {
                let shown = self.witness().map(|(_, (seen, _))| discriminant(&seen));
                let shows_again = self.fault_in(&run).map(|(seen, _)| discriminant(&seen)) == shown;
                self.shrinker.iter_mut().for_each(|one| one.advance(shows_again));
            }
            Stage::Repeat => self.is_unrepeatable = self.is_right(&run),
            _ => self.habits = self.habits.or(run.habits),
        }
        self.runs.push((stage, run));
        self.next = self.plan_after(stage);
    }

    fn way_under_test(&self) -> usize {
        self.search.next_try().map_or(self.search.chosen(), |(way, ..)| way)
    }

    fn way(&self) -> &Way {
        &self.search.ways[self.search.chosen()]
    }

    fn main(&self) -> &Evidence {
        &self.runs[MAIN].1
    }

    fn runs_in(&self, wanted: Stage) -> impl Iterator<Item = &Evidence> {
        self.runs.iter().filter(move |(stage, _)| *stage == wanted).map(|(_, run)| run)
    }

    fn budget(&self) -> f64 {
        let solved = self.runs.iter().filter(|(_, run)| run.outcome() == Outcome::Solved);
        let needs = solved.filter(|(_, run)| !run.stop.is_forced()).map(|(stage, run)| {
            // The main puzzle may be far harder than any trial.
            run.operations * if *stage == Stage::Main { 2.0 } else { HEADROOM }
        });
        needs.fold(LEAST_OPERATIONS, f64::max)
    }

    fn is_other_size(&self) -> bool {
        self.is_chosen && self.way().shape.size() != self.puzzle.shape().size()
    }

    fn plan_main(&mut self) {
        let way = self.way();
        let puzzle = match &way.own {
            _ if self.is_chosen && !self.is_other_size() => self.puzzle.clone(),
            Some(own) => own.clone(),
            None if way.shape == self.puzzle.shape() => self.puzzle.clone(),
            None => warm_up(way.shape),
        };
        self.next = Some((Stage::Main, puzzle));
    }

    fn plan_after(&mut self, stage: Stage) -> Option<(Stage, Puzzle)> {
        let (_, last) = self.runs.last()?;
        match stage {
            Stage::Main if !self.way().has_board => return None,
            Stage::Main
                if last.length() == 0
                    && last.stop != Stop::Unsupported
                    && !last.stop.is_forced() =>
            {
                return Some((Stage::Calls, last.puzzle.clone()));
            }
            Stage::Main | Stage::Calls => {
                let own = self.way().script_board().filter(|own| **own != self.main().puzzle);
                let ladder = ladder(self.main().puzzle.shape());
                self.trials = own.cloned().into_iter().chain(ladder).rev().collect();
            }
            Stage::Repeat => return None,
            // The puzzles only get harder, and each would use up its budget too.
            Stage::Trial if last.outcome() == Outcome::Timeout && !self.is_own(last) => {
                self.trials.clear()
            }
            Stage::Trial if last.stop == Stop::Unsupported && last.outcome() != Outcome::Solved => {
                self.trials.clear()
            }
            _ => {}
        }
        if self.trials.is_empty() && !self.has_set_traps && self.passes_trials() {
            self.has_set_traps = true;
            self.trials = trap_puzzles(self.main().puzzle.shape());
        }
        if self.has_set_traps && !self.passes_trials() {
            self.trials.clear();
        }
        let trial = self.trials.pop().map(|puzzle| (Stage::Trial, puzzle));
        trial.or_else(|| self.plan_witness())
    }

    fn plan_witness(&mut self) -> Option<(Stage, Puzzle)> {
        let witness = &self.runs[self.witness()?.0].1;
        let (puzzle, solution) = (witness.puzzle.clone(), witness.solution()?.clone());
        // A run that is too long to repeat within a trial's budget has to stand as it is.
        let is_short = witness.length() < MOST_CHANGES && witness.operations < self.budget();
        let can_repeat = is_short || witness.stop == Stop::OutOfBudget;
        let spent: f64 = self.runs_in(Stage::Shrink).map(|run| run.operations).sum();
        let may_shrink =
            spent < self.budget() && self.runs_in(Stage::Shrink).count() < MOST_SHRINKS;
        let shrinker = self.shrinker.get_or_insert_with(|| Shrinker::new(puzzle.clone(), solution));
        let smaller = shrinker.candidate().filter(|_| may_shrink).map(|one| (Stage::Shrink, one));
        smaller.or(can_repeat.then_some((Stage::Repeat, puzzle)))
    }

    fn is_own(&self, run: &Evidence) -> bool {
        self.way().script_board() == Some(&run.puzzle)
    }

    fn own_run(&self) -> Option<&Evidence> {
        self.runs.iter().map(|(_, run)| run).find(|run| self.is_own(run))
    }

    fn is_borne_out(&self) -> bool {
        self.search.is_borne_out() || self.runs.iter().any(|(_, run)| run.has_reached_solution())
    }

    /// Whether a failure is the program's, and can't come from how it was run.
    fn is_trusted(&self) -> bool {
        let is_sure = self.way().stated == Stated::All || self.is_borne_out();
        is_sure && !self.way().has_made_up_argument
    }

    fn is_right(&self, run: &Evidence) -> bool {
        run.outcome() == Outcome::Solved && self.sight_in(run).is_none()
    }

    fn passes_trials(&self) -> bool {
        let mut trials = self.runs_in(Stage::Trial).peekable();
        trials.peek().is_some() && trials.all(|run| self.is_right(run))
    }

    /// A script may rely on its own board, say by counting its empty cells by hand. It then fails
    /// even with one empty cell, and its runs on other boards show nothing.
    fn needs_own_board(&self) -> bool {
        let is_sound = |own: &Evidence| {
            let is_stuck = own.stop.is_forced() && own.is_idle;
            !is_stuck && !own.stop.is_own_error() && self.sight_in(own).is_none()
        };
        let fails = |run: &Evidence| {
            !run.has_reached_solution() || (run.stop.is_own_error() && self.sight_in(run).is_some())
        };
        let easiest = self.runs_in(Stage::Trial).find(|run| !self.is_own(run));
        self.own_run().is_some_and(is_sound) && easiest.is_some_and(fails)
    }

    /// What went wrong in a run, whoever is to blame.
    fn sight_in(&self, run: &Evidence) -> Option<Sight> {
        // A script's own test of its own answer fails on any other board.
        let is_own_test = run.stop == Stop::Assertion
            && run.outcome() == Outcome::Solved
            && self.own_run().is_some_and(|own| !own.stop.is_own_error());
        fault_in(run, self.habits, self.way().is_judged).filter(|_| !is_own_test)
    }

    fn fault_in(&self, run: &Evidence) -> Option<Sight> {
        let sight = self.sight_in(run).filter(|_| self.is_trusted())?;
        // With no write in sight, it may have searched elsewhere and answered in a form that we can't read.
        let may_be_unseen = matches!(sight.0, Seen::NoWrite { .. })
            && !(self.way().is_judged || self.is_borne_out());
        let may_have_refused = matches!(run.verdict, Verdict::Multiple(..)) && self.passes_trials();
        let is_excused = !self.is_own(run) && self.needs_own_board();
        let has_no_puzzle = !self.way().has_board && !run.stop.is_own_error();
        (!may_be_unseen && !may_have_refused && !is_excused && !has_no_puzzle).then_some(sight)
    }

    /// The run that best shows the program's fault. One fault is given, since a mistake has many symptoms.
    fn witness(&self) -> Option<(usize, Sight)> {
        let faults = |stages: &'static [Stage]| {
            let runs =
                self.runs.iter().enumerate().filter(|(_, (stage, _))| stages.contains(stage));
            runs.filter_map(|(at, (_, run))| Some((at, self.fault_in(run)?)))
        };
        let (_, (first, _)) =
            faults(&[Stage::Main, Stage::Trial]).min_by_key(|(at, (seen, _))| match seen {
                Seen::Error {} | Seen::TurnedDown { .. } if *at == MAIN => 0,
                Seen::GivenChanged { .. } => 1,
                Seen::NoDigit { .. } => 2,
                Seen::WrongBlank { .. } | Seen::BadCheck { .. } => 3,
                Seen::NoWrite { .. } => 5,
                _ => 4,
            })?;
        faults(&[Stage::Main, Stage::Trial, Stage::Shrink])
            .filter(|(_, (seen, _))| discriminant(seen) == discriminant(&first))
            .min_by_key(|&(at, _)| empty_cells(&self.runs[at].1.puzzle).len())
    }

    /// None until the main run has been added.
    pub fn report(&self) -> Option<Report> {
        let (_, main) = self.runs.first()?;
        let mut findings = Vec::from_iter(about_puzzle(&main.verdict));
        let mut add = |severity, run, sight| findings.push(Finding::new(severity, run, sight));
        if self.is_other_size() {
            add(Severity::Note, MAIN, (Seen::OtherSize { size: self.way().shape.size() }, 0));
        }
        let mut is_explained = false;
        if let Some((run, sight)) = self.witness() {
            let severity = if self.is_unrepeatable { Severity::Note } else { Severity::Fault };
            let on_main = self.fault_in(main).filter(|(seen, _)| seen.kind() == sight.0.kind());
            let is_wrong = matches!(main.outcome(), Outcome::Wrong | Outcome::NoBoard);
            is_explained = is_wrong
                || on_main
                    .as_ref()
                    .is_some_and(|(seen, _)| !main.stop.is_own_error() || *seen == Seen::Error {});
            let is_stuck = matches!(sight.0, Seen::Endless { .. } | Seen::NeverGuesses { .. });
            is_explained |= is_stuck && main.stop.is_forced() && main.is_idle;
            add(severity, run, sight);
            on_main
                .filter(|_| run != MAIN)
                .into_iter()
                .for_each(|sight| add(severity, MAIN, sight));
        }
        if let Some(sight) = self.remark().filter(|_| !is_explained) {
            add(Severity::Note, MAIN, sight);
        }
        let unfinished =
            self.runs.iter().position(|(stage, run)| *stage == Stage::Trial && !self.is_right(run));
        if let (None, Some(at), true) = (self.witness(), unfinished, self.is_right(main)) {
            let (run, is_own_only) = (&self.runs[at].1, self.needs_own_board());
            let seen = if is_own_only { Seen::OwnBoardOnly {} } else { run.symptom(false) };
            add(Severity::Note, at, (seen, run.length()));
        }
        let is_open = self.way().has_board && main.stop != Stop::Unsupported;
        if is_open && !self.is_trusted() && !self.is_borne_out() {
            let tries =
                self.search.summary().into_iter().map(|(way, outcome)| Tried { way, outcome });
            add(Severity::Note, MAIN, (Seen::Unsure { tries: tries.collect() }, 0));
        } else if is_open && !self.is_trusted() && !self.passes_trials() {
            add(Severity::Note, MAIN, (Seen::MadeUpArgument {}, 0));
        } else if let Some(way) = self.search.script_set_aside().filter(|_| is_open) {
            add(Severity::Note, MAIN, (Seen::ScriptSetAside { way }, 0));
        }
        findings.extend(main.last_notes());

        let is_sound =
            self.is_right(main) || main.solution().is_none() && main.stop == Stop::Finished;
        let is_complete = self.next.is_none() && !self.is_other_size();
        let count = self.runs_in(Stage::Trial).count();
        let solved = self.runs_in(Stage::Trial).filter(|run| self.is_right(run)).count();
        Some(Report {
            outcome: main.outcome(),
            passed: is_complete && is_sound && self.passes_trials(),
            trials: Trials { count, solved },
            findings,
            way: self.search.chosen(),
        })
    }

    /// What can be said of the main run without accusing the program.
    fn remark(&self) -> Option<Sight> {
        let main = self.main();
        let has_failed = main.stop.is_own_error() || main.stop == Stop::Unsupported;
        let is_listing = main.outcome() == Outcome::Solved || main.counts;
        let seen = match main.solved_at {
            _ if has_failed => Seen::Error {},
            Some(at) if is_listing && main.searches_on() => {
                return Some((Seen::NoStop { printed: true }, at));
            }
            _ if main.outcome() == Outcome::Solved => return None,
            _ if !self.is_own(main) && self.needs_own_board() => Seen::OwnBoardOnly {},
            _ if main.stop.is_forced() => main.symptom(self.passes_trials()),
            _ if !self.way().has_board => Seen::NoBoard {},
            _ => {
                return self
                    .sight_in(main)
                    .or(main.solution().map(|_| (main.symptom(false), main.length())));
            }
        };
        Some((seen, main.length()))
    }
}
