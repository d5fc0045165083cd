//! A row of marks, and what can be told from it alone.

use super::mark::{Mark, Sign, count};
use super::problem::{Fault, Miss};
use super::span::{Span, list};
use super::text::{BARS, HEAVY_BAR};
use crate::Shape;

/// A row of the largest board, with labels and margins.
pub const WIDEST: usize = 20;
/// Nine candidates for each cell of a 9×9. No row that can be read is longer.
pub const LONGEST: usize = 729;
/// The gap that a bar makes. Spaces make no more, however many they are.
pub const BAR_GAP: u8 = 9;
/// The blanks of a row that has no other than empty fields.
pub const ONLY_FIELDS: u64 = 1;

pub type Rows<'a> = &'a [&'a Row<'a>];

/// The size of the puzzle that has so many cells, or 0.
#[inline(never)]
pub fn size_for(cells: usize) -> usize {
    *Shape::SIZES.iter().find(|&size| size * size == cells).unwrap_or(&0)
}

pub fn is_puzzle_length(cells: usize) -> bool {
    size_for(cells) > 0
}

#[derive(Default)]
pub struct Row<'a> {
    pub line: Span<'a>,
    /// At most [`LONGEST`] of them, however great the width.
    pub marks: Vec<Mark>,
    pub width: usize,
    /// A bit for each kind of blank in it. A zero counts as a dot.
    pub blanks: u64,
    /// It has only blanks that also draw rules and margins, so it may be no row at all.
    pub is_bare: bool,
    pub has_prose: bool,
    /// Its place among the rows and the breaks of its stack.
    pub rank: usize,
    /// Where its last cell ends.
    end: usize,
}

impl<'a> Row<'a> {
    /// Rows are passed from hand to hand, which takes less wasm in a box.
    pub fn new(line: Span<'a>, has_prose: bool) -> Box<Self> {
        Box::new(Self { line, has_prose, is_bare: true, ..Self::default() })
    }

    pub fn push(&mut self, word: Span, sign: Sign) {
        if let Sign::Blank(kind) = if sign == Sign::Number(0) { Sign::of(b'.') } else { sign } {
            self.blanks |= 1 << (kind - b' ');
        }
        self.is_bare &= matches!(sign, Sign::Blank(b' ' | b'-' | b'*' | b'_') | Sign::Label);
        if self.width < LONGEST {
            let has_gap = self.end != word.start();
            let gap = match has_gap.then(|| self.line.between(self.end, word.start())) {
                None => 0,
                Some(gap) if gap.has_any(&[HEAVY_BAR]) || gap.has(b"||") => BAR_GAP + 1,
                Some(gap) if gap.has_any(b"|/;:+") => BAR_GAP,
                Some(gap) => gap.len().min(usize::from(BAR_GAP) - 1) as u8,
            };
            // Enough to know the word by.
            self.marks.push(Mark { at: word.start(), len: word.len().min(20) as u8, sign, gap });
        }
        (self.width, self.end) = (self.width + 1, word.end());
    }

    /// Adds a mark for each character of a word.
    pub fn spell(&mut self, word: Span) {
        word.chunks(1).for_each(|cell| self.push(Span(cell), Sign::of(cell[0])));
    }

    pub fn has_bar(&self) -> bool {
        self.line.has_any(BARS)
    }

    pub fn count(&self, test: fn(Sign) -> bool) -> usize {
        count(&self.marks, test)
    }

    /// Whether a rule or an empty line parts it from a row above.
    pub fn is_apart_from(&self, above: &Row) -> bool {
        self.rank > above.rank + 1
    }

    /// The problem with this row: a stray character if it has one, as that is the likely cause.
    pub fn miss(&self, fault: Fault, found: usize, expected: usize) -> Miss {
        // Only rows and lines of boards up to 9×9 have no use for a letter.
        let is_slip = matches!(self.width, 5..=10 | 30..=100) && self.count(Sign::is_letter) == 1;
        let is_stray = |sign: Sign| sign == Sign::Stray || (is_slip && sign.is_letter());
        let at = self.marks.first().map_or(self.line.start(), |mark| mark.at);
        match self.marks.iter().find(|mark| is_stray(mark.sign)) {
            Some(&stray) => Miss::quoting(stray, Fault::Stray, 0),
            None => Miss::new(at, fault, found, expected),
        }
    }

    /// Whether the row, if it belongs to no grid, can pass for a number, a time or an id.
    pub fn may_be_title(&self) -> bool {
        let has_run = |len, test| self.marks.windows(len).any(|run| count(run, test) == len);
        let has_blanks = || self.width > 2 && has_run(2, |sign| matches!(sign, Sign::Blank(_)));
        let has_run_of_blanks = || has_blanks() || has_run(3, |sign| sign == Sign::Number(0));
        let is_word = || self.count(|sign| sign.is_letter() || sign == Sign::Stray) == self.width;
        let is_beyond_4x4 = || self.count(|sign| sign.ordinal() > Some(4)) > 1;
        self.count(Sign::is_given) == 0
            || match self.width {
                // All that is left of a 9×9 whose blanks are zeros.
                9 if self.count(|sign| sign == Sign::Number(0)) > 3 => self.has_prose,
                0..=12 => self.has_prose || !has_run_of_blanks(),
                // About as long as a 4×4, which has no high digits.
                13..=WIDEST => (self.has_prose || is_word()) && is_beyond_4x4(),
                // Time stamps and ids are shorter than 30.
                21..30 => self.has_prose && !has_run_of_blanks(),
                _ => false,
            }
    }

    /// Whether it numbers the columns of a 4×4 or more, perhaps between empty corners.
    pub fn is_header(&self) -> bool {
        let labels = list(self.marks.iter().map(|mark| mark.sign).filter(|sign| !sign.is_margin()));
        labels.len() >= 4 && counts_up(&labels)
    }
}

/// Whether the signs run up from 0, 1 or A. Lettering may skip the I.
pub fn counts_up(signs: &[Sign]) -> bool {
    let follows = |&last: &Sign, &sign: &Sign| match last {
        Sign::Letter(7) => matches!(sign, Sign::Letter(8 | 9)),
        _ => sign.ordinal() == last.ordinal().map(|ordinal| ordinal + 1),
    };
    matches!(signs, [] | [Sign::Number(0 | 1) | Sign::Letter(0), ..]) && signs.is_sorted_by(follows)
}

/// The most common width, with bare rows counted only if there are no others.
pub fn usual_width(rows: &[Row]) -> usize {
    let all_bare = rows.iter().all(|row| row.is_bare);
    let mut counts = [0u32; WIDEST + 2];
    for row in rows.iter().filter(|row| all_bare || !row.is_bare) {
        counts[row.width.min(WIDEST + 1)] += 1;
    }
    (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
}

/// The rows without the bare ones that must be rules: those of another width or another blank.
pub fn without_rules<'a>(rows: &'a [Row], width: usize) -> Vec<&'a Row<'a>> {
    let blanks = rows.iter().filter(|row| !row.is_bare).fold(0, |all, row| all | row.blanks);
    let may_be_row = |row: &Row| row.width == width && (blanks == 0 || row.blanks & blanks != 0);
    list(rows.iter().filter(|row| !row.is_bare || may_be_row(row)))
}
