//! Rows of fields: CSV, TSV, Markdown tables, and grids with a bar between every two cells.

use super::mark::{Sign, is_prose};
use super::plain;
use super::row::{LONGEST, Row};
use super::span::{SPACES, Span};
use super::text::{BARS, HEAVY_BAR};

/// The cells of a line that has one in each field.
pub fn row(line: Span) -> Option<Box<Row>> {
    let mut fields = fields(line)?;
    let (mut cells, mut labels, mut has_blank, mut has_group) = (Vec::new(), 0, false, false);
    for &field in fields.iter().filter(|field| !field.is_empty()) {
        let sign = sign(field);
        has_blank |= sign.is_blank();
        has_group |= sign == Sign::Stray && field.len() > 1 && field.has_any(b".0123456789-*_xX?");
        if sign == Sign::Label { labels += 1 } else { cells.push(field) }
    }
    let empties = fields.len() - cells.len() - labels;
    // Perhaps a header, or perhaps a row that a comment with commas follows.
    let is_text = labels >= cells.len().max(1) && !(labels == 1 && sign(fields[0]) == Sign::Label);
    // Two empty fields may be margins around the boxes of a row.
    let one_cell_each = cells.iter().all(|field| field.len() == 1)
        || (!has_group && (empties > 2 || cells.iter().all(|field| field.ends_with(b".0"))))
        || plain::is_one_cell_each(&cells);
    if is_text || !one_cell_each {
        return None;
    }
    // Where blanks are spelt out, or in code, a separator at the end opens no further cell.
    fields.pop_if(|last| last.is_empty() && empties == 1 && (has_blank || line.has_any(b"]}")));
    let mut row = Row::new(line, false);
    fields.iter().for_each(|&field| row.push(field, sign(field)));
    Some(row)
}

fn sign(field: Span) -> Sign {
    let is_label = || field.split(b" ").any(|word| is_prose(&word));
    Sign::of_word(&field).unwrap_or_else(|| if is_label() { Sign::Label } else { Sign::Stray })
}

/// The fields between the commonest separator, if there are enough for a 4×4.
fn fields(line: Span) -> Option<Vec<Span>> {
    let separator = [b"\t", b",", b";", BARS].into_iter().max_by_key(|it| line.count(it))?;
    let (is_barred, head) = (separator == BARS, line.until(separator));
    let name = head.find(b"=").or(head.find(b"\":").map(|at| at + 1)).map_or(0, |at| at + 1);
    let inside = match line.trim(SPACES).0 {
        _ if line.count(separator) < 3 => return None,
        // Code is indented and lined up with tabs.
        [_, .., b',' | b';'] if separator == b"\t" && !line.has_any(b"123456789") => return None,
        [b'|' | HEAVY_BAR, inside @ .., b'|' | HEAVY_BAR] if is_barred => Span(inside),
        _ => line.skip(name),
    };
    // Where fields are padded, `||` is one heavy bar.
    let (is_padded, mut fields) = (is_barred && line.has(b" |"), Vec::new());
    for field in inside.split(separator).filter(|it| !(is_padded && it.is_empty())).take(LONGEST) {
        // Brackets may open and close a row, but one alone in a field is a slip.
        let is_slip =
            matches!(*field.trim(b" "), [b'[' | b']' | b'{' | b'}']) && field.end() < inside.end();
        let field = field.trim(if is_slip { b" " } else { b" \t\"[]{};" });
        let is_bold = matches!(*field, [b'*', b'*', b'0'..=b'z', .., b'*', b'*']);
        fields.push(if is_bold { field.trim(b"*") } else { field });
    }
    (4..LONGEST).contains(&fields.len()).then_some(fields)
}
