use super::diagnosis::fault_in;
use super::evidence::{Evidence, Habits, Sight, empty_cells};
use super::probes::{Shrinker, ladder};
use super::{Ending, Finding, Outcome, Seen, Severity, Stop};
use crate::{Cell, Puzzle, Recording, Verdict};

/// What is being examined.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A function that takes any board.
    Function,
    /// A script with this board of its own, in whose place others can be put.
    Script(Puzzle),
    /// One run, and no way to make another.
    Log,
}

/// Asks for runs of a program on more puzzles, and then says what is wrong with it.
///
/// Run each [`next_puzzle`](Self::next_puzzle) and [`add`](Self::add) the result, until there is none
/// or time is short. The [`findings`](Self::findings) are true of the runs so far.
pub struct Examination {
    source: Source,
    /// The first is the run that was asked for.
    runs: Vec<Evidence>,
    /// The puzzles yet to be tried, last first.
    ladder: Vec<Puzzle>,
    /// The puzzle that every sound program solves.
    control: Option<Puzzle>,
    /// As the first run and the ladder show them.
    habits: Habits,
    shrinker: Option<Shrinker>,
}

impl Examination {
    /// Starts from the run that was asked for.
    pub fn new(source: Source, recording: &Recording, ending: &Ending) -> Self {
        let first = Evidence::new(recording, ending);
        let mut ladder =
            if source == Source::Log { Vec::new() } else { ladder(first.puzzle.shape()) };
        let control = ladder.first().cloned();
        if let Source::Script(own) = &source
            && *own != first.puzzle
        {
            ladder.insert(0, own.clone());
        }
        ladder.reverse();
        Self { source, habits: first.habits, runs: vec![first], ladder, control, shrinker: None }
    }

    /// How the first run came out.
    pub fn outcome(&self) -> Outcome {
        self.runs[0].outcome
    }

    /// How many other puzzles were tried, and how many of those were solved.
    pub fn tally(&self) -> (usize, usize) {
        let solved = self.runs[1..].iter().filter(|run| run.outcome == Outcome::Solved);
        (self.runs.len() - 1, solved.count())
    }

    /// Whether a fault is known, and the puzzles now asked for are only to show it on a smaller one.
    pub fn is_shrinking(&self) -> bool {
        self.shrinker.is_some()
    }

    /// The puzzle to run next.
    pub fn next_puzzle(&self) -> Option<Puzzle> {
        self.ladder.last().cloned().or_else(|| self.shrinker.as_ref()?.candidate())
    }

    /// Takes the run on the puzzle that was last asked for.
    pub fn add(&mut self, recording: &Recording, ending: &Ending) {
        let run = Evidence::new(recording, ending);
        let Some(asked) = self.ladder.pop() else {
            let kind = |sight: Option<Sight>| sight.map(|(seen, _)| seen.kind());
            let known = kind(self.fault().map(|(_, sight)| sight));
            let still_fails = kind(self.fault_in(&run)) == known;
            self.runs.push(run);
            return self.shrinker.iter_mut().for_each(|shrinker| shrinker.advance(still_fails));
        };
        self.habits = self.habits.or(run.habits);
        // The puzzles only get harder, and each would use up its time too.
        if run.outcome == Outcome::Timeout && !self.is_own(&asked) {
            self.ladder.clear();
        }
        self.runs.push(run);
        if self.ladder.is_empty() {
            let smallest = self.smallest_failure().map(|(at, _)| &self.runs[at]);
            let shrinker =
                |run: &Evidence| Some(Shrinker::new(run.puzzle.clone(), run.solution()?.clone()));
            self.shrinker =
                smallest.filter(|_| !self.works_only_with_own_board()).and_then(shrinker);
        }
    }

    fn is_own(&self, puzzle: &Puzzle) -> bool {
        matches!(&self.source, Source::Script(own) if own == puzzle)
    }

    fn has_solved(&self, is_wanted: impl Fn(&Evidence) -> bool) -> bool {
        self.runs.iter().any(|run| run.outcome == Outcome::Solved && is_wanted(run))
    }

    /// Whether it solved every puzzle but the first, and the ladder was climbed.
    fn passes_the_rest(&self) -> bool {
        let (tried, solved) = self.tally();
        self.ladder.is_empty() && tried > 0 && tried == solved
    }

    /// A script may rely on its own board, say by counting its empty cells by hand.
    fn works_only_with_own_board(&self) -> bool {
        let is_sound =
            |run: &Evidence| self.is_own(&run.puzzle) && fault_in(run, self.habits).is_none();
        let is_failed_control = |run: &Evidence| {
            Some(&run.puzzle) == self.control.as_ref() && run.outcome != Outcome::Solved
        };
        self.runs.iter().any(is_sound) && self.runs.iter().any(is_failed_control)
    }

    /// Whether a run on another board went wrong only for being on another board.
    fn is_excused(&self, run: &Evidence) -> bool {
        let Source::Script(own) = &self.source else { return false };
        let stops_at_own_count = run.end.depth() == empty_cells(own).len()
            && self.has_solved(|other| other.puzzle == *own);
        run.puzzle != *own && (self.works_only_with_own_board() || stops_at_own_count)
    }

    fn fault_in(&self, run: &Evidence) -> Option<Sight> {
        let sight = fault_in(run, self.habits).filter(|_| !self.is_excused(run))?;
        // A program may search somewhere else than on the board, or refuse an improper puzzle.
        let may_be_thinking = run.stop == Stop::Idle
            && (self.passes_the_rest() || run.length() == 0 && self.has_solved(|_| true));
        let may_have_refused =
            matches!(run.verdict, Verdict::Multiple(..)) && self.passes_the_rest();
        let may_go_on = self.source == Source::Log && may_be_cut_short(run, &sight.0);
        (!may_be_thinking && !may_have_refused && !may_go_on).then_some(sight)
    }

    fn failures(&self) -> impl Iterator<Item = (usize, Sight)> {
        self.runs.iter().enumerate().filter_map(|(at, run)| Some((at, self.fault_in(run)?)))
    }

    /// One fault only, since one mistake has many symptoms. A broken rule explains the others.
    fn fault(&self) -> Option<(usize, Sight)> {
        let climbed = self.runs.len() - self.shrunk();
        let failures = self.failures().take_while(|&(at, _)| at < climbed);
        failures.min_by_key(|(at, (seen, _))| match seen {
            Seen::Error {} if *at == 0 => 0,
            Seen::GivenChanged { .. } => 1,
            Seen::BadCheck { .. } | Seen::NoDigit { .. } => 2,
            _ => 3,
        })
    }

    /// How many of the runs were made to find a smaller puzzle.
    fn shrunk(&self) -> usize {
        self.shrinker.as_ref().map_or(0, Shrinker::tries)
    }

    fn smallest_failure(&self) -> Option<(usize, Sight)> {
        let kind = self.fault()?.1.0.kind();
        let alike = self.failures().filter(|(_, (seen, _))| seen.kind() == kind);
        alike.min_by_key(|&(at, _)| empty_cells(&self.runs[at].puzzle).len())
    }

    /// The most telling first. A fault is given on the smallest puzzle that shows it and then, if
    /// the first run shows it too, on that.
    pub fn findings(&self) -> Vec<Finding> {
        let finding = |severity, run, (seen, position): Sight| Finding {
            kind: seen.kind(),
            severity,
            seen,
            run,
            position,
        };
        let note = |sight| finding(Severity::Note, 0, sight);
        let first = &self.runs[0];
        let mut findings = Vec::from_iter(unsolvable(&first.verdict).map(|seen| note((seen, 0))));

        let own_fault = self.fault_in(first);
        let mut is_explained = false;
        if let Some((run, sight)) = self.smallest_failure() {
            let again = own_fault.filter(|(seen, _)| seen.kind() == sight.0.kind());
            is_explained = again.is_some() || first.outcome == Outcome::Wrong;
            findings.push(finding(Severity::Fault, run, sight));
            findings
                .extend(again.filter(|_| run != 0).map(|sight| finding(Severity::Fault, 0, sight)));
        }
        if !is_explained {
            findings.extend(self.remark().map(note));
        }
        if matches!(first.verdict, Verdict::Multiple(..)) {
            findings.push(note((Seen::SeveralSolutions {}, 0)));
        }
        findings
    }

    /// What can be said of the first run without accusing the program.
    fn remark(&self) -> Option<Sight> {
        let first = &self.runs[0];
        let end = first.length();
        let seen = match first.outcome {
            Outcome::Solved if matches!(first.stop, Stop::Error | Stop::Refused) => Seen::Error {},
            Outcome::Solved => {
                let position = first.solved_at.filter(|&at| at < end && first.is_printed)?;
                return Some((Seen::NoStop { printed: true }, position));
            }
            Outcome::Wrong if first.counts && first.solved_at.is_some() => {
                return Some((Seen::NoStop { printed: true }, first.solved_at?));
            }
            _ if self.is_excused(first) => Seen::OwnBoardOnly {},
            Outcome::Error => Seen::Error {},
            Outcome::NoBoard => Seen::NoBoard {},
            Outcome::Timeout if first.stop == Stop::Idle && !self.passes_the_rest() => {
                Seen::Endless { period: None }
            }
            Outcome::Timeout => Seen::Slow {
                follows: first.follows,
                placements: first.end.stats().locks - first.end.stats().clashes,
                passed: self.passes_the_rest(),
            },
            Outcome::Wrong => {
                first.solution()?;
                Seen::Unsolved { empty: empty_cells(&first.end.board()).len() }
            }
        };
        Some((seen, end))
    }
}

/// Whether a correct solver's log would show the same, if only a part of it had been pasted.
fn may_be_cut_short(run: &Evidence, seen: &Seen) -> bool {
    let board = run.end.board();
    let has_digit =
        |&cell: &Cell| board.shape().digits().iter().any(|digit| run.end.fits(cell, digit));
    match seen {
        Seen::NeverGuesses { digits, .. } => digits.len() == 1,
        Seen::DigitSkipped { .. } | Seen::GaveUp { .. } => board != run.puzzle,
        Seen::NoRetry { .. } => empty_cells(&board).first().is_some_and(has_digit),
        _ => false,
    }
}

fn unsolvable(verdict: &Verdict) -> Option<Seen> {
    match verdict {
        Verdict::Conflict(clashes) => clashes.first().map(|&clash| Seen::GivensClash { clash }),
        Verdict::None => Some(Seen::NoSolution {}),
        _ => None,
    }
}
