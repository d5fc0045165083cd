//! Which way R fills a matrix from its lists.

use super::substring::Substring;

/// Whether the lists between two offsets are columns: in `cbind()`, and in `matrix()` or `array()`
/// unless `byrow` is true. `t()` transposes any of them.
pub fn is_by_column(text: Substring, start: usize, end: usize) -> bool {
    // Room for named arguments, or for the statement that makes a matrix of a named vector.
    let before = text.between(start.saturating_sub(80), start);
    let after = text.between(end, end + 200);
    if !before.ends_with('c') {
        return false;
    }
    let head = before.split(")").last().unwrap_or(before);
    let call = after.to_ascii_lowercase().find("matrix(").filter(|_| !head.contains('('));
    let call = call.unwrap_or(0);
    let close = call + after.skip(call).until(")").len();
    let tail = after.take(close + after.skip(close).first_line().len());
    let has = |names: &[&str]| uses(head, names) || uses(tail, names);
    let is_by_row =
        has(&["T", "TRUE", "rbind("]) || (has(&["byrow"]) && !has(&["F", "FALSE", "0"]));
    let fills_columns = has(&["cbind("]) || (has(&["matrix(", "array("]) && !is_by_row);
    fills_columns != has(&["t("])
}

/// Whether code has one of these words. A name that ends with `(` must be called.
fn uses(code: Substring, names: &[&str]) -> bool {
    code.split(" \t\n,=()-").any(|word| {
        let call = code.between(word.start(), word.end() + 1);
        names.contains(&word.as_str()) || names.contains(&call.as_str())
    })
}
