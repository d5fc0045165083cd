//! The one pass over the candidates: reads their digits, leaves out solutions, and decides which
//! near misses are problems.

use super::candidate::{Candidate, Found, Grid, form};
use super::mark::is_date;
use super::problem::{Fault, Miss};
use super::row::size_for;
use super::solution::{Held, follows_empty_field, is_legal};
use super::span::{SPACES, Span};
use super::stack::Stack;
use super::{Entry, Order, ReadOptions, Reading, alphabet, literal, unread};
use crate::{Puzzle, Shape};

/// Nobody reads more, and the rest are counted.
const LISTED_PROBLEMS: usize = 100;

#[derive(Default)]
pub struct Settings {
    pub options: ReadOptions,
    pub order: Order,
    /// Whether a solution is an entry like any other.
    pub keeps_solutions: bool,
}

#[derive(Default)]
pub struct Choice {
    pub reading: Reading,
    pub misses: Vec<Miss>,
    pub has_other_order: bool,
    /// Something that was surely meant as a puzzle could not be read.
    pub has_broken_board: bool,
}

/// The last grid or problem.
#[derive(Clone, Copy, Default)]
struct Before {
    end: usize,
    line: u32,
    /// It is one word with no number above it, as in a list of puzzles.
    is_listed: bool,
    has_failed: bool,
}

#[derive(Default)]
struct Chooser<'a> {
    text: Span<'a>,
    choice: Box<Choice>,
    held: Option<Held>,
    before: Before,
    /// Some line has held both a puzzle and its solution.
    has_pairs: bool,
    forms_read: usize,
    /// The first near misses of each kin, and how many each has.
    misses: Vec<(usize, Miss)>,
    miss_counts: [usize; form::ANY + 1],
    likeliest: Option<Miss>,
    likeness: usize,
}

pub fn choose(text: Span, settings: &Settings, reads_lists: bool) -> Box<Choice> {
    let (mut chooser, mut counted, mut line) = (Chooser { text, ..Chooser::default() }, 0, 1);
    find_candidates(text, settings.options.size, reads_lists, &mut |candidate| {
        let at = candidate.content.as_ref().map_or_else(|miss| miss.at, |grid| grid.marks[0].at);
        line += text.between(counted, at).count(b"\n") as u32;
        counted = counted.max(at);
        chooser.consider(candidate, line, settings);
    });
    chooser.finish()
}

/// Yields candidates in the order of the text. What is no board in a list is read line by line.
fn find_candidates(text: Span, size: Option<usize>, reads_lists: bool, found: Found) {
    let mut done = 0;
    let read_lines = |start, end, found: Found| {
        let mut stack = Stack::new(size, found);
        stack.add_lines(text.between(start, end));
        stack.end_grid();
    };
    literal::find(if reads_lists { text } else { Span::default() }, size, &mut |candidate| {
        read_lines(done, candidate.start, found);
        done = done.max(candidate.end);
        found(candidate);
    });
    read_lines(done, text.end(), found);
}

impl Chooser<'_> {
    fn consider(&mut self, candidate: Candidate, line: u32, settings: &Settings) {
        let Candidate { start, end, content, likeness, kin, form } = candidate;
        let Err(miss) = content.and_then(|grid| self.take(grid, line, settings)) else {
            return self.forms_read |= form;
        };
        // Of two that are nearly as likely, the first is named.
        if likeness * 4 > self.likeness * 5 {
            (self.likeliest, self.likeness) = (Some(miss), likeness);
        }
        let is_cut_short = self.before.is_listed
            && line == self.before.line + 1
            && is_lone_line(self.text.between(start, end));
        let kin = if is_cut_short || miss.fault == Fault::Size { form::ANY } else { kin };
        if kin != 0 {
            if self.held.as_ref().is_some_and(|held| held.is_orphan) {
                self.release();
            }
            self.before = Before { line, has_failed: true, ..self.before };
            self.report(kin, miss);
        }
    }

    fn report(&mut self, kin: usize, miss: Miss) {
        self.miss_counts[kin] += 1;
        if self.miss_counts[kin] <= LISTED_PROBLEMS {
            self.misses.push((kin, miss));
        }
    }

    fn take(&mut self, mut grid: Grid, line: u32, settings: &Settings) -> Result<(), Miss> {
        let (Settings { options, order, keeps_solutions }, before) = (settings, self.before);
        let (count, size) = (grid.marks.len(), size_for(grid.marks.len()));
        let (start, end) = (grid.marks[0].at, grid.marks[count - 1].at);
        let reading = &mut self.choice.reading;
        let last = self.held.as_ref().map(|held| &held.entry).or(reading.entries.last());
        let usual =
            last.filter(|last| last.puzzle.shape().size() == size).map(|last| last.alphabet);
        let (mut cells, alphabet, other) =
            alphabet::read(&mut grid.marks, size, options.alphabet, usual)?;
        if grid.is_by_column && *order == Order::Columns {
            (0..size).for_each(|row| {
                (0..row).for_each(|col| cells.swap(row * size + col, col * size + row))
            });
        }
        let shown =
            grid.shape.or_else(|| named_shape(self.text.between(end + 1, usize::MAX), size));
        let wanted = options.size.unwrap_or(size);
        let shape = options.shape.or(shown).or(Shape::usual(size)).filter(|_| size == wanted);
        let shape = shape.ok_or(Miss::new(start, Fault::Size, size, wanted))?;

        let heading = self.text.between(before.end, start);
        let above = heading.skip(if before.end > 0 { heading.first_line().len() } else { 0 });
        let (is_word, shares_line) = (end - start < count, line == before.line);
        let is_listed = is_word && (line <= before.line + 1 || !above.has_any(b"123456789"));
        self.before = Before { end, line, is_listed, has_failed: false };
        self.choice.has_other_order |= grid.is_by_column;
        offer(&mut reading.other_sizes, grid.other_size);

        let is_full = !keeps_solutions && !Span(&cells).has_any(&[0]);
        let mut next = Held {
            entry: Entry { puzzle: Puzzle::from_digits(shape, cells), line, alphabet },
            start,
            is_full,
            is_shape_guessed: options.shape.or(shown).is_none(),
            is_called_solution: is_full && (heading.has(b"sol") || heading.has(b"answer")),
            is_orphan: false,
        };
        if is_full && shares_line && before.has_failed {
            return Ok(());
        } else if let Some(held) = &mut self.held
            && held.is_solved_by(&next)
        {
            (held.is_orphan, self.has_pairs) = (false, self.has_pairs || shares_line);
            return Ok(());
        }
        self.has_pairs |= self.held.take_if(|held| held.solves(&next)).is_some() && shares_line;
        next.is_orphan = is_full
            && is_word
            && (self.has_pairs || follows_empty_field(heading, next.is_called_solution))
            && is_legal(&next.entry.puzzle, shape);
        offer(
            &mut reading.other_shapes,
            Some(shape.turned()).filter(|&it| shown.is_none() && it != shape),
        );
        offer(&mut reading.other_alphabets, other);
        self.release();
        self.held = Some(next);
        Ok(())
    }

    fn release(&mut self) {
        let Some(held) = self.held.take() else { return };
        if held.is_orphan {
            return self.report(form::ANY, Miss::new(held.start, Fault::Orphan, 0, 0));
        }
        // Room for all that the text can hold, since wasm keeps the gaps that a growing list leaves.
        let entries = &mut self.choice.reading.entries;
        entries.reserve((self.text.end() - held.start) / held.entry.puzzle.cells().len());
        entries.push(held.entry);
    }

    fn finish(mut self) -> Box<Choice> {
        self.release();
        let Self { mut choice, text, forms_read, misses, miss_counts, likeliest, .. } = self;
        let Choice { reading, misses: listed, .. } = &mut *choice;
        if reading.entries.is_empty() {
            let sure = misses.iter().find(|miss| miss.0 == form::ANY).map(|miss| miss.1);
            let nothing = Miss::new(text.trim(b" \t\n").start(), Fault::Nothing, 0, 0);
            listed.push(sure.or_else(|| unread::sparse(text)).or(likeliest).unwrap_or(nothing));
            (reading.problem_count, choice.has_broken_board) = (1, sure.is_some());
            return choice;
        }
        reading.problem_count = (0..miss_counts.len())
            .filter(|kin| kin & forms_read != 0)
            .map(|kin| miss_counts[kin])
            .sum();
        let is_first_named = misses.first().is_some_and(|miss| miss.1.at < text.first_line().end());
        if let Some(miss) = short_first_line(text.first_line().trim(SPACES), reading)
            && forms_read == form::LINE
            && !is_first_named
        {
            listed.push(miss);
            reading.problem_count += 1;
        }
        let problems = misses.iter().filter(|miss| miss.0 & forms_read != 0);
        problems.take(LISTED_PROBLEMS - listed.len()).for_each(|miss| listed.push(miss.1));
        // A solution may have turned the boxes since the other way was offered.
        if let [only] = &reading.entries[..] {
            reading.other_shapes.pop_if(|shape| *shape == only.puzzle.shape());
        }
        choice
    }
}

/// Whether a line has cells and nothing else, as a title, a count or a puzzle cut short has.
fn is_lone_line(line: Span) -> bool {
    // `9x9`, `16 16` or `2 3`.
    let is_size = line.len() <= 7 && matches!(*line.trim(b"123456789"), [b' ' | b'x' | b'X']);
    // A word as long as a 4×4 is no title, even with a slip in it.
    let is_slipped =
        line.len() >= 16 && line.count(b".0123456789") + 1 == line.len() && line.has_any(b"()[]/#");
    let has_cells = line.has_any(b".0123456789") && line.has_only(b".0123456789-*_xX? \t,;");
    (has_cells || is_slipped) && !is_size && !is_date(&line)
}

/// A short first line over a list is its count, or else a puzzle cut short.
fn short_first_line(line: Span, reading: &Reading) -> Option<Miss> {
    let (digits, count) = (line.trim(b"."), reading.entries.len() + reading.problem_count);
    // Over one puzzle, a number up to a date's length is its title.
    let is_number = (1..=8).contains(&digits.len()) && digits.has_only(b"0123456789");
    let miss = match reading.entries.get(1) {
        Some(second) if second.line == 3 => {
            let value =
                || digits.iter().fold(0, |value, digit| value * 10 + usize::from(digit - b'0'));
            let miss = Miss { len: line.len(), ..Miss::new(line.start(), Fault::Count, 0, count) };
            (!is_number || value() != count).then_some(miss)
        }
        _ => (!is_number).then_some(Miss::new(line.start(), Fault::Length, line.len(), 0)),
    };
    miss.filter(|_| reading.entries[0].line == 2 && is_lone_line(line))
}

/// The shape that is named just after a puzzle, as in our links, tags and lines: `&box=3x2`.
fn named_shape(after: Span, size: usize) -> Option<Shape> {
    // Far enough for the quotes and spaces of any of them.
    let near = after.part(0, 20).first_line();
    let mut words = near.split(b" \t\"#&,:;=/()[]{}").filter(|word| !word.is_empty());
    let name = words.next().filter(|word| **word == *b"box").and(words.next())?;
    Shape::named(&name).filter(|shape| shape.size() == size)
}

fn offer<T: PartialEq>(others: &mut Vec<T>, other: Option<T>) {
    if let Some(other) = other.filter(|other| !others.contains(other)) {
        others.push(other);
    }
}
