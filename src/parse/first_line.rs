//! The line above a list of one-line puzzles, which may be a title, their count or a puzzle cut short.

use super::problem::Fault;
use super::raw_problem::RawProblem;
use super::reading::Entry;
use super::substring::{SPACES, Substring, any_of};
use super::token::is_date;

/// What is wrong with the first line, given the entries and the count of problems below it.
pub fn problem(text: Substring, entries: &[Entry], problem_count: usize) -> Option<RawProblem> {
    short_line(text.first_line().trim(SPACES), entries, entries.len() + problem_count)
        .or_else(|| broken_4x4(text, entries))
}

/// Whether a line has cells and nothing else, and is no size or date.
pub fn is_only_cells(line: Substring) -> bool {
    // `9x9`, `16 16` or `2 3`.
    let is_size = line.len() <= 7 && matches!(line.trim("123456789").as_str(), " " | "x" | "X");
    let cells = line.matches(any_of(".0123456789")).count();
    // A word as long as a 4×4 is no title, even with a typo in it.
    let has_typo = line.len() >= 16 && cells + 1 == line.len() && line.contains(any_of("()[]/#"));
    let has_cells = cells > 0 && line.chars().all(any_of(".0123456789-*_xX? \t,;"));
    (has_cells || has_typo) && !is_size && !is_date(&line)
}

/// A short first line over a list is its count, or else a puzzle cut short.
fn short_line(line: Substring, entries: &[Entry], count: usize) -> Option<RawProblem> {
    if entries[0].line != 2 || !is_only_cells(line) {
        return None;
    }
    // Over one puzzle, a number up to a date's length is its title.
    let digits = line.trim(".");
    let number = digits.parse::<usize>().ok().filter(|_| digits.len() <= 8);
    if entries.get(1).is_some_and(|second| second.line == 3) {
        let problem = RawProblem::new(line.start(), Fault::Count, 0, count);
        (number != Some(count)).then_some(RawProblem { quote_len: line.len(), ..problem })
    } else {
        number.is_none().then(|| RawProblem::new(line.start(), Fault::Length, line.len(), 0))
    }
}

/// Two lines of digits over a 4×4 pass for titles, unless they add up to about another 4×4.
fn broken_4x4(text: Substring, entries: &[Entry]) -> Option<RawProblem> {
    let first = text.first_line();
    let both = text.take(text.skip(first.len() + 1).first_line().end());
    let is_4x4 = matches!(both.len(), 16 | 17) && both.chars().all(any_of("01234\n"));
    (is_4x4 && entries[0].line == 3).then(|| RawProblem::new(0, Fault::Length, first.len(), 0))
}
