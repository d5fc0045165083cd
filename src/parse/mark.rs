//! A cell as it was written, before the size and the alphabet give it a digit.

use super::span::Span;
use super::text::FOREIGN;

/// What stands in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// From 0 to 99.
    Number(u8),
    /// From 0 for A to 15 for P.
    Letter(u8),
    /// Three or more candidates. Two look like a number.
    Pencil,
    /// With the character that stands for its kind, as some kinds also draw rules and margins.
    Blank(u8),
    /// A spreadsheet field of text.
    Label,
    Stray,
}

pub const EMPTY_FIELD: Sign = Sign::Blank(b' ');
pub const BLANK_WORD: Sign = Sign::Blank(b'N');
const BLANK_WORDS: Span = Span(b"none null nil nan np.nan na undefined nothing");

impl Sign {
    pub fn of(byte: u8) -> Self {
        match byte.to_ascii_lowercase() {
            b'0'..=b'9' => Self::Number(byte - b'0'),
            letter @ b'a'..=b'p' => Self::Letter(letter - b'a'),
            b'.' | b'x' | b'?' => Self::Blank(b'.'),
            b'-' | b'*' | b'_' => Self::Blank(byte),
            _ => Self::Stray,
        }
    }

    /// Reads a whole word as one cell, if it can be one: `7`, `12`, `7.0`, `None`, `..`, `1479`.
    pub fn of_word(word: &[u8]) -> Option<Self> {
        match *word {
            [] => Some(EMPTY_FIELD),
            [byte] => Some(Self::of(byte)),
            [first, second] if first == second && matches!(Self::of(first), Self::Blank(_)) => {
                Some(Self::of(first))
            }
            [b'-', ref rest @ ..] => (number(rest) == Some(1)).then_some(BLANK_WORD),
            [b'A'..=b'z', ..] => {
                let is_it = |blank: Span| blank.len() == word.len() && blank.has(word);
                BLANK_WORDS.split(b" ").any(is_it).then_some(BLANK_WORD)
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

    pub fn is_given(self) -> bool {
        self.ordinal() > Some(0) || self == Self::Pencil
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::Number(0))
    }

    /// Whether this could lie beside a grid in a spreadsheet.
    pub fn is_margin(self) -> bool {
        matches!(self, EMPTY_FIELD | Self::Label)
    }
}

/// A whole number under 100, as an integer or as a float: `12`, `12.`, `12.0`, `1.200e+01`.
fn number(word: &[u8]) -> Option<u8> {
    let (tens, units, fraction) = match *word {
        [tens, b'.', units, ref zeros @ .., b'e' | b'E', b'+', b'0', b'1'] => (tens, units, zeros),
        [units, b'.', ref zeros @ .., b'e' | b'E', b'+', b'0', b'0'] => (b'0', units, zeros),
        [units, b'.', ref zeros @ ..] => (b'0', units, zeros),
        [tens, units, b'.', ref zeros @ ..] => (tens, units, zeros),
        [tens, units] => (tens, units, &[][..]),
        [units] | [units, b'e' | b'E', b'+', b'0', b'0'] => (b'0', units, &[][..]),
        _ => return None,
    };
    let (tens, units) = (tens.wrapping_sub(b'0'), units.wrapping_sub(b'0'));
    (tens < 10 && units < 10 && Span(fraction).has_only(b"0")).then(|| tens * 10 + units)
}

/// Candidates are listed in ascending order.
pub fn is_pencil(word: &[u8]) -> bool {
    word.is_sorted_by(|digit, next| digit < next) && Span(word).has_only(b"123456789")
}

/// Whether a word is prose, a name or a date, and so no run of cells.
pub fn is_prose(word: &[u8]) -> bool {
    let (mut letters, mut unlike_cells, mut after_capital) = (0, 0, false);
    for &byte in word {
        if (byte.is_ascii_alphabetic() || byte == FOREIGN) && byte | 32 != b'x' {
            let is_unlike = Sign::of(byte) == Sign::Stray || (after_capital && byte >= b'a');
            (letters, unlike_cells) = (letters + 1, unlike_cells + usize::from(is_unlike));
        }
        after_capital = byte.is_ascii_uppercase() && byte != b'X';
    }
    // Names of rows and columns that could be spelt in `1-9A-P`.
    let is_heading = match word {
        b"id" | b"code" | [b'r' | b'R' | b'c' | b'C', b'0'..=b'9'] => true,
        [b'r' | b'R', b'1', b'0'..=b'6'] => true,
        [.., b'0'..=b'9'] => word.len() <= 5 && Span(word).find(b"col") == Some(0),
        _ => false,
    };
    let is_text = letters >= 2 && letters * 2 >= word.len() && unlike_cells * 16 > word.len();
    is_text || is_heading || is_date(word)
}

pub fn is_date(word: &[u8]) -> bool {
    let fits = |form: &[u8]| (0..10).all(|at| word[at].is_ascii_digit() == (form[at] == b'0'));
    (word.len() == 10 || word.get(10) == Some(&b'T'))
        && (fits(b"0000-00-00") || fits(b"00-00-0000"))
}

/// A sign and its place.
#[derive(Clone, Copy)]
pub struct Mark {
    pub at: usize,
    /// How much of it to quote.
    pub len: u8,
    pub sign: Sign,
    /// How strongly it is parted from the mark before: the count of spaces and commas, or a bar.
    pub gap: u8,
}

#[inline(never)]
pub fn count(marks: &[Mark], test: fn(Sign) -> bool) -> usize {
    marks.iter().filter(|mark| test(mark.sign)).count()
}
