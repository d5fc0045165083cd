/// The counts of a subtree that has been searched to its end.
pub(super) struct Subtree {
    /// For each empty cell, in reading order.
    pub locks_by_cell: [u32; 256],
    pub calls_by_cell: [u32; 256],
    pub locks: u64,
    /// The locks that had no select and no try.
    pub forced: u64,
    pub solutions: u64,
    pub surveyed: u64,
}

impl Subtree {
    pub const EMPTY: Self = Self {
        locks_by_cell: [0; 256],
        calls_by_cell: [0; 256],
        locks: 0,
        forced: 0,
        solutions: 0,
        surveyed: 0,
    };
}
