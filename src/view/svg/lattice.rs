//! Where cells lie in a picture: in squares, or in hexagons with each row half a cell to the right of the one above.

use crate::engine::Game;
use crate::grid::{Direction, Point};
use crate::rules::Neighbours;

/// From one centre to the next in a row.
pub(super) const CELL: i32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lattice {
    Squares,
    Hexagons,
}

impl Lattice {
    pub fn of(game: &Game) -> Self {
        match game.rules.neighbours {
            Neighbours::Four | Neighbours::Eight => Self::Squares,
            Neighbours::Hex => Self::Hexagons,
        }
    }

    /// A cell's corners from its centre, clockwise. The first side is the one to the north.
    pub fn outline(self) -> &'static [(i32, i32)] {
        match self {
            Self::Squares => &[(-20, -20), (20, -20), (20, 20), (-20, 20)],
            Self::Hexagons => &[
                (-20, -12),
                (0, -23),
                (20, -12),
                (20, 12),
                (0, 23),
                (-20, 12),
            ],
        }
    }

    /// How far so many columns and rows take one.
    pub fn shift(self, (dx, dy): (i32, i32)) -> (i32, i32) {
        match self {
            Self::Squares => (CELL * dx, CELL * dy),
            Self::Hexagons => (CELL * dx + CELL / 2 * dy, 35 * dy),
        }
    }

    /// Cell `[0, 0]` touches both axes.
    pub fn centre(self, at: Point) -> (i32, i32) {
        let (x, y) = self.shift((at.x.into(), at.y.into()));
        (x + CELL / 2, y - self.outline()[1].1)
    }

    /// The point that is `by` fortieths of a step from a cell's centre.
    pub fn ahead(self, at: Point, direction: Direction, by: i32) -> (i32, i32) {
        let ((x, y), (dx, dy)) = (self.centre(at), self.shift(direction.offset()));
        (x + by * dx / CELL, y + by * dy / CELL)
    }

    /// A path round one cell, whose centre is there.
    pub fn cell_path(self, (x, y): (i32, i32)) -> String {
        let corners = self
            .outline()
            .iter()
            .map(|(dx, dy)| format!("{} {}", x + dx, y + dy));
        format!("M{}z", corners.collect::<Vec<_>>().join("L"))
    }

    /// A path along the side of a cell that faces its neighbour that way. It is the same from either cell.
    pub fn side_path(self, at: Point, side: Direction) -> String {
        let (x, y) = self.centre(at);
        let ((left, top), onward) = match (self, side) {
            (Self::Squares, Direction::North) => ((-20, -20), "h40"),
            (Self::Squares, Direction::East) => ((20, -20), "v40"),
            (Self::Squares, Direction::South) => ((-20, 20), "h40"),
            (Self::Squares, _) => ((-20, -20), "v40"),
            (Self::Hexagons, Direction::North) => ((-20, -12), "l20-11"),
            (Self::Hexagons, Direction::Northeast) => ((0, -23), "l20 11"),
            (Self::Hexagons, Direction::East) => ((20, -12), "v24"),
            (Self::Hexagons, Direction::South) => ((0, 23), "l20-11"),
            (Self::Hexagons, Direction::Southwest) => ((-20, 12), "l20 11"),
            (Self::Hexagons, _) => ((-20, -12), "v24"),
        };
        format!("M{} {}{onward}", x + left, y + top)
    }
}
