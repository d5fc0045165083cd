//! The solver as a textbook would write it: plain recursion, no bitmasks, events as JSON.

use super::inference::Textbook;
use serde_json::{Value, json};
use sudoku_stepper::{Bug, Find, Options, Puzzle, Strategy};

type At = (usize, usize);

pub struct Reference {
    grid: Vec<Vec<u8>>,
    box_rows: usize,
    box_cols: usize,
    options: Options,
    solutions: usize,
    limit: usize,
    events: Vec<Value>,
}

/// The first `limit` events of a run.
pub fn events(puzzle: &Puzzle, options: Options, limit: usize) -> Vec<Value> {
    if matches!(options.strategy, Strategy::ForwardChecking | Strategy::ArcConsistency) {
        return Textbook::run(puzzle, options, limit).events.into_iter().take(limit).collect();
    }
    let shape = puzzle.shape();
    let mut model = Reference {
        grid: puzzle.cells().chunks(shape.size()).map(<[u8]>::to_vec).collect(),
        box_rows: shape.box_rows(),
        box_cols: shape.box_cols(),
        options,
        solutions: 0,
        limit,
        events: Vec::new(),
    };
    if !model.solve(0) {
        model.events.push(json!({"kind": "exhausted", "depth": 0, "solutions": model.solutions}));
    }
    model.events.truncate(limit);
    model.events
}

impl Reference {
    fn cells(&self) -> impl Iterator<Item = At> + use<> {
        let size = self.grid.len();
        (0..size * size).map(move |index| (index / size, index % size))
    }

    fn number(&self, unit: &str, (row, col): At) -> usize {
        match unit {
            "row" => row,
            "column" => col,
            _ => row / self.box_rows * (self.grid.len() / self.box_cols) + col / self.box_cols,
        }
    }

    fn checked(&self, units: [&'static str; 3]) -> Vec<&'static str> {
        let forgotten = |unit: &str| unit == "box" && self.options.bug == Some(Bug::NoBox);
        units.into_iter().filter(|unit| !forgotten(unit)).collect()
    }

    fn holder(&self, unit: &str, at: At, digit: u8) -> Option<At> {
        self.cells().find(|&(row, col)| {
            self.grid[row][col] == digit && self.number(unit, (row, col)) == self.number(unit, at)
        })
    }

    fn conflicts(&self, at: At, digit: u8) -> Vec<Value> {
        let units = self.checked(["row", "column", "box"]).into_iter();
        let found = units.filter_map(|unit| Some((unit, self.holder(unit, at, digit)?)));
        found.map(|(unit, (row, col))| json!({"unit": unit, "row": row, "col": col})).collect()
    }

    fn digits(&self) -> Vec<u8> {
        (1..=self.grid.len() as u8).collect()
    }

    fn emit(&mut self, kind: &str, (row, col): At, depth: usize, mut fields: Value) {
        let common = json!({"kind": kind, "row": row, "col": col, "depth": depth});
        fields.as_object_mut().unwrap().extend(common.as_object().unwrap().clone());
        self.events.push(fields);
    }

    fn single(&self, table: &[(At, Vec<u8>)]) -> Option<(At, u8, Value)> {
        if table.iter().any(|(_, legal)| legal.is_empty()) {
            return None;
        }
        if let Some((at, legal)) = table.iter().find(|(_, legal)| legal.len() == 1) {
            return Some((*at, legal[0], json!({"reason": "naked-single"})));
        }
        for unit in self.checked(["row", "column", "box"]) {
            for number in 0..self.grid.len() {
                for digit in self.digits() {
                    let fits = |(at, legal): &&(At, Vec<u8>)| {
                        self.number(unit, *at) == number && legal.contains(&digit)
                    };
                    if let [(at, _)] = table.iter().filter(fits).collect::<Vec<_>>()[..] {
                        return Some((
                            *at,
                            digit,
                            json!({"reason": "hidden-single", "unit": unit}),
                        ));
                    }
                }
            }
        }
        None
    }

    /// Writes a digit and searches on. `Some` is a result for the caller to return.
    fn descend(&mut self, at: At, digit: u8, depth: usize, mut why: Value) -> Option<bool> {
        why["digit"] = digit.into();
        self.grid[at.0][at.1] = digit;
        self.emit("lock", at, depth, why.clone());
        let solved = self.solve(depth + 1);
        if solved || (self.options.bug == Some(Bug::NoRetry) && why["reason"].is_null()) {
            return Some(solved);
        }
        if self.options.bug != Some(Bug::NoUndo) {
            self.grid[at.0][at.1] = 0;
            why.as_object_mut().unwrap().remove("unit");
            self.emit("backtrack", at, depth, why);
        }
        None
    }

    fn solve(&mut self, depth: usize) -> bool {
        if self.events.len() >= self.limit {
            return true;
        }
        let strategy = self.options.strategy;
        let empty: Vec<At> = self.cells().filter(|&(row, col)| self.grid[row][col] == 0).collect();
        if empty.is_empty() {
            self.solutions += 1;
            self.events.push(json!({"kind": "solved", "depth": depth}));
            return self.options.find == Find::First && self.options.bug != Some(Bug::NoStop);
        }
        let (mut at, mut digits) = (empty[0], self.digits());
        if matches!(strategy, Strategy::Mrv | Strategy::Propagation) {
            let legal =
                |at| digits.iter().copied().filter(|&d| self.conflicts(at, d).is_empty()).collect();
            let table: Vec<(At, Vec<u8>)> = empty.iter().map(|&at| (at, legal(at))).collect();
            if let (Strategy::Propagation, Some((at, digit, why))) = (strategy, self.single(&table))
            {
                return self.descend(at, digit, depth, why).unwrap_or(false);
            }
            (at, digits) = table.into_iter().min_by_key(|(_, legal)| legal.len()).unwrap();
        }
        self.emit("select", at, depth, json!({"candidates": digits}));
        if strategy == Strategy::Candidates {
            for unit in self.checked(["column", "row", "box"]) {
                let removed: Vec<u8>;
                (removed, digits) =
                    digits.iter().partition(|&&d| self.holder(unit, at, d).is_some());
                let fields = json!({"unit": unit, "removed": removed, "candidates": digits});
                self.emit("filter", at, depth, fields);
            }
        }
        for digit in digits {
            self.emit("try", at, depth, json!({"digit": digit}));
            let conflicts = self.conflicts(at, digit);
            if strategy == Strategy::Backtracking && !conflicts.is_empty() {
                self.emit("clash", at, depth, json!({"digit": digit, "conflicts": conflicts}));
            } else if let Some(result) = self.descend(at, digit, depth, json!({})) {
                return result;
            }
        }
        self.emit("deadend", at, depth, json!({}));
        false
    }
}
