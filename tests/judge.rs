//! Recordings and the judge, with the engine's own searches as the programs on trial.

mod common;

use common::{for_random_runs, line};
use sudoku_stepper::{
    Bug, Cell, Change, CheckProbe, Ending, Event, Examination, Options, Outcome, Puzzle, Recording,
    Report, Search, Seen, Severity, Shape, Strategy, Unit, Way, judge_answer, judge_log,
    read_answer, read_log,
};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const STRATEGIES: [Strategy; 4] =
    [Strategy::Backtracking, Strategy::Candidates, Strategy::Mrv, Strategy::Propagation];

/// Records at most so many changes, and hands `look` each state on the way.
fn record(
    puzzle: &Puzzle,
    options: Options,
    most: usize,
    mut look: impl FnMut(usize, &[u8]),
) -> (Recording, Ending) {
    let mut recording = Recording::new(puzzle.clone());
    let mut board = puzzle.cells().to_vec();
    for event in Search::new(puzzle, options).unwrap() {
        let (cell, digit) = match event {
            Event::Lock { row, col, digit, .. } => (Cell { row, col }, digit),
            Event::Backtrack { row, col, .. } => (Cell { row, col }, 0),
            _ => continue,
        };
        if recording.length() == most {
            break;
        }
        if std::mem::replace(&mut board[puzzle.shape().index(cell)], digit) != digit {
            recording.push(Change { cell, digit }).unwrap();
            look(recording.length(), &board);
        }
    }
    let mut ending = Ending::default();
    ending.boards.push(board);
    (recording, ending)
}

/// The report on a function that takes any board.
fn report_on(puzzle: &Puzzle, run: impl Fn(&Puzzle) -> (Recording, Ending)) -> Report {
    let mut examination =
        Examination::new(vec![Way::function(puzzle.shape())], puzzle.clone(), true);
    while let Some(request) = examination.request() {
        let (recording, ending) = run(&request.puzzle);
        examination.add(&recording, &ending);
    }
    examination.report().unwrap()
}

fn examine(puzzle: &Puzzle, options: Options) -> Report {
    report_on(puzzle, |puzzle| record(puzzle, options, Recording::LIMIT, |_, _| {}))
}

fn faults(report: &Report) -> Vec<Seen> {
    let findings = report.findings.iter();
    findings.filter(|one| one.severity == Severity::Fault).map(|one| one.seen.clone()).collect()
}

#[test]
fn any_position_of_a_recording_has_the_board_that_the_program_had() {
    for_random_runs(1, |rng, puzzle, options| {
        if options.bug.is_some() {
            return;
        }
        let mut samples = Vec::new();
        let (recording, _) = record(puzzle, options, 3000, |position, board| {
            if position < 5 || rng.u8(..) < 4 {
                samples.push((position, board.to_vec()));
            }
        });
        for (position, board) in samples {
            assert_eq!(recording.at(position).board().cells(), board);
        }
    });
}

#[test]
fn no_strategy_is_given_a_fault_on_any_puzzle() {
    let mut rng = fastrand::Rng::with_seed(12);
    for shape in ["2x2", "2x3", "3x2", "3x3"].map(|text| text.parse().unwrap()) {
        for strategy in STRATEGIES {
            for blanks in [1, 5, 12, 40] {
                let puzzle = common::random_puzzle(&mut rng, shape, blanks);
                let report = examine(&puzzle, strategy.into());
                assert_eq!((faults(&report), report.passed), (vec![], true), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn each_bug_is_named_even_from_a_puzzle_that_hides_it() {
    let one_empty =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286.79";
    for text in [CLASSIC, one_empty] {
        let fault_of = |bug| {
            let options = Options::from(Strategy::Backtracking).bug(bug);
            faults(&examine(&line(text), options)).remove(0)
        };
        assert!(matches!(fault_of(Bug::NoUndo), Seen::NoUndo { .. }));
        assert!(matches!(fault_of(Bug::NoStop), Seen::NoStop { .. }));
        assert!(matches!(fault_of(Bug::NoRetry), Seen::NoRetry { .. }));
        assert!(matches!(fault_of(Bug::NoBox), Seen::BadCheck { .. }));
    }
    let options = Options::from(Strategy::Backtracking).bug(Bug::NoUndo);
    assert_eq!(examine(&line(one_empty), options).outcome, Outcome::Solved);
}

/// A backtracking solver whose check looks at one cell from another only where `sees` says so.
/// That is given the kind of unit, its number, and the two cells' positions in it.
struct WeakSolver<'a> {
    sees: &'a dyn Fn(Unit, usize, usize, usize) -> bool,
    is_descending: bool,
}

impl WeakSolver<'_> {
    fn fits(&self, shape: Shape, board: &[u8], cell: Cell, digit: u8) -> bool {
        Unit::ALL.into_iter().all(|unit| {
            let cells: Vec<Cell> = shape.cells_of(unit, shape.unit_of(unit, cell)).collect();
            let from = cells.iter().position(|&other| other == cell).unwrap();
            let holds = |to: usize| board[shape.index(cells[to])] == digit;
            (0..cells.len())
                .all(|to| !holds(to) || !(self.sees)(unit, shape.unit_of(unit, cell), from, to))
        })
    }

    fn fill(&self, board: &mut [u8], recording: &mut Recording) -> bool {
        let shape = recording.puzzle().shape();
        let Some(index) = board.iter().position(|&digit| digit == 0) else { return true };
        let (cell, size) = (shape.cell(index), shape.size() as u8);
        for digit in (1..=size).map(|n| if self.is_descending { size + 1 - n } else { n }) {
            if self.fits(shape, board, cell, digit) {
                board[index] = digit;
                recording.push(Change { cell, digit }).unwrap();
                if self.fill(board, recording) {
                    return true;
                }
                board[index] = 0;
                recording.push(Change { cell, digit: 0 }).unwrap();
            }
        }
        false
    }

    fn run(&self, puzzle: &Puzzle) -> (Recording, Ending) {
        let (mut recording, mut ending) = (Recording::new(puzzle.clone()), Ending::default());
        let mut board = puzzle.cells().to_vec();
        self.fill(&mut board, &mut recording);
        ending.boards.push(board);
        (recording, ending)
    }
}

/// Any weaker check, such as a box check that omits a column, leaves out one of these pairs too.
#[test]
fn a_check_that_leaves_out_any_one_pair_of_positions_is_caught() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (text, expected) in [("2x2", 20), ("2x3", 54), ("3x2", 54), ("3x3", 144)] {
        let shape: Shape = text.parse().unwrap();
        let puzzle = common::random_puzzle(&mut rng, shape, 1);
        let (size, mut caught) = (shape.size(), 0);
        let pairs = (0..size * size).map(|pair| (pair / size, pair % size));
        for omitted in pairs.flat_map(|(from, to)| Unit::ALL.map(|unit| (unit, from, to))) {
            let (unit, from, to) = omitted;
            let cells: Vec<Cell> = shape.cells_of(unit, 0).collect();
            let shares =
                |one: &Unit| shape.unit_of(*one, cells[from]) == shape.unit_of(*one, cells[to]);
            let is_covered = Unit::ALL.into_iter().filter(shares).count() > 1;
            for is_descending in [false, true] {
                let solver = WeakSolver {
                    sees: &|unit, _, from, to| (unit, from, to) != omitted,
                    is_descending,
                };
                let report = report_on(&puzzle, |puzzle| solver.run(puzzle));
                let is_caught = matches!(faults(&report)[..], [Seen::BadCheck { .. }, ..]);
                assert_eq!(
                    (report.passed, is_caught),
                    (is_covered, !is_covered),
                    "{text} {omitted:?}"
                );
            }
            caught += usize::from(!is_covered);
        }
        assert_eq!(caught, expected);
    }
}

/// `range(top, left + 3)` is empty below the diagonal, and such a check works in only some boxes.
#[test]
fn a_check_that_works_in_too_few_boxes_is_caught() {
    let ring_of = |stacks: [usize; 3]| vec![stacks[0], 3 + stacks[1], 6 + stacks[2]];
    let rings = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]].map(ring_of);
    let outside = |(band, stack)| (0..9).filter(|at| at / 3 == band || at % 3 == stack).collect();
    for checked in rings.into_iter().chain((0..9).map(|at| outside((at / 3, at % 3)))) {
        let sees = |unit, number, _, _| unit != Unit::Box || checked.contains(&number);
        let solver = WeakSolver { sees: &sees, is_descending: false };
        let report = report_on(&line(&SOLVED.replacen('5', ".", 1)), |puzzle| solver.run(puzzle));
        assert!(matches!(faults(&report)[..], [Seen::BadCheck { .. }, ..]), "{checked:?}");
    }
}

#[test]
fn a_probe_finds_the_cells_that_a_check_overlooks() {
    let (shape, cell) = ("3x3".parse().unwrap(), Cell { row: 4, col: 3 });
    let missed_by = |sees: &dyn Fn(Unit, usize, usize, usize) -> bool| {
        let mut probe = CheckProbe::new(shape, cell);
        while let Some(puzzle) = probe.request() {
            probe.add(&WeakSolver { sees, is_descending: false }.run(&puzzle).0);
        }
        let seen = probe.seen().unwrap();
        assert!(seen.iter().all(|one| probe.peers().contains(one)));
        probe.peers().into_iter().filter(|one| !seen.contains(one)).collect::<Vec<_>>()
    };
    assert_eq!(missed_by(&|_, _, _, _| true), []);
    let without_last_column = missed_by(&|unit, _, _, to| unit != Unit::Box || to % 3 < 2);
    assert_eq!(without_last_column, [Cell { row: 3, col: 5 }, Cell { row: 5, col: 5 }]);
}

#[test]
fn only_a_program_that_failed_has_a_goal_and_only_a_right_one_proves_it() {
    let finished = |mut examination: Examination, bug: Option<Bug>| {
        let mut options = Options::from(Strategy::Backtracking);
        options.bug = bug;
        while let Some(request) = examination.request() {
            let (recording, ending) = record(&request.puzzle, options, 20_000, |_, _| {});
            examination.add(&recording, &ending);
        }
        examination
    };
    let (puzzle, ways) = (line(CLASSIC), || vec![Way::function(line(CLASSIC).shape())]);
    let right = finished(Examination::new(ways(), puzzle.clone(), true), None);
    assert!(right.goal().is_none());
    let wrong = finished(Examination::new(ways(), puzzle, true), Some(Bug::NoBox));
    let goal = wrong.goal().unwrap();
    assert!(!goal.screens()[0].was_solved);
    let proof = finished(goal.proof(ways(), 1), None).report().unwrap();
    assert!(proof.passed && proof.trials.count >= right.report().unwrap().trials.count + 10);
    for bug in [Bug::NoBox, Bug::NoUndo, Bug::NoRetry] {
        assert!(!finished(goal.proof(ways(), 1), Some(bug)).report().unwrap().passed);
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_no_fault_and_no_pass() {
    let runs = std::cell::Cell::new(0);
    let report = report_on(&line(CLASSIC), |puzzle| {
        let is_unlucky = runs.replace(runs.get() + 1) == 0;
        let options = Options::from(Strategy::Backtracking);
        record(
            puzzle,
            if is_unlucky { options.bug(Bug::NoStop) } else { options },
            Recording::LIMIT,
            |_, _| {},
        )
    });
    assert_eq!((faults(&report), report.passed), (vec![], false));
    assert_eq!(report.findings[0].kind, "no-stop");
}

#[test]
fn random_logs_are_read_or_refused_and_then_judged_without_a_panic() {
    let mut rng = fastrand::Rng::with_seed(7);
    let puzzle = line("2.433412.3...234");
    let mut judged = 0;
    for _ in 0..3000 {
        let one_line = |rng: &mut fastrand::Rng| match rng.u8(..40) {
            0 => (0..16).map(|_| rng.char('0'..='4')).collect(),
            1 => (0..9).map(|_| rng.char(..)).collect(),
            2 => format!("{} 0 {}", rng.u64(..), rng.i8(..)),
            _ => format!("{} {} {}", rng.u8(..4), rng.u8(..4), rng.u8(..5)),
        };
        let lines: Vec<String> = (0..rng.usize(..30)).map(|_| one_line(&mut rng)).collect();
        let logs = [read_log, read_answer].map(|read| read(&lines.join("\n"), Some(&puzzle)));
        for log in logs.into_iter().flatten() {
            let findings = [judge_log(&log).findings, judge_answer(&log).findings].concat();
            assert!(findings.iter().all(|one| one.position <= log.recording.length()));
            assert_eq!(log.lines.len(), log.recording.length());
            judged += 1;
        }
    }
    assert!(judged > 1000);
}
