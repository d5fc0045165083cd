use crate::Search;
use crate::search::Skimmer;

const FIRST_SPACING: u64 = 8192;
const MOST_CHECKPOINTS: usize = 4096;
/// Leaves room under a solver's 32 MB for the skimmer's memo, the cursors' trails and the allocator's slack.
const MOST_BYTES: usize = 12 << 20;

/// Copies of the search at roughly even spacing, which thin themselves out as the run grows.
pub(super) struct Checkpoints {
    /// By position. The start is always there.
    saved: Vec<Search>,
    bytes: usize,
    spacing: u64,
    next_due: u64,
    /// The furthest position that any cursor has reached.
    pub reached: u64,
    pub length: Option<u64>,
    /// What gets a cursor from a checkpoint to its target. All cursors share what it learns.
    pub skimmer: Skimmer,
}

impl Checkpoints {
    pub fn new(start: Search) -> Self {
        Self {
            bytes: start.footprint(),
            saved: vec![start],
            spacing: FIRST_SPACING,
            next_due: FIRST_SPACING,
            reached: 0,
            length: None,
            skimmer: Skimmer::default(),
        }
    }

    /// Called wherever a cursor lands.
    #[inline]
    pub fn visit(&mut self, search: &Search) {
        if search.steps() <= self.reached {
            return;
        }
        self.reached = search.steps();
        if search.is_over() {
            self.length = Some(self.reached);
        }
        if self.reached >= self.next_due || search.is_over() {
            self.save(search);
        }
    }

    fn save(&mut self, search: &Search) {
        while self.saved.len() >= MOST_CHECKPOINTS || self.bytes > MOST_BYTES {
            self.thin();
        }
        self.bytes += search.footprint();
        self.saved.push(search.clone());
        self.next_due = search.steps() + self.spacing;
    }

    fn thin(&mut self) {
        self.spacing *= 2;
        let mut due = 0;
        self.saved.retain(|search| {
            let keep = search.steps() >= due;
            if keep {
                due = search.steps() + self.spacing;
            }
            keep
        });
        self.bytes = self.saved.iter().map(Search::footprint).sum();
    }

    /// The latest one at or before a position.
    pub fn before(&self, position: u64) -> &Search {
        &self.saved[self.saved.partition_point(|search| search.steps() <= position) - 1]
    }

    pub fn footprint(&self) -> usize {
        self.bytes + self.skimmer.footprint()
    }
}
