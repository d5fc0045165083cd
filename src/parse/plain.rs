//! Rows of plain text: cells side by side or spaced out, in groups, in a frame, or beside words.

use super::mark::{Blank, Mark, Sign, is_pencil, is_prose};
use super::problem::{Fault, Problem};
use super::stack::Stack;
use super::text::{HEAVY_BAR, Span, is_bar};

/// More than any one puzzle has, with room for words around it.
pub const MAX_WORDS: usize = 600;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub span: Span<'a>,
    /// As in [`Mark::gap`].
    pub gap: u8,
}

pub fn read(line: Span, stack: &mut Stack) {
    let name = line.count_while(|byte| byte.is_ascii_alphabetic() || byte == b' ');
    let is_assigned = line.bytes.get(name) == Some(&b'=');
    let (words, has_prose, found) = longest_stretch(line.skip(if is_assigned { name } else { 0 }));
    if has_prose && is_figure(&words) {
        return stack.end_grid();
    }
    if found > MAX_WORDS {
        stack.end_grid();
        return stack.collector.report(Problem::new(line.at, Fault::Length { found }));
    }
    if words.is_empty() && !has_prose && !line.bytes.iter().copied().any(is_bar) {
        return stack.end_paragraph();
    }
    let one_cell_each = is_one_cell_each(&words);
    for (index, &Word { span, gap }) in words.iter().enumerate() {
        let is_row_number = index == 0
            && span.len() <= 3
            && words.get(1).is_some_and(|next| next.span.len() > span.len() + 1);
        match Sign::of_word(span.bytes) {
            Some(sign @ Sign::Number(_)) if is_row_number => {
                stack.marks.push(Mark::new(span, sign, gap));
            }
            // The bullet of a list in YAML or Markdown.
            Some(Sign::Blank(Blank::Dash)) if is_row_number && words.len() == 2 => {}
            sign if one_cell_each => {
                stack.marks.push(Mark::new(span, sign.unwrap_or(Sign::Stray), gap));
            }
            _ => Mark::spell(span, gap, &mut stack.marks),
        }
    }
    stack.add_row(line, has_prose);
}

/// The `7.25` of `Rating: 7.25`, which is no row of a 4×4.
fn is_figure(words: &[Word]) -> bool {
    let [Word { span, gap: Mark::BAR }] = words else { return false };
    let fraction = span.skip(span.count_while(|byte| byte.is_ascii_digit()) + 1);
    span.len() <= 7 && span.bytes[0] != b'.' && fraction.len() > 0 && !fraction.has_any(b".")
}

/// Whether `12 .. 7` is three cells, and not five.
pub fn is_one_cell_each(words: &[Word]) -> bool {
    let signs = || words.iter().filter_map(|word| Sign::of_word(word.span.bytes));
    let (count, cells) = (words.len(), signs().count());
    if count < 4 || cells * 4 < count * 3 {
        return false;
    }
    let len = words[0].span.len();
    if count >= 9 || words.iter().any(|word| word.span.len() != len) {
        return true;
    }
    // A few words of one length are the boxes of a row, unless they cannot be.
    let all = |test: fn(&[u8]) -> bool| words.iter().all(|word| test(word.span.bytes));
    let digits = words.iter().flat_map(|word| word.span.bytes);
    let distinct = digits.fold(0u16, |seen, byte| seen | 1 << (byte & 15)).count_ones() as usize;
    cells == count
        && (signs().all(|sign| sign == Sign::Blank(Blank::Word))
            || all(|word| matches!(word, [_, b'.', b'0', ..]))
            || (all(is_pencil) && distinct < count * len))
}

/// The gap that a byte makes between two words, if it is a separator.
fn gap(byte: u8) -> Option<u8> {
    match byte {
        HEAVY_BAR => Some(Mark::HEAVY_BAR),
        b'|' | b'/' | b';' | b':' => Some(Mark::BAR),
        b'\t' | b' ' | b'"' | b'(' | b')' | b',' | b'<'..=b'>' | b'['..=b']' | b'{' | b'}' => {
            Some(1)
        }
        _ => None,
    }
}

fn next_word<'a>(rest: &mut Span<'a>) -> Option<Word<'a>> {
    let mut strength = 0;
    loop {
        let len = rest.count_while(|byte| gap(byte).is_none());
        let span = rest.part(0, len);
        let first = *rest.bytes.first()?;
        *rest = rest.skip(len.max(1));
        strength = match gap(first) {
            Some(1) if strength < 8 => strength + 1,
            Some(gap) => strength.max(gap),
            // Joins strings in code, and stands for a bar in some frames.
            None if span.bytes == b"+" => strength.max(Mark::BAR),
            None => return Some(Word { span, gap: strength }),
        };
    }
}

/// The most cells that no prose interrupts, whether there is prose, and how many words they are.
fn longest_stretch(line: Span) -> (Vec<Word>, bool, usize) {
    let is_other =
        |word: &[u8]| is_prose(word) && Sign::of_word(word) != Some(Sign::Blank(Blank::Word));
    let (mut rest, mut has_prose) = (line, false);
    while let Some(word) = next_word(&mut rest) {
        has_prose |= is_other(word.span.bytes);
    }
    // Among prose, "be" and "a" are words too, though their letters are digits of A-P.
    let is_lowercase =
        |word: &[u8]| word.iter().all(|&byte| byte.is_ascii_lowercase() && byte != b'x');
    let (mut rest, mut best, mut most) = (line, line.part(0, 0), (0, 0));
    let (mut start, mut size) = (line, (0, 0));
    while let Some(Word { span, .. }) = next_word(&mut rest) {
        let is_blank = Sign::of_word(span.bytes) == Some(Sign::Blank(Blank::Word));
        if has_prose && !is_blank && (is_prose(span.bytes) || is_lowercase(span.bytes)) {
            (start, size) = (rest, (0, 0));
            continue;
        }
        size = (size.0 + span.len(), size.1 + 1);
        if size.0 > most.0 {
            (best, most) = (start, size);
        }
    }
    let words = std::iter::from_fn(|| next_word(&mut best)).take(most.1.min(MAX_WORDS)).collect();
    (words, has_prose, most.1)
}
