//! Adding, moving and removing pieces.
//!
//! Each piece is linked into two lists, so that no change needs a scan: the pile on its cell, and the roster of its
//! kind. A piece is in a pile if it is on the board, and in a roster if it is alive.

use std::hint::select_unpredictable;
use std::mem::replace;

use super::field::{Field, extend_list};
use super::piece::{Extent, Piece, Roster};
use crate::engine::handles::{Cell, PieceRef};
use crate::rules::Kinds;

impl Field {
    /// The pieces on a cell, the latest first.
    #[inline(always)]
    pub fn pile(&self, cell: Cell) -> impl Iterator<Item = PieceRef> {
        let mut next = self.square(cell).top;
        std::iter::from_fn(move || {
            next.is_some().then(|| {
                let below = self.piece(next).below;
                replace(&mut next, below)
            })
        })
    }

    /// A piece of these kinds on `cell`, other than `except`; or `none`.
    #[inline(always)]
    pub fn occupant(&self, cell: Cell, kinds: Kinds, except: PieceRef) -> PieceRef {
        self.pile(cell)
            .find(|&piece| piece != except && self.piece(piece).kind_bit & kinds != 0)
            .unwrap_or(PieceRef::NONE)
    }

    /// Whether another piece of these kinds shares a piece's cell.
    #[inline(always)]
    pub fn is_with(&self, piece: PieceRef, kinds: Kinds) -> bool {
        let Piece { at, below, .. } = *self.piece(piece);
        let is_alone = below.is_none() && self.square(at).top == piece;
        !is_alone && self.occupant(at, kinds, piece).is_some()
    }

    /// The seat that owns a piece, by the variable in `slot` that these kinds have; or -1.
    #[inline(always)]
    pub fn owner_of(&self, piece: PieceRef, kinds: Kinds, slot: usize) -> i32 {
        let has_owner = self.piece(piece).kind_bit & kinds != 0;
        select_unpredictable(has_owner, self.var(piece, slot), -1)
    }

    /// The lowest seat that owns a piece on `cell`, or -1.
    #[inline(always)]
    pub fn owner_on(&self, cell: Cell, kinds: Kinds, slot: usize) -> i32 {
        let top = self.square(cell).top;
        let Piece { below, extent, .. } = *self.piece(top);
        if below.is_none() && extent != Extent::Further {
            return self.owner_of(top, kinds, slot);
        }
        self.owner_of_pile(cell, kinds, slot)
    }

    #[cold]
    fn owner_of_pile(&self, cell: Cell, kinds: Kinds, slot: usize) -> i32 {
        // Without its sign, -1 comes after every seat.
        let owners = self
            .pile(cell)
            .map(|part| self.owner_of(self.whole(part), kinds, slot) as u32);
        owners.fold(u32::MAX, u32::min) as i32
    }

    /// Every piece that is not yet forgotten, in order of id.
    pub fn all_pieces(&self) -> impl Iterator<Item = PieceRef> + use<> {
        (1..self.pieces.len()).map(PieceRef::from_index)
    }

    /// The pieces in the game, in order of id.
    pub fn living(&self) -> impl Iterator<Item = PieceRef> {
        self.all_pieces().filter(|&piece| {
            let Piece { alive, extent, .. } = *self.piece(piece);
            alive && extent != Extent::Further
        })
    }

    /// The piece that an entry of a pile stands for.
    #[inline]
    pub fn whole(&self, part: PieceRef) -> PieceRef {
        let Piece {
            extent, previous, ..
        } = *self.piece(part);
        if extent == Extent::Further {
            previous
        } else {
            part
        }
    }

    /// The entry for each of a piece's cells.
    pub fn parts(&self, piece: PieceRef) -> impl Iterator<Item = PieceRef> + use<> {
        let later = self.pieces[piece.index() + 1..].iter();
        let others = later.take_while(|it| it.extent == Extent::Further).count();
        (piece.index()..=piece.index() + others).map(PieceRef::from_index)
    }

    /// Gives the piece that was added last one more cell.
    pub fn extend(&mut self, piece: PieceRef, at: Cell) {
        let part = PieceRef::from_index(self.pieces.len());
        let Piece {
            kind, kind_bit, id, ..
        } = *self.piece(piece);
        let below = self.join_pile(at, part);
        self.pieces.push(Piece {
            kind_bit,
            at,
            id,
            below,
            previous: piece,
            kind,
            alive: true,
            extent: Extent::Further,
            ..Piece::NONE
        });
        self.vars.resize(self.pieces.len() * self.slots, 0);
        self.piece_mut(piece).extent = Extent::First;
        self.population += 1;
    }

    /// Takes all of a piece off the board. It must not have been removed earlier.
    #[inline]
    pub fn lift(&mut self, piece: PieceRef) {
        self.teleport(piece, Cell::NONE);
        if self.piece(piece).extent == Extent::First {
            self.lift_other_cells(piece);
        }
    }

    #[cold]
    fn lift_other_cells(&mut self, piece: PieceRef) {
        let alive = self.piece(piece).alive;
        for part in self.parts(piece).skip(1) {
            self.relocate(part, Cell::NONE);
            self.piece_mut(part).alive = alive;
            self.population -= usize::from(!alive);
        }
    }

    /// Undoes the last [`Field::add`].
    pub fn take_back_last(&mut self) {
        self.remove(PieceRef::from_index(self.pieces.len() - 1));
        self.pieces.pop();
        self.vars.truncate(self.pieces.len() * self.slots);
    }

    /// Whether a [`PieceRef`] could not name one more piece.
    pub fn is_out_of_handles(&self) -> bool {
        self.pieces.len() >= usize::from(u16::MAX)
    }

    /// Adds a piece with these variables. The field must not be out of handles.
    #[inline(always)]
    pub fn add(&mut self, kind: u8, at: Cell, vars: &[i32]) -> PieceRef {
        let piece = PieceRef::from_index(self.pieces.len());
        let previous = self.join_roster(kind, piece);
        let below = self.join_pile(at, piece);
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
        extend_list(&mut self.vars, vars);
        self.next_id = id.wrapping_add(1);
        piece
    }

    /// Makes a piece the last of its kind, and returns the one before it.
    #[inline(always)]
    fn join_roster(&mut self, kind: u8, piece: PieceRef) -> PieceRef {
        let roster = &mut self.rosters[usize::from(kind)];
        let previous = replace(&mut roster.last, piece);
        roster.count += 1;
        if previous.is_none() {
            roster.first = piece;
        } else {
            self.pieces[previous.index()].next = piece;
        }
        self.population += 1;
        previous
    }

    /// Makes a piece the top one on a cell, and returns the one below it. Off the board there is no pile.
    #[inline(always)]
    fn join_pile(&mut self, cell: Cell, piece: PieceRef) -> PieceRef {
        if cell.is_none() {
            return PieceRef::NONE;
        }
        replace(&mut self.squares[cell.index()].top, piece)
    }

    /// Moves a piece to a cell, or off the board.
    #[inline(always)]
    pub fn relocate(&mut self, piece: PieceRef, to: Cell) {
        // Through slices, the lists' lengths stay in registers.
        let (pieces, squares) = (&mut self.pieces[..], &mut self.squares[..]);
        let Piece { at, below, .. } = pieces[piece.index()];
        let top = &mut squares[at.index()].top;
        if *top == piece {
            *top = below;
        } else if at.is_some() {
            let mut above = *top;
            while pieces[above.index()].below != piece {
                above = pieces[above.index()].below;
            }
            pieces[above.index()].below = below;
        }
        let moved = &mut pieces[piece.index()];
        moved.at = to;
        moved.below = if to.is_none() {
            PieceRef::NONE
        } else {
            replace(&mut squares[to.index()].top, piece)
        };
    }

    /// Relocates a piece in a way that ends any move that it is making.
    #[inline]
    pub fn teleport(&mut self, piece: PieceRef, to: Cell) {
        self.relocate(piece, to);
        let interruptions = &mut self.piece_mut(piece).interruptions;
        *interruptions = interruptions.wrapping_add(1);
    }

    /// Takes a living piece out of the game.
    pub fn remove(&mut self, piece: PieceRef) {
        self.piece_mut(piece).alive = false;
        self.lift(piece);
        let removed = *self.piece(piece);
        let roster = &mut self.rosters[usize::from(removed.kind)];
        roster.count -= 1;
        self.population -= 1;
        if removed.previous.is_none() {
            roster.first = removed.next;
        } else {
            self.pieces[removed.previous.index()].next = removed.next;
        }
        if removed.next.is_none() {
            roster.last = removed.previous;
        } else {
            self.pieces[removed.next.index()].previous = removed.previous;
        }
    }

    /// Forgets the removed pieces, except those with a seat, whose variables still give a score.
    pub fn forget_removed_pieces(&mut self) {
        let slots = self.slots;
        let mut kept = 1;
        for index in 1..self.pieces.len() {
            let piece = self.pieces[index];
            self.squares[piece.at.index()].top = PieceRef::NONE;
            if piece.alive || piece.seat().is_some() {
                self.pieces[kept] = piece;
                let its_vars = index * slots..(index + 1) * slots;
                self.vars.copy_within(its_vars, kept * slots);
                kept += 1;
            }
        }
        self.pieces.truncate(kept);
        self.vars.truncate(kept * slots);
        self.relink();
    }

    /// Rebuilds the piles and rosters from each piece's cell and kind. No square may have a `top`.
    pub fn relink(&mut self) {
        self.rosters.fill(Roster::default());
        self.population = 0;
        let mut whole = PieceRef::NONE;
        for piece in self.all_pieces() {
            let unlinked = self.piece_mut(piece);
            (unlinked.next, unlinked.below) = (PieceRef::NONE, PieceRef::NONE);
            let (kind, at) = (unlinked.kind, unlinked.at);
            if unlinked.extent == Extent::Further {
                unlinked.previous = whole;
                self.population += usize::from(unlinked.alive);
                self.piece_mut(piece).below = self.join_pile(at, piece);
                continue;
            }
            whole = piece;
            if unlinked.alive {
                let links = (self.join_pile(at, piece), self.join_roster(kind, piece));
                let linked = self.piece_mut(piece);
                (linked.below, linked.previous) = links;
            }
        }
    }
}
