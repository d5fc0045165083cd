//! Rows of plain text: cells side by side or spaced out, in groups, between bars, or beside words.

use super::mark::{BLANK_WORD, Sign, is_pencil, is_prose};
use super::row::{LONGEST, Row};
use super::span::{Span, list};

const SEPARATORS: &[u8] = b" \t,|!/\\;:\"()[]{}<=>";

/// The cells of any line. There may be none.
pub fn row(line: Span) -> Box<Row> {
    let name = line.count_while(|&byte| byte.is_ascii_alphabetic() || byte == b' ');
    let (cells, has_prose) =
        longest_stretch(line.skip(if line.get(name) == Some(&b'=') { name } else { 0 }));
    let (mut row, sample) = (Row::new(line, has_prose), list(words(cells).take(LONGEST)));
    if has_prose && is_figure(line, &sample) {
        return row;
    }
    let one_cell_each = is_one_cell_each(&sample);
    let mut may_be_label =
        matches!(sample[..], [first, next, ..] if first.len() <= 3 && next.len() > first.len() + 1);
    for word in words(cells) {
        match Sign::of_word(&word) {
            Some(sign @ Sign::Number(_)) if may_be_label => row.push(word, sign),
            // The bullet of a list in YAML or Markdown.
            Some(Sign::Blank(b'-')) if may_be_label && sample.len() == 2 => {}
            sign if one_cell_each => row.push(word, sign.unwrap_or(Sign::Stray)),
            _ => row.spell(word),
        }
        may_be_label = false;
    }
    row
}

/// A lone `+` joins strings in code, and stands for a bar in some frames.
fn words(line: Span) -> impl Iterator<Item = Span> {
    line.split(SEPARATORS).filter(|word| !matches!(**word, [] | [b'+']))
}

/// The `7.25` of `Rating: 7.25`, which is no row of a 4×4.
fn is_figure(line: Span, words: &[Span]) -> bool {
    matches!(*words, [word] if word.len() <= 7
        && word.trim(b".").len() == word.len()
        && word.count(b".") == 1
        && line.between(0, word.start()).has_any(b":;/|"))
}

/// Whether `12 .. 7` is three cells, and not five.
pub fn is_one_cell_each(words: &[Span]) -> bool {
    let count = |test: fn(&[u8]) -> bool| words.iter().filter(|word| test(word)).count();
    let (all, cells) = (words.len(), count(|word| Sign::of_word(word).is_some()));
    // The smallest board has four, and a quarter of them may be slips.
    if all < 4 || cells * 4 < all * 3 {
        return false;
    }
    // No row has nine boxes, or boxes of two widths.
    if all >= 9 || words.iter().any(|word| word.len() != words[0].len()) {
        return true;
    }
    // A few words of one length are the boxes of a row, unless they cannot be.
    let repeats = |digit: &u8| words.iter().filter(|word| word.contains(digit)).count() > 1;
    count(|word| Sign::of_word(word) == Some(BLANK_WORD)) == all
        || (cells == all && count(|word| matches!(word, [_, b'.', b'0', ..])) == all)
        || (count(is_pencil) == all && b"123456789".iter().any(repeats))
}

/// The most cells that no prose interrupts, and whether there is prose.
fn longest_stretch(line: Span) -> (Span, bool) {
    let is_blank = |word: &[u8]| Sign::of_word(word) == Some(BLANK_WORD);
    let has_prose = words(line).any(|word| is_prose(&word) && !is_blank(&word));
    let (mut start, mut size, mut best, mut most) = (0, 0, line, 0);
    for word in words(line).take_while(|_| has_prose) {
        // Among prose, "be" and "a" are words too, though their letters are digits of A-P.
        let is_lowercase = word.has_only(b"abcdefghijklmnopqrstuvwyz");
        size += word.len();
        if (is_lowercase || is_prose(&word)) && !is_blank(&word) {
            (start, size) = (word.end(), 0);
        }
        if size > most || most == 0 {
            (best, most) = (line.between(start, word.end()), size);
        }
    }
    (best, has_prose)
}
