//! Puzzles on one line: alone, or in a record, an attribute, an object or a link.

use super::candidate::Candidate;
use super::mark::{EMPTY_FIELD, Mark, Sign, count, is_prose};
use super::problem::{Fault, Miss};
use super::row::{BAR_GAP, LONGEST, Row, is_puzzle_length, size_for};
use super::span::{SPACES, Span, list};
use super::unread;
use crate::Shape;

/// A 4×4.
const SHORTEST: usize = 16;
/// The first may join the rows of a puzzle. The last two part the words of a link only, as `?` is
/// a blank elsewhere.
const SEPARATORS: &[u8] = b"/ \t!\"&(),:;<=>[\\]{|}?#";

/// One row as a whole puzzle.
pub fn candidate(row: &Row) -> Box<Candidate> {
    let marks = match row.width {
        LONGEST => list(row.marks.chunks(9).map_while(given_among_candidates)),
        _ => row.marks.clone(),
    };
    let is_whole = is_puzzle_length(row.width) || marks.len() == 81;
    let is_read = is_whole && !(row.may_be_title() && row.count(Sign::is_given) > 0);
    let miss =
        if is_read { uneven_group(&marks) } else { Some(row.miss(Fault::Length, row.width, 0)) };
    Candidate::new(&[row], row.width, miss.map_or(Ok(marks), Err))
}

/// A cell has a place for each digit, and a digit that is alone there is a given.
fn given_among_candidates(places: &[Mark]) -> Option<Mark> {
    let is_alone = count(places, Sign::is_given) == 1;
    let given = places.iter().find(|place| is_alone && place.sign.is_given());
    let cell = Mark { sign: given.map_or(EMPTY_FIELD, |given| given.sign), ..places[0] };
    let mut signs = places.iter().map(|place| place.sign).zip(1..);
    signs.all(|(sign, digit)| sign.is_blank() || sign == Sign::Number(digit)).then_some(cell)
}

/// On one line, a short row and a long one may add up, so the places where groups end are checked.
fn uneven_group(marks: &[Mark]) -> Option<Miss> {
    let weakest = if marks.iter().skip(1).any(|mark| mark.gap == 0) { 1 } else { BAR_GAP };
    let is_end = |&at: &usize| marks[at].gap >= weakest && marks[at].sign != Sign::Stray;
    let (size, ends) = (size_for(marks.len()), list((1..marks.len()).filter(is_end)));
    let expected = if marks.len().is_multiple_of(*ends.first()?) { ends[0] } else { size };
    let odd = ends.iter().position(|end| end % expected != 0 && end % size != 0)?;
    let start = if odd == 0 { 0 } else { ends[odd - 1] };
    Some(Miss::new(marks[start].at, Fault::Width, ends[odd] - start, expected))
}

/// The length of the longest word of cells, or 0 if none is as long as a 4×4.
pub fn longest_word(line: Span) -> usize {
    let mut longest = 0;
    each_word(line, &mut |word| longest = longest.max(word.len()));
    // It may be two rows that have run together, in a puzzle whose rows are parted.
    let cells = line.len() - line.count(SEPARATORS);
    let is_part = !is_puzzle_length(longest) && longest * 2 <= cells && is_puzzle_length(cells);
    if is_part && !line.iter().any(u8::is_ascii_lowercase) { 0 } else { longest }
}

pub fn each_row<'a>(line: Span<'a>, longest: usize, visit: &mut dyn FnMut(Box<Row<'a>>)) {
    let alone = line.trim(SPACES).len();
    each_word(line, &mut |word| {
        // Much shorter words are ids and ratings, unless dots give them away.
        if word.len() * 2 >= longest || word.has(b"..") {
            // A lone dot that is one cell too many ends a sentence.
            let cells = word.until(b".");
            let has_stop = cells.len() + 1 == word.len() && is_puzzle_length(cells.len());
            let word = if has_stop { cells } else { word };
            let mut row = Row::new(word, word.len() < alone);
            match is_slashed_rows(word) {
                true => word.split(b"/").for_each(|cells| row.spell(cells)),
                false => row.spell(word),
            }
            visit(row);
        }
    });
}

fn each_word<'a>(line: Span<'a>, visit: &mut dyn FnMut(Span<'a>)) {
    let mut rest = line.trim(SPACES);
    let (alone, in_link) = (rest.len(), unread::link(line).is_some());
    let separators = &SEPARATORS[..SEPARATORS.len() - if in_link { 0 } else { 2 }];
    let mut follows_slash = false;
    while rest.len() >= SHORTEST {
        // Only from the start of a field, so that a long run of slashes is scanned once.
        let field = if follows_slash { Span::default() } else { rest.until(&separators[1..]) };
        if field.len() < alone && is_slashed_rows(field) {
            visit(field);
            rest = rest.skip(field.len() + 1);
            continue;
        }
        let mut len = rest.count_until(separators);
        // A sign between two pieces that make just one puzzle is a slip, for the error to name.
        let after = rest.skip(len + 1).count_until(separators);
        let joined = len + 1 + after;
        let is_odd_sign = !in_link && rest.part(len, len + 1).has_any(b"/\\()<>&!");
        if (is_odd_sign || joined == alone)
            && (SHORTEST + 2..=rest.len()).contains(&joined)
            && (is_puzzle_length(joined) || is_odd_sign && is_puzzle_length(joined - 1))
            && (joined == 81 || !is_puzzle_length(len) && !is_puzzle_length(after))
            && is_cells(rest.part(0, joined), false)
        {
            len = joined;
        }
        if len >= SHORTEST && is_cells(rest.part(0, len), in_link) {
            visit(rest.part(0, len));
        }
        follows_slash = rest.get(len) == Some(&b'/');
        rest = rest.skip(len + 1);
    }
}

/// Whether a word is a puzzle's rows joined by slashes, as in `2.43/3412/.3../.234`. Two rows may
/// be of the wrong length, so that a typo is reported.
fn is_slashed_rows(word: Span) -> bool {
    let rows = || word.split(b"/");
    let fits = |&size: &usize| {
        rows().count().abs_diff(size) <= 1
            && rows().filter(|row| row.len() == size).count() + 2 >= size
    };
    word.len() >= SHORTEST
        && word.has_any(b"/")
        && Shape::SIZES.iter().any(fits)
        && rows().filter(|row| is_prose(row)).count() < 2
}

fn is_cells(word: Span, in_link: bool) -> bool {
    let is_float = matches!(*word, [.., b'e' | b'E', b'+', b'0', _]);
    let letters = word.len() - word.count(b".0123456789-*_xX?");
    // From a short id to SHA-512, leaving out what may be a 9×9.
    let is_hash = letters > 2
        && matches!(word.len(), 20..=78 | 128)
        && word.has_only(b"0123456789abcdefABCDEF-")
        && word.has_any(b"123456789");
    // In a link, letters that cannot be the digits of a large board are a packing.
    let is_packed = in_link && letters > 1 && !matches!(word.len(), 144 | 256);
    let is_text = letters > 0 && (is_hash || is_packed || is_prose(&word));
    !is_text && !is_float && !word.has_only(b"-*_+#~")
}
