//! A grid or a near miss, with its place and a measure of how like a board it is.

use super::raw_problem::RawProblem;
use super::row::{MAX_GRID_WIDTH, Row, Rows, is_puzzle_length};
use super::substring::any_of;
use super::token::{Symbol, Token};
use crate::Shape;

/// A set of the layouts that a puzzle can have, as bits.
pub type Layouts = usize;

pub mod layout {
    pub const NONE: usize = 0;
    pub const LINE: usize = 1;
    pub const SMALL_GRID: usize = 2;
    pub const LARGE_GRID: usize = 4;
    pub const ANY: usize = LINE | SMALL_GRID | LARGE_GRID;
}

pub struct Detection {
    /// The offsets of the text that it accounts for.
    pub start: usize,
    pub end: usize,
    /// The tokens of a square grid, or why there is none.
    pub tokens: Result<Vec<Token>, RawProblem>,
    /// The way its boxes lie, if the text shows it.
    pub shape: Option<Shape>,
    /// Its program fills the board by column.
    pub is_by_column: bool,
    /// The size at which the same text is another reading.
    pub other_size: Option<usize>,
    /// How many good cells it has. If a text has no puzzle, the error is about the highest score.
    pub score: usize,
    pub layout: Layouts,
    /// If it cannot be read, it is a problem in a text that has a puzzle in one of these layouts.
    /// Elsewhere it is skipped as other text.
    pub reported_beside: Layouts,
}

/// Takes each detection as it is found, so that a large file's are never all held at once.
pub type OnDetection<'a> = &'a mut dyn FnMut(Detection);

impl Detection {
    /// Scores rows of about this width.
    pub fn new(rows: Rows, width: usize, tokens: Result<Vec<Token>, RawProblem>) -> Self {
        let is_line = rows.len() == 1;
        let counts = Counts::of(rows, width);
        let Counts { good_cells: good, cells: all, .. } = counts;
        let layout = match width {
            // Two long words are a record, such as a 4×4 and its solution.
            _ if is_line || (rows.len() == 2 && width >= 15) => layout::LINE,
            // Programs have many lists of four to six items, which are no broken 9×9s.
            ..=7 => layout::SMALL_GRID,
            _ => layout::LARGE_GRID,
        };
        let stands_alone = counts.rows_alone * 2 > rows.len();
        let is_boxed = stands_alone && counts.rows_with_bars > 2;
        // Typos spoil one cell in eight at most. Code and tables of indices have far more.
        let is_cells = good * 8 >= all * 7 || all - good <= 1 || (is_boxed && good * 2 > all);
        let is_half_a_grid =
            counts.givens > 0 && (is_boxed || (counts.even_rows >= width / 2 && width >= 4));
        let is_board = is_cells && (counts.has_clear_row || is_half_a_grid);

        let is_most_of_a_9x9 = matches!((good, width), (60.., 8..=10 | 72..=90));
        let is_one_cell_off =
            is_line && (is_puzzle_length(width + 1) || is_puzzle_length(width.max(1) - 1));
        // Three quoted rows and an open quote: a list of rows with a line break inside a string.
        let quotes = rows[0].line.matches('"').count();
        let is_broken_list = is_line && width >= 27 && quotes > 6 && quotes % 2 == 1;
        let reported_beside = if !is_board {
            layout::NONE
        } else if stands_alone || is_most_of_a_9x9 || is_one_cell_off || is_broken_list {
            layout::ANY
        } else {
            layout
        };

        // No error should point at a program's small table, such as its steps to the neighbours.
        let is_table = width <= 6 && !stands_alone && rows.len().abs_diff(width) > 1;
        let is_scored = (is_board || (stands_alone && is_cells)) && !is_table;
        Self {
            start: rows[0].line.start(),
            end: rows[rows.len() - 1].line.end(),
            tokens,
            shape: None,
            is_by_column: false,
            other_size: None,
            score: if is_scored { good } else { 0 },
            layout,
            reported_beside,
        }
    }
}

/// What the rows of a detection hold, leaving out headers.
#[derive(Default)]
struct Counts {
    cells: usize,
    /// Those that are neither stray symbols nor the letters of names.
    good_cells: usize,
    givens: usize,
    /// Rows of about the usual width, with one stray symbol at most.
    even_rows: usize,
    /// Rows with no prose or code beside them.
    rows_alone: usize,
    rows_with_bars: usize,
    /// Some row cannot pass for a title.
    has_clear_row: bool,
}

impl Counts {
    fn of(rows: Rows, width: usize) -> Self {
        let mut counts = Self::default();
        for row in rows.iter().filter(|row| !row.is_header()) {
            counts.add(row, width, rows.len() == 1);
        }
        counts
    }

    fn add(&mut self, row: &Row, width: usize, is_line: bool) {
        let strays = row.count(|symbol| matches!(symbol, Symbol::Stray | Symbol::Number(17..)));
        let stands_alone = !row.has_prose && !row.line.contains(any_of("=()[]{}"));
        let blanks = row.count(Symbol::is_blank);
        // Letters are names, not digits, if they come with words or signs, or with few blanks and digits.
        let has_names = (row.has_prose && width < 12)
            || strays > 1
            || (width > MAX_GRID_WIDTH && blanks < 2)
            || (row.line.contains(any_of("abcdefghijklmnop"))
                && (is_line || !stands_alone)
                && (!row.line.contains(any_of("0123456789."))
                    || (!stands_alone && blanks * 3 < row.width)));
        let names = if has_names { row.count(Symbol::is_letter) } else { 0 };
        let givens = row.count(Symbol::is_given).saturating_sub(names);
        self.cells += row.tokens.len();
        self.good_cells += row.tokens.len() - strays - names;
        self.givens += givens;
        self.even_rows += usize::from(row.width.abs_diff(width) <= 1 && strays < 2);
        self.rows_alone += usize::from(stands_alone);
        self.rows_with_bars += usize::from(row.has_bar());
        // Among other text, a row must be nearly as long as a 4×4.
        self.has_clear_row |=
            givens > 0 && (stands_alone || row.width >= 15) && !row.may_be_title();
    }
}
