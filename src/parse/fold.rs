//! Folds text to ASCII, so that no other step need know about typography.
//!
//! Unicode normalization would not do this job: it leaves quotes, dashes, bullets, box drawing and
//! the digits of other scripts as they are, and would turn a pencil mark such as `₄` into a given.

/// Stands for a letter of another script, or for a byte that could not be decoded.
pub const FOREIGN_LETTER: char = '\x01';
/// Stands for any other character that has no ASCII equivalent.
const UNKNOWN: char = '\x02';
/// Stands for a `\n` written in a string, which ends a row but no line of the file.
const ESCAPED_NEWLINE: char = '\x03';
/// A newline and [`ESCAPED_NEWLINE`].
pub const LINE_ENDS: &str = "\n\x03";
/// Stands for a double or heavy upright line, which Simple Sudoku writes this way.
pub const HEAVY_BAR: char = '!';
pub const BARS: &str = "|!";

/// The text with one kind each of line end, space, quote, dash, dot and digit.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut previous = '\0';
    for character in text.chars() {
        if previous == '\\' && matches!(character, 'n' | 'r') {
            folded.pop();
            folded.extend([' ', ESCAPED_NEWLINE]);
        } else {
            let (ascii, count) = fold_character(character, previous);
            (0..count).for_each(|_| folded.push(ascii));
        }
        previous = character;
    }
    folded
}

/// What a character folds to, and how many of that: none if it is invisible, three for `…`.
pub fn fold_character(character: char, previous: char) -> (char, usize) {
    const DROPPED: (char, usize) = ('\0', 0);
    let offset_from = |first: char| character as u32 - first as u32;
    let digit = |value| char::from_digit(value % 10, 10).unwrap_or(UNKNOWN);
    let ascii = match character {
        '\'' | '`' => '"',
        '\t' | ' '..='~' => character,
        '\n' if previous == '\r' => return DROPPED,
        // Padding, DOS's end of file, soft hyphens, joiners and marks of direction.
        '\0' | '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return DROPPED,
        '\u{202a}'..='\u{202e}' => return DROPPED,
        // The parts of a keycap emoji around its digit, and the byte order mark.
        '\u{20e3}' | '\u{fe0f}' | '\u{feff}' => return DROPPED,
        '…' => return ('.', 3),
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if character.is_whitespace() => ' ',
        '«' | '´' | '»' | '‘'..='‟' | '′' | '″' | '＇' => '"',
        '‐'..='―' | '−' | 'ー' => '-',
        '·' | '•' | '․' | '∙' | '⋅' | '。' | '・' | '□' | '○' | '◦' | '☐' | '⬜' => {
            '.'
        }
        '×' => 'x',
        '←' => '<',
        '↑' | '↓' => '^',
        '∗' => '*',
        '、' => ',',
        '¦' | '│' | '┆' | '┊' | '╎' => '|',
        '‖' | '┃' | '║' => HEAVY_BAR,
        '─'..='╿' => '=',
        '！'..='～' => char::from(b'!' + offset_from('！') as u8),
        // The digits of Arabic, Persian, Devanagari, Bengali and Thai; circled; mathematical.
        '\u{660}'..='\u{669}' => digit(offset_from('\u{660}')),
        '\u{6f0}'..='\u{6f9}' => digit(offset_from('\u{6f0}')),
        '०'..='९' => digit(offset_from('०')),
        '০'..='৯' => digit(offset_from('০')),
        '๐'..='๙' => digit(offset_from('๐')),
        '①'..='⑨' => digit(offset_from('①') + 1),
        '𝟎'..='𝟿' => digit(offset_from('𝟎')),
        // The blocks of alphabets, and those from kana to Hangul, with their combining marks.
        'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | char::REPLACEMENT_CHARACTER => FOREIGN_LETTER,
        _ => UNKNOWN,
    };
    (ascii, 1)
}
