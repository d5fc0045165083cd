//! Records whose puzzle is a field of slashed rows, as in the playground's CSV of counts.

mod common;

use common::{line, random_puzzle, shapes};
use sudoku_stepper::{Puzzle, ReadOptions, parse, read};

const HEADER: &str = "number,puzzle,box,strategy,pick,outcome,\
    recursive_calls,placements,backtracks,tries,checks,steps\r\n";
const RUNS: [&str; 8] = [
    "backtracking,,solved",
    "candidates,,stopped",
    "mrv,,no solution",
    "propagation,,givens clash",
    "forward-checking,first,solved",
    "forward-checking,fewest,solved",
    "arc-consistency,first,solved",
    "arc-consistency,fewest,solved",
];

fn slashed(puzzle: &Puzzle) -> String {
    let (cells, size) = (puzzle.to_string(), puzzle.shape().size());
    (0..size).map(|row| &cells[row * size..][..size]).collect::<Vec<_>>().join("/")
}

fn counts_csv(puzzles: &[Puzzle]) -> String {
    let mut csv = String::from(HEADER);
    for (puzzle, number) in puzzles.iter().zip(1..) {
        for run in RUNS {
            let (rows, shape) = (slashed(puzzle), puzzle.shape());
            csv += &format!("{number},{rows},{shape},{run},8,7,2,17,69175316,1452681015\r\n");
        }
    }
    csv
}

/// A puzzle of each shape, with this share of its cells empty.
fn puzzles(blank_percent: usize) -> Vec<Puzzle> {
    let mut rng = fastrand::Rng::with_seed(20);
    let blanks = |cells| cells * blank_percent / 100;
    shapes().into_iter().map(|it| random_puzzle(&mut rng, it, blanks(it.cell_count()))).collect()
}

#[test]
fn the_counts_csv_gives_each_puzzle_once_with_its_box() {
    for blank_percent in [0, 30, 60, 80, 100] {
        let all = puzzles(blank_percent);
        assert_eq!(parse(&counts_csv(&all)).as_ref(), Ok(&all));
        // A full grid beside its copy would be taken for that copy's solution.
        for puzzle in all.into_iter().filter(|_| blank_percent > 0) {
            for count in [1, 2, 50] {
                let list = vec![puzzle.clone(); count];
                let csv = counts_csv(&list);
                assert_eq!(parse(&csv), Ok(list), "{csv}");
            }
        }
    }
}

#[test]
fn the_counts_csv_reads_as_a_spreadsheet_saves_it_again() {
    let all = puzzles(60);
    let csv = counts_csv(&all);
    let quoted = csv.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).collect();
    let spaced = csv.replace("\r\n", "\r\n\r\n");
    for text in
        [spaced, csv.replace(',', ";"), csv.replace(',', "\t"), csv.replace(HEADER, ""), quoted]
    {
        assert_eq!(parse(&text).as_ref(), Ok(&all), "{text}");
    }
}

#[test]
fn sixteen_records_of_sparse_4x4s_are_no_16x16() {
    let pair = vec![line("1.....2..3.....4"), line("4.....3..2.....1")];
    assert_eq!(parse(&counts_csv(&pair)), Ok(pair));
}

#[test]
fn slashed_rows_may_be_a_field_of_any_record() {
    for puzzle in puzzles(60) {
        for form in [
            "17,@,%",
            "%;@;2.5",
            "17 @ box=% 2024/01/05",
            r#"{"id": 17, "puzzle": "@", "box": "%"}"#,
            "https://example.org/play?id=17&p=@&box=%",
        ] {
            let text = form.replace('@', &slashed(&puzzle));
            let text = text.replace('%', &puzzle.shape().to_string());
            assert_eq!(text.parse().as_ref(), Ok(&puzzle), "{text}");
        }
    }
}

#[test]
fn a_box_field_may_mean_columns_by_rows_so_the_other_way_is_offered() {
    let reading = read(&format!("1,1{},3x2", ".".repeat(35)), &ReadOptions::default()).unwrap();
    assert_eq!(reading.entries[0].puzzle.shape().to_string(), "3x2");
    assert_eq!(reading.other_shapes, ["2x3".parse().unwrap()]);
}

#[test]
fn a_typo_in_slashed_rows_is_a_problem_on_its_line() {
    for puzzle in puzzles(60) {
        let rows = slashed(&puzzle);
        let (short, moved) = (rows[1..].to_string(), format!("{}.", &rows[1..]));
        for typo in [short, moved, rows.replacen('.', "z", 1)] {
            let text = format!("1,{rows},easy,12\n2,{typo},easy,12\n");
            let message = parse(&text).expect_err(&text).to_string();
            assert!(message.starts_with("Line 2,"), "{text}{message}");
        }
    }
}
