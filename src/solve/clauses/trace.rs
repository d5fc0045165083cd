//! From a dead end back to the facts that caused it.

use super::board::Fact;
use super::{ClauseSearch, DeadEnd, Reason};

impl ClauseSearch {
    /// Replaces the newest cause of a dead end by its own causes, until just one is left that
    /// came with the last guess. Returns that one and then the older ones, which stay `traced`.
    pub(super) fn trace(&mut self, (forced, reason): DeadEnd, work: &mut u64) -> Vec<Fact> {
        let depth = self.guesses.len() as u16;
        self.explain(forced, reason);
        self.causes.push(forced.opposite());
        let mut nogood = vec![forced];
        let (mut recent, mut at) = (0, self.trail.len());
        loop {
            *work += self.causes.len() as u64;
            for &cause in &self.causes {
                let record = &mut self.records[cause.candidate()];
                if record.depth > 0 && !record.traced {
                    record.traced = true;
                    record.blame += self.blame;
                    if record.depth == depth { recent += 1 } else { nogood.push(cause) }
                }
            }
            let (newest, reason) = loop {
                at -= 1;
                let fact = self.trail[at];
                let record = &mut self.records[fact.candidate()];
                if std::mem::take(&mut record.traced) {
                    break (fact, record.reason);
                }
            };
            recent -= 1;
            if recent == 0 {
                nogood[0] = newest;
                return nogood;
            }
            self.explain(newest, reason);
        }
    }

    /// Drops the facts that follow from the others, and clears the marks that `trace` left.
    /// Returns the rest, and roughly how many guesses they came with.
    pub(super) fn shorten(&mut self, traced: &[Fact]) -> (Vec<Fact>, u16) {
        let (mut nogood, mut depths) = (Vec::with_capacity(traced.len()), 0u64);
        for &fact in traced {
            let record = self.records[fact.candidate()];
            self.explain(fact, record.reason);
            let mut needed = !record.traced || self.causes.is_empty();
            for cause in &self.causes {
                let record = &self.records[cause.candidate()];
                needed |= !record.traced && record.depth > 0;
            }
            if needed {
                nogood.push(fact);
                depths |= 1 << (record.depth % 64);
            }
        }
        for fact in traced {
            self.records[fact.candidate()].traced = false;
        }
        (nogood, depths.count_ones() as u16)
    }

    /// Lists in `causes` the facts that forced this one.
    fn explain(&mut self, fact: Fact, reason: Reason) {
        self.causes.clear();
        match reason {
            Reason::Chosen => {}
            Reason::Rival(rival) => self.causes.push(rival),
            Reason::Nogood(id) => self.causes.extend_from_slice(&self.nogoods.facts(id)[1..]),
            Reason::LastOf(group) => {
                for slot in 0..self.shape.size() {
                    let member = self.board.member(group.into(), slot);
                    if member != fact.candidate() {
                        self.causes.push(Fact::struck(member));
                    }
                }
            }
        }
    }
}
