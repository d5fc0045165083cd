//! The fault that a failed run shows, given what the program does in its other runs.

use super::evidence::{Evidence, Habits, Sight, empty_cells};
use super::{Outcome, Seen, Stop};
use crate::{Cell, Moment, Puzzle, Verdict};

/// None if the run went well, if its puzzle can't be solved, or if the cause is not certain.
pub fn fault_in(run: &Evidence, habits: Habits) -> Option<Sight> {
    run.solution()?;
    match run.outcome {
        Outcome::Solved | Outcome::NoBoard => None,
        Outcome::Error if run.stop == Stop::Refused => None,
        Outcome::Error => Some((Seen::Error {}, run.length())),
        Outcome::Timeout => never_ended(run, habits),
        Outcome::Wrong if run.counts && run.solved_at.is_some() => None,
        Outcome::Wrong => ended_wrong(run, habits),
    }
}

fn never_ended(run: &Evidence, habits: Habits) -> Option<Sight> {
    if run.period.is_some() {
        return Some((Seen::Endless { period: run.period }, run.length()));
    }
    if run.stop != Stop::Idle || run.is_cut {
        return None;
    }
    let is_stalled = !habits.guesses && run.length() > 0;
    let stall = stall(run).filter(|_| is_stalled);
    stall.or(Some((Seen::Endless { period: None }, run.length())))
}

fn ended_wrong(run: &Evidence, habits: Habits) -> Option<Sight> {
    if let Some(position) = run.solved_at {
        let goes_on = position < run.length();
        return Some((
            if goes_on { Seen::NoStop { printed: false } } else { Seen::ResultLost {} },
            position,
        ));
    }
    let plain = run.given_changed.clone().or(run.bad_build.clone());
    let plain = plain.or(run.no_digit.clone().map(|seen| (seen, run.length())));
    if plain.is_some() || run.is_cut {
        return plain;
    }
    let empty = empty_cells(&run.end.board());
    if let (Some(true), Some(&cell)) = (run.claim, empty.first())
        && (habits.guesses || !habits.writes_out_of_order)
    {
        return Some((Seen::StopsEarly { empty: empty.len(), cell }, run.length()));
    }
    if habits.guesses { missed_solution(run, habits) } else { stall(run) }
}

/// The empty cell at which a solver that guesses would go on.
fn stall(run: &Evidence) -> Option<Sight> {
    let board = run.end.board();
    let empty = empty_cells(&board);
    let legal = |cell| -> Vec<u8> {
        board.shape().digits().iter().filter(|&digit| run.end.fits(cell, digit)).collect()
    };
    let (cell, digits) =
        empty.iter().map(|&cell| (cell, legal(cell))).min_by_key(|(_, d)| d.len())?;
    // With several solutions no digit is wrong, but a dead end or a second digit shows a guess.
    let is_unique = matches!(run.verdict, Verdict::Unique(_));
    let has_guessed = digits.is_empty() || (!is_unique && run.habits.retries);
    (!has_guessed).then(|| (Seen::NeverGuesses { empty: empty.len(), cell, digits }, run.length()))
}

/// Why a search left the path to the solution.
fn missed_solution(run: &Evidence, habits: Habits) -> Option<Sight> {
    let approach = &run.approach;
    let given_up_at = approach.left_at.unwrap_or(run.length());
    let passes_over_leftovers = run.first_leftover.is_some() && !habits.rewrites_leftovers;
    if habits.retries && !habits.erases && (approach.is_blocked || passes_over_leftovers) {
        return run.first_leftover.clone().or_else(|| last_digit_left(&run.end));
    }
    if let Some((turn, position)) = approach.wrong_turn {
        let (cell, right) = (turn.cell, run.right_digit(turn.cell));
        return Some(match habits.retries {
            true => (Seen::DigitSkipped { cell, digit: right }, given_up_at),
            false => (Seen::NoRetry { cell, digit: turn.digit, right }, position),
        });
    }
    let cell = first_empty(approach.board.as_ref().unwrap_or(&run.puzzle))?;
    let digit = run.right_digit(cell);
    // Only of a program that fills in reading order is it known which cell it looked at.
    Some(match habits.writes_out_of_order {
        true => (Seen::GaveUp { cell, digit }, approach.position),
        false => (Seen::DigitSkipped { cell, digit }, approach.position),
    })
}

fn last_digit_left(end: &Moment) -> Option<Sight> {
    let top = end.levels().last()?;
    Some((Seen::NoUndo { cell: top.cell, digit: top.digit }, end.position() as usize))
}

fn first_empty(board: &Puzzle) -> Option<Cell> {
    empty_cells(board).first().copied()
}
