use crate::{Error, Unit};
use std::str::FromStr;

/// How the search picks a cell, and which digits it tries there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The first empty cell, and every digit, so some clash.
    #[default]
    Backtracking,
    /// The first empty cell, and the digits that its column, row and box leave.
    Candidates,
    /// The cell with the fewest legal digits, and those digits.
    Mrv,
    /// As `Mrv`, once naked and hidden singles are placed.
    Propagation,
}

impl Strategy {
    pub(crate) fn goes_in_reading_order(self) -> bool {
        matches!(self, Self::Backtracking | Self::Candidates)
    }
}

/// When the search stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Find {
    /// At the first solution.
    #[default]
    First,
    /// When the whole tree has been searched.
    All,
}

/// A mistake that the search makes on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bug {
    /// No digit is ever erased.
    NoUndo,
    /// The recursive call's result is ignored.
    NoStop,
    /// The first digit that fits is final.
    NoRetry,
    /// The box is never checked.
    NoBox,
}

/// Everything besides the puzzle that decides a run's events.
///
/// ```
/// use sudoku_stepper::{Find, Options, Strategy};
///
/// let options = Options::from(Strategy::Mrv).find(Find::All);
/// assert_eq!(options.strategy, "mrv".parse()?);
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How cells and digits are picked.
    pub strategy: Strategy,
    /// When to stop.
    pub find: Find,
    /// The mistake to make. It needs [`Find::First`].
    pub bug: Option<Bug>,
}

impl From<Strategy> for Options {
    fn from(strategy: Strategy) -> Self {
        Self { strategy, ..Self::default() }
    }
}

impl Options {
    /// The same options with another stopping rule.
    pub fn find(self, find: Find) -> Self {
        Self { find, ..self }
    }

    /// The same options with a mistake.
    pub fn bug(self, bug: Bug) -> Self {
        Self { bug: Some(bug), ..self }
    }

    pub(crate) fn check(self) -> Result<(), Error> {
        if self.bug.is_some() && self.find == Find::All {
            return Err(Error::Option("A bug works with find \"first\" only, not \"all\".".into()));
        }
        Ok(())
    }

    pub(crate) fn has(self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    pub(crate) fn stops_when_solved(self) -> bool {
        self.find == Find::First && !self.has(Bug::NoStop)
    }
}

/// The place of `text` among `names`, or an error that lists them.
pub(crate) fn position_among(what: &str, text: &str, names: &[&str]) -> Result<usize, Error> {
    names.iter().position(|&name| name == text).ok_or_else(|| {
        let mut message = format!("Unknown {what} \"{text}\". Use one of");
        for (at, name) in names.iter().enumerate() {
            message += if at == 0 { ": " } else { ", " };
            message += name;
        }
        Error::Option(message + ".")
    })
}

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = ["backtracking", "candidates", "mrv", "propagation"];
        let values = [Self::Backtracking, Self::Candidates, Self::Mrv, Self::Propagation];
        Ok(values[position_among("strategy", text, &names)?])
    }
}

impl FromStr for Find {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok([Self::First, Self::All][position_among("find", text, &["first", "all"])?])
    }
}

impl FromStr for Unit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::ALL[position_among("unit", text, &Self::ALL.map(Self::name))?])
    }
}

impl FromStr for Bug {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = ["no-undo", "no-stop", "no-retry", "no-box"];
        let values = [Self::NoUndo, Self::NoStop, Self::NoRetry, Self::NoBox];
        Ok(values[position_among("bug", text, &names)?])
    }
}
