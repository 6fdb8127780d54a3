//! What a still picture shows, in the terminal or as SVG.

use std::collections::HashMap;

use super::heat::HeatMap;
use super::paths::Paths;
use crate::engine::{Game, PieceState, State};
use crate::grid::Point;
use crate::load::Loaded;

pub(crate) struct Picture<'a> {
    pub game: &'a Game,
    pub state: &'a State,
    pub title: String,
    /// A line about the moment shown, or the overlay. It may be empty.
    pub caption: String,
    pub overlay: Overlay,
}

impl<'a> Picture<'a> {
    /// With no caption, and nothing drawn over the board.
    pub fn plain(loaded: &'a Loaded, state: &'a State) -> Self {
        Self {
            game: &loaded.game,
            state,
            title: loaded.title(),
            caption: String::new(),
            overlay: Overlay::None,
        }
    }
}

/// What is drawn over the board.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) enum Overlay {
    None,
    Paths(Paths),
    /// It sums many games, so no pieces are drawn with it.
    Heat(HeatMap),
}

/// The pieces on each cell that has any.
pub(super) fn piles(pieces: &[PieceState]) -> HashMap<Point, Vec<&PieceState>> {
    let mut piles: HashMap<Point, Vec<&PieceState>> = HashMap::new();
    for (at, piece) in pieces.iter().filter_map(|piece| Some((piece.at?, piece))) {
        piles.entry(at).or_default().push(piece);
    }
    piles
}
