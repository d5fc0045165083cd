//! Which way R fills a matrix from its lists.

use super::span::Span;

/// Whether the lists between two places are columns: in `cbind()`, and in `matrix()` or `array()`
/// unless `byrow` is true. `t()` turns any of them.
pub fn is_by_column(text: Span, start: usize, end: usize) -> bool {
    // Room for named arguments, or for the statement that makes a matrix of a named vector.
    let (before, after) =
        (text.between(start.saturating_sub(80), start), text.between(end, end + 200));
    let head = before.split(b")").last().unwrap_or(before);
    let call = after.find(b"matrix(").filter(|_| !head.has_any(b"(")).unwrap_or(0);
    let close = call + after.skip(call).count_until(b")");
    let tail = after.part(0, close + after.skip(close).first_line().len());
    let has = |name: &[u8]| {
        [head, tail].iter().any(|code| {
            let call = |word: Span| code.between(word.start(), word.end() + 1);
            code.split(b" \t\n,=()-").any(|word| *word == *name || *call(word) == *name)
        })
    };
    let is_false = has(b"F") || has(b"FALSE") || has(b"0");
    let is_by_row = has(b"T") || has(b"TRUE") || has(b"rbind(") || (has(b"byrow") && !is_false);
    let fills_columns = has(b"cbind(") || ((has(b"matrix(") || has(b"array(")) && !is_by_row);
    before.ends_with(b"c") && fills_columns != has(b"t(")
}
