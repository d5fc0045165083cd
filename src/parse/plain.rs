//! Rows of plain text: cells side by side or spaced out, in groups, between bars, or beside words.

use super::row::{MAX_TOKENS, Row};
use super::substring::{Substring, any_of};
use super::token::{BLANK_WORD, Symbol, is_pencil_marks, is_prose};

const SEPARATORS: &str = " \t,|!/\\;:\"()[]{}<=>";

/// The cells of any line. There may be none.
pub fn row(line: Substring) -> Row {
    let after_name = line.skip(line.take_while(|it| it.is_ascii_alphabetic() || it == ' ').len());
    let (cells, has_prose) =
        longest_stretch(if after_name.starts_with('=') { after_name } else { line });
    let mut row = Row::new(line, has_prose);
    let sample: Vec<_> = words(cells).take(MAX_TOKENS).collect();
    if has_prose && is_labelled_decimal(line, &sample) {
        return row;
    }
    let one_cell_each = is_one_cell_each(&sample);
    let mut may_be_label =
        matches!(sample[..], [first, next, ..] if first.len() <= 3 && next.len() > first.len() + 1);
    for word in words(cells) {
        match Symbol::of_word(&word) {
            Some(symbol @ Symbol::Number(_)) if may_be_label => row.push(word, symbol),
            // The bullet of a list in YAML or Markdown.
            Some(Symbol::Blank(b'-')) if may_be_label && sample.len() == 2 => {}
            symbol if one_cell_each => row.push(word, symbol.unwrap_or(Symbol::Stray)),
            _ => row.push_characters(word),
        }
        may_be_label = false;
    }
    row
}

/// A lone `+` is left out: it joins strings in code, and stands for a bar in some frames.
fn words(line: Substring) -> impl Iterator<Item = Substring> {
    line.split(SEPARATORS).filter(|word| !matches!(word.as_str(), "" | "+"))
}

/// The `7.25` of `Rating: 7.25`, which is no row of a 4×4.
fn is_labelled_decimal(line: Substring, words: &[Substring]) -> bool {
    matches!(*words, [word] if word.len() <= 7
        && word.trim(".").len() == word.len()
        && word.matches('.').count() == 1
        && line.between(0, word.start()).contains([':', ';', '/', '|']))
}

/// Whether `12 .. 7` is three cells, and not five.
pub fn is_one_cell_each(words: &[Substring]) -> bool {
    let all = |test: fn(&str) -> bool| words.iter().all(|word| test(word));
    let cells = words.iter().filter_map(|word| Symbol::of_word(word)).count();
    // The smallest board has four, and a quarter of them may be typos.
    if words.len() < 4 || cells * 4 < words.len() * 3 {
        return false;
    }
    // No row has nine boxes, or boxes of two widths.
    if words.len() >= 9 || words.iter().any(|word| word.len() != words[0].len()) {
        return true;
    }
    // A few words of one length are the boxes of a row, unless they cannot be.
    let repeats = |digit| words.iter().filter(|word| word.contains(digit)).count() > 1;
    all(|word| Symbol::of_word(word) == Some(BLANK_WORD))
        || (cells == words.len() && all(|word| word.get(1..3) == Some(".0")))
        || (all(is_pencil_marks) && ('1'..='9').any(repeats))
}

/// The most cells that no prose interrupts, and whether there is prose.
fn longest_stretch(line: Substring) -> (Substring, bool) {
    let is_blank = |word: &str| Symbol::of_word(word) == Some(BLANK_WORD);
    if !words(line).any(|word| is_prose(&word) && !is_blank(&word)) {
        return (line, false);
    }
    let (mut start, mut len, mut best, mut best_len) = (0, 0, line, 0);
    for word in words(line) {
        // Among prose, "be" and "a" are words too, though their letters are digits of A-P.
        let is_lowercase = word.chars().all(any_of("abcdefghijklmnopqrstuvwyz"));
        len += word.len();
        if (is_lowercase || is_prose(&word)) && !is_blank(&word) {
            (start, len) = (word.end(), 0);
        }
        if len > best_len || best_len == 0 {
            (best, best_len) = (line.between(start, word.end()), len);
        }
    }
    (best, true)
}
