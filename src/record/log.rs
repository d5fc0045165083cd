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
    /// How many of the changes come before any `...`, which stands for lines that were left out.
    pub unbroken_length: usize,
}

/// A line that reads `row col digit`.
struct Placement {
    line: u32,
    numbers: [Digit; 3],
}

/// Reads printed boards, lines of `row col digit`, or both. Other lines are passed over.
///
/// The run starts from `puzzle` or, without one, from the first board. Rows and columns may count
/// from 0 or from 1, and a digit of `0`, `-1`, `.`, `_`, `-`, `None` or `null` erases.
pub fn read_log(text: &str, puzzle: Option<&Puzzle>) -> Result<Log, Error> {
    let Contents { placements, boards, first_gap } = contents_of(text)?;
    let first = boards.first();
    let is_final = |board: &Entry| {
        placements.first().is_some_and(|placement| placement.line < board.line)
            || (boards.len() == 1 && !board.puzzle.cells().contains(&0))
    };
    let start = match (puzzle, first) {
        (Some(puzzle), _) => puzzle.clone(),
        (None, Some(board)) if !is_final(board) => board.puzzle.clone(),
        _ => {
            return Err(refusal(
                "The log has no board to start from. Print the puzzle first, or choose one.",
                None,
            ));
        }
    };

    let origin = origin_of(&placements, &start);
    let mut log = Log::new(start);
    let mut boards = boards.iter().peekable();
    for placement in &placements {
        while let Some(board) = boards.next_if(|board| board.line < placement.line) {
            log.show(board)?;
        }
        let [row, col, digit] = placement.numbers;
        let cell = Cell { row: row - origin, col: col - origin };
        // A solver that logs no erasures may come back to a cell with the digit that it left there.
        if log.recording.end().holds_abandoned(cell, digit) {
            log.add(Change { cell, digit: 0 }, placement.line)?;
        }
        log.add(Change { cell, digit }, placement.line)?;
    }
    boards.try_for_each(|board| log.show(board))?;
    log.unbroken_length = log.lines.partition_point(|&line| line < first_gap);
    Ok(log)
}

/// `...`, or a remark such as "120 lines truncated". A row of a board has no word.
fn is_gap(line: &str) -> bool {
    let line = line.trim_matches([' ', '\t', '[', ']', '(', ')', '<', '>']).to_ascii_lowercase();
    let rest = line.strip_prefix("...").or(line.strip_prefix('…'));
    rest.is_some_and(|rest| rest.is_empty() || rest.contains("line"))
        || ["truncated", "omitted", "more lines"].iter().any(|words| line.contains(words))
}

/// Reads a puzzle and an answer to it, as a judge's Input, Output and Expected give them. A text
/// with one grid is an answer to `puzzle`. Of several grids in the output, the last is the answer.
pub fn read_answer(text: &str, puzzle: Option<&Puzzle>) -> Result<Log, Error> {
    let Contents { placements, boards: grids, .. } = contents_of(text)?;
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
    let (puzzle, rest) = match (puzzle, grids.split_first()) {
        (Some(puzzle), Some((first, rest)))
            if rest.is_empty() || start > 0 && first.line >= start =>
        {
            (puzzle, &grids[..])
        }
        (_, Some((first, rest))) => (&first.puzzle, rest),
        (_, None) => return read_log(text, puzzle),
    };
    let last_placed = placements.last().map_or(0, |placement| placement.line);
    match rest.iter().rfind(is_output) {
        Some(answer) if start > 0 || answer.line > last_placed => {
            let mut log = Log::new(puzzle.clone());
            log.show(answer)?;
            Ok(log)
        }
        _ if start == 0 && last_placed > 0 => read_log(text, Some(puzzle)),
        _ => Err(refusal(
            "No answer could be read after the puzzle. It needs all its rows, and only \
            the board's digits or blanks in them.",
            None,
        )),
    }
}

/// What a text holds, in the order of its lines.
struct Contents {
    placements: Vec<Placement>,
    boards: Vec<Entry>,
    /// The line of the first `...`, or `u32::MAX`.
    first_gap: u32,
}

fn contents_of(text: &str) -> Result<Contents, Error> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Error::TooLarge(format!("A log may be {} MB.", MAX_INPUT_BYTES >> 20)));
    }
    let mut placements = Vec::new();
    let mut first_gap = u32::MAX;
    let mut rest = String::new();
    // Where each line of the rest stands in the text.
    let mut lines_of_rest = Vec::new();
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        match three_numbers(text) {
            Some(numbers) => placements.push(Placement { line, numbers }),
            None if is_gap(text) => first_gap = first_gap.min(line),
            None => {
                rest.extend([text, "\n"]);
                lines_of_rest.push(line);
            }
        }
    }
    let mut boards = match grids(&rest) {
        // A stray line among the placements may look like a broken board. The puzzle comes before it.
        Err(Error::Parse { .. }) if !placements.is_empty() => {
            let before = lines_of_rest.partition_point(|&line| line < placements[0].line);
            grids(&rest.split_inclusive('\n').take(before).collect::<String>()).unwrap_or_default()
        }
        boards => boards?,
    };
    for board in &mut boards {
        board.line = lines_of_rest.get(board.line as usize - 1).copied().unwrap_or(board.line);
    }
    Ok(Contents { placements, boards, first_gap })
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
    let digit = match words.next()?.trim_matches(['\'', '"']) {
        "." | "-1" | "_" | "-" | "None" | "null" | "nil" | "undefined" => 0,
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
            !shape.contains(cell) || puzzle.digit_at(cell) != 0
        };
        placements.iter().filter(|placement| miss(placement)).count()
    };
    let has_zero = placements.iter().any(|placement| placement.numbers[..2].contains(&0));
    u8::from(!has_zero && misses(1) < misses(0))
}

impl Log {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self {
            recording: Recording::new(puzzle),
            lines: Vec::new(),
            is_cut: false,
            unbroken_length: 0,
        }
    }

    fn add(&mut self, change: Change, line: u32) -> Result<(), Error> {
        let is_on_board = self.recording.puzzle().shape().contains(change.cell);
        if is_on_board && self.recording.end().digit_at(change.cell) == change.digit {
            return Ok(());
        }
        match self.recording.push(change) {
            Ok(()) => self.lines.push(line),
            Err(Error::TooLarge(_)) => self.is_cut = true,
            Err(error) => return Err(refusal(&error.to_string(), Some(line))),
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
            return Err(refusal(&message, Some(*line)));
        }
        let change_at = |cell| Change { cell, digit: board.digit_at(cell) };
        let open = self.recording.end().levels().iter().map(|level| change_at(level.cell));
        let (erasures, rewrites): (Vec<_>, Vec<_>) = open.partition(|change| change.digit == 0);
        let all = erasures.into_iter().rev().chain(rewrites).chain(shape.cells().map(change_at));
        all.into_iter().try_for_each(|change| self.add(change, *line))
    }
}

fn refusal(message: &str, line: Option<u32>) -> Error {
    Error::Parse { message: message.into(), line, column: None, problem: None }
}
