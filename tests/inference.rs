//! Forward checking and arc consistency, against their pinned locks and a textbook's solver.

mod common;

use common::inference::Textbook;
use common::{inference_options, line, random_puzzle, shapes};
use serde_json::{Value, json};
use sudoku_stepper::{Bug, DigitSet, Event, Kind, Options, Search, Strategy};

#[test]
fn the_pinned_locks_match() {
    let runs: Vec<Value> = serde_json::from_str(include_str!("vectors/inference.json")).unwrap();
    assert_eq!(runs.len(), 32);
    for run in runs {
        let text = |key: &str| run[key].as_str().unwrap();
        let strategy: Strategy = text("strategy").parse().unwrap();
        let options = Options::from(strategy).pick(text("pick").parse().unwrap());
        let locks: Vec<[u8; 3]> = Search::new(&line(text("puzzle")), options)
            .unwrap()
            .filter_map(|event| match event {
                Event::Lock { row, col, digit, .. } => Some([row, col, digit]),
                _ => None,
            })
            .collect();
        assert_eq!(json!(locks.len()), run["locks"], "{} {options:?}", text("name"));
        assert_eq!(json!(locks[..locks.len().min(60)]), run["firstLocks"], "{}", text("name"));
    }
}

#[test]
fn the_queue_and_the_counts_are_the_textbooks() {
    let mut rng = fastrand::Rng::with_seed(16);
    let mut whole_runs = 0;
    for (shape, options) in
        shapes().into_iter().take(6).flat_map(|s| inference_options().map(move |o| (s, o)))
    {
        let puzzle = random_puzzle(&mut rng, shape, shape.cell_count() * 3 / 5);
        let textbook = Textbook::run(&puzzle, options, 3000);
        let mut search = Search::new(&puzzle, options).unwrap();
        for queue in &textbook.queues {
            search.find(|event| event.outline().0 == Kind::Strike);
            assert_eq!(&search.arcs().collect::<Vec<_>>(), queue, "{puzzle} {options:?}");
        }
        if textbook.events.len() < 3000 {
            search.by_ref().for_each(drop);
            let first_look =
                shape.size() * puzzle.cells().iter().filter(|&&digit| digit == 0).count();
            assert_eq!(search.calls(), textbook.calls, "{puzzle} {options:?}");
            assert_eq!(search.checks(), first_look as u64 + textbook.revisions);
            whole_runs += 1;
        }
    }
    assert!(whole_runs > 20, "{whole_runs}");
}

#[test]
fn a_backtrack_puts_back_what_its_lock_struck() {
    let puzzle =
        line("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    for options in inference_options() {
        let mut search = Search::new(&puzzle, options).unwrap();
        let (mut before_locks, mut after_strikes) = (Vec::<Vec<DigitSet>>::new(), Vec::new());
        while let Some(event) = search.next().filter(|_| search.steps() < 20_000) {
            match event.outline() {
                (Kind::Try, ..) => before_locks.push(search.pencil_marks().collect()),
                (Kind::Lock, ..) => after_strikes.push(Vec::new()),
                (Kind::Strike, _, depth @ 1..) => {
                    after_strikes[depth - 1] = search.struck().to_vec()
                }
                (Kind::Backtrack, ..) => {
                    assert_eq!(Some(search.pencil_marks().collect()), before_locks.pop());
                    assert_eq!(Some(search.struck().to_vec()), after_strikes.pop());
                }
                _ => {}
            }
        }
        assert!(search.stats().backtracks > 100);
    }
}

#[test]
fn a_cell_with_no_digit_ends_the_run_before_any_call() {
    for options in inference_options() {
        let mut search = Search::new(&line("12.....3...4...."), options).unwrap();
        assert_eq!(search.next(), Some(Event::Exhausted { depth: 0, solutions: 0 }));
        assert_eq!((search.next(), search.calls(), search.arcs().count()), (None, 0, 0));
    }
}

#[test]
fn a_bug_is_refused_by_the_strategys_name() {
    let options = Options::from(Strategy::ArcConsistency).bug(Bug::NoUndo);
    let error = Search::new(&line("................"), options).unwrap_err();
    assert_eq!(error.code(), "option");
    assert!(error.to_string().contains("arc-consistency"), "{error}");
}
