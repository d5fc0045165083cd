//! The reader's memory stays within eight times the text. The count is global, so this is one test.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use sudoku_stepper::{ReadOptions, read};

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

/// A list that grows is copied, as in the wasm, so both copies count.
struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(LIVE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn memory_is_at_most_eight_times_the_text() {
    for (open, piece, close, pieces_per_puzzle) in [
        ("", "53..7....\n", "", Some(9)),
        ("", "12343412432121..\n", "", Some(1)),
        ("", "12..\n", "", Some(4)),
        ("[", "[1,2,0,0],", "]", Some(4)),
        ("", "123\n", "", None),
        ("", "1\n", "", None),
        ("", "1", "", None),
        ("[", "1,", "]", None),
    ] {
        let count = (1 << 20) / piece.len() / 36 * 36;
        let text = format!("{open}{}{close}", piece.repeat(count));
        let before = LIVE.load(Relaxed);
        PEAK.store(before, Relaxed);
        let puzzles = read(&text, &ReadOptions::default()).ok().map(|read| read.entries.len());
        let peak = PEAK.load(Relaxed) - before;
        assert!(peak <= text.len() * 8, "{peak} bytes for {} of {piece:?}", text.len());
        assert_eq!(puzzles, pieces_per_puzzle.map(|pieces| count / pieces), "{piece:?}");
    }
}
