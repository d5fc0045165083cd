//! A random full grid, made without a search so that it owes nothing to the solver.

use super::random::Random;
use crate::grid::{Digit, Shape};

/// Trades for each cell of the grid.
const TRADES: usize = 8;

/// Starts from a regular grid, and stirs it with trades that keep it legal.
pub fn full_grid(shape: Shape, random: &mut Random) -> Vec<Digit> {
    let (size, rows, cols) = (shape.size(), shape.box_rows(), shape.box_cols());
    let (digits, bands, stacks) = (random.order(size), random.order(cols), random.order(rows));
    let mut cells = vec![0; size * size];
    for (index, cell) in cells.iter_mut().enumerate() {
        let (row, col) = (index / size, index % size);
        let shift = row % rows * cols + usize::from(bands[row / rows]);
        *cell = digits[(shift + usize::from(stacks[col / cols]) * cols + col % cols) % size] + 1;
    }
    for _ in 0..TRADES * size * size {
        // Lines are rows or columns: how many cross one box, and the distances between and along.
        let (per_box, between, along) =
            if random.below(2) == 0 { (rows, size, 1) } else { (cols, 1, size) };
        let line = random.below(size);
        let other = line - line % per_box + random.below(per_box);
        trade(&mut cells, [line * between, other * between], along, size, random.below(size));
    }
    cells
}

/// Swaps the digits at one place of two lines that cross the same boxes, which leaves the boxes
/// and the crossing line legal. Then swaps away each repeat in the first line until it has none.
fn trade(cells: &mut [Digit], [one, other]: [usize; 2], along: usize, size: usize, start: usize) {
    let mut next = Some(start);
    while let Some(place) = next {
        cells.swap(one + place * along, other + place * along);
        let digit = cells[one + place * along];
        next = (0..size).find(|&at| at != place && cells[one + at * along] == digit);
    }
}
