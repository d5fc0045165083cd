//! The one pass over the candidates: reads their digits, leaves out solutions, and decides which
//! near misses are problems.

use super::candidate::{Candidate, Found, form};
use super::mark::is_date;
use super::problem::{Fault, Miss};
use super::row::size_for;
use super::solution::{Held, follows_empty_field, is_legal};
use super::span::{SPACES, Span, list};
use super::{
    Entry, Order, ReadOptions, ReadReport, Reading, alphabet, literal, record, stack, text, unread,
};
use crate::{Puzzle, Shape};

/// Nobody reads more, and the rest are counted.
const LISTED_PROBLEMS: usize = 100;

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub options: ReadOptions,
    pub order: Order,
    /// Whether a solution is an entry like any other.
    pub keeps_solutions: bool,
}

/// The last grid or problem.
#[derive(Clone, Copy, Default)]
struct Before {
    start: usize,
    end: usize,
    line: u32,
    /// It is one word with no number above it, as in a list of puzzles.
    is_listed: bool,
    has_failed: bool,
}

#[derive(Default)]
struct Chooser<'a> {
    text: Span<'a>,
    report: ReadReport,
    held: Option<Box<Held>>,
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

pub struct Choice {
    pub report: ReadReport,
    /// Something that was surely meant as a puzzle could not be read.
    pub has_broken_board: bool,
}

pub fn choose(source: &str, text: Span, settings: &Settings, reads_lists: bool) -> Box<Choice> {
    let mut chooser = Chooser { text, ..Chooser::default() };
    let (size, mut done, mut counted, mut line) = (settings.options.size, 0, 0, 1);
    let found: Found = &mut |candidate| {
        let at = candidate.content.as_ref().map_or_else(|miss| miss.at, |marks| marks[0].at);
        line += text.between(counted, at).count(b"\n") as u32;
        counted = counted.max(at);
        chooser.consider(candidate, line, settings);
    };
    // Candidates come in the order of the text. What is no board in a list is read line by line.
    literal::find(if reads_lists { text } else { Span::default() }, size, &mut |candidate| {
        stack::find(text.between(done, candidate.start), size, found);
        done = done.max(candidate.end);
        found(candidate);
    });
    stack::find(text.between(done, text.end()), size, found);
    chooser.finish(source)
}

impl Chooser<'_> {
    fn consider(&mut self, mut candidate: Box<Candidate>, line: u32, settings: &Settings) {
        let Candidate { start, end, likeness, kin, form, .. } = *candidate;
        let Err(miss) = self.take(&mut candidate, line, settings) else {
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
            self.note(kin, miss);
        }
    }

    fn note(&mut self, kin: usize, miss: Miss) {
        self.miss_counts[kin] += 1;
        if self.miss_counts[kin] <= LISTED_PROBLEMS {
            self.misses.push((kin, miss));
        }
    }

    fn take(&mut self, grid: &mut Candidate, line: u32, settings: &Settings) -> Result<(), Miss> {
        let (Settings { options, order, keeps_solutions }, before) = (*settings, self.before);
        let (marks, reading) =
            (grid.content.as_mut().map_err(|miss| *miss)?, &mut self.report.reading);
        let (count, size) = (marks.len(), size_for(marks.len()));
        let (start, end) = (marks[0].at, marks[count - 1].at);
        let last = self.held.as_ref().map(|held| &held.entry).or(reading.entries.last());
        let usual = last.filter(|it| it.puzzle.cells().len() == count).map(|it| it.alphabet);
        let (mut cells, alphabet, other) = alphabet::read(marks, size, options.alphabet, usual)?;
        if grid.is_by_column && order == Order::Columns {
            cells = list((0..count).map(|at| cells[at % size * size + at / size]));
        }
        let shown =
            grid.shape.or_else(|| named_shape(self.text.between(end + 1, usize::MAX), size));
        let wanted = options.size.unwrap_or(size);
        let likely = record::box_field(self.text, start..end + 1, size).or(Shape::usual(size));
        let shape = options.shape.or(shown).or(likely).filter(|_| size == wanted);
        let shape = shape.ok_or(Miss::new(start, Fault::Size, size, wanted))?;

        let heading = self.text.between(before.end, start);
        let above = heading.skip(if before.end > 0 { heading.first_line().len() } else { 0 });
        let (is_word, shares_line) = (end - start < count, line == before.line);
        let is_listed = is_word && (line <= before.line + 1 || !above.has_any(b"123456789"));
        self.before = Before { start, end, line, is_listed, has_failed: false };
        self.report.has_other_order |= grid.is_by_column;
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
        let is_repeat = line == before.line + 1
            && self.held.as_ref().is_some_and(|held| held.entry.puzzle == next.entry.puzzle)
            && record::is_about_same_puzzle(
                self.text,
                before.start..before.end + 1,
                start..end + 1,
            );
        if is_repeat || (is_full && shares_line && before.has_failed) {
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
        let turned = Some(shape.turned()).filter(|&it| shown.is_none() && it != shape);
        offer(&mut reading.other_shapes, turned);
        offer(&mut reading.other_alphabets, other);
        self.release();
        self.held = Some(Box::new(next));
        Ok(())
    }

    fn release(&mut self) {
        let Some(held) = self.held.take() else { return };
        if held.is_orphan {
            return self.note(form::ANY, Miss::new(held.start, Fault::Orphan, 0, 0));
        }
        // Room for all that the text can hold, since wasm keeps the gaps that a growing list leaves.
        let entries = &mut self.report.reading.entries;
        entries.reserve((self.text.end() - held.start) / held.entry.puzzle.cells().len());
        entries.push(held.entry);
    }

    fn finish(mut self, source: &str) -> Box<Choice> {
        self.release();
        let Self { mut report, text, forms_read, misses, miss_counts, likeliest, .. } = self;
        let (reading, mut listed) = (&mut report.reading, Vec::new());
        let sure = misses.iter().find(|miss| miss.0 == form::ANY).map(|miss| miss.1);
        let is_first_named = misses.first().is_some_and(|miss| miss.1.at < text.first_line().end());
        let kins = (0..miss_counts.len()).filter(|kin| kin & forms_read != 0);
        reading.problem_count = kins.map(|kin| miss_counts[kin]).sum();
        if reading.entries.is_empty() {
            let nothing = Miss::new(text.trim(b" \t\n").start(), Fault::Nothing, 0, 0);
            listed.push(sure.or_else(|| unread::sparse(text)).or(likeliest).unwrap_or(nothing));
            reading.problem_count = 1;
        } else {
            if forms_read == form::LINE && !is_first_named {
                let first = short_first_line(text.first_line().trim(SPACES), reading);
                listed = list(first.or(broken_first_line(text, reading)).into_iter());
            }
            reading.problem_count += listed.len();
            let problems = misses.iter().filter(|miss| miss.0 & forms_read != 0);
            problems.take(LISTED_PROBLEMS - listed.len()).for_each(|miss| listed.push(miss.1));
        }
        // A solution may have turned the boxes since the other way was offered.
        if let [only] = &reading.entries[..] {
            reading.other_shapes.pop_if(|shape| *shape == only.puzzle.shape());
        }
        report.problems = text::locate(source, text.start(), &listed);
        Box::new(Choice { report, has_broken_board: sure.is_some() })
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
    let value = || digits.iter().fold(0, |value, digit| value * 10 + usize::from(digit - b'0'));
    let miss = match reading.entries.get(1).is_some_and(|second| second.line == 3) {
        true if is_number && value() == count => return None,
        true => Miss { len: line.len(), ..Miss::new(line.start(), Fault::Count, 0, count) },
        false if is_number => return None,
        false => Miss::new(line.start(), Fault::Length, line.len(), 0),
    };
    (reading.entries[0].line == 2 && is_lone_line(line)).then_some(miss)
}

/// Two lines of digits over a 4×4 pass for titles, unless they add up to another, give or take a slip.
fn broken_first_line(text: Span, reading: &Reading) -> Option<Miss> {
    let first = text.first_line();
    let both = text.part(0, first.len() + 1 + text.skip(first.len() + 1).first_line().len());
    let is_4x4 = matches!(both.len(), 16 | 17) && both.has_only(b"01234\n");
    (is_4x4 && reading.entries[0].line == 3)
        .then(|| Miss::new(text.start(), Fault::Length, first.len(), 0))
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
    others.extend(other.filter(|other| !others.contains(other)));
}
