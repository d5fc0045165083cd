//! Any position of a run, at once: checkpoints, and cursors that skim from the nearest one.

mod blame;
mod budget;
mod checkpoints;
mod cursor;
mod hunt;
mod run;
mod survey;

pub use blame::Blame;
pub use budget::Budget;
pub use hunt::{Query, Sighting};
pub use run::Run;
pub use survey::{Span, Survey};
