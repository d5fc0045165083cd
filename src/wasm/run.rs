//! A run, with the members that every build has. Positions are JavaScript numbers, which are exact up to 2^53.

use super::convert::{to_js, to_puzzle, to_shape, within};
use crate::{Cell, DigitSet, Error, Kind, Options, Query, Sighting, Unit};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = eventOrderVersion)]
pub fn event_order_version() -> u32 {
    crate::EVENT_ORDER_VERSION
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type JsQuery;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &JsQuery) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn row(this: &JsQuery) -> Option<u8>;
    #[wasm_bindgen(method, getter)]
    fn col(this: &JsQuery) -> Option<u8>;
    #[wasm_bindgen(method, getter, js_name = maxDepth)]
    fn max_depth(this: &JsQuery) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn forced(this: &JsQuery) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn unit(this: &JsQuery) -> Option<String>;
}

pub(super) fn to_query(query: &JsQuery) -> Result<Query, Error> {
    Ok(Query {
        kind: query.kind().map(|name| name.parse()).transpose()?,
        cell: query.row().zip(query.col()).map(|(row, col)| Cell { row, col }),
        max_depth: query.max_depth(),
        forced: query.forced(),
        unit: query.unit().map(|name| name.parse::<Unit>()).transpose()?,
    })
}

/// Where an event was found or, while pending, how far the run has been looked through.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
#[tsify(rename = "Sighting")]
enum JsSighting {
    Found { position: u64 },
    Pending { position: u64 },
    None {},
}

/// A cell at which the search is guessing, and the digits that it has yet to try there.
#[derive(Serialize, Tsify)]
struct OpenGuess {
    row: u8,
    col: u8,
    left: DigitSet,
}

#[wasm_bindgen]
pub struct Run(pub(super) crate::Run);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: usize,
        cells: Vec<u8>,
        boxes: Option<String>,
        strategy: &str,
        find: &str,
        bug: Option<String>,
        pick: &str,
    ) -> Result<Self, JsValue> {
        let bug = bug.map(|name| name.parse()).transpose()?;
        let options =
            Options { strategy: strategy.parse()?, find: find.parse()?, bug, pick: pick.parse()? };
        Ok(Self(crate::Run::new(&to_puzzle(size, cells, boxes)?, options)?))
    }

    pub fn seek(&mut self, position: f64, budget_ms: f64) -> bool {
        within(budget_ms, |budget| self.0.seek_within(position as u64, budget))
    }

    pub fn scan(&mut self, budget_ms: f64) -> bool {
        within(budget_ms, |budget| self.0.scan(budget))
    }

    #[wasm_bindgen(unchecked_return_type = "Sighting")]
    pub fn locate(
        &mut self,
        queries: Vec<JsQuery>,
        from: f64,
        to: f64,
        budget_ms: f64,
    ) -> Result<JsValue, JsValue> {
        let queries = queries.iter().map(to_query).collect::<Result<Vec<_>, _>>()?;
        let (from, to) = (from as u64, to as u64);
        to_js(&match within(budget_ms, |budget| self.0.locate(&queries, from, to, budget)) {
            Sighting::Found(position) => JsSighting::Found { position },
            Sighting::Pending(position) => JsSighting::Pending { position },
            Sighting::None => JsSighting::None {},
        })
    }

    pub fn position(&self) -> f64 {
        self.0.steps() as f64
    }

    pub fn length(&self) -> Option<f64> {
        self.0.length().map(|length| length as f64)
    }

    pub fn scanned(&self) -> f64 {
        self.0.scanned() as f64
    }

    pub fn solutions(&self) -> f64 {
        self.0.search().count_of(Kind::Solved) as f64
    }

    #[wasm_bindgen(unchecked_return_type = "StepEvent | null")]
    pub fn event(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.search().event())
    }

    pub fn board(&self) -> Uint8Array {
        self.0.search().board().cells().into()
    }

    #[wasm_bindgen(js_name = latestGuess, unchecked_return_type = "OpenGuess | null")]
    pub fn latest_guess(&self, max_depth: usize) -> Result<JsValue, JsValue> {
        let guess = self.0.search().latest_guess(max_depth);
        to_js(&guess.map(|(Cell { row, col }, left)| OpenGuess { row, col, left }))
    }

    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.search().stats())
    }

    #[wasm_bindgen(unchecked_return_type = "Conflict[]")]
    pub fn conflicts(&self, row: u8, col: u8, digit: u8) -> Result<JsValue, JsValue> {
        to_js(&self.0.search().conflicts(Cell { row, col }, digit))
    }
}

/// The shape's box, as rows by columns.
#[wasm_bindgen(js_name = boxOf)]
pub fn box_of(size: usize, boxes: Option<String>) -> Result<String, JsValue> {
    Ok(to_shape(size, boxes)?.to_string())
}
