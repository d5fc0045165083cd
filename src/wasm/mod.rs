//! The only place that knows about JavaScript. `www/engine` checks arguments before they get here.

mod convert;
mod proofs;
mod puzzles;
mod run;
