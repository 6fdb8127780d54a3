//! A count for each cell, sorted into levels.

use super::colour::Colour;

pub(crate) struct HeatMap {
    /// In reading order.
    counts: Vec<u64>,
    most: u64,
}

impl HeatMap {
    pub(super) const LEVELS: usize = 8;

    pub fn new(counts: Vec<u64>) -> Self {
        Self {
            most: counts.iter().copied().max().unwrap_or(0),
            counts,
        }
    }

    pub(super) fn count(&self, cell: usize) -> u64 {
        self.counts[cell]
    }

    /// `None` for a count of 0.
    pub(super) fn level(&self, cell: usize) -> Option<usize> {
        (0..Self::LEVELS).find(|&level| (1..=self.ceiling(level)).contains(&self.counts[cell]))
    }

    /// Each level that a count can have, and its highest count.
    pub(super) fn scale(&self) -> impl Iterator<Item = (usize, u64)> {
        let floor = |level: usize| level.checked_sub(1).map_or(0, |below| self.ceiling(below));
        (0..Self::LEVELS)
            .map(|level| (level, self.ceiling(level)))
            .filter(move |&(level, top)| top > floor(level))
    }

    /// Ceilings grow as squares, so that one busy cell does not leave all the others alike.
    fn ceiling(&self, level: usize) -> u64 {
        let (level, levels) = (level as u128 + 1, Self::LEVELS as u128);
        (u128::from(self.most) * level.pow(2) / levels.pow(2)) as u64
    }

    pub(super) fn colour(level: usize) -> Colour {
        Colour::heat(level as f32 / (Self::LEVELS - 1) as f32)
    }
}
