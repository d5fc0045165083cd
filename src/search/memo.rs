//! Remembers the counts of subtrees that start at the top of a band of boxes.
//!
//! There, no row or box that is still to fill holds a guess, so the digits in each column decide
//! the whole subtree. Different ways to fill the bands above often leave the same columns.

const FEWEST_SLOTS: usize = 1 << 8;
/// With the records, about 4.7 MB.
const MOST_SLOTS: usize = 1 << 17;
const WORDS_PER_SLOT: usize = 16;

/// One run's table. When it is full it starts afresh, larger if it may.
///
/// ```text
/// record   the key's columns | length | counts
/// ```
#[derive(Default)]
pub(super) struct Memo {
    /// Where a record starts, plus one. A newer record takes the slot of an older.
    slots: Vec<u32>,
    records: Vec<u16>,
    /// Whether the latest subtrees were large enough to be worth a record.
    pub pays: bool,
}

impl Memo {
    fn slot(&self, columns: &[u16]) -> usize {
        let mix = |hash: u32, &column: &u16| (hash ^ u32::from(column)).wrapping_mul(0x9e37_79b1);
        (columns.iter().fold(0, mix) >> 15) as usize & self.slots.len().wrapping_sub(1)
    }

    pub fn get(&self, columns: &[u16]) -> Option<&[u16]> {
        let start = self.slots.get(self.slot(columns))?.checked_sub(1)?;
        // The whole key is compared, since a false hit would corrupt every later position.
        let (&length, counts) =
            self.records[start as usize..].strip_prefix(columns)?.split_first()?;
        counts.get(..length.into())
    }

    pub fn insert(&mut self, columns: &[u16], counts: &[u16]) {
        if self.records.len() + columns.len() + 1 + counts.len() > self.records.capacity() {
            let slots = (8 * self.slots.len()).clamp(FEWEST_SLOTS, MOST_SLOTS);
            // The old table goes first, so that two large ones are never held at once.
            *self = Self::default();
            self.slots = vec![0; slots];
            self.records = Vec::with_capacity(slots * WORDS_PER_SLOT);
        }
        let slot = self.slot(columns);
        self.slots[slot] = self.records.len() as u32 + 1;
        for part in [columns, &[counts.len() as u16], counts] {
            self.records.extend_from_slice(part);
        }
    }

    pub fn footprint(&self) -> usize {
        4 * self.slots.len() + 2 * self.records.capacity()
    }
}
