//! Every format reads back as the puzzle that was written.

mod common;

use common::{line, random_puzzle, shapes};
use sudoku_stepper::{Format, Puzzle, write};

fn assert_round_trips(puzzle: &Puzzle) {
    for format in Format::ALL {
        let text = write(puzzle, format);
        let read: Puzzle = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(&read, puzzle, "{text}");
    }
}

#[test]
fn legal_boards_from_full_to_empty() {
    let mut rng = fastrand::Rng::with_seed(1);
    for shape in shapes() {
        for blanks in 0..=shape.cell_count() {
            assert_round_trips(&random_puzzle(&mut rng, shape, blanks));
        }
    }
}

#[test]
fn clashing_boards_of_few_symbols() {
    let mut rng = fastrand::Rng::with_seed(2);
    for shape in shapes().into_iter().cycle().take(9 * 300) {
        let low = rng.u8(1..=shape.size() as u8);
        let high = rng.u8(low..=shape.size() as u8);
        let share = [2, 20, 60, 100][rng.usize(..4)];
        let cell = |_| if rng.u8(..100) < share { rng.u8(low..=high) } else { 0 };
        assert_round_trips(&Puzzle::new(shape, shape.cells().map(cell).collect()).unwrap());
    }
}

#[test]
fn boards_that_look_like_labels_or_like_another_alphabet() {
    let mut rng = fastrand::Rng::with_seed(3);
    for shape in shapes() {
        let size = shape.size();
        let board = |digit: &dyn Fn(usize) -> usize| {
            Puzzle::new(shape, (0..size * size).map(|at| digit(at) as u8).collect()).unwrap()
        };
        let full = random_puzzle(&mut rng, shape, 0);
        assert_round_trips(&board(&|at| usize::from(full.cells()[at]) % size));
        assert_round_trips(&board(&|at| at % size + 1));
        assert_round_trips(&board(&|at| at / size + 1));
        assert_round_trips(&board(&|at| if at < size { at } else { 0 }));
        assert_round_trips(&board(&|at| if at % size == 0 { at / size } else { at % size }));
    }
}

#[test]
fn the_formats_as_written() {
    let written = |name: &str| write(&line("12343412432121.."), name.parse().unwrap());
    let rule = "+-----+-----+";
    assert_eq!(written("line"), "12343412432121..");
    assert_eq!(
        written("grid"),
        format!(
            "{rule}\n| 1 2 | 3 4 |\n| 3 4 | 1 2 |\n{rule}\n| 4 3 | 2 1 |\n| 2 1 | . . |\n{rule}"
        )
    );
    assert_eq!(written("csv"), "1,2,3,4\n3,4,1,2\n4,3,2,1\n2,1,0,0");
    assert_eq!(
        written("python"),
        "[\n    [1, 2, 3, 4],\n    [3, 4, 1, 2],\n    [4, 3, 2, 1],\n    [2, 1, 0, 0],\n]"
    );
    let rows: Vec<Vec<char>> = serde_json::from_str(&written("json")).unwrap();
    assert_eq!(rows[3], ['2', '1', '.', '.']);
    assert_eq!("xml".parse::<Format>().unwrap_err().code(), "option");
}

#[test]
fn a_link_a_tag_and_a_trace_keep_their_boxes() {
    let cells = "1.....................4............2";
    for text in [
        format!("https://example.org/index.html#puzzle={cells}&box=3x2&step=4&order=1&v=1"),
        format!("<sudoku-stepper puzzle=\"{cells}\" box=\"3x2\"></sudoku-stepper>"),
        format!("{{\"puzzle\":\"{cells}\",\"box\":\"3x2\"}}"),
    ] {
        assert_eq!(text.parse::<Puzzle>().unwrap().shape().to_string(), "3x2", "{text}");
    }
    let mixed = sudoku_stepper::parse(&format!("{cells} # box=3x2\n{cells} # box=4x4\n{cells}"));
    let shapes: Vec<_> = mixed.unwrap().iter().map(|puzzle| puzzle.shape().to_string()).collect();
    assert_eq!(shapes, ["3x2", "2x3", "2x3"]);
}
