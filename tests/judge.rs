//! Recordings and the judge, with the engine's own searches as the programs on trial.

mod common;

use common::{for_random_runs, line};
use sudoku_stepper::{
    Bug, Cell, Change, Ending, Event, Examination, Options, Outcome, Puzzle, Recording, Search,
    Seen, Severity, Source, Strategy, read_answer, read_log,
};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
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

fn examine(puzzle: &Puzzle, options: Options) -> Examination {
    let run = |puzzle: &Puzzle| record(puzzle, options, Recording::LIMIT, |_, _| {});
    let (recording, ending) = run(puzzle);
    let mut examination = Examination::new(Source::Function, &recording, &ending);
    while let Some(puzzle) = examination.next_puzzle() {
        let (recording, ending) = run(&puzzle);
        examination.add(&recording, &ending);
    }
    examination
}

fn faults(examination: &Examination) -> Vec<Seen> {
    let findings = examination.findings().into_iter();
    findings.filter(|one| one.severity == Severity::Fault).map(|one| one.seen).collect()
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
                assert_eq!(faults(&examine(&puzzle, strategy.into())), [], "{puzzle:?}");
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
    assert_eq!(examine(&line(one_empty), options).outcome(), Outcome::Solved);
}

#[test]
fn a_guess_is_seen_on_a_puzzle_that_has_several_solutions() {
    let first_cell = |digit| Change { cell: Cell { row: 0, col: 0 }, digit };
    let never_guesses = |digits: &[u8]| {
        let mut recording = Recording::new(line("...............1"));
        digits.iter().for_each(|&digit| recording.push(first_cell(digit)).unwrap());
        let examination = Examination::new(Source::Log, &recording, &Ending::default());
        matches!(faults(&examination)[..], [Seen::NeverGuesses { .. }])
    };
    assert!(never_guesses(&[2]));
    assert!(!never_guesses(&[2, 3]));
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
            let findings =
                Examination::new(Source::Log, &log.recording, &Ending::default()).findings();
            assert!(findings.iter().all(|one| one.position <= log.recording.length()));
            assert_eq!(log.lines.len(), log.recording.length());
            judged += 1;
        }
    }
    assert!(judged > 1000);
}
