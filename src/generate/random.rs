//! Seeded random numbers. Every seed's puzzle depends on them, so they must never change.

/// The SplitMix64 generator. A library's stream may differ between its releases and platforms.
pub struct Random(pub u64);

impl Random {
    /// A number below `bound`, which must fit in 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^= mixed >> 31;
        (((mixed >> 32) * bound as u64) >> 32) as usize
    }

    /// The numbers below `count`, which is at most 256, in a random order.
    pub fn order(&mut self, count: usize) -> Vec<u8> {
        let mut numbers = vec![0; count];
        for number in 0..count {
            let place = self.below(number + 1);
            numbers[number] = numbers[place];
            numbers[place] = number as u8;
        }
        numbers
    }
}
