//! What is asked for, and what comes of it.

use std::ops::RangeInclusive;

use crate::board::Board;
use crate::load::Loaded;

/// A board file has no seed, so this is the one that other commands will play it with.
pub(super) const SEED_OF_PROOFS: u64 = 0;

pub(crate) struct Generation<'a> {
    /// Its board is the model, and its seed that of the changes.
    pub loaded: &'a Loaded,
    pub count: usize,
    /// The turns that a level's fastest win may take.
    pub turns: RangeInclusive<u32>,
    /// Kinds, `walls`, cells and blocks of cells that must stay as they are.
    pub keep: &'a [String],
    /// The solver's steps, for all levels together.
    pub steps: u64,
}

pub(crate) struct Level {
    pub board: Board,
    /// Those of its fastest win.
    pub turns: u32,
}
