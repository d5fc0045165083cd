//! Reading, writing and turning puzzles.

use super::convert::{to_js, to_puzzle};
use super::plain::PlainPuzzle;
use crate::parse::{decode_text, every_entry};
use crate::{Error, Order, ReadOptions, ReadReport};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsValue> {
    Ok(decode_text(bytes)?)
}

#[wasm_bindgen(js_name = parseAll, unchecked_return_type = "Puzzle[]")]
pub fn parse_all(text: &str) -> Result<JsValue, JsValue> {
    Ok(each_to_js(&every_entry(text)?, |entry| PlainPuzzle::from(&entry.puzzle))?.into())
}

/// One at a time, so that a file's puzzles are never held twice.
fn each_to_js<T: Serialize>(
    entries: &[crate::Entry],
    plain: impl Fn(&crate::Entry) -> T,
) -> Result<js_sys::Array, JsValue> {
    entries.iter().map(|entry| to_js(&plain(entry))).collect()
}

/// A puzzle, the line where it starts, and the symbols it was written in.
#[derive(Serialize, Tsify)]
struct Entry {
    #[tsify(type = "Puzzle")]
    puzzle: PlainPuzzle,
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
    let ReadReport { reading, problems, has_other_order } =
        crate::read_report(text, &ReadOptions { size, alphabet, shape }, order)?.readable()?;
    let entry = |entry: &crate::Entry| Entry {
        puzzle: (&entry.puzzle).into(),
        line: entry.line,
        alphabet: entry.alphabet.name(),
    };
    to_js(&Reading {
        entries: each_to_js(&reading.entries, entry)?,
        problems: problems.into_iter().map(JsValue::from).collect(),
        problem_count: reading.problem_count,
        other_sizes: reading.other_sizes,
        other_alphabets: reading.other_alphabets.iter().map(|other| other.name()).collect(),
        other_boxes: reading.other_shapes.iter().map(ToString::to_string).collect(),
        order: has_other_order.then_some(order_name),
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
    to_js(&PlainPuzzle::from(&to_puzzle(size, cells, boxes)?.rotated()))
}

#[wasm_bindgen(js_name = mirrorOne, unchecked_return_type = "Puzzle")]
pub fn mirror_one(size: usize, cells: Vec<u8>, boxes: Option<String>) -> Result<JsValue, JsValue> {
    to_js(&PlainPuzzle::from(&to_puzzle(size, cells, boxes)?.mirrored()))
}
