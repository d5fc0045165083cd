//! A loop over a mask, for both engines.

/// The positions of a mask's set bits, lowest first.
pub struct Bits(pub u32);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros() as usize % 32;
        self.0 &= self.0 - 1;
        Some(bit)
    }
}
