//! The search as a resumable machine that yields one [`Event`] at a time.

mod board;
mod call;
mod census;
mod descent;
mod event;
mod inspect;
mod machine;
mod memo;
mod options;
mod skim;
mod strategy;
mod subtree;
mod tally;

pub use call::{Call, Guess};
pub use event::{Conflict, EVENT_ORDER_VERSION, Event, Kind, Reason};
pub use machine::Search;
pub use options::{Bug, Find, Options, Pick};
pub(crate) use skim::Skimmer;
pub use strategy::Strategy;
pub use tally::Stats;
