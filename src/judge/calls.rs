//! Why a program never wrote a digit, from what its check was asked and what it answered.

use super::evidence::Evidence;
use super::{FunctionCall, Seen};
use crate::Cell;

/// Where the row, the column and the digit may stand among a check's numbers, the usual order first.
const ORDERS: [[usize; 3]; 4] = [[0, 1, 2], [1, 2, 0], [1, 0, 2], [2, 1, 0]];

pub fn fault_in_calls(run: &Evidence) -> Option<Seen> {
    let checks: Vec<&FunctionCall> =
        run.calls.iter().filter(|call| call.numbers.len() == 3).collect();
    let mut readings = checks.iter().flat_map(|first| ORDERS.map(|order| (first, order)));
    readings.find_map(|(first, [row, col, digit])| {
        let cell_of = |call: &FunctionCall| Cell { row: call.numbers[row], col: call.numbers[col] };
        let cell = cell_of(first);
        if !run.puzzle.shape().contains(cell) || run.puzzle.digit_at(cell) != 0 {
            return None;
        }
        let alike = checks.iter().filter(|call| call.name == first.name && cell_of(call) == cell);
        let (asked, answers): (Vec<u8>, Vec<bool>) =
            alike.map(|call| (call.numbers[digit], call.is_true)).unzip();
        if asked.len() > 1 && asked.iter().all(|&digit| digit == 0) {
            return Some(Seen::NoDigit { cell, text: "0".into() });
        }
        let was_asked = run.puzzle.shape().digits().iter().filter(|digit| asked.contains(digit));
        let (digits, illegal): (Vec<u8>, Vec<u8>) =
            was_asked.partition(|&digit| run.end.fits(cell, digit));
        // A check may answer "does it fit?" or "does it clash?", but not the same for both kinds of digit.
        let is_blind = answers.iter().all(|&answer| answer == first.is_true) && !illegal.is_empty();
        (is_blind && digits.contains(&run.right_digit(cell))).then(|| Seen::TurnedDown {
            name: first.name.clone(),
            line: first.line,
            cell,
            digits,
        })
    })
}
