//! Cells, pieces and directions as the engine holds them. Each is a small number, and 0 is `none`.

use crate::grid::Direction;
use crate::rules::{direction_value, value_direction};

/// A value that compiled code can pass about as an `i32`.
///
/// All closures have one signature, so that any of them can be the operand of any other. The checker has proved
/// the type of each, which is why converting needs no test.
pub trait Raw: Copy {
    fn from_raw(raw: i32) -> Self;
    fn raw(self) -> i32;
}

impl Raw for i32 {
    #[inline(always)]
    fn from_raw(raw: i32) -> Self {
        raw
    }

    #[inline(always)]
    fn raw(self) -> i32 {
        self
    }
}

impl Raw for bool {
    #[inline(always)]
    fn from_raw(raw: i32) -> Self {
        raw != 0
    }

    #[inline(always)]
    fn raw(self) -> i32 {
        self.into()
    }
}

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($number:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($number);

        impl $name {
            pub const NONE: Self = Self(0);

            #[inline(always)]
            pub fn is_none(self) -> bool {
                self == Self::NONE
            }

            #[inline(always)]
            pub fn is_some(self) -> bool {
                self != Self::NONE
            }

            /// Its place in a list that has an entry for each, and a blank one for `none`.
            #[inline(always)]
            pub fn index(self) -> usize {
                self.0 as usize
            }

            #[inline(always)]
            pub fn from_index(index: usize) -> Self {
                Self(index as $number)
            }
        }

        impl Raw for $name {
            #[inline(always)]
            fn from_raw(raw: i32) -> Self {
                Self(raw as $number)
            }

            #[inline(always)]
            fn raw(self) -> i32 {
                self.0 as i32
            }
        }
    };
}

handle! {
    /// A cell of the board. Cells compare in reading order.
    Cell(u32)
}

handle! {
    /// A piece, by its place in the state's list. Pieces compare in order of id.
    /// It holds until removed pieces are forgotten, which happens only as a round begins.
    PieceRef(u16)
}

handle! {
    /// A direction or `none`. The eight go clockwise, from 1 for north.
    Dir(u8)
}

impl Cell {
    /// The cell that is `stride` further on in reading order.
    #[inline(always)]
    pub fn plus(self, stride: i32) -> Self {
        Self(self.0.wrapping_add_signed(stride))
    }
}

impl Dir {
    pub fn direction(self) -> Option<Direction> {
        value_direction(self.raw())
    }

    /// The direction after some quarter turns clockwise.
    #[inline(always)]
    pub fn rotated(self, quarters: i32) -> Self {
        if self.is_none() {
            return self;
        }
        let eighths_from_north = self.raw() - 1 + 2 * (quarters & 3);
        Self::from_raw((eighths_from_north & 7) + 1)
    }

    /// The whole quarter turns clockwise to another direction, from -1 to 2.
    pub fn angle_to(self, other: Self) -> i32 {
        if self.is_none() || other.is_none() {
            return 0;
        }
        // From -3 to 4: the shorter way round, and clockwise on a tie.
        let eighths = ((other.raw() - self.raw() + 3) & 7) - 3;
        eighths / 2
    }
}

impl From<Option<Direction>> for Dir {
    fn from(direction: Option<Direction>) -> Self {
        Self::from_raw(direction_value(direction))
    }
}

impl From<Direction> for Dir {
    fn from(direction: Direction) -> Self {
        Some(direction).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_undo_rotations() {
        for dir in Direction::ALL.map(Dir::from) {
            for quarters in -1..=2 {
                assert_eq!(dir.angle_to(dir.rotated(quarters)), quarters);
            }
        }
    }
}
