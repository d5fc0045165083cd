//! What the recognisers find: a grid or a near miss, its place, and how like a board it is.

use super::mark::{Mark, Sign};
use super::problem::Miss;
use super::row::{Rows, WIDEST, is_puzzle_length};
use crate::Shape;

/// Forms are bits, as a fragment may have come from more than one.
pub mod form {
    pub const LINE: usize = 1;
    pub const SMALL_GRID: usize = 2;
    pub const LARGE_GRID: usize = 4;
    pub const ANY: usize = 7;
}

pub struct Candidate {
    /// The stretch of text that it accounts for.
    pub start: usize,
    pub end: usize,
    /// The marks of a square grid, before an alphabet gives them their digits.
    pub content: Result<Vec<Mark>, Miss>,
    /// The way its boxes lie, if the layout shows it.
    pub shape: Option<Shape>,
    pub is_by_column: bool,
    /// The size at which the same text is another reading.
    pub other_size: Option<usize>,
    /// How many good cells it has. A refusal points at the candidate with most.
    pub likeness: usize,
    /// The forms among whose puzzles it is a problem if it cannot be read. Other text has none.
    pub kin: usize,
    pub form: usize,
}

/// Passing a box takes much less wasm than copying a candidate.
pub type Found<'a> = &'a mut dyn FnMut(Box<Candidate>);

impl Candidate {
    /// Weighs rows of about this width.
    pub fn new(rows: Rows, width: usize, content: Result<Vec<Mark>, Miss>) -> Box<Self> {
        let (mut good, mut all, mut givens, mut alike, mut alone, mut barred) = (0, 0, 0, 0, 0, 0);
        let (is_line, mut has_clear_row) = (rows.len() == 1, false);
        for row in rows.iter().filter(|row| !row.is_header()) {
            let strays = row.count(|sign| matches!(sign, Sign::Stray | Sign::Number(17..)));
            let stands_alone = !row.has_prose && !row.line.has_any(b"=()[]{}");
            let blanks = row.count(Sign::is_blank);
            // Names are letters too, but come with words or signs, or with few blanks and digits.
            let has_names = (row.has_prose && width < 12)
                || strays > 1
                || (width > WIDEST && blanks < 2)
                || (row.line.has_any(b"abcdefghijklmnop")
                    && (is_line || !stands_alone)
                    && (!row.line.has_any(b"0123456789.")
                        || (!stands_alone && blanks * 3 < row.width)));
            let names = if has_names { row.count(Sign::is_letter) } else { 0 };
            let digits = row.count(Sign::is_given).saturating_sub(names);
            good += row.marks.len() - strays - names;
            (all, givens) = (all + row.marks.len(), givens + digits);
            alike += usize::from(row.width.abs_diff(width) <= 1 && strays < 2);
            alone += usize::from(stands_alone);
            barred += usize::from(row.has_bar());
            // Among other text, a row must be nearly as long as a 4×4.
            has_clear_row |= digits > 0 && (stands_alone || row.width >= 15) && !row.may_be_title();
        }
        // Lists of four to six, or seven with a label, are common in programs and no kin of a 9×9.
        let grid = if width <= 7 { form::SMALL_GRID } else { form::LARGE_GRID };
        // Two long words are a record, such as a 4×4 and its solution.
        let form = if is_line || (rows.len() == 2 && width >= 15) { form::LINE } else { grid };
        let is_plain = alone * 2 > rows.len();
        let is_boxed = is_plain && barred > 2;
        // Slips spoil one cell in eight at most. Code and tables of indices have far more.
        let is_cells = good * 8 >= all * 7 || all - good <= 1 || (is_boxed && good * 2 > all);
        let is_half_a_grid = givens > 0 && (is_boxed || (alike >= width / 2 && width >= 4));
        // Cells on their own lines, most of a 9×9, or a line one cell off, are a problem in any company.
        let is_sure = is_plain
            || matches!((good, width), (60.., 8..=10 | 72..=90))
            || (is_line && (is_puzzle_length(width + 1) || is_puzzle_length(width.max(1) - 1)));
        let is_board = is_cells && (has_clear_row || is_half_a_grid);
        // Three rows in quotes and a part of another are a list that is broken inside a string.
        let quotes = rows[0].line.count(b"\"");
        let is_piece = is_line && width >= 27 && quotes > 6 && quotes % 2 == 1;
        let kin = if is_sure || is_piece { form::ANY } else { form };
        let kin = if is_board { kin } else { 0 };
        // Programs have small tables of steps, which no refusal should point at.
        let is_table = width <= 6 && !is_plain && rows.len().abs_diff(width) > 1;
        let likeness = if (is_board || (is_plain && is_cells)) && !is_table { good } else { 0 };
        let (start, end) = (rows[0].line.start(), rows[rows.len() - 1].line.end());
        let (shape, is_by_column, other_size) = (None, false, None);
        Box::new(Self { start, end, content, shape, is_by_column, other_size, likeness, kin, form })
    }
}
