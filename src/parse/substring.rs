//! A piece of the folded text that knows where it starts, so that an error can name its place.

use super::fold::LINE_ENDS;
use std::ops::{Deref, Range};

pub const SPACES: &str = " \t";

/// It dereferences to `str`. Its own methods are those whose result must keep its offset.
///
/// Folded text is ASCII, so every index is a character boundary. An index past the end is clamped.
#[derive(Clone, Copy, Default)]
pub struct Substring<'a> {
    text: &'a str,
    start: usize,
}

impl Deref for Substring<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl<'a> Substring<'a> {
    /// The whole of a text.
    pub fn new(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub fn as_str(self) -> &'a str {
        self.text
    }

    /// Its offset in the whole text.
    pub fn start(self) -> usize {
        self.start
    }

    pub fn end(self) -> usize {
        self.start + self.len()
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    /// The part between two indices of this substring.
    pub fn slice(self, from: usize, to: usize) -> Self {
        let to = to.min(self.len());
        let from = from.min(to);
        Self { text: &self.text[from..to], start: self.start + from }
    }

    /// The part between two offsets in the whole text.
    pub fn between(self, start: usize, end: usize) -> Self {
        self.slice(start.saturating_sub(self.start), end.saturating_sub(self.start))
    }

    pub fn take(self, count: usize) -> Self {
        self.slice(0, count)
    }

    pub fn skip(self, count: usize) -> Self {
        self.slice(count, self.len())
    }

    /// The characters at the start that pass a test.
    pub fn take_while(self, test: impl Fn(char) -> bool) -> Self {
        self.take(self.len() - self.trim_start_matches(test).len())
    }

    /// What comes before the first of these characters, or all of it.
    pub fn until(self, separators: &str) -> Self {
        self.take(self.find(any_of(separators)).unwrap_or(self.len()))
    }

    /// Without these characters at the start.
    pub fn skip_any(self, padding: &str) -> Self {
        self.skip(self.take_while(any_of(padding)).len())
    }

    /// Without these characters at either end.
    pub fn trim(self, padding: &str) -> Self {
        self.take(self.trim_end_matches(any_of(padding)).len()).skip_any(padding)
    }

    /// The pieces between any of these characters, empty ones too.
    pub fn split(self, separators: &str) -> impl Iterator<Item = Self> {
        let mut next = self.start;
        self.text.split(any_of(separators)).map(move |text| {
            let piece = Self { text, start: next };
            next = piece.end() + 1;
            piece
        })
    }

    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.split(LINE_ENDS)
    }

    pub fn first_line(self) -> Self {
        self.until(LINE_ENDS)
    }

    /// Each character as a substring of its own.
    pub fn characters(self) -> impl Iterator<Item = Self> {
        (0..self.len()).map(move |at| self.slice(at, at + 1))
    }
}

/// A pattern for the methods of `str` that matches any character of an ASCII set.
pub fn any_of(set: &str) -> impl Fn(char) -> bool + use<> {
    let mut is_member = [false; 128];
    set.bytes().for_each(|byte| is_member[usize::from(byte)] = true);
    move |character| is_member.get(character as usize) == Some(&true)
}

/// A copy of a text with spaces in these ranges. Offsets stay the same.
pub fn blank_out(text: &str, ranges: impl Iterator<Item = Range<usize>>) -> String {
    let mut copy = String::with_capacity(text.len());
    for range in ranges {
        copy += &text[copy.len()..range.start];
        copy.extend(range.map(|_| ' '));
    }
    copy += &text[copy.len()..];
    copy
}
