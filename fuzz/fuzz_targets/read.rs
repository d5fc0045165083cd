//! No bytes panic the reader, and whatever it reads survives being written.
#![no_main]

use sudoku_stepper::{Format, Puzzle, ReadOptions, decode, read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(reading) = decode(bytes).and_then(|text| read(&text, &ReadOptions::default())) else {
        return;
    };
    let puzzle = &reading.entries[0].puzzle;
    let text = write(puzzle, Format::ALL[bytes.len() % Format::ALL.len()]);
    assert_eq!(text.parse::<Puzzle>().expect(&text).cells(), puzzle.cells());
});
