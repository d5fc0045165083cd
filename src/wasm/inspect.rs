//! The members of a run that the core build leaves out. `blame` alone would add the whole prover.

use super::convert::{to_js, within};
use super::run::Run;
use crate::{Blame, Cell};
use js_sys::{Float64Array, Uint16Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What no solution agrees with: the givens, the guess at a depth, or nothing on the stack.
#[derive(Serialize, Tsify)]
#[serde(tag = "fault", rename_all = "lowercase")]
#[tsify(rename = "Blame")]
enum JsBlame {
    Givens {},
    Guess { depth: u16 },
    Nothing {},
}

/// The guesses on the stack at a position, and how many have stood since an earlier one.
#[derive(Serialize, Tsify)]
struct DepthSample {
    depth: u16,
    held: u16,
}

/// The head of the queue of arcs, and the length of the whole.
#[derive(Serialize, Tsify)]
struct ArcQueue {
    /// Each is the cell to revise, and the peer to revise it against.
    #[tsify(type = "[Cell, Cell][]")]
    first: Vec<Vec<Cell>>,
    length: u32,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Call[]")]
    pub fn stack(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.search().stack())
    }

    #[wasm_bindgen(js_name = depthAt, unchecked_return_type = "DepthSample | null")]
    pub fn depth_at(
        &mut self,
        position: f64,
        since: f64,
        budget_ms: f64,
    ) -> Result<JsValue, JsValue> {
        let search = within(budget_ms, |budget| self.0.peek(position as u64, budget));
        to_js(&search.map(|search| DepthSample {
            depth: search.depth_held_since(u64::MAX) as u16,
            held: search.depth_held_since(since as u64) as u16,
        }))
    }

    pub fn estimate(&self) -> Option<f64> {
        self.0.estimate()
    }

    #[wasm_bindgen(unchecked_return_type = "StepEvent | null")]
    pub fn step(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.0.step())
    }

    #[wasm_bindgen(unchecked_return_type = "StepEvent | null")]
    pub fn back(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.0.back())
    }

    pub fn footprint(&self) -> usize {
        self.0.footprint()
    }

    pub fn checks(&self) -> f64 {
        self.0.search().checks() as f64
    }

    pub fn calls(&self) -> f64 {
        self.0.search().calls() as f64
    }

    #[wasm_bindgen(unchecked_return_type = "ArcQueue")]
    pub fn arcs(&self, most: usize) -> Result<JsValue, JsValue> {
        let search = self.0.search();
        let first = search.arcs().take(most).map(Vec::from).collect();
        to_js(&ArcQueue { first, length: search.arcs().count() as u32 })
    }

    pub fn struck(&self) -> Uint16Array {
        let search = self.0.search();
        let shape = search.board().shape();
        let mut sets = vec![0; shape.cell_count()];
        for &(cell, digit) in search.struck() {
            sets[shape.index(cell)] |= 1 << (digit - 1);
        }
        sets[..].into()
    }

    pub fn heat(&self) -> Float64Array {
        self.0.search().heat().map(|locks| locks as f64).collect::<Vec<_>>()[..].into()
    }

    #[wasm_bindgen(js_name = pencilMarks)]
    pub fn pencil_marks(&self) -> Uint16Array {
        self.0.search().pencil_marks().map(|marks| marks.0).collect::<Vec<_>>()[..].into()
    }

    #[wasm_bindgen(unchecked_return_type = "Blame | null")]
    pub fn blame(&mut self, budget_ms: f64) -> Result<JsValue, JsValue> {
        to_js(&within(budget_ms, |budget| self.0.blame(budget)).map(|blame| match blame {
            Blame::Givens => JsBlame::Givens {},
            Blame::Guess(depth) => JsBlame::Guess { depth: depth as u16 },
            Blame::Nothing => JsBlame::Nothing {},
        }))
    }
}
