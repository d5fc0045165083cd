//! Lists in code and JSON. Only the innermost brackets matter: each pair holds a row, a whole
//! puzzle, or strings that are read as lines.

use super::mark::{Blank, EMPTY_FIELD, Mark, Sign};
use super::stack::Stack;
use super::text::Span;
use super::{one_line, scan};

/// Reads the lists that open on a line. If there are any, returns the end of the last one's line.
pub fn read_lists(text: Span, line: Span, stack: &mut Stack) -> Option<usize> {
    let (mut unread, mut searched, mut line_end) = (line.at, line.at, line.at + line.len());
    loop {
        let open = searched + text.part(searched, line_end).count_while(|byte| !opens(byte));
        if open >= line_end {
            break;
        }
        let rest = text.skip(open + 1);
        let inside = rest.part(0, rest.count_while(|byte| !opens(byte) && !closes(byte)));
        let close = inside.at + inside.len();
        searched = close;
        if text.bytes.get(close).is_some_and(|&byte| closes(byte))
            && let Some(contents) = classify(inside)
        {
            read_between(text.part(unread, open), stack);
            read_list(inside, contents, stack);
            unread = close + 1;
            if close > line_end {
                line_end = close + text.skip(close).first_line().len();
            }
        }
    }
    (unread > line.at).then(|| {
        read_between(text.part(unread, line_end), stack);
        line_end
    })
}

fn opens(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

fn closes(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

/// Digits between lists belong to declarations and comments, but a string may hold a puzzle.
fn read_between(code: Span, stack: &mut Stack) {
    if code.trim(b" ,").bytes.first().is_some_and(|&byte| closes(byte)) {
        stack.end_paragraph();
    }
    one_line::read(code, stack);
}

#[derive(Clone, Copy)]
enum Contents {
    Cells,
    /// So many of them.
    Strings(usize),
}

struct Item<'a> {
    word: Span<'a>,
    is_quoted: bool,
    gap: u8,
}

impl Item<'_> {
    fn sign(&self) -> Option<Sign> {
        let sign = Sign::of_word(self.word.trim(b" ").bytes)?;
        let is_row = self.is_quoted && self.word.len() > 3 && sign != Sign::Blank(Blank::Word);
        (!is_row).then_some(sign)
    }
}

fn each_item<'a>(mut rest: Span<'a>, visit: &mut dyn FnMut(Item<'a>)) {
    let (mut gap, mut awaits_item) = (1, true);
    while let Some(&first) = rest.bytes.first() {
        let (word, taken) = match rest.bytes {
            [b'#', b' ', ..] | [b'/', b'/', ..] => (None, rest.first_line().len()),
            [b',', ..] => (awaits_item.then(|| rest.part(0, 0)), 1),
            [b' ' | b'\t' | b'\n' | b';', ..] => (None, 1),
            [b'"', ..] => {
                let len = rest.skip(1).count_while(|byte| byte != b'"');
                (Some(rest.part(1, len + 1)), len + 2)
            }
            _ => {
                let len = rest.count_while(|byte| !b" \t\n,;\"".contains(&byte));
                (Some(rest.part(0, len)), len)
            }
        };
        if let Some(word) = word {
            visit(Item { word, is_quoted: first == b'"', gap });
            (gap, awaits_item) = (1, false);
        }
        awaits_item |= first == b',';
        if first == b';' {
            gap = Mark::BAR;
        }
        rest = rest.skip(taken);
    }
}

fn classify(inside: Span) -> Option<Contents> {
    let (mut cells, mut strings, mut others, mut is_other_form) = (0, 0, 0, false);
    each_item(inside, &mut |item| {
        is_other_form |= match item.is_quoted {
            true => item.word.has_any(b"\n"),
            false => item.word.has_any(b":=|!+") && item.word.find(b"e+0").is_none(),
        };
        match item.sign() {
            Some(_) => cells += 1,
            None if item.is_quoted => strings += 1,
            None => others += 1,
        }
    });
    if is_other_form {
        None
    } else if cells >= 3 && cells + strings + others >= 4 && strings + others <= cells / 3 {
        // A grid that is merely wrapped in one pair of brackets has rows to check.
        (inside.has_any(b",;") || !has_row_lines(inside, cells)).then_some(Contents::Cells)
    } else {
        (strings >= 2 && others == 0).then_some(Contents::Strings(strings + cells))
    }
}

fn has_row_lines(inside: Span, cells: usize) -> bool {
    cells > 16 && inside.has_any(b"\n")
}

fn read_list(inside: Span, contents: Contents, stack: &mut Stack) {
    let Contents::Strings(count) = contents else {
        each_item(inside, &mut |item| {
            stack.marks.push(Mark::new(item.word, item.sign().unwrap_or(Sign::Stray), item.gap));
        });
        return stack.add_row(inside, false);
    };
    stack.end_paragraph();
    each_item(inside, &mut |Item { word, .. }| {
        let has_space_blanks =
            word.len() == count && word.bytes.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
        if has_space_blanks {
            for (index, &byte) in word.bytes.iter().enumerate() {
                let sign = if byte == b' ' { EMPTY_FIELD } else { Sign::of(byte) };
                stack.marks.push(Mark::new(word.part(index, index + 1), sign, 0));
            }
            stack.add_row(word, false);
        } else {
            scan::read_line(word, stack);
        }
    });
    stack.end_paragraph();
}
