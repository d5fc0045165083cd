//! Finds the square grids in a group of rows, among titles, headers, labels and margins.

use super::detection::{Detection, OnDetection};
use super::problem::Fault;
use super::raw_problem::RawProblem;
use super::row::{
    MAX_GRID_WIDTH, ONLY_EMPTY_FIELDS, Row, Rows, counts_up, usual_width, without_borders,
};
use super::token::{EMPTY_FIELD, Symbol, Token};
use super::{boxed, line};
use crate::Shape;
use std::ops::Range;

/// The rows of one grid after another.
struct Table<'a> {
    rows: Vec<&'a Row<'a>>,
    size: usize,
    /// The column of their first cell.
    left: usize,
}

/// Empty columns leave the place of a grid open.
struct AmbiguousMargins;

pub fn detect(all: &[Row], size: Option<usize>, on_detection: OnDetection) {
    if let Some(detection) = boxed::with_space_blanks(all) {
        return on_detection(detection);
    }
    let width = usual_width(all);
    let rows = &without_borders(all, width)[..];
    let table = locate(rows, width);
    let is_square = matches!(table, Ok(Some(_)));
    let (are_lines, other_size) =
        if width == 16 { are_4x4s(rows, is_square, size) } else { (false, None) };
    let emit: OnDetection = &mut |detection| on_detection(Detection { other_size, ..detection });
    let emit_as_lines = |indices: Range<usize>, emit: OnDetection| {
        let is_line = |row: &&&Row| !row.is_filler && indices.contains(&row.index);
        rows.iter().filter(is_line).for_each(|row| emit(line::detect(row)));
    };
    match table {
        _ if are_lines => emit_as_lines(0..usize::MAX, emit),
        Ok(Some(Table { rows: grids, size, left })) => {
            emit_as_lines(0..grids[0].index, emit);
            for rows in grids.chunks(size) {
                emit(boxed::detect(rows, tokens(rows, left, size)));
            }
            emit_as_lines(grids[grids.len() - 1].index + 1..usize::MAX, emit);
        }
        _ if is_wrapped(rows) => emit(Detection::new(rows, width, Ok(tokens(rows, 0, 81)))),
        _ => match why_no_grid(rows, width, table.is_err()) {
            Some(problem) => emit(Detection::new(rows, width, Err(problem))),
            None => emit_as_lines(0..usize::MAX, emit),
        },
    }
}

fn tokens(rows: Rows, left: usize, width: usize) -> Vec<Token> {
    rows.iter().flat_map(|row| &row.tokens[left..][..row.width.min(width)]).copied().collect()
}

/// Whether lines of sixteen cells are each a 4×4 and not the rows of a 16×16; and the other size.
fn are_4x4s(rows: Rows, is_square: bool, size: Option<usize>) -> (bool, Option<usize>) {
    let (mut large, mut small, mut is_spaced) = (0, 0, false);
    for row in rows {
        let ordinals = row.tokens.iter().filter_map(|token| token.symbol.ordinal());
        let seen = ordinals.fold(0u32, |seen, ordinal| seen | 1 << ordinal.min(31)) & !1;
        let repeats = row.count(|symbol| symbol.ordinal() > Some(0)) > seen.count_ones() as usize;
        // 1 to 4, or A to D.
        let fits_4x4 = seen & !0b11110 == 0 || seen & !(0b1111 << 10) == 0;
        large += usize::from(!fits_4x4);
        let is_slashed_field = row.has_prose && row.line.contains('/');
        small += usize::from(fits_4x4 && (repeats || is_slashed_field));
        is_spaced |= row.tokens.get(1).is_some_and(|token| token.gap > 0);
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
    is_even && width >= MAX_GRID_WIDTH && width * (rows.len() - 1) + last.width == 81
}

/// Tries the largest size and the widest margins first.
fn locate(all: Rows<'_>, width: usize) -> Result<Option<Table<'_>>, AmbiguousMargins> {
    // In a grid of letters, a title cannot be told by its letters.
    let has_titles =
        !all[all.len() / 2..].iter().find(|row| !row.is_filler).is_some_and(|row| has_letters(row));
    // Markdown needs a header row, so people leave it empty.
    let has_empty_header = matches!(all, [first, next, ..]
        if first.is_filler && first.has_bar() && next.is_apart_from(first));
    let above = margin(all.iter(), width, has_titles).max(has_empty_header.into());
    let below = margin(all[above..].iter().rev(), width, has_titles);
    for &size in Shape::SIZES.iter().rev().filter(|&&size| size <= width && width <= MAX_GRID_WIDTH)
    {
        // A header and three titles are all that can turn out to be rows of the grid.
        for top in (above.saturating_sub(4)..=above).rev() {
            for bottom in (all.len() - below..=all.len()).take(5) {
                // Under a header, a short last row would pass its label off as a cell.
                if let Some(rows) = choose_rows(&all[top..bottom], size)
                    && (top == 0 || rows[rows.len() - 1].width >= width)
                    && let Some(left) = choose_left(&rows, size)?
                    // An 8×8 with its header and its label column is nine by nine too.
                    && labels(&rows, left) != [true; 2]
                {
                    return Ok(Some(Table { rows, size, left }));
                }
            }
        }
    }
    Ok(None)
}

fn has_letters(row: &Row) -> bool {
    row.has_prose || row.count(|symbol| matches!(symbol, Symbol::Letter(_) | Symbol::Label)) > 0
}

/// How many rows at one edge may be titles, spacers and a header.
fn margin<'a>(
    from_edge: impl Iterator<Item = &'a &'a Row<'a>>,
    width: usize,
    has_titles: bool,
) -> usize {
    let (mut count, mut titles) = (0, 0);
    for (index, row) in from_edge.enumerate() {
        // More than three would be rows of a grid with letters.
        let is_title = titles < 3 && has_titles && has_letters(row) && row.may_be_title();
        if row.is_header() {
            return index + 1;
        } else if count == index && (is_title || row.width != width) {
            (count, titles) = (count + 1, titles + usize::from(is_title));
        } else if !row.is_filler && row.width == width {
            break;
        }
    }
    count
}

/// Decides which filler rows are rows of blanks, and which are borders or spacers.
fn choose_rows(rows: Rows<'_>, size: usize) -> Option<Vec<&Row<'_>>> {
    let (mut grid_rows, mut splits_a_grid) = (0, false);
    for row in rows {
        grid_rows += usize::from(!row.is_filler);
        splits_a_grid |= row.is_filler && grid_rows % size != 0;
    }
    if grid_rows > 0 && grid_rows % size == 0 && !(splits_a_grid && rows.len().is_multiple_of(size))
    {
        return Some(rows.iter().copied().filter(|row| !row.is_filler).collect());
    }
    let top = rows.iter().take_while(|row| row.is_filler).count();
    let bottom = rows.iter().rposition(|row| !row.is_filler).map_or(top, |last| last + 1);
    let rows = if rows.len() == size { rows } else { &rows[top..bottom] };
    (rows.len() == size).then(|| rows.to_vec())
}

/// The symbols down one column.
fn column(rows: Rows, at: usize) -> Vec<Symbol> {
    rows.iter().map(|row| row.tokens.get(at).map_or(EMPTY_FIELD, |token| token.symbol)).collect()
}

/// The column where the cells begin, if all that lies left and right of them is labels or empty.
/// Fails if more than one would do.
fn choose_left(rows: Rows, size: usize) -> Result<Option<usize>, AmbiguousMargins> {
    let is_empty = |at| column(rows, at).iter().all(|symbol| symbol.is_margin());
    let is_text = |at| column(rows, at).iter().all(|&symbol| symbol == Symbol::Label);
    let is_numbering = |at| column(rows, at).chunks(size).all(counts_up);
    let narrowest = rows.iter().map(|row| row.width).min().unwrap_or(0);
    let widest = rows.iter().map(|row| row.width).max().unwrap_or(0);
    // A sheet with more margin than this holds something besides the grid.
    if narrowest < size || widest > size + 8 {
        return Ok(None);
    }
    let mut found = None;
    for left in 0..=narrowest - size {
        let after_label = left > 0 && (is_numbering(left - 1) || is_text(left - 1));
        if left > 0 && !after_label && !is_empty(left - 1) {
            break;
        }
        let fits =
            (left + size..widest).all(|at| is_empty(at) || (after_label && is_numbering(at)));
        if after_label {
            return Ok(fits.then_some(left));
        } else if fits && found.replace(left).is_some() {
            return Err(AmbiguousMargins);
        }
    }
    Ok(found)
}

/// Whether the first row and the first column count up from an empty corner.
fn labels(rows: Rows, left: usize) -> [bool; 2] {
    let symbols = column(rows, left);
    let has_corner = symbols[0].is_margin();
    [has_corner && rows[0].is_header(), has_corner && counts_up(&symbols[1..])]
}

/// Why rows make no grid, unless they are more like lines of their own.
fn why_no_grid(rows: Rows, width: usize, has_margins: bool) -> Option<RawProblem> {
    rows.iter().find(|row| !row.is_filler && rows.len() > 1)?;
    let is_usual = |row: &&Row| row.width.min(MAX_GRID_WIDTH + 1) == width;
    let inner = &rows[rows.iter().position(is_usual)?..rows.iter().rposition(is_usual)? + 1];
    let (first, height) = (inner[0], inner.len());
    let is_size = |count| Shape::usual(count).is_some();
    // A row cut from the edge may be one that the grid lacks.
    let is_near = |row: &&&Row| height < width && matches!(row.width.abs_diff(width), 1 | 2);
    let odd = inner.iter().find(|row| row.width != width).or(rows.iter().rfind(is_near));
    let barred =
        rows.iter().filter(|row| row.has_bar() && !row.has_prose && !row.is_filler).count();
    let is_crooked = barred > 2 && !is_size(width) && rows.iter().all(|it| boxed::hides_blanks(it));
    let has_empty_rows =
        inner.iter().any(|row| row.is_filler && row.blank_kinds == ONLY_EMPTY_FIELDS);
    let is_square = height > 2 && inner.iter().all(|row| row.width == height);
    let whole = |fault, found| Some(RawProblem::new(first.line.start(), fault, found, 0));
    let (row, fault, found, expected) = match odd {
        _ if has_margins => return whole(Fault::Margins, 0),
        _ if is_square && labels(inner, 0) != [false; 2] => return whole(Fault::Labels, 0),
        _ if is_square && !is_size(height) => return whole(Fault::Unsupported, height),
        _ if width > MAX_GRID_WIDTH => return None,
        _ if is_crooked => return whole(Fault::Crooked, 0),
        Some(row) => (*row, Fault::Width, row.width, width),
        _ if has_empty_rows && height > width => return whole(Fault::Margins, 0),
        _ if is_size(width) => (first, Fault::Height, height, width),
        // These may be 4×4 lines that are all a little off.
        _ if width >= 15 || height == 1 => return None,
        _ if is_size(height) && height.abs_diff(width) <= 2 => (first, Fault::Width, width, height),
        _ => (first, Fault::Width, width, 9),
    };
    Some(row.problem(fault, found, expected))
}
