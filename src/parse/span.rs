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

impl<'a> Span<'a> {
    pub fn start(self) -> usize {
        self.as_ptr().addr()
    }

    pub fn end(self) -> usize {
        self.start() + self.len()
    }

    /// The part from one index to another, cut short where the span ends.
    #[inline(never)]
    pub fn part(self, from: usize, to: usize) -> Self {
        let to = to.min(self.len());
        Self(&self.0[from.min(to)..to])
    }

    /// The part between two places.
    #[inline(never)]
    pub fn between(self, start: usize, end: usize) -> Self {
        self.part(start.saturating_sub(self.start()), end.saturating_sub(self.start()))
    }

    #[inline(never)]
    pub fn skip(self, count: usize) -> Self {
        self.part(count, usize::MAX)
    }

    /// How many bytes at the start pass the test.
    #[inline(never)]
    pub fn count_while(self, test: fn(&u8) -> bool) -> usize {
        self.iter().take_while(|byte| test(byte)).count()
    }

    /// How many bytes come before the first separator.
    #[inline(never)]
    pub fn count_until(self, separators: &[u8]) -> usize {
        let is_separator = table(separators);
        self.iter().take_while(|&&byte| !is_separator[usize::from(byte)]).count()
    }

    #[inline(never)]
    pub fn count(self, wanted: &[u8]) -> usize {
        let is_wanted = table(wanted);
        self.iter().filter(|&&byte| is_wanted[usize::from(byte)]).count()
    }

    #[inline(never)]
    pub fn has_any(self, wanted: &[u8]) -> bool {
        self.count_until(wanted) < self.len()
    }

    #[inline(never)]
    pub fn has_only(self, wanted: &[u8]) -> bool {
        self.trim(wanted).is_empty()
    }

    #[inline(never)]
    pub fn trim(self, padding: &[u8]) -> Self {
        let is_kept = |byte| !padding.contains(byte);
        let from = self.iter().position(is_kept).unwrap_or(0);
        self.part(from, self.iter().rposition(is_kept).map_or(0, |last| last + 1))
    }

    /// Where a word first stands, in either case.
    #[inline(never)]
    pub fn find(self, word: &[u8]) -> Option<usize> {
        let is_word =
            |window: &[u8]| window[0] | 32 == word[0] | 32 && window.eq_ignore_ascii_case(word);
        self.windows(word.len()).position(is_word)
    }

    #[inline(never)]
    pub fn has(self, word: &[u8]) -> bool {
        self.find(word).is_some()
    }

    /// What lies between separators, empty pieces too.
    #[inline(never)]
    pub fn split(self, separators: &'a [u8]) -> Pieces<'a> {
        Pieces { rest: Some(self), separators }
    }

    #[inline(never)]
    pub fn lines(self) -> Pieces<'a> {
        self.split(LINE_ENDS)
    }

    #[inline(never)]
    pub fn first_line(self) -> Self {
        self.part(0, self.count_until(LINE_ENDS))
    }
}

fn table(set: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    set.iter().for_each(|&byte| table[usize::from(byte)] = true);
    table
}

pub struct Pieces<'a> {
    rest: Option<Span<'a>>,
    separators: &'a [u8],
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Span<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Span<'a>> {
        let rest = self.rest?;
        let (piece, after) = rest.0.split_at(rest.count_until(self.separators));
        self.rest = after.get(1..).map(Span);
        Some(Span(piece))
    }
}
