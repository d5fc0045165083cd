//! Which symbol stands for which digit.

use super::mark::{EMPTY_FIELD, Mark, Sign, count};
use super::problem::{Fault, Miss};
use crate::{Digit, Error};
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

    fn digits(self, marks: &[Mark], size: usize) -> Result<Vec<Digit>, Miss> {
        let mut cells = Vec::with_capacity(marks.len());
        for &mark in marks {
            let digit = match (self, mark.sign) {
                (_, Sign::Blank(_)) => Some(0),
                (Self::FromZero, sign) => sign.ordinal().map(|ordinal| ordinal + 1),
                (Self::Letters, Sign::Letter(letter)) => Some(letter + 1),
                (Self::Letters, Sign::Number(1..)) | (Self::Digits, Sign::Number(10..)) => None,
                (Self::DigitsThenLetters, _) | (_, Sign::Number(_)) => mark.sign.ordinal(),
                _ => None,
            };
            let slip = Miss { alphabet: Some(self), ..Miss::quoting(mark, Fault::Symbol, size) };
            cells.push(digit.filter(|&digit| usize::from(digit) <= size).ok_or(slip)?);
        }
        Ok(cells)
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

/// The digits of a grid, the alphabet they were read in, and another that fits them too.
pub(super) fn read(
    marks: &mut [Mark],
    size: usize,
    asked: Option<Alphabet>,
    before: Option<Alphabet>,
) -> Result<(Vec<Digit>, Alphabet, Option<Alphabet>), Miss> {
    rub_out_pencil(marks, size);
    let (likely, other) = choose(marks, size);
    // A large puzzle that fits two alphabets is most likely written like the one before it.
    let like_before = other.filter(|_| size > 9 && other == before && likely != Alphabet::FromZero);
    let alphabet = asked.or(like_before).unwrap_or(likely);
    let other = if alphabet == likely { other } else { Some(likely) };
    Ok((alphabet.digits(marks, size)?, alphabet, other.filter(|it| it.digits(marks, size).is_ok())))
}

/// In a grid that has lists of candidates where the blanks would be, the lists are the blanks.
fn rub_out_pencil(marks: &mut [Mark], size: usize) {
    let is_list =
        |sign| sign == Sign::Pencil || matches!(sign, Sign::Number(n @ 10..) if n / 10 < n % 10);
    // One list alone is more likely a slip of the finger.
    if size <= 9 && count(marks, is_list) > 1 && count(marks, Sign::is_blank) == 0 {
        marks.iter_mut().filter(|mark| is_list(mark.sign)).for_each(|mark| mark.sign = EMPTY_FIELD);
    }
}

/// The likeliest alphabet for the marks of a grid, and another that would fit them too.
fn choose(marks: &[Mark], size: usize) -> (Alphabet, Option<Alphabet>) {
    let zeros = count(marks, |sign| sign == Sign::Number(0));
    let digits = count(marks, |sign| matches!(sign, Sign::Number(1..)));
    let letters = count(marks, Sign::is_letter);
    let highest = marks.iter().filter_map(|mark| mark.sign.ordinal()).fold(0, u8::max) as usize;
    // A few digits among letters are slips, and should be the ones that the error names.
    if letters > digits * 4 && highest > size {
        return (Alphabet::Letters, None);
    }
    let from_one = match size {
        ..=9 => Alphabet::Digits,
        _ if count(marks, |sign| matches!(sign, Sign::Number(10..))) > letters => Alphabet::Numbers,
        _ => Alphabet::DigitsThenLetters,
    };
    let (lacks_last, zero_may_be_digit) = (highest < size, (1..=size).contains(&zeros));
    let is_full_hex = zeros == size && letters > 0 && lacks_last;
    if size > 9 && zero_may_be_digit && (zeros + digits + letters < marks.len() || is_full_hex) {
        (Alphabet::FromZero, Some(from_one))
    } else if letters > 0 && digits == 0 {
        (from_one, Some(Alphabet::Letters))
    } else {
        let may_be_hex = zero_may_be_digit || (zeros == 0 && letters > 0);
        (from_one, (may_be_hex && lacks_last).then_some(Alphabet::FromZero))
    }
}
