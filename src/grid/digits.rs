use serde::{Serialize, Serializer};
use std::ops::{BitAnd, BitOr, Sub};

/// A digit from 1 to the board's size. In a list of cells, 0 is an empty cell.
pub type Digit = u8;

/// How a cell is written on one line: `.`, then `1-9A-G`.
pub(crate) fn symbol(digit: Digit) -> char {
    b".123456789ABCDEFG".get(usize::from(digit)).map_or('?', |&byte| char::from(byte))
}

/// A set of digits, iterated in ascending order.
///
/// ```text
/// bit    15 … 2 1 0
/// digit  16 … 3 2 1
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(pub(crate) u16);

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `last`.
    #[inline]
    pub fn up_to(last: Digit) -> Self {
        Self(((1u32 << last.min(16)) - 1) as u16)
    }

    /// Just this digit, or nothing if it is not from 1 to 16.
    #[inline]
    pub fn only(digit: Digit) -> Self {
        Self(((1u32 << digit.min(17)) >> 1) as u16)
    }

    /// Whether the digit is in the set.
    #[inline]
    pub fn contains(self, digit: Digit) -> bool {
        !(self & Self::only(digit)).is_empty()
    }

    /// How many digits the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The smallest digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as Digit + 1)
    }

    /// The digits in ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
