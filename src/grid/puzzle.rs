use super::{Cell, Digit, Shape, Unit, symbol};
use crate::Error;
use serde::Serialize;
use std::fmt::{self, Write};

/// Two cells of one unit that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify))]
pub struct GivenClash {
    /// The repeated digit.
    pub digit: u8,
    /// The kind of unit the cells share.
    pub unit: Unit,
    /// The unit's first cell with the digit.
    pub first: Cell,
    /// A later one.
    pub second: Cell,
}

/// A shape and its cells. The givens may clash, so that an editor can show them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    shape: Shape,
    cells: Vec<Digit>,
}

impl Puzzle {
    /// Takes the cells in reading order, with 0 for an empty one.
    pub fn new(shape: Shape, cells: Vec<Digit>) -> Result<Self, Error> {
        let (size, wanted, found) = (shape.size(), shape.cell_count(), cells.len());
        if found != wanted {
            return Err(Error::Option(format!(
                "Boxes of {shape} make a {size}×{size} board of {wanted} cells, but the puzzle has {found}."
            )));
        }
        if let Some(index) = cells.iter().position(|&digit| usize::from(digit) > size) {
            let (cell, digit) = (shape.cell(index), cells[index]);
            return Err(Error::Option(format!(
                "Cell {cell} holds {digit}, but the digits of a {size}×{size} board end at {size}."
            )));
        }
        Ok(Self { shape, cells })
    }

    /// The size and the way the boxes lie.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells in reading order, with 0 for an empty one.
    pub fn cells(&self) -> &[Digit] {
        &self.cells
    }

    /// The same cells under another shape of the same size.
    pub fn with_shape(self, shape: Shape) -> Result<Self, Error> {
        Self::new(shape, self.cells)
    }

    /// Every repeat of a digit in a unit: rows first, then columns, then boxes.
    pub fn clashes(&self) -> Vec<GivenClash> {
        let mut clashes = Vec::new();
        for unit in Unit::ALL {
            for number in 0..self.shape.size() {
                let mut seen = [None; 17];
                for second in self.shape.cells_of(unit, number) {
                    let digit = self.cells[self.shape.index(second)];
                    match &mut seen[usize::from(digit)] {
                        _ if digit == 0 => {}
                        &mut Some(first) => clashes.push(GivenClash { digit, unit, first, second }),
                        unseen => *unseen = Some(second),
                    }
                }
            }
        }
        clashes
    }

    /// Fails if givens clash.
    pub fn check(&self) -> Result<(), Error> {
        let clashes = self.clashes();
        if clashes.is_empty() { Ok(()) } else { Err(Error::Conflict(clashes)) }
    }

    /// The puzzle turned a quarter clockwise. Oblong boxes turn with it.
    pub fn rotated(&self) -> Self {
        let last = self.shape.size() as u8 - 1;
        self.remap(self.shape.turned(), |Cell { row, col }| Cell { row: last - col, col: row })
    }

    /// The puzzle with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let last = self.shape.size() as u8 - 1;
        self.remap(self.shape, |Cell { row, col }| Cell { row, col: last - col })
    }

    fn remap(&self, shape: Shape, source: impl Fn(Cell) -> Cell) -> Self {
        Self::from_fn(shape, |cell| self.cells[shape.index(source(cell))])
    }

    /// The digits must be in range.
    pub(crate) fn from_fn(shape: Shape, digit_at: impl Fn(Cell) -> Digit) -> Self {
        Self { shape, cells: shape.cells().map(digit_at).collect() }
    }

    pub(crate) fn digit_at(&self, cell: Cell) -> Digit {
        self.cells[self.shape.index(cell)]
    }

    /// For digits that are known to fit the shape.
    pub(crate) fn from_digits(shape: Shape, cells: Vec<Digit>) -> Self {
        Self { shape, cells }
    }
}

/// Writes the puzzle on one line, in `1-9A-G` with `.` for an empty cell.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.iter().try_for_each(|&digit| f.write_char(symbol(digit)))
    }
}
