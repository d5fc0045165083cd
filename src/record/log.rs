//! Recordings from what a program printed, for languages that can't be run here.

use super::{Change, Recording};
use crate::parse::every_grid;
use crate::{Cell, Digit, Entry, Error, MAX_INPUT_BYTES, Puzzle};

/// A page waits while they are read.
const MOST_BYTES_OF_BOARDS: usize = 4 << 20;

/// A recording, and where in its text each change stands.
#[derive(Clone, Debug)]
pub struct Log {
    /// The changes.
    pub recording: Recording,
    /// The line of each, from 1.
    pub lines: Vec<u32>,
    /// Whether there were more changes than a recording holds.
    pub is_cut: bool,
}

/// A line that reads `row col digit`.
struct Placement {
    line: u32,
    numbers: [Digit; 3],
}

/// Reads printed boards, lines of `row col digit`, or both. Other lines are passed over.
///
/// The run starts from `puzzle` or, without one, from the first board. Rows and columns may count
/// from 0 or from 1, and a digit of `0`, `-1` or `.` erases.
pub fn read_log(text: &str, puzzle: Option<&Puzzle>) -> Result<Log, Error> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Error::TooLarge(format!("A log may be {} MB.", MAX_INPUT_BYTES >> 20)));
    }
    let mut placements = Vec::new();
    let mut rest = String::new();
    // Where each line of the rest stands in the text.
    let mut lines_of_rest = Vec::new();
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        match three_numbers(text) {
            Some(numbers) => placements.push(Placement { line, numbers }),
            None => {
                rest.extend([text, "\n"]);
                lines_of_rest.push(line);
            }
        }
    }
    let mut boards = match grids(&rest) {
        Err(Error::Parse { .. }) if !placements.is_empty() => Vec::new(),
        boards => boards?,
    };
    for board in &mut boards {
        board.line = lines_of_rest.get(board.line as usize - 1).copied().unwrap_or(board.line);
    }
    let Some(start) = puzzle.or(boards.first().map(|first| &first.puzzle)) else {
        let message = "The log has no board to start from. Print the puzzle first, or choose one.";
        return Err(Error::Parse {
            message: message.into(),
            line: None,
            column: None,
            problem: None,
        });
    };

    let origin = origin_of(&placements, start);
    let mut log = Log::new(start.clone());
    let mut boards = boards.iter().peekable();
    for placement in &placements {
        while let Some(board) = boards.next_if(|board| board.line < placement.line) {
            log.show(board)?;
        }
        let [row, col, digit] = placement.numbers;
        let cell = Cell { row: row - origin, col: col - origin };
        log.add(Change { cell, digit }, placement.line)?;
    }
    boards.try_for_each(|board| log.show(board))?;
    Ok(log)
}

/// Reads a puzzle and an answer to it, as a judge's Input, Output and Expected give them. A text
/// with one grid is an answer to `puzzle`.
pub fn read_answer(text: &str, puzzle: Option<&Puzzle>) -> Result<Log, Error> {
    let grids = grids(text)?;
    let line_of = |label: &str| {
        let is_labelled = |line: &str| {
            let line = line.trim().to_ascii_lowercase();
            line.trim_start_matches("your ").starts_with(label)
        };
        text.lines().position(is_labelled).map(|at| at as u32 + 1)
    };
    // A judge may show what was printed before the output, and shows the right answer after it.
    let end = line_of("expected").unwrap_or(u32::MAX);
    let start = line_of("output").unwrap_or(0);
    let is_output = |grid: &&Entry| grid.line >= start && (grid.line < end || end < start);
    let is_alone = start > 0 && grids[0].line >= start || grids.len() == 1;
    let (puzzle, rest) = match puzzle {
        Some(puzzle) if is_alone => (puzzle, &grids[..]),
        _ => (&grids[0].puzzle, &grids[1..]),
    };
    let Some(answer) = rest.iter().find(is_output) else {
        let message = "No answer could be read after the puzzle. It needs all its rows, and only \
            the board's digits or blanks in them.";
        return Err(Error::Parse {
            message: message.into(),
            line: None,
            column: None,
            problem: None,
        });
    };
    let mut log = Log::new(puzzle.clone());
    log.show(answer)?;
    Ok(log)
}

fn grids(text: &str) -> Result<Vec<Entry>, Error> {
    if text.len() > MOST_BYTES_OF_BOARDS {
        let message = format!(
            "Printed boards may take {} MB. Paste fewer, or print row, column and digit instead.",
            MOST_BYTES_OF_BOARDS >> 20
        );
        return Err(Error::TooLarge(message));
    }
    every_grid(text)
}

/// Not a date, a time or a version: only spaces, commas, brackets and `=` may part them.
fn three_numbers(line: &str) -> Option<[Digit; 3]> {
    let mut words = line.split([' ', '\t', ',', '(', ')', '[', ']', '=']).filter(|w| !w.is_empty());
    let (row, col) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let digit = match words.next()? {
        "." | "-1" => 0,
        digit => digit.parse().ok()?,
    };
    // A row of a board may be written in three groups.
    (words.next().is_none() && line.bytes().filter(u8::is_ascii_digit).count() <= 6)
        .then_some([row, col, digit])
}

/// Whether rows and columns count from 0 or from 1: whichever writes on fewer givens, if both fit.
fn origin_of(placements: &[Placement], puzzle: &Puzzle) -> u8 {
    let shape = puzzle.shape();
    let misses = |origin: u8| {
        let miss = |&Placement { numbers: [row, col, _], .. }: &Placement| {
            let cell = Cell { row: row - origin, col: col - origin };
            usize::from(cell.row.max(cell.col)) >= shape.size() || puzzle.digit_at(cell) != 0
        };
        placements.iter().filter(|placement| miss(placement)).count()
    };
    let has_zero = placements.iter().any(|placement| placement.numbers[..2].contains(&0));
    u8::from(!has_zero && misses(1) < misses(0))
}

impl Log {
    fn new(puzzle: Puzzle) -> Self {
        Self { recording: Recording::new(puzzle), lines: Vec::new(), is_cut: false }
    }

    fn add(&mut self, change: Change, line: u32) -> Result<(), Error> {
        let size = self.recording.puzzle().shape().size();
        let is_on_board = usize::from(change.cell.row.max(change.cell.col)) < size;
        if is_on_board && self.recording.end().digit_at(change.cell) == change.digit {
            return Ok(());
        }
        match self.recording.push(change) {
            Ok(()) => self.lines.push(line),
            Err(Error::TooLarge(_)) => self.is_cut = true,
            Err(error) => return Err(at_line(error.to_string(), line)),
        }
        Ok(())
    }

    /// Adds the changes that lead to a board: first erasures, the latest digit first, and then writes.
    fn show(&mut self, Entry { puzzle: board, line, .. }: &Entry) -> Result<(), Error> {
        let shape = self.recording.puzzle().shape();
        let (size, found) = (shape.size(), board.shape().size());
        if found != size {
            let message =
                format!("This board is {found}×{found}, but the puzzle is {size}×{size}.");
            return Err(at_line(message, *line));
        }
        let change_at = |cell| Change { cell, digit: board.digit_at(cell) };
        let open = self.recording.end().levels().iter().map(|level| change_at(level.cell));
        let (erasures, rewrites): (Vec<_>, Vec<_>) = open.partition(|change| change.digit == 0);
        let all = erasures.into_iter().rev().chain(rewrites).chain(shape.cells().map(change_at));
        all.into_iter().try_for_each(|change| self.add(change, *line))
    }
}

fn at_line(message: String, line: u32) -> Error {
    Error::Parse { message, line: Some(line), column: None, problem: None }
}
