//! The flame chart's spans, against plain stepping.

mod common;

use common::for_random_runs;
use sudoku_stepper::{Budget, Cell, Options, Puzzle, Run, Search, Survey, Verdict, solve};

const MOST_STEPS: u64 = 4000;

/// A lock, the first position at which it no longer stood, and the guesses up to it on the givens.
struct Stood {
    start: u64,
    end: u64,
    depth: usize,
    path: Puzzle,
}

fn step_through(puzzle: &Puzzle, options: Options) -> (Vec<Stood>, u64) {
    let mut search = Search::new(puzzle, options).unwrap();
    let mut all: Vec<Stood> = Vec::new();
    while search.steps() < MOST_STEPS && search.next().is_some() {
        let mut cells = puzzle.cells().to_vec();
        for (depth, call) in search.stack().into_iter().enumerate() {
            let Some(start) = call.locked_at else { break };
            cells[puzzle.shape().index(Cell { row: call.row, col: call.col })] = call.digit;
            if start == search.steps() {
                let path = Puzzle::new(puzzle.shape(), cells.clone()).unwrap();
                all.push(Stood { start, end: 0, depth, path });
            }
            let at = all.binary_search_by_key(&start, |one| one.start).unwrap();
            all[at].end = search.steps() + 1;
        }
    }
    (all, search.steps())
}

#[test]
fn a_survey_finds_each_guess_that_is_wide_enough_and_says_only_what_is_so() {
    let mut checked = 0;
    for_random_runs(1, |rng, puzzle, options| {
        let (all, length) = step_through(puzzle, options);
        let (from, samples) = (rng.u64(..=length / 2), rng.u32(1..2000));
        let to = rng.u64(from..=length);
        let spacing = (to - from).div_ceil(samples.into()).max(1);
        let mut run = Run::new(puzzle, options).unwrap();
        let mut survey = Survey::new(puzzle.clone(), from, to, samples);
        let mut budget = Budget::lasting(&|| false);
        while !survey.resume(&mut budget, |at, budget| Some(run.peek(at, budget)?.stack())) {}

        let spans = survey.spans();
        for one in all.iter().filter(|one| one.end.min(to + 1) >= one.start.max(from) + spacing) {
            assert!(spans.iter().any(|span| span.start == one.start), "{puzzle} {options:?}");
        }
        for span in spans {
            let one = all.iter().find(|one| one.start == span.start).unwrap();
            assert_eq!(usize::from(span.depth), one.depth);
            assert!(span.end <= one.end && one.end.min(to + 1) < span.end + spacing);
            assert!(!span.is_exact || span.end == one.end);
            if puzzle.shape().size() <= 9 {
                let agrees = matches!(solve(&one.path), Verdict::Unique(_) | Verdict::Multiple(..));
                assert_eq!(span.agrees, Some(agrees));
            }
            checked += 1;
        }
    });
    assert!(checked > 5000);
}
