//! Forms that are not read, but are refused by name.

use super::detection::{Detection, layout};
use super::problem::Fault;
use super::raw_problem::RawProblem;
use super::row::Row;
use super::substring::{SPACES, Substring, any_of};

/// The longest name of a host that is worth quoting.
const MAX_QUOTE: usize = 60;
/// As high a [`Detection::score`] as a whole 9×9 has.
const CERTAIN: usize = 81;

/// The first link of a line, from its host on.
pub fn link(line: Substring) -> Option<Substring> {
    let after_scheme = line.find("://").map(|scheme| scheme + 3);
    let host = after_scheme.or_else(|| line.to_ascii_lowercase().find("www."))?;
    Some(line.skip(host).until(" \t!\"<"))
}

/// A puzzle that is rounded or packed. A line that has cells has not packed them.
pub fn detect(line: Substring, has_cells: bool) -> Option<Detection> {
    let refuse = |fault, word: Substring, reported_beside, score| {
        let quote_len = word.len().min(MAX_QUOTE);
        let problem = RawProblem { quote_len, ..RawProblem::new(word.start(), fault, 0, 0) };
        let detection = Detection::new(&[&Row::new(line, true)], 0, Err(problem));
        Some(Detection { reported_beside, score, ..detection })
    };
    if let Some(number) = rounded(line) {
        return refuse(Fault::Rounded, number, layout::ANY, CERTAIN);
    } else if has_cells {
        return None;
    } else if let Some(at) = line.find("=\"version: ") {
        return refuse(Fault::SavedGame, line.skip(at + 2).take(0), layout::LINE, CERTAIN);
    }
    // A link may just say where a puzzle came from. One that stands alone, leads to a puzzle site
    // and has a code too long for a word must be meant as a puzzle.
    let link = link(line)?;
    let stands_alone = line.trim(SPACES).len() <= link.len() + "https://".len();
    let address = link.to_ascii_lowercase();
    let is_about_puzzles = ["sudoku", "puzz", "penpa"].iter().any(|word| address.contains(word));
    let has_code = link.split("/-?=&.").any(|word| word.len() >= 24);
    let is_puzzle = stands_alone && is_about_puzzles && has_code;
    let score = usize::from(stands_alone || has_code || link.len() > 81);
    refuse(
        Fault::Link,
        link.until("/?#"),
        if is_puzzle { layout::ANY } else { layout::NONE },
        score,
    )
}

/// A field such as `8.0E+80`. With its leading zeros lost, a 9×9 still has over 50 digits.
fn rounded(line: Substring) -> Option<Substring> {
    if !line.contains('+') || line.contains(['=', '(']) {
        return None;
    }
    line.split(" \t,;\"").find(|field| {
        matches!(field.as_bytes(), [b'1'..=b'9', .., b'e' | b'E', b'+', b'5'..=b'8', _])
    })
}

/// Triples of row, column and digit, or rows whose blanks are spaces. Neither shows every cell.
pub fn sparse(text: Substring) -> Option<RawProblem> {
    let (clues, count) = longest_run(text, "\n([{", |piece| {
        let digits = piece.bytes().filter(u8::is_ascii_digit).count();
        (digits > 0).then(|| digits == 3 && piece.matches('0').count() < 3 && !piece.contains('.'))
    });
    // More than the rows of a 9×9 with three givens in each.
    if count > 9 {
        return Some(RawProblem::new(clues.start(), Fault::Clues, count, 0));
    }
    // A 9×9 with three columns to a cell is 27 wide.
    let (rows, count) = longest_run(text, "\n", |line| {
        (!line.is_empty()).then(|| {
            line.chars().all(any_of(" 123456789")) && line.contains(' ') && line.len() <= 27
        })
    });
    let has_gaps = rows.lines().any(|row| row.trim(" ").contains("  "));
    (count >= 4 && has_gaps).then(|| RawProblem::new(rows.start(), Fault::Spaces, 0, 0))
}

/// The longest run of pieces that pass a test, and how many they are. The test skips a piece with `None`.
fn longest_run<'a>(
    text: Substring<'a>,
    separators: &str,
    test: fn(&str) -> Option<bool>,
) -> (Substring<'a>, usize) {
    let (mut start, mut count, mut best) = (0, 0, (text, 0));
    for piece in text.split(separators) {
        start = if count == 0 { piece.start() } else { start };
        count = test(&piece).map_or(count, |passes| if passes { count + 1 } else { 0 });
        if count > best.1 {
            best = (text.between(start, piece.end()), count);
        }
    }
    best
}
