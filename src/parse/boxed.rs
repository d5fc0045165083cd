//! Grids with their boxes drawn: the rules, the shape they show, and blanks that are only spaces.

use super::candidate::Candidate;
use super::mark::{Mark, Sign};
use super::row::{ONLY_FIELDS, Row, Rows};
use super::span::{SPACES, Span, list};
use super::text::BARS;
use crate::Shape;

/// Whether a line is surely a border. One of dashes alone may be a row of blanks.
pub fn is_rule(line: Span) -> bool {
    let kinds = Span(b"- * _ +:.#").split(b" ").filter(|kind| line.has_any(kind));
    line.has_only(b"-=+*_~|!:.\"#/\\> \t") && (line.has_any(b"=~") || kinds.count() > 1)
}

/// A grid, with the shape of oblong boxes if the gaps in its rows or the breaks between them show it.
pub fn candidate(rows: Rows, marks: Vec<Mark>) -> Box<Candidate> {
    let size = rows.len();
    let shows = |shape: Shape| {
        let by_breaks = (1..size)
            .all(|row| rows[row].is_apart_from(rows[row - 1]) == (row % shape.box_rows() == 0));
        let by_gaps = marks.chunks(size).all(|row| {
            let widest = row[1..].iter().fold(0, |widest, mark| mark.gap.max(widest));
            (1..size).all(|col| (row[col].gap == widest) == (col % shape.box_cols() == 0))
        });
        by_breaks || by_gaps
    };
    let shape = Shape::usual(size).filter(|&usual| shows(usual) != shows(usual.turned()));
    let shape = shape.map(|usual| if shows(usual) { usual } else { usual.turned() });
    Box::new(Candidate { shape, ..*Candidate::new(rows, size, Ok(marks)) })
}

/// Whether the row has no blank that can be seen.
pub fn hides_blanks(row: &Row) -> bool {
    row.is_bare || row.blanks <= ONLY_FIELDS
}

/// Reads a grid by where its digits stand between the bars.
pub fn with_space_blanks(all: &[Row]) -> Option<Box<Candidate>> {
    let is_rule = |row: &Row| row.is_bare && row.blanks > ONLY_FIELDS;
    let rows = list(all.iter().filter(|row| row.has_bar() && !is_rule(row)));
    let size = Shape::usual(rows.len())?.size();
    // A zero may be a digit of a large board.
    let blanks: &[u8] = if size > 9 { b".-*_xX?" } else { b".-*_xX?0" };
    // A title and a header have no bars.
    let others = all.iter().filter(|row| !row.has_bar() && !row.is_bare).count();
    if others > 2 || rows.iter().any(|row| row.line.has_any(blanks)) {
        return None;
    }
    let (line, bars) = (rows[0].line, rows[0].line.count(BARS));
    let left = line.count_until(BARS);
    // From one bar to the next.
    let width = 1 + if bars > 1 { line.skip(left + 1).count_until(BARS) } else { left + 1 };
    // Each box has `cells`, `pitch` columns apart from `start` on. All ink must be in them or the bars.
    let read = |has_border: bool, cells: usize, pitch: usize, start: usize| {
        let mut marks = Vec::new();
        for &&Row { line, .. } in &rows {
            // A label may stand left of a border.
            let line = line.skip(if has_border { line.count_until(BARS) } else { 0 });
            let first_bar = line.count_until(BARS);
            let bar = |index| first_bar + index * width;
            let (mut row, mut ink) = (Row::new(line, false), line.count(SPACES));
            for cell in 0..size {
                let end = bar(cell / cells + usize::from(has_border));
                let at = (end + 1 + start + cell % cells * pitch).checked_sub(width)?;
                let mut word = line.part(at, at + 1).trim(SPACES);
                // There is room for two digits.
                if pitch > 2 && !word.is_empty() {
                    word = line.part(at.saturating_sub(1), at + 2).trim(b" \t|!");
                }
                row.push(word, Sign::of_word(&word)?);
                ink += word.len();
            }
            let has_bars = (0..bars).all(|at| line.part(bar(at), bar(at) + 1).has_any(BARS));
            (has_bars && ink + bars == line.len()).then_some(())?;
            marks.extend_from_slice(&row.marks);
        }
        Some(candidate(&rows, marks))
    };
    [(bars - 1, true), (bars + 1, false)].into_iter().find_map(|(boxes, has_border)| {
        let cells = (2..5).find(|cells| cells * boxes == size)?;
        // Nobody leaves more than four columns for a cell or a margin.
        (1..5).rev().find_map(|pitch| {
            let margin = width.checked_sub(pitch * (cells - 1) + 2).filter(|&it| it <= 4)?;
            // Cells side by side are centred. Spaced ones may lean either way.
            let fits = |&start: &usize| pitch > 1 || (start < 2 && start * 2 == margin);
            (0..margin + 1).filter(fits).find_map(|start| read(has_border, cells, pitch, start))
        })
    })
}
