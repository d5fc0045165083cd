use super::{Budget, checkpoints::Checkpoints};
use crate::Search;

/// The closest that two copies in a trail may be.
const TRAIL_SPACING: u64 = 32;
const LONGEST_TRAIL: usize = 40;

/// A search that can be put at any position.
pub(super) struct Cursor {
    pub search: Search,
    /// Copies behind the cursor, closer together the nearer they are. They make a step back cheap
    /// however far apart the checkpoints have grown.
    trail: Vec<Search>,
}

impl Cursor {
    pub fn new(search: Search) -> Self {
        Self { search, trail: Vec::new() }
    }

    /// Goes to the target, or to the end if that comes first. Returns false if the budget ran out
    /// on the way, which leaves the cursor at some position before the target.
    pub fn seek(
        &mut self,
        target: u64,
        checkpoints: &mut Checkpoints,
        budget: &mut Budget,
    ) -> bool {
        self.jump_near(target, checkpoints);
        let mut last_copy = self.nearest_copy(target, checkpoints).steps();
        let mut has_time = true;
        while self.search.steps() < target && !self.search.is_over() {
            if !has_time {
                return false;
            }
            has_time = budget.spend(checkpoints.skimmer.hop(&mut self.search, target));
            checkpoints.visit(&self.search);
            let position = self.search.steps();
            if position - last_copy >= TRAIL_SPACING.max(target - position) {
                self.leave_copy();
                last_copy = position;
            }
        }
        true
    }

    fn jump_near(&mut self, target: u64, checkpoints: &Checkpoints) {
        self.trail.truncate(self.trail.partition_point(|copy| copy.steps() <= target));
        let nearest = self.nearest_copy(target, checkpoints);
        if !(nearest.steps()..=target).contains(&self.search.steps()) {
            self.search = nearest.clone();
        }
    }

    fn nearest_copy<'a>(&'a self, target: u64, checkpoints: &'a Checkpoints) -> &'a Search {
        let checkpoint = checkpoints.before(target);
        let nearer = self.trail.last().filter(|copy| copy.steps() > checkpoint.steps());
        nearer.unwrap_or(checkpoint)
    }

    fn leave_copy(&mut self) {
        if self.trail.len() == LONGEST_TRAIL {
            self.trail.remove(0);
        }
        self.trail.push(self.search.clone());
    }

    pub fn footprint(&self) -> usize {
        self.trail.iter().chain([&self.search]).map(Search::footprint).sum()
    }
}
