//! Pieces, each linked into the pile on its cell and the roster of its kind, so that no change needs a scan.

use super::field::Field;
use crate::engine::terrain::Cell;
use crate::rules::Kinds;

/// An index into [`Field::pieces`]; 0 is `none`. It holds until [`Field::compact`].
pub(in crate::engine) type PieceRef = i32;

#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Piece {
    /// Its kind, as a set.
    pub kind_bit: Kinds,
    pub at: Cell,
    pub id: u32,
    /// The next piece down in the same cell.
    pub below: u16,
    /// Its neighbours in the roster. A removed piece keeps `next`, so that a loop can go on from it.
    pub next: u16,
    pub previous: u16,
    /// During a move together: one more than its index among the riders.
    pub rider: u16,
    /// Counts its jumps and liftings, so that a move can tell that it was interrupted.
    pub leaps: u16,
    /// -1 for none.
    pub seat: i16,
    pub kind: u8,
    pub facing: u8,
    pub alive: bool,
}

impl Piece {
    pub const NONE: Self = Self {
        kind_bit: 0,
        at: 0,
        id: 0,
        below: 0,
        next: 0,
        previous: 0,
        rider: 0,
        leaps: 0,
        seat: -1,
        kind: 0,
        facing: 0,
        alive: false,
    };

    pub fn seat(&self) -> Option<usize> {
        self.seat.try_into().ok()
    }
}

/// The living pieces of one kind, in order of id.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::engine) struct Roster {
    pub first: u16,
    pub last: u16,
    pub count: i32,
}

impl Field {
    #[inline(always)]
    pub fn piece(&self, piece: PieceRef) -> &Piece {
        &self.pieces[piece as usize]
    }

    #[inline(always)]
    pub fn piece_mut(&mut self, piece: PieceRef) -> &mut Piece {
        &mut self.pieces[piece as usize]
    }

    #[inline(always)]
    pub fn var(&self, piece: PieceRef, slot: usize) -> i32 {
        self.vars[piece as usize * self.slots + slot]
    }

    #[inline(always)]
    pub fn var_mut(&mut self, piece: PieceRef, slot: usize) -> &mut i32 {
        &mut self.vars[piece as usize * self.slots + slot]
    }

    /// The pieces on a cell, the latest first.
    #[inline(always)]
    pub fn pile(&self, cell: Cell) -> impl Iterator<Item = PieceRef> {
        let mut next = self.square(cell).top;
        std::iter::from_fn(move || {
            let piece = PieceRef::from(next);
            (piece != 0).then(|| {
                next = self.piece(piece).below;
                piece
            })
        })
    }

    /// A piece of these kinds on `cell`, other than `except`; or `none`.
    #[inline(always)]
    pub fn occupant(&self, cell: Cell, kinds: Kinds, except: PieceRef) -> PieceRef {
        self.pile(cell)
            .find(|&piece| piece != except && self.piece(piece).kind_bit & kinds != 0)
            .unwrap_or(0)
    }

    /// The pieces in the game, in order of id.
    pub fn living(&self) -> impl Iterator<Item = PieceRef> {
        (0..self.pieces.len() as PieceRef).filter(|&piece| self.piece(piece).alive)
    }

    /// Adds a piece with these variables. The caller keeps the number of pieces within `u16`.
    #[inline(always)]
    pub fn add(&mut self, kind: u8, at: Cell, vars: &[i32]) -> PieceRef {
        let index = self.pieces.len() as u16;
        let roster = &mut self.rosters[usize::from(kind)];
        let previous = std::mem::replace(&mut roster.last, index);
        roster.count += 1;
        match previous {
            0 => roster.first = index,
            _ => self.pieces[usize::from(previous)].next = index,
        }
        let below = if at == 0 {
            0
        } else {
            std::mem::replace(&mut self.squares[at as usize].top, index)
        };
        let id = self.next_id;
        self.pieces.push(Piece {
            kind_bit: 1 << kind,
            at,
            id,
            below,
            previous,
            kind,
            alive: true,
            ..Piece::NONE
        });
        for &value in vars {
            self.vars.push(value);
        }
        self.next_id = id.wrapping_add(1);
        self.population += 1;
        index.into()
    }

    /// Moves a piece to a cell, or off the board.
    #[inline(always)]
    pub fn relocate(&mut self, piece: PieceRef, to: Cell) {
        let (pieces, squares) = (&mut self.pieces[..], &mut self.squares[..]);
        let Piece {
            at: from, below, ..
        } = pieces[piece as usize];
        let top = &mut squares[from as usize].top;
        if PieceRef::from(*top) == piece {
            *top = below;
        } else if from != 0 {
            let mut above = usize::from(*top);
            while PieceRef::from(pieces[above].below) != piece {
                above = pieces[above].below.into();
            }
            pieces[above].below = below;
        }
        let piece_now = &mut pieces[piece as usize];
        piece_now.at = to;
        piece_now.below = if to == 0 {
            0
        } else {
            std::mem::replace(&mut squares[to as usize].top, piece as u16)
        };
    }

    /// Relocates a piece in a way that ends any move that it is making.
    #[inline]
    pub fn leap(&mut self, piece: PieceRef, to: Cell) {
        self.relocate(piece, to);
        let leaps = &mut self.piece_mut(piece).leaps;
        *leaps = leaps.wrapping_add(1);
    }

    /// Takes a living piece out of the game.
    pub fn remove(&mut self, piece: PieceRef) {
        self.leap(piece, 0);
        self.piece_mut(piece).alive = false;
        let Piece {
            next,
            previous,
            kind,
            ..
        } = *self.piece(piece);
        let roster = &mut self.rosters[usize::from(kind)];
        roster.count -= 1;
        self.population -= 1;
        *(if previous == 0 {
            &mut roster.first
        } else {
            &mut self.pieces[usize::from(previous)].next
        }) = next;
        *(if next == 0 {
            &mut roster.last
        } else {
            &mut self.pieces[usize::from(next)].previous
        }) = previous;
    }

    /// Forgets the removed pieces, except those with a seat, whose variables still give a score.
    pub fn compact(&mut self) {
        let mut kept = 1;
        for index in 1..self.pieces.len() {
            let piece = self.pieces[index];
            self.squares[piece.at as usize].top = 0;
            if piece.alive || piece.seat >= 0 {
                self.pieces[kept] = piece;
                self.vars.copy_within(
                    index * self.slots..(index + 1) * self.slots,
                    kept * self.slots,
                );
                kept += 1;
            }
        }
        self.pieces.truncate(kept);
        self.vars.truncate(kept * self.slots);
        self.relink();
    }

    /// Rebuilds the piles and rosters from each piece's cell and kind. No square may have a `top`.
    pub fn relink(&mut self) {
        self.rosters.fill(Roster::default());
        self.population = 0;
        for index in 1..self.pieces.len() as u16 {
            let piece = &mut self.pieces[usize::from(index)];
            (piece.next, piece.below) = (0, 0);
            if !piece.alive {
                continue;
            }
            if piece.at != 0 {
                piece.below = std::mem::replace(&mut self.squares[piece.at as usize].top, index);
            }
            let roster = &mut self.rosters[usize::from(piece.kind)];
            piece.previous = std::mem::replace(&mut roster.last, index);
            roster.count += 1;
            self.population += 1;
            match piece.previous {
                0 => roster.first = index,
                previous => self.pieces[usize::from(previous)].next = index,
            }
        }
    }
}
