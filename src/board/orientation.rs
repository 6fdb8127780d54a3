//! The ways in which a board can lie.

use crate::grid::{Direction, Point, Sides};

/// One of the eight ways to lay a board down: mirrored left to right or not, and then turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Orientation {
    pub mirrored: bool,
    /// Clockwise, from 0 to 3.
    pub quarter_turns: u8,
}

impl Orientation {
    /// All eight. The first changes nothing.
    #[cfg(feature = "cli")]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|index| Self {
            mirrored: index >= 4,
            quarter_turns: index % 4,
        })
    }

    pub fn direction(self, dir: Direction) -> Direction {
        let eighths = match self.mirrored {
            true => 8 - dir as usize,
            false => dir as usize,
        };
        Direction::ALL[(eighths + 2 * usize::from(self.quarter_turns)) % 8]
    }

    /// The width and height that a board of this width and height comes to have.
    pub fn size(self, (width, height): (u16, u16)) -> (u16, u16) {
        match self.quarter_turns % 2 {
            0 => (width, height),
            _ => (height, width),
        }
    }

    /// Where a cell of a board of this width and height comes to lie.
    pub fn cell(self, at: Point, (width, height): (u16, u16)) -> Point {
        let (right, bottom) = (width - 1, height - 1);
        let x = if self.mirrored { right - at.x } else { at.x };
        Point::from(match self.quarter_turns % 4 {
            0 => [x, at.y],
            1 => [bottom - at.y, x],
            2 => [right - x, bottom - at.y],
            _ => [at.y, right - x],
        })
    }

    /// The orientation that puts a board back as it was.
    pub(super) fn undone(self) -> Self {
        let quarter_turns = match self.mirrored {
            true => self.quarter_turns,
            false => (4 - self.quarter_turns) % 4,
        };
        Self {
            quarter_turns,
            ..self
        }
    }

    pub(super) fn sides(self, sides: Sides) -> Sides {
        let mut turned = Sides::default();
        for side in Direction::ORTHOGONAL {
            if sides.has(side) {
                turned.add(self.direction(side));
            }
        }
        turned
    }
}
