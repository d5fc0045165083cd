//! The verdict and the generator, both in slices of time.

use super::convert::{clashing_cells, to_js, to_puzzle, to_shape, within};
use super::data::{Bytes, JsPuzzle};
use crate::{Cell, Puzzle, Verdict};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What is known about a puzzle's solutions.
#[derive(Serialize, Tsify)]
#[tsify(rename = "Verdict")]
#[tsify(missing_as_null)]
struct JsVerdict {
    #[tsify(type = r#""unique" | "multiple" | "none" | "conflict" | "undecided""#)]
    status: &'static str,
    /// A solution, if one has been found.
    #[tsify(type = "Uint8Array | null")]
    solution: Option<Bytes>,
    /// A second one, when there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Uint8Array")]
    other: Option<Bytes>,
    /// The givens that clash.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Cell[]")]
    cells: Option<Vec<Cell>>,
}

fn verdict_to_js(verdict: Verdict) -> Result<JsValue, JsValue> {
    let status = verdict.status();
    let (solution, other, cells) = match verdict {
        Verdict::Unique(solution) => (Some(solution), None, None),
        Verdict::Multiple(solution, other) => (Some(solution), Some(other), None),
        Verdict::Undecided(solution) => (solution, None, None),
        Verdict::Conflict(clashes) => (None, None, Some(clashing_cells(&clashes))),
        Verdict::None => (None, None, None),
    };
    let bytes = |puzzle: Puzzle| Bytes(puzzle.cells().to_vec());
    to_js(&JsVerdict { status, solution: solution.map(bytes), other: other.map(bytes), cells })
}

#[wasm_bindgen(js_name = solveOne, unchecked_return_type = "Verdict")]
pub fn solve_one(size: usize, cells: Vec<u8>, boxes: Option<String>) -> Result<JsValue, JsValue> {
    verdict_to_js(crate::solve(&to_puzzle(size, cells, boxes)?))
}

/// Repeats a slice of work until it says it is done, or the time is up.
fn repeat(budget_ms: f64, mut slice: impl FnMut() -> bool) -> bool {
    within(budget_ms, |budget| {
        while !slice() {
            if !budget.remains() {
                return false;
            }
        }
        true
    })
}

#[wasm_bindgen]
pub struct Prover(crate::Prover);

#[wasm_bindgen]
impl Prover {
    #[wasm_bindgen(constructor)]
    pub fn new(size: usize, cells: Vec<u8>, boxes: Option<String>) -> Result<Self, JsValue> {
        Ok(Self(crate::Prover::new(&to_puzzle(size, cells, boxes)?)))
    }

    pub fn advance(&mut self, budget_ms: f64) -> bool {
        repeat(budget_ms, || self.0.advance())
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn verdict(&self) -> Result<JsValue, JsValue> {
        verdict_to_js(self.0.verdict())
    }
}

#[wasm_bindgen]
pub struct Generator(crate::Generator);

#[wasm_bindgen]
impl Generator {
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: usize,
        boxes: Option<String>,
        seed: f64,
        givens: Option<usize>,
    ) -> Result<Self, JsValue> {
        Ok(Self(crate::Generator::new(to_shape(size, boxes)?, seed as u64, givens)))
    }

    pub fn advance(&mut self, budget_ms: f64) -> bool {
        repeat(budget_ms, || self.0.advance())
    }

    #[wasm_bindgen(unchecked_return_type = "Puzzle")]
    pub fn puzzle(&self) -> Result<JsValue, JsValue> {
        to_js(&JsPuzzle::from(&self.0.puzzle()))
    }
}
