//! Arrows that others lead into from the side, which are drawn as curves.

use crate::board::Tile;
use crate::engine::{Game, State};
use crate::grid::{Direction, Point};
use crate::rules::Shape;
use crate::view::colour::Colour;
use crate::view::paths::neighbour;
use crate::view::style::Styles;

/// The sides from which other arrows lead into an arrow, as seen along it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Inlets {
    left: bool,
    right: bool,
    behind: bool,
}

impl Inlets {
    /// For the arrow on a cell. An arrow that nothing enters from the side has none.
    pub fn of(game: &Game, styles: &Styles, state: &State, at: Point) -> Self {
        let arrows_at = |at| {
            let is_arrow = |tile: &Tile| is_track(styles.tiles[usize::from(tile.kind)].shape);
            let tiles = state.tiles_at(game, at).into_iter();
            tiles.filter(is_arrow).filter_map(|tile| tile.dir)
        };
        let mut arrows = arrows_at(at);
        let (Some(ahead), None) = (arrows.next(), arrows.next()) else {
            return Self::default();
        };
        let is_fed = |quarter_turns: usize| {
            let side = Direction::ALL[(ahead as usize + 2 * quarter_turns) % 8];
            let (from, inward) = (neighbour(game, at, side), side.opposite());
            let is_beside = from != at && neighbour(game, from, inward) == at;
            is_beside
                && !game.board.walls[game.board.index(at)].has(side)
                && arrows_at(from).any(|dir| dir == inward)
        };
        let (left, right) = (is_fed(3), is_fed(1));
        let behind = (left || right) && is_fed(2);
        Self {
            left,
            right,
            behind,
        }
    }

    /// The curved figure, pointing north, unless the shape is drawn straight.
    pub fn figure(self, shape: Shape, colour: Colour) -> Option<String> {
        if self == Self::default() || !is_track(shape) {
            return None;
        }
        let branches = [
            (self.left, "M-18 0H-9Q0 0 0-9"),
            (self.right, "M18 0H9Q0 0 0-9"),
            (self.behind, "M0 18V-9"),
        ];
        let open_branches = branches.iter().filter(|(is_open, _)| *is_open);
        let track: String = open_branches.map(|(_, path)| *path).collect();
        let line = |path: &str, width: f32, cap: &str| {
            format!(
                r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>"#
            )
        };
        if shape == Shape::Arrow {
            let head = format!(r#"<path d="M0-18L10-7H-10z" fill="{colour}"/>"#);
            return Some(line(&track, 7.0, "butt") + &head);
        }
        let head = line("M-8-7L0-15 8-7M0-15V-9", 4.5, "round");
        Some(line(&track, 4.5, "butt") + &head)
    }
}

fn is_track(shape: Shape) -> bool {
    matches!(shape, Shape::Arrow | Shape::Chevrons)
}
