use super::Strategy;
use crate::{Error, Unit};
use std::str::FromStr;

/// When the search stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Find {
    /// At the first solution.
    #[default]
    First,
    /// When the whole tree has been searched.
    All,
}

/// Which empty cell a strategy that keeps domains takes. The other strategies ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// The first in reading order.
    #[default]
    First,
    /// The one with the smallest domain, and the first of those.
    Fewest,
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
    /// Which cell to take.
    pub pick: Pick,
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

    /// The same options with another way to take a cell.
    pub fn pick(self, pick: Pick) -> Self {
        Self { pick, ..self }
    }

    /// The same options with a mistake.
    pub fn bug(self, bug: Bug) -> Self {
        Self { bug: Some(bug), ..self }
    }

    pub(crate) fn check(self) -> Result<(), Error> {
        if self.bug.is_some() && self.find == Find::All {
            return Err(Error::Option("A bug works with find \"first\" only, not \"all\".".into()));
        }
        if self.bug.is_some() && !self.strategy.method().takes_bugs {
            let name = self.strategy.name();
            return Err(Error::Option(format!("The bug lab doesn't cover {name}.")));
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
    let place = names.iter().position(|&name| name == text);
    place.ok_or_else(|| {
        Error::Option(format!("Unknown {what} \"{text}\". Use one of: {}.", names.join(", ")))
    })
}

impl FromStr for Find {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok([Self::First, Self::All][position_among("find", text, &["first", "all"])?])
    }
}

impl FromStr for Pick {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok([Self::First, Self::Fewest][position_among("pick", text, &["first", "fewest"])?])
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
