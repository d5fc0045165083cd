//! What can be wrong with a text, as data and in English.

use super::alphabet::Alphabet;
use crate::Error;
use crate::grid::symbol;
use std::fmt;

/// The cause of a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// `text` is a symbol that no puzzle has.
    Stray,
    /// `text` is no digit of `alphabet` in a puzzle of the size `expected`.
    Symbol,
    /// `found` cells are neither a puzzle nor a row.
    Length,
    /// A row has `found` cells in place of `expected`.
    Width,
    /// A grid has `found` rows in place of `expected`.
    Height,
    /// A puzzle has the size `found`, but `expected` was asked for.
    Size,
    /// A square grid has the size `found`, which no puzzle has.
    Unsupported,
    /// A sheet has empty margins that could be part of the grid.
    Margins,
    /// The labels of a sheet's rows or columns do not count up.
    Labels,
    /// The digits between the bars of a frame do not line up.
    Crooked,
    /// Blanks are spaces, and there are no bars to place the digits by.
    Spaces,
    /// A spreadsheet has rounded a puzzle to the number `text`.
    Rounded,
    /// The first line, `text`, is not the count of the `expected` puzzles below it.
    Count,
    /// `found` clues are listed by row and column.
    Clues,
    /// A link to the site `text` packs its puzzle, or does not hold it.
    Link,
    /// The text is a saved game of OpenSudoku.
    SavedGame,
    /// A record has a solution, but has lost its puzzle.
    Orphan,
    /// Nothing in the text is like a puzzle.
    Nothing,
    /// The text holds `found` puzzles where one is wanted.
    Several,
    /// The file is not text in UTF-8 or UTF-16.
    Binary,
}

impl Fault {
    /// A stable name, such as `saved-game`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stray => "stray",
            Self::Symbol => "symbol",
            Self::Length => "length",
            Self::Width => "width",
            Self::Height => "height",
            Self::Size => "size",
            Self::Unsupported => "unsupported",
            Self::Margins => "margins",
            Self::Labels => "labels",
            Self::Crooked => "crooked",
            Self::Spaces => "spaces",
            Self::Rounded => "rounded",
            Self::Count => "count",
            Self::Clues => "clues",
            Self::Link => "link",
            Self::SavedGame => "saved-game",
            Self::Orphan => "orphan",
            Self::Nothing => "nothing",
            Self::Several => "several",
            Self::Binary => "binary",
        }
    }
}

/// Something that could not be read. It displays in English, as the [`Error`] that it converts to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The cause, which says what the other fields mean.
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

    /// What was found and what was expected, without the place.
    fn message(&self) -> String {
        let Self { text, found, expected, .. } = self;
        let s = if *found == 1 { "" } else { "s" };
        match self.fault {
            Fault::Stray => format!(r#"Found "{text}"; expected a digit or a blank such as "."."#),
            Fault::Symbol => format!(
                "Found \"{text}\"; expected {} or a blank such as \".\" \
                in a {expected}×{expected} puzzle.",
                self.expected_digits()
            ),
            Fault::Length => format!(
                "Found {found} cell{s}; \
                expected 81 for a 9×9 puzzle, or 16, 36, 64, 144 or 256 for another size."
            ),
            Fault::Width => format!("Found a row of {found} cell{s}; expected {expected} cells."),
            Fault::Height => {
                format!("Found {found} row{s} of {expected} cells; expected {expected} rows.")
            }
            Fault::Size => {
                format!("Found a {found}×{found} puzzle; expected {expected}×{expected}.")
            }
            Fault::Unsupported => format!(
                "Found a grid of {found}×{found}, a size that is not supported; \
                expected 4, 6, 8, 9, 12 or 16 rows."
            ),
            Fault::Margins => "Found empty rows or columns that may or may not belong to the \
                grid; expected the grid alone, or 0 in its empty cells."
                .into(),
            Fault::Labels => "Found labels of rows or columns that do not count up; \
                expected them in order, or the grid alone."
                .into(),
            Fault::Crooked => "Found a frame whose rows or columns do not line up; \
                expected a square grid with evenly spaced cells, or \".\" for each blank."
                .into(),
            Fault::Spaces => {
                r#"Found rows with spaces for blanks; expected "." for each blank."#.into()
            }
            Fault::Rounded => format!(
                "Found \"{text}\", a puzzle that a spreadsheet rounded to a number; \
                expected the cells, in a column formatted as text."
            ),
            Fault::Count => format!(
                "Found \"{text}\" above {expected} puzzles; expected their count, or a whole puzzle."
            ),
            Fault::Clues => format!(
                "Found a list of {found} clues, each with its row and column; \
                expected a line of cells or a grid of rows."
            ),
            Fault::Link => format!(
                "Found a link to {text} whose puzzle is packed or kept on the site; \
                expected the cells themselves, which most sites can export as 81 digits."
            ),
            Fault::SavedGame => {
                "Found an OpenSudoku saved game; expected the cells themselves, as 81 digits."
                    .into()
            }
            Fault::Orphan => "Found a solution alone; expected a puzzle beside it.".into(),
            Fault::Nothing => {
                "Found no puzzle; expected a line of cells such as 53..7.... or a grid of rows."
                    .into()
            }
            Fault::Several => format!("The text holds {found} puzzles; expected one."),
            Fault::Binary => "This file is not UTF-8 or UTF-16 text. \
                Paste the cells, or save them as CSV in UTF-8."
                .into(),
        }
    }

    /// The range of digits in a puzzle of the expected size, such as `1-9, A-G`.
    fn expected_digits(&self) -> String {
        let size = self.expected as u8;
        match self.alphabet {
            Some(Alphabet::Numbers) => format!("1-{size}"),
            Some(Alphabet::Letters) => format!("A-{}", char::from(b'A' + size - 1)),
            Some(Alphabet::DigitsThenLetters) if size > 9 => format!("1-9, A-{}", symbol(size)),
            Some(Alphabet::FromZero) if size > 9 => format!("0-9, A-{}", symbol(size - 1)),
            Some(Alphabet::FromZero) => format!("0-{}", size - 1),
            _ => format!("1-{}", size.min(9)),
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        let (line, column) = problem.place.unzip();
        Self::Parse { message: problem.message(), line, column, problem: Some(Box::new(problem)) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(self.clone()).fmt(f)
    }
}
