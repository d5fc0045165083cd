use crate::Problem;
use crate::grid::{GivenClash, symbol};
use std::fmt;

/// Everything that can go wrong. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a puzzle.
    Parse {
        /// What was found and what was expected, without the place.
        message: String,
        /// The line, from 1.
        line: Option<u32>,
        /// The column in characters, from 1.
        column: Option<u32>,
        /// The cause as data, to word it in another language. A log's own errors have none.
        problem: Option<Box<Problem>>,
    },
    /// Givens break a rule.
    Conflict(Vec<GivenClash>),
    /// An option or an argument has a value that means nothing.
    Option(String),
    /// The input is over a limit.
    TooLarge(String),
}

impl Error {
    /// A stable name for the kind of failure.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Parse { .. } => "parse",
            Self::Conflict(_) => "conflict",
            Self::Option(_) => "option",
            Self::TooLarge(_) => "too-large",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse { message, line, column, .. } => match (line, column) {
                (Some(line), Some(column)) => write!(f, "Line {line}, column {column}: {message}"),
                (Some(line), None) => write!(f, "Line {line}: {message}"),
                (None, _) => f.write_str(message),
            },
            Self::Conflict(clashes) => {
                f.write_str("The givens clash")?;
                if let Some(GivenClash { digit, unit, first, second }) = clashes.first() {
                    let digit = symbol(*digit);
                    write!(f, ": {first} and {second} both hold {digit} in one {}", unit.name())?;
                }
                match clashes.len() {
                    0 | 1 => f.write_str("."),
                    count => write!(f, " (the first of {count} clashes)."),
                }
            }
            Self::Option(message) | Self::TooLarge(message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Error {}
