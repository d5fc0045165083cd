//! Counts a whole subtree of a search that takes the cell with the fewest digits.
//!
//! The empty cells are numbered in reading order, so that a set of them is one word. Each digit's
//! places and each cell's number of digits are then kept up to date in a few operations, where
//! stepping surveys every empty cell.

use super::board::Board;
use super::subtree::Subtree;

type Cells = u64;

/// How many digits each cell has left, in binary: a word for each bit, the lowest first.
#[derive(Clone, Copy, Default)]
struct Counts([Cells; 5]);

impl Counts {
    #[inline(always)]
    fn add_one(&mut self, mut carry: Cells) {
        for bit in &mut self.0 {
            (*bit, carry) = (*bit ^ carry, *bit & carry);
        }
    }

    #[inline(always)]
    fn less_one(self, borrow: Cells) -> Self {
        let [ones, twos, fours, eights, sixteens] = self.0;
        let from_twos = borrow & !ones;
        let from_fours = from_twos & !twos;
        let from_eights = from_fours & !fours;
        Self([
            ones ^ borrow,
            twos ^ from_twos,
            fours ^ from_fours,
            eights ^ from_eights,
            sixteens ^ (from_eights & !eights),
        ])
    }

    /// The first of these cells with the lowest count.
    #[inline(always)]
    fn least(&self, cells: Cells) -> usize {
        let keep_low =
            |cells: Cells, bit: Cells| if cells & !bit == 0 { cells } else { cells & !bit };
        let [ones, twos, fours, eights, sixteens] = self.0;
        let few = keep_low(keep_low(keep_low(cells, sixteens), eights), fours);
        keep_low(keep_low(few, twos), ones).trailing_zeros() as usize & 63
    }
}

pub(super) struct Descent {
    size: usize,
    /// By digit, from 0: the cells that it fits. Those that have been filled since don't drop out.
    places: [Cells; 16],
    peers: [Cells; 64],
    /// Rows, then columns, then boxes. Empty if the strategy forces no digit.
    units: Vec<Cells>,
    most_locks: u64,
    subtree: Subtree,
}

impl Descent {
    /// Gives up, with `None`, on more than 64 empty cells or past `most_locks`.
    pub fn take(board: &Board, forces: bool, most_locks: u64) -> Option<Subtree> {
        let gaps = Cells::MAX.checked_shr(64u32.checked_sub(board.gap_count())?)?;
        let size = board.shape.size();
        let (mut places, mut peers, mut counts) = ([0; 16], [0; 64], Counts::default());
        let mut units = vec![0; size * board.units().len()];
        for (at, cell) in board.gaps().enumerate() {
            board.legal(cell).iter().for_each(|digit| places[usize::from(digit) - 1] |= 1 << at);
            for &unit in board.units() {
                units[unit as usize * size + board.unit_of(unit, cell)] |= 1 << at;
            }
        }
        for (at, peers) in peers.iter_mut().enumerate() {
            *peers =
                units.iter().filter(|&&unit| unit >> at & 1 != 0).fold(0, |all, unit| all | unit);
        }
        places.iter().for_each(|&cells| counts.add_one(cells));
        units.retain(|&unit| forces && unit != 0);
        let mut descent = Self { size, places, peers, units, most_locks, subtree: Subtree::EMPTY };
        descent.call(gaps, &counts).then_some(descent.subtree)
    }

    /// Returns false if it has given up.
    fn call(&mut self, gaps: Cells, counts: &Counts) -> bool {
        if gaps == 0 {
            self.subtree.solutions += 1;
            return true;
        }
        let mut cell = counts.least(gaps);
        let fitting = self.places[..self.size].iter().rev();
        let mut digits =
            fitting.fold(0, |digits, places| digits << 1 | (places >> cell & 1) as u32);
        if digits != 0 && !self.units.is_empty() {
            let is_naked = digits.is_power_of_two();
            let hidden = if is_naked { None } else { self.hidden_single(gaps) };
            (cell, digits) = hidden.unwrap_or((cell, digits));
            self.subtree.forced += u64::from(is_naked || hidden.is_some());
        }
        self.subtree.surveyed += u64::from(gaps.count_ones());
        self.subtree.calls_by_cell[cell] += 1;
        self.subtree.locks_by_cell[cell] += digits.count_ones();
        self.subtree.locks += u64::from(digits.count_ones());
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize & 15;
            digits &= digits - 1;
            let places = self.places[digit];
            self.places[digit] &= !self.peers[cell];
            let left = counts.less_one(places & self.peers[cell]);
            if self.subtree.locks > self.most_locks || !self.call(gaps & !(1 << cell), &left) {
                return false;
            }
            self.places[digit] = places;
        }
        true
    }

    /// In the first unit that has one, the lowest digit with exactly one place: its cell, and its bit.
    fn hidden_single(&self, gaps: Cells) -> Option<(usize, u32)> {
        for unit in &self.units {
            let open = unit & gaps;
            // Each cell has two digits or more, so with fewer than three cells every digit fits them all.
            if open.count_ones() < 3 {
                continue;
            }
            for (digit, places) in self.places[..self.size].iter().enumerate() {
                if (places & open).count_ones() == 1 {
                    return Some(((places & open).trailing_zeros() as usize & 63, 1 << digit));
                }
            }
        }
        None
    }
}
