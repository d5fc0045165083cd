//! Turns grids of marks into entries, leaves out solutions, and keeps the problems.

use super::mark::{Blank, Mark, Sign};
use super::problem::{Fault, Problem};
use super::row::Row;
use super::text::{Cursor, Span};
use super::{Alphabet, Entry, ReadOptions, Reading, alphabet};
use crate::{Digit, Error, Puzzle, Shape};

const LISTED_PROBLEMS: usize = 100;

pub struct Collector<'a> {
    pub text: Span<'a>,
    pub options: ReadOptions,
    pub reading: Reading,
    problems: Vec<Problem>,
    /// What to say if the text turns out to hold nothing else.
    doubt: Option<Problem>,
    /// A place in the text, and its line.
    counted: (usize, u32),
    last_problem_line: u32,
    /// Where the last grid ended.
    last_end: usize,
    last_is_called_solution: bool,
    last_shape_is_guess: bool,
    /// The line of the last grid, and whether it was one word with no number above it.
    last_line: u32,
    last_is_listed: bool,
    /// Some line has held both a puzzle and its solution.
    has_pairs: bool,
    /// Where the last entry begins, if it is a solution whose puzzle has yet to come.
    orphan: Option<usize>,
}

impl<'a> Collector<'a> {
    pub fn new(text: Span<'a>, options: &ReadOptions) -> Result<Self, Error> {
        let size = options.size.or(options.shape.map(Shape::size));
        if let Some(size) = size {
            Shape::for_size(size)?;
            if let Some(shape) = options.shape.filter(|shape| shape.size() != size) {
                let message = format!("Boxes of {shape} do not make a {size}×{size} board.");
                return Err(Error::Option(message));
            }
        }
        Ok(Self {
            text,
            options: ReadOptions { size, ..*options },
            reading: Reading::default(),
            problems: Vec::new(),
            doubt: None,
            counted: (0, 1),
            last_problem_line: 0,
            last_end: 0,
            last_is_called_solution: false,
            last_shape_is_guess: false,
            last_line: 0,
            last_is_listed: false,
            has_pairs: false,
            orphan: None,
        })
    }

    pub fn report(&mut self, problem: Problem) {
        self.reading.problem_count += 1;
        self.last_problem_line = self.line_of(problem.at);
        if self.problems.len() < LISTED_PROBLEMS {
            self.problems.push(problem);
        }
    }

    /// Reports a problem, or just notes it if its text may be a title or the like.
    pub fn report_if(&mut self, is_certain: bool, problem: Problem) {
        if is_certain {
            self.report(problem);
        } else {
            self.doubt.get_or_insert(problem);
        }
    }

    /// Whether a row stands where the next puzzle of a list would, and so is no title.
    pub fn is_cut_short(&mut self, row: &Row) -> bool {
        let is_next = self.line_of(row.at()) == self.last_line.max(self.last_problem_line) + 1;
        let start = self.text.skip(row.at().saturating_sub(1));
        let opens_with_cell = matches!(start.bytes, [b'\n', b'*'..=b'9', ..]);
        self.last_is_listed && is_next && opens_with_cell && !row.has_prose && !row.is_bare
    }

    /// Takes the marks of a square grid, and the shape that its layout shows.
    pub fn add(&mut self, marks: &mut [Mark], shown: Option<Shape>) {
        let size = marks.len().isqrt();
        let (Ok(usual), [first, .., last]) = (Shape::for_size(size), &*marks) else { return };
        let (start, end) = (first.at as usize, last.at as usize);
        if let Some(expected) = self.options.size.filter(|&expected| expected != size) {
            return self.report(Problem::new(start, Fault::Size { found: size, expected }));
        }
        rub_out_pencil(marks, size);
        let (alphabet, other) = self.choose_alphabet(marks, size);
        let cells = match digits(marks, alphabet, size) {
            Ok(cells) => cells,
            Err(mark) => return self.report(Problem::of(mark, Fault::Symbol { size, alphabet })),
        };
        let Ok(puzzle) = Puzzle::new(self.options.shape.or(shown).unwrap_or(usual), cells) else {
            return;
        };
        let entry = Entry { puzzle, line: self.line_of(start), alphabet };
        let heading = self.text.part(self.last_end, start);
        let (is_word, shares_line) = (end - start < marks.len(), entry.line == self.last_line);
        let above = heading.skip(if self.last_end > 0 { heading.first_line().len() } else { 0 });
        self.last_is_listed =
            is_word && (entry.line <= self.last_line + 1 || !above.has_any(b"123456789"));
        (self.last_end, self.last_line) = (end, entry.line);
        let is_solution = self.is_solution(&entry);
        if is_solution || self.drop_solution_before(&entry) {
            self.has_pairs |= shares_line;
            self.orphan = None;
        }
        if is_solution {
            return;
        }
        self.report_orphan();
        let is_full = is_full(&entry.puzzle);
        self.last_is_called_solution =
            is_full && heading.find(b"sol").or(heading.find(b"answer")).is_some();
        if is_full && is_word && self.lacks_puzzle(heading) && entry.puzzle.clashes().is_empty() {
            self.orphan = Some(start);
        }
        self.last_shape_is_guess = self.options.shape.or(shown).is_none();
        let shape = entry.puzzle.shape();
        if shown.is_none() && shape.turned() != shape {
            offer(&mut self.reading.other_shapes, shape.turned());
        }
        if let Some(other) = other.filter(|&other| digits(marks, other, size).is_ok()) {
            offer(&mut self.reading.other_alphabets, other);
        }
        self.reading.entries.push(entry);
    }

    fn choose_alphabet(&self, marks: &[Mark], size: usize) -> (Alphabet, Option<Alphabet>) {
        let (likely, other) = alphabet::choose(marks, size);
        // A large puzzle that fits two alphabets is most likely written like the one before it.
        let before = self.reading.entries.last().filter(|last| last.puzzle.shape().size() == size);
        let like_before = before
            .map(|last| last.alphabet)
            .filter(|&before| size > 9 && other == Some(before) && likely != Alphabet::FromZero);
        match self.options.alphabet.or(like_before) {
            Some(chosen) if chosen != likely => (chosen, Some(likely)),
            _ => (likely, other),
        }
    }

    fn is_solution(&mut self, entry: &Entry) -> bool {
        let full = &entry.puzzle;
        if !is_full(full) {
            return false;
        }
        if self.last_problem_line == entry.line {
            return true;
        }
        let Some(last) = self.reading.entries.last_mut() else { return false };
        if !agrees(&last.puzzle, full) || (is_full(&last.puzzle) && last.line != entry.line) {
            return false;
        }
        let shape = last.puzzle.shape();
        if is_legal(full, shape) {
            return true;
        }
        // A solution that only works with the boxes turned shows which way they lie.
        if self.last_shape_is_guess
            && is_legal(full, shape.turned())
            && let Ok(turned) = last.puzzle.clone().with_shape(shape.turned())
        {
            last.puzzle = turned;
            return true;
        }
        false
    }

    /// A record or an object may hold the solution first.
    fn drop_solution_before(&mut self, entry: &Entry) -> bool {
        let is_its_solution = |last: &mut Entry| {
            (self.last_is_called_solution || last.line == entry.line)
                && is_full(&last.puzzle)
                && agrees(&entry.puzzle, &last.puzzle)
        };
        self.reading.entries.pop_if(is_its_solution).is_some()
    }

    /// Whether a full grid after this text is in a record that should hold a puzzle too.
    fn lacks_puzzle(&self, heading: Span) -> bool {
        self.has_pairs
            || match *heading.trim(b" \"").bytes {
                [b','] | [.., b'\n' | b',', b','] => true,
                [.., b',' | b';' | b'\t'] => {
                    self.last_is_called_solution
                        && heading.find(b"puz").or(heading.find(b"quiz")).is_some()
                }
                _ => heading.find(b"\"\",").is_some(),
            }
    }

    fn report_orphan(&mut self) {
        if let Some(at) = self.orphan.take() {
            self.reading.entries.pop();
            self.report(Problem::new(at, Fault::Orphan));
        }
    }

    /// Grids come in the order of the text, so each line end is counted about once.
    fn line_of(&mut self, at: usize) -> u32 {
        let (from, line) = self.counted;
        let between = self.text.part(from.min(at), from.max(at)).bytes;
        let ends = between.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.counted = (at, if at < from { line - ends } else { line + ends });
        self.counted.1
    }

    pub fn finish(mut self, text: &str) -> Result<Reading, Error> {
        self.report_orphan();
        let Self { mut reading, problems, doubt, .. } = self;
        let mut cursor = Cursor::new(text);
        if reading.entries.is_empty() {
            let nothing = Problem::new(self.text.trim(b" \t\n").at, Fault::Nothing);
            let problem = problems.first().copied().or(doubt).unwrap_or(nothing);
            return Err(problem.to_error(text, &mut cursor));
        }
        for problem in problems {
            reading.problems.push(problem.to_error(text, &mut cursor));
        }
        // A solution may have turned the boxes since the other way was offered.
        if let [only] = &reading.entries[..] {
            reading.other_shapes.retain(|&shape| shape != only.puzzle.shape());
        }
        Ok(reading)
    }
}

pub fn offer<T: PartialEq>(others: &mut Vec<T>, other: T) {
    if !others.contains(&other) {
        others.push(other);
    }
}

fn digits(marks: &[Mark], alphabet: Alphabet, size: usize) -> Result<Vec<Digit>, &Mark> {
    let mut cells = Vec::with_capacity(marks.len());
    for mark in marks {
        let digit = alphabet.digit(mark.sign).filter(|&digit| usize::from(digit) <= size);
        cells.push(digit.ok_or(mark)?);
    }
    Ok(cells)
}

/// In a grid that has lists of candidates where the blanks would be, the lists are the blanks.
fn rub_out_pencil(marks: &mut [Mark], size: usize) {
    let is_list = |mark: &Mark| match mark.sign {
        Sign::Number(pair @ 10..) => pair / 10 < pair % 10,
        sign => sign == Sign::Pencil,
    };
    let is_blank = |mark: &Mark| matches!(mark.sign, Sign::Blank(_) | Sign::Number(0));
    // One list alone is more likely a slip of the finger.
    if size <= 9
        && !marks.iter().any(is_blank)
        && marks.iter().filter(|mark| is_list(mark)).count() > 1
    {
        for mark in marks.iter_mut().filter(|mark| is_list(mark)) {
            mark.sign = Sign::Blank(Blank::Dot);
        }
    }
}

fn is_full(puzzle: &Puzzle) -> bool {
    puzzle.cells().iter().all(|&digit| digit != 0)
}

fn agrees(puzzle: &Puzzle, full: &Puzzle) -> bool {
    let mut pairs = puzzle.cells().iter().zip(full.cells());
    puzzle.cells().len() == full.cells().len()
        && pairs.all(|(&given, &digit)| given == 0 || given == digit)
}

fn is_legal(full: &Puzzle, shape: Shape) -> bool {
    full.clone().with_shape(shape).is_ok_and(|full| full.clashes().is_empty())
}
