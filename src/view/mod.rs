//! Pictures of games, drawn from the rule set's `look` values: in the terminal, as SVG, and as a replay page.

mod colour;
mod heat;
mod paths;
mod replay;
mod style;
pub(crate) mod svg;
pub(crate) mod terminal;
mod text;

pub(crate) use heat::HeatMap;
pub(crate) use paths::Paths;
pub(crate) use replay::Replay;

use std::collections::HashMap;

use crate::engine::{Game, PieceState, State};
use crate::grid::Point;
use crate::load::Loaded;

/// What a still picture shows.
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
pub(crate) enum Overlay {
    None,
    Paths(Paths),
    /// It sums many games, so no pieces are drawn with it.
    Heat(HeatMap),
}

/// The pieces on each cell that has any.
fn piles(pieces: &[PieceState]) -> HashMap<Point, Vec<&PieceState>> {
    let mut piles: HashMap<Point, Vec<&PieceState>> = HashMap::new();
    for (at, piece) in pieces.iter().filter_map(|piece| Some((piece.at?, piece))) {
        piles.entry(at).or_default().push(piece);
    }
    piles
}
