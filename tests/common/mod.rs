#![allow(dead_code, reason = "each test binary uses its own part")]

pub mod inference;
pub mod reference;

use sudoku_stepper::{Bug, Find, Options, Pick, Puzzle, Shape, Strategy};

/// Reads the one-line form without the parser, so that other tests don't lean on it.
pub fn line(text: &str) -> Puzzle {
    let cells: Vec<u8> = text.chars().map(|c| c.to_digit(17).unwrap_or(0) as u8).collect();
    Puzzle::new(Shape::for_size(cells.len().isqrt()).unwrap(), cells).unwrap()
}

/// Every size, with oblong boxes both ways round.
pub fn shapes() -> Vec<Shape> {
    let boxes = ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "3x4", "4x3", "4x4"];
    boxes.iter().map(|text| text.parse().unwrap()).collect()
}

/// A legal puzzle with up to `blanks` empty cells. One in three gets a wrong given, and so most
/// often no solution.
pub fn random_puzzle(rng: &mut fastrand::Rng, shape: Shape, blanks: usize) -> Puzzle {
    let size = shape.size();
    let mut digits: Vec<u8> = (1..=size as u8).collect();
    rng.shuffle(&mut digits);
    let shift = |row: usize| row % shape.box_rows() * shape.box_cols() + row / shape.box_rows();
    let mut cells: Vec<u8> =
        (0..size * size).map(|at| digits[(shift(at / size) + at % size) % size]).collect();
    let mut order: Vec<usize> = (0..cells.len()).collect();
    rng.shuffle(&mut order);
    order.iter().take(blanks).for_each(|&at| cells[at] = 0);
    for _ in 0..if rng.u8(..3) == 0 { 200 } else { 0 } {
        let mut spoilt = cells.clone();
        spoilt[rng.usize(..cells.len())] = rng.u8(1..=size as u8);
        if spoilt != cells && Puzzle::new(shape, spoilt.clone()).unwrap().check().is_ok() {
            cells = spoilt;
            break;
        }
    }
    Puzzle::new(shape, cells).unwrap()
}

/// Every strategy: finding the first solution, finding all, and with each bug or pick that it takes.
pub fn all_options() -> Vec<Options> {
    options_with_bugs().chain(inference_options()).collect()
}

pub fn inference_options() -> impl Iterator<Item = Options> {
    [Strategy::ForwardChecking, Strategy::ArcConsistency]
        .into_iter()
        .flat_map(|strategy| {
            [Pick::First, Pick::Fewest].map(|pick| Options::from(strategy).pick(pick))
        })
        .flat_map(|plain| [plain, plain.find(Find::All)])
}

pub fn options_with_bugs() -> impl Iterator<Item = Options> {
    let strategies =
        [Strategy::Backtracking, Strategy::Candidates, Strategy::Mrv, Strategy::Propagation];
    let variants = |plain: Options| {
        let bugs = [Bug::NoUndo, Bug::NoStop, Bug::NoRetry, Bug::NoBox].map(|bug| plain.bug(bug));
        [plain, plain.find(Find::All)].into_iter().chain(bugs)
    };
    strategies.into_iter().map(Options::from).flat_map(variants)
}

/// Calls `check` with `rounds` seeded random puzzles for each shape and each set of options.
pub fn for_random_runs(rounds: usize, mut check: impl FnMut(&mut fastrand::Rng, &Puzzle, Options)) {
    let mut rng = fastrand::Rng::with_seed(2026);
    for shape in shapes() {
        for options in all_options() {
            for _ in 0..rounds {
                let cells = shape.cell_count();
                let blanks = rng.usize(cells * 2 / 5..=cells * 4 / 5);
                let puzzle = random_puzzle(&mut rng, shape, blanks);
                check(&mut rng, &puzzle, options);
            }
        }
    }
}
