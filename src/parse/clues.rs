//! Clues keyed by row and column, as in `{(0, 0): 5, (0, 1): 3}`. They are refused by name.
//!
//! They are taken out of the text before it is read, since the digits of 27 clues would pass for a 9×9.

use super::mark::Sign;
use super::problem::{Fault, Miss};
use super::span::Span;
use std::{iter::successors, ops::Range};

/// No proper puzzle has fewer clues.
const FEWEST: usize = 4;

/// Replaces the clues with spaces, and returns the refusal to give if the text has no puzzle.
pub fn erase(text: &mut [u8]) -> Option<Miss> {
    let first = next_clue(text, 0)?;
    let count = successors(Some(first.clone()), |clue| next_clue(text, clue.end)).count();
    if count < FEWEST {
        return None;
    }
    let mut done = 0;
    while let Some(clue) = next_clue(text, done) {
        done = clue.end;
        text[clue].fill(b' ');
    }
    Some(Miss::new(Span(text).start() + first.start, Fault::Clues, count, 0))
}

/// A clue with the commas after it, which would otherwise be left as the empty fields of a sheet.
fn next_clue(text: &[u8], from: usize) -> Option<Range<usize>> {
    (from..text.len()).find_map(|start| {
        let end = start + clue_len(Span(&text[start..]))?;
        Some(start..end + Span(&text[end..]).count_while(|byte| b" ,;)]".contains(byte)))
    })
}

/// The length of the key, the sign and the value with which a text starts.
fn clue_len(text: Span) -> Option<usize> {
    let rest = skip_spaces(after_key(text)?);
    let sign = [&b"=>"[..], b"->", b"to ", b":", b"=", b","]
        .into_iter()
        .find(|sign| rest.starts_with(sign))?;
    let rest = skip_spaces(rest.skip(sign.len()));
    // After a comma, a string is more likely the next row of a board.
    let quotes = usize::from(sign != b"," && rest.starts_with(b"\""));
    let rest = rest.skip(quotes);
    let value = rest.part(0, 10).until(b"\" \t\n,;)]}");
    let is_cell = !matches!(Sign::of_word(&value), None | Some(Sign::Stray | Sign::Pencil));
    // A pair, as in `((0, 0), 5)`, ends with its value.
    let is_closed = sign != b"," || rest.skip(value.len()).part(0, 1).has_any(b")]}");
    (is_cell && is_closed && !value.is_empty())
        .then(|| rest.skip(value.len() + quotes).start() - text.start())
}

/// What follows a key: `(0, 1)`, `[0, 1]`, `[0][1]`, `"0,1"`, `"(0, 1)"`, `"0-1"`, `"r1c2"` or `"A2"`.
fn after_key(text: Span) -> Option<Span> {
    let is_quoted = text.starts_with(b"\"");
    let inside = text.skip(is_quoted.into());
    let rest = match inside.first()? {
        b'(' | b'[' => {
            let rest = after_pair(skip_spaces(inside.skip(1)), &[b",", b"]["])?;
            let rest = skip_spaces(rest);
            rest.part(0, 1).has_any(b")]").then(|| rest.skip(1))?
        }
        _ if !is_quoted => return None,
        b'r' | b'R' => after_pair(inside.skip(1), &[b"c", b"C"])?,
        b'A'..=b'P' => after_number(inside.skip(1))?,
        _ => after_pair(inside, &[b",", b"-", b"_", b":"])?,
    };
    (!is_quoted || rest.starts_with(b"\"")).then(|| rest.skip(is_quoted.into()))
}

/// What follows two numbers with one of these separators between them.
fn after_pair<'a>(text: Span<'a>, separators: &[&[u8]]) -> Option<Span<'a>> {
    let rest = skip_spaces(after_number(text)?);
    let separator = separators.iter().find(|separator| rest.starts_with(separator))?;
    after_number(skip_spaces(rest.skip(separator.len())))
}

fn after_number(text: Span) -> Option<Span> {
    let len = text.count_while(u8::is_ascii_digit);
    (1..=2).contains(&len).then(|| text.skip(len))
}

fn skip_spaces(text: Span) -> Span {
    text.skip(text.count_while(|&byte| byte == b' ' || byte == b'\t'))
}
