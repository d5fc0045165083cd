//! Puzzles written as one long word: alone, or in a record, an attribute, an object or a link.

use super::link;
use super::mark::{Mark, Sign, is_prose};
use super::row::is_puzzle_length;
use super::stack::Stack;
use super::text::Span;

/// A 4×4.
const SHORTEST: usize = 16;

/// Reads the long words of a line, and says whether that leaves nothing more to read.
pub fn read(line: Span, stack: &mut Stack) -> bool {
    if line.len() < SHORTEST {
        return false;
    }
    let trimmed = line.trim(b" \t");
    if is_puzzle_length(trimmed.len()) && is_one_puzzle(trimmed) {
        add(trimmed, trimmed, stack);
        return true;
    }
    let link = link::find(line);
    let in_link = link.is_some();
    let mut longest = 0;
    each_run(line, in_link, &mut |word| longest = longest.max(word.len()));
    // Much shorter words are ids and ratings, unless dots give them away.
    each_run(line, in_link, &mut |word| {
        if word.len() * 2 >= longest || word.find(b"..").is_some() {
            // A lone dot that is one cell too many ends a sentence.
            let cells = word.count_while(|byte| byte != b'.');
            let has_stop = cells + 1 == word.len() && is_puzzle_length(cells);
            add(if has_stop { word.part(0, cells) } else { word }, trimmed, stack);
        }
    });
    if let (0, Some(link)) = (longest, link) {
        link::refuse(link, trimmed, stack);
    }
    longest > 0 || in_link
}

fn add(word: Span, line: Span, stack: &mut Stack) {
    Mark::spell(word, 0, &mut stack.marks);
    stack.add_row(word, word.len() < line.len());
}

/// A lone separator in a line of just the right length is a slip, for the error to name.
fn is_one_puzzle(line: Span) -> bool {
    let first = line.count_while(|byte| !parts_words(byte));
    let rest = line.skip(first + 1);
    let has_slip = || {
        line.len() > SHORTEST
            && !is_puzzle_length(first)
            && !is_puzzle_length(rest.len())
            && !rest.bytes.iter().copied().any(parts_words)
    };
    (first == line.len() || has_slip()) && is_run_of_cells(line, false)
}

#[inline(always)]
fn parts_words(byte: u8) -> bool {
    matches!(
        byte,
        b'\t' | b' '..=b'"' | b'&' | b'(' | b')' | b',' | b'/' | b':'..=b'>' | b'['..=b']' | b'{'..=b'}'
    )
}

fn each_run<'a>(mut line: Span<'a>, in_link: bool, visit: &mut dyn FnMut(Span<'a>)) {
    let in_word = |byte| !(parts_words(byte) || in_link && matches!(byte, b'?' | b'#'));
    while line.len() >= SHORTEST {
        let word = line.part(0, line.count_while(in_word));
        if word.len() >= SHORTEST && is_run_of_cells(word, in_link) {
            visit(word);
        }
        line = line.skip(word.len() + 1);
    }
}

fn is_run_of_cells(word: Span, in_link: bool) -> bool {
    let Span { bytes, .. } = word;
    let is_rule = bytes.iter().all(|byte| b"-*_+#~".contains(byte));
    if is_rule || matches!(bytes, [.., b'e', b'+', b'0', _]) {
        return false;
    }
    let letters = bytes
        .iter()
        .filter(|&&byte| matches!(Sign::of(byte), Sign::Letter(_) | Sign::Stray))
        .count();
    if letters == 0 {
        return true;
    }
    let is_hash = letters > 2
        && matches!(word.len(), 20..=78 | 128)
        && bytes.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-')
        && bytes.iter().any(|byte| matches!(byte, b'1'..=b'9'));
    // In a link, letters that cannot be the digits of a large board are a packing.
    let is_packed = in_link && letters > 1 && !matches!(word.len(), 144 | 256);
    !(is_hash || is_packed || is_prose(bytes))
}
