//! Grids with their boxes drawn: the rules, the shape they show, and blanks that are only spaces.

use super::candidate::{Candidate, Grid};
use super::mark::{Blank, Mark, Sign};
use super::row::{Row, Rows, keep};
use super::span::{SPACES, Span};
use super::text::BARS;
use crate::Shape;

/// Whether a line is surely a border. One of dashes alone may be a row of blanks.
pub fn is_rule(line: Span) -> bool {
    let kinds = Span(b"- * _ +:.#").split(b" ").filter(|kind| line.has_any(kind));
    line.has_only(b"-=+*_~|!:.\"#/\\> \t") && (line.has_any(b"=~") || kinds.count() > 1)
}

/// A grid, with the shape of oblong boxes if the gaps in its rows or the breaks between them show it.
pub fn candidate(rows: Rows, marks: Vec<Mark>, other_size: Option<usize>) -> Candidate {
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
    Candidate::new(rows, size, Ok(Grid { marks, shape, other_size, is_by_column: false }))
}

/// Whether the row has no blank that can be seen.
#[inline(never)]
pub fn hides_blanks(row: &Row) -> bool {
    row.is_bare || row.blanks & !(Blank::Field as u8) == 0
}

/// Reads a grid by where its digits stand between the bars.
pub fn with_space_blanks(all: &[Row]) -> Option<Candidate> {
    let is_rule = |row: &Row| row.is_bare && row.blanks & !(Blank::Field as u8) != 0;
    let rows = keep(&mut all.iter(), &|row| row.has_bar() && !is_rule(row));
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
    let width = if bars > 1 { line.skip(left + 1).count_until(BARS) } else { left + 1 };
    for (boxes, has_border) in [(bars - 1, true), (bars + 1, false)] {
        let Some(cells) = (2..=4).find(|cells| cells * boxes == size) else { continue };
        // Nobody leaves more than four columns for a cell or a margin.
        for pitch in (1..=4).rev() {
            let margin = width.wrapping_sub(pitch * (cells - 1) + 1);
            // Cells side by side are centred. Spaced ones may lean either way.
            let fits = |&start: &usize| {
                if pitch == 1 {
                    start < 2 && start * 2 == margin
                } else {
                    (start..=4).contains(&margin)
                }
            };
            for start in (0..=4).filter(fits) {
                let (layout, mut marks) =
                    (Layout { boxes, has_border, width, cells, pitch, start }, Vec::new());
                if rows.iter().all(|row| layout.place(row.line, &mut marks).is_some()) {
                    return Some(candidate(&rows, marks, None));
                }
            }
        }
    }
    None
}

/// Each box is `width` columns, and its `cells` stand at `start`, `start + pitch` and so on.
struct Layout {
    boxes: usize,
    has_border: bool,
    width: usize,
    cells: usize,
    pitch: usize,
    start: usize,
}

impl Layout {
    /// Adds the marks of a line, if all its ink is in the cells and the bars.
    fn place(&self, line: Span, marks: &mut Vec<Mark>) -> Option<()> {
        // A label may stand left of a border.
        let line = line.skip(if self.has_border { line.count_until(BARS) } else { 0 });
        let bars = if self.has_border { self.boxes + 1 } else { self.boxes - 1 };
        let (mut row, mut ink) = (Row::new(line, false), bars + line.count(SPACES));
        let first_end = line.count_until(BARS) + if self.has_border { self.width + 1 } else { 0 };
        for index in 0..self.boxes {
            let end = first_end + index * (self.width + 1);
            let has_bar = self.has_border || index + 1 < self.boxes;
            (!has_bar || BARS.contains(line.get(end)?)).then_some(())?;
            for cell in 0..self.cells {
                let at = (end + self.start + cell * self.pitch).checked_sub(self.width)?;
                let mut word = line.part(at, at + 1).trim(SPACES);
                // There is room for two digits.
                if self.pitch > 2 && !word.is_empty() {
                    word = line.part(at.saturating_sub(1), at + 2).trim(b" \t|!");
                }
                row.push(word, Sign::of_word(&word)?);
                ink += word.len();
            }
        }
        marks.extend_from_slice(&row.marks);
        (ink == line.len()).then_some(())
    }
}
