//! A cell as it was written, before the size and the alphabet give it a digit.

use super::text::{FOREIGN, Span};

/// What stands in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// From 0 to 99.
    Number(u8),
    /// From 0 for A to 15 for P.
    Letter(u8),
    /// Three or more candidates. Two look like a number.
    Pencil,
    Blank(Blank),
    /// A spreadsheet field of text.
    Label,
    Stray,
}

/// The kinds of blank, as bits. They matter because the last four also draw rules and margins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blank {
    Dot = 1,
    Word = 2,
    Dash = 4,
    Star = 8,
    Underscore = 16,
    Field = 32,
}

pub const EMPTY_FIELD: Sign = Sign::Blank(Blank::Field);

const BLANK_WORDS: [&[u8]; 8] =
    [b"none", b"null", b"nil", b"nan", b"np.nan", b"na", b"undefined", b"nothing"];

impl Sign {
    #[inline(always)]
    pub fn of(byte: u8) -> Self {
        const SIGNS: [Sign; 256] = {
            let mut signs = [Sign::Stray; 256];
            let mut byte = 0;
            while byte < 128u8 {
                signs[byte as usize] = match byte.to_ascii_lowercase() {
                    b'0'..=b'9' => Sign::Number(byte - b'0'),
                    letter @ b'a'..=b'p' => Sign::Letter(letter - b'a'),
                    b'.' | b'x' | b'?' => Sign::Blank(Blank::Dot),
                    b'-' => Sign::Blank(Blank::Dash),
                    b'*' => Sign::Blank(Blank::Star),
                    b'_' => Sign::Blank(Blank::Underscore),
                    _ => Sign::Stray,
                };
                byte += 1;
            }
            signs
        };
        SIGNS[usize::from(byte)]
    }

    /// Reads a whole word as one cell, if it can be one: `7`, `12`, `7.0`, `None`, `..`, `1479`.
    pub fn of_word(word: &[u8]) -> Option<Self> {
        match *word {
            [] => Some(EMPTY_FIELD),
            [byte] => Some(Self::of(byte)),
            [first, second] if first == second && matches!(Self::of(first), Self::Blank(_)) => {
                Some(Self::of(first))
            }
            [b'-', ref rest @ ..] => (number(rest) == Some(1)).then_some(Self::Blank(Blank::Word)),
            _ if BLANK_WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank)) => {
                Some(Self::Blank(Blank::Word))
            }
            _ => number(word).map(Self::Number).or(is_pencil(word).then_some(Self::Pencil)),
        }
    }

    /// The place in `0-9A-P`.
    pub fn ordinal(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            Self::Letter(letter) => Some(letter + 10),
            _ => None,
        }
    }

    /// Whether this could lie beside a grid in a spreadsheet.
    pub fn is_margin(self) -> bool {
        matches!(self, EMPTY_FIELD | Self::Label)
    }
}

/// A whole number under 100, as an integer or as a float: `12`, `12.`, `12.0`, `1.200e+01`.
fn number(word: &[u8]) -> Option<u8> {
    let digit = |byte: u8| byte.is_ascii_digit().then(|| byte - b'0');
    let (tens, units, fraction) = match *word {
        [tens, b'.', units, ref zeros @ .., b'e', b'+', b'0', b'1'] => (tens, units, zeros),
        [units, b'.', ref zeros @ .., b'e', b'+', b'0', b'0'] => (b'0', units, zeros),
        [units, b'.', ref zeros @ ..] => (b'0', units, zeros),
        [tens, units, b'.', ref zeros @ ..] => (tens, units, zeros),
        [tens, units] => (tens, units, &[][..]),
        [units] => (b'0', units, &[][..]),
        _ => return None,
    };
    fraction.iter().all(|&byte| byte == b'0').then_some(digit(tens)? * 10 + digit(units)?)
}

/// Candidates are listed in ascending order.
pub fn is_pencil(word: &[u8]) -> bool {
    word.iter()
        .try_fold(b'0', |last, &byte| (last < byte && byte <= b'9').then_some(byte))
        .is_some()
}

/// Whether a word is prose, a name or a date, and so no run of cells.
pub fn is_prose(word: &[u8]) -> bool {
    let (mut letters, mut unlike_cells, mut after_capital) = (0, 0, false);
    for &byte in word {
        let sign = Sign::of(byte);
        let is_letter = (byte.is_ascii_alphabetic() || byte == FOREIGN) && byte | 32 != b'x';
        if is_letter {
            letters += 1;
            unlike_cells += usize::from(sign == Sign::Stray || (after_capital && byte >= b'a'));
        }
        after_capital = is_letter && byte < b'a';
    }
    (letters >= 2 && letters * 2 >= word.len() && unlike_cells * 16 > word.len())
        || matches!(
            word,
            b"id"
                | b"code"
                | [b'r' | b'R' | b'c' | b'C', b'0'..=b'9']
                | [b'r' | b'R', b'1', b'0'..=b'6']
        )
        || word.get(..3).is_some_and(|start| {
            start.eq_ignore_ascii_case(b"col")
                && word.len() <= 5
                && word.last().is_some_and(u8::is_ascii_digit)
        })
        || is_date(word)
}

fn is_date(word: &[u8]) -> bool {
    let fits = |pattern: &[u8; 10]| {
        let digits = word.iter().map(u8::is_ascii_digit);
        digits.take(10).eq(pattern.iter().map(u8::is_ascii_digit))
    };
    matches!(word.get(10), None | Some(b'T')) && (fits(b"0000-00-00") || fits(b"00.00.0000"))
}

/// A sign and its place.
#[derive(Clone, Copy)]
pub struct Mark {
    pub at: u32,
    pub len: u8,
    pub sign: Sign,
    /// How strongly it is parted from the mark before: the count of spaces and commas, or a bar.
    pub gap: u8,
}

impl Mark {
    pub const BAR: u8 = 100;
    pub const HEAVY_BAR: u8 = 101;

    pub fn new(word: Span, sign: Sign, gap: u8) -> Self {
        Self { at: word.at as u32, len: word.len().min(20) as u8, sign, gap }
    }

    /// Adds a mark for each character of a word.
    pub fn spell(word: Span, gap: u8, marks: &mut Vec<Self>) {
        marks.extend(word.bytes.iter().zip(0..).map(|(&byte, index)| Self {
            at: word.at as u32 + index,
            len: 1,
            sign: Sign::of(byte),
            gap: if index == 0 { gap } else { 0 },
        }));
    }
}
