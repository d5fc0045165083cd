//! What the other fields of a record, such as a line of CSV, say about the puzzle in it.

use super::span::Span;
use crate::Shape;
use std::ops::Range;

const DELIMITERS: &[u8] = b",;\t";

/// The box in the field just after or before a puzzle's cells, such as `3x2`.
pub fn box_field(text: Span, cells: Range<usize>, size: usize) -> Option<Shape> {
    // Room for a box with its quotes, spaces and delimiters.
    const REACH: usize = 12;
    let after = text.between(cells.end, cells.end + REACH).first_line();
    let before = text.between(cells.start.saturating_sub(REACH), cells.start).lines().last()?;
    let previous = before.count(DELIMITERS).checked_sub(1);
    [after.split(DELIMITERS).nth(1), previous.and_then(|at| before.split(DELIMITERS).nth(at))]
        .into_iter()
        .filter_map(|field| Shape::named(&field?.trim(b" \"")))
        .find(|shape| shape.size() == size)
}

/// Whether two records with equal puzzles have the same id before the cells and different fields
/// after them. A table of results has such a line for each run on one puzzle.
pub fn is_about_same_puzzle(text: Span, first: Range<usize>, second: Range<usize>) -> bool {
    let around = |cells: Range<usize>| {
        let before = text.between(0, cells.start).0.rsplit(|&byte| byte == b'\n').next();
        (Span(before.unwrap_or_default()), text.between(cells.end, text.end()).first_line())
    };
    let ((id, fields), (next_id, next_fields)) = (around(first), around(second));
    id.has_any(DELIMITERS)
        && id.iter().any(u8::is_ascii_alphanumeric)
        && *id == *next_id
        && fields.trim(b" \"").count_until(DELIMITERS) == 0
        && *fields.trim(b" \t,;") != *next_fields.trim(b" \t,;")
}
