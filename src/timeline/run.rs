use super::blame::{Blame, Inquest};
use super::{Budget, Query, Sighting, checkpoints::Checkpoints, cursor::Cursor, hunt::Hunt};
use crate::{Error, Event, Options, Puzzle, Search};

/// A search that can go back, and to any position, in bounded memory.
///
/// ```
/// use sudoku_stepper::{Budget, Options, Run};
///
/// let mut run = Run::new(&"2.433412.3...234".parse()?, Options::default())?;
/// run.scan(&mut Budget::unlimited());
/// assert_eq!(run.length(), Some(46));
///
/// run.seek(30);
/// let event = run.step();
/// run.seek(46);
/// assert_eq!(run.search().board().to_string(), "2143341243211234");
/// run.seek(32);
/// assert_eq!(run.back(), event);
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
pub struct Run {
    checkpoints: Checkpoints,
    cursor: Cursor,
    // Each way of looking elsewhere has its own cursor, so that they can be paused in any order.
    scout: Cursor,
    probe: Cursor,
    sampler: Cursor,
    hunt: Option<Hunt>,
    inquest: Option<Inquest>,
}

impl Run {
    /// Starts before the first event. Fails if givens clash or the options don't go together.
    pub fn new(puzzle: &Puzzle, options: Options) -> Result<Self, Error> {
        let start = Search::new(puzzle, options)?;
        let [cursor, scout, probe, sampler] = [(); 4].map(|()| Cursor::new(start.clone()));
        Ok(Self {
            checkpoints: Checkpoints::new(start),
            cursor,
            scout,
            probe,
            sampler,
            hunt: None,
            inquest: None,
        })
    }

    /// The search at the current position, for its event, board, stack and counters.
    pub fn search(&self) -> &Search {
        &self.cursor.search
    }

    /// The position: how many events have happened.
    pub fn steps(&self) -> u64 {
        self.search().steps()
    }

    /// The number of events in the run, once its end has been reached or scanned.
    pub fn length(&self) -> Option<u64> {
        self.checkpoints.length
    }

    /// The furthest position reached or scanned. A seek up to here is quick.
    pub fn scanned(&self) -> u64 {
        self.checkpoints.reached
    }

    /// A rough guess at the events in the whole tree, from the [`Search::progress`] of the scan. A
    /// run that stops at its first solution may end much sooner.
    pub fn estimate(&self) -> Option<f64> {
        let furthest = self.checkpoints.before(u64::MAX);
        let share = furthest.progress();
        (share > 0.0).then(|| furthest.steps() as f64 / share)
    }

    /// The next event, or `None` after the last.
    pub fn step(&mut self) -> Option<Event> {
        if self.search().is_over() {
            return None;
        }
        self.seek(self.steps() + 1);
        self.search().event()
    }

    /// Steps through the events from the current position.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.step())
    }

    /// Undoes one event, and returns the one now current: `None` at the start.
    pub fn back(&mut self) -> Option<Event> {
        self.seek(self.steps().saturating_sub(1));
        self.search().event()
    }

    /// Goes to the state after this many events, or to the end.
    pub fn seek(&mut self, position: u64) {
        self.seek_within(position, &mut Budget::unlimited());
    }

    /// As [`seek`](Self::seek), but returns false, somewhere short of the position, if the budget
    /// runs out. Call it again to go on.
    pub fn seek_within(&mut self, position: u64, budget: &mut Budget) -> bool {
        self.cursor.seek(position, &mut self.checkpoints, budget)
    }

    /// Looks ahead without moving. Returns true once the length is known.
    pub fn scan(&mut self, budget: &mut Budget) -> bool {
        self.length().is_some() || self.scout.seek(u64::MAX, &mut self.checkpoints, budget)
    }

    /// The search at another position, without moving. `None` if the budget runs out.
    pub fn peek(&mut self, position: u64, budget: &mut Budget) -> Option<&Search> {
        self.sampler.seek(position, &mut self.checkpoints, budget).then_some(&self.sampler.search)
    }

    /// Finds, without moving, the first event that matches any query on the way from `from`, which
    /// is left out, to `to`, which may lie before it. While the result is pending, the same call
    /// goes on from where it paused.
    ///
    /// ```
    /// use sudoku_stepper::{Budget, Kind, Options, Query, Run, Sighting};
    ///
    /// let mut run = Run::new(&"2.433412.3...234".parse()?, Options::default())?;
    /// let mut backtrack = Query::default();
    /// backtrack.kind = Some(Kind::Backtrack);
    /// let first = run.locate(&[backtrack], 0, u64::MAX, &mut Budget::unlimited());
    /// assert_eq!(first, Sighting::Found(22));
    /// # Ok::<(), sudoku_stepper::Error>(())
    /// ```
    pub fn locate(
        &mut self,
        queries: &[Query],
        from: u64,
        to: u64,
        budget: &mut Budget,
    ) -> Sighting {
        let paused = self.hunt.take().filter(|hunt| hunt.is_for(queries, from, to));
        let hunt = self.hunt.insert(paused.unwrap_or_else(|| Hunt::new(queries, from, to)));
        hunt.resume(&mut self.probe, &mut self.checkpoints, budget)
    }

    /// Which guess on the current stack is the earliest that no solution agrees with. `None` if the
    /// budget runs out: call it again to go on.
    pub fn blame(&mut self, budget: &mut Budget) -> Option<Blame> {
        let search = &self.cursor.search;
        let paused = self.inquest.take().filter(|inquest| inquest.position == search.steps());
        let fresh = || Inquest::new(self.checkpoints.before(0).board(), search);
        self.inquest.insert(paused.unwrap_or_else(fresh)).resume(budget)
    }

    /// The bytes held in checkpoints and cursors.
    pub fn footprint(&self) -> usize {
        let cursors = [&self.cursor, &self.scout, &self.probe, &self.sampler];
        self.checkpoints.footprint() + cursors.map(Cursor::footprint).iter().sum::<usize>()
    }
}
