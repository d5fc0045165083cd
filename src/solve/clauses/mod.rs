//! The engine for every shape: a search that learns from its dead ends.
//!
//! This is conflict-driven clause learning, with the rules built in as groups. Each dead end is
//! traced back to a nogood, which keeps the search from meeting it again under other guesses.

mod board;
mod nogoods;
mod trace;

use super::{Ban, Bits, Stop};
use crate::grid::{Digit, Puzzle, Shape};
use board::{Board, CANDIDATES, Fact, candidate, cell_group};
use nogoods::Nogoods;

/// Dead ends between restarts. `RECENCY` to this power must fit in a float.
const RESTART: u32 = 100;

/// How much more a dead end counts than the one before it.
const RECENCY: f32 = 1.05;

/// Why a fact holds.
#[derive(Clone, Copy)]
enum Reason {
    /// It is a given or a guess.
    Chosen,
    /// This other candidate of one of its groups is placed.
    Rival(Fact),
    /// The rest of this group is struck out.
    LastOf(u16),
    /// The rest of this nogood holds.
    Nogood(u32),
}

/// A fact that is forced, though its opposite holds.
type DeadEnd = (Fact, Reason);

/// What the search knows of a candidate.
#[derive(Clone, Copy)]
struct Record {
    reason: Reason,
    /// How many guesses stood when it was placed or struck out.
    depth: u16,
    /// Whether the tracing of the current dead end has reached it.
    traced: bool,
    /// How much it had to do with recent dead ends.
    blame: f32,
}

pub struct ClauseSearch {
    shape: Shape,
    board: Box<Board>,
    records: Box<[Record; CANDIDATES]>,
    nogoods: Nogoods,
    /// The facts that hold, oldest first.
    trail: Vec<Fact>,
    /// How many of them have had their consequences drawn.
    followed: usize,
    /// Where each guess is in the trail.
    guesses: Vec<u32>,
    /// The blame for the next dead end.
    blame: f32,
    dead_ends: u32,
    exhausted: bool,
    // Buffers, kept to spare allocations.
    forcing: Vec<u32>,
    causes: Vec<Fact>,
}

impl ClauseSearch {
    pub fn new(puzzle: &Puzzle, ban: Option<Ban>) -> Self {
        let shape = puzzle.shape();
        let record = Record { reason: Reason::Chosen, depth: 0, traced: false, blame: 1.0 };
        let mut search = Self {
            shape,
            board: Box::new(Board::new(shape)),
            records: Box::new([record; CANDIDATES]),
            nogoods: Nogoods::new(),
            trail: Vec::with_capacity(shape.cell_count() * shape.size()),
            followed: 0,
            guesses: Vec::new(),
            blame: 1.0,
            dead_ends: 0,
            exhausted: false,
            forcing: Vec::new(),
            causes: Vec::new(),
        };
        for (index, &digit) in puzzle.cells().iter().enumerate() {
            if digit != 0 {
                search.add(Fact::placed(candidate(shape.cell(index), digit)), Reason::Chosen);
            }
        }
        if let Some(Ban { index, digit }) = ban {
            search.add(Fact::struck(candidate(shape.cell(index), digit)), Reason::Chosen);
        }
        search
    }

    /// Searches until the next solution, the end, or `work` reaches `pause`.
    pub fn run(&mut self, work: &mut u64, pause: u64) -> Stop {
        while !self.exhausted {
            if *work >= pause {
                return Stop::Paused;
            }
            if let Some(&fact) = self.trail.get(self.followed) {
                self.followed += 1;
                if let Err(dead_end) = self.follow(fact, work) {
                    self.learn(dead_end, work);
                }
            } else if self.dead_ends >= RESTART {
                self.restart();
            } else if let Some(guess) = self.choose(work) {
                self.guesses.push(self.trail.len() as u32);
                self.add(guess, Reason::Chosen);
            } else {
                return Stop::Solved(self.take_solution());
            }
        }
        Stop::Exhausted
    }

    fn add(&mut self, fact: Fact, reason: Reason) {
        self.board.toggle(fact);
        let record = &mut self.records[fact.candidate()];
        (record.reason, record.depth) = (reason, self.guesses.len() as u16);
        self.trail.push(fact);
    }

    #[inline(always)]
    fn force(&mut self, fact: Fact, reason: Reason) -> Result<(), DeadEnd> {
        if self.board.holds(fact.opposite()) {
            return Err((fact, reason));
        }
        if !self.board.holds(fact) {
            self.add(fact, reason);
        }
        Ok(())
    }

    /// Draws the direct consequences of a fact.
    fn follow(&mut self, fact: Fact, work: &mut u64) -> Result<(), DeadEnd> {
        *work += 2;
        for &(group, slot) in &self.board.groups(fact.candidate()) {
            let others = self.board.open(group) & !(1 << slot);
            if !fact.is_struck() {
                for other in Bits(others) {
                    self.force(Fact::struck(self.board.member(group, other)), Reason::Rival(fact))?;
                }
            } else if others & others.wrapping_sub(1) == 0 {
                let last = self.board.member(group, Bits(others).next().unwrap_or(slot));
                self.force(Fact::placed(last), Reason::LastOf(group as u16))?;
            }
        }
        self.nogoods.wake(fact, &self.board, &mut self.forcing, work);
        while let Some(id) = self.forcing.pop() {
            self.force(self.nogoods.facts(id)[0].opposite(), Reason::Nogood(id))?;
        }
        Ok(())
    }

    /// The candidate with the most blame for the size of its smallest group. Units count as much as
    /// cells: five digits in four cells is soon refuted, the other twelve cells and eleven digits not.
    fn choose(&self, work: &mut u64) -> Option<Fact> {
        let size = self.shape.size();
        *work += (size * size) as u64;
        let (mut best, mut best_score) = (None, -1.0);
        for row in 0..size {
            for cell in row << 4..(row << 4) + size {
                let open = self.board.open(cell);
                if open & open.wrapping_sub(1) == 0 {
                    continue;
                }
                for slot in Bits(open) {
                    let blame = self.records[(cell << 4 | slot) % CANDIDATES].blame;
                    // No group of an open candidate is smaller than two.
                    if blame <= 2.0 * best_score {
                        continue;
                    }
                    let mut fewest = u32::MAX;
                    for &(group, _) in &self.board.groups(cell << 4 | slot) {
                        fewest = fewest.min(self.board.open(group).count_ones());
                    }
                    let score = blame / fewest as f32;
                    if score > best_score {
                        (best, best_score) = (Some(Fact::placed(cell << 4 | slot)), score);
                    }
                }
            }
        }
        best
    }

    /// Turns a dead end into a nogood. One that follows from no guess ends the search.
    fn learn(&mut self, dead_end: DeadEnd, work: &mut u64) {
        self.forcing.clear();
        self.exhausted = self.guesses.is_empty();
        if !self.exhausted {
            let traced = self.trace(dead_end, work);
            let (mut nogood, spread) = self.shorten(&traced);
            *work += 2 * traced.len() as u64;
            self.dead_ends += 1;
            self.blame *= RECENCY;
            self.backjump(&mut nogood, spread);
        }
    }

    /// Stores a nogood, goes back to where all but its first fact hold, and denies that one.
    fn backjump(&mut self, nogood: &mut [Fact], spread: u16) {
        let mut depth = 0;
        for at in 1..nogood.len() {
            let its_depth = self.records[nogood[at].candidate()].depth;
            if its_depth > depth {
                depth = its_depth;
                nogood.swap(1, at);
            }
        }
        self.undo_to(depth.into());
        let id = self.nogoods.add(nogood, spread);
        self.add(nogood[0].opposite(), Reason::Nogood(id));
    }

    fn undo_to(&mut self, depth: usize) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        self.followed = kept as usize;
        for &fact in &self.trail[self.followed..] {
            self.board.toggle(fact);
        }
        self.trail.truncate(self.followed);
        self.guesses.truncate(depth);
    }

    /// Takes back every guess, so that an unlucky early one can't hold the search.
    fn restart(&mut self) {
        self.undo_to(0);
        self.dead_ends = 0;
        if self.nogoods.is_full() {
            self.nogoods.forget();
        }
        // Blame is scaled down before it overflows, and kept off the slow floats next to zero.
        let scale = 1.0 / std::mem::replace(&mut self.blame, 1.0);
        for record in self.records.iter_mut() {
            record.blame = record.blame * scale + 1e-9;
        }
    }

    /// Reads the full board, and rules out the guesses that led to it.
    fn take_solution(&mut self) -> Vec<Digit> {
        let mut cells = vec![0; self.shape.cell_count()];
        for (index, digit) in cells.iter_mut().enumerate() {
            *digit = self.board.open(cell_group(self.shape.cell(index))).trailing_zeros() as u8 + 1;
        }
        let mut nogood = Vec::new();
        for &at in self.guesses.iter().rev() {
            nogood.push(self.trail[at as usize]);
        }
        if nogood.is_empty() {
            self.exhausted = true
        } else {
            self.backjump(&mut nogood, 0)
        }
        cells
    }
}
