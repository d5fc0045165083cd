//! What someone else's solver did to a board, whatever its language: a list of changes that can be
//! played like a search.

mod counted;
mod log;
mod moment;
mod recording;

pub use log::{Log, read_answer, read_log};
pub use moment::Moment;
pub use recording::{Change, Recording};
