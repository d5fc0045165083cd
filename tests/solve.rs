//! The verdict, against known answers and a plain counter.

mod common;

use common::{line, random_puzzle, shapes};
use sudoku_stepper::{Prover, Puzzle, Unit, Verdict, solve};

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
