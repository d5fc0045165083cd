use crate::{Cell, Conflict, Digit, DigitSet, Puzzle, Shape, Unit};

/// A board that may break the rules, with a count of each digit in each unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CountedBoard {
    shape: Shape,
    cells: Vec<Digit>,
    /// By kind of unit, its number, and digit.
    counts: [[[u8; 17]; 16]; 3],
    filled: usize,
    repeats: usize,
}

impl CountedBoard {
    pub fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let cells = vec![0; shape.cell_count()];
        let mut board = Self { shape, cells, counts: [[[0; 17]; 16]; 3], filled: 0, repeats: 0 };
        shape.cells().zip(puzzle.cells()).for_each(|(cell, &digit)| board.set(cell, digit));
        board
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn get(&self, cell: Cell) -> Digit {
        self.cells[self.shape.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, digit: Digit) {
        let old = std::mem::replace(&mut self.cells[self.shape.index(cell)], digit);
        self.filled = self.filled + usize::from(digit != 0) - usize::from(old != 0);
        for unit in Unit::ALL {
            let counts = &mut self.counts[unit as usize][self.shape.unit_of(unit, cell)];
            if old != 0 {
                counts[usize::from(old)] -= 1;
                self.repeats -= usize::from(counts[usize::from(old)] > 0);
            }
            if digit != 0 {
                self.repeats += usize::from(counts[usize::from(digit)] > 0);
                counts[usize::from(digit)] += 1;
            }
        }
    }

    pub fn filled(&self) -> usize {
        self.filled
    }

    pub fn is_full_and_legal(&self) -> bool {
        self.filled == self.cells.len() && self.repeats == 0
    }

    /// Whether another cell of this unit holds the digit.
    fn blocks(&self, unit: Unit, cell: Cell, digit: Digit) -> bool {
        let count = self.counts[unit as usize][self.shape.unit_of(unit, cell)][usize::from(digit)];
        count > u8::from(self.get(cell) == digit)
    }

    pub fn fits(&self, cell: Cell, digit: Digit) -> bool {
        !Unit::ALL.into_iter().any(|unit| self.blocks(unit, cell, digit))
    }

    pub fn legal(&self, cell: Cell) -> DigitSet {
        self.shape.digits().iter().filter(|&digit| self.fits(cell, digit)).collect()
    }

    /// The first other cell with the digit, in each unit that has one.
    pub fn conflicts(&self, cell: Cell, digit: Digit) -> Vec<Conflict> {
        let blocker = |unit| {
            let mut cells = self.shape.cells_of(unit, self.shape.unit_of(unit, cell));
            let Cell { row, col } = cells.find(|&at| at != cell && self.get(at) == digit)?;
            Some(Conflict { unit, row, col })
        };
        Unit::ALL.into_iter().filter_map(blocker).collect()
    }

    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle::from_fn(self.shape, |cell| self.get(cell))
    }
}
