//! Finds the square grids in a stack of rows, among titles, headers, labels and margins.

use super::candidate::{Candidate, Found};
use super::mark::{EMPTY_FIELD, Mark, Sign};
use super::problem::{Fault, Miss};
use super::row::{ONLY_FIELDS, Row, Rows, WIDEST, counts_up, usual_width, without_rules};
use super::span::list;
use super::{boxed, line};
use crate::Shape;

pub fn find(all: &[Row], size: Option<usize>, found: Found) {
    if let Some(candidate) = boxed::with_space_blanks(all) {
        return found(candidate);
    }
    let width = usual_width(all);
    let rows = &without_rules(all, width)[..];
    let table = locate(rows, width);
    let (are_lines, other_size) =
        if width == 16 { are_4x4s(rows, table.is_ok(), size) } else { (false, None) };
    let found: Found = &mut |mut candidate| {
        candidate.other_size = other_size;
        found(candidate);
    };
    let add_lines = |from, to, found: Found| {
        let is_line = |row: &&&Row| !row.is_bare && (from..to).contains(&row.rank);
        rows.iter().filter(is_line).for_each(|row| found(line::candidate(row)));
    };
    match table {
        _ if are_lines => add_lines(0, usize::MAX, found),
        Ok((grids, size, left)) => {
            add_lines(0, grids[0].rank, found);
            for rows in grids.chunks(size) {
                found(boxed::candidate(rows, marks(rows, left, size)));
            }
            add_lines(grids[grids.len() - 1].rank + 1, usize::MAX, found);
        }
        _ if is_wrapped(rows) => found(Candidate::new(rows, width, Ok(marks(rows, 0, 81)))),
        Err(has_margins) => match why_no_grid(rows, width, has_margins) {
            Some(miss) => found(Candidate::new(rows, width, Err(miss))),
            None => add_lines(0, usize::MAX, found),
        },
    }
}

fn marks(rows: Rows, left: usize, width: usize) -> Vec<Mark> {
    let mut marks = Vec::new();
    rows.iter().for_each(|row| marks.extend_from_slice(&row.marks[left..][..row.width.min(width)]));
    marks
}

/// Whether lines of sixteen cells are each a 4×4 and not the rows of a 16×16; and the other size.
fn are_4x4s(rows: Rows, is_square: bool, size: Option<usize>) -> (bool, Option<usize>) {
    let (mut large, mut small, mut is_spaced) = (0, 0, false);
    for row in rows {
        let ordinals = row.marks.iter().filter_map(|mark| mark.sign.ordinal());
        let seen = ordinals.fold(0u32, |seen, ordinal| seen | 1 << ordinal.min(31)) & !1;
        let repeats = row.count(|sign| sign.ordinal() > Some(0)) > seen.count_ones() as usize;
        // 1 to 4, or A to D.
        let fits_4x4 = seen & !0b11110 == 0 || seen & !(0b1111 << 10) == 0;
        large += usize::from(!fits_4x4);
        let is_slashed_field = row.has_prose && row.line.has_any(b"/");
        small += usize::from(fits_4x4 && (repeats || is_slashed_field));
        is_spaced |= row.marks.get(1).is_some_and(|mark| mark.gap > 0);
    }
    let are_small = match size {
        Some(size @ (4 | 16)) => size == 4,
        _ if is_square => small > large && !is_spaced,
        _ => large * 2 <= rows.len() || rows.len() <= 2,
    };
    (are_small, (is_square && (are_small || large == 0)).then_some(if are_small { 16 } else { 4 }))
}

/// Whether the rows are a 9×9 line that was broken at a fixed width.
fn is_wrapped(rows: Rows) -> bool {
    let [first, middle @ .., last] = rows else { return false };
    let width = first.width;
    let is_even = middle.iter().all(|row| row.width == width) && (2..=width).contains(&last.width);
    is_even && width >= WIDEST && width * (rows.len() - 1) + last.width == 81
}

/// The rows of one grid after another, their size, and the column of their first cell.
type Table<'a> = (Vec<&'a Row<'a>>, usize, usize);

/// Tries the largest size and the widest margins first. The error says whether it is only
/// empty columns that leave the grid's place open.
fn locate(all: Rows<'_>, width: usize) -> Result<Table<'_>, bool> {
    let words_stand_out =
        !all[all.len() / 2..].iter().find(|row| !row.is_bare).is_some_and(|row| is_wordy(row));
    // Markdown needs a header row, so people leave it empty.
    let has_empty_header = matches!(all, [first, next, ..]
        if first.is_bare && first.has_bar() && next.is_apart_from(first));
    let above = margin(&mut all.iter(), width, words_stand_out).max(has_empty_header.into());
    let below = margin(&mut all[above..].iter().rev(), width, words_stand_out);
    for &size in Shape::SIZES.iter().rev().filter(|&&size| size <= width && width <= WIDEST) {
        // A header and three titles are all that can turn out to be rows of the grid.
        for top in (above.saturating_sub(4)..above + 1).rev() {
            for bottom in (all.len() - below..all.len() + 1).take(5) {
                // Under a header, a short last row would pass its label off as a cell.
                if let Some(rows) = choose_rows(&all[top..bottom], size)
                    && (top == 0 || rows[rows.len() - 1].width >= width)
                    && let Some(left) = choose_left(&rows, size)?
                    // An 8×8 with its header and its label column is nine by nine too.
                    && labels(&rows, left) != [true; 2]
                {
                    return Ok((rows, size, left));
                }
            }
        }
    }
    Err(false)
}

fn is_wordy(row: &Row) -> bool {
    row.has_prose || row.count(|sign| matches!(sign, Sign::Letter(_) | Sign::Label)) > 0
}

/// How many rows at one edge may be titles, spacers and a header.
fn margin(from_edge: &mut dyn Iterator<Item = &&Row>, width: usize, has_titles: bool) -> usize {
    let (mut count, mut titles) = (0, 0);
    for (index, row) in from_edge.enumerate() {
        // More than three would be rows of a grid with letters.
        let is_title = titles < 3 && has_titles && is_wordy(row) && row.may_be_title();
        if row.is_header() {
            return index + 1;
        } else if count == index && (is_title || row.width != width) {
            (count, titles) = (count + 1, titles + usize::from(is_title));
        } else if !row.is_bare && row.width == width {
            break;
        }
    }
    count
}

/// Decides which bare rows are rows of blanks, and which are rules or spacers.
fn choose_rows(rows: Rows<'_>, size: usize) -> Option<Vec<&Row<'_>>> {
    let (mut sure, mut splits_a_grid) = (0, false);
    for row in rows {
        sure += usize::from(!row.is_bare);
        splits_a_grid |= row.is_bare && sure % size != 0;
    }
    if sure > 0 && sure % size == 0 && !(splits_a_grid && rows.len().is_multiple_of(size)) {
        return Some(list(rows.iter().copied().filter(|row| !row.is_bare)));
    }
    let top = rows.iter().take_while(|row| row.is_bare).count();
    let bottom = rows.iter().rposition(|row| !row.is_bare).map_or(top, |last| last + 1);
    let rows = if rows.len() == size { rows } else { &rows[top..bottom] };
    (rows.len() == size).then(|| rows.to_vec())
}

/// The signs down one column.
fn column(rows: Rows, at: usize) -> Vec<Sign> {
    list(rows.iter().map(|row| row.marks.get(at).map_or(EMPTY_FIELD, |mark| mark.sign)))
}

/// The column where the cells begin, if all that lies left and right of them is labels or empty.
/// Fails if more than one would do.
fn choose_left(rows: Rows, size: usize) -> Result<Option<usize>, bool> {
    let is_empty = |at| column(rows, at).iter().all(|sign| sign.is_margin());
    let is_text = |at| column(rows, at).iter().all(|&sign| sign == Sign::Label);
    let is_numbering = |at| column(rows, at).chunks(size).all(counts_up);
    let narrowest = rows.iter().fold(usize::MAX, |width, row| row.width.min(width));
    let widest = rows.iter().fold(0, |width, row| row.width.max(width));
    // A sheet with more margin than this holds something besides the grid.
    if narrowest < size || widest > size + 8 {
        return Ok(None);
    }
    let mut found = None;
    for left in 0..narrowest - size + 1 {
        let after_label = left > 0 && (is_numbering(left - 1) || is_text(left - 1));
        if left > 0 && !after_label && !is_empty(left - 1) {
            break;
        }
        let fits =
            (left + size..widest).all(|at| is_empty(at) || (after_label && is_numbering(at)));
        if after_label {
            return Ok(fits.then_some(left));
        } else if fits && found.replace(left).is_some() {
            return Err(true);
        }
    }
    Ok(found)
}

/// Whether the first row and the first column count up from an empty corner.
fn labels(rows: Rows, left: usize) -> [bool; 2] {
    let signs = column(rows, left);
    let has_corner = signs[0].is_margin();
    [has_corner && rows[0].is_header(), has_corner && counts_up(&signs[1..])]
}

/// Why rows make no grid, unless they are more like lines of their own.
fn why_no_grid(rows: Rows, width: usize, has_margins: bool) -> Option<Miss> {
    rows.iter().find(|row| !row.is_bare && rows.len() > 1)?;
    let is_usual = |row: &&Row| row.width.min(WIDEST + 1) == width;
    let inner = &rows[rows.iter().position(is_usual)?..rows.iter().rposition(is_usual)? + 1];
    let (first, height) = (inner[0], inner.len());
    let is_size = |count| Shape::usual(count).is_some();
    // A row cut from the edge may be one that the grid lacks.
    let is_near = |row: &&&Row| height < width && matches!(row.width.abs_diff(width), 1 | 2);
    let odd = inner.iter().find(|row| row.width != width).or(rows.iter().rfind(is_near));
    let barred = rows.iter().filter(|row| row.has_bar() && !row.has_prose && !row.is_bare).count();
    let is_crooked = barred > 2 && !is_size(width) && rows.iter().all(|it| boxed::hides_blanks(it));
    let has_empty_rows = inner.iter().any(|row| row.is_bare && row.blanks == ONLY_FIELDS);
    let is_square = height > 2 && inner.iter().all(|row| row.width == height);
    let whole = |fault, found| Some(Miss::new(first.line.start(), fault, found, 0));
    let (row, fault, found, expected) = match odd {
        _ if has_margins => return whole(Fault::Margins, 0),
        _ if is_square && labels(inner, 0) != [false; 2] => return whole(Fault::Labels, 0),
        _ if is_square && !is_size(height) => return whole(Fault::Unsupported, height),
        _ if width > WIDEST => return None,
        _ if is_crooked => return whole(Fault::Crooked, 0),
        Some(row) => (*row, Fault::Width, row.width, width),
        _ if has_empty_rows && height > width => return whole(Fault::Margins, 0),
        _ if is_size(width) => (first, Fault::Height, height, width),
        // These may be 4×4 lines that are all a little off.
        _ if width >= 15 || height == 1 => return None,
        _ if is_size(height) && height.abs_diff(width) <= 2 => (first, Fault::Width, width, height),
        _ => (first, Fault::Width, width, 9),
    };
    Some(row.miss(fault, found, expected))
}
