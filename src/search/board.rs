use super::Conflict;
use crate::{Cell, Digit, DigitSet, Puzzle, Shape, Unit};

/// The cells, with the digits of each unit as bitmasks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub shape: Shape,
    /// False under the `no-box` bug, which leaves the boxes' masks empty.
    checks_boxes: bool,
    cells: [[Digit; 16]; 16],
    /// By unit, then by its number.
    held: [[DigitSet; 16]; 3],
    /// For each row, a bit for each empty column.
    gaps: [u16; 16],
    /// A cell's box is `band[row] + stack[col]`: division is too slow for the inner loops.
    band: [u8; 16],
    stack: [u8; 16],
}

/// An index that the compiler can see is in bounds.
#[inline(always)]
fn nibble(index: u8) -> usize {
    usize::from(index & 15)
}

/// The cells of a row that have a bit in `columns`, from the left.
#[inline(always)]
fn cells_at(row: u8, columns: u16) -> impl Iterator<Item = Cell> {
    DigitSet(columns).iter().map(move |place| Cell { row, col: place - 1 })
}

impl Board {
    pub fn new(puzzle: &Puzzle, checks_boxes: bool) -> Self {
        let shape = puzzle.shape();
        let box_of = |row, col| shape.unit_of(Unit::Box, Cell { row, col }) as u8;
        let mut board = Self {
            shape,
            checks_boxes,
            cells: [[0; 16]; 16],
            held: [[DigitSet::EMPTY; 16]; 3],
            gaps: [0; 16],
            band: std::array::from_fn(|row| box_of(row as u8, 0)),
            stack: std::array::from_fn(|col| box_of(0, col as u8)),
        };
        board.gaps[..shape.size()].fill(shape.digits().0);
        for (cell, &digit) in shape.cells().zip(puzzle.cells()).filter(|&(_, &digit)| digit != 0) {
            board.place(cell, digit);
        }
        board
    }

    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle::from_fn(self.shape, |cell| self.get(cell))
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Digit {
        self.cells[nibble(cell.row)][nibble(cell.col)]
    }

    /// The units that the search checks.
    pub fn units(&self) -> &'static [Unit] {
        &Unit::ALL[..2 + usize::from(self.checks_boxes)]
    }

    /// Which row, column or box holds a cell.
    #[inline(always)]
    pub fn unit_of(&self, unit: Unit, Cell { row, col }: Cell) -> usize {
        nibble(match unit {
            Unit::Row => row,
            Unit::Column => col,
            Unit::Box => self.band[nibble(row)] + self.stack[nibble(col)],
        })
    }

    /// The digits in the cell's row, column or box.
    #[inline(always)]
    pub fn held(&self, unit: Unit, cell: Cell) -> DigitSet {
        self.held[unit as usize][self.unit_of(unit, cell)]
    }

    /// The digits that none of the cell's units hold.
    #[inline(always)]
    pub fn legal(&self, cell: Cell) -> DigitSet {
        let held = |unit| self.held(unit, cell);
        self.shape.digits() - (held(Unit::Row) | held(Unit::Column) | held(Unit::Box))
    }

    /// The empty cells of a row, from the left.
    #[inline(always)]
    pub fn gaps_in(&self, row: u8) -> impl Iterator<Item = Cell> + use<> {
        cells_at(row, self.gaps[nibble(row)])
    }

    /// The empty cells, in reading order.
    pub fn gaps(&self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(|row| self.gaps_in(row))
    }

    /// The other empty cells of a cell's row, column and box, in reading order.
    pub fn empty_peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let column = 1 << nibble(cell.col);
        let width = self.shape.box_cols();
        let stack = ((1 << width) - 1) << (usize::from(self.stack[nibble(cell.col)]) * width);
        self.rows().flat_map(move |row| {
            let seen = match self.band[nibble(row)] == self.band[nibble(cell.row)] {
                _ if row == cell.row => !column,
                true => stack,
                false => column,
            };
            cells_at(row, self.gaps[nibble(row)] & seen)
        })
    }

    pub fn rows(&self) -> std::ops::Range<u8> {
        0..self.shape.size() as u8
    }

    pub fn first_gap(&self) -> Option<Cell> {
        self.gaps_in(self.gaps.iter().position(|&gaps| gaps != 0)? as u8).next()
    }

    pub fn gap_count(&self) -> u32 {
        self.gaps.iter().map(|gaps| gaps.count_ones()).sum()
    }

    /// For every unit of the cell that holds the digit, where it does.
    pub fn conflicts(&self, cell: Cell, digit: Digit) -> Vec<Conflict> {
        let holder = |&unit: &Unit| {
            let mut cells = self.shape.cells_of(unit, self.unit_of(unit, cell));
            let Cell { row, col } =
                cells.find(|&other| other != cell && self.get(other) == digit)?;
            Some(Conflict { unit, row, col })
        };
        self.units().iter().filter_map(holder).collect()
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        if std::mem::replace(&mut self.cells[nibble(cell.row)][nibble(cell.col)], digit) != 0 {
            // Only `no-undo` writes over a digit. A unit may then hold one twice, so count afresh.
            *self = Self::new(&self.to_puzzle(), self.checks_boxes);
            return;
        }
        self.gaps[nibble(cell.row)] &= !(1 << nibble(cell.col));
        self.update_units(cell, |held| held | DigitSet::only(digit));
    }

    pub fn erase(&mut self, cell: Cell) {
        let digit = std::mem::take(&mut self.cells[nibble(cell.row)][nibble(cell.col)]);
        self.gaps[nibble(cell.row)] |= 1 << nibble(cell.col);
        self.update_units(cell, |held| held - DigitSet::only(digit));
    }

    #[inline(always)]
    fn update_units(&mut self, cell: Cell, change: impl Fn(DigitSet) -> DigitSet) {
        for &unit in self.units() {
            let number = self.unit_of(unit, cell);
            self.held[unit as usize][number] = change(self.held[unit as usize][number]);
        }
    }
}
