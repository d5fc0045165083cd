//! What can be said of a run that had to be stopped.

use crate::{Change, Event, Moment, Recording, Search, Strategy};

/// Enough to tell the strategies apart, and quick to replay.
const LOCKS_COMPARED: usize = 3_000;
const CHANGES_SEARCHED_FOR_A_LOOP: usize = 20_000;
/// A search may make the same few changes again in another branch, but not this many in a row.
const SHORTEST_LOOP_SEEN: usize = 2_000;

/// The strategy that writes the same legal digits in the same order, if one does.
pub fn strategy_followed(recording: &Recording) -> Option<Strategy> {
    let mut moment = Moment::new(recording.puzzle());
    let is_legal_write = |&change: &Change| {
        moment.apply(change);
        change.digit != 0 && moment.levels().last().is_some_and(|level| !level.clashes)
    };
    let locks: Vec<Change> =
        recording.changes().filter(is_legal_write).take(LOCKS_COMPARED).collect();
    let is_followed = |&strategy: &Strategy| {
        let Ok(search) = Search::new(recording.puzzle(), strategy.into()) else { return false };
        let own = search.filter_map(|event| match event {
            Event::Lock { row, col, digit, .. } => Some((row, col, digit)),
            _ => None,
        });
        own.take(locks.len())
            .eq(locks.iter().map(|lock| (lock.cell.row, lock.cell.col, lock.digit)))
    };
    // With fewer digits than cells, it may not have come to a choice at all.
    let is_telling = locks.len() > recording.puzzle().cells().len();
    Strategy::all().filter(|_| is_telling).find(is_followed)
}

/// How many changes the recording ends by repeating, over and over.
pub fn period(recording: &Recording) -> Option<usize> {
    let tail: Vec<Change> = recording.changes().rev().take(CHANGES_SEARCHED_FOR_A_LOOP).collect();
    let tail = &tail[..tail.len().min(recording.length() / 2)];
    if tail.len() < SHORTEST_LOOP_SEEN {
        return None;
    }
    (1..tail.len() / 4).find(|&period| tail[period..] == tail[..tail.len() - period])
}
