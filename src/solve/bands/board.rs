//! A 9×9 board as 27 layers, one for each digit in each band, and what follows from them.

use super::tables::{BAND, COLUMN, ROW, Tables};
use crate::grid::Digit;
use crate::solve::{Ban, Bits};

/// Layers are padded to this many and indexed by remainder, which spares the bounds checks.
const LAYERS: usize = 32;

#[derive(Clone, Copy)]
pub struct Board {
    /// The cells of a band where a digit may be, at `9 * band + digit - 1`.
    layers: [u32; LAYERS],
    /// The cells of each band whose digit is not known.
    unsolved: [u32; 3],
    /// A bit for each layer that has changed since its consequences were drawn.
    changed: u32,
}

impl Board {
    /// Returns `None` if equal givens share a row or a box. Columns are left to `settle`.
    pub fn new(cells: &[Digit], ban: Option<Ban>, tables: &Tables) -> Option<Self> {
        let mut board =
            Self { layers: [BAND; LAYERS], unsolved: [BAND; 3], changed: (1 << 27) - 1 };
        let layer_of =
            |index: usize, digit: Digit| (index / 27 * 9 + usize::from(digit) - 1) % LAYERS;
        for (index, &digit) in cells.iter().enumerate() {
            if digit != 0 {
                let (layer, cell) = (&mut board.layers[layer_of(index, digit)], index % 27);
                if *layer >> cell & 1 == 0 {
                    return None;
                }
                *layer &= !tables.peers[cell];
            }
        }
        if let Some(Ban { index, digit }) = ban {
            board.layers[layer_of(index, digit)] &= !(1 << (index % 27));
        }
        Some(board)
    }

    /// Draws every consequence. Returns the cells left with two digits, or `None` at a dead end.
    #[inline(always)]
    pub fn settle(&mut self, tables: &Tables) -> Option<[u32; 3]> {
        let mut pairs = [0; 3];
        while self.changed != 0 {
            // Sweeping round lets changes to a layer pile up before it is visited again.
            let (mut changed, mut ahead) = (std::mem::take(&mut self.changed), 0);
            while changed != 0 {
                let at =
                    if ahead == 0 { changed } else { ahead }.trailing_zeros() as usize % LAYERS;
                changed = (changed | self.follow_layer(at, tables)?) & !(1 << at);
                ahead = changed & u32::MAX << at;
            }
            for (band, pairs) in pairs.iter_mut().enumerate() {
                *pairs = self.follow_cells(band, tables)?;
            }
        }
        Some(pairs)
    }

    /// Applies locked candidates and hidden singles to one layer. Returns the layers it changed.
    #[inline(always)]
    fn follow_layer(&mut self, at: usize, tables: &Tables) -> Option<u32> {
        let layer = self.layers[at];
        let triads = tables.triads_of(layer);
        let layer = layer & tables.possible[triads];
        if layer == 0 {
            return None;
        }
        let columns = tables.last_columns[((layer | layer >> 9 | layer >> 18) & ROW) as usize];
        let mut changed = self.strike(if at < 18 { at + 9 } else { at - 18 }, columns)
            | self.strike(if at < 9 { at + 18 } else { at - 9 }, columns);
        let band = usize::from(at >= 9) + usize::from(at >= 18);
        let solved = columns & tables.certain[triads] & layer & self.unsolved[band];
        if solved != 0 {
            self.unsolved[band] ^= solved;
            let (layers, mut hit) = (&mut self.layers[9 * band..][..9], 0);
            each_digit(|digit| {
                hit |= u32::from(layers[digit] & solved != 0) << digit;
                layers[digit] &= !solved;
            });
            changed |= hit << (9 * band);
        }
        self.layers[at] = layer;
        Some(changed)
    }

    /// Takes cells out of a layer. Returns the layer's bit if that changed it.
    #[inline(always)]
    fn strike(&mut self, at: usize, cells: u32) -> u32 {
        let layer = &mut self.layers[at % LAYERS];
        let changed = u32::from(*layer & cells != 0) << at;
        *layer &= !cells;
        changed
    }

    /// Places a band's naked singles, and returns its cells with two digits.
    #[inline(always)]
    fn follow_cells(&mut self, band: usize, tables: &Tables) -> Option<u32> {
        let layers = &mut self.layers[9 * band..][..9];
        // The cells with at least so many digits.
        let (mut one, mut two, mut three) = (0, 0, 0);
        each_digit(|digit| {
            three |= two & layers[digit];
            two |= one & layers[digit];
            one |= layers[digit];
        });
        if one != BAND {
            return None;
        }
        for cell in Bits(self.unsolved[band] & !two) {
            // Placing one single may have taken the digit of another.
            let digit = digits_at(layers, cell).trailing_zeros() as usize;
            *layers.get_mut(digit)? &= !tables.peers[cell];
            self.changed |= 1 << (9 * band + digit);
        }
        Some(two & !three)
    }

    /// The band and cell to guess at: of the pairs if there are any, the one with most unsolved
    /// peers. `None` if the board is full.
    #[inline(always)]
    pub fn choose(&self, pairs: [u32; 3], tables: &Tables) -> Option<(usize, usize)> {
        let choices = if pairs[0] | pairs[1] | pairs[2] == 0 { self.unsolved } else { pairs };
        let (mut best, mut most) = (None, 0);
        for (band, &cells) in choices.iter().enumerate() {
            let unsolved = |step: usize| self.unsolved[(band + step) % 3];
            let (here, below, above) = (unsolved(0), unsolved(1), unsolved(2));
            for cell in Bits(cells) {
                let column = COLUMN << (cell % 9);
                let score = (here & (tables.peers[cell] | column)).count_ones()
                    + (below & column | (above & column) << 1).count_ones();
                if score > most {
                    (best, most) = (Some((band, cell)), score);
                }
            }
        }
        best
    }

    /// Strikes out a cell's smallest digit, and returns the board on which it is placed instead.
    #[inline(always)]
    pub fn split(&mut self, band: usize, cell: usize, tables: &Tables) -> Self {
        let digit = digits_at(&self.layers[9 * band..][..9], cell).trailing_zeros() as usize;
        let at = (9 * band + digit) % LAYERS;
        self.changed = 1 << at;
        let mut guess = *self;
        guess.layers[at] &= !tables.peers[cell];
        self.layers[at] &= !(1 << cell);
        guess
    }

    /// The cells of a full board, in reading order.
    pub fn digits(&self) -> Vec<Digit> {
        let mut cells = vec![0; 81];
        for (at, &layer) in self.layers[..27].iter().enumerate() {
            for cell in Bits(layer) {
                cells[at / 9 * 27 + cell] = (at % 9 + 1) as Digit;
            }
        }
        cells
    }
}

/// A bit for each of a band's layers that has this cell.
#[inline(always)]
fn digits_at(layers: &[u32], cell: usize) -> u32 {
    let mut digits = 0;
    each_digit(|digit| digits |= (layers[digit] >> cell & 1) << digit);
    digits
}

/// A loop over a band's layers, written out because a build for size unrolls nothing.
#[inline(always)]
fn each_digit(mut visit: impl FnMut(usize)) {
    visit(0);
    visit(1);
    visit(2);
    visit(3);
    visit(4);
    visit(5);
    visit(6);
    visit(7);
    visit(8);
}
