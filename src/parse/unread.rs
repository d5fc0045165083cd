//! Forms that are not read, but are refused by name.

use super::candidate::{Candidate, form};
use super::problem::{Fault, Miss};
use super::row::Row;
use super::span::{SPACES, Span};

/// The first link of a line, from its host on.
pub fn link(line: Span) -> Option<Span> {
    let link = line.skip(line.find(b"://").map(|scheme| scheme + 3).or(line.find(b"www."))?);
    Some(link.until(b" \t!\"<"))
}

/// A puzzle that is rounded or packed. A line that has cells has not packed them.
pub fn refusal(line: Span, has_cells: bool) -> Option<Box<Candidate>> {
    let refuse = |fault, word: Span, kin, likeness| {
        // The longest name of a host that is worth quoting.
        let miss = Miss { len: word.len().min(60), ..Miss::new(word.start(), fault, 0, 0) };
        let mut candidate = Candidate::new(&[&Row::new(line, true)], 0, Err(miss));
        (candidate.kin, candidate.likeness) = (kin, likeness);
        Some(candidate)
    };
    if let Some(number) = rounded(line) {
        return refuse(Fault::Rounded, number, form::ANY, 81);
    } else if has_cells {
        return None;
    } else if let Some(at) = line.find(b"=\"version: ") {
        return refuse(Fault::SavedGame, line.part(at + 2, at + 2), form::LINE, 81);
    }
    // A link may just say where a puzzle came from. One that stands alone, leads to a puzzle site
    // and has a code too long for a word must be meant as a puzzle.
    let link = link(line)?;
    let stands_alone = line.trim(SPACES).len() <= link.len() + "https://".len();
    let is_about_puzzles = link.has(b"sudoku") || link.has(b"puzz") || link.has(b"penpa");
    let has_code = link.split(b"/-?=&.").any(|word| word.len() >= 24);
    let kin = if stands_alone && is_about_puzzles && has_code { form::ANY } else { 0 };
    let host = link.until(b"/?#");
    refuse(Fault::Link, host, kin, usize::from(stands_alone || has_code || link.len() > 81))
}

/// A field such as `8.0E+80`. With its leading zeros lost, a 9×9 still has over 50 digits.
fn rounded(line: Span) -> Option<Span> {
    let is_large =
        |field: &Span| matches!(**field, [b'1'..=b'9', .., b'e' | b'E', b'+', b'5'..=b'8', _]);
    (line.has(b"e+") && !line.has_any(b"=(")).then(|| line.split(b" \t,;\"").find(is_large))?
}

/// Clues with their coordinates, or rows whose blanks are spaces. Neither says where each cell is.
pub fn sparse(text: Span) -> Option<Miss> {
    let (clues, count) = longest_run(text, b"\n([{", |piece| {
        let digits = piece.count(b"0123456789");
        (digits > 0).then(|| digits == 3 && piece.count(b"0") < 3 && !piece.has_any(b"."))
    });
    // More than the rows of a 9×9 with three givens in each.
    if count > 9 {
        return Some(Miss::new(clues.start(), Fault::Clues, count as usize, 0));
    }
    // A 9×9 with three columns to a cell is 27 wide.
    let (rows, count) = longest_run(text, b"\n", |line| {
        (!line.is_empty())
            .then(|| line.has_only(b" 123456789") && line.has_any(b" ") && line.len() <= 27)
    });
    let has_gaps = rows.lines().any(|row| row.trim(b" ").has(b"  "));
    (count >= 4 && has_gaps).then(|| Miss::new(rows.start(), Fault::Spaces, 0, 0))
}

/// The longest run of pieces that pass a test, and how many they are. `None` is passed over.
fn longest_run<'a>(text: Span<'a>, ends: &[u8], test: fn(Span) -> Option<bool>) -> (Span<'a>, u32) {
    let (mut start, mut count, mut best) = (0, 0, (text, 0));
    for piece in text.split(ends) {
        start = if count == 0 { piece.start() } else { start };
        count = test(piece).map_or(count, |passes| if passes { count + 1 } else { 0 });
        if count > best.1 {
            best = (text.between(start, piece.end()), count);
        }
    }
    best
}
