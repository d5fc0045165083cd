//! The one pass over the detections: reads their digits, leaves out solutions, and decides which
//! near misses are problems.

use super::detection::{Detection, Layouts, OnDetection, layout};
use super::digits::{self, Digits};
use super::problem::Fault;
use super::raw_problem::{RawProblem, locate};
use super::reading::{Entry, Order, ReadOptions, Reading};
use super::solution::{PendingEntry, follows_empty_field, is_legal, names_solution};
use super::substring::{Substring, any_of};
use super::{first_line, group, literal, record, unsupported};
use crate::{Puzzle, Shape};
use std::ops::Range;

/// Any further problems are only counted.
const MAX_LISTED_PROBLEMS: usize = 100;

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub options: ReadOptions,
    /// Whether a solution is an entry like any other.
    pub keeps_solutions: bool,
    /// Whether lists in code are read line by line, like any other text.
    pub ignores_brackets: bool,
}

/// The result of one pass over a text.
pub struct Pass {
    /// If it has no entry, its one problem says why.
    pub reading: Reading,
    /// Something that was surely meant as a puzzle could not be read.
    pub has_broken_board: bool,
}

/// Reads a folded text. The text as it was written, `source`, gives the problems their places.
pub fn collect(source: &str, folded: &str, settings: Settings) -> Pass {
    let (text, size) = (Substring::new(folded), settings.options.size);
    let mut collector = Collector { text, settings, line: 1, ..Collector::default() };
    let on_detection: OnDetection = &mut |detection| collector.add(detection);
    // Detections come in the order of the text. What is no board in a list is read line by line.
    let mut done = 0;
    if !settings.ignores_brackets {
        literal::detect(text, size, &mut |detection| {
            group::detect(text.between(done, detection.start), size, on_detection);
            done = done.max(detection.end);
            on_detection(detection);
        });
    }
    group::detect(text.skip(done), size, on_detection);
    collector.finish(source)
}

#[derive(Default)]
struct Collector<'a> {
    text: Substring<'a>,
    settings: Settings,
    /// The line of the current detection, and the offset up to which lines have been counted.
    line: u32,
    lines_counted_to: usize,
    reading: Reading,
    pending: Option<PendingEntry>,
    previous: Previous,
    /// Some line has held both a puzzle and its solution.
    has_pairs: bool,
    layouts_read: Layouts,
    /// The first near misses for each value of [`Detection::reported_beside`], and the count of all.
    near_misses: Vec<(Layouts, RawProblem)>,
    near_miss_counts: [usize; layout::ANY + 1],
    /// The near miss with the highest score.
    likeliest: Option<RawProblem>,
    best_score: usize,
}

/// The last grid or near miss.
#[derive(Clone, Default)]
struct Previous {
    /// The offsets of the last grid's cells.
    cells: Range<usize>,
    line: u32,
    /// It is one word with no number above it, as in a list of puzzles.
    is_listed: bool,
    has_failed: bool,
}

impl Collector<'_> {
    fn add(&mut self, mut detection: Detection) {
        let offset = detection.tokens.as_ref().map_or_else(|it| it.offset, |it| it[0].offset);
        self.line += self.text.between(self.lines_counted_to, offset).matches('\n').count() as u32;
        self.lines_counted_to = self.lines_counted_to.max(offset);
        match self.add_grid(&mut detection) {
            Ok(()) => self.layouts_read |= detection.layout,
            Err(problem) => self.add_near_miss(&detection, problem),
        }
    }

    fn add_near_miss(&mut self, detection: &Detection, problem: RawProblem) {
        // Of two that are nearly as likely, the first is named.
        if detection.score * 4 > self.best_score * 5 {
            (self.likeliest, self.best_score) = (Some(problem), detection.score);
        }
        let is_cut_short = self.previous.is_listed
            && self.line == self.previous.line + 1
            && first_line::is_only_cells(self.text.between(detection.start, detection.end));
        let is_certain = is_cut_short || problem.fault == Fault::Size;
        let reported_beside = if is_certain { layout::ANY } else { detection.reported_beside };
        if reported_beside != layout::NONE {
            if self.pending.as_ref().is_some_and(|pending| pending.is_orphan) {
                self.flush_pending();
            }
            (self.previous.line, self.previous.has_failed) = (self.line, true);
            self.count_near_miss(reported_beside, problem);
        }
    }

    fn count_near_miss(&mut self, reported_beside: Layouts, problem: RawProblem) {
        self.near_miss_counts[reported_beside] += 1;
        if self.near_miss_counts[reported_beside] <= MAX_LISTED_PROBLEMS {
            self.near_misses.push((reported_beside, problem));
        }
    }

    fn add_grid(&mut self, grid: &mut Detection) -> Result<(), RawProblem> {
        let (Settings { options, keeps_solutions, .. }, line) = (self.settings, self.line);
        let tokens = grid.tokens.as_mut().map_err(|problem| *problem)?;
        let (count, size) = (tokens.len(), tokens.len().isqrt());
        let range = tokens[0].offset..tokens[count - 1].offset + 1;
        let last = self.pending.as_ref().map(|it| &it.entry).or(self.reading.entries.last());
        let last_alphabet =
            last.filter(|it| it.puzzle.cells().len() == count).map(|it| it.alphabet);
        let Digits { mut cells, alphabet, other_alphabet } =
            digits::read(tokens, size, options.alphabet, last_alphabet)?;
        if grid.is_by_column && options.order == Order::Columns {
            cells = (0..count).map(|at| cells[at % size * size + at / size]).collect();
        }
        let shown = grid.shape.or_else(|| record::named_box(self.text, &range, size));
        // A field such as `3x2` is only a guess, as other tools write columns by rows.
        let guessed = record::box_field(self.text, &range, size).or(Shape::usual(size));
        let wanted = options.size.unwrap_or(size);
        let shape = options.shape.or(shown).or(guessed).filter(|_| size == wanted);
        let shape = shape.ok_or(RawProblem::new(range.start, Fault::Size, size, wanted))?;

        let previous = self.previous.clone();
        // From the previous grid's last cell, so that its first line is the rest of that grid's.
        let heading = self.text.between(previous.cells.end.saturating_sub(1), range.start);
        let above =
            heading.skip(if previous.cells.end > 0 { heading.first_line().len() } else { 0 });
        let (is_word, shares_line) = (range.len() <= count, line == previous.line);
        let is_listed =
            is_word && (line <= previous.line + 1 || !above.contains(any_of("123456789")));
        self.previous = Previous { cells: range.clone(), line, is_listed, has_failed: false };
        self.reading.has_other_order |= grid.is_by_column;
        offer(&mut self.reading.other_sizes, grid.other_size);

        let is_full = !keeps_solutions && !cells.contains(&0);
        let mut next = PendingEntry {
            entry: Entry { puzzle: Puzzle::from_digits(shape, cells), line, alphabet },
            start: range.start,
            is_full,
            is_shape_guessed: options.shape.or(shown).is_none(),
            is_called_solution: is_full && names_solution(&heading),
            is_orphan: false,
        };
        if self.is_repeat_or_solution(&next, &previous) {
            return Ok(());
        }
        self.has_pairs |= self.pending.take_if(|it| it.solves(&next)).is_some() && shares_line;
        next.is_orphan = is_full
            && is_word
            && (self.has_pairs || follows_empty_field(&heading))
            && is_legal(&next.entry.puzzle, shape);
        let turned = Some(shape.turned()).filter(|&it| shown.is_none() && it != shape);
        offer(&mut self.reading.other_shapes, turned);
        offer(&mut self.reading.other_alphabets, other_alphabet);
        self.flush_pending();
        self.pending = Some(next);
        Ok(())
    }

    /// Whether the grid just read belongs to the one before it, and so is no entry of its own.
    fn is_repeat_or_solution(&mut self, next: &PendingEntry, before: &Previous) -> bool {
        let shares_line = self.line == before.line;
        // The solution of a puzzle that could not be read.
        if next.is_full && shares_line && before.has_failed {
            return true;
        }
        let Some(pending) = &mut self.pending else { return false };
        let is_repeat = self.line > before.line
            && pending.entry.puzzle == next.entry.puzzle
            && record::is_about_same_puzzle(self.text, &before.cells, &self.previous.cells);
        let is_solution = !is_repeat && pending.accept_solution(next);
        if is_solution {
            pending.is_orphan = false;
            self.has_pairs |= shares_line;
        }
        is_repeat || is_solution
    }

    fn flush_pending(&mut self) {
        let Some(PendingEntry { entry, start, is_orphan, .. }) = self.pending.take() else {
            return;
        };
        if is_orphan {
            return self.count_near_miss(layout::ANY, RawProblem::new(start, Fault::Orphan, 0, 0));
        }
        // Room for all that the text can hold: wasm never gives back the memory of an outgrown list.
        self.reading.entries.reserve((self.text.len() - start) / entry.puzzle.cells().len());
        self.reading.entries.push(entry);
    }

    fn finish(mut self, source: &str) -> Pass {
        self.flush_pending();
        let certain = self.near_misses.iter().find(|(beside, _)| *beside == layout::ANY);
        let certain = certain.map(|&(_, problem)| problem);
        let (listed, problem_count) = if self.reading.entries.is_empty() {
            let nothing = RawProblem::new(self.text.trim(" \t\n").start(), Fault::Nothing, 0, 0);
            let cause = certain.or_else(|| unsupported::sparse(self.text)).or(self.likeliest);
            (vec![cause.unwrap_or(nothing)], 1)
        } else {
            self.problems_beside_entries()
        };
        let mut reading =
            Reading { problems: locate(source, &listed), problem_count, ..self.reading };
        // A solution may have turned the boxes since the other way was offered.
        if let [only] = &reading.entries[..] {
            reading.other_shapes.pop_if(|shape| *shape == only.puzzle.shape());
        }
        Pass { reading, has_broken_board: certain.is_some() }
    }

    /// The problems to list, and the count of all.
    fn problems_beside_entries(&self) -> (Vec<RawProblem>, usize) {
        let is_reported = |beside: Layouts| beside & self.layouts_read != 0;
        let reported = (0..=layout::ANY).filter(|&beside| is_reported(beside));
        let count: usize = reported.map(|beside| self.near_miss_counts[beside]).sum();
        let first_line_end = self.text.first_line().end();
        let is_first_line_named =
            self.near_misses.first().is_some_and(|(_, it)| it.offset < first_line_end);
        let on_first_line = (self.layouts_read == layout::LINE && !is_first_line_named)
            .then(|| first_line::problem(self.text, &self.reading.entries, count))
            .flatten();
        let others = self.near_misses.iter().filter(|(beside, _)| is_reported(*beside));
        let listed = on_first_line.into_iter().chain(others.map(|&(_, problem)| problem));
        (listed.take(MAX_LISTED_PROBLEMS).collect(), count + usize::from(on_first_line.is_some()))
    }
}

/// Lists another reading, unless it is listed already.
fn offer<T: PartialEq>(others: &mut Vec<T>, other: Option<T>) {
    others.extend(other.filter(|other| !others.contains(other)));
}
