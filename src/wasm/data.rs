//! Bytes and puzzles as JavaScript sees them.

use crate::Puzzle;
use serde::{Serialize, Serializer};
use tsify::Tsify;

/// Becomes a `Uint8Array`.
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// A board's size and its cells in reading order, with 0 for an empty one.
#[derive(Serialize, Tsify)]
#[tsify(rename = "Puzzle")]
pub struct JsPuzzle {
    size: u8,
    #[tsify(type = "Uint8Array")]
    cells: Bytes,
    /// Rows by columns of a box, if it is taller than wide.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    boxes: Option<String>,
}

impl From<&Puzzle> for JsPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let boxes = shape.is_tall().then(|| shape.to_string());
        Self { size: shape.size() as u8, cells: Bytes(puzzle.cells().to_vec()), boxes }
    }
}
