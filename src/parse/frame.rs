//! Frames: their rules, the box shape they show, and grids whose blanks are only spaces.

use super::collect::Collector;
use super::mark::{Blank, EMPTY_FIELD, Mark, Sign};
use super::row::{Row, keep};
use super::text::{Span, is_bar};
use crate::Shape;

/// Whether a line is surely a border. One of dashes alone may be a row of blanks.
pub fn is_rule(line: Span) -> bool {
    if !line.bytes.iter().all(|byte| b"-=+*_~|!:.\"#/\\> \t".contains(byte)) {
        return false;
    }
    let strokes = [b"-", b"*", b"_"].iter().filter(|stroke| line.has_any(**stroke)).count();
    line.has_any(b"=~") || strokes > 1 || (strokes == 1 && line.has_any(b"+:.#"))
}

/// The shape of oblong boxes, if the gaps in the rows or the breaks between them show it.
pub fn shown_shape(rows: &[Row], grid: &[Mark]) -> Option<Shape> {
    let size = rows.len();
    let usual = Shape::for_size(size).ok()?;
    let shows = |shape: Shape| {
        let by_breaks =
            (1..size).all(|row| rows[row].follows_break == (row % shape.box_rows() == 0));
        let by_gaps = grid.chunks(size).all(|row| {
            let widest = row[1..].iter().map(|mark| mark.gap).max();
            (1..size).all(|col| (Some(row[col].gap) == widest) == (col % shape.box_cols() == 0))
        });
        by_breaks || by_gaps
    };
    match (shows(usual), shows(usual.turned())) {
        (true, false) => Some(usual),
        (false, true) => Some(usual.turned()),
        _ => None,
    }
}

/// Whether no row has a blank that can be seen. A zero may be a digit of a large board.
pub fn has_space_blanks(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.is_bare || row.blanks & !(Blank::Field as u8) == 0)
}

/// Reads a framed grid by where its digits stand between the bars, and says whether it was one.
pub fn read_space_blanks(rows: &[Row], collector: &mut Collector) -> bool {
    if rows.len() > 40 || !rows.iter().any(|row| row.has_bar) {
        return false;
    }
    let text = collector.text;
    let line = |row: &Row| text.part(row.at(), row.at() + 200).first_line();
    let is_rule = |row: &Row| row.is_bare && row.blanks & !(Blank::Field as u8) != 0;
    let framed = keep(rows, &|row| row.has_bar && !is_rule(row));
    let others = rows.iter().filter(|row| !row.has_bar && !row.is_bare).count();
    let (size, zero_is_blank) = (framed.len(), framed.len() <= 9);
    let shows_blanks =
        |row: &Row| line(row).has_any(b".-*_xX?") || (zero_is_blank && line(row).has_any(b"0"));
    if !Shape::SIZES.contains(&size) || others > 2 || framed.iter().any(shows_blanks) {
        return false;
    }
    let lines: Vec<Span> = framed.iter().map(line).collect();
    for has_border in [true, false] {
        let Some((boxes, width)) = split_boxes(&lines, has_border) else { continue };
        let cells = size * size / boxes.len();
        if !(2..=4).contains(&cells) || boxes.len() * cells != size * size {
            continue;
        }
        for pitch in (1..=4).rev() {
            let Some(margin) = width.checked_sub(pitch * (cells - 1) + 1) else { continue };
            // Cells side by side are centred. Spaced ones may lean either way.
            let starts = match (pitch, margin) {
                (1, 0 | 2) => margin / 2..=margin / 2,
                (2.., ..=4) => 0..=margin,
                _ => continue,
            };
            for start in starts {
                if let Some(mut grid) = place(&boxes, cells, start, pitch) {
                    let shown = shown_shape(&framed, &grid);
                    collector.add(&mut grid, shown);
                    return true;
                }
            }
        }
    }
    false
}

/// A row's part of a box, and the columns cut from its left if it has no border there.
type BoxRow<'a> = (Span<'a>, usize);

/// What lies between the bars, if it is all of one width; and that width.
fn split_boxes<'a>(lines: &[Span<'a>], has_border: bool) -> Option<(Vec<BoxRow<'a>>, usize)> {
    let until_bar = |rest: Span<'a>| rest.part(0, rest.count_while(|byte| !is_bar(byte)));
    let is_blank = |span: Span| span.trim(b" \t").len() == 0;
    let first = until_bar(*lines.first()?);
    let second = until_bar(lines[0].skip(first.len() + 1));
    let has_inner_box = first.len() + 1 + second.len() < lines[0].len();
    let width = if has_inner_box { second.len() } else { first.len() + 1 };
    let mut boxes = Vec::new();
    for &line in lines {
        let left = until_bar(line);
        if !has_border {
            let indent = left.len().saturating_sub(width);
            is_blank(left.part(0, indent)).then_some(())?;
            boxes.push((left.skip(indent), width.saturating_sub(left.len())));
        } else if is_blank(left) != is_blank(first) {
            // Labels stand before every row or before none.
            return None;
        }
        let mut rest = line.skip(left.len() + 1);
        loop {
            let part = until_bar(rest);
            if part.len() == rest.len() {
                match has_border {
                    true => is_blank(part).then_some(())?,
                    false => boxes.push((part, 0)),
                }
                break;
            }
            (part.len() == width).then_some(())?;
            boxes.push((part, 0));
            rest = rest.skip(width + 1);
        }
    }
    (!boxes.is_empty()).then_some((boxes, width))
}

/// The marks, if each word covers one of the columns `start`, `start + pitch` and so on.
fn place(boxes: &[BoxRow], cells: usize, start: usize, pitch: usize) -> Option<Vec<Mark>> {
    let mut grid = Vec::new();
    for &(part, cut) in boxes {
        let mut unplaced = part.bytes.iter().filter(|&&byte| byte != b' ').count();
        for cell in 0..cells {
            let column = (start + cell * pitch).checked_sub(cut)?;
            let is_inked = |column: usize| part.bytes.get(column).is_some_and(|&byte| byte != b' ');
            let (mut from, mut to) = (column, column + usize::from(is_inked(column)));
            if pitch > 2 && to > from {
                from -= usize::from(from > 0 && is_inked(from - 1));
                to += usize::from(is_inked(to));
            }
            let word = part.part(from, to);
            let sign = if to > from { Sign::of_word(word.bytes)? } else { EMPTY_FIELD };
            unplaced = unplaced.checked_sub(word.len())?;
            grid.push(Mark::new(word, sign, if cell == 0 { Mark::BAR } else { 1 }));
        }
        (unplaced == 0).then_some(())?;
    }
    Some(grid)
}
