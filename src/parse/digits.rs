//! Chooses the alphabet of a grid, and so turns its tokens into digits.

use super::alphabet::Alphabet;
use super::problem::Fault;
use super::raw_problem::RawProblem;
use super::token::{EMPTY_FIELD, Symbol, Token, count};
use crate::Digit;

pub struct Digits {
    pub cells: Vec<Digit>,
    pub alphabet: Alphabet,
    /// Another alphabet that fits the same tokens.
    pub other_alphabet: Option<Alphabet>,
}

/// `asked` is the caller's choice, and `previous` the alphabet of the puzzle before.
pub fn read(
    tokens: &mut [Token],
    size: usize,
    asked: Option<Alphabet>,
    previous: Option<Alphabet>,
) -> Result<Digits, RawProblem> {
    erase_pencil_marks(tokens, size);
    let (likely, other) = guess_alphabet(tokens, size);
    // A large puzzle that fits two alphabets is most likely written like the one before it.
    let like_previous =
        other.filter(|_| size > 9 && other == previous && likely != Alphabet::FromZero);
    let alphabet = asked.or(like_previous).unwrap_or(likely);
    let other = if alphabet == likely { other } else { Some(likely) };
    Ok(Digits {
        cells: to_digits(tokens, alphabet, size)?,
        alphabet,
        other_alphabet: other.filter(|&other| to_digits(tokens, other, size).is_ok()),
    })
}

fn to_digits(tokens: &[Token], alphabet: Alphabet, size: usize) -> Result<Vec<Digit>, RawProblem> {
    // With the exact capacity, as a file may hold a million puzzles.
    let mut cells = Vec::with_capacity(tokens.len());
    for &token in tokens {
        let digit = match (alphabet, token.symbol) {
            (_, Symbol::Blank(_)) => Some(0),
            (Alphabet::FromZero, symbol) => symbol.ordinal().map(|ordinal| ordinal + 1),
            (Alphabet::Letters, Symbol::Letter(letter)) => Some(letter + 1),
            (Alphabet::Letters, Symbol::Number(1..)) => None,
            (Alphabet::Digits, Symbol::Number(10..)) => None,
            (Alphabet::DigitsThenLetters, _) | (_, Symbol::Number(_)) => token.symbol.ordinal(),
            _ => None,
        };
        let Some(digit) = digit.filter(|&digit| usize::from(digit) <= size) else {
            let problem = RawProblem::quoting(token, Fault::Symbol, size);
            return Err(RawProblem { alphabet: Some(alphabet), ..problem });
        };
        cells.push(digit);
    }
    Ok(cells)
}

/// In a grid that has lists of candidates where the blanks would be, the lists are the blanks.
fn erase_pencil_marks(tokens: &mut [Token], size: usize) {
    let is_list = |symbol| match symbol {
        Symbol::Number(pair @ 10..) => pair / 10 < pair % 10,
        _ => symbol == Symbol::PencilMarks,
    };
    // One list alone is more likely a typo.
    if size <= 9 && count(tokens, is_list) > 1 && count(tokens, Symbol::is_blank) == 0 {
        for token in tokens.iter_mut().filter(|token| is_list(token.symbol)) {
            token.symbol = EMPTY_FIELD;
        }
    }
}

/// The likeliest alphabet for the tokens of a grid, and another that might fit them too.
fn guess_alphabet(tokens: &[Token], size: usize) -> (Alphabet, Option<Alphabet>) {
    let zeros = count(tokens, |symbol| symbol == Symbol::Number(0));
    let digits = count(tokens, |symbol| matches!(symbol, Symbol::Number(1..)));
    let above_nine = count(tokens, |symbol| matches!(symbol, Symbol::Number(10..)));
    let letters = count(tokens, Symbol::is_letter);
    let highest = tokens.iter().filter_map(|token| token.symbol.ordinal()).max();
    let highest = highest.map_or(0, usize::from);
    // A few digits among letters are typos, and should be the ones that the error names.
    if letters > digits * 4 && highest > size {
        return (Alphabet::Letters, None);
    }
    let from_one = match size {
        ..=9 => Alphabet::Digits,
        _ if above_nine > letters => Alphabet::Numbers,
        _ => Alphabet::DigitsThenLetters,
    };
    let (lacks_last, zero_may_be_digit) = (highest < size, (1..=size).contains(&zeros));
    let is_full_hex = zeros == size && letters > 0 && lacks_last;
    if size > 9 && zero_may_be_digit && (zeros + digits + letters < tokens.len() || is_full_hex) {
        (Alphabet::FromZero, Some(from_one))
    } else if letters > 0 && digits == 0 {
        (from_one, Some(Alphabet::Letters))
    } else {
        let may_be_hex = zero_may_be_digit || (zeros == 0 && letters > 0);
        (from_one, (may_be_hex && lacks_last).then_some(Alphabet::FromZero))
    }
}
