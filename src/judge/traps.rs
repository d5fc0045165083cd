//! Puzzles that catch a check which leaves out a part of a row, a column or a box.
//!
//! A *trap* is a few empty cells whose two digits could change places, but for one given that each
//! cell sees through one unit alone. A check that misses those givens accepts the swap, and the
//! solver ends with an illegal grid. Here only the rows keep 2 and 7 from changing places:
//!
//! ```text
//! . 5 1 | 9 4 2      the solution has 7 in the first row
//! . 8 3 | 1 6 7      and 2 in the second
//! ```
//!
//! There is a trap for each pair of positions in a unit. A trap needs at least two cells, since a
//! digit that is doubled in one unit is doubled in another too. So a check that overlooks one given
//! from one cell alone never ends with an illegal grid, and no puzzle could catch it.
//!
//! A box's trap spans four boxes in a rectangle, and any rectangle takes in a box of the diagonal.
//! So there are also *rings* of six boxes, for a check that works in only one box of each band.

use crate::solve::solve_within;
use crate::{Cell, Digit, Puzzle, Shape, Unit, Verdict};

/// A 9×9 needs 24 for all its pairs of positions.
const MOST_PUZZLES: usize = 30;
/// A larger board gets only the pairs that come first, since each puzzle takes long to make.
const MOST_LARGE_PUZZLES: usize = 6;
const PLACES_TRIED: usize = 150;
/// After this many traps of one unit that don't fit, a puzzle is taken to have no room for more.
const MOST_MISFITS: usize = 12;
/// A set of traps that takes more work than this to complete is passed over.
const MOST_WORK: u64 = 6_000;

/// An empty cell at one position in a unit, and a given at another. Positions count from 0.
#[derive(Clone, Copy)]
struct Relation {
    unit: Unit,
    empty: usize,
    given: usize,
    /// For a ring, the stack that it leaves out in each of the first three bands.
    ring: Option<[usize; 3]>,
}

#[derive(Clone, Copy)]
struct Part {
    cell: Cell,
    digit: Digit,
    is_empty: bool,
}

/// Each has one solution. Each comes twice, with its digits reversed the second time, so that the
/// wrong digit is tried first whichever way a solver counts.
pub fn traps(shape: Shape) -> Vec<Puzzle> {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state * 48_271 % 0x7fff_ffff;
        state as usize % limit
    };
    let mut waiting = relations(shape);
    let mut puzzles = Vec::new();
    for _ in 0..if shape.size() > 9 { MOST_LARGE_PUZZLES } else { MOST_PUZZLES } {
        let (mut parts, mut packed, mut misfits) = (Vec::new(), None, [0; 3]);
        waiting.retain(|&relation| {
            for _ in
                0..if misfits[relation.unit as usize] < MOST_MISFITS { PLACES_TRIED } else { 0 }
            {
                let more = [&parts[..], &place(shape, relation, &mut below)].concat();
                if let Some(puzzle) = puzzle_with(shape, &more) {
                    (parts, packed) = (more, Some(puzzle));
                    return false;
                }
            }
            misfits[relation.unit as usize] += 1;
            true
        });
        puzzles.extend(packed.into_iter().flat_map(|puzzle| [reversed(&puzzle), puzzle]));
    }
    puzzles
}

/// Those that no other unit covers: cells that share a box as well as a line are left out.
fn relations(shape: Shape) -> Vec<Relation> {
    let size = shape.size();
    let (height, width) = (shape.box_rows(), shape.box_cols());
    let is_sole = |&Relation { unit, empty, given, .. }: &Relation| match unit {
        Unit::Row => empty / width != given / width,
        Unit::Column => empty / height != given / height,
        Unit::Box => empty / width != given / width && empty % width != given % width,
    };
    let pairs = (1..size).flat_map(|gap| (0..size).map(move |given| ((given + gap) % size, given)));
    let all = pairs.flat_map(|(empty, given)| {
        Unit::ALL.map(|unit| Relation { unit, empty, given, ring: None })
    });
    let mut sole: Vec<Relation> = all.filter(is_sole).collect();
    if height.min(width) >= 3 {
        let rings = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [1, 0, 2], [0, 2, 1]];
        let ring =
            |ring| Relation { unit: Unit::Box, empty: 0, given: width + 1, ring: Some(ring) };
        sole.splice(..0, rings.map(ring));
    }
    // A box's trap is the largest, and the others fill the room that it leaves.
    sole.sort_by_key(|relation| relation.unit != Unit::Box);
    sole
}

/// A trap for the relation, with its digits and its rows or columns chosen at random.
fn place(shape: Shape, relation: Relation, below: &mut impl FnMut(usize) -> usize) -> Vec<Part> {
    let size = shape.size();
    let (height, width) = (shape.box_rows(), shape.box_cols());
    let mut two_below = |limit: usize| {
        let first = below(limit);
        [first, (first + 1 + below(limit - 1)) % limit]
    };
    let digits = two_below(size).map(|digit| digit as Digit + 1);
    let [band, other_band] = two_below(size / height).map(|band| band * height);
    let [stack, other_stack] = two_below(size / width).map(|stack| stack * width);
    // The corner of each unit that takes part, and which of the two digits its empty cell has.
    let units = match relation.unit {
        Unit::Row => {
            two_below(height).into_iter().zip(0..).map(|(row, n)| (band + row, 0, n)).collect()
        }
        Unit::Column => {
            two_below(width).into_iter().zip(0..).map(|(col, n)| (0, stack + col, n)).collect()
        }
        Unit::Box => match relation.ring {
            Some(ring) => (0..6)
                .map(|at| (at / 2 * height, ring[(at / 2 + 1 + at % 2) % 3] * width, at % 2))
                .collect(),
            None => vec![
                (band, stack, 0),
                (band, other_stack, 1),
                (other_band, stack, 1),
                (other_band, other_stack, 0),
            ],
        },
    };
    let parts = units.into_iter().flat_map(|(top, left, which): (usize, usize, usize)| {
        let part = |position: usize, digit, is_empty| {
            let (row, col) = match relation.unit {
                Unit::Row => (top, position),
                Unit::Column => (position, left),
                Unit::Box => (top + position / width, left + position % width),
            };
            Part { cell: shape.cell(row * size + col), digit, is_empty }
        };
        // With all its givens in one position, a ring would need both digits in one cell.
        let given = relation.given * if relation.ring.is_some() { 1 + which } else { 1 };
        [part(relation.empty, digits[which], true), part(given, digits[1 - which], false)]
    });
    parts.collect()
}

/// A full grid that has these parts, less the empty ones. None unless that has just one solution.
fn puzzle_with(shape: Shape, parts: &[Part]) -> Option<Puzzle> {
    let mut cells = vec![0; shape.cell_count()];
    for part in parts {
        if std::mem::replace(&mut cells[shape.index(part.cell)], part.digit) != 0 {
            return None;
        }
    }
    let mut cells = verdict_on(&Puzzle::from_digits(shape, cells)).solution()?.cells().to_vec();
    for part in parts.iter().filter(|part| part.is_empty) {
        cells[shape.index(part.cell)] = 0;
    }
    let puzzle = Puzzle::from_digits(shape, cells);
    matches!(verdict_on(&puzzle), Verdict::Unique(_)).then_some(puzzle)
}

fn verdict_on(puzzle: &Puzzle) -> Verdict {
    solve_within(puzzle, MOST_WORK * if puzzle.shape().size() > 9 { 20 } else { 1 })
}

fn reversed(puzzle: &Puzzle) -> Puzzle {
    let size = puzzle.shape().size() as Digit;
    Puzzle::from_fn(puzzle.shape(), |cell| match puzzle.digit_at(cell) {
        0 => 0,
        digit => size + 1 - digit,
    })
}
