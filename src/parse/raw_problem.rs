//! Problems as they are found, in the folded text, and their places in the text as it was written.

use super::alphabet::Alphabet;
use super::fold::fold_character;
use super::problem::{Fault, Problem};
use super::token::Token;

/// A [`Problem`] that has an offset in place of a line, a column and a quotation.
#[derive(Clone, Copy)]
pub struct RawProblem {
    pub offset: usize,
    /// How many characters to quote from there.
    pub quote_len: usize,
    pub fault: Fault,
    pub found: usize,
    pub expected: usize,
    pub alphabet: Option<Alphabet>,
}

impl RawProblem {
    pub fn new(offset: usize, fault: Fault, found: usize, expected: usize) -> Self {
        Self { offset, quote_len: 0, fault, found, expected, alphabet: None }
    }

    pub fn quoting(token: Token, fault: Fault, expected: usize) -> Self {
        Self { quote_len: token.len.into(), ..Self::new(token.offset, fault, 0, expected) }
    }
}

/// Gives each problem its line, column and quotation. They must be in the order of the text.
pub fn locate(text: &str, raw_problems: &[RawProblem]) -> Vec<Problem> {
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text).chars();
    let (mut offset, mut previous, mut line, mut column) = (0, '\0', 1, 1);
    let locate_next = |raw: &RawProblem| {
        for character in rest.clone() {
            let (ascii, count) = fold_character(character, previous);
            if offset + count > raw.offset {
                break;
            }
            if ascii == '\n' {
                (line, column) = (line + 1, 1);
            } else if character != '\n' {
                column += 1;
            }
            (offset, previous) = (offset + count, character);
            rest.next();
        }
        Problem {
            place: Some((line, column)),
            text: rest.clone().take(raw.quote_len).map(visible).collect(),
            alphabet: raw.alphabet,
            ..Problem::new(raw.fault, raw.found, raw.expected)
        }
    };
    raw_problems.iter().map(locate_next).collect()
}

/// Swaps a control character for Unicode's picture of it, such as `␛`.
fn visible(character: char) -> char {
    char::from_u32(0x2400 + u32::from(character)).filter(|_| character < ' ').unwrap_or(character)
}
