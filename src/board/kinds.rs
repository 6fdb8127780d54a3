//! A rule set's kinds of tile and of piece, as far as boards need them.

use super::pattern::{Fields, Pattern};
use crate::grid::Direction;

/// A kind of tile or of piece, with its symbols parsed.
#[derive(Clone, Debug)]
pub(super) struct SpeltKind {
    pub name: String,
    /// Its symbols. The first is the spelling that traces use, and there may be none.
    pub patterns: Vec<Pattern>,
    /// Where among them those of its sides begin, one for each seat.
    pub first_side: usize,
    /// The kind that it becomes on a mirrored board, which for most is itself.
    pub mirror_image: u8,
    /// The way that a piece faces unless it is told, if that is always the same.
    pub usual_facing: Option<Direction>,
}

impl SpeltKind {
    /// What any of its symbols can carry.
    pub fn fields(&self) -> Fields {
        let mut carried = Fields::default();
        for fields in self.patterns.iter().map(Pattern::fields) {
            carried.dir |= fields.dir;
            carried.number |= fields.number;
        }
        carried
    }
}

/// Tiles and pieces refer to a kind by its index here. The first kind of tile is the ground.
#[derive(Clone, Debug)]
pub(super) struct Kinds {
    pub tiles: Vec<SpeltKind>,
    pub pieces: Vec<SpeltKind>,
}

impl Kinds {
    pub fn tile(&self, kind: u8) -> &SpeltKind {
        &self.tiles[usize::from(kind)]
    }

    pub fn piece(&self, kind: u8) -> &SpeltKind {
        &self.pieces[usize::from(kind)]
    }

    pub fn tile_named(&self, name: &str) -> Option<u8> {
        index_of(&self.tiles, name)
    }

    pub fn piece_named(&self, name: &str) -> Option<u8> {
        index_of(&self.pieces, name)
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.tiles.iter().chain(&self.pieces).map(|kind| &kind.name)
    }
}

fn index_of(kinds: &[SpeltKind], name: &str) -> Option<u8> {
    let index = kinds.iter().position(|kind| kind.name == name)?;
    u8::try_from(index).ok()
}
