//! Reading, writing and turning puzzles.

use super::convert::{to_js, to_puzzle};
use super::data::JsPuzzle;
use crate::{Error, Order, Puzzle, ReadOptions};
use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> usize {
    crate::MAX_INPUT_BYTES
}

/// The label for a `TextDecoder` of a file that starts with these bytes. It then decodes as
/// `crate::decode` does, whose tables would double the size of the wasm.
#[wasm_bindgen(js_name = encodingOf)]
pub fn encoding_of(start: &[u8]) -> String {
    Encoding::for_bom(start).map_or(UTF_8, |(encoding, _)| encoding).name().into()
}

#[wasm_bindgen(js_name = parseOne, unchecked_return_type = "Puzzle")]
pub fn parse_one(text: &str) -> Result<JsValue, JsValue> {
    to_js(&JsPuzzle::from(&text.parse::<Puzzle>()?))
}

#[wasm_bindgen(js_name = parseAll, unchecked_return_type = "Puzzle[]")]
pub fn parse_all(text: &str) -> Result<JsValue, JsValue> {
    Ok(to_js_array(crate::parse(text)?.iter().map(JsPuzzle::from))?.into())
}

/// Converts one item at a time, so that wasm memory never holds a file's puzzles twice.
fn to_js_array(items: impl Iterator<Item: Serialize>) -> Result<js_sys::Array, JsValue> {
    items.map(|item| to_js(&item)).collect()
}

/// A puzzle, the line where it starts, and the symbols it was written in.
#[derive(Serialize, Tsify)]
struct Entry {
    #[tsify(type = "Puzzle")]
    puzzle: JsPuzzle,
    line: u32,
    alphabet: &'static str,
}

/// What a text holds, and the options that would read it another way.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Reading {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Entry[]")]
    entries: js_sys::Array,
    /// The first hundred things that looked like a puzzle and could not be read.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "ParseError[]")]
    problems: js_sys::Array,
    problem_count: usize,
    other_sizes: Vec<usize>,
    other_alphabets: Vec<&'static str>,
    other_boxes: Vec<String>,
    /// How a list that its program fills by column was read, if there is one.
    #[tsify(type = "\"columns\" | \"rows\" | null")]
    order: Option<&'static str>,
}

#[wasm_bindgen(typescript_custom_section)]
const PARSE_ERROR: &str = "export type ParseError = Error & {
  code: string, reason: string, line?: number, column?: number,
  text?: string, found?: number, expected?: number, alphabet?: string,
};";

#[wasm_bindgen(js_name = readAll, unchecked_return_type = "Reading")]
pub fn read_all(
    text: &str,
    size: Option<usize>,
    alphabet: Option<String>,
    boxes: Option<String>,
    order: Option<String>,
) -> Result<JsValue, JsValue> {
    let (order, order_name) = match order.as_deref().unwrap_or("columns") {
        "columns" => (Order::Columns, "columns"),
        "rows" => (Order::Rows, "rows"),
        other => {
            Err(Error::Option(format!("The order must be columns or rows, not \"{other}\".")))?
        }
    };
    let alphabet = alphabet.map(|name| name.parse()).transpose()?;
    let shape = boxes.map(|name| name.parse()).transpose()?;
    let reading = crate::read(text, &ReadOptions { size, alphabet, shape, order })?;
    let entry = |entry: &crate::Entry| Entry {
        puzzle: (&entry.puzzle).into(),
        line: entry.line,
        alphabet: entry.alphabet.name(),
    };
    to_js(&Reading {
        entries: to_js_array(reading.entries.iter().map(entry))?,
        problems: reading.problems.into_iter().map(Error::from).map(JsValue::from).collect(),
        problem_count: reading.problem_count,
        other_sizes: reading.other_sizes,
        other_alphabets: reading.other_alphabets.iter().map(|other| other.name()).collect(),
        other_boxes: reading.other_shapes.iter().map(ToString::to_string).collect(),
        order: reading.has_other_order.then_some(order_name),
    })
}

#[wasm_bindgen(js_name = writeOne)]
pub fn write_one(
    size: usize,
    cells: Vec<u8>,
    boxes: Option<String>,
    format: &str,
) -> Result<String, JsValue> {
    Ok(crate::write(&to_puzzle(size, cells, boxes)?, format.parse()?))
}

#[wasm_bindgen(js_name = rotateOne, unchecked_return_type = "Puzzle")]
pub fn rotate_one(size: usize, cells: Vec<u8>, boxes: Option<String>) -> Result<JsValue, JsValue> {
    to_js(&JsPuzzle::from(&to_puzzle(size, cells, boxes)?.rotated()))
}

#[wasm_bindgen(js_name = mirrorOne, unchecked_return_type = "Puzzle")]
pub fn mirror_one(size: usize, cells: Vec<u8>, boxes: Option<String>) -> Result<JsValue, JsValue> {
    to_js(&JsPuzzle::from(&to_puzzle(size, cells, boxes)?.mirrored()))
}
