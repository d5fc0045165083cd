//! Walks the text and hands each line to the family of forms that it belongs to.

use super::row::is_puzzle_length;
use super::stack::Stack;
use super::text::Span;
use super::{code, frame, one_line, plain, sheet};

pub fn scan(text: Span, stack: &mut Stack) {
    // SadMan's .sdk files keep the givens under [Puzzle], and the state of play under other names.
    let has_sections = text.find(b"[puzzle]").is_some();
    let mut in_other_section = false;
    let mut next = 0;
    while next < text.len() {
        let line = text.skip(next).first_line();
        next += line.len() + 1;
        let trimmed = line.trim(b" \t");
        if has_sections
            && let [b'[', name @ .., b']'] = trimmed.bytes
            && name.len() > 3
            && name.iter().all(u8::is_ascii_alphabetic)
        {
            in_other_section = !name.eq_ignore_ascii_case(b"puzzle");
            stack.end_grid();
        } else if in_other_section || is_comment(trimmed) {
            stack.end_paragraph();
        } else if let Some(end) = code::read_lists(text, line, stack) {
            next = end + 1;
        } else {
            read_line(line, stack);
        }
    }
    stack.end_grid();
}

pub fn read_line(line: Span, stack: &mut Stack) {
    if frame::is_rule(line) {
        stack.add_rule();
    } else if !one_line::read(line, stack) {
        let line = without_comment(line);
        if !sheet::read(line, stack) {
            plain::read(line, stack);
        }
    }
}

/// `#12` numbers a puzzle, and a `#` in place of a first cell is a slip that must be reported.
fn is_comment(line: Span) -> bool {
    match line.bytes {
        [b'#', b'0'..=b'9' | b'.', ..] => {
            is_puzzle_length(line.skip(1).count_while(|byte| byte > b' '))
        }
        [b'#', ..] | [b'/', b'/', ..] => true,
        _ => false,
    }
}

fn without_comment(line: Span) -> Span {
    let has_words = |&start: &usize| line.skip(start).bytes.iter().any(u8::is_ascii_alphabetic);
    line.find(b"//").or(line.find(b" #").filter(has_words)).map_or(line, |end| line.part(0, end))
}
