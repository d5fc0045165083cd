use crate::grid::{GivenClash, symbol};
use std::fmt;

/// Whether this is the plain figure's wasm, which has only what that figure uses.
pub(crate) const IS_PLAIN: bool =
    cfg!(all(target_family = "wasm", feature = "wasm-core", not(feature = "wasm-element")));

/// Whether this is the wasm of an element that words its own errors. It goes without the messages,
/// and without the code that formats them.
pub(crate) const IS_WORDLESS: bool = cfg!(all(
    target_family = "wasm",
    feature = "wasm-core",
    not(any(feature = "wasm", feature = "wasm-code"))
));

/// An [`Error::Option`] with a formatted message, in a build that has messages.
macro_rules! refusal {
    ($($message:tt)*) => {
        $crate::Error::Option(match $crate::error::IS_WORDLESS {
            true => String::new(),
            false => format!($($message)*),
        })
    };
}
pub(crate) use refusal;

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
            Self::Parse { message, line, column } => f.write_str(&placed(message, *line, *column)),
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

/// A message after its place. The reader's messages are in every build, so none uses `format!`.
pub(crate) fn placed(message: &str, line: Option<u32>, column: Option<u32>) -> String {
    let Some(line) = line else { return message.into() };
    let mut place = String::from("Line ") + &decimal(line as usize);
    if let Some(column) = column {
        place = place + ", column " + &decimal(column as usize);
    }
    place + ": " + message
}

pub(crate) fn decimal(number: usize) -> String {
    itoa::Buffer::new().format(number).into()
}
