//! Says what is wrong with someone else's solver, from recordings of it, in any language.
//!
//! ```text
//! find a way in → the main run → trials → a smaller witness → the same again → report
//! ```
//!
//! [`Examination`] asks for those runs. `evidence` holds the facts of one, `diagnosis` names the
//! mistake that they show, and `observations` decides whether that is the program's fault.
//! A [`Goal`] then says whether a change to the program is a fix.
//!
//! A fault is named only in a run that went wrong: correct solvers do many
//! odd things on the way, such as writing a digit before they check it.

mod answer;
mod calls;
mod diagnosis;
mod ending;
mod evidence;
mod examination;
mod goal;
mod observations;
mod pace;
mod printed;
mod probe;
mod puzzles;
mod report;
mod text;
mod traps;
mod ways;

pub use answer::{Marks, mark_answer};
pub use ending::{Ending, FunctionCall, Stop, Stray};
pub use examination::{Examination, Request, Stage};
pub use goal::{Goal, Screen};
pub use probe::CheckProbe;
pub use puzzles::trial_puzzles;
pub use report::{Assigned, Finding, Outcome, Report, Seen, Severity, Trials, Tried};
pub use text::{judge_answer, judge_log};
pub use ways::{Stated, Way};
