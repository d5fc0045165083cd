//! The store of nogoods: sets of facts that cannot all hold.

use super::board::{Board, CANDIDATES, Fact};

/// How many facts the store holds before it counts as full.
const CAPACITY: usize = 200_000;

/// The end of a list of watchers.
const END: u32 = u32::MAX;

/// Only the first two facts of a nogood are watched: while neither holds, it forces nothing.
#[derive(Clone, Copy)]
struct Nogood {
    start: u32,
    len: u16,
    /// How many guesses its facts followed from. The fewer, the more use it is.
    spread: u16,
    /// The next nogood that watches the same first, and the same second, fact.
    next: [u32; 2],
}

pub struct Nogoods {
    nogoods: Vec<Nogood>,
    facts: Vec<Fact>,
    /// For each fact, the first nogood that watches it.
    watchers: Box<[u32; 2 * CANDIDATES]>,
}

impl Nogoods {
    pub fn new() -> Self {
        Self { nogoods: Vec::new(), facts: Vec::new(), watchers: Box::new([END; 2 * CANDIDATES]) }
    }

    pub fn facts(&self, id: u32) -> &[Fact] {
        let Nogood { start, len, .. } = self.nogoods[id as usize];
        &self.facts[start as usize..][..len.into()]
    }

    /// Stores a nogood and returns its id. One with a `spread` of 0 is never forgotten.
    pub fn add(&mut self, facts: &[Fact], spread: u16) -> u32 {
        let id = self.nogoods.len() as u32;
        let mut next = [END; 2];
        if let [first, second, ..] = facts {
            next[0] = std::mem::replace(&mut self.watchers[first.index()], id);
            next[1] = std::mem::replace(&mut self.watchers[second.index()], id);
        }
        let (start, len) = (self.facts.len() as u32, facts.len() as u16);
        self.nogoods.push(Nogood { start, len, spread, next });
        self.facts.extend_from_slice(facts);
        id
    }

    pub fn is_full(&self) -> bool {
        self.facts.len() > CAPACITY
    }

    /// Keeps the least spread nogoods, up to half the capacity. Ids change.
    pub fn forget(&mut self) {
        let old = std::mem::replace(self, Self::new());
        let mut sizes = [0; 32];
        for nogood in &old.nogoods {
            sizes[usize::from(nogood.spread).min(31)] += usize::from(nogood.len);
        }
        let (mut room, mut cut) = (CAPACITY / 2, 0);
        while cut < 31 && sizes[cut] <= room {
            room -= sizes[cut];
            cut += 1;
        }
        // Of those right at the cut, the oldest go.
        let mut excess = sizes[cut].saturating_sub(room);
        for (id, nogood) in old.nogoods.iter().enumerate() {
            let spread = usize::from(nogood.spread).min(31);
            if spread == cut && excess > 0 {
                excess = excess.saturating_sub(nogood.len.into());
            } else if spread <= cut {
                self.add(old.facts(id as u32), nogood.spread);
            }
        }
    }

    /// Visits the watchers of a fact that now holds. Each finds another fact to watch, or else is
    /// listed in `forcing`: all of its facts hold, except perhaps the first.
    pub fn wake(&mut self, fact: Fact, board: &Board, forcing: &mut Vec<u32>, work: &mut u64) {
        let mut id = std::mem::replace(&mut self.watchers[fact.index()], END);
        while let Some(nogood) = self.nogoods.get_mut(id as usize) {
            *work += 1;
            let facts = &mut self.facts[nogood.start as usize..][..nogood.len.into()];
            let [first, second, rest @ ..] = facts else { break };
            if *first == fact {
                (*first, *second) = (*second, fact);
                nogood.next = [nogood.next[1], nogood.next[0]];
            }
            if !board.holds(first.opposite()) {
                match rest.iter_mut().find(|other| !board.holds(**other)) {
                    Some(other) => std::mem::swap(second, other),
                    None => forcing.push(id),
                }
            }
            let head = std::mem::replace(&mut self.watchers[second.index()], id);
            id = std::mem::replace(&mut nogood.next[1], head);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forgetting_keeps_the_least_spread_and_their_watches() {
        let mut nogoods = Nogoods::new();
        let lasting = [Fact::placed(0), Fact::placed(1)];
        let filler = [2, 3, 4, 5].map(Fact::placed);
        nogoods.add(&filler, 40);
        nogoods.add(&lasting, 0);
        while !nogoods.is_full() {
            nogoods.add(&filler, 1);
        }
        nogoods.forget();
        assert!((CAPACITY / 2 - filler.len()..=CAPACITY / 2).contains(&nogoods.facts.len()));
        assert!(nogoods.nogoods.iter().all(|nogood| nogood.spread <= 1));

        let (mut board, mut forcing) = (Board::new("4x4".parse().unwrap()), Vec::new());
        board.toggle(lasting[1]);
        nogoods.wake(lasting[1], &board, &mut forcing, &mut 0);
        assert_eq!(forcing.len(), 1);
        assert!(nogoods.facts(forcing[0]) == lasting);
    }
}
