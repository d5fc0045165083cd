use super::{Gear, Kind, Method, Notes, OpenCall, Search, Strategy, backtracking::first_empty};
use crate::Unit;

pub(super) const METHOD: Method = Method {
    strategy: Strategy::Candidates,
    name: "candidates",
    begin: |_| Notes::None,
    choose: first_empty,
    surveys: false,
    forces: false,
    takes_bugs: true,
    own_kinds: &[Kind::Filter],
    infer: Some(filter),
    checks: |search| search.board.shape.size() as u64 * search.count_of(Kind::Select),
    top_gear: Gear::Census,
};

/// After a select, strikes out the digits of the cell's column, then its row, then its box.
fn filter(search: &mut Search) -> bool {
    let unit = match std::mem::take(&mut search.notes) {
        Notes::None if search.last == Some(Kind::Select) => Unit::Column,
        Notes::Filtered { unit: Unit::Column, .. } => Unit::Row,
        Notes::Filtered { unit: Unit::Row, .. } if search.filters(Unit::Box) => Unit::Box,
        _ => return false,
    };
    let OpenCall { cell, left, .. } = *search.top();
    let removed = left & search.board.held(unit, cell);
    search.top().left = left - removed;
    search.notes = Notes::Filtered { unit, removed };
    search.emit(Kind::Filter);
    true
}
