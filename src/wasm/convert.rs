//! Values, errors and time, as they cross.

use crate::error::{IS_PLAIN, IS_WORDLESS, placed, refusal};
use crate::{Budget, Cell, Error, GivenClash, Puzzle, Shape};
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

// A digit set crosses as its digits.
#[wasm_bindgen(typescript_custom_section)]
const DIGIT_SET: &str = "export type DigitSet = number[];";

pub fn to_shape(size: usize, boxes: Option<String>) -> Result<Shape, Error> {
    let usual = Shape::for_size(size)?;
    match boxes.map_or(Ok(usual), |text| text.parse::<Shape>())? {
        shape if shape.size() == size => Ok(shape),
        shape => {
            Err(refusal!("A box of {shape} doesn't fit a {size}×{size} board. Use \"{usual}\"."))
        }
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
        let thrown = js_sys::Error::new(&match &error {
            _ if IS_PLAIN => String::new(),
            Error::Parse { message, line, column } => placed(message, *line, *column),
            Error::TooLarge(message) => message.clone(),
            _ if IS_WORDLESS => String::new(),
            _ => error.to_string(),
        });
        // Setting a property of a fresh object cannot fail.
        let set = |key: &str, value: JsValue| _ = Reflect::set(&thrown, &key.into(), &value);
        set("code", error.code().into());
        match &error {
            Error::Parse { line, column, .. } if !IS_PLAIN => {
                line.inspect(|&line| set("line", line.into()));
                column.inspect(|&column| set("column", column.into()));
            }
            Error::Conflict(clashes) => {
                set("cells", to_js(&clashing_cells(clashes)).unwrap_or_default());
                set("clashes", to_js(clashes).unwrap_or_default());
            }
            _ => {}
        }
        thrown.into()
    }
}

#[cfg(feature = "wasm-element")]
impl From<crate::Problem> for JsValue {
    fn from(problem: crate::Problem) -> Self {
        let thrown = Self::from(problem.to_error());
        let set = |key: &str, value: JsValue| _ = Reflect::set(&thrown, &key.into(), &value);
        set("reason", problem.fault.name().into());
        for (key, text) in [
            ("text", &*problem.text),
            ("alphabet", problem.alphabet.map_or("", crate::Alphabet::name)),
        ] {
            if !text.is_empty() {
                set(key, text.into());
            }
        }
        for (key, count) in [("found", problem.found), ("expected", problem.expected)] {
            if count > 0 {
                set(key, (count as u32).into());
            }
        }
        thrown
    }
}
