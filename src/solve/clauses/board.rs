//! Sudoku as exact cover: candidates, and groups of which exactly one candidate is placed.

use crate::grid::{Cell, Digit, Shape, Unit};

/// A digit in a cell. Every size uses the layout of the largest.
///
/// ```text
/// bit  11 … 8   7 … 4    3 … 0
///      row      column   digit - 1
/// ```
pub type Candidate = usize;
pub const CANDIDATES: usize = 1 << 12;

/// A cell's digits, or a digit's places in a unit. Its candidates are its 16 slots.
///
/// ```text
/// bit  9 8   7 … 4    3 … 0       slot
///      0     row      column      digit - 1
///      1     row      digit - 1   column
///      2     column   digit - 1   row
///      3     box      digit - 1   place in the box
/// ```
pub type Group = usize;
pub const GROUPS: usize = 1 << 10;

/// That a candidate is placed, or that it is struck out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact(pub u16);

impl Fact {
    #[inline(always)]
    pub fn placed(candidate: Candidate) -> Self {
        Self((candidate as u16) << 1)
    }

    #[inline(always)]
    pub fn struck(candidate: Candidate) -> Self {
        Self::placed(candidate).opposite()
    }

    #[inline(always)]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline(always)]
    pub fn is_struck(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline(always)]
    pub fn candidate(self) -> Candidate {
        self.index() >> 1
    }

    /// The fact's place in a table. The remainder spares a bounds check.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % (2 * CANDIDATES)
    }
}

/// The group of a cell's digits.
pub fn cell_group(cell: Cell) -> Group {
    usize::from(cell.row << 4 | cell.col)
}

/// The candidate for a digit in a cell.
pub fn candidate(cell: Cell, digit: Digit) -> Candidate {
    cell_group(cell) << 4 | usize::from(digit - 1)
}

/// The facts that hold, and the slots they leave open in each group.
pub struct Board {
    holds: [bool; 2 * CANDIDATES],
    open: [u16; GROUPS],
    /// From row and column to box and place in the box, four bits each.
    to_box: [u8; 256],
    from_box: [u8; 256],
}

impl Board {
    pub fn new(shape: Shape) -> Self {
        let mut board = Self {
            holds: [false; 2 * CANDIDATES],
            open: [shape.digits().0; GROUPS],
            to_box: [0; 256],
            from_box: [0; 256],
        };
        for number in 0..shape.size() {
            for (place, cell) in shape.cells_of(Unit::Box, number).enumerate() {
                let (cell, boxed) = (cell_group(cell) as u8, (number << 4 | place) as u8);
                board.to_box[usize::from(cell)] = boxed;
                board.from_box[usize::from(boxed)] = cell;
            }
        }
        board
    }

    #[inline(always)]
    pub fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.index()]
    }

    /// The slots of a group that are not struck out.
    #[inline(always)]
    pub fn open(&self, group: Group) -> u32 {
        self.open[group % GROUPS].into()
    }

    /// Makes a fact hold, or takes it back.
    #[inline(always)]
    pub fn toggle(&mut self, fact: Fact) {
        self.holds[fact.index()] ^= true;
        if fact.is_struck() {
            let [cell, row, col, boxed] = self.groups(fact.candidate());
            let mut flip = |(group, slot): (Group, usize)| self.open[group % GROUPS] ^= 1 << slot;
            flip(cell);
            flip(row);
            flip(col);
            flip(boxed);
        }
    }

    /// A candidate's four groups, with its slot in each.
    #[inline(always)]
    pub fn groups(&self, candidate: Candidate) -> [(Group, usize); 4] {
        let (cell, digit) = (candidate >> 4 & 0xff, candidate & 15);
        let (row, col, boxed) = (cell >> 4, cell & 15, usize::from(self.to_box[cell]));
        [
            (cell, digit),
            (0x100 | row << 4 | digit, col),
            (0x200 | col << 4 | digit, row),
            (0x300 | boxed & 0xf0 | digit, boxed & 15),
        ]
    }

    /// The candidate in a slot of a group.
    #[inline(always)]
    pub fn member(&self, group: Group, slot: usize) -> Candidate {
        let (unit, digit) = (group & 0xf0, group & 15);
        match group >> 8 {
            0 => group << 4 | slot,
            1 => (unit | slot) << 4 | digit,
            2 => slot << 8 | unit | digit,
            _ => usize::from(self.from_box[(unit | slot) & 0xff]) << 4 | digit,
        }
    }
}
