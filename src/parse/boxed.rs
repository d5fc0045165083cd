//! Grids with their boxes drawn: the borders, the shape they show, and blanks that are only spaces.

use super::detection::Detection;
use super::fold::BARS;
use super::row::{ONLY_EMPTY_FIELDS, Row, Rows};
use super::substring::{SPACES, Substring, any_of};
use super::token::{Symbol, Token};
use crate::Shape;

/// Whether a line is surely a border. One of dashes alone may be a row of blanks.
pub fn is_border(line: &str) -> bool {
    let strokes = ["-", "*", "_", "+:.#"].into_iter().filter(|kind| line.contains(any_of(kind)));
    line.chars().all(any_of("-=+*_~|!:.\"#/\\> \t"))
        && (line.contains(['=', '~']) || strokes.count() > 1)
}

/// A grid, with the shape of oblong boxes if the gaps in its rows or the breaks between them show it.
pub fn detect(rows: Rows, tokens: Vec<Token>) -> Detection {
    let size = rows.len();
    let shows = |shape: Shape| {
        let by_breaks = (1..size)
            .all(|row| rows[row].is_apart_from(rows[row - 1]) == (row % shape.box_rows() == 0));
        let by_gaps = tokens.chunks(size).all(|row| {
            let widest = row[1..].iter().map(|token| token.gap).max().unwrap_or(0);
            (1..size).all(|col| (row[col].gap == widest) == (col % shape.box_cols() == 0))
        });
        by_breaks || by_gaps
    };
    let shape = Shape::usual(size).filter(|&usual| shows(usual) != shows(usual.turned()));
    let shape = shape.map(|usual| if shows(usual) { usual } else { usual.turned() });
    Detection { shape, ..Detection::new(rows, size, Ok(tokens)) }
}

/// Whether the row has no blank that can be seen.
pub fn hides_blanks(row: &Row) -> bool {
    row.is_filler || row.blank_kinds <= ONLY_EMPTY_FIELDS
}

/// Reads a grid by where its digits stand between the bars.
pub fn with_space_blanks(all: &[Row]) -> Option<Detection> {
    let is_border = |row: &Row| row.is_filler && row.blank_kinds > ONLY_EMPTY_FIELDS;
    let rows: Vec<_> = all.iter().filter(|row| row.has_bar() && !is_border(row)).collect();
    let size = Shape::usual(rows.len())?.size();
    // A zero may be a digit of a large board.
    let blanks = if size > 9 { ".-*_xX?" } else { ".-*_xX?0" };
    // A title and a header have no bars.
    let others = all.iter().filter(|row| !row.has_bar() && !row.is_filler).count();
    if others > 2 || rows.iter().any(|row| row.line.contains(any_of(blanks))) {
        return None;
    }
    let line = rows[0].line;
    let (bars, left) = (line.matches(any_of(BARS)).count(), line.until(BARS).len());
    let box_width = 1 + if bars > 1 { line.skip(left + 1).until(BARS).len() } else { left + 1 };
    let read = |frame: Frame| {
        let cells: Option<Vec<_>> = rows.iter().map(|row| frame.read(row.line, size)).collect();
        Some(detect(&rows, cells?.concat()))
    };
    [(bars - 1, true), (bars + 1, false)].into_iter().find_map(|(boxes, has_outer_bars)| {
        let box_cols = (2..5).find(|cols| cols * boxes == size)?;
        // Nobody leaves more than four columns for a cell or a margin.
        (1..5).rev().find_map(|pitch| {
            let margin = box_width.checked_sub(pitch * (box_cols - 1) + 2).filter(|&it| it <= 4)?;
            // Cells side by side are centred. Spaced ones may lean either way.
            let fits = |&indent: &usize| pitch > 1 || (indent < 2 && indent * 2 == margin);
            (0..=margin).filter(fits).find_map(|indent| {
                read(Frame { bars, has_outer_bars, box_width, box_cols, pitch, indent })
            })
        })
    })
}

/// A guess at where the bars and the cells of a row stand. Distances are in characters.
struct Frame {
    bars: usize,
    has_outer_bars: bool,
    /// From one bar to the next.
    box_width: usize,
    /// The cells between two bars.
    box_cols: usize,
    /// From one cell to the next.
    pitch: usize,
    /// The spaces between a bar and the first cell.
    indent: usize,
}

impl Frame {
    /// The cells of a line, if it has nothing but spaces outside them and the bars.
    fn read(&self, line: Substring, size: usize) -> Option<Vec<Token>> {
        // A label may stand left of the first bar.
        let line = line.skip(if self.has_outer_bars { line.until(BARS).len() } else { 0 });
        let first_bar = line.until(BARS).len();
        let bar = |index| first_bar + index * self.box_width;
        let mut row = Row::new(line, false);
        let mut accounted = line.matches(any_of(SPACES)).count() + self.bars;
        for col in 0..size {
            let box_end = bar(col / self.box_cols + usize::from(self.has_outer_bars));
            let in_box = 1 + self.indent + col % self.box_cols * self.pitch;
            let at = (box_end + in_box).checked_sub(self.box_width)?;
            let mut word = line.slice(at, at + 1).trim(SPACES);
            // There is room for two digits.
            if self.pitch > 2 && !word.is_empty() {
                word = line.slice(at.saturating_sub(1), at + 2).trim(" \t|!");
            }
            row.push(word, Symbol::of_word(&word)?);
            accounted += word.len();
        }
        let has_bars = (0..self.bars).all(|index| line.skip(bar(index)).starts_with(any_of(BARS)));
        (has_bars && accounted == line.len()).then_some(row.tokens)
    }
}
