//! Generated puzzles: proper, varied, and the same for ever.

mod common;

use common::shapes;
use std::collections::HashSet;
use sudoku_stepper::{Generator, Puzzle, Shape, generate, solve};

/// Users keep seeds in their pages. If this fails, undo the change; don't update the list.
#[rustfmt::skip]
const PINNED: [(&str, u64, &str); 8] = [
    ("2x2", 0, "1.......2..3.12."),
    ("2x3", 1, ".4..5.5..3..2.......1..3...16..5...."),
    ("3x2", 1, ".2..3.6...5....1....4.....35...4...."),
    ("2x4", 2, "3.....41...58........1..8..7.......3......6..4.54.3...2812..56.."),
    ("3x3", 7, "..834..7.4........9...62........7..5...........6..37418.....6.4..75..38..29...1.."),
    ("3x3", u64::MAX, ".8..3....237.....9.....6....9...86.41....9..2.6...3.71....17...4....2.9...1.9.8.."),
    ("4x3", 3, "..B.17......5....8.6B92..4...B.28......62.94....6.5.....41..C.....23..B...195...........B2.95.A...7.65..3B.C4..C.9B8.5.....13.....8A........92.."),
    ("4x4", 4, "E.69.G8..1.52.F..B.A7.E.2.G.1...G..8.B....74.........4...C..87.53AD1.E5...C.G......E.....3..F..72..58.A..946.3..46C.........A8..1....7B...6..2....9.E...1.A.7.6.......639D2C.E..CD......E.....4A..B....26...D1.....G.3..789....2A.2...C6..1.........D.79.B......"),
];

fn givens(puzzle: &Puzzle) -> usize {
    puzzle.cells().iter().filter(|&&digit| digit != 0).count()
}

/// The puzzle, and how many slices it took.
fn dig_to(shape: Shape, seed: u64, givens: Option<usize>) -> (Puzzle, usize) {
    let mut generator = Generator::new(shape, seed, givens);
    let slices = (1..).find(|_| generator.advance()).unwrap();
    assert!(generator.advance());
    (generator.puzzle(), slices)
}

#[test]
fn seeds_keep_their_puzzles() {
    for (shape, seed, puzzle) in PINNED {
        assert_eq!(generate(shape.parse().unwrap(), seed).to_string(), puzzle, "{shape} {seed}");
    }
}

#[test]
fn a_puzzle_has_one_solution_and_needs_every_given() {
    for shape in shapes() {
        for seed in 0..if shape.size() > 9 { 2 } else { 20 } {
            let (puzzle, slices) = dig_to(shape, seed, None);
            assert!(slices < 10_000, "{shape} {seed} took {slices} slices");
            assert_eq!((puzzle.shape(), solve(&puzzle).status()), (shape, "unique"), "{puzzle}");
            for at in (0..shape.cell_count()).filter(|&at| puzzle.cells()[at] != 0) {
                let mut cells = puzzle.cells().to_vec();
                cells[at] = 0;
                let dug = Puzzle::new(shape, cells).unwrap();
                assert_eq!(solve(&dug).status(), "multiple", "{dug}");
            }
        }
    }
}

#[test]
fn digging_stops_at_the_givens_asked_for() {
    for shape in shapes() {
        let (cells, fewest) = (shape.cell_count(), generate(shape, 5));
        for wanted in [usize::MAX, cells, cells - 1, cells / 2, givens(&fewest), 0] {
            let (puzzle, _) = dig_to(shape, 5, Some(wanted));
            assert_eq!(givens(&puzzle), wanted.clamp(givens(&fewest), cells), "{shape} {wanted}");
            assert_eq!(solve(&puzzle), solve(&fewest));
        }
    }
}

#[test]
fn an_unfinished_puzzle_has_one_solution_too() {
    let mut generator = Generator::new("3x3".parse().unwrap(), 6, None);
    while !generator.advance() {
        assert_eq!(solve(&generator.puzzle()).status(), "unique");
    }
}

#[test]
fn every_full_4x4_grid_turns_up() {
    let shape = "2x2".parse().unwrap();
    let grids: HashSet<_> = (0..4000).map(|seed| dig_to(shape, seed, Some(16)).0).collect();
    assert!(grids.iter().all(|grid| grid.check().is_ok()));
    assert_eq!(grids.len(), 288);
}
