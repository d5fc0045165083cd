/// Work between two looks at the clock: about a tenth of a millisecond.
const SLICE: u64 = 16_384;

/// Tells a long move when to pause. The core has no clock, so the caller brings one.
///
/// ```
/// use std::time::{Duration, Instant};
/// use sudoku_stepper::{Budget, Options, Run};
///
/// let mut run = Run::new(&"2.433412.3...234".parse()?, Options::default())?;
/// let deadline = Instant::now() + Duration::from_millis(8);
/// let arrived = run.seek_within(30, &mut Budget::lasting(&|| Instant::now() < deadline));
/// assert!(arrived);
/// # Ok::<(), sudoku_stepper::Error>(())
/// ```
pub struct Budget<'a> {
    has_time: &'a dyn Fn() -> bool,
    unchecked_work: u64,
}

impl<'a> Budget<'a> {
    /// Lasts while `has_time` is true. Some work is done before the first question, so that even
    /// an empty budget makes progress.
    pub fn lasting(has_time: &'a dyn Fn() -> bool) -> Self {
        Self { has_time, unchecked_work: 0 }
    }

    /// Never runs out.
    pub fn unlimited() -> Self {
        Self::lasting(&|| true)
    }

    /// Notes work done, and says whether to go on.
    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> bool {
        self.unchecked_work += work;
        if self.unchecked_work < SLICE {
            return true;
        }
        self.unchecked_work = 0;
        (self.has_time)()
    }

    /// Asks now, after work of an unknown size.
    pub(crate) fn remains(&mut self) -> bool {
        self.spend(SLICE)
    }
}
