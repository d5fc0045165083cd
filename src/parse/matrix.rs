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
    let has = |names: &[u8]| uses(head, names) || uses(tail, names);
    let is_by_row = has(b"T TRUE rbind(") || (has(b"byrow") && !has(b"F FALSE 0"));
    let fills_columns = has(b"cbind(") || (has(b"matrix( array(") && !is_by_row);
    before.ends_with(b"c") && fills_columns != has(b"t(")
}

fn uses(code: Span, names: &[u8]) -> bool {
    code.split(b" \t\n,=()-").any(|word| {
        let call = code.between(word.start(), word.end() + 1);
        Span(names).split(b" ").any(|name| *name == *word || *name == *call)
    })
}
