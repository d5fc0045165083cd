//! Writes a puzzle in the forms that people paste elsewhere.

use crate::grid::{Digit, symbol};
use crate::{Cell, Error, Puzzle};
use std::str::FromStr;

/// A way to write a puzzle. [`parse`](crate::parse) reads each of them back as it was.
///
/// Boxes that are taller than wide are not the usual ones, so each format then shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One line in `1-9A-G`, with `.` for a blank. Tall boxes are named in a comment.
    Line,
    /// A framed grid.
    Grid,
    /// JSON rows of one-character strings. An empty line parts each band of tall boxes.
    Json,
    /// A Python list of rows of numbers, with 0 for a blank. Its bands are parted as in JSON.
    Python,
    /// Rows of comma-separated numbers, with 0 for a blank. A space parts tall boxes.
    Csv,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 5] = [Self::Line, Self::Grid, Self::Json, Self::Python, Self::Csv];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        ["line", "grid", "json", "python", "csv"][self as usize]
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|format| format.name() == name).ok_or_else(|| {
            Error::Option(format!(
                "The format must be line, grid, json, python or csv, not \"{name}\"."
            ))
        })
    }
}

/// Writes a puzzle as text, with no line end after the last line.
///
/// ```
/// use sudoku_stepper::{Format, Puzzle, write};
///
/// let puzzle: Puzzle = "12343412432121..".parse()?;
/// assert_eq!(write(&puzzle, Format::Csv), "1,2,3,4\n3,4,1,2\n4,3,2,1\n2,1,0,0");
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
pub fn write(puzzle: &Puzzle, format: Format) -> String {
    let shape = puzzle.shape();
    match format {
        Format::Line if shape.is_tall() => format!("{puzzle} # box={shape}"),
        Format::Line => puzzle.to_string(),
        Format::Grid => framed(puzzle),
        Format::Json => joined(puzzle, character, &JSON),
        Format::Python => joined(puzzle, number, &PYTHON),
        Format::Csv => joined(puzzle, number, &CSV),
    }
}

/// What stands round the cells. The second of each pair is for where tall boxes meet.
struct Joints {
    start: &'static str,
    cells: [&'static str; 2],
    rows: [&'static str; 2],
    end: &'static str,
}

const JSON: Joints = Joints {
    start: "[\n  [\"",
    cells: ["\", \""; 2],
    rows: ["\"],\n  [\"", "\"],\n\n  [\""],
    end: "\"]\n]",
};
const PYTHON: Joints = Joints {
    start: "[\n    [",
    cells: [", "; 2],
    rows: ["],\n    [", "],\n\n    ["],
    end: "],\n]",
};
const CSV: Joints = Joints { start: "", cells: [",", ", "], rows: ["\n"; 2], end: "" };

fn character(text: &mut String, digit: Digit) {
    text.push(symbol(digit));
}

fn number(text: &mut String, digit: Digit) {
    if digit >= 10 {
        text.push('1');
    }
    text.push(char::from(b'0' + digit % 10));
}

fn joined(puzzle: &Puzzle, push_cell: fn(&mut String, Digit), joints: &Joints) -> String {
    let shape = puzzle.shape();
    let at_edge = |line: u8, span| usize::from(shape.is_tall() && usize::from(line) % span == 0);
    let mut text = String::new();
    for (Cell { row, col }, &digit) in shape.cells().zip(puzzle.cells()) {
        text += match (row, col) {
            (0, 0) => joints.start,
            (_, 0) => joints.rows[at_edge(row, shape.box_rows())],
            _ => joints.cells[at_edge(col, shape.box_cols())],
        };
        push_cell(&mut text, digit);
    }
    text + joints.end
}

fn framed(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let mut rule = String::from("+");
    for _ in 0..shape.box_rows() {
        (0..shape.box_cols()).for_each(|_| rule += "--");
        rule += "-+";
    }
    let mut text = rule.clone();
    for (index, &digit) in puzzle.cells().iter().enumerate() {
        let ends = |cells: usize| (index + 1) % cells == 0;
        text += if index % shape.size() == 0 { "\n| " } else { " " };
        character(&mut text, digit);
        if ends(shape.box_cols()) {
            text += " |";
        }
        if ends(shape.size() * shape.box_rows()) {
            text += "\n";
            text += &rule;
        }
    }
    text
}
