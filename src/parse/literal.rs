//! Lists in code and JSON. Only the innermost brackets matter: each pair holds a row, a whole
//! puzzle, or strings that are read as lines.

use super::comments::{is_comment, without_remark};
use super::detection::{Detection, OnDetection, layout};
use super::group::Grouper;
use super::matrix::is_by_column;
use super::row::Row;
use super::substring::{Substring, any_of};
use super::token::{BLANK_WORD, EMPTY_FIELD, Symbol, Token};

/// Two lists that are further apart than any indent are not rows of one board.
const MAX_INDENT: usize = 200;

pub fn detect(text: Substring, size: Option<usize>, on_detection: OnDetection) {
    let mut keep_boards = |mut detection: Detection| {
        if let Ok(tokens) = &mut detection.tokens {
            erase_named_blanks(tokens, text);
            detection.is_by_column = is_by_column(text, detection.start, detection.end);
        }
        if detection.tokens.is_ok() || detection.reported_beside != layout::NONE {
            on_detection(detection);
        }
    };
    let mut grouper = Grouper::new(size, &mut keep_boards);
    let (mut searched, mut last_end) = (0, 0);
    while let Some(bracketed) = next_list(text, &mut searched) {
        let list = bracketed.slice(1, bracketed.len() - 1);
        let mut row = Row::new(bracketed, false);
        let Some((strings, others)) = add_items(list, &mut row) else { continue };
        let cells = row.width - strings - others;
        let code = text.between(last_end, bracketed.start());
        // Whatever stands right beside a row is meant as one.
        let follows_row =
            last_end > 0 && code.len() < MAX_INDENT && code.chars().all(any_of(", \t\n"));
        // A row has at least four cells, of which a quarter may be typos.
        let is_row = row.width >= 4 && strings + others <= cells / 3;
        let is_cells = is_row || (follows_row && cells >= 3 && strings == 0);
        if !is_cells && (strings < 2 || others > 0) {
            continue;
        }
        break_at_code(code, &mut grouper);
        last_end = bracketed.end();
        // A grid that is merely wrapped in one pair of brackets has rows to check.
        let is_wrapped_grid = cells > 16 && list.contains('\n') && !list.contains([',', ';']);
        if is_cells && !is_wrapped_grid {
            grouper.add(row);
            continue;
        }
        grouper.end_paragraph();
        match is_cells {
            true => grouper.add_lines(list),
            false => items(list).for_each(|(item, _)| add_string(item, row.width, &mut grouper)),
        }
        grouper.end_paragraph();
    }
    grouper.end_group();
}

/// The next innermost pair of brackets, and what lies between them.
fn next_list<'a>(text: Substring<'a>, at: &mut usize) -> Option<Substring<'a>> {
    // Where each kind of bracket was last opened. One of another kind inside it is a typo.
    let mut opened = [None; 3];
    let kind = |bracket| match bracket {
        b'(' | b')' => 0,
        b'[' | b']' => 1,
        _ => 2,
    };
    let bytes = text.as_bytes();
    while *at < bytes.len() {
        let here = *at;
        *at += 1;
        match bytes[here..] {
            // Parts of a cell, as in `Some(3)` and `Cell('3')`.
            [b'(', _, b')', ..]
            | [b'(', b'0'..=b'9' | b'-', _, b')', ..]
            | [b'(', b'"', _, b'"', b')', ..] => *at += text.skip(here).until(")").len(),
            _ if (here == 0 || bytes[here - 1] == b'\n')
                && is_comment(text.skip(here).first_line()) =>
            {
                *at += text.skip(here).until("\n").len();
            }
            [bracket @ (b'(' | b'[' | b'{'), ..] => opened[kind(bracket)] = Some(here),
            [bracket @ (b')' | b']' | b'}'), ..] => {
                if let Some(start) = opened[kind(bracket)] {
                    return Some(text.slice(start, *at));
                }
            }
            _ => {}
        }
    }
    None
}

/// A line of code between two lists ends a grid. An empty line or a change of depth may.
fn break_at_code(code: Substring, grouper: &mut Grouper) {
    for line in code.lines() {
        let is_whole = line.start() > code.start() && line.end() < code.end();
        if is_whole && !is_comment(line) && line.contains(|it: char| it.is_ascii_alphanumeric()) {
            return grouper.end_group();
        }
        let line = without_remark(line);
        if is_whole || line.until(")]}").len() < line.until("([{").len() {
            grouper.end_paragraph();
        }
    }
}

/// Each item of a list, with its symbol if it is one cell.
fn items(list: Substring<'_>) -> impl Iterator<Item = (Substring<'_>, Option<Symbol>)> {
    // MiniZinc and OCaml put bars inside the brackets.
    let separators = if list.starts_with('|') { " \t\n,;\"|" } else { " \t\n,;\"" };
    let (mut rest, has_commas, mut awaits_item) = (list, list.contains([',', ';']), true);
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let (is_item, len) = match rest.as_bytes() {
                [b'#', b' ', ..] | [b'/', b'/', ..] => (false, rest.first_line().len()),
                [b'%', b' ', ..] | [b'-', b'-', b' ', b'A'..=b'z', ..] if has_commas => {
                    (false, rest.first_line().len())
                }
                [b'/', b'*', ..] => (false, rest.find("*/").unwrap_or(rest.len()) + 2),
                // A comma where an item should be ends an empty one.
                [b',', ..] => (awaits_item, 0),
                [b'"', ..] => (true, rest.skip(1).until("\"").len() + 2),
                _ if first == '\\' || separators.contains(first) => (false, 1),
                _ => (true, rest.until(separators).len()),
            };
            let wrapped = wrapped_cell(rest).filter(|_| has_commas);
            let (word, cell) = wrapped.unwrap_or((rest.take(len), rest.take(len).trim("\" ")));
            awaits_item = first == ',' || (awaits_item && !is_item);
            rest = rest.skip(word.len().max(1));
            if is_item {
                let symbol = Symbol::of_word(&cell);
                // A string longer than "7.0" is a row, though it may look like pencil marks.
                let is_cell = |&symbol: &Symbol| first != '"' || len <= 5 || symbol == BLANK_WORD;
                return Some((word, symbol.filter(is_cell)));
            }
        }
    })
}

/// The whole of `Just 3` or `Some(3)`, and its 3.
fn wrapped_cell(item: Substring) -> Option<(Substring, Substring)> {
    if !item.starts_with(|it: char| it.is_ascii_alphabetic()) {
        return None;
    }
    let name = item.take_while(|it| it.is_ascii_alphabetic() || it == '.' || it == ':');
    // No cell is longer, with its quotes.
    let rest = item.skip(name.len() + 1).take(6);
    let (cell, closing_len) = match item.as_bytes().get(name.len())? {
        b'(' => (rest.until(")"), 1),
        b' ' => (rest.take_while(|it| it.is_ascii_digit()), 0),
        _ => return None,
    };
    (!cell.is_empty() && !Symbol::of_word(&name).is_some_and(Symbol::is_blank))
        .then(|| (item.between(item.start(), cell.end() + closing_len), cell.trim("\"")))
}

/// Adds a token for each item, and counts the strings and the other items that are no cell.
/// `None` if the brackets hold something else, such as an object or an expression.
fn add_items(list: Substring, row: &mut Row) -> Option<(usize, usize)> {
    let (mut strings, mut others) = (0, 0);
    // A name that comes again and again may stand for a blank, so it counts once.
    let mut last_other = "";
    for (word, symbol) in items(list) {
        row.push(word.trim("\""), symbol.unwrap_or(Symbol::Stray));
        if word.starts_with('"') {
            if word.contains('\n') {
                return None;
            }
            strings += usize::from(symbol.is_none());
        } else if has_operator(&word) {
            return None;
        } else if symbol.is_none() && word.as_str() != last_other {
            (others, last_other) = (others + 1, word.as_str());
        }
    }
    Some((strings, others))
}

/// The signs in `7e+00` and `Cell::Empty` are no operators.
fn has_operator(word: &str) -> bool {
    word.contains([':', '=', '|', '!', '+'])
        && !["e+0", "E+0", "::"].iter().any(|sign| word.contains(sign))
}

/// In a list of as many strings as each is long, spaces inside the quotes are blanks.
fn add_string<'a>(item: Substring<'a>, count: usize, grouper: &mut Grouper<'a, '_>) {
    let string = item.trim("\"");
    if string.len() != count || !string.chars().all(any_of(" 123456789")) {
        return grouper.add_lines(string);
    }
    let mut row = Row::new(string, false);
    for (cell, byte) in string.characters().zip(string.bytes()) {
        row.push(cell, if byte == b' ' { EMPTY_FIELD } else { Symbol::of(byte) });
    }
    grouper.add(row);
}

/// In a board of digits and one name, such as `EMPTY` or `n`, the name is the blank.
fn erase_named_blanks(tokens: &mut [Token], text: Substring) {
    let is_other = |token: &Token| !matches!(token.symbol, Symbol::Number(1..));
    let word = |token: &Token| text.skip(token.offset).take(token.len.into()).as_str();
    let words: Vec<_> = tokens.iter().filter(|token| is_other(token)).map(word).collect();
    // On a board above 9×9, one letter is a digit.
    let is_name = |word: &str| {
        word.starts_with(|it: char| it.is_ascii_alphabetic())
            && (word.len() > 1 || tokens.len() <= 81)
    };
    let has_one_name = words.iter().all(|&word| word == words[0] && is_name(word));
    // A typo comes once, and a letter that is a digit no more often than there are rows.
    if has_one_name && words.len().pow(2) > tokens.len() && words.len() < tokens.len() {
        for token in tokens.iter_mut().filter(|token| is_other(token)) {
            token.symbol = EMPTY_FIELD;
        }
    }
}
