//! From a file's bytes to text.

use super::problem::{Fault, Problem};
use crate::Error;

/// The largest input that is read: 16 MB.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// How the files begin that people most often mistake for text.
const BINARY_FILES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a zip archive or an Office document"),
    (b"\xd0\xcf\x11\xe0", "an Office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// Bytes 0x80 to 0x9F of Windows-1252. The others are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Turns a file's bytes into text: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252.
///
/// Fails on input over [`MAX_INPUT_BYTES`], and on archives, pictures and the like.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    Ok(decode_text(bytes)?)
}

pub(crate) fn decode_text(bytes: &[u8]) -> Result<String, Problem> {
    check_length(bytes.len())?;
    if let Some((_, kind)) = BINARY_FILES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Problem { text: (*kind).into(), ..Problem::new(Fault::Binary, 0, 0) });
    }
    Ok(match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, 1),
        [0xfe, 0xff, rest @ ..] => utf16(rest, 0),
        _ => high_byte(bytes).map_or_else(|| utf8(bytes), |high| utf16(bytes, high)),
    })
}

pub(super) fn check_length(length: usize) -> Result<(), Problem> {
    let problem = Problem::new(Fault::TooLarge, length, MAX_INPUT_BYTES);
    if length > MAX_INPUT_BYTES { Err(problem) } else { Ok(()) }
}

/// Which byte of each pair is the high one, if zeros show that this is UTF-16.
fn high_byte(bytes: &[u8]) -> Option<usize> {
    let zeros = |half| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even.max(odd) > bytes.len() / 16).then_some(usize::from(odd > even))
}

fn utf16(bytes: &[u8], high: usize) -> String {
    let units = bytes.chunks(2).map(|pair| match pair {
        [_, _] => u16::from_be_bytes([pair[high], pair[1 - high]]),
        _ => char::REPLACEMENT_CHARACTER as u16,
    });
    char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf8(bytes: &[u8]) -> String {
    let windows_1252 = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or_default(),
        _ => byte.into(),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows_1252).collect(), String::from)
}
