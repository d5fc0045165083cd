use super::DigitSet;
use crate::Error;
use serde::Serialize;
use std::{fmt, str::FromStr};

/// A place on the board. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify))]
pub struct Cell {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub col: u8,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// A kind of group in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm-core", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
}

impl Unit {
    /// Row, column, box: the order in which conflicts are listed.
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// The unit's name in events and messages.
    pub fn name(self) -> &'static str {
        ["row", "column", "box"][self as usize]
    }
}

/// The size of a board and the way its boxes lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_rows: u8,
    box_cols: u8,
}

impl Shape {
    /// The sizes a board may have.
    pub const SIZES: [usize; 6] = [4, 6, 8, 9, 12, 16];

    /// The usual shape for a size: boxes that are square, or wider than tall.
    pub fn for_size(size: usize) -> Result<Self, Error> {
        Self::usual(size).ok_or_else(|| {
            Error::Option(format!("The size must be 4, 6, 8, 9, 12 or 16, not {size}."))
        })
    }

    pub(crate) fn usual(size: usize) -> Option<Self> {
        let (box_rows, box_cols) = match size {
            4 => (2, 2),
            6 => (2, 3),
            8 => (2, 4),
            9 => (3, 3),
            12 => (3, 4),
            16 => (4, 4),
            _ => return None,
        };
        Some(Self { box_rows, box_cols })
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let &[rows @ b'2'..=b'4', b'x', cols @ b'2'..=b'4'] = name.as_bytes() else { return None };
        Some(Self { box_rows: rows - b'0', box_cols: cols - b'0' })
    }

    /// The same size with the boxes on their side.
    pub fn turned(self) -> Self {
        Self { box_rows: self.box_cols, box_cols: self.box_rows }
    }

    /// Whether its boxes are taller than wide, which the usual ones never are.
    pub(crate) fn is_tall(self) -> bool {
        self.box_rows > self.box_cols
    }

    /// Rows in a box.
    #[inline]
    pub fn box_rows(self) -> usize {
        self.box_rows.into()
    }

    /// Columns in a box.
    #[inline]
    pub fn box_cols(self) -> usize {
        self.box_cols.into()
    }

    /// Cells in a unit, which is also the largest digit.
    #[inline]
    pub fn size(self) -> usize {
        self.box_rows() * self.box_cols()
    }

    /// Cells on the board.
    #[inline]
    pub fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// Every digit of the board.
    #[inline]
    pub fn digits(self) -> DigitSet {
        DigitSet::up_to(self.box_rows * self.box_cols)
    }

    /// A cell's place in reading order.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * self.size() + usize::from(cell.col)
    }

    /// The cell at a place in reading order.
    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        Cell { row: (index / self.size()) as u8, col: (index % self.size()) as u8 }
    }

    /// Every cell in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(move |index| self.cell(index))
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        usize::from(cell.row.max(cell.col)) < self.size()
    }

    /// Which row, column or box holds a cell. Boxes are numbered in reading order.
    #[inline]
    pub fn unit_of(self, unit: Unit, cell: Cell) -> usize {
        usize::from(match unit {
            Unit::Row => cell.row,
            Unit::Column => cell.col,
            Unit::Box => cell.row / self.box_rows * self.box_rows + cell.col / self.box_cols,
        })
    }

    /// The cells of the row, column or box with this number, in reading order.
    pub fn cells_of(self, unit: Unit, number: usize) -> impl Iterator<Item = Cell> {
        let (number, rows, cols) = (number as u8, self.box_rows, self.box_cols);
        (0..rows * cols).map(move |at| match unit {
            Unit::Row => Cell { row: number, col: at },
            Unit::Column => Cell { row: at, col: number },
            Unit::Box => Cell {
                row: number / rows * rows + at / cols,
                col: number % rows * cols + at % cols,
            },
        })
    }
}

/// Writes the box as rows by columns: `2x3`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_rows, self.box_cols)
    }
}

/// Reads a box as rows by columns: `2x3`.
impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(shape) = Self::named(text) {
            return Ok(shape);
        }
        Err(Error::Option(format!(
            "The box must be rows by columns, each from 2 to 4, such as \"2x3\", not \"{text}\"."
        )))
    }
}
