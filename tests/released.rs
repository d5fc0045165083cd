//! The released Rust names, with their signatures. If one goes or changes, this does not compile.

use sudoku_stepper::*;

type Fallible<T> = Result<T, Error>;

#[test]
fn functions_keep_their_signatures() {
    let _: fn(&str) -> Fallible<Vec<Puzzle>> = parse;
    let _: fn(&str, &ReadOptions) -> Fallible<Reading> = read;
    let _: fn(&[u8]) -> Fallible<String> = decode;
    let _: fn(&Puzzle, Format) -> String = write;
    let _: fn(&Puzzle) -> Verdict = solve;
    let _: fn(Shape, u64) -> Puzzle = generate;
    let _: fn(&Puzzle, Options) -> Fallible<Search> = Search::new;
    let _: fn(&Puzzle, Options) -> Fallible<Run> = Run::new;
    let _: fn(&mut Run, &[Query], u64, u64, &mut Budget) -> Sighting = Run::locate;
    let _: fn(&mut Run, &mut Budget) -> Option<Blame> = Run::blame;
    let _: fn(Shape, u64, Option<usize>) -> Generator = Generator::new;
    assert_eq!((MAX_INPUT_BYTES, Prover::BUDGET), (16 << 20, 20_000_000));
}

#[test]
fn methods_are_there() {
    let _ = (Run::search, Run::steps, Run::length, Run::scanned, Run::estimate, Run::step);
    let _ = (Run::events, Run::back, Run::seek, Run::seek_within, Run::scan, Run::peek);
    let _ = (Run::footprint, Budget::lasting, Budget::unlimited, Query::matches, Event::outline);
    let _ = (Search::is_over, Search::steps, Search::event, Search::board, Search::stats);
    let _ = (Search::count_of, Search::checks, Search::stack, Search::heat, Search::conflicts);
    let _ = (Search::pencil_marks, Search::progress, Search::depth_held_since);
    let _ = (Options::find, Options::bug, Error::code, Verdict::status, Unit::name, Unit::ALL);
    let _ = (Puzzle::new, Puzzle::shape, Puzzle::cells, Puzzle::with_shape, Puzzle::clashes);
    let _ = (Puzzle::check, Puzzle::rotated, Puzzle::mirrored);
    let _ = (Shape::SIZES, Shape::for_size, Shape::turned, Shape::box_rows, Shape::box_cols);
    let _ = (Shape::size, Shape::cell_count, Shape::digits, Shape::index, Shape::cell);
    let _ = (Shape::cells, Shape::unit_of, Shape::cells_of);
    let _ = (DigitSet::EMPTY, DigitSet::up_to, DigitSet::only, DigitSet::contains, DigitSet::len);
    let _ = (DigitSet::is_empty, DigitSet::first, DigitSet::iter);
    let _ = (Prover::new, Prover::advance, Prover::verdict, Prover::has_solution, Prover::work);
    let _ = (Generator::advance, Generator::puzzle);
    assert_eq!(Format::ALL.map(Format::name), ["line", "grid", "json", "python", "csv"]);
    assert_eq!(Alphabet::ALL.map(Alphabet::name), ["1-9", "1-9A-G", "0-9A-F", "A-P", "numbers"]);
}

/// Programs build these, or match them with no wildcard, so they can neither shrink nor grow.
#[test]
fn closed_types_keep_their_fields_and_variants() {
    let _ = |Stats { tries: _, clashes: _, locks: _, backtracks: _ }| ();
    let _ = |Conflict { unit: Unit::Row | Unit::Column | Unit::Box, row: _, col: _ }| ();
    let _ = |GivenClash { digit: _, unit: _, first: Cell { row: _, col: _ }, second: _ }| ();
    let _ = |ReadOptions { size: _, alphabet: _, shape: _ }| ();
    let _ = |Entry { puzzle: _, line: _, alphabet: _ }| ();
    let _ = |(Reason::NakedSingle | Reason::HiddenSingle): Reason| ();
    let _ = |(Blame::Givens | Blame::Guess(_) | Blame::Nothing): Blame| ();
    let _ = |(Sighting::Found(_) | Sighting::None | Sighting::Pending(_)): Sighting| ();
    let _ = |Call { row, col, digit, left, start, locked_at, reason, finished, .. }| {
        (row, col, digit as Digit, left, start, locked_at, reason, finished)
    };
    let _ = |Guess { digit, start, end, solutions, .. }| (digit, start, end, solutions);

    let options @ Options { find: Find::First | Find::All, .. } = Options::default();
    let copies = [options, options.bug(Bug::NoBox)];
    assert_eq!(copies.map(|copy| copy.strategy), [Strategy::Backtracking; 2]);
}
