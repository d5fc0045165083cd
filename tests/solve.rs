//! The verdict, against known answers and a plain counter.

mod common;

use common::{line, random_puzzle, shapes};
use sudoku_stepper::{Prover, Puzzle, Shape, Unit, Verdict, solve};

/// Counts solutions up to two, by plain backtracking on the cell with fewest digits.
fn count(puzzle: &Puzzle, cells: &mut [u8]) -> usize {
    let shape = puzzle.shape();
    let units = |at| Unit::ALL.map(|unit| (unit as usize, shape.unit_of(unit, shape.cell(at))));
    let mut used = [[0u32; 16]; 3];
    for (at, digit) in cells.iter().enumerate() {
        units(at).iter().for_each(|&(unit, number)| used[unit][number] |= 1 << digit);
    }
    let taken = |at| units(at).iter().fold(1, |all, &(unit, number)| all | used[unit][number]);
    let empty = (0..cells.len()).filter(|&at| cells[at] == 0);
    let Some(at) = empty.max_by_key(|&at| taken(at).count_ones()) else { return 1 };
    let mut found = 0;
    for digit in 1..=shape.size() as u8 {
        if found < 2 && taken(at) & 1 << digit == 0 {
            cells[at] = digit;
            found += count(puzzle, cells);
        }
    }
    cells[at] = 0;
    found.min(2)
}

fn assert_solves(solution: &Puzzle, puzzle: &Puzzle) {
    assert_eq!(solution.shape(), puzzle.shape());
    assert_eq!(solution.clashes(), [], "{puzzle}");
    for (&digit, &given) in solution.cells().iter().zip(puzzle.cells()) {
        assert!(digit != 0 && (given == 0 || given == digit), "{solution} for {puzzle}");
    }
}

/// The puzzle's status, once all that comes with it is checked.
fn checked_status(puzzle: &Puzzle) -> &'static str {
    let verdict = solve(puzzle);
    match &verdict {
        Verdict::Unique(solution) => assert_solves(solution, puzzle),
        Verdict::Multiple(first, second) => {
            assert_solves(first, puzzle);
            assert_solves(second, puzzle);
            assert_ne!(first, second);
        }
        Verdict::Conflict(clashes) => assert_eq!(*clashes, puzzle.clashes()),
        Verdict::None | Verdict::Undecided(_) => assert_eq!(puzzle.clashes(), []),
    }
    verdict.status()
}

fn awkward() -> impl Iterator<Item = (&'static str, Puzzle)> {
    include_str!("vectors/awkward.tsv").lines().skip(1).map(|row| {
        let fields: Vec<_> = row.split('\t').collect();
        (fields[0], line(fields[1]))
    })
}

#[test]
fn awkward_puzzles_get_their_verdicts() {
    assert_eq!(awkward().count(), 10);
    for (status, puzzle) in awkward() {
        assert_eq!(checked_status(&puzzle), status, "{puzzle}");
    }
}

#[test]
fn agrees_with_a_plain_counter_in_every_shape() {
    let mut rng = fastrand::Rng::with_seed(1);
    for shape in shapes() {
        let mut seen = [0; 3];
        for _ in 0..400 {
            let most = if shape.size() > 9 { 50 } else { 70 };
            let blanks = rng.usize(..=shape.cell_count() * most / 100);
            let puzzle = random_puzzle(&mut rng, shape, blanks);
            let solutions = count(&puzzle, &mut puzzle.cells().to_vec());
            let status = ["none", "unique", "multiple"][solutions];
            assert_eq!(checked_status(&puzzle), status, "{shape} {puzzle}");
            seen[solutions] += 1;
        }
        assert!(seen.iter().all(|&times| times >= 5), "{shape}: {seen:?}");
    }
}

#[test]
fn a_proof_is_undecided_until_it_ends() {
    let shape = "4x4".parse().unwrap();
    let mut prover = Prover::new(&Puzzle::new(shape, vec![0; 256]).unwrap());
    assert_eq!((prover.verdict(), prover.has_solution()), (Verdict::Undecided(None), None));
    while !prover.advance() {
        let Verdict::Undecided(found) = prover.verdict() else { panic!("decided too soon") };
        assert_eq!(prover.has_solution(), found.map(|_| true));
    }
    let (verdict, work) = (prover.verdict(), prover.work());
    assert_eq!((verdict.status(), prover.has_solution()), ("multiple", Some(true)));
    assert!(prover.advance());
    assert_eq!((prover.verdict(), prover.work()), (verdict, work));
}

/// The most work a 9×9 may take here: a few milliseconds' worth.
const QUICK: u64 = Prover::BUDGET / 40;

/// Unsolvable grids, found by hill-climbing on work.
const STUBBORN: [&str; 4] = [
    "........9..9.3........9.6.7.5....9............1....7.6.679.........4.....4..8....",
    "3.......9...........5.....21.......5.2.......6.........1....7........6..59.2.....",
    ".............5..3.....7.....4......6.7..4......1...........3...754.......8...1...",
    "......5.1...........64.7........3.7........6........4..........7....6............",
];

/// The status, and the work it took. Fails past `limit`, or if one slice is large.
fn prove_within(puzzle: &Puzzle, limit: u64) -> (&'static str, u64) {
    let mut prover = Prover::new(puzzle);
    loop {
        let before = prover.work();
        let decided = prover.advance();
        assert!(prover.work() - before < 10_000, "a long slice on {puzzle}");
        assert!(prover.work() <= limit, "too much work on {puzzle}");
        if decided {
            return (prover.verdict().status(), prover.work());
        }
    }
}

/// The same 9×9 with its digits renamed, its rows reordered, and a quarter turn, a few times over.
fn disguise(rng: &mut fastrand::Rng, mut puzzle: Puzzle) -> Puzzle {
    for _ in 0..rng.usize(2..4) {
        let mut digits: Vec<u8> = (0..=9).collect();
        rng.shuffle(&mut digits[1..]);
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        let rows = bands.as_flattened().iter().flat_map(|row| &puzzle.cells()[9 * row..][..9]);
        let cells = rows.map(|&digit| digits[usize::from(digit)]).collect();
        puzzle = Puzzle::new(puzzle.shape(), cells).unwrap().rotated();
    }
    puzzle
}

/// Up to `givens` random digits that don't clash.
fn scatter(rng: &mut fastrand::Rng, shape: Shape, givens: usize) -> Puzzle {
    let mut cells = vec![0; shape.cell_count()];
    for _ in 0..givens {
        let (cell, digit) = (shape.cell(rng.usize(..cells.len())), rng.u8(1..=shape.size() as u8));
        let mut peers =
            Unit::ALL.iter().flat_map(|&unit| shape.cells_of(unit, shape.unit_of(unit, cell)));
        if peers.all(|peer| cells[shape.index(peer)] != digit) {
            cells[shape.index(cell)] = digit;
        }
    }
    Puzzle::new(shape, cells).unwrap()
}

#[test]
fn awkward_puzzles_are_quick_in_any_disguise() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (status, puzzle) in awkward().chain(STUBBORN.map(|text| ("none", line(text)))) {
        assert_eq!(prove_within(&puzzle, QUICK).0, status, "{puzzle}");
        for _ in 0..if puzzle.shape().size() == 9 { 200 } else { 0 } {
            let puzzle = disguise(&mut rng, puzzle.clone());
            assert_eq!(prove_within(&puzzle, QUICK).0, status, "{puzzle}");
        }
    }
}

#[test]
fn random_sparse_grids_are_quick() {
    let mut rng = fastrand::Rng::with_seed(3);
    for shape in shapes() {
        for _ in 0..if shape.size() == 9 { 50_000 } else { 200 } {
            let givens = rng.usize(..shape.cell_count() / 2);
            let puzzle = scatter(&mut rng, shape, givens);
            assert_eq!(prove_within(&puzzle, QUICK).0, checked_status(&puzzle), "{puzzle}");
        }
    }
}

#[test]
fn grids_that_trap_the_first_engine_get_two_solutions_from_the_second() {
    for text in [
        "............78..............8...7..........7..7...6.89..........9.1.....2......9.",
        ".............9...................9...5................4.....5......1.............",
        "...8....6...45....45........2.64........8.......5..7.126......................1..",
    ] {
        assert!(prove_within(&line(text), QUICK).1 > 40_000, "{text} no longer hands over");
        assert_eq!(checked_status(&line(text)), "multiple");
    }
}

#[test]
fn every_pair_of_equal_givens_in_a_unit_is_a_conflict() {
    for shape in shapes().into_iter().filter(|shape| shape.size() <= 9) {
        for second in 0..shape.cell_count() {
            for first in 0..second {
                let mut cells = vec![0; shape.cell_count()];
                let digit = (first % shape.size() + 1) as u8;
                (cells[first], cells[second]) = (digit, digit);
                let puzzle = Puzzle::new(shape, cells).unwrap();
                let status = if puzzle.check().is_ok() { "multiple" } else { "conflict" };
                assert_eq!(checked_status(&puzzle), status, "{shape} {puzzle}");
            }
        }
    }
}

#[test]
fn a_large_row_with_too_few_places_for_its_digits_has_no_solution() {
    let grid = |rows: [&str; 4]| {
        line(&format!("{:.<256}", rows.map(|row| format!("{row:.<16}")).concat()))
    };
    let five_in_four = grid(["", "1234....5", "5...1234", "....5...1234"]);
    assert_eq!(prove_within(&five_in_four, QUICK).0, "none");
    // This one takes many restarts.
    let nine_in_eight = grid(["", "12349", "56781234", "9...5678"]);
    assert_eq!(prove_within(&nine_in_eight, Prover::BUDGET / 4).0, "none");
}
