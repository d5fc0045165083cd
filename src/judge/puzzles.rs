//! Puzzles that bring faults out, and smaller ones on which a fault may still show.
//! All but `unsolvable` have exactly one solution.

use super::evidence::empty_cells;
use super::traps::traps;
use crate::{Cell, Event, Generator, Puzzle, Search, Shape, Strategy};
use std::cell::RefCell;

/// The shares of empty cells, in hundredths. At the last, a plain search backtracks for some
/// hundreds of steps, which even a slow program does at once.
const EMPTY_SHARES: [usize; 8] = [12, 25, 35, 42, 46, 50, 50, 52];
const NEEDING_A_GUESS: usize = 3;
const SEEDS_TRIED: u64 = 40;
const FRESH_PUZZLES: u64 = 10;
const FRESH_EMPTY_SHARE: usize = 48;

/// The puzzles that have been made so far, since making them costs more than a JavaScript trial.
type Cache = RefCell<Vec<(Shape, Vec<Puzzle>)>>;
thread_local! {
    static LADDERS: Cache = const { RefCell::new(Vec::new()) };
    static TRAPS: Cache = const { RefCell::new(Vec::new()) };
}

fn cached(cache: &Cache, shape: Shape, make: fn(Shape) -> Vec<Puzzle>) -> Vec<Puzzle> {
    let known = cache.borrow().iter().find(|(one, _)| *one == shape).map(|(_, all)| all.clone());
    known.unwrap_or_else(|| {
        let puzzles = make(shape);
        cache.borrow_mut().push((shape, puzzles.clone()));
        puzzles
    })
}

/// Puzzles that get harder, up to some that need a guess.
pub fn ladder(shape: Shape) -> Vec<Puzzle> {
    LADDERS.with(|cache| cached(cache, shape, make_ladder))
}

pub fn trap_puzzles(shape: Shape) -> Vec<Puzzle> {
    TRAPS.with(|cache| cached(cache, shape, traps))
}

/// Any program that can be given a puzzle solves this one, unless its check is broken.
pub fn one_empty(shape: Shape) -> Puzzle {
    ladder(shape).swap_remove(0)
}

/// A puzzle that takes a few steps, and that a program solves only if it reads the board rightly.
pub fn warm_up(shape: Shape) -> Puzzle {
    ladder(shape).swap_remove(3)
}

/// A puzzle as easy as the warm-up, with another solution.
pub fn after_warm_up(shape: Shape) -> Puzzle {
    ladder(shape).swap_remove(4)
}

/// No givens clash, but no digit fits in the first cell. That cell's own digit stands at the end of its row.
pub fn unsolvable(shape: Shape) -> Puzzle {
    let full = dug(shape, 0, Some(shape.cell_count()));
    let (moved, end) = (full.cells()[0], shape.cell(shape.size() - 1));
    Puzzle::from_fn(shape, |cell| match full.digit_at(cell) {
        _ if cell == end => moved,
        digit if digit == moved => 0,
        digit => digit,
    })
}

/// Every puzzle that an examination may ask for besides the user's, each with any that must be solved
/// first in the same run. A smaller witness is made only from a failed run, so those are not among them.
pub fn trial_puzzles(shape: Shape) -> Vec<(Puzzle, Option<Puzzle>)> {
    let alone = ladder(shape).into_iter().chain(trap_puzzles(shape)).chain([unsolvable(shape)]);
    let second_call = (after_warm_up(shape), Some(warm_up(shape)));
    alone.map(|puzzle| (puzzle, None)).chain([second_call]).collect()
}

/// Puzzles that a program can't have been fitted to.
pub fn fresh(shape: Shape, seed: u64) -> Vec<Puzzle> {
    let givens = givens_for(shape, FRESH_EMPTY_SHARE);
    (0..FRESH_PUZZLES).map(|at| dug(shape, seed.wrapping_add(at), givens)).collect()
}

fn givens_for(shape: Shape, empty_share: usize) -> Option<usize> {
    // Larger boards are as hard with a smaller share.
    let scale = if shape.size() > 9 { 150 } else { 100 };
    Some(shape.cell_count() - shape.cell_count() * empty_share / scale)
}

fn make_ladder(shape: Shape) -> Vec<Puzzle> {
    let count = shape.cell_count();
    // With one cell empty, it is on the diagonal, in the first box, and needs a middling digit. Most
    // wrong indices, box formulas and loop bounds then still fill it.
    let middle = Cell { row: 1, col: 1 };
    let is_middling = |full: &Puzzle| (2..shape.size() as u8).contains(&full.digit_at(middle));
    let mut fulls = (0..).map(|seed| dug(shape, seed, Some(count)));
    let full = fulls.find(is_middling).unwrap_or_else(|| unreachable!("the seeds never end"));
    let without = |is_dug: &dyn Fn(Cell) -> bool| {
        Puzzle::from_fn(shape, |cell| if is_dug(cell) { 0 } else { full.digit_at(cell) })
    };
    let mut ladder = vec![
        without(&|cell| cell == middle),
        without(&|cell| [0, count - 1].contains(&shape.index(cell))),
        // Every digit is needed once.
        without(&|cell| cell.row == middle.row),
    ];
    let givens = |share| givens_for(shape, share);
    ladder.extend((1..).zip(EMPTY_SHARES).map(|(seed, share)| dug(shape, seed, givens(share))));
    if shape.size() <= 9 {
        let mut halves = (0..SEEDS_TRIED).map(|seed| dug(shape, seed, Some(count / 2)));
        ladder.extend(halves.find(needs_a_second_digit_at_once));
        let stalling = (0..SEEDS_TRIED).filter_map(|seed| needing_a_guess(&dug(shape, seed, None)));
        ladder.extend(stalling.take(NEEDING_A_GUESS));
    }
    ladder
}

fn dug(shape: Shape, seed: u64, givens: Option<usize>) -> Puzzle {
    let mut generator = Generator::new(shape, seed, givens);
    while !generator.advance() {}
    generator.puzzle()
}

/// Whether a plain search's first wrong guess fails in the very next cell. It then leaves nothing
/// behind, so a program that never erases still gets to retry, and is told from one that never would.
fn needs_a_second_digit_at_once(puzzle: &Puzzle) -> bool {
    let search = Search::new(puzzle, Strategy::Backtracking.into()).into_iter().flatten();
    let mut changes = search
        .filter(|event| matches!(event, Event::Lock { .. } | Event::Backtrack { .. }))
        .skip_while(|event| matches!(event, Event::Lock { .. }));
    matches!(changes.nth(1), Some(Event::Lock { .. }))
}

/// The puzzle three forced digits before it needs a guess, if it does and is by then a quick one.
fn needing_a_guess(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut search = Search::new(puzzle, Strategy::Propagation.into()).ok()?;
    let mut boards = vec![puzzle.clone()];
    loop {
        match search.next()? {
            Event::Lock { reason: Some(_), .. } => boards.push(search.board()),
            Event::Lock { .. } => break,
            _ => {}
        }
    }
    let board = boards.into_iter().nth_back(3)?;
    (empty_cells(&board).len() * 2 <= board.cells().len()).then_some(board)
}

/// Fills a failing puzzle's empty cells from its solution, in ever shorter stretches, and keeps each
/// filling that still fails.
pub struct Shrinker {
    puzzle: Puzzle,
    solution: Puzzle,
    stretch: usize,
    /// Among the empty cells.
    start: usize,
}

impl Shrinker {
    pub fn new(puzzle: Puzzle, solution: Puzzle) -> Self {
        Self { stretch: empty_cells(&puzzle).len() / 2, start: 0, puzzle, solution }
    }

    /// The next puzzle to try.
    pub fn candidate(&self) -> Option<Puzzle> {
        let empty = empty_cells(&self.puzzle);
        if self.stretch == 0 || empty.len() == 1 {
            return None;
        }
        let filled = &empty[self.start..empty.len().min(self.start + self.stretch)];
        Some(Puzzle::from_fn(self.puzzle.shape(), |cell| {
            let source = if filled.contains(&cell) { &self.solution } else { &self.puzzle };
            source.digit_at(cell)
        }))
    }

    /// Moves on from the candidate.
    pub fn advance(&mut self, still_fails: bool) {
        match self.candidate() {
            Some(smaller) if still_fails => self.puzzle = smaller,
            _ => self.start += self.stretch,
        }
        let empty = empty_cells(&self.puzzle).len();
        if self.start >= empty || self.stretch >= empty {
            (self.start, self.stretch) = (0, self.stretch.min(empty) / 2);
        }
    }
}
