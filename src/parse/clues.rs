//! Clues keyed by row and column, as in `{(0, 0): 5, (0, 1): 3}`. They are refused by name.
//!
//! They are taken out of the text before it is read, since the digits of 27 clues would pass for a 9×9.

use super::problem::Fault;
use super::raw_problem::RawProblem;
use super::substring::{SPACES, Substring, blank_out};
use super::token::Symbol;
use std::iter::successors;

/// No proper puzzle has fewer clues.
const MIN_CLUES: usize = 4;

/// Replaces the clues with spaces, and returns the problem to report if the text has no puzzle.
pub fn erase(text: &mut String) -> Option<RawProblem> {
    let whole = Substring::new(text);
    let first = first_clue(whole)?;
    let clues = successors(Some(first), |clue| first_clue(whole.skip(clue.end())));
    let problem = RawProblem::new(first.start(), Fault::Clues, clues.clone().count(), 0);
    if problem.found < MIN_CLUES {
        return None;
    }
    *text = blank_out(text, clues.map(Substring::range));
    Some(problem)
}

/// A clue with the commas after it, which would otherwise be left as the empty fields of a sheet.
fn first_clue(text: Substring) -> Option<Substring> {
    text.match_indices(['(', '[', '"']).find_map(|(at, _)| {
        let rest = after_clue(text.skip(at))?.skip_any(" ,;)]");
        Some(text.skip(at).between(0, rest.start()))
    })
}

/// What follows the key, the sign and the value with which a text starts.
fn after_clue(text: Substring) -> Option<Substring> {
    let rest = after_key(text)?.skip_any(SPACES);
    let sign =
        ["=>", "->", "to ", ":", "=", ","].into_iter().find(|sign| rest.starts_with(sign))?;
    let rest = rest.skip(sign.len()).skip_any(SPACES);
    // After a comma, a string is more likely the next row of a board.
    let quotes = usize::from(sign != "," && rest.starts_with('"'));
    let value = rest.skip(quotes).take(10).until("\" \t\n,;)]}");
    let rest = rest.skip(value.len() + 2 * quotes);
    let is_cell =
        !matches!(Symbol::of_word(&value), None | Some(Symbol::Stray | Symbol::PencilMarks));
    // A pair, as in `((0, 0), 5)`, ends with its value.
    let is_closed = sign != "," || rest.starts_with([')', ']', '}']);
    (is_cell && is_closed && !value.is_empty()).then_some(rest)
}

/// What follows a key: `(0, 1)`, `[0, 1]`, `[0][1]`, `"0,1"`, `"(0, 1)"`, `"0-1"`, `"r1c2"` or `"A2"`.
fn after_key(text: Substring) -> Option<Substring> {
    let is_quoted = text.starts_with('"');
    let key = text.skip(is_quoted.into());
    let rest = match key.chars().next()? {
        '(' | '[' => {
            let rest = after_pair(key.skip(1).skip_any(SPACES), &[",", "]["])?.skip_any(SPACES);
            rest.starts_with([')', ']']).then(|| rest.skip(1))?
        }
        'r' | 'R' => after_pair(key.skip(1), &["c", "C"])?,
        'A'..='P' => after_number(key.skip(1))?,
        _ => after_pair(key, &[",", "-", "_", ":"])?,
    };
    (!is_quoted || rest.starts_with('"')).then(|| rest.skip(is_quoted.into()))
}

/// What follows two numbers with one of these separators between them.
fn after_pair<'a>(text: Substring<'a>, separators: &[&str]) -> Option<Substring<'a>> {
    let rest = after_number(text)?.skip_any(SPACES);
    let separator = separators.iter().find(|&separator| rest.starts_with(separator))?;
    after_number(rest.skip(separator.len()).skip_any(SPACES))
}

fn after_number(text: Substring) -> Option<Substring> {
    let len = text.take_while(|it| it.is_ascii_digit()).len();
    (1..=2).contains(&len).then(|| text.skip(len))
}
