//! Reading, writing and turning puzzles.

use super::convert::{PlainPuzzle, to_js, to_puzzle};
use crate::{Puzzle, ReadOptions};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> usize {
    crate::MAX_INPUT_BYTES
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsValue> {
    Ok(crate::decode(bytes)?)
}

#[wasm_bindgen(js_name = parseOne, unchecked_return_type = "Puzzle")]
pub fn parse_one(text: &str) -> Result<JsValue, JsValue> {
    to_js(&PlainPuzzle::from(&text.parse::<Puzzle>()?))
}

#[wasm_bindgen(js_name = parseAll, unchecked_return_type = "Puzzle[]")]
pub fn parse_all(text: &str) -> Result<JsValue, JsValue> {
    to_js(&crate::parse(text)?.iter().map(PlainPuzzle::from).collect::<Vec<_>>())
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
    entries: Vec<Entry>,
    /// The first hundred things that looked like a puzzle and could not be read.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "(Error & { code: string, line?: number, column?: number })[]")]
    problems: js_sys::Array,
    problem_count: usize,
    other_sizes: Vec<usize>,
    other_alphabets: Vec<&'static str>,
    other_boxes: Vec<String>,
}

#[wasm_bindgen(js_name = readAll, unchecked_return_type = "Reading")]
pub fn read_all(
    text: &str,
    size: Option<usize>,
    alphabet: Option<String>,
    boxes: Option<String>,
) -> Result<JsValue, JsValue> {
    let alphabet = alphabet.map(|name| name.parse()).transpose()?;
    let shape = boxes.map(|name| name.parse()).transpose()?;
    let reading = crate::read(text, &ReadOptions { size, alphabet, shape })?;
    let entry = |entry: &crate::Entry| Entry {
        puzzle: (&entry.puzzle).into(),
        line: entry.line,
        alphabet: entry.alphabet.name(),
    };
    to_js(&Reading {
        entries: reading.entries.iter().map(entry).collect(),
        problems: reading.problems.into_iter().map(JsValue::from).collect(),
        problem_count: reading.problem_count,
        other_sizes: reading.other_sizes,
        other_alphabets: reading.other_alphabets.iter().map(|other| other.name()).collect(),
        other_boxes: reading.other_shapes.iter().map(ToString::to_string).collect(),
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

/// The shape's box, as rows by columns.
#[wasm_bindgen(js_name = boxOf)]
pub fn box_of(size: usize, boxes: Option<String>) -> Result<String, JsValue> {
    Ok(super::convert::to_shape(size, boxes)?.to_string())
}
