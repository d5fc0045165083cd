//! Converts values, errors and time budgets between Rust and JavaScript.

use crate::{Budget, Cell, Error, GivenClash, Problem, Puzzle, Shape};
use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // A global in windows, workers and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Runs `work` with a budget of this many milliseconds, which may be infinite.
pub fn within<T>(milliseconds: f64, work: impl FnOnce(&mut Budget) -> T) -> T {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = milliseconds.is_finite().then(|| now() + milliseconds);
    work(&mut Budget::lasting(&|| deadline.is_none_or(|deadline| now() < deadline)))
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(value.serialize(&serializer)?)
}

// A digit set is serialized as a list of its digits.
#[wasm_bindgen(typescript_custom_section)]
const DIGIT_SET: &str = "export type DigitSet = number[];";

pub fn to_shape(size: usize, boxes: Option<String>) -> Result<Shape, Error> {
    let usual = Shape::for_size(size)?;
    match boxes.map_or(Ok(usual), |text| text.parse::<Shape>())? {
        shape if shape.size() == size => Ok(shape),
        shape => Err(Error::Option(format!(
            "A box of {shape} doesn't fit a {size}×{size} board. Use \"{usual}\"."
        ))),
    }
}

pub fn to_puzzle(size: usize, cells: Vec<u8>, boxes: Option<String>) -> Result<Puzzle, Error> {
    Puzzle::new(to_shape(size, boxes)?, cells)
}

/// Each cell that takes part in a clash, once.
pub fn clashing_cells(clashes: &[GivenClash]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for cell in clashes.iter().flat_map(|clash| [clash.first, clash.second]) {
        let at = cells.partition_point(|&earlier| earlier < cell);
        if cells.get(at) != Some(&cell) {
            cells.insert(at, cell);
        }
    }
    cells
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        set(&thrown, "code", error.code());
        match error {
            Error::Parse { line, column, problem, .. } => {
                line.inspect(|&line| set(&thrown, "line", line));
                column.inspect(|&column| set(&thrown, "column", column));
                problem.inspect(|problem| set_cause(&thrown, problem));
            }
            Error::Conflict(clashes) => {
                set(&thrown, "cells", to_js(&clashing_cells(&clashes)).unwrap_or_default());
                set(&thrown, "clashes", to_js(&clashes).unwrap_or_default());
            }
            _ => {}
        }
        thrown.into()
    }
}

/// Adds the reason, and those of its fields that it fills.
fn set_cause(error: &js_sys::Error, problem: &Problem) {
    set(error, "reason", problem.fault.name());
    if !problem.text.is_empty() {
        set(error, "text", &problem.text);
    }
    if let Some(alphabet) = problem.alphabet {
        set(error, "alphabet", alphabet.name());
    }
    for (key, count) in [("found", problem.found), ("expected", problem.expected)] {
        if count > 0 {
            set(error, key, count);
        }
    }
}

fn set(error: &js_sys::Error, key: &str, value: impl Into<JsValue>) {
    // Setting a property of a fresh object cannot fail.
    _ = Reflect::set(error, &key.into(), &value.into());
}
