//! Folds text to a few ASCII bytes, so that no other part need know about typography.

use std::str::Chars;

/// Stands for a letter of another script.
pub const FOREIGN: u8 = 0x80;
/// Stands for any other character that has no ASCII twin.
const UNKNOWN: u8 = 0x81;
/// Stands for a double or heavy upright line, which Simple Sudoku writes this way.
pub const HEAVY_BAR: u8 = b'!';

/// A stretch of the folded text.
#[derive(Clone, Copy, Default)]
pub struct Span<'a> {
    pub at: usize,
    pub bytes: &'a [u8],
}

// These have so many callers that inlining them would swell the wasm.
impl<'a> Span<'a> {
    pub fn len(self) -> usize {
        self.bytes.len()
    }

    /// The part from `start` to `end`, cut short where the span ends.
    #[inline(never)]
    pub fn part(self, start: usize, end: usize) -> Self {
        let bytes = self.bytes.get(start..end.min(self.len())).unwrap_or_default();
        Self { at: self.at + start, bytes }
    }

    pub fn skip(self, count: usize) -> Self {
        self.part(count, self.len())
    }

    /// How many bytes at the start pass the test.
    pub fn count_while(self, test: impl Fn(u8) -> bool) -> usize {
        self.bytes.iter().position(|&byte| !test(byte)).unwrap_or(self.len())
    }

    #[inline(never)]
    pub fn first_line(self) -> Self {
        self.part(0, self.count_while(|byte| byte != b'\n'))
    }

    #[inline(never)]
    pub fn trim(self, padding: &[u8]) -> Self {
        let end = self.bytes.iter().rposition(|byte| !padding.contains(byte));
        self.part(self.count_while(|byte| padding.contains(&byte)), end.map_or(0, |end| end + 1))
    }

    #[inline(never)]
    pub fn has_any(self, wanted: &[u8]) -> bool {
        self.bytes.iter().any(|byte| wanted.contains(byte))
    }

    /// Where a word first stands, in either case.
    #[inline(never)]
    pub fn find(self, word: &[u8]) -> Option<usize> {
        self.bytes.windows(word.len()).position(|window| window.eq_ignore_ascii_case(word))
    }
}

pub fn is_bar(byte: u8) -> bool {
    byte == b'|' || byte == HEAVY_BAR
}

/// The text with one kind each of line end, space, quote, dash, dot and digit.
pub fn fold(text: &str) -> Vec<u8> {
    let mut folded = Vec::with_capacity(text.len());
    let mut previous = '\0';
    for character in text.chars() {
        let (byte, count) = twin(character, previous);
        match (previous, character, folded.last_mut()) {
            // An escaped line end in a string parts rows as a slash does.
            ('\\', 'n' | 'r', Some(last)) => {
                *last = b' ';
                folded.push(b'/');
            }
            _ => (0..count).for_each(|_| folded.push(byte)),
        }
        previous = character;
    }
    folded
}

/// The byte that a character folds to, and how many of it.
#[inline(always)]
fn twin(character: char, previous: char) -> (u8, usize) {
    match character {
        '\'' | '`' => (b'"', 1),
        ' '..='~' => (character as u8, 1),
        '\n' if previous == '\r' => (0, 0),
        '…' => (b'.', 3),
        _ => rare_twin(character).map_or((0, 0), |byte| (byte, 1)),
    }
}

fn rare_twin(character: char) -> Option<u8> {
    let code = u32::from(character);
    Some(match code {
        0 | 0x1a | 0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060 | 0x20e3 => return None,
        0xfe0f | 0xfeff => return None,
        9 => b'\t',
        0xa..=0xd | 0x85 | 0x2028 | 0x2029 => b'\n',
        0xa0 | 0x2000..=0x200a | 0x202f | 0x205f | 0x3000 => b' ',
        0xab | 0xb4 | 0xbb | 0x2018..=0x201f | 0x2032 | 0x2033 | 0xff07 => b'"',
        0x2010..=0x2015 | 0x2212 | 0x30fc => b'-',
        // Dots, bullets, and empty squares and circles.
        0xb7 | 0x2022 | 0x2024 | 0x2219 | 0x22c5 | 0x3002 | 0x30fb => b'.',
        0x25a1 | 0x25cb | 0x25e6 | 0x2610 | 0x2b1c => b'.',
        0xd7 => b'x',
        0x2217 => b'*',
        0x3001 => b',',
        0xa6 | 0x2502 | 0x2506 | 0x250a | 0x254e => b'|',
        0x2016 | 0x2503 | 0x2551 => HEAVY_BAR,
        0x2500..=0x257f => b'=',
        // Full-width forms.
        0xff01..=0xff5e => (code - 0xfee0) as u8,
        // Arabic, Persian, Thai; Devanagari, Bengali; circled; mathematical.
        0x660..=0x669 | 0x6f0..=0x6f9 | 0xe50..=0xe59 => b'0' + (code & 15) as u8,
        0x966..=0x96f | 0x9e6..=0x9ef => b'0' + (code & 15) as u8 - 6,
        0x2460..=0x2468 => b'1' + (code & 15) as u8,
        0x1d7ce..=0x1d7ff => b'0' + ((code - 0x1d7ce) % 10) as u8,
        0xc0..=0x1fff | 0x3040..=0xd7ff => FOREIGN,
        _ => UNKNOWN,
    })
}

/// Walks the original text to find places in the folded one.
pub struct Cursor<'a> {
    rest: Chars<'a>,
    previous: char,
    pub at: usize,
    pub line: u32,
    pub column: u32,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let rest = text.strip_prefix('\u{feff}').unwrap_or(text).chars();
        Self { rest, previous: '\0', at: 0, line: 1, column: 1 }
    }

    /// Moves on to the character that folds to the byte at `at`.
    pub fn seek(&mut self, at: usize) {
        while let Some(character) = self.rest.clone().next() {
            let (byte, count) = twin(character, self.previous);
            if self.at + count > at {
                break;
            }
            if byte == b'\n' {
                (self.line, self.column) = (self.line + 1, 1);
            } else if character != '\n' {
                self.column += 1;
            }
            self.at += count;
            self.previous = character;
            self.rest.next();
        }
    }

    /// The next characters as they were written, with control characters made visible.
    pub fn quote(&self, count: usize) -> String {
        let visible = |character: char| match u32::from(character) {
            code @ ..0x20 => char::from_u32(0x2400 + code).unwrap_or(character),
            _ => character,
        };
        self.rest.clone().take(count).map(visible).collect()
    }
}
