//! The machine gives the events of the recursive solver it stands for.

mod common;

use common::{for_random_runs, inference_options, line, options_with_bugs, reference};
use serde_json::{Value, json};
use sudoku_stepper::{Bug, EVENT_ORDER_VERSION, Event, Find, Options, Search, Strategy};

#[test]
fn every_pinned_trace_matches() {
    let traces: Vec<Value> = serde_json::from_str(include_str!("vectors/traces.json")).unwrap();
    assert_eq!(traces.len(), 45);
    for trace in traces {
        let text = |key: &str| trace[key].as_str().unwrap();
        let strategy: Strategy = text("strategy").parse().unwrap();
        let options = Options::from(strategy).find(text("find").parse().unwrap());
        let mut search = Search::new(&line(text("puzzle")), options).unwrap();
        let (mut first_events, mut solutions) = (Vec::new(), Vec::new());
        while let Some(event) = search.next() {
            if matches!(event, Event::Solved { .. }) {
                solutions.push(search.board().to_string());
            }
            if first_events.len() < 120 {
                first_events.push(event);
            }
        }
        let name = format!("{} {options:?}", text("name"));
        // Every lock is followed by a call.
        assert_eq!(search.calls(), search.stats().locks + 1, "{name}");
        assert_eq!(json!(first_events), trace["firstEvents"], "{name}");
        assert_eq!(json!(solutions), trace["solutions"], "{name}");
        assert_eq!(json!(search.stats()), trace["stats"], "{name}");
        assert_eq!(json!(search.steps()), trace["length"], "{name}");
    }
}

#[test]
fn matches_a_recursive_solver_on_random_puzzles() {
    for_random_runs(2, |_, puzzle, options| {
        let limit = if puzzle.shape().size() > 9 { 120 } else { 1200 };
        let found = Search::new(puzzle, options).unwrap().take(limit).map(|event| {
            let mut event = json!(event);
            event.as_object_mut().unwrap().remove("clashes");
            event
        });
        let expected = reference::events(puzzle, options, limit);
        assert_eq!(found.collect::<Vec<_>>(), expected, "{puzzle} {} {options:?}", puzzle.shape());
    });
}

/// Stored links name steps. If this fails, old links break: keep the old order under its version.
#[test]
fn the_order_of_events_is_frozen() {
    let hashes = [hash_of(options_with_bugs().collect()), hash_of(inference_options().collect())];
    assert_eq!(
        (EVENT_ORDER_VERSION, hashes),
        (1, [17_559_770_836_038_542_830, 16_771_193_183_530_967_955])
    );
}

fn hash_of(all_options: Vec<Options>) -> u64 {
    let puzzles = [
        "2.433412.3...234",
        "1......2..1..2..",
        "..3...4.....2..3.5.....1.6.5.45...1.",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ];
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for (puzzle, options) in puzzles.iter().flat_map(|p| all_options.iter().map(move |&o| (p, o))) {
        for event in Search::new(&line(puzzle), options).unwrap().take(5000) {
            let (kind, cell, depth) = event.outline();
            let cell = cell.unwrap_or_default();
            for part in [kind as u64, cell.row.into(), cell.col.into(), depth as u64] {
                hash = (hash ^ part).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
    hash
}

#[test]
fn a_full_board_that_breaks_a_rule_is_marked() {
    let options = Options::default().bug(Bug::NoBox);
    let last = Search::new(&line("13.............."), options).unwrap().last();
    let Some(Event::Solved { clashes: Some(clashes), .. }) = last else { panic!("{last:?}") };
    assert!(clashes.iter().all(|clash| clash.unit == sudoku_stepper::Unit::Box));
}

#[test]
fn refuses_what_it_cannot_run() {
    let error = Search::new(&line("11.............."), Options::default()).unwrap_err();
    assert_eq!(error.code(), "conflict");
    assert!(error.to_string().contains("(0,0) and (0,1) both hold 1 in one row"), "{error}");

    let options = Options::default().find(Find::All).bug(Bug::NoUndo);
    assert_eq!(Search::new(&line("................"), options).unwrap_err().code(), "option");

    let error = "dfs".parse::<Strategy>().unwrap_err().to_string();
    assert!(error.contains("\"dfs\"") && error.contains("mrv"), "{error}");
}
