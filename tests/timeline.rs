//! Skimming, seeking and hunting end exactly where plain stepping does.

mod common;

use common::{for_random_runs, line, random_puzzle};
use serde_json::{Value, json};
use sudoku_stepper::{
    Blame, Budget, Bug, Cell, Event, Find, Kind, Options, Puzzle, Query, Run, Search, Shape,
    Sighting, Strategy, Unit,
};

/// A budget that runs out at its first question.
fn meagre() -> Budget<'static> {
    Budget::lasting(&|| false)
}

#[test]
fn seeking_equals_stepping() {
    for_random_runs(2, |rng, puzzle, options| {
        let mut search = Search::new(puzzle, options).unwrap();
        let mut states = vec![search.clone()];
        while search.steps() < 60_000 && search.next().is_some() {
            if search.is_over() || rng.u64(..search.steps().min(3000)) < 3 {
                states.push(search.clone());
            }
        }
        rng.shuffle(&mut states);
        let mut run = Run::new(puzzle, options).unwrap();
        for state in states {
            while !run.seek_within(state.steps(), &mut meagre()) {}
            // Whole states: board, stack, finished guesses, heat and every counter.
            assert_eq!(run.search(), &state, "{puzzle} {options:?}");
        }
    });
}

#[test]
fn skimming_from_the_start_equals_stepping_at_every_position() {
    let puzzle = line("..3...4.....2..3.5.....1.6.5.45...1.");
    for options in common::all_options() {
        let mut search = Search::new(&puzzle, options).unwrap();
        while search.steps() < 4100 && search.next().is_some() {
            let mut run = Run::new(&puzzle, options).unwrap();
            run.seek(search.steps());
            assert_eq!(run.search(), &search, "{options:?}");
        }
    }
}

#[test]
fn long_skims_equal_stepping_in_every_shape() {
    let mut rng = fastrand::Rng::with_seed(7);
    for shape in common::shapes() {
        use Strategy::*;
        for (strategy, events) in [
            (Backtracking, 2_000_000),
            (Candidates, 2_000_000),
            (Mrv, 200_000),
            (Propagation, 200_000),
        ] {
            let puzzle = random_puzzle(&mut rng, shape, shape.cell_count() * 4 / 5);
            let options = Options::from(strategy).find(Find::All);
            let mut search = Search::new(&puzzle, options).unwrap();
            search.nth(events);
            let mut run = Run::new(&puzzle, options).unwrap();
            run.seek(events as u64 + 1);
            assert_eq!(run.search(), &search, "{puzzle} {strategy:?}");
        }
    }
}

#[test]
fn step_then_back_is_the_identity() {
    for_random_runs(1, |rng, puzzle, options| {
        let mut run = Run::new(puzzle, options).unwrap();
        run.seek(rng.u64(..20_000));
        run.back();
        let mut history = vec![run.search().clone()];
        while history.len() < 150 && run.step().is_some() {
            history.push(run.search().clone());
        }
        history.pop();
        while let Some(state) = history.pop() {
            assert_eq!(run.back(), state.event());
            assert_eq!(run.search(), &state);
        }
    });
}

#[test]
fn the_long_run_matches_in_bounded_memory() {
    let vector: Value = serde_json::from_str(include_str!("vectors/long-run.json")).unwrap();
    let mut run = Run::new(&line(vector["puzzle"].as_str().unwrap()), Options::default()).unwrap();
    while !run.scan(&mut meagre()) {
        assert_eq!((run.steps(), run.length()), (0, None));
    }
    assert_eq!(json!(run.length()), vector["length"]);
    for mark in vector["marks"].as_array().unwrap() {
        run.seek(mark["position"].as_u64().unwrap());
        assert_eq!(run.search().board().to_string(), mark["board"]);
        assert_eq!(json!(run.search().event())["kind"], mark["kind"]);
    }
    run.seek(u64::MAX);
    assert_eq!(json!(run.search().stats()), vector["stats"]);
    assert_eq!(run.search().board().to_string(), vector["solution"]);
    assert_eq!(run.search().heat().sum::<u64>(), run.search().stats().locks);
    assert!(run.footprint() < 20 << 20, "{}", run.footprint());

    // A step back is a few events' work from a nearby copy, so even no budget is enough.
    run.seek(1_000_000_000);
    assert!((1..200).all(|_| run.seek_within(run.steps() - 1, &mut meagre())));
}

#[test]
fn memory_is_small_for_a_short_run_and_bounded_for_an_endless_one() {
    let mut short = Run::new(&line("2.433412.3...234"), Options::default()).unwrap();
    short.seek(u64::MAX);
    assert!(short.footprint() < 16 << 10, "{}", short.footprint());

    let empty = Puzzle::new(Shape::for_size(16).unwrap(), vec![0; 256]).unwrap();
    let mut endless = Run::new(&empty, Options::default().find(Find::All)).unwrap();
    while endless.scanned() < 5_000_000_000 {
        assert!(!endless.scan(&mut meagre()));
        assert!(endless.footprint() < 20 << 20);
    }
    endless.seek((1 << 32) + 5);
    assert_eq!(endless.steps(), (1 << 32) + 5);
}

fn random_query(rng: &mut fastrand::Rng, shape: Shape) -> Query {
    use Kind::*;
    let kinds =
        [Select, Filter, Try, Clash, Lock, DeadEnd, Backtrack, Solved, Exhausted, Strike, WipeOut];
    let mut query = Query::default();
    query.kind = rng.choice(kinds).filter(|_| rng.bool());
    query.cell = rng.bool().then(|| shape.cell(rng.usize(..shape.cell_count())));
    query.max_depth = rng.bool().then(|| rng.usize(..20));
    query.forced = (rng.u8(..8) == 0).then(|| rng.bool());
    query.unit = rng.choice(Unit::ALL).filter(|_| rng.u8(..12) == 0);
    query
}

#[test]
fn locating_equals_looking_at_every_event() {
    for_random_runs(1, |rng, puzzle, options| {
        let events: Vec<Event> = Search::new(puzzle, options).unwrap().take(6000).collect();
        let mut run = Run::new(puzzle, options).unwrap();
        for _ in 0..8 {
            let queries = [(); 2].map(|()| random_query(rng, puzzle.shape()));
            let (from, to) = (rng.usize(..=events.len()), rng.usize(..=events.len()));
            let hit = |&at: &usize| at > 0 && queries.iter().any(|q| q.matches(&events[at - 1]));
            let expected =
                if to >= from { (from + 1..=to).find(hit) } else { (to..from).rfind(hit) };
            let found = loop {
                match run.locate(&queries, from as u64, to as u64, &mut meagre()) {
                    Sighting::Pending(_) => {}
                    Sighting::Found(position) => break Some(position as usize),
                    Sighting::None => break None,
                }
            };
            assert_eq!(found, expected, "{puzzle} {options:?} {queries:?} {from}..{to}");
            assert_eq!(run.steps(), 0);
        }
    });
}

#[test]
fn an_event_that_a_run_cannot_hold_is_ruled_out_without_a_search() {
    let endless = line(&format!("1{}", ".".repeat(80)));
    let all = |strategy| Options::from(strategy).find(Find::All);
    let query = |change: fn(&mut Query)| {
        let mut query = Query::default();
        change(&mut query);
        query
    };
    let forced = query(|q| q.forced = Some(true));
    let in_box = query(|q| q.unit = Some(Unit::Box));
    let cases = [
        (all(Strategy::Backtracking), forced),
        (all(Strategy::Mrv), forced),
        (all(Strategy::Propagation), in_box),
        (Options::from(Strategy::Candidates).bug(Bug::NoBox), in_box),
        (all(Strategy::Candidates), query(|q| q.kind = Some(Kind::Clash))),
        (all(Strategy::Propagation), query(|q| (q.kind, q.forced) = (Some(Kind::Try), Some(true)))),
        (
            all(Strategy::Candidates),
            query(|q| (q.kind, q.unit) = (Some(Kind::Lock), Some(Unit::Row))),
        ),
        (all(Strategy::Backtracking), query(|q| q.cell = Some(Cell { row: 0, col: 0 }))),
    ];
    for (options, query) in cases {
        let mut run = Run::new(&endless, options).unwrap();
        let sighting = run.locate(&[query], 0, u64::MAX, &mut meagre());
        assert_eq!((sighting, run.scanned()), (Sighting::None, 0), "{options:?} {query:?}");
    }

    // Nor does it slow the hunt for another: event by event, this would take millions of turns.
    let long = ".8......1.....3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    let mut run = Run::new(&line(long), Options::default()).unwrap();
    let queries = [forced, in_box, query(|q| q.kind = Some(Kind::Solved))];
    let mut turns = (0..5000).map(|_| run.locate(&queries, 0, u64::MAX, &mut meagre()));
    assert!(turns.any(|sighting| sighting == Sighting::Found(139_552_150)));
}

#[test]
fn blame_agrees_with_the_list_of_all_solutions() {
    let mut rng = fastrand::Rng::with_seed(11);
    let mut seen = [0; 3];
    for _ in 0..150 {
        let shape = rng.choice(&common::shapes()[..3]).copied().unwrap();
        let puzzle = random_puzzle(&mut rng, shape, shape.cell_count() * 2 / 3);
        let options = Options::default().find(Find::All);
        let mut search = Search::new(&puzzle, options).unwrap();
        let mut solutions = Vec::new();
        while let Some(event) = search.next() {
            solutions.extend(matches!(event, Event::Solved { .. }).then(|| search.board()));
        }
        let mut expected = if solutions.is_empty() { Blame::Givens } else { Blame::Nothing };
        let mut run = Run::new(&puzzle, options).unwrap();
        run.seek(rng.u64(..search.steps()));
        for (depth, call) in run.search().stack().iter().enumerate().filter(|(_, c)| c.digit != 0) {
            let index = usize::from(call.row) * shape.size() + usize::from(call.col);
            solutions.retain(|solution| solution.cells()[index] == call.digit);
            if solutions.is_empty() && expected == Blame::Nothing {
                expected = Blame::Guess(depth);
            }
        }
        let found = std::iter::repeat_with(|| run.blame(&mut meagre())).flatten().next();
        assert_eq!(found, Some(expected), "{puzzle} at {}", run.steps());
        seen[[Blame::Givens, Blame::Nothing].iter().position(|&b| b == expected).unwrap_or(2)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}
