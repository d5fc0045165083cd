//! A cell as it was written, before the size and the alphabet give it a digit.

use super::fold::FOREIGN_LETTER;

/// A symbol and its place in the folded text.
#[derive(Clone, Copy)]
pub struct Token {
    pub offset: usize,
    /// How much of it an error quotes.
    pub len: u8,
    pub symbol: Symbol,
    /// How far it is set apart from the token before: the count of spaces and commas, or more for a bar.
    pub gap: u8,
}

/// What stands in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    /// From 0 to 99.
    Number(u8),
    /// From 0 for A to 15 for P.
    Letter(u8),
    /// Three or more candidates, such as `147`. Two look like a number.
    PencilMarks,
    /// With an ASCII character for its kind, as some kinds also draw borders and margins.
    Blank(u8),
    /// A spreadsheet field of text.
    Label,
    /// Anything else.
    Stray,
}

pub const EMPTY_FIELD: Symbol = Symbol::Blank(b' ');
/// `-1`, or one of [`BLANK_WORDS`].
pub const BLANK_WORD: Symbol = Symbol::Blank(b'N');
const BLANK_WORDS: [&str; 8] =
    ["none", "null", "nil", "nan", "np.nan", "na", "undefined", "nothing"];

impl Symbol {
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
    pub fn of_word(word: &str) -> Option<Self> {
        match *word.as_bytes() {
            [] => Some(EMPTY_FIELD),
            [byte] => Some(Self::of(byte)),
            [first, second] if first == second && matches!(Self::of(first), Self::Blank(_)) => {
                Some(Self::of(first))
            }
            [b'-', ..] => (number(&word[1..]) == Some(1)).then_some(BLANK_WORD),
            _ if BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) => {
                Some(BLANK_WORD)
            }
            _ => {
                let pencil_marks = || is_pencil_marks(word).then_some(Self::PencilMarks);
                number(word).map(Self::Number).or_else(pencil_marks)
            }
        }
    }

    /// Its index in `0-9A-P`.
    pub fn ordinal(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            Self::Letter(letter) => Some(letter + 10),
            _ => None,
        }
    }

    pub fn is_given(self) -> bool {
        self.ordinal() > Some(0) || self == Self::PencilMarks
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

pub fn count(tokens: &[Token], test: fn(Symbol) -> bool) -> usize {
    tokens.iter().filter(|token| test(token.symbol)).count()
}

/// A whole number under 100, as programs and spreadsheets print it: `12`, `12.`, `12.0`, `1.200e+01`.
///
/// Parsing an `f64` would take runs of cells such as `007`, `.0` and `1E1` for numbers too, and would
/// add 15 KB to the gzipped script.
fn number(word: &str) -> Option<u8> {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, ""));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = match (exponent, whole.len(), fraction.trim_end_matches('0').len()) {
        ("", 1 | 2, 0) if mantissa == word => whole,
        ("+00", 1, 0) => whole,
        ("+01", 1, 0 | 1) => &format!("{whole}{}", fraction.get(..1)?),
        _ => return None,
    };
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// Candidates are listed in ascending order.
pub fn is_pencil_marks(word: &str) -> bool {
    word.bytes().is_sorted_by(|digit, next| digit < next)
        && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
}

/// Whether a word is prose, a name or a date, and so no run of cells.
pub fn is_prose(word: &str) -> bool {
    let (mut letters, mut unlike_cells, mut after_capital) = (0, 0, false);
    for byte in word.bytes() {
        // An X is a blank.
        let is_letter = byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x');
        if is_letter || char::from(byte) == FOREIGN_LETTER {
            letters += 1;
            if Symbol::of(byte) == Symbol::Stray || (after_capital && byte.is_ascii_lowercase()) {
                unlike_cells += 1;
            }
        }
        after_capital = is_letter && byte.is_ascii_uppercase();
    }
    // Names of rows and columns that could be spelt in `1-9A-P`.
    let is_heading = match word.as_bytes() {
        b"id" | b"code" | [b'r' | b'R' | b'c' | b'C', b'0'..=b'9'] => true,
        [b'r' | b'R', b'1', b'0'..=b'6'] => true,
        [.., b'0'..=b'9'] => matches!(word.len(), 4 | 5) && word[..3].eq_ignore_ascii_case("col"),
        _ => false,
    };
    let is_text = letters >= 2 && letters * 2 >= word.len() && unlike_cells * 16 > word.len();
    is_text || is_heading || is_date(word)
}

/// Whether a word is like `2024-01-05` or `05.01.2024`, perhaps with a `T` and a time after it.
pub fn is_date(word: &str) -> bool {
    let fits = |form: &str| {
        word.bytes().zip(form.bytes()).all(|(a, b)| a.is_ascii_digit() == b.is_ascii_digit())
    };
    (word.len() == 10 || word.get(10..11) == Some("T"))
        && (fits("0000-00-00") || fits("00-00-0000"))
}
