//! Counts the locks in a whole subtree of a reading-order search, without walking it in order.
//!
//! A depth-first walk mispredicts a branch at nearly every cell. Counts don't depend on order, so
//! this goes breadth-first, a cell at a time, in a loop whose only branch is its end.

use super::board::Board;
use super::memo::Memo;
use super::subtree::Subtree;
use crate::{Cell, Unit};
use std::ops::Range;

/// The widest level it can hold. A power of two, so that masking stands in for bounds checks.
const WIDTH: usize = 4096;
const WRAP: usize = WIDTH - 1;
/// With fewer locks than this below each way to fill a band, one wide walk through them all
/// measures faster than a narrow walk for each that the memo lacks.
const FEWEST_REMEMBERED: u32 = 100;

/// A partly filled row, about to fill its next empty cell.
///
/// ```text
/// state   63 … 48   47 … 32         16      15 … 0
///         origin    digits placed   alive   digits that fit the next cell
/// ```
/// `path` has the row's placed digits, four bits each, the latest lowest.
#[derive(Clone, Copy, Default)]
struct Node {
    state: u64,
    path: u64,
}

/// Keeps a node that has filled its row, and so has no next cell to find digits for.
const ALIVE: u32 = 1 << 16;

/// What the rows above have added to the board. Nodes share it, since within a row the digits
/// placed are all that differs.
#[derive(Clone, Copy, Default)]
struct Origin {
    columns: [u16; 16],
    /// The boxes of the current band, from the left.
    boxes: [u16; 4],
}

type Level = [Node; WIDTH];

pub(super) struct Census {
    level: Box<Level>,
    next_level: Box<Level>,
    /// For each origin, the digits that it leaves the next cell.
    open: Box<[u32; WIDTH]>,
    origins: Vec<Origin>,
    next_origins: Vec<Origin>,
    /// The ways to fill the band in which the subtree starts.
    band_ends: Vec<Origin>,
    /// What the latest walk found: the locks in each empty cell, as far as the first with none.
    counts: Vec<u16>,
}

impl Subtree {
    fn add(&mut self, first_cell: usize, counts: &[u16]) {
        for (total, &count) in self.locks_by_cell[first_cell..].iter_mut().zip(counts) {
            *total += u32::from(count);
            self.locks += u64::from(count);
        }
    }
}

fn boxed<T: Clone + Default>() -> Box<[T; WIDTH]> {
    vec![T::default(); WIDTH].try_into().unwrap_or_else(|_| unreachable!())
}

impl Census {
    pub fn new() -> Self {
        Self {
            level: boxed(),
            next_level: boxed(),
            open: boxed(),
            origins: Vec::new(),
            next_origins: Vec::new(),
            band_ends: Vec::new(),
            counts: Vec::new(),
        }
    }

    /// Counts the search that starts from this board. Gives up, with `None`, on a full board, past
    /// `most` locks, or on too wide a level.
    pub fn take(&mut self, board: &Board, most: u64, memo: &mut Memo) -> Option<Subtree> {
        let (first_row, band_rows) = (board.first_gap()?.row, board.shape.box_rows() as u8);
        let next_band = (first_row / band_rows + 1) * band_rows;
        let split = if memo.pays { next_band } else { board.rows().end };
        let mut subtree = self.count_locks(board, first_row..split, most, memo)?;

        let in_band = board.gaps().take_while(|cell| cell.row < next_band).count();
        let (above, below) = subtree.locks_by_cell.split_at(in_band);
        if let Some(&band_ends @ 1..) = above.last() {
            memo.pays = below.iter().sum::<u32>() >= FEWEST_REMEMBERED * band_ends;
        }
        // Each lock starts a call at the next cell.
        subtree.calls_by_cell[0] = 1;
        subtree.calls_by_cell[1..].copy_from_slice(&subtree.locks_by_cell[..255]);
        Some(subtree)
    }

    /// Walks these rows, and then looks up or walks what lies below each way to fill them.
    fn count_locks(
        &mut self,
        board: &Board,
        rows: Range<u8>,
        most: u64,
        memo: &mut Memo,
    ) -> Option<Subtree> {
        let mut subtree = Subtree::EMPTY;
        let below = rows.end..board.rows().end;
        self.walk(board, rows, Origin::default(), most)?;
        subtree.add(0, &self.counts);
        let cells_above = self.counts.len();
        if below.clone().all(|row| board.gaps_in(row).next().is_none()) {
            return Some(Subtree { solutions: self.origins.len() as u64, ..subtree });
        }

        std::mem::swap(&mut self.origins, &mut self.band_ends);
        for at in 0..self.band_ends.len() {
            let mut columns = self.band_ends[at].columns;
            for (col, column) in columns.iter_mut().enumerate() {
                *column |= board.held(Unit::Column, Cell { row: 0, col: col as u8 }).0;
            }
            let key = &columns[..board.shape.size()];
            let counts = match memo.get(key) {
                Some(counts) => counts,
                None => {
                    self.walk(board, below.clone(), Origin { columns, boxes: [0; 4] }, most)?;
                    memo.insert(key, &self.counts);
                    &self.counts
                }
            };
            subtree.add(cells_above, counts);
            // A walk ends at a cell with no lock, or else at the board's last empty cell.
            subtree.solutions += u64::from(*counts.last()?);
            if subtree.locks > most {
                return None;
            }
        }
        Some(subtree)
    }

    /// Fills these rows in every way from one origin. Leaves the locks in `counts`, and the ways
    /// that got through in `origins`.
    fn walk(&mut self, board: &Board, rows: Range<u8>, origin: Origin, most: u64) -> Option<()> {
        self.counts.clear();
        self.origins.clear();
        self.origins.push(origin);
        let mut total = 0;
        for row in rows {
            if usize::from(row) % board.shape.box_rows() == 0 {
                self.origins.iter_mut().for_each(|origin| origin.boxes = [0; 4]);
            }
            let mut cells = board.gaps_in(row);
            let Some(first) = cells.next() else { continue };
            let mut count = self.start_row(board, first);
            loop {
                if count == 0 {
                    self.counts.push(0);
                    self.origins.clear();
                    return Some(());
                }
                let next = cells.next();
                match next {
                    Some(next) => self.open_cell(board, next),
                    None => self.open[..self.origins.len()].fill(ALIVE),
                }
                let locks;
                (locks, count) =
                    fill_cell(&mut self.level, count, &self.open, &mut self.next_level)?;
                std::mem::swap(&mut self.level, &mut self.next_level);
                self.counts.push(locks as u16);
                total += locks;
                if total > most {
                    return None;
                }
                if next.is_none() {
                    break;
                }
            }
            self.finish_row(board, row, count);
        }
        Some(())
    }

    fn open_cell(&mut self, board: &Board, cell: Cell) {
        let legal = board.legal(cell).0;
        let (column, stack) = (board.unit_of(Unit::Column, cell), stack_of(board, cell));
        for (open, origin) in self.open.iter_mut().zip(&self.origins) {
            *open = u32::from(legal & !(origin.columns[column] | origin.boxes[stack]));
        }
    }

    /// Makes a node of each origin that leaves the row's first cell a digit.
    fn start_row(&mut self, board: &Board, first: Cell) -> usize {
        self.open_cell(board, first);
        let mut count = 0;
        for (origin, &open) in self.open.iter().enumerate().take(self.origins.len()) {
            let state = (origin as u64) << 48 | u64::from(open);
            self.level[count & WRAP] = Node { state, path: 0 };
            count += usize::from(open != 0);
        }
        count
    }

    /// Makes an origin of each node that filled the row.
    fn finish_row(&mut self, board: &Board, row: u8, count: usize) {
        let filled = &self.level[..count];
        self.next_origins.clear();
        self.next_origins
            .extend(filled.iter().map(|node| self.origins[(node.state >> 48) as usize]));
        let box_mask = if board.units().contains(&Unit::Box) { u16::MAX } else { 0 };
        let mut shift = 4 * board.gaps_in(row).count();
        for cell in board.gaps_in(row) {
            shift -= 4;
            let (column, stack) = (board.unit_of(Unit::Column, cell), stack_of(board, cell));
            for (origin, node) in self.next_origins.iter_mut().zip(filled) {
                let bit = 1 << (node.path >> shift & 15);
                origin.columns[column] |= bit;
                origin.boxes[stack] |= bit & box_mask;
            }
        }
        std::mem::swap(&mut self.origins, &mut self.next_origins);
    }
}

/// Which box of its band holds the cell.
#[inline(always)]
fn stack_of(board: &Board, cell: Cell) -> usize {
    board.unit_of(Unit::Box, Cell { row: 0, ..cell }) & 3
}

/// Locks every digit of every node in one cell. Returns the number of locks, and the number of
/// nodes in `next` that can go on.
///
/// Each turn locks one digit and queues the node again for its others. Both writes always happen,
/// and a useless one is overwritten by the next.
#[inline(never)]
fn fill_cell(
    queue: &mut Level,
    mut queued: usize,
    open: &[u32; WIDTH],
    next: &mut Level,
) -> Option<(u64, usize)> {
    let (mut done, mut kept) = (0, 0);
    while done < queued {
        if queued >= WIDTH {
            return None;
        }
        let Node { state, path } = queue[done];
        done += 1;
        let others = state & (state - 1);
        queue[queued] = Node { state: others, path };
        queued += usize::from(others as u32 != 0);

        let bit = state ^ others;
        let above = state >> 32 | bit;
        let fits = open[(state >> 48) as usize & WRAP] & !(above as u32 & 0xffff);
        let path = path << 4 | u64::from(bit.trailing_zeros());
        next[kept & WRAP] = Node { state: above << 32 | u64::from(fits), path };
        kept += usize::from(fits != 0);
    }
    Some((done as u64, kept))
}
