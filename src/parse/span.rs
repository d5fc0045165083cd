//! A stretch of the folded text, and the one way to split it.

use super::text::LINE_ENDS;
use std::ops::Deref;

pub const SPACES: &[u8] = b" \t";

/// All spans lie in one text, so their addresses are their places. A span with an offset of its own
/// would not fit in registers, and the copying makes the wasm much larger.
#[derive(Clone, Copy, Default)]
pub struct Span<'a>(pub &'a [u8]);

impl Deref for Span<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.0
    }
}

impl Span<'_> {
    pub fn start(self) -> usize {
        self.as_ptr().addr()
    }

    pub fn end(self) -> usize {
        self.start() + self.len()
    }

    /// The part from one index to another, cut short where the span ends.
    pub fn part(self, from: usize, to: usize) -> Self {
        let to = to.min(self.len());
        Self(&self.0[from.min(to)..to])
    }

    /// The part between two places.
    #[inline(never)]
    pub fn between(self, start: usize, end: usize) -> Self {
        self.part(start.saturating_sub(self.start()), end.saturating_sub(self.start()))
    }

    pub fn skip(self, count: usize) -> Self {
        Self(&self.0[count.min(self.len())..])
    }

    /// How many bytes at the start pass the test.
    pub fn count_while(self, test: fn(&u8) -> bool) -> usize {
        self.iter().take_while(|byte| test(byte)).count()
    }

    /// How many bytes come before the first separator.
    #[inline(never)]
    pub fn count_until(self, separators: &[u8]) -> usize {
        let is_separator = table(separators);
        self.iter().take_while(|&&byte| !is_separator[usize::from(byte)]).count()
    }

    pub fn until(self, separators: &[u8]) -> Self {
        self.part(0, self.count_until(separators))
    }

    #[inline(never)]
    pub fn count(self, wanted: &[u8]) -> usize {
        let is_wanted = table(wanted);
        self.iter().filter(|&&byte| is_wanted[usize::from(byte)]).count()
    }

    pub fn has_any(self, wanted: &[u8]) -> bool {
        self.count_until(wanted) < self.len()
    }

    pub fn has_only(self, wanted: &[u8]) -> bool {
        self.trim(wanted).is_empty()
    }

    pub fn trim(self, padding: &[u8]) -> Self {
        let is_padding = table(padding);
        let is_kept = |&byte: &u8| !is_padding[usize::from(byte)];
        let from = self.iter().position(is_kept).unwrap_or(0);
        self.part(from, self.iter().rposition(is_kept).map_or(0, |last| last + 1))
    }

    /// Where a word first stands, in either case.
    pub fn find(self, word: &[u8]) -> Option<usize> {
        let is_word = |it: &[u8]| it[0] | 32 == word[0] | 32 && it.eq_ignore_ascii_case(word);
        self.windows(word.len()).position(is_word)
    }

    #[inline(never)]
    pub fn has(self, word: &[u8]) -> bool {
        self.find(word).is_some()
    }

    /// What lies between separators, empty pieces too.
    pub fn split(self, separators: &[u8]) -> impl Iterator<Item = Self> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let piece = Self(self.0.get(next..)?).until(separators);
            next += piece.len() + 1;
            Some(piece)
        })
    }

    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.split(LINE_ENDS)
    }

    pub fn first_line(self) -> Self {
        self.until(LINE_ENDS)
    }
}

fn table(set: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    set.iter().for_each(|&byte| table[usize::from(byte)] = true);
    table
}

/// As `collect`, whose extra wasm would use up the budget of the whole script.
pub fn list<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut list = Vec::new();
    items.for_each(|item| list.push(item));
    list
}
