//! The sets of symbols in which puzzles are written.

use crate::Error;
use std::str::FromStr;

/// The symbols in which a puzzle is written. A small board uses the first few of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// `1-9`, with 0 as a blank.
    Digits,
    /// `1-9A-G`, with 0 as a blank.
    DigitsThenLetters,
    /// `0-9A-F`, or the numbers 0 to 15: 0 is the first digit.
    FromZero,
    /// `A-P`.
    Letters,
    /// The numbers 1 to 16, with 0 as a blank.
    Numbers,
}

impl Alphabet {
    /// Every alphabet.
    pub const ALL: [Self; 5] =
        [Self::Digits, Self::DigitsThenLetters, Self::FromZero, Self::Letters, Self::Numbers];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        ["1-9", "1-9A-G", "0-9A-F", "A-P", "numbers"][self as usize]
    }
}

impl FromStr for Alphabet {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let names = "1-9, 1-9A-G, 0-9A-F, A-P or numbers";
        let refusal = || Error::Option(format!("The alphabet must be {names}, not \"{name}\"."));
        Self::ALL.into_iter().find(|alphabet| alphabet.name() == name).ok_or_else(refusal)
    }
}
