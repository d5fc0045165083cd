//! Forward checking and arc consistency as a textbook would write them: a queue of single arcs, a
//! general `revise`, and a copy of the domains for each guess.

use serde_json::{Value, json};
use std::collections::{BTreeMap, VecDeque};
use sudoku_stepper::{Cell, Find, Options, Pick, Puzzle, Strategy, Unit};

type Domains = BTreeMap<Cell, Vec<u8>>;

pub struct Textbook<'a> {
    puzzle: &'a Puzzle,
    options: Options,
    limit: usize,
    /// The cells that have yet to be locked.
    open: Vec<Cell>,
    solutions: usize,
    pub events: Vec<Value>,
    /// After each strike: the arcs that wait.
    pub queues: Vec<Vec<[Cell; 2]>>,
    pub calls: u64,
    pub revisions: u64,
}

impl<'a> Textbook<'a> {
    /// Runs until there are about `limit` events.
    pub fn run(puzzle: &'a Puzzle, options: Options, limit: usize) -> Self {
        let shape = puzzle.shape();
        let given = |cell| puzzle.cells()[shape.index(cell)];
        let open: Vec<Cell> = shape.cells().filter(|&cell| given(cell) == 0).collect();
        let (events, queues) = (Vec::new(), Vec::new());
        let mut this = Self {
            puzzle,
            options,
            limit,
            open,
            solutions: 0,
            events,
            queues,
            calls: 0,
            revisions: 0,
        };
        let legal = |&cell: &Cell| {
            let fits = |&digit: &u8| {
                !shape.cells().any(|other| given(other) == digit && this.sees(cell, other))
            };
            (cell, (1..=shape.size() as u8).filter(fits).collect())
        };
        let mut domains: Domains = this.open.iter().map(legal).collect();
        let arcs = this
            .open
            .iter()
            .filter(|_| this.spreads())
            .flat_map(|&cell| this.arcs_to(cell))
            .collect();
        let is_possible = domains.values().all(|domain| !domain.is_empty());
        if !(is_possible && this.infer(&mut domains, arcs, 0) && this.search(&domains, 0)) {
            this.events.push(json!({"kind": "exhausted", "depth": 0, "solutions": this.solutions}));
        }
        this
    }

    fn spreads(&self) -> bool {
        self.options.strategy == Strategy::ArcConsistency
    }

    fn sees(&self, one: Cell, other: Cell) -> bool {
        let shape = self.puzzle.shape();
        one != other
            && Unit::ALL.iter().any(|&unit| shape.unit_of(unit, one) == shape.unit_of(unit, other))
    }

    fn arcs_to(&self, cell: Cell) -> Vec<[Cell; 2]> {
        self.open.iter().filter(|&&peer| self.sees(peer, cell)).map(|&peer| [peer, cell]).collect()
    }

    fn emit(&mut self, kind: &str, Cell { row, col }: Cell, depth: usize, mut fields: Value) {
        let common = json!({"kind": kind, "row": row, "col": col, "depth": depth});
        fields.as_object_mut().unwrap().extend(common.as_object().unwrap().clone());
        self.events.push(fields);
    }

    fn infer(
        &mut self,
        domains: &mut Domains,
        mut queue: VecDeque<[Cell; 2]>,
        depth: usize,
    ) -> bool {
        while let Some([cell, other]) = queue.pop_front().filter(|_| self.events.len() < self.limit)
        {
            self.revisions += 1;
            let has_support = |digit: &u8| domains[&other].iter().any(|theirs| theirs != digit);
            let (kept, struck): (Vec<u8>, Vec<u8>) =
                domains[&cell].iter().copied().partition(has_support);
            let Some(digit) = struck.first() else { continue };
            self.emit(
                "strike",
                cell,
                depth,
                json!({"digit": digit, "by": other, "candidates": kept}),
            );
            if self.spreads() && !kept.is_empty() {
                queue.extend(self.arcs_to(cell).into_iter().filter(|&[peer, _]| peer != other));
            }
            self.queues.push(queue.iter().copied().collect());
            if kept.is_empty() {
                self.emit("wipeout", cell, depth, json!({}));
                return false;
            }
            domains.insert(cell, kept);
        }
        true
    }

    fn search(&mut self, domains: &Domains, depth: usize) -> bool {
        if self.events.len() >= self.limit {
            return true;
        }
        self.calls += 1;
        let rank = |cell| if self.options.pick == Pick::Fewest { domains[cell].len() } else { 0 };
        let Some(at) = (0..self.open.len()).min_by_key(|&at| rank(&self.open[at])) else {
            self.solutions += 1;
            self.events.push(json!({"kind": "solved", "depth": depth}));
            return self.options.find == Find::First;
        };
        let cell = self.open.remove(at);
        self.emit("select", cell, depth, json!({"candidates": domains[&cell]}));
        for &digit in &domains[&cell] {
            self.emit("try", cell, depth, json!({"digit": digit}));
            self.emit("lock", cell, depth, json!({"digit": digit}));
            let mut left = domains.clone();
            left.insert(cell, vec![digit]);
            let arcs = self.arcs_to(cell).into();
            if self.infer(&mut left, arcs, depth + 1) && self.search(&left, depth + 1) {
                return true;
            }
            self.emit("backtrack", cell, depth, json!({"digit": digit}));
        }
        self.open.insert(at, cell);
        self.emit("deadend", cell, depth, json!({}));
        false
    }
}
