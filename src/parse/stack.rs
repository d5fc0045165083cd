//! Gathers rows until a grid ends, and decides what they are.

use super::collect::{Collector, offer};
use super::frame;
use super::mark::{Mark, Sign};
use super::problem::{Fault, Problem};
use super::row::{Row, WIDEST, is_header, is_puzzle_length, usual_width, without_rules};
use super::table::{self, Table};
use super::text::Span;

/// More rows than one grid has, even with a rule under each.
const TALLEST: usize = 40;

pub struct Stack<'a> {
    pub collector: Collector<'a>,
    /// The marks of all the rows, then those of the row that is being read.
    pub marks: Vec<Mark>,
    taken: usize,
    rows: Vec<Row>,
    /// Where the paragraph begins. Rows before it may be the upper bands of the same grid.
    paragraph: usize,
    after_break: bool,
    after_rule: bool,
}

impl<'a> Stack<'a> {
    pub fn new(collector: Collector<'a>) -> Self {
        let (marks, rows) = (Vec::new(), Vec::new());
        Self {
            collector,
            marks,
            taken: 0,
            rows,
            paragraph: 0,
            after_break: false,
            after_rule: false,
        }
    }

    /// Makes a row of the marks pushed since the last one.
    pub fn add_row(&mut self, line: Span, has_prose: bool) {
        let mut row = Row::new(line, &self.marks, self.taken, has_prose);
        let is_framed = row.has_bar && (!has_prose || line.trim(b" ").bytes.ends_with(b"|"));
        if row.width() > WIDEST && is_puzzle_length(row.width()) && !row.is_bare {
            self.settle_all();
            add_puzzle(&row, &self.marks, &mut self.collector);
            self.end_grid();
        } else if row.width() < 3 + usize::from(has_prose) && !is_framed {
            self.settle_all();
            if self.collector.is_cut_short(&row) {
                add_leftover(&row, &self.marks, &mut self.collector);
            }
            self.end_grid();
        } else {
            row.follows_break = self.after_break;
            self.rows.push(row);
            (self.taken, self.after_break, self.after_rule) = (self.marks.len(), false, false);
        }
    }

    pub fn add_rule(&mut self) {
        if self.after_rule {
            self.end_paragraph();
        }
        (self.after_break, self.after_rule) = (true, true);
    }

    /// At an empty line, which may part two grids or two bands of one.
    pub fn end_paragraph(&mut self) {
        let (above, below) = self.rows.split_at(self.paragraph);
        if !above.is_empty() && !below.is_empty() && !continues(above, below, &self.marks) {
            settle(above, &self.marks, &mut self.collector);
            self.rows.drain(..self.paragraph);
        }
        (self.paragraph, self.after_break) = (self.rows.len(), true);
    }

    /// At prose, which no grid reaches across.
    pub fn end_grid(&mut self) {
        self.settle_all();
        self.marks.clear();
        self.taken = 0;
    }

    fn settle_all(&mut self) {
        if !self.rows.is_empty() {
            self.end_paragraph();
            settle(&self.rows, &self.marks, &mut self.collector);
            self.rows.clear();
            self.paragraph = 0;
        }
    }
}

/// Whether a paragraph adds rows that the grid above it still lacks.
fn continues(above: &[Row], below: &[Row], marks: &[Mark]) -> bool {
    if above.len() + below.len() > TALLEST {
        return false;
    }
    let (upper, lower) = (usual_width(above), usual_width(below));
    let all_bare = |rows: &[Row]| rows.iter().all(|row| row.is_bare);
    let width = if all_bare(above) { lower } else { upper };
    // The rows of a frame whose blanks are spaces have no width to go by.
    let is_ragged = above.iter().any(|row| row.has_bar && !row.is_bare && row.width() != width);
    if is_ragged && frame::has_space_blanks(above) {
        return false;
    }
    let last = above[above.len() - 1].marks(marks);
    let label = usize::from(last.first().is_some_and(|mark| mark.sign == Sign::Label));
    let room = (width + usize::from(is_header(above[0].marks(marks)))).saturating_sub(label);
    let is_sure = |row: &&Row| !row.is_bare && row.width() == width;
    (upper.abs_diff(lower) <= 1 || all_bare(above) || all_bare(below))
        && width <= WIDEST
        && without_rules(above, width).iter().filter(|row| row.width() == width).count() < room
        && above.iter().chain(below).filter(is_sure).count() <= room
}

fn settle(all_rows: &[Row], marks: &[Mark], collector: &mut Collector) {
    if frame::read_space_blanks(all_rows, collector) {
        return;
    }
    let width = usual_width(all_rows);
    let rows = &without_rules(all_rows, width)[..];
    if width > WIDEST {
        return add_lines(rows, marks, collector);
    }
    let table = Table::find(rows, marks, width);
    if width == 16 && are_4x4_lines(rows, marks, table.is_ok(), collector) {
        return add_lines(rows, marks, collector);
    }
    match table {
        Ok(table) => {
            table.above.iter().for_each(|row| add_leftover(row, marks, collector));
            table.add_grids(marks, collector);
            table.below.iter().for_each(|row| add_leftover(row, marks, collector));
        }
        Err(fault) => table::report(rows, marks, width, fault, collector),
    }
}

/// Lines of sixteen cells are the rows of a 16×16, or each a 4×4.
fn are_4x4_lines(rows: &[Row], marks: &[Mark], is_square: bool, collector: &mut Collector) -> bool {
    let (mut large, mut small, mut spaced) = (0, 0, 0);
    for row in rows.iter().map(|row| row.marks(marks)) {
        let (mut seen, mut repeats) = (0u32, false);
        for ordinal in
            row.iter().filter_map(|mark| mark.sign.ordinal()).filter(|&ordinal| ordinal > 0)
        {
            let bit = 1 << ordinal.min(31);
            repeats |= seen & bit != 0;
            seen |= bit;
        }
        // 1 to 4, or A to D.
        let fits_4x4 = seen & !0b11110 == 0 || seen & !(0b1111 << 10) == 0;
        large += usize::from(!fits_4x4);
        small += usize::from(fits_4x4 && repeats);
        spaced += usize::from(row.get(1).is_some_and(|mark| mark.gap > 0));
    }
    let are_small = match collector.options.size {
        Some(size @ (4 | 16)) => size == 4,
        _ if is_square => small > large && spaced == 0,
        _ => large * 2 <= rows.len() || rows.len() <= 2,
    };
    if is_square && (are_small || large == 0) {
        offer(&mut collector.reading.other_sizes, if are_small { 16 } else { 4 });
    }
    are_small
}

/// Takes each row as a puzzle, or all of them as one 9×9 line that has been wrapped.
fn add_lines(rows: &[Row], marks: &[Mark], collector: &mut Collector) {
    if let [whole @ .., last] = rows
        && let Some(width @ WIDEST..=78) = whole.first().map(Row::width)
        && whole.iter().all(|row| row.width() == width)
        && (2..=width).contains(&last.width())
        && width * whole.len() + last.width() == 81
    {
        let mut joined = Vec::new();
        rows.iter().for_each(|row| joined.extend_from_slice(row.marks(marks)));
        return collector.add(&mut joined, None);
    }
    rows.iter().for_each(|row| add_leftover(row, marks, collector));
}

/// A row that is part of no grid: a puzzle in itself, a title, or a problem.
fn add_leftover(row: &Row, marks: &[Mark], collector: &mut Collector) {
    let may_be_title = row.may_be_title(marks);
    let is_empty = row.marks(marks).iter().all(|mark| mark.sign.ordinal() <= Some(0));
    if row.is_bare {
        // A rule.
    } else if is_puzzle_length(row.width()) && (is_empty || !may_be_title) {
        add_puzzle(row, marks, collector);
    } else {
        let is_certain = !may_be_title
            || (row.width() > 12 && is_empty && !row.has_prose)
            || collector.is_cut_short(row);
        collector.report_if(is_certain, row.problem(marks, Fault::Length { found: row.width() }));
    }
}

fn add_puzzle(row: &Row, marks: &[Mark], collector: &mut Collector) {
    let marks = row.marks(marks);
    match uneven_group(marks) {
        Some(problem) => collector.report(problem),
        None => collector.add(&mut marks.to_vec(), None),
    }
}

/// On one line, a short row and a long one may add up, so the places where groups end are checked.
fn uneven_group(marks: &[Mark]) -> Option<Problem> {
    let is_compact = marks.iter().skip(1).any(|mark| mark.gap == 0);
    let weakest = if is_compact { 1 } else { Mark::BAR };
    let (mut start, mut expected) = (0, 0);
    for (index, mark) in marks.iter().enumerate().skip(1) {
        if mark.gap < weakest || mark.sign == Sign::Stray {
            continue;
        }
        if expected == 0 {
            let size = marks.len().isqrt();
            expected = if marks.len().is_multiple_of(index) { index } else { size };
        }
        if index % expected != 0 {
            let fault = Fault::Width { found: index - start, expected };
            return Some(Problem::new(marks[start].at as usize, fault));
        }
        start = index;
    }
    None
}
