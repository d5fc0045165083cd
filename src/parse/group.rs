//! Turns each line into a row, and gathers the rows that stand together until a grid must end.

use super::comments::{is_comment, without_remark};
use super::detection::OnDetection;
use super::row::{MAX_GRID_WIDTH, Row, is_puzzle_length, usual_width, without_borders};
use super::substring::{SPACES, Substring};
use super::token::Symbol;
use super::{boxed, line, plain, sheet, table, unsupported};

/// More rows than one grid has, even with a border under each.
const MAX_GRID_HEIGHT: usize = 40;
/// Grids with nothing between them are cut after this many rows, which every size divides.
const BATCH: usize = 288;
/// A longer row is no piece of a 9×9 line that has been wrapped.
const MAX_WRAPPED_WIDTH: usize = 78;

/// Holds the rows of the current group, and hands each finished group to `table`.
pub struct Grouper<'a, 'b> {
    /// The size that was asked for.
    size: Option<usize>,
    on_detection: OnDetection<'b>,
    rows: Vec<Row<'a>>,
    /// Where the current paragraph begins. Rows before it may be the upper bands of the same grid.
    paragraph_start: usize,
    /// The [`Row::index`] of the next row.
    next_index: usize,
    follows_border: bool,
}

/// Detects the grids in a text, line by line.
pub fn detect(text: Substring, size: Option<usize>, on_detection: OnDetection) {
    let mut grouper = Grouper::new(size, on_detection);
    grouper.add_lines(text);
    grouper.end_group();
}

impl<'a, 'b> Grouper<'a, 'b> {
    pub fn new(size: Option<usize>, on_detection: OnDetection<'b>) -> Self {
        let rows = Vec::new();
        Self { size, on_detection, rows, paragraph_start: 0, next_index: 0, follows_border: false }
    }

    pub fn add_lines(&mut self, text: Substring<'a>) {
        text.lines().for_each(|line| self.add_line(line));
    }

    fn add_line(&mut self, line: Substring<'a>) {
        if is_comment(line) {
            return self.end_paragraph();
        } else if boxed::is_border(&line) {
            if self.follows_border {
                self.end_paragraph();
            }
            (self.next_index, self.follows_border) = (self.next_index + 1, true);
            return;
        }
        let longest = line::longest_word(line);
        let points_at_a_cell = matches!(line.trim(SPACES).as_bytes(), [b'^', ..] | [b'v']);
        if let Some(refusal) = unsupported::detect(line, longest > 0) {
            self.end_group();
            (self.on_detection)(refusal);
        } else if longest == 0 && !points_at_a_cell {
            let line = without_remark(line);
            self.add(sheet::row(line).unwrap_or_else(|| plain::row(line)));
        }
        if longest > 0 {
            // The last row of a string of many lines may share its line with more code.
            let before = line.until("\"");
            let ends_string = line.matches('"').count() % 2 == 1 && !self.rows.is_empty();
            if ends_string && line::longest_word(before) == 0 {
                self.add(plain::row(before));
            }
            line::rows(line, longest).for_each(|row| self.add(row));
        }
    }

    pub fn add(&mut self, mut row: Row<'a>) {
        let is_boxed = row.has_bar() && (!row.has_prose || row.line.trim(" ").ends_with('|'));
        let width = row.width;
        let is_whole =
            width > MAX_WRAPPED_WIDTH || (width > MAX_GRID_WIDTH && is_puzzle_length(width));
        // A 4×4's row with a cell missing has three, but so have many titles.
        let is_short = width < 3 + usize::from(row.has_prose) && !is_boxed;
        if (is_short && width == 0 && !row.has_prose) || (is_whole && row.is_filler) {
            return self.end_paragraph();
        } else if is_short || is_whole {
            self.end_group();
            if !row.is_filler {
                (self.on_detection)(line::detect(&row));
            }
            return;
        }
        if repeats_header(&self.rows, &row) {
            self.end_group();
        }
        row.index = self.next_index;
        (self.next_index, self.follows_border) = (self.next_index + 1, false);
        self.rows.push(row);
        let height = self.rows.len();
        let alike = || self.rows.iter().filter(|row| row.width == width && !row.is_filler).count();
        if height > BATCH * 2 + MAX_GRID_HEIGHT || (height >= BATCH && alike() == BATCH) {
            self.end_group();
        }
    }

    /// At an empty line, which may separate two grids or two bands of one.
    pub fn end_paragraph(&mut self) {
        let (above, below) = self.rows.split_at(self.paragraph_start);
        if !above.is_empty() && !below.is_empty() && !continues(above, below) {
            table::detect(above, self.size, self.on_detection);
            self.rows.drain(..self.paragraph_start);
        }
        (self.paragraph_start, self.next_index) = (self.rows.len(), self.next_index + 1);
    }

    /// At prose, which no grid reaches across.
    pub fn end_group(&mut self) {
        if !self.rows.is_empty() {
            self.end_paragraph();
            table::detect(&self.rows, self.size, self.on_detection);
            self.rows.clear();
            self.paragraph_start = 0;
        }
    }
}

/// Whether a row is the header again, under a whole puzzle. Full grids may share a row by chance.
fn repeats_header(above: &[Row], row: &Row) -> bool {
    // A sheet has three titles, spacers or borders at most.
    let top = above.iter().take(3).take_while(|row| row.is_filler).count();
    let [header, grid @ ..] = &above[top..] else { return false };
    let size = row.count(|symbol| !symbol.is_margin());
    *header.line == *row.line
        && row.is_header()
        && (size..=size + 3).contains(&grid.len())
        && grid.iter().filter(|row| !row.is_filler).count() <= size
        && grid.iter().any(|row| row.blank_kinds != 0)
}

/// Whether a paragraph adds rows that the grid above it still lacks.
fn continues(above: &[Row], below: &[Row]) -> bool {
    let (upper, lower) = (usual_width(above), usual_width(below));
    let all_filler = |rows: &[Row]| rows.iter().all(|row| row.is_filler);
    let width = if all_filler(above) { lower } else { upper };
    // Rows whose blanks are spaces have no width to go by.
    let is_ragged = above.iter().any(|row| row.width != width && !row.is_filler && row.has_bar());
    let first_token = above[above.len() - 1].tokens.first();
    let has_label = first_token.is_some_and(|token| token.symbol == Symbol::Label);
    let height = (width + usize::from(above[0].is_header())).saturating_sub(has_label.into());
    let grid_rows =
        |rows: &[Row]| rows.iter().filter(|row| !row.is_filler && row.width == width).count();
    above.len() + below.len() <= MAX_GRID_HEIGHT
        && !(is_ragged && above.iter().all(boxed::hides_blanks))
        && (upper.abs_diff(lower) <= 1 || all_filler(above) || all_filler(below))
        && width <= MAX_GRID_WIDTH
        && without_borders(above, width).iter().filter(|row| row.width == width).count() < height
        && grid_rows(above) + grid_rows(below) <= height
}
