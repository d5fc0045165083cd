//! A row of marks, and what can be told from it alone.

use super::mark::{Blank, Mark, Sign};
use super::problem::{Fault, Problem};
use super::text::{Span, is_bar};
use crate::Shape;

/// A row of the largest board, with labels and margins.
pub const WIDEST: usize = 20;

pub fn is_puzzle_length(cells: usize) -> bool {
    Shape::SIZES.iter().any(|size| size * size == cells)
}

/// Marks are kept apart from their rows, in one list, to keep a file of short lines small.
#[derive(Clone, Copy)]
pub struct Row {
    at: u32,
    first: u32,
    count: u32,
    /// The kinds of blank in it. A zero counts as a dot.
    pub blanks: u8,
    /// It has only blanks that also draw rules and margins, so it may be no row at all.
    pub is_bare: bool,
    pub has_bar: bool,
    pub has_prose: bool,
    /// A rule or an empty line comes before it.
    pub follows_break: bool,
}

impl Row {
    /// The row of the marks from `first` on.
    pub fn new(line: Span, marks: &[Mark], first: usize, has_prose: bool) -> Self {
        let (mut blanks, mut is_bare) = (0, true);
        for mark in &marks[first..] {
            match mark.sign {
                Sign::Blank(blank) => blanks |= blank as u8,
                Sign::Number(0) => blanks |= Blank::Dot as u8,
                sign => is_bare &= sign == Sign::Label,
            }
        }
        Self {
            at: line.at as u32,
            first: first as u32,
            count: (marks.len() - first) as u32,
            blanks,
            is_bare: is_bare && blanks & (Blank::Dot as u8 | Blank::Word as u8) == 0,
            has_bar: line.bytes.iter().copied().any(is_bar),
            has_prose,
            follows_break: false,
        }
    }

    pub fn at(&self) -> usize {
        self.at as usize
    }

    pub fn width(&self) -> usize {
        self.count as usize
    }

    #[inline(never)]
    pub fn marks<'a>(&self, all: &'a [Mark]) -> &'a [Mark] {
        all.get(self.first as usize..(self.first + self.count) as usize).unwrap_or_default()
    }

    /// The problem with this row: a stray character if it has one, as that is the likely cause.
    pub fn problem(&self, all: &[Mark], fault: Fault) -> Problem {
        let marks = self.marks(all);
        let is_letter = |mark: &&Mark| matches!(mark.sign, Sign::Letter(_));
        let lone_letter = marks.iter().find(is_letter).filter(|_| {
            matches!(marks.len(), 5..=10 | 30..=100) && marks.iter().filter(is_letter).count() == 1
        });
        match marks.iter().find(|mark| mark.sign == Sign::Stray).or(lone_letter) {
            Some(stray) => Problem::of(stray, Fault::Stray),
            None => Problem::new(marks.first().map_or(self.at(), |mark| mark.at as usize), fault),
        }
    }

    /// Whether the row, if it belongs to no grid, can pass for a number, a time or an id.
    pub fn may_be_title(&self, all: &[Mark]) -> bool {
        let marks = self.marks(all);
        let count = |test: fn(Sign) -> bool| marks.iter().filter(|mark| test(mark.sign)).count();
        let has_run_of_blanks =
            marks.windows(3).any(|run| match [run[0].sign, run[1].sign, run[2].sign] {
                [Sign::Blank(_), Sign::Blank(_), _] | [_, Sign::Blank(_), Sign::Blank(_)] => true,
                signs => signs == [Sign::Number(0); 3],
            });
        let has_givens = count(|sign| sign.ordinal() > Some(0) || sign == Sign::Pencil) > 0;
        let is_beyond_4x4 = count(|sign| sign.ordinal() > Some(4)) > 1;
        let is_word = count(|sign| matches!(sign, Sign::Letter(_) | Sign::Stray)) == marks.len();
        !has_givens
            || match marks.len() {
                // All that is left of a 9×9 whose blanks are zeros.
                9 if count(|sign| sign == Sign::Number(0)) > 3 => self.has_prose,
                0..=12 => self.has_prose || !has_run_of_blanks || is_header(marks),
                13..=WIDEST => ((self.has_prose || is_word) && is_beyond_4x4) || is_header(marks),
                21..30 => self.has_prose && !has_run_of_blanks,
                _ => false,
            }
    }
}

/// Whether the marks number columns, perhaps between empty corners.
pub fn is_header(marks: &[Mark]) -> bool {
    let mut labels = marks.iter().map(|mark| mark.sign).filter(|sign| !sign.is_margin());
    labels.clone().count() >= 4 && counts_up(&mut labels)
}

/// Whether the signs run up from 0, 1 or A. Lettering may skip the I.
pub fn counts_up(signs: &mut dyn Iterator<Item = Sign>) -> bool {
    let mut last = None;
    for sign in signs {
        let follows = match last {
            None => matches!(sign, Sign::Number(0 | 1) | Sign::Letter(0)),
            Some(Sign::Letter(7)) => matches!(sign, Sign::Letter(8 | 9)),
            Some(last) => {
                sign.ordinal().is_some_and(|next| Some(next) == last.ordinal().map(|n| n + 1))
            }
        };
        if !follows {
            return false;
        }
        last = Some(sign);
    }
    true
}

/// The most common width, with bare rows counted only if there are no others.
pub fn usual_width(rows: &[Row]) -> usize {
    let all_bare = rows.iter().all(|row| row.is_bare);
    let mut counts = [0u32; WIDEST + 2];
    for row in rows.iter().filter(|row| all_bare || !row.is_bare) {
        counts[row.width().min(WIDEST + 1)] += 1;
    }
    (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
}

/// The rows without the bare ones that must be rules: those of another width or another blank.
pub fn without_rules(rows: &[Row], width: usize) -> Vec<Row> {
    let blanks = rows.iter().filter(|row| !row.is_bare).fold(0, |all, row| all | row.blanks);
    keep(rows, &|row| {
        !row.is_bare || (row.width() == width && (blanks == 0 || row.blanks & blanks != 0))
    })
}

/// The rows that pass a test. Each that fails leaves a break behind.
pub fn keep(rows: &[Row], test: &dyn Fn(&Row) -> bool) -> Vec<Row> {
    let (mut kept, mut broken) = (Vec::new(), false);
    for row in rows {
        let passes = test(row);
        if passes {
            kept.push(Row { follows_break: row.follows_break || broken, ..*row });
        }
        broken = !passes;
    }
    kept
}
