use super::{Board, Choice, Gear, Method, Notes, Strategy};
use crate::Cell;

pub(super) const METHOD: Method = Method {
    strategy: Strategy::Mrv,
    name: "mrv",
    begin: |_| Notes::None,
    choose: |search| fewest_digits(&search.board),
    surveys: true,
    forces: false,
    takes_bugs: true,
    own_kinds: &[],
    infer: None,
    checks: |search| search.board.shape.size() as u64 * search.tally.surveyed,
    top_gear: Gear::Census,
};

pub(super) fn fewest_digits(board: &Board) -> Option<Choice> {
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
