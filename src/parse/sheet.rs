//! Rows of fields: CSV, TSV, Markdown tables, and grids with a bar between every two cells.
//!
//! Quotes do not protect a separator, as they would in CSV: `"5,3,,,7,,,,"` in code is a row too.

use super::fold::BARS;
use super::plain;
use super::row::{MAX_TOKENS, Row};
use super::substring::{SPACES, Substring, any_of};
use super::token::{Symbol, is_prose};

/// The cells of a line that has one in each field.
pub fn row(line: Substring) -> Option<Row> {
    let mut fields = fields(line)?;
    let (mut cells, mut labels, mut has_blank, mut has_group) = (Vec::new(), 0, false, false);
    for &field in fields.iter().filter(|field| !field.is_empty()) {
        let symbol = symbol_of(field);
        has_blank |= symbol.is_blank();
        has_group |= symbol == Symbol::Stray
            && field.len() > 1
            && field.contains(any_of(".0123456789-*_xX?"));
        if symbol == Symbol::Label { labels += 1 } else { cells.push(field) }
    }
    let empties = fields.len() - cells.len() - labels;
    // Perhaps a header, or perhaps a row that a comment with commas follows.
    let is_text =
        labels >= cells.len().max(1) && !(labels == 1 && symbol_of(fields[0]) == Symbol::Label);
    // Two empty fields may be margins around the boxes of a row.
    let one_cell_each = cells.iter().all(|field| field.len() == 1)
        || (!has_group && (empties > 2 || cells.iter().all(|field| field.ends_with(".0"))))
        || plain::is_one_cell_each(&cells);
    if is_text || !one_cell_each {
        return None;
    }
    // Where blanks are spelt out, or in code, a separator at the end opens no further cell.
    let is_code = line.contains([']', '}']);
    fields.pop_if(|last| last.is_empty() && empties == 1 && (has_blank || is_code));
    let mut row = Row::new(line, false);
    fields.iter().for_each(|&field| row.push(field, symbol_of(field)));
    Some(row)
}

fn symbol_of(field: Substring) -> Symbol {
    let is_label = || field.split(" ").any(|word| is_prose(&word));
    Symbol::of_word(&field)
        .unwrap_or_else(|| if is_label() { Symbol::Label } else { Symbol::Stray })
}

/// The fields between the commonest separator, if there are enough for a 4×4.
fn fields(line: Substring) -> Option<Vec<Substring>> {
    let counted = ["\t", ",", ";", BARS].map(|set| (set, line.matches(any_of(set)).count()));
    let (separator, count) = counted.into_iter().max_by_key(|&(_, count)| count)?;
    if count < 3 {
        return None;
    }
    let (is_barred, trimmed) = (separator == BARS, line.trim(SPACES));
    let inside = match trimmed.as_bytes() {
        // Code is indented and lined up with tabs.
        [_, .., b',' | b';'] if separator == "\t" && !line.contains(any_of("123456789")) => {
            return None;
        }
        [b'|' | b'!', .., b'|' | b'!'] if is_barred => trimmed.slice(1, trimmed.len() - 1),
        _ => line.skip(name_len(&line.until(separator))),
    };
    // Where fields are padded, `||` is one heavy bar.
    let is_padded = is_barred && line.contains(" |");
    let pieces = inside.split(separator).filter(|field| !(is_padded && field.is_empty()));
    let fields: Vec<_> =
        pieces.take(MAX_TOKENS).map(|field| unwrap(field, field.end() == inside.end())).collect();
    (4..MAX_TOKENS).contains(&fields.len()).then_some(fields)
}

/// The length of the `row =` or `"row":` with which a first field starts, or 0.
fn name_len(field: &str) -> usize {
    field.find('=').map(|at| at + 1).or(field.find("\":").map(|at| at + 2)).unwrap_or(0)
}

/// A field without its padding, quotes, brackets and Markdown's bold.
fn unwrap(field: Substring, is_last: bool) -> Substring {
    // Brackets may open and close a row, but one alone in a field is a typo.
    let is_typo = !is_last && matches!(field.trim(" ").as_str(), "[" | "]" | "{" | "}");
    let field = field.trim(if is_typo { " " } else { " \t\"[]{};" });
    let is_bold = matches!(field.as_bytes(), [b'*', b'*', b'0'..=b'z', .., b'*', b'*']);
    if is_bold { field.trim("*") } else { field }
}
