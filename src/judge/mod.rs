//! Says what is wrong with someone else's solver, from recordings of it, in any language.
//!
//! ```text
//! recording + ending → evidence ─┐
//! probes → more runs → evidence ─┴→ examination → diagnosis → a smaller puzzle → findings
//! ```
//!
//! A fault is named only in a run that went wrong. Correct solvers do many odd things on the way,
//! such as writing a digit before they check it, and none of that is held against them.

mod answer;
mod diagnosis;
mod ending;
mod evidence;
mod examination;
mod finding;
mod pace;
mod printed;
mod probes;

pub use answer::{Marks, mark_answer};
pub use ending::{Ending, Outcome, Stop};
pub use examination::{Examination, Source};
pub use finding::{Finding, Seen, Severity};
pub use probes::warm_up;
