//! The fast engine for 9×9: a depth-first search on bitboards.

mod board;
mod tables;

use super::{Ban, Stop};
use crate::grid::Digit;
use board::Board;
use tables::TABLES;

/// The work counted for each board searched.
const BOARD_WORK: u64 = 16;

pub struct Bands {
    /// The boards yet to be searched, the next one last.
    stack: Vec<Board>,
}

impl Bands {
    pub fn new(cells: &[Digit], ban: Option<Ban>) -> Self {
        let mut stack = Vec::with_capacity(16);
        if let Some(board) = Board::new(cells, ban, &TABLES) {
            stack.push(board);
        }
        Self { stack }
    }

    /// Searches until the next solution, the end, or `work` reaches `pause`.
    pub fn run(&mut self, work: &mut u64, pause: u64) -> Stop {
        let tables = &**TABLES;
        while let Some(board) = self.stack.last_mut() {
            if *work >= pause {
                return Stop::Paused;
            }
            *work += BOARD_WORK;
            let Some(pairs) = board.settle(tables) else {
                self.stack.pop();
                continue;
            };
            let Some((band, cell)) = board.choose(pairs, tables) else {
                let solution = board.digits();
                self.stack.pop();
                return Stop::Solved(solution);
            };
            let guess = board.split(band, cell, tables);
            self.stack.push(guess);
        }
        Stop::Exhausted
    }
}
