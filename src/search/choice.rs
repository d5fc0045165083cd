//! What sets the strategies apart: which cell a new call takes, and with which digits.

use super::{Reason, Strategy, board::Board};
use crate::{Cell, DigitSet, Unit};

pub(crate) struct Choice {
    pub cell: Cell,
    pub digits: DigitSet,
    /// Why the one digit is forced, and in which unit if it is a hidden single.
    pub forced: Option<(Reason, Option<Unit>)>,
}

/// `None` when the board is full.
pub(crate) fn choose(strategy: Strategy, board: &Board) -> Option<Choice> {
    match strategy {
        Strategy::Backtracking | Strategy::Candidates => {
            Some(Choice { cell: board.first_gap()?, digits: board.shape.digits(), forced: None })
        }
        Strategy::Mrv => fewest_digits(board),
        Strategy::Propagation => fewest_digits(board).map(|guess| match guess.digits.len() {
            0 => guess,
            1 => Choice { forced: Some((Reason::NakedSingle, None)), ..guess },
            _ => hidden_single(board).unwrap_or(guess),
        }),
    }
}

fn fewest_digits(board: &Board) -> Option<Choice> {
    // The smallest key has the fewest digits, and on a tie comes first in reading order.
    let mut best = usize::MAX;
    for row in board.rows() {
        for cell in board.gaps_in(row) {
            let key = board.legal(cell).len() << 8 | usize::from(row) << 4 | usize::from(cell.col);
            best = best.min(key);
        }
        if best >> 8 == 0 {
            break;
        }
    }
    let cell = Cell { row: (best >> 4 & 15) as u8, col: (best & 15) as u8 };
    (best != usize::MAX).then(|| Choice { cell, digits: board.legal(cell), forced: None })
}

/// Rows, then columns, then boxes; in a unit, the lowest digit that has exactly one place.
fn hidden_single(board: &Board) -> Option<Choice> {
    board.units().iter().find_map(|&unit| {
        let (mut once, mut twice) = ([DigitSet::EMPTY; 16], [DigitSet::EMPTY; 16]);
        for row in board.rows() {
            for cell in board.gaps_in(row) {
                let (number, legal) = (board.unit_of(unit, cell), board.legal(cell));
                twice[number] = twice[number] | (once[number] & legal);
                once[number] = once[number] | legal;
            }
        }
        let (number, digit) = (0..16).find_map(|n| Some((n, (once[n] - twice[n]).first()?)))?;
        let takes_it = |&cell: &Cell| board.get(cell) == 0 && board.legal(cell).contains(digit);
        let cell = board.shape.cells_of(unit, number).find(takes_it)?;
        let forced = Some((Reason::HiddenSingle, Some(unit)));
        Some(Choice { cell, digits: DigitSet::only(digit), forced })
    })
}
