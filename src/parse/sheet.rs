//! Rows of fields: CSV, TSV, Markdown tables, and frames with a bar between every two cells.

use super::mark::{Blank, EMPTY_FIELD, Mark, Sign, is_prose};
use super::plain::{self, MAX_WORDS, Word};
use super::stack::Stack;
use super::text::{HEAVY_BAR, Span, is_bar};

/// Reads a line that has one cell in each field, and says whether it was one.
pub fn read(line: Span, stack: &mut Stack) -> bool {
    let Some(fields) = split(line) else { return false };
    let filled = || fields.iter().copied().filter(|field| field.span.len() > 0);
    let cells: Vec<Word> = filled().filter(|field| !is_label(field.span)).collect();
    let labels = filled().count() - cells.len();
    let has_row_label = labels == 1 && fields.first().is_some_and(|field| is_label(field.span));
    if labels > 0 && labels >= cells.len() && !has_row_label {
        // Perhaps a header, or perhaps a row that a comment with commas follows.
        return false;
    }
    let is_group = |field: &Word| Sign::of_word(field.span.bytes).is_none();
    let is_single = |field: &Word| field.span.len() == 1;
    let has_gaps = cells.len() + labels + 2 < fields.len();
    let are_floats = cells.iter().all(|field| field.span.bytes.ends_with(b".0"));
    let one_cell_each = cells.iter().all(is_single)
        || ((has_gaps || are_floats) && !cells.iter().any(is_group))
        || plain::is_one_cell_each(&cells);
    if !one_cell_each {
        return false;
    }
    let start = stack.marks.len();
    for Word { span, gap } in fields {
        let other = if is_label(span) { Sign::Label } else { Sign::Stray };
        stack.marks.push(Mark::new(span, Sign::of_word(span.bytes).unwrap_or(other), gap));
    }
    if let [row @ .., last] = &stack.marks[start..]
        && last.sign == EMPTY_FIELD
        && spells_blanks_out(row)
    {
        // The separator ends the row, and opens no further cell.
        stack.marks.pop();
    }
    stack.add_row(line, false);
    true
}

fn is_label(field: Span) -> bool {
    Sign::of_word(field.bytes).is_none() && field.bytes.split(|&byte| byte == b' ').any(is_prose)
}

fn spells_blanks_out(row: &[Mark]) -> bool {
    let is_blank = |mark: &Mark| matches!(mark.sign, Sign::Blank(_) | Sign::Number(0));
    row.iter().any(is_blank) && row.iter().all(|mark| mark.sign != Sign::Blank(Blank::Field))
}

fn split(line: Span) -> Option<Vec<Word>> {
    let light = |byte: u8| if is_bar(byte) { b'|' } else { byte };
    let count = |separator| line.bytes.iter().filter(|&&byte| light(byte) == separator).count();
    let (count, separator) = b"|;,\t".map(|byte| (count(byte), byte)).into_iter().max()?;
    if count < 3 {
        return None;
    }
    let field_length = |rest: Span| rest.count_while(|byte| light(byte) != separator);
    let mut rest = line;
    let framed = line.trim(b" \t");
    if let (b'|', [b'|' | HEAVY_BAR, .., b'|' | HEAVY_BAR]) = (separator, framed.bytes) {
        rest = framed.part(1, framed.len() - 1);
    } else if let Some(end) = line.part(0, field_length(line)).find(b"=") {
        rest = line.skip(end + 1);
    }
    let is_padded = separator == b'|' && line.find(b" |").is_some();
    let (mut fields, mut gap) = (Vec::new(), 1);
    while fields.len() < MAX_WORDS {
        let field = rest.part(0, field_length(rest));
        let end = rest.bytes.get(field.len());
        if field.len() == 0 && is_padded {
            gap = Mark::HEAVY_BAR;
        } else {
            let indent = field.count_while(|byte| byte == b' ').min(8) as u8;
            gap += if separator == b'|' { 0 } else { indent };
            let span = field.trim(b" \t\"[]{};");
            let is_bold = matches!(span.bytes, [b'*', b'*', b'0'..=b'z', .., b'*', b'*']);
            fields.push(Word {
                span: if is_bold { span.part(2, span.len() - 2) } else { span },
                gap,
            });
            gap = if end == Some(&HEAVY_BAR) { Mark::HEAVY_BAR } else { 1 };
        }
        if end.is_none() {
            return (fields.len() >= 4).then_some(fields);
        }
        rest = rest.skip(field.len() + 1);
    }
    None
}
