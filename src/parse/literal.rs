//! Lists in code and JSON. Only the innermost brackets matter: each pair holds a row, a whole
//! puzzle, or strings that are read as lines.

use super::candidate::{Candidate, Found};
use super::comments::{is_comment, without_remark};
use super::mark::{BLANK_WORD, EMPTY_FIELD, Mark, Sign};
use super::matrix::is_by_column;
use super::row::Row;
use super::span::{Span, list};
use super::stack::Stack;

pub fn find(text: Span, size: Option<usize>, found: Found) {
    let mut keep_boards = |mut candidate: Box<Candidate>| {
        if let Ok(marks) = &mut candidate.content {
            rub_out_named_blanks(marks, text);
            candidate.is_by_column = is_by_column(text, candidate.start, candidate.end);
        }
        if candidate.content.is_ok() || candidate.kin != 0 {
            found(candidate);
        }
    };
    let mut stack = Stack::new(size, &mut keep_boards);
    let (mut searched, mut last_end) = (0, 0);
    while let Some(bracketed) = next_list(text, &mut searched) {
        let (list, mut row) = (bracketed.part(1, bracketed.len() - 1), Row::new(bracketed, false));
        let Some((strings, others)) = add_items(list, &mut row) else { continue };
        let (code, cells) =
            (text.between(last_end, bracketed.start()), row.width - strings - others);
        // Whatever stands right beside a row is meant as one. No indent is 200 wide.
        let is_sibling = last_end > 0 && code.len() < 200 && code.has_only(b", \t\n");
        // A row has at least four cells, of which a quarter may be slips.
        let is_row = row.width >= 4 && strings + others <= cells / 3;
        let is_cells = is_row || (is_sibling && cells >= 3 && strings == 0);
        if !is_cells && (strings < 2 || others > 0) {
            continue;
        }
        part_rows(code, &mut stack);
        last_end = bracketed.end();
        // A grid that is merely wrapped in one pair of brackets has rows to check.
        if is_cells && !(cells > 16 && list.has_any(b"\n") && !list.has_any(b",;")) {
            stack.add(row);
            continue;
        }
        stack.end_paragraph();
        match is_cells {
            true => stack.add_lines(list),
            false => each_item(list, &mut |item, _| add_string(item, row.width, &mut stack)),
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
            [bracket @ (b')' | b']' | b'}'), ..] if opened[kind(bracket)].is_some() => {
                return Some(text.part(opened[kind(bracket)]?, *at));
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
        let plain = rest.part(0, if first == b',' { 0 } else { len });
        let wrapped = wrapped_cell(rest).filter(|_| has_commas);
        let (word, cell) = wrapped.unwrap_or((plain, plain.trim(b"\" ")));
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

/// Counts the strings and the other items that are no cell, unless the list is of another form.
fn add_items(list: Span, row: &mut Row) -> Option<(usize, usize)> {
    let (mut strings, mut others, mut is_other_form) = (0, 0, false);
    // A name that comes again and again may stand for a blank.
    let mut last_other: &[u8] = b"";
    each_item(list, &mut |word, sign| {
        row.push(word.trim(b"\""), sign.unwrap_or(Sign::Stray));
        if word.starts_with(b"\"") {
            is_other_form |= word.has_any(b"\n");
            return strings += usize::from(sign.is_none());
        }
        is_other_form |= word.has_any(b":=|!+") && !word.has(b"e+0") && !word.has(b"::");
        if sign.is_none() && *word != *last_other {
            (others, last_other) = (others + 1, word.0);
        }
    });
    (!is_other_form).then_some((strings, others))
}

/// Where there are as many strings as each is long, the quotes show where the spaces are.
fn add_string<'a>(item: Span<'a>, count: usize, stack: &mut Stack<'a, '_>) {
    let string = item.trim(b"\"");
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
    let word = |mark: &Mark| text.between(mark.at, mark.at + usize::from(mark.len)).0;
    let words = list(marks.iter().filter(|mark| is_other(mark)).map(word));
    // On a board above 9×9, one letter is a digit.
    let is_name = |word: &[u8]| {
        word.first().is_some_and(u8::is_ascii_alphabetic) && (word.len() > 1 || marks.len() <= 81)
    };
    let has_one_name = words.iter().all(|&word| word == words[0] && is_name(word));
    // A slip comes once, and a letter that is a digit no more often than there are rows.
    if has_one_name && words.len().pow(2) > marks.len() && words.len() < marks.len() {
        marks.iter_mut().filter(|mark| is_other(mark)).for_each(|mark| mark.sign = EMPTY_FIELD);
    }
}
