//! Lists in code and JSON. Only the innermost brackets matter: each pair holds a row, a whole
//! puzzle, or strings that are read as lines.

use super::candidate::{Candidate, Found};
use super::comments::{is_comment, without_remark};
use super::mark::{BLANK_WORD, EMPTY_FIELD, Mark, Sign};
use super::matrix::is_by_column;
use super::row::Row;
use super::span::Span;
use super::stack::Stack;

pub fn find(text: Span, size: Option<usize>, found: Found) {
    let mut keep_boards = |mut candidate: Candidate| {
        if let Ok(grid) = &mut candidate.content {
            rub_out_named_blanks(&mut grid.marks, text);
            grid.is_by_column = is_by_column(text, candidate.start, candidate.end);
        }
        if candidate.content.is_ok() || candidate.kin != 0 {
            found(candidate);
        }
    };
    let mut stack = Stack::new(size, &mut keep_boards);
    let (mut searched, mut last_end) = (0, 0);
    while let Some(bracketed) = next_list(text, &mut searched) {
        let (list, code) =
            (bracketed.part(1, bracketed.len() - 1), text.between(last_end, bracketed.start()));
        let mut row = Row::new(bracketed, false);
        // Whatever stands right beside a row is meant as one. No indent is 200 wide.
        let is_sibling = last_end > 0 && code.len() < 200 && code.has_only(b", \t\n");
        let Some(contents) = classify(list, is_sibling, &mut row) else { continue };
        part_rows(code, &mut stack);
        last_end = bracketed.end();
        if contents == Contents::Cells {
            stack.add(row);
            continue;
        }
        stack.end_paragraph();
        match contents {
            Contents::Lines => stack.add_lines(list),
            _ => {
                each_item(list, &mut |item, _| add_string(item.trim(b"\""), row.width, &mut stack))
            }
        }
        stack.end_paragraph();
    }
    stack.end_grid();
}

/// The next innermost pair of brackets, and what lies between them.
fn next_list<'a>(text: Span<'a>, at: &mut usize) -> Option<Span<'a>> {
    // Where each kind of bracket was last opened. One of another kind inside it is a slip.
    let mut opened = [None; 3];
    let kind = |bracket| usize::from(bracket >= b'[') + usize::from(bracket >= b'{');
    loop {
        let (here, ahead) = (*at, Span(text.0.get(*at..)?));
        *at += 1;
        match *ahead {
            // Parts of a cell, as in `Some(3)` and `Cell('3')`.
            [b'(', _, b')', ..]
            | [b'(', b'0'..=b'9' | b'-', _, b')', ..]
            | [b'(', b'"', _, b'"', b')', ..] => *at += ahead.count_until(b")"),
            _ if (here == 0 || text[here - 1] == b'\n') && is_comment(ahead.first_line()) => {
                *at += ahead.count_until(b"\n");
            }
            [bracket @ (b'(' | b'[' | b'{'), ..] => opened[kind(bracket)] = Some(here),
            [bracket @ (b')' | b']' | b'}'), ..] => {
                if let Some(open) = opened[kind(bracket)] {
                    return Some(text.part(open, *at));
                }
            }
            _ => {}
        }
    }
}

/// A line of code between two lists ends a grid, and a change of depth may.
fn part_rows(code: Span, stack: &mut Stack) {
    for line in code.lines() {
        let is_whole = line.start() > code.start() && line.end() < code.end();
        if is_whole && !is_comment(line) && line.iter().any(u8::is_ascii_alphanumeric) {
            return stack.end_grid();
        }
        let line = without_remark(line);
        if is_whole || line.count_until(b")]}") < line.count_until(b"([{") {
            stack.end_paragraph();
        }
    }
}

#[derive(PartialEq)]
enum Contents {
    Cells,
    Lines,
    Strings,
}

/// Visits each item with what it is as one cell.
fn each_item<'a>(list: Span<'a>, visit: &mut dyn FnMut(Span<'a>, Option<Sign>)) {
    // MiniZinc and OCaml put bars inside the brackets.
    let separators: &[u8] = if list.starts_with(b"|") { b" \t\n,;\"|" } else { b" \t\n,;\"" };
    let (mut rest, has_commas, mut awaits_item) = (list, list.has_any(b",;"), true);
    while let Some(&first) = rest.first() {
        let (is_item, len) = match *rest {
            [b'#', b' ', ..] | [b'/', b'/', ..] => (false, rest.first_line().len()),
            [b'%', b' ', ..] | [b'-', b'-', b' ', b'A'..=b'z', ..] if has_commas => {
                (false, rest.first_line().len())
            }
            [b'/', b'*', ..] => (false, rest.find(b"*/").unwrap_or(rest.len()) + 2),
            [b',', ..] => (awaits_item, 1),
            [b'"', ..] => (true, rest.skip(1).count_until(b"\"") + 2),
            _ if first == b'\\' || separators.contains(&first) => (false, 1),
            _ => (true, rest.count_until(separators)),
        };
        let (word, cell) = match wrapped_cell(rest).filter(|_| has_commas) {
            Some(wrapped) => wrapped,
            None if first == b',' => (rest.part(0, 0), rest.part(0, 0)),
            None => (rest.part(0, len), rest.part(0, len).trim(b"\" ")),
        };
        if is_item {
            let sign = Sign::of_word(&cell);
            // A string longer than "7.0" is a row, though it may look like pencil marks.
            visit(word, sign.filter(|&sign| first != b'"' || len <= 5 || sign == BLANK_WORD));
        }
        awaits_item = first == b',' || (awaits_item && !is_item);
        rest = rest.skip(word.len().max(1));
    }
}

/// The whole of `Just 3` or `Some(3)`, and its 3.
fn wrapped_cell(item: Span) -> Option<(Span, Span)> {
    item.first().filter(|first| first.is_ascii_alphabetic())?;
    let name = item.count_while(|&byte| byte.is_ascii_alphabetic() || byte == b'.' || byte == b':');
    // No cell is longer, with its quotes.
    let rest = item.skip(name + 1).part(0, 6);
    let (len, close) = match item.get(name)? {
        b'(' => (rest.count_until(b")"), 1),
        b' ' => (rest.count_while(u8::is_ascii_digit), 0),
        _ => return None,
    };
    (len > 0 && !Sign::of_word(&item[..name]).is_some_and(Sign::is_blank))
        .then(|| (item.part(0, name + 1 + len + close), rest.part(0, len).trim(b"\"")))
}

/// Fills the row with the items, and says what they are if they may make a board.
fn classify(list: Span, is_sibling: bool, row: &mut Row) -> Option<Contents> {
    let (mut strings, mut others, mut is_other_form) = (0, 0, false);
    // A name that comes again and again may stand for a blank.
    let mut last_other: &[u8] = b"";
    each_item(list, &mut |word, sign| {
        let is_quoted = word.starts_with(b"\"");
        row.push(word.trim(b"\""), sign.unwrap_or(Sign::Stray));
        is_other_form |= match is_quoted {
            true => word.has_any(b"\n"),
            false => word.has_any(b":=|!+") && !word.has(b"e+0") && !word.has(b"::"),
        };
        match sign {
            None if is_quoted => strings += 1,
            None if *word != *last_other => (others, last_other) = (others + 1, word.0),
            _ => {}
        }
    });
    // A row has at least four cells, of which a quarter may be slips.
    let cells = row.width - strings - others;
    let is_row = row.width >= 4 && strings + others <= cells / 3;
    if is_other_form {
        None
    } else if is_row || (is_sibling && cells >= 3 && strings == 0) {
        // A grid that is merely wrapped in one pair of brackets has rows to check.
        let has_rows = cells > 16 && list.has_any(b"\n") && !list.has_any(b",;");
        Some(if has_rows { Contents::Lines } else { Contents::Cells })
    } else {
        (strings >= 2 && others == 0).then_some(Contents::Strings)
    }
}

/// Where there are as many strings as each is long, the quotes show where the spaces are.
fn add_string<'a>(string: Span<'a>, count: usize, stack: &mut Stack<'a, '_>) {
    if string.len() != count || !string.has_only(b" 123456789") {
        return stack.add_lines(string);
    }
    let mut row = Row::new(string, false);
    for cell in string.chunks(1) {
        row.push(Span(cell), if cell == b" " { EMPTY_FIELD } else { Sign::of(cell[0]) });
    }
    stack.add(row);
}

/// In a board of digits and one name, such as `EMPTY` or `n`, the name is the blank.
fn rub_out_named_blanks(marks: &mut [Mark], text: Span) {
    let is_other = |mark: &Mark| !matches!(mark.sign, Sign::Number(1..));
    let (mut name, mut count): (&[u8], _) = (b"", 0);
    for mark in marks.iter().filter(|mark| is_other(mark)) {
        let word = text.between(mark.at, mark.at + usize::from(mark.len)).0;
        // On a board above 9×9, one letter is a digit.
        let is_name = word.first().is_some_and(u8::is_ascii_alphabetic)
            && (word.len() > 1 || marks.len() <= 81);
        if !is_name || (count > 0 && word != name) {
            return;
        }
        (name, count) = (word, count + 1);
    }
    // A slip comes once, and a letter that is a digit no more often than there are rows.
    if count * count > marks.len() && count < marks.len() {
        marks.iter_mut().filter(|mark| is_other(mark)).for_each(|mark| mark.sign = EMPTY_FIELD);
    }
}
