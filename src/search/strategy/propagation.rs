use super::{Board, Choice, Method, Reason, Strategy, mrv};
use crate::{Cell, DigitSet};

pub(super) const METHOD: Method = Method {
    strategy: Strategy::Propagation,
    name: "propagation",
    choose: |search| single_or_guess(&search.board),
    forces: true,
    ..mrv::METHOD
};

fn single_or_guess(board: &Board) -> Option<Choice> {
    mrv::fewest_digits(board).map(|guess| match guess.digits.len() {
        0 => guess,
        1 => Choice { forced: Some((Reason::NakedSingle, None)), ..guess },
        _ => hidden_single(board).unwrap_or(guess),
    })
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
