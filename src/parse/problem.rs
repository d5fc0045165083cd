//! What can be wrong with a text, as data and in English.

use super::Alphabet;
use super::mark::Mark;
use crate::Error;
use crate::error::decimal;
use crate::grid::symbol;

/// Keeps each fault's name and wording together. The wording documents it too.
macro_rules! faults {
    ($($fault:ident $name:literal $wording:literal)*) => {
        /// The cause of a [`Problem`]. The wording of each shows the fields that it fills.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Fault {
            $(#[doc = $wording] $fault,)*
        }

        const NAMES: &[&str] = &[$($name),*];
        const WORDINGS: &[&str] = &[$($wording),*];
    };
}

faults! {
    Stray "stray" r#"Found "{text}"; expected a digit or a blank such as "."."#
    Symbol "symbol" "Found \"{text}\"; expected {alphabet} or a blank such as \".\" \
        in a {expected}×{expected} puzzle."
    Length "length" "Found {found} cell{s}; \
        expected 81 for a 9×9 puzzle, or 16, 36, 64, 144 or 256 for another size."
    Width "width" "Found a row of {found} cell{s}; expected {expected} cells."
    Height "height" "Found {found} row{s} of {expected} cells; expected {expected} rows."
    Size "size" "Found a {found}×{found} puzzle; expected {expected}×{expected}."
    Unsupported "unsupported" "Found a grid of {found}×{found}, a size that is not supported; \
        expected 4, 6, 8, 9, 12 or 16 rows."
    Margins "margins" "Found empty rows or columns that may or may not belong to the grid; \
        expected the grid alone, or 0 in its empty cells."
    Labels "labels" "Found labels of rows or columns that do not count up; \
        expected them in order, or the grid alone."
    Crooked "crooked" "Found a frame whose rows or columns do not line up; \
        expected a square grid with evenly spaced cells, or \".\" for each blank."
    Spaces "spaces" r#"Found rows with spaces for blanks; expected "." for each blank."#
    Rounded "rounded" "Found \"{text}\", a puzzle that a spreadsheet rounded to a number; \
        expected the cells, in a column formatted as text."
    Count "count" "Found \"{text}\" above {expected} puzzles; \
        expected their count, or a whole puzzle."
    Clues "clues" "Found a list of {found} clues, each with its row and column; \
        expected a line of cells or a grid of rows."
    Link "link" "Found a link to {text} whose puzzle is packed or kept on the site; \
        expected the cells themselves, which most sites can export as 81 digits."
    SavedGame "saved-game" "Found an OpenSudoku saved game; \
        expected the cells themselves, as 81 digits."
    Orphan "orphan" "Found a solution alone; expected a puzzle beside it."
    Nothing "nothing" "Found no puzzle; \
        expected a line of cells such as 53..7.... or a grid of rows."
    Several "several" "The text holds {found} puzzles; expected one."
    Binary "binary" "This file is {text}, not text. Paste the cells, or save them as CSV."
    TooLarge "too-large" "The input has {found} bytes, and the limit is 16 MB."
}

impl Fault {
    /// A stable name, such as `saved-game`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// Something that could not be read. It converts to an [`Error`], which words it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The cause.
    pub fault: Fault,
    /// The line and the column, from 1.
    pub place: Option<(u32, u32)>,
    /// What stands there, or nothing.
    pub text: String,
    /// A count or a size, or 0.
    pub found: usize,
    /// What it should be, or 0.
    pub expected: usize,
    /// The symbols that the puzzle was taken to be in.
    pub alphabet: Option<Alphabet>,
}

impl Problem {
    pub(super) fn new(fault: Fault, found: usize, expected: usize) -> Self {
        Self { fault, place: None, text: String::new(), found, expected, alphabet: None }
    }

    /// The wording of its fault, filled in.
    pub(crate) fn to_error(&self) -> Error {
        let (mut message, (line, column)) = (String::new(), self.place.unzip());
        for piece in WORDINGS[self.fault as usize].split(['{', '}']) {
            match piece {
                "found" => message += &decimal(self.found),
                "expected" => message += &decimal(self.expected),
                "text" => message += &self.text,
                "alphabet" => message += &self.digits(),
                "s" if self.found == 1 => {}
                _ => message += piece,
            }
        }
        match self.fault {
            Fault::TooLarge => Error::TooLarge(message),
            _ => Error::Parse { message, line, column },
        }
    }

    fn digits(&self) -> String {
        let size = self.expected as u8;
        let (first, last) = match self.alphabet {
            Some(Alphabet::Numbers) => return String::from("1-") + &decimal(self.expected),
            Some(Alphabet::Letters) => ("A", char::from(b'@' + size)),
            Some(Alphabet::DigitsThenLetters) if size > 9 => ("1-9, A", symbol(size)),
            Some(Alphabet::FromZero) => (if size > 9 { "0-9, A" } else { "0" }, symbol(size - 1)),
            _ => ("1", symbol(size.min(9))),
        };
        first.chars().chain(['-', last]).collect()
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        problem.to_error()
    }
}

/// A [`Problem`] at a place in the folded text, with the number of characters to quote from there.
#[derive(Clone, Copy)]
pub struct Miss {
    pub at: usize,
    pub len: usize,
    pub fault: Fault,
    pub found: usize,
    pub expected: usize,
    pub alphabet: Option<Alphabet>,
}

impl Miss {
    pub fn new(at: usize, fault: Fault, found: usize, expected: usize) -> Self {
        Self { at, len: 0, fault, found, expected, alphabet: None }
    }

    pub fn quoting(mark: Mark, fault: Fault, expected: usize) -> Self {
        Self { len: mark.len.into(), ..Self::new(mark.at, fault, 0, expected) }
    }
}
