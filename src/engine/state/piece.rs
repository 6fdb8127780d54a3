//! One piece, and the list of the pieces of a kind.

use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::rules::Kinds;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Its kind, as a set.
    pub kind_bit: Kinds,
    pub at: Cell,
    pub id: u32,
    /// The next piece down in the same cell.
    pub below: PieceRef,
    /// Its neighbours in the roster. A removed piece keeps `next`, so that a loop can go on from it.
    pub next: PieceRef,
    pub previous: PieceRef,
    /// During a move together: its place among the movers.
    pub mover: MoverIndex,
    /// Counts its jumps and liftings, so that a move can tell that it was interrupted.
    pub interruptions: u16,
    /// -1 for none, which is also how rules read it.
    pub seat: i16,
    pub kind: u8,
    pub facing: Dir,
    pub alive: bool,
    pub extent: Extent,
}

/// A piece of several cells is its first cell's entry in the list of pieces, and then one more for each other cell.
/// Those are on their cells' piles, with the same id and kind, and in no roster. Their `previous` is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Single,
    First,
    Further,
}

impl Piece {
    pub const NONE: Self = Self {
        kind_bit: 0,
        at: Cell::NONE,
        id: 0,
        below: PieceRef::NONE,
        next: PieceRef::NONE,
        previous: PieceRef::NONE,
        mover: MoverIndex::NONE,
        interruptions: 0,
        seat: -1,
        kind: 0,
        facing: Dir::NONE,
        alive: false,
        extent: Extent::Single,
    };

    pub fn seat(&self) -> Option<usize> {
        self.seat.try_into().ok()
    }
}

/// The living pieces of one kind, in order of id.
#[derive(Clone, Copy, Debug, Default)]
pub struct Roster {
    pub first: PieceRef,
    pub last: PieceRef,
    pub count: i32,
}

/// An optional index into the movers of a move together, in two bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoverIndex(u16);

impl MoverIndex {
    pub const NONE: Self = Self(0);

    pub fn set(&mut self, index: usize) {
        self.0 = index as u16 + 1;
    }

    pub fn clear(&mut self) {
        *self = Self::NONE;
    }

    pub fn get(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1)
    }
}
