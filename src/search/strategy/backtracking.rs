use super::{Choice, Gear, Kind, Method, Notes, Search, Strategy};

pub(super) const METHOD: Method = Method {
    strategy: Strategy::Backtracking,
    name: "backtracking",
    begin: |_| Notes::None,
    choose: first_empty,
    surveys: false,
    forces: false,
    takes_bugs: true,
    own_kinds: &[Kind::Clash],
    infer: None,
    checks: |search| search.count_of(Kind::Try),
    top_gear: Gear::Census,
};

pub(super) fn first_empty(Search { board, .. }: &Search) -> Option<Choice> {
    Some(Choice { cell: board.first_gap()?, digits: board.shape.digits(), forced: None })
}
