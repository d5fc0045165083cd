//! Forward checking and arc consistency. Both keep a domain for each empty cell, and revise the arcs
//! to a cell that has just been locked. Arc consistency also queues the arcs to each cell that it revises.

use super::{Board, Choice, Event, Gear, Kind, Method, Notes, Search, Strategy};
use crate::{Cell, Digit, DigitSet, Pick};

pub(super) const FORWARD_CHECKING: Method = Method {
    strategy: Strategy::ForwardChecking,
    name: "forward-checking",
    begin: |board| Domains::notes(board, false),
    choose: pick,
    surveys: false,
    forces: false,
    takes_bugs: false,
    own_kinds: &[Kind::Strike, Kind::WipeOut],
    infer: Some(infer),
    checks: |search| search.domains().map_or(0, |domains| domains.checks),
    top_gear: Gear::Step,
};

pub(super) const ARC_CONSISTENCY: Method = Method {
    strategy: Strategy::ArcConsistency,
    name: "arc-consistency",
    begin: |board| Domains::notes(board, true),
    ..FORWARD_CHECKING
};

/// The arcs to one cell from its empty peers, which stand together in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fan {
    to: Cell,
    /// The peer whose digit was struck from `to`. Its arc has nothing new to learn.
    skipped: Cell,
    /// The arcs from this peer, and from those before it, have left the queue.
    done: Option<Cell>,
}

impl Fan {
    fn to(cell: Cell) -> Self {
        Self { to: cell, skipped: cell, done: None }
    }

    fn peers(self, board: &Board) -> impl Iterator<Item = Cell> {
        board
            .empty_peers(self.to)
            .filter(move |&peer| peer != self.skipped && Some(peer) > self.done)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::search) struct Domains {
    /// Whether a strike queues more arcs.
    spreads: bool,
    /// In reading order. A locked cell keeps the one that it had.
    sets: Vec<DigitSet>,
    fans: Vec<Fan>,
    /// The fans before this one have left the queue.
    head: usize,
    /// The strikes that stand, oldest first. At a backtrack, those that it has undone follow them.
    trail: Vec<(Cell, Digit)>,
    /// Where the strikes of each lock on the stack begin, after those of the start.
    starts: Vec<usize>,
    checks: u64,
}

impl Domains {
    fn notes(board: &Board, spreads: bool) -> Notes {
        Notes::Domains(Box::new(Self {
            spreads,
            sets: board.shape.cells().map(|cell| board.legal(cell)).collect(),
            fans: board.gaps().filter(|_| spreads).map(Fan::to).collect(),
            head: 0,
            trail: Vec::new(),
            starts: vec![0],
            checks: board.shape.size() as u64 * u64::from(board.gap_count()),
        }))
    }

    pub fn of(&self, board: &Board, cell: Cell) -> DigitSet {
        self.sets[board.shape.index(cell)]
    }

    /// Each arc as the cell to revise and the one to revise it against.
    pub fn queue(&self, board: &Board) -> impl Iterator<Item = [Cell; 2]> {
        self.fans[self.head..].iter().flat_map(|fan| fan.peers(board).map(|peer| [peer, fan.to]))
    }

    /// Those of the latest lock, or of the start.
    pub fn latest_strikes(&self) -> &[(Cell, Digit)] {
        &self.trail[self.starts[self.starts.len() - 1]..]
    }

    pub fn event(&self, search: &Search) -> Option<Event> {
        let &(cell, digit) = self.trail.last()?;
        let (Cell { row, col }, depth) = (cell, search.calls.len() as u16);
        let (by, candidates) = (self.fans.get(self.head)?.to, self.of(&search.board, cell));
        Some(match search.last? {
            Kind::Strike => Event::Strike { row, col, depth, digit, by, candidates },
            _ => Event::WipeOut { row, col, depth },
        })
    }

    /// Takes arcs from the queue until one strikes a digit, and returns the cell that lost it.
    fn revise(&mut self, board: &Board) -> Option<Cell> {
        loop {
            let fan = *self.fans.get(self.head)?;
            let open = self.of(board, fan.to);
            // While a cell has two digits left, each digit of a peer has one to go with.
            let only = match board.get(fan.to) {
                0 => open.first().filter(|_| open.len() == 1).unwrap_or(0),
                locked => locked,
            };
            for peer in fan.peers(board) {
                self.checks += 1;
                let set = &mut self.sets[board.shape.index(peer)];
                if set.contains(only) {
                    *set = *set - DigitSet::only(only);
                    if self.spreads && !set.is_empty() {
                        self.fans.push(Fan { skipped: fan.to, ..Fan::to(peer) });
                    }
                    self.fans[self.head].done = Some(peer);
                    self.trail.push((peer, only));
                    return Some(peer);
                }
            }
            self.head += 1;
        }
    }

    fn empty_queue(&mut self) {
        self.fans.clear();
        self.head = 0;
    }

    fn restore(&mut self, board: &Board) {
        for at in self.starts[self.starts.len() - 1]..self.trail.len() {
            let (cell, digit) = self.trail[at];
            self.sets[board.shape.index(cell)] = self.of(board, cell) | DigitSet::only(digit);
        }
    }

    pub fn footprint(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.sets[..])
            + size_of_val(&self.fans[..])
            + size_of_val(&self.trail[..])
            + size_of_val(&self.starts[..])
    }
}

fn pick(search: &Search) -> Option<Choice> {
    let (board, domains) = (&search.board, search.domains()?);
    let cell = match search.options.pick {
        Pick::First => board.first_gap(),
        Pick::Fewest => board.gaps().min_by_key(|&cell| domains.of(board, cell).len()),
    }?;
    Some(Choice { cell, digits: domains.of(board, cell), forced: None })
}

fn infer(search: &mut Search) -> bool {
    let Search { board, calls, last, notes: Notes::Domains(domains), .. } = search else {
        return false;
    };
    let is_wiped_out = |cell| domains.of(board, cell).is_empty();
    match (*last, domains.trail.last()) {
        (None, _) if board.gaps().any(is_wiped_out) => {
            domains.empty_queue();
            search.emit(Kind::Exhausted);
            return true;
        }
        (Some(Kind::Strike), Some(&(cell, _))) if is_wiped_out(cell) => {
            search.emit_at(Kind::WipeOut, cell);
            return true;
        }
        (None | Some(Kind::Strike), _) => {}
        (Some(Kind::Lock), _) => {
            domains.starts.push(domains.trail.len());
            domains.fans.extend(calls.last().map(|call| Fan::to(call.cell)));
        }
        (Some(Kind::WipeOut | Kind::DeadEnd | Kind::Solved), _) => {
            domains.empty_queue();
            // A backtrack follows, unless no lock is left.
            if domains.starts.len() > 1 {
                domains.restore(board);
            }
            return false;
        }
        (Some(Kind::Backtrack), _) => {
            domains.trail.truncate(domains.starts.pop().unwrap_or(0));
            return false;
        }
        _ => return false,
    }
    let Some(cell) = domains.revise(board) else {
        domains.empty_queue();
        return false;
    };
    search.emit_at(Kind::Strike, cell);
    true
}
