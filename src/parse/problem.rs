//! What can be wrong with a text, and the words for it.

use super::Alphabet;
use super::mark::Mark;
use super::text::Cursor;
use crate::Error;
use crate::grid::symbol;

/// Kept as numbers until the end, as a bad file may have millions.
#[derive(Clone, Copy)]
pub enum Fault {
    /// A symbol that no puzzle has.
    Stray,
    /// A symbol that this puzzle cannot have.
    Symbol {
        size: usize,
        alphabet: Alphabet,
    },
    /// A run of cells that is neither a puzzle nor a row.
    Length {
        found: usize,
    },
    Width {
        found: usize,
        expected: usize,
    },
    Height {
        found: usize,
        expected: usize,
    },
    /// Empty rows or columns of a sheet that may or may not be part of the grid.
    Margins,
    /// Digits out of line in a frame whose blanks are spaces.
    Crooked,
    Size {
        found: usize,
        expected: usize,
    },
    PackedLink,
    /// A record that has lost its puzzle.
    Orphan,
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Problem {
    pub at: usize,
    /// How many characters to quote.
    pub len: usize,
    pub fault: Fault,
}

impl Problem {
    pub fn new(at: usize, fault: Fault) -> Self {
        Self { at, len: 0, fault }
    }

    pub fn of(mark: &Mark, fault: Fault) -> Self {
        Self { at: mark.at as usize, len: mark.len.into(), fault }
    }

    /// Problems come nearly in order, so one cursor serves them all.
    pub fn to_error<'a>(self, text: &'a str, cursor: &mut Cursor<'a>) -> Error {
        if cursor.at > self.at {
            *cursor = Cursor::new(text);
        }
        cursor.seek(self.at);
        let message = self.fault.message(&cursor.quote(self.len));
        Error::Parse { message, line: Some(cursor.line), column: Some(cursor.column) }
    }
}

impl Fault {
    fn message(self, quote: &str) -> String {
        let count = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let (found, expected) = match self {
            Self::Stray => (format!("\"{quote}\""), "a digit or a blank such as \".\"".into()),
            Self::Symbol { size, alphabet } => (
                format!("\"{quote}\""),
                format!(
                    "{} or a blank such as \".\" in a {size}×{size} puzzle",
                    range(alphabet, size)
                ),
            ),
            Self::Length { found } => (
                count(found, "cell"),
                "81 for a 9×9 puzzle, or 16, 36, 64, 144 or 256 for another size".into(),
            ),
            Self::Width { found, expected } => {
                (format!("a row of {}", count(found, "cell")), count(expected, "cell"))
            }
            Self::Height { found, expected } => {
                (format!("{} of {expected} cells", count(found, "row")), count(expected, "row"))
            }
            Self::Margins => (
                "empty rows or columns that may or may not belong to the grid".into(),
                "the grid alone, or 0 in its empty cells".into(),
            ),
            Self::Crooked => (
                "a frame whose rows or columns do not line up".into(),
                "a square grid with evenly spaced cells, or \".\" for each blank".into(),
            ),
            Self::Size { found, expected } => {
                (format!("a {found}×{found} puzzle"), format!("{expected}×{expected}"))
            }
            Self::PackedLink => (
                format!("a link to {quote} whose puzzle is packed or kept on the site"),
                "the cells themselves, which most sites can export as 81 digits".into(),
            ),
            Self::Orphan => ("a solution alone".into(), "a puzzle beside it".into()),
            Self::Nothing => {
                ("no puzzle".into(), "a line of cells such as 53..7.... or a grid of rows".into())
            }
        };
        format!("Found {found}; expected {expected}.")
    }
}

fn range(alphabet: Alphabet, size: usize) -> String {
    let last = size as u8;
    match alphabet {
        Alphabet::Letters => format!("A-{}", char::from(b'@' + last)),
        Alphabet::DigitsThenLetters if size > 9 => format!("1-9, A-{}", symbol(last)),
        Alphabet::FromZero if size > 9 => format!("0-9, A-{}", symbol(last - 1)),
        Alphabet::FromZero => format!("0-{}", size - 1),
        Alphabet::Numbers => format!("1-{size}"),
        _ => format!("1-{}", size.min(9)),
    }
}
