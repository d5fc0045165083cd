//! Folds text to a few ASCII bytes, so that no other part need know about typography.

use super::problem::{Miss, Problem};

/// Stands for a letter of another script.
pub const FOREIGN: u8 = 0x80;
/// Stands for any other character that has no ASCII twin.
const UNKNOWN: u8 = 0x81;
/// Stands for a `\n` written in a string, which ends a row but no line of the file.
const WRITTEN_LINE_END: u8 = 0x82;
/// Stands for a double or heavy upright line, which Simple Sudoku writes this way.
pub const HEAVY_BAR: u8 = b'!';
pub const BARS: &[u8] = &[b'|', HEAVY_BAR];
pub const LINE_ENDS: &[u8] = &[b'\n', WRITTEN_LINE_END];

/// The text with one kind each of line end, space, quote, dash, dot and digit.
pub fn fold(text: &str) -> Vec<u8> {
    let mut folded = Vec::with_capacity(text.len());
    let mut previous = '\0';
    for character in text.chars() {
        let (byte, count) = twin(character, previous);
        match (previous, character, folded.last_mut()) {
            ('\\', 'n' | 'r', Some(last)) => {
                *last = b' ';
                folded.push(WRITTEN_LINE_END);
            }
            _ => folded.extend_from_slice(&[byte; 3][..count]),
        }
        previous = character;
    }
    folded
}

/// The byte that a character folds to, and how many of it.
fn twin(character: char, previous: char) -> (u8, usize) {
    let code = u32::from(character);
    let byte = match code {
        0x27 | 0x60 => b'"',
        9 | 0x20..=0x7e => code as u8,
        0xa if previous == '\r' => return (0, 0),
        0 | 0x1a | 0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060 => return (0, 0),
        0x20e3 | 0xfe0f | 0xfeff => return (0, 0),
        0x2026 => return (b'.', 3),
        0xa..=0xd | 0x85 | 0x2028 | 0x2029 => b'\n',
        0xa0 | 0x2000..=0x200a | 0x202f | 0x205f | 0x3000 => b' ',
        0xab | 0xb4 | 0xbb | 0x2018..=0x201f | 0x2032 | 0x2033 | 0xff07 => b'"',
        0x2010..=0x2015 | 0x2212 | 0x30fc => b'-',
        // Dots, bullets, and empty squares and circles.
        0xb7 | 0x2022 | 0x2024 | 0x2219 | 0x22c5 | 0x3002 | 0x30fb => b'.',
        0x25a1 | 0x25cb | 0x25e6 | 0x2610 | 0x2b1c => b'.',
        0xd7 => b'x',
        0x2190 => b'<',
        0x2191 | 0x2193 => b'^',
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
    };
    (byte, 1)
}

/// Finds the misses, which are in order, in the text that was folded to the place `at`.
pub fn locate(text: &str, mut at: usize, misses: &[Miss]) -> Vec<Problem> {
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text).chars();
    let (mut problems, mut previous, mut line, mut column) = (Vec::new(), '\0', 1, 1);
    for miss in misses {
        for character in rest.clone() {
            let (byte, count) = twin(character, previous);
            if at + count > miss.at {
                break;
            }
            column = if byte == b'\n' { 1 } else { column + u32::from(character != '\n') };
            (at, previous, line) = (at + count, character, line + u32::from(byte == b'\n'));
            rest.next();
        }
        let mut problem = Problem::new(miss.fault, miss.found, miss.expected);
        (problem.place, problem.alphabet) = (Some((line, column)), miss.alphabet);
        rest.clone().take(miss.len).for_each(|character| problem.text.push(visible(character)));
        problems.push(problem);
    }
    problems
}

/// Unicode has a picture of each control character.
fn visible(character: char) -> char {
    char::from_u32(0x2400 + u32::from(character)).filter(|_| character < ' ').unwrap_or(character)
}
