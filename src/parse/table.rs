//! Finds the square grids in a stack of rows, among titles, headers, labels and margins.

use super::collect::Collector;
use super::frame;
use super::mark::{Blank, EMPTY_FIELD, Mark, Sign};
use super::problem::{Fault, Problem};
use super::row::{Row, counts_up, is_header, keep};
use crate::Shape;

pub struct Table<'a> {
    pub above: &'a [Row],
    pub below: &'a [Row],
    /// The rows of one grid after another.
    rows: Vec<Row>,
    size: usize,
    /// The column of the first cell.
    left: usize,
}

/// How much is cut from the top and the bottom. Each cut includes the ones before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Cut {
    Nothing,
    OtherWidths,
    Headers,
    Titles,
}

impl<'a> Table<'a> {
    /// Tries the largest size first. The error is the fault, if more is known than "no fit".
    pub fn find(rows: &'a [Row], marks: &[Mark], width: usize) -> Result<Self, Option<Fault>> {
        for &size in Shape::SIZES.iter().rev().filter(|&&size| size <= width.min(rows.len())) {
            let mut tried = None;
            for cut in [Cut::Titles, Cut::Headers, Cut::OtherWidths, Cut::Nothing] {
                let (top, bottom) = edges(rows, marks, width, cut);
                if tried.replace((top, bottom)) == Some((top, bottom)) {
                    continue;
                }
                let (above, inner, below) = (&rows[..top], &rows[top..bottom], &rows[bottom..]);
                if let Some(rows) = choose_rows(inner, size)
                    && let Some(left) = choose_left(&rows, marks, size)?
                    && !has_labels_inside(&rows, marks, left)
                {
                    return Ok(Self { above, below, rows, size, left });
                }
            }
        }
        Err(None)
    }

    pub fn add_grids(&self, marks: &[Mark], collector: &mut Collector) {
        for rows in self.rows.chunks(self.size) {
            let mut grid = Vec::new();
            for row in rows {
                grid.extend_from_slice(&row.marks(marks)[self.left..][..self.size]);
            }
            let shown = frame::shown_shape(rows, &grid);
            collector.add(&mut grid, shown);
        }
    }
}

/// The range of rows that a cut leaves.
fn edges(rows: &[Row], marks: &[Mark], width: usize, cut: Cut) -> (usize, usize) {
    let has =
        |row: &Row, test: fn(Sign) -> bool| row.marks(marks).iter().any(|mark| test(mark.sign));
    let is_wordy =
        |row: &Row| row.has_prose || has(row, |sign| matches!(sign, Sign::Letter(_) | Sign::Label));
    let words_stand_out = rows.get(rows.len() / 2).is_some_and(|middle| !is_wordy(middle));
    let is_title = |row: &Row| words_stand_out && is_wordy(row) && row.may_be_title(marks);
    let margin = |from_edge: &mut dyn Iterator<Item = &Row>| {
        let (mut count, mut titles) = (0, 0);
        for row in from_edge {
            if cut >= Cut::Headers && is_header(row.marks(marks)) {
                return count + 1;
            } else if cut == Cut::Titles && titles < 3 && is_title(row) {
                titles += 1;
            } else if cut == Cut::Nothing || row.width() == width {
                break;
            }
            count += 1;
        }
        count
    };
    // Spacer rows above a header cannot be rows of the grid.
    let spacers = rows.iter().take_while(|row| row.is_bare || row.width() != width).count();
    let has_header = rows.get(spacers).is_some_and(|row| is_header(row.marks(marks)));
    let top = match rows {
        _ if cut == Cut::Headers && has_header => spacers + 1,
        // Markdown needs a header row, so people leave it empty.
        [first, second, ..]
            if cut == Cut::Titles && first.is_bare && first.has_bar && second.follows_break =>
        {
            1
        }
        _ => margin(&mut rows.iter()),
    };
    (top, rows.len() - margin(&mut rows[top..].iter().rev()))
}

/// Decides which bare rows are rows of blanks, and which are rules or spacers.
fn choose_rows(rows: &[Row], size: usize) -> Option<Vec<Row>> {
    let (mut sure, mut splits_a_grid) = (0, false);
    for row in rows {
        sure += usize::from(!row.is_bare);
        splits_a_grid |= row.is_bare && sure % size != 0;
    }
    if sure > 0 && sure % size == 0 && !(splits_a_grid && rows.len().is_multiple_of(size)) {
        return Some(keep(rows, &|row| !row.is_bare));
    }
    let top = rows.iter().take_while(|row| row.is_bare).count();
    let bottom = rows.iter().rposition(|row| !row.is_bare).map_or(top, |last| last + 1);
    [rows, &rows[top..bottom]].into_iter().find(|rows| rows.len() == size).map(<[Row]>::to_vec)
}

/// The column where the cells begin, if all that lies left and right of them is labels or empty.
fn choose_left(rows: &[Row], marks: &[Mark], size: usize) -> Result<Option<usize>, Option<Fault>> {
    let sign = |row: &Row, column: usize| {
        row.marks(marks).get(column).map_or(EMPTY_FIELD, |mark| mark.sign)
    };
    let is_empty = |column| rows.iter().all(|row| sign(row, column).is_margin());
    let is_text = |column| rows.iter().all(|row| sign(row, column) == Sign::Label);
    let is_numbering = |column| {
        rows.chunks(size).all(|grid| counts_up(&mut grid.iter().map(|row| sign(row, column))))
    };
    let widths = || rows.iter().map(Row::width);
    let (narrowest, widest) = (widths().min().unwrap_or(0), widths().max().unwrap_or(0));
    if narrowest < size || widest > size + 8 {
        return Ok(None);
    }
    let mut found = None;
    for left in 0..=narrowest - size {
        let after_label = left > 0 && (is_numbering(left - 1) || is_text(left - 1));
        if left > 0 && !after_label && !is_empty(left - 1) {
            break;
        }
        let is_margin = |column| is_empty(column) || (after_label && is_numbering(column));
        let fits = (left + size..widest).all(is_margin);
        if after_label {
            return Ok(fits.then_some(left));
        }
        if fits && found.replace(left).is_some() {
            return Err(Some(Fault::Margins));
        }
    }
    Ok(found)
}

/// An 8×8 with its header and its label column is nine by nine too.
fn has_labels_inside(rows: &[Row], marks: &[Mark], left: usize) -> bool {
    let mut column = rows.iter().filter_map(|row| row.marks(marks).get(left)).map(|mark| mark.sign);
    column.next().is_some_and(Sign::is_margin)
        && is_header(rows[0].marks(marks))
        && counts_up(&mut column)
}

/// Says why rows make no grid.
pub fn report(
    rows: &[Row],
    marks: &[Mark],
    width: usize,
    fault: Option<Fault>,
    collector: &mut Collector,
) {
    let sure = || rows.iter().filter(|row| !row.is_bare);
    let Some(first) = sure().next() else { return };
    let alike: usize =
        sure().filter(|row| row.width() == width).map(|row| 2 - usize::from(row.has_prose)).sum();
    let is_framed = sure().filter(|row| row.has_bar && !row.has_prose).count() >= 3;
    let is_certain = (alike >= 4 && width >= 4)
        || is_framed
        || sure().any(|row| !row.may_be_title(marks))
        || collector.is_cut_short(first);

    let (top, bottom) = edges(rows, marks, width, Cut::OtherWidths);
    let inner = &rows[top..bottom];
    let is_size = |count| Shape::SIZES.contains(&count);
    let lacks_rows = inner.len() < width;
    let is_near =
        |row: &&Row| lacks_rows && row.width() != width && row.width().abs_diff(width) <= 2;
    let odd = inner.iter().find(|row| row.width() != width).or(sure().rfind(is_near));
    let first = inner.first().unwrap_or(first);
    let has_empty_rows = inner.iter().any(|row| row.is_bare && row.blanks == Blank::Field as u8);
    let problem = match (fault, odd) {
        (Some(fault), _) => Problem::new(first.at(), fault),
        _ if is_framed && !is_size(width) && frame::has_space_blanks(rows) => {
            Problem::new(first.at(), Fault::Crooked)
        }
        (_, Some(row)) => row.problem(marks, Fault::Width { found: row.width(), expected: width }),
        _ if has_empty_rows && inner.len() > width => Problem::new(first.at(), Fault::Margins),
        _ if is_size(width) => {
            first.problem(marks, Fault::Height { found: inner.len(), expected: width })
        }
        _ if is_size(inner.len()) && width < 15 && inner.len().abs_diff(width) <= 2 => {
            first.problem(marks, Fault::Width { found: width, expected: inner.len() })
        }
        _ if inner.len() > 1 && width < 15 => {
            first.problem(marks, Fault::Width { found: width, expected: 9 })
        }
        _ => {
            // Perhaps 4×4 lines that are all a little off.
            for row in sure() {
                collector.report_if(
                    is_certain,
                    row.problem(marks, Fault::Length { found: row.width() }),
                );
            }
            return;
        }
    };
    collector.report_if(is_certain, problem);
}
