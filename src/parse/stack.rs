//! Hands each line to the recogniser of its form, and gathers the rows until a grid must end.

use super::candidate::Found;
use super::comments::{is_comment, without_remark};
use super::mark::Sign;
use super::row::{Row, WIDEST, is_puzzle_length, usual_width, without_rules};
use super::span::{SPACES, Span};
use super::{boxed, line, plain, sheet, table, unread};

/// More rows than one grid has, even with a rule under each.
const TALLEST: usize = 40;
/// Grids with nothing between them are cut after this many rows, which every size divides.
const BATCH: usize = 288;
/// A longer row is no piece of a 9×9 line that has been wrapped.
const LONGEST_PIECE: usize = 78;

pub struct Stack<'a, 'b> {
    size: Option<usize>,
    found: Found<'b>,
    rows: Vec<Row<'a>>,
    /// Where the paragraph begins. Rows before it may be the upper bands of the same grid.
    paragraph: usize,
    rank: usize,
    after_rule: bool,
}

pub fn find(text: Span, size: Option<usize>, found: Found) {
    let mut stack = Stack::new(size, found);
    stack.add_lines(text);
    stack.end_grid();
}

impl<'a, 'b> Stack<'a, 'b> {
    /// It is told the size, if one was asked for.
    pub fn new(size: Option<usize>, found: Found<'b>) -> Self {
        Self { size, found, rows: Vec::new(), paragraph: 0, rank: 0, after_rule: false }
    }

    pub fn add_lines(&mut self, text: Span<'a>) {
        text.lines().for_each(|line| self.add_line(line));
    }

    fn add_line(&mut self, line: Span<'a>) {
        if is_comment(line) {
            return self.end_paragraph();
        } else if boxed::is_rule(line) {
            if self.after_rule {
                self.end_paragraph();
            }
            (self.rank, self.after_rule) = (self.rank + 1, true);
            return;
        }
        let longest = line::longest_word(line);
        if let Some(refusal) = unread::refusal(line, longest > 0) {
            self.end_grid();
            (self.found)(refusal);
        } else if longest == 0 && !matches!(*line.trim(SPACES), [b'^', ..] | [b'v']) {
            // That was a pointer at a cell above or below.
            let line = without_remark(line);
            self.add(sheet::row(line).unwrap_or_else(|| plain::row(line)));
        }
        if longest > 0 {
            // The last row of a string of many lines may share its line with more code.
            let before = line.until(b"\"");
            let ends_string = line.count(b"\"") % 2 == 1 && !self.rows.is_empty();
            if ends_string && line::longest_word(before) == 0 {
                self.add(plain::row(before));
            }
            line::each_row(line, longest, &mut |row| self.add(row));
        }
    }

    pub fn add(&mut self, mut row: Box<Row<'a>>) {
        let is_boxed = row.has_bar() && (!row.has_prose || row.line.trim(b" ").ends_with(b"|"));
        let width = row.width;
        let is_whole = width > LONGEST_PIECE || (width > WIDEST && is_puzzle_length(width));
        // A 4×4's row with a cell missing has three, but so have many titles.
        let is_short = width < 3 + usize::from(row.has_prose) && !is_boxed;
        if (is_short && width == 0 && !row.has_prose) || (is_whole && row.is_bare) {
            return self.end_paragraph();
        } else if is_short || is_whole {
            self.end_grid();
            if !row.is_bare {
                (self.found)(line::candidate(&row));
            }
            return;
        }
        if repeats_header(&self.rows, &row) {
            self.end_grid();
        }
        (row.rank, self.rank, self.after_rule) = (self.rank, self.rank + 1, false);
        self.rows.push(*row);
        let alike = || self.rows.iter().filter(|row| row.width == width && !row.is_bare).count();
        if self.rows.len() > BATCH * 2 + TALLEST || (self.rows.len() >= BATCH && alike() == BATCH) {
            self.end_grid();
        }
    }

    /// At an empty line, which may part two grids or two bands of one.
    pub fn end_paragraph(&mut self) {
        let (above, below) = self.rows.split_at(self.paragraph);
        if !above.is_empty() && !below.is_empty() && !continues(above, below) {
            table::find(above, self.size, self.found);
            self.rows.drain(..self.paragraph);
        }
        (self.paragraph, self.rank) = (self.rows.len(), self.rank + 1);
    }

    /// At prose, which no grid reaches across.
    pub fn end_grid(&mut self) {
        if !self.rows.is_empty() {
            self.end_paragraph();
            table::find(&self.rows, self.size, self.found);
            self.rows.clear();
            self.paragraph = 0;
        }
    }
}

/// Whether a row is the header again, under a whole puzzle. Solutions may just share a row.
fn repeats_header(above: &[Row], row: &Row) -> bool {
    // Titles, spacers and rules are bare, and each sheet has three at most.
    let top = above.iter().take(3).take_while(|row| row.is_bare).count();
    let [header, grid @ ..] = &above[top..] else { return false };
    let size = row.count(|sign| !sign.is_margin());
    *header.line == *row.line
        && row.is_header()
        && (size..=size + 3).contains(&grid.len())
        && grid.iter().filter(|row| !row.is_bare).count() <= size
        && grid.iter().any(|row| row.blanks != 0)
}

/// Whether a paragraph adds rows that the grid above it still lacks.
fn continues(above: &[Row], below: &[Row]) -> bool {
    let (upper, lower) = (usual_width(above), usual_width(below));
    let all_bare = |rows: &[Row]| rows.iter().all(|row| row.is_bare);
    let width = if all_bare(above) { lower } else { upper };
    // Rows whose blanks are spaces have no width to go by.
    let is_ragged = above.iter().any(|row| row.width != width && !row.is_bare && row.has_bar());
    let label = above[above.len() - 1].marks.first().is_some_and(|mark| mark.sign == Sign::Label);
    let room = (width + usize::from(above[0].is_header())).saturating_sub(label.into());
    let sure = |rows: &[Row]| rows.iter().filter(|row| !row.is_bare && row.width == width).count();
    above.len() + below.len() <= TALLEST
        && !(is_ragged && above.iter().all(boxed::hides_blanks))
        && (upper.abs_diff(lower) <= 1 || all_bare(above) || all_bare(below))
        && width <= WIDEST
        && without_rules(above, width).iter().filter(|row| row.width == width).count() < room
        && sure(above) + sure(below) <= room
}
