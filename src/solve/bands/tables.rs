//! What one digit's places in a band imply, looked up nine bits at a time.
//!
//! A band is three rows, and a triad is the three cells that a row shares with a box.
//!
//! ```text
//! bits of a band's cells               bits of its triads
//!  0  1  2 |  3  4  5 |  6  7  8       0 | 1 | 2
//!  9 10 11 | 12 13 14 | 15 16 17       3 | 4 | 5
//! 18 19 20 | 21 22 23 | 24 25 26       6 | 7 | 8
//! ```

use crate::solve::Bits;
use std::sync::LazyLock;

/// Every cell of a band.
pub const BAND: u32 = (1 << 27) - 1;
/// The cells of its first row.
pub const ROW: u32 = (1 << 9) - 1;
/// The cells of its first column.
pub const COLUMN: u32 = 1 | 1 << 9 | 1 << 18;

/// The six ways to take one triad from each row and each box.
const MATCHINGS: [usize; 6] = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];

pub static TABLES: LazyLock<Box<Tables>> = LazyLock::new(Tables::new);

pub struct Tables {
    /// From cells of a row to their triads.
    triads: [u8; 512],
    /// From open triads to the cells of those that some matching uses.
    pub possible: [u32; 512],
    /// From open triads to the cells of those that every matching uses.
    pub certain: [u32; 512],
    /// From open columns to the cells of those that are the last in their box.
    pub last_columns: [u32; 512],
    /// From a cell to the others in its row and box.
    pub peers: [u32; 32],
}

impl Tables {
    fn new() -> Box<Self> {
        let mut tables = Box::new(Self {
            triads: [0; 512],
            possible: [0; 512],
            certain: [0; 512],
            last_columns: [0; 512],
            peers: [0; 32],
        });
        for open in 0..512 {
            for shift in [0, 3, 6] {
                let in_box = open as u32 & 7 << shift;
                tables.triads[open] |= u8::from(in_box != 0) << (shift / 3);
                if in_box.is_power_of_two() {
                    tables.last_columns[open] |= in_box * COLUMN;
                }
            }
            tables.certain[open] = BAND;
            for &matching in &MATCHINGS {
                if open & matching == matching {
                    let cells =
                        Bits(matching as u32).fold(0, |cells, triad| cells | 7 << (3 * triad));
                    tables.possible[open] |= cells;
                    tables.certain[open] &= cells;
                }
            }
        }
        for cell in 0..27 {
            let (row, boxed) = (ROW << (cell / 9 * 9), (7 * COLUMN) << (cell % 9 / 3 * 3));
            tables.peers[cell] = (row | boxed) & !(1 << cell);
        }
        tables
    }

    /// The triads that hold any of these cells.
    #[inline(always)]
    pub fn triads_of(&self, cells: u32) -> usize {
        let triads = |row: u32| usize::from(self.triads[(cells >> (9 * row) & ROW) as usize]);
        (triads(0) | triads(1) << 3 | triads(2) << 6) % 512
    }
}
