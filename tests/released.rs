//! The Rust names that the pages in docs/ show. If one goes or changes, this does not compile.
//! The sample in docs/api.md runs as a doctest, which covers the names in it.

#![allow(unused_imports, reason = "the docs give only the names of some types")]

use sudoku_stepper::{
    Error, Event, Examination, Fault, Order, Problem, Prover, Puzzle, ReadOptions, Reading,
    Recording, Run, Search, Survey, Verdict, parse, read, solve,
};

#[test]
fn documented_names_keep_their_signatures() {
    let _: fn(&str) -> Result<Vec<Puzzle>, Error> = parse;
    let _: fn(&str, &ReadOptions) -> Result<Reading, Error> = read;
    let _: fn(&Puzzle) -> Verdict = solve;
    let _: fn(&mut Prover) -> bool = Prover::advance;
    let _: fn(Search) -> Option<Event> = Iterator::last;
    let _ = |ReadOptions { size, alphabet, shape, order, .. }| (size, alphabet, shape, order);
    let _ = |Problem { fault, text, found, expected, .. }| (fault, text, found, expected);
    assert_eq!(Prover::BUDGET, 20_000_000);
}
