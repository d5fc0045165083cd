//! What the other fields of a record, such as a line of CSV, say about the puzzle in it.

use super::substring::{Substring, any_of};
use crate::Shape;
use std::ops::Range;

const DELIMITERS: &str = ",;\t";

/// The box that is named just after a puzzle's cells, as in our links, tags and lines: `&box=3x2`.
pub fn named_box(text: Substring, cells: &Range<usize>, size: usize) -> Option<Shape> {
    // Far enough for the quotes and spaces of any of them.
    let near = text.skip(cells.end).take(20).first_line();
    let mut words = near.split(" \t\"#&,:;=/()[]{}").filter(|word| !word.is_empty());
    let name = words.next().filter(|word| word.as_str() == "box").and(words.next())?;
    Shape::named(&name).filter(|shape| shape.size() == size)
}

/// The box in the field just after or before a puzzle's cells, such as `3x2`.
pub fn box_field(text: Substring, cells: &Range<usize>, size: usize) -> Option<Shape> {
    // Room for a box with its quotes, spaces and delimiters.
    const REACH: usize = 12;
    let after = text.skip(cells.end).take(REACH).first_line().as_str();
    let before = text.slice(cells.start.saturating_sub(REACH), cells.start).lines().last()?;
    [after.split(any_of(DELIMITERS)).nth(1), before.rsplit(any_of(DELIMITERS)).nth(1)]
        .into_iter()
        .filter_map(|field| Shape::named(field?.trim_matches([' ', '"'])))
        .find(|shape| shape.size() == size)
}

/// Whether two records with equal puzzles have the same id before the cells and different fields
/// after them. A table of results has such a line for each run on one puzzle.
pub fn is_about_same_puzzle(text: Substring, first: &Range<usize>, second: &Range<usize>) -> bool {
    let around = |cells: &Range<usize>| {
        let before = text.take(cells.start).as_str().rsplit('\n').next().unwrap_or_default();
        (before, text.skip(cells.end).first_line())
    };
    let ((id, fields), (next_id, next_fields)) = (around(first), around(second));
    // The label of a sheet's first row is no id.
    !text[first.clone()].contains('\n')
        && id.contains(any_of(DELIMITERS))
        && id.contains(|it: char| it.is_ascii_alphanumeric())
        && id == next_id
        && fields.trim(" \"").until(DELIMITERS).is_empty()
        && *fields.trim(" \t,;") != *next_fields.trim(" \t,;")
}
