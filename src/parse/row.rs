//! A row of tokens, and what can be told from it alone.

use super::fold::{BARS, HEAVY_BAR};
use super::problem::Fault;
use super::raw_problem::RawProblem;
use super::substring::{Substring, any_of};
use super::token::{Symbol, Token, count};
use crate::Shape;

/// A row of the largest board, with labels and margins.
pub const MAX_GRID_WIDTH: usize = 20;
/// Nine candidates for each cell of a 9×9. No row that can be read is longer.
pub const MAX_TOKENS: usize = 729;
/// The [`Token::gap`] of a bar. Spaces make a smaller one, however many they are.
pub const BAR_GAP: u8 = 9;
/// The [`Row::blank_kinds`] of a row whose only blanks are empty fields.
pub const ONLY_EMPTY_FIELDS: u64 = 1;
/// Enough of a word for an error to quote.
const MAX_QUOTE: usize = 20;

pub type Rows<'a> = &'a [&'a Row<'a>];

/// Whether some size of puzzle has this many cells.
pub fn is_puzzle_length(cells: usize) -> bool {
    Shape::SIZES.iter().any(|size| size * size == cells)
}

#[derive(Default)]
pub struct Row<'a> {
    pub line: Substring<'a>,
    /// At most [`MAX_TOKENS`] of them, however great the width.
    pub tokens: Vec<Token>,
    pub width: usize,
    /// A bit for each kind of blank in it. A zero counts as a dot.
    pub blank_kinds: u64,
    /// It has only labels and blanks that also draw borders and margins, so it may be no row at all.
    pub is_filler: bool,
    /// Its line has other text besides these tokens.
    pub has_prose: bool,
    /// Its position in its group, where borders and empty lines count too.
    pub index: usize,
    /// The offset where its last token ends.
    end: usize,
}

impl<'a> Row<'a> {
    pub fn new(line: Substring<'a>, has_prose: bool) -> Self {
        Self { line, has_prose, is_filler: true, ..Self::default() }
    }

    pub fn push(&mut self, word: Substring, symbol: Symbol) {
        match symbol {
            Symbol::Number(0) => self.blank_kinds |= 1 << (b'.' - b' '),
            Symbol::Blank(kind) => self.blank_kinds |= 1 << (kind - b' '),
            _ => {}
        }
        self.is_filler &=
            matches!(symbol, Symbol::Blank(b' ' | b'-' | b'*' | b'_') | Symbol::Label);
        if self.width < MAX_TOKENS {
            let gap = gap_of(&self.line.between(self.end, word.start()));
            let len = word.len().min(MAX_QUOTE) as u8;
            self.tokens.push(Token { offset: word.start(), len, symbol, gap });
        }
        (self.width, self.end) = (self.width + 1, word.end());
    }

    /// Adds a token for each character of a word.
    pub fn push_characters(&mut self, word: Substring) {
        word.characters().for_each(|cell| self.push(cell, Symbol::of(cell.as_bytes()[0])));
    }

    pub fn has_bar(&self) -> bool {
        self.line.contains(any_of(BARS))
    }

    pub fn count(&self, test: fn(Symbol) -> bool) -> usize {
        count(&self.tokens, test)
    }

    /// Whether a border or an empty line lies between it and a row above.
    pub fn is_apart_from(&self, above: &Row) -> bool {
        self.index > above.index + 1
    }

    /// The problem with this row. If it has a stray character, that is named as the likelier cause.
    pub fn problem(&self, fault: Fault, found: usize, expected: usize) -> RawProblem {
        // In a row or a whole line of a board up to 9×9, a single letter is a typo.
        let has_typo =
            matches!(self.width, 5..=10 | 30..=100) && self.count(Symbol::is_letter) == 1;
        let is_stray = |symbol: Symbol| symbol == Symbol::Stray || (has_typo && symbol.is_letter());
        let offset = self.tokens.first().map_or(self.line.start(), |token| token.offset);
        match self.tokens.iter().find(|token| is_stray(token.symbol)) {
            Some(&stray) => RawProblem::quoting(stray, Fault::Stray, 0),
            None => RawProblem::new(offset, fault, found, expected),
        }
    }

    /// Whether the row, if it belongs to no grid, can pass for a number, a time or an id.
    pub fn may_be_title(&self) -> bool {
        let has_run = |len, test| self.tokens.windows(len).any(|run| count(run, test) == len);
        let has_run_of_blanks = || {
            (self.width > 2 && has_run(2, |symbol| matches!(symbol, Symbol::Blank(_))))
                || has_run(3, |symbol| symbol == Symbol::Number(0))
        };
        let is_word = || self.count(|it| it.is_letter() || it == Symbol::Stray) == self.width;
        let is_beyond_4x4 = || self.count(|symbol| symbol.ordinal() > Some(4)) > 1;
        self.count(Symbol::is_given) == 0
            || match self.width {
                // It may be all that is left of a 9×9 whose blanks are zeros.
                9 if self.count(|symbol| symbol == Symbol::Number(0)) > 3 => self.has_prose,
                0..=12 => self.has_prose || !has_run_of_blanks(),
                // About as long as a 4×4, which has no high digits.
                13..=MAX_GRID_WIDTH => (self.has_prose || is_word()) && is_beyond_4x4(),
                // Time stamps and ids are shorter than 30.
                21..30 => self.has_prose && !has_run_of_blanks(),
                _ => false,
            }
    }

    /// Whether it numbers the columns of a 4×4 or more, perhaps between empty corners.
    pub fn is_header(&self) -> bool {
        let symbols = self.tokens.iter().map(|token| token.symbol);
        let labels: Vec<_> = symbols.filter(|symbol| !symbol.is_margin()).collect();
        labels.len() >= 4 && counts_up(&labels)
    }
}

/// The [`Token::gap`] for the text between two tokens.
fn gap_of(between: &str) -> u8 {
    if between.is_empty() {
        0
    } else if between.contains(HEAVY_BAR) || between.contains("||") {
        BAR_GAP + 1
    } else if between.contains(['|', '/', ';', ':', '+']) {
        BAR_GAP
    } else {
        between.len().min(usize::from(BAR_GAP) - 1) as u8
    }
}

/// Whether the symbols run up from 0, 1 or A. Lettering may skip the I.
pub fn counts_up(symbols: &[Symbol]) -> bool {
    let follows = |&last: &Symbol, &next: &Symbol| match last {
        Symbol::Letter(7) => matches!(next, Symbol::Letter(8 | 9)),
        _ => next.ordinal() == last.ordinal().map(|ordinal| ordinal + 1),
    };
    matches!(symbols, [] | [Symbol::Number(0 | 1) | Symbol::Letter(0), ..])
        && symbols.is_sorted_by(follows)
}

/// The most common width. Filler rows are counted only if there are no others.
pub fn usual_width(rows: &[Row]) -> usize {
    let all_filler = rows.iter().all(|row| row.is_filler);
    let mut counts = [0u32; MAX_GRID_WIDTH + 2];
    for row in rows.iter().filter(|row| all_filler || !row.is_filler) {
        counts[row.width.min(MAX_GRID_WIDTH + 1)] += 1;
    }
    (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
}

/// Leaves out the filler rows that must be borders: those of another width, or another kind of blank.
pub fn without_borders<'a>(rows: &'a [Row], width: usize) -> Vec<&'a Row<'a>> {
    let kinds = rows.iter().filter(|row| !row.is_filler).fold(0, |all, row| all | row.blank_kinds);
    let may_be_row = |row: &Row| row.width == width && (kinds == 0 || row.blank_kinds & kinds != 0);
    rows.iter().filter(|row| !row.is_filler || may_be_row(row)).collect()
}
