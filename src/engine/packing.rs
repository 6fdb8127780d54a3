//! States as a few bytes, for a search to keep by the million.
//!
//! What is packed is taken apart field by field, so that a new field does not compile until someone has decided on it.

use super::game::Game;
use super::handles::{Cell, Dir, PieceRef};
use super::state::{Choice, Clock, Extent, Mark, Piece, Pile, Seat, Stage, State, Table};
use crate::rules::each_kind;

/// Writes a number in as few bytes as it needs, seven bits to each.
#[inline]
pub(super) fn put(bytes: &mut Vec<u8>, number: impl Into<u64>) {
    let mut number = number.into();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
fn take(bytes: &mut &[u8]) -> u64 {
    let (mut number, mut shift) = (0, 0);
    while let [byte, rest @ ..] = *bytes {
        *bytes = rest;
        number |= u64::from(byte & 0x7f) << shift;
        shift += 7;
        if byte & 0x80 == 0 {
            break;
        }
    }
    number
}

impl Choice {
    pub fn pack_all(choices: &[Self], bytes: &mut Vec<u8>) {
        put(bytes, choices.len() as u64);
        for choice in choices {
            put(bytes, choice.action.wrapping_add(1));
            put(bytes, choice.target as u32);
            put(bytes, choice.to as u32);
            put(bytes, choice.number as u32);
        }
    }

    pub fn unpack_all(choices: &mut Vec<Self>, bytes: &mut &[u8]) {
        choices.clear();
        for _ in 0..take(bytes) {
            let action = (take(bytes) as u32).wrapping_sub(1);
            choices.push(Self {
                action,
                target: take(bytes) as i32,
                to: take(bytes) as i32,
                number: take(bytes) as i32,
            });
        }
    }
}

impl State {
    /// Writes all that [`State::unpack`] needs. The game must not be over.
    pub fn pack(&self, game: &Game, bytes: &mut Vec<u8>) {
        let Self {
            field,
            clock,
            streams,
            table: _,
            // See `pack_turns`.
            past: _,
            scratch: _,
        } = self;
        let Clock {
            turn,
            round,
            register,
            idle_rounds,
            stage,
            verdict: _,
            mover: _,
            next: _,
            // They are the same all through a game.
            rounds_before: _,
            turns_before: _,
        } = *clock;
        for number in [turn, round, register, idle_rounds, stage as u32] {
            put(bytes, number);
        }
        self.pack_turns(game, bytes);
        put(bytes, field.next_id);
        put(bytes, field.pieces.len() as u64);
        for piece in field.all_pieces() {
            put(bytes, field.piece(piece).id);
            self.pack_piece(game, piece, bytes);
        }
        self.pack_piles(game, bytes);
        for &value in &field.globals {
            put(bytes, value as u32);
        }
        put(bytes, field.repainted.len() as u64);
        for &cell in &field.repainted {
            self.pack_cell(cell, bytes);
        }
        for stream in streams {
            bytes.extend_from_slice(&stream.0.to_le_bytes());
        }
        self.pack_table(bytes);
    }

    /// Becomes the state that was packed, and moves `bytes` on past it.
    pub fn unpack(&mut self, game: &Game, bytes: &mut &[u8]) {
        const STAGES: [Stage; 3] = [Stage::BetweenRounds, Stage::Deciding, Stage::Playing];
        self.clock = Clock {
            turn: take(bytes) as u32,
            round: take(bytes) as u32,
            register: take(bytes) as u32,
            idle_rounds: take(bytes) as u32,
            stage: STAGES[take(bytes) as usize],
            verdict: None,
            ..game.template().clock
        };
        self.unpack_turns(game, bytes);
        self.field.clear(&game.template().field);
        self.field.next_id = take(bytes) as u32;
        // The count includes the blank piece that stands for `none`.
        for _ in 1..take(bytes) {
            let id = take(bytes) as u32;
            self.unpack_piece(game, id, bytes);
        }
        self.field.relink();
        self.unpack_piles(game, bytes);
        self.field.globals.fill_with(|| take(bytes) as i32);
        for _ in 0..take(bytes) {
            self.unpack_cell(bytes);
        }
        for stream in &mut self.streams {
            let (state, rest) = bytes
                .split_first_chunk()
                .expect("`pack` wrote every stream");
            stream.0 = u64::from_le_bytes(*state);
            *bytes = rest;
        }
        self.unpack_table(bytes);
        self.find_seated_pieces();
    }

    /// Whose turn it is, and the positions that are remembered, in a game that has either.
    #[inline]
    pub(super) fn pack_turns(&self, game: &Game, bytes: &mut Vec<u8>) {
        if game.code.decision.keeps_track {
            bytes.extend([self.clock.mover, self.clock.next.unwrap_or(u8::MAX)]);
            put(bytes, self.past.len() as u64);
            self.past.iter().for_each(|&digest| put(bytes, digest));
        }
    }

    fn unpack_turns(&mut self, game: &Game, bytes: &mut &[u8]) {
        if game.code.decision.keeps_track {
            let (&[mover, next], rest) = bytes.split_first_chunk().expect("`pack` wrote both");
            *bytes = rest;
            (self.clock.mover, self.clock.next) = (mover, (next != u8::MAX).then_some(next));
            self.past.resize(take(bytes) as usize, 0);
            self.past.fill_with(|| take(bytes));
        }
    }

    /// Without its id.
    #[inline]
    pub(super) fn pack_piece(&self, game: &Game, piece: PieceRef, bytes: &mut Vec<u8>) {
        let Piece {
            kind,
            at,
            alive,
            facing,
            seat,
            extent,
            id: _,
            // See `pack_piles`.
            below: _,
            // These follow from the kind and from the order of the pieces.
            kind_bit: _,
            next: _,
            previous: _,
            // These mean something only during a move.
            mover: _,
            interruptions: _,
        } = *self.field.piece(piece);
        bytes.push(kind);
        // One bit, four bits, seven and two: a single byte for most pieces.
        let traits = u32::from(alive)
            | (facing.index() as u32) << 1
            | ((seat + 1) as u32) << 5
            | (extent as u32) << 12;
        put(bytes, traits);
        put(bytes, at.index() as u64);
        for &(slot, _) in &game.rules.pieces[usize::from(kind)].vars {
            put(bytes, self.field.var(piece, slot) as u32);
        }
    }

    /// Adds it to the list of pieces, with no links.
    #[inline]
    fn unpack_piece(&mut self, game: &Game, id: u32, bytes: &mut &[u8]) {
        let field = &mut self.field;
        let piece = PieceRef::from_index(field.pieces.len());
        let kind = take(bytes) as u8;
        let traits = take(bytes) as usize;
        field.pieces.push(Piece {
            id,
            kind,
            kind_bit: 1 << kind,
            alive: traits & 1 == 1,
            facing: Dir::from_index(traits >> 1 & 15),
            seat: (traits >> 5 & 127) as i16 - 1,
            extent: [Extent::Single, Extent::First, Extent::Further][traits >> 12],
            at: Cell::from_index(take(bytes) as usize),
            ..Piece::NONE
        });
        field.vars.resize(field.pieces.len() * field.slots, 0);
        for &(slot, _) in &game.rules.pieces[usize::from(kind)].vars {
            *field.var_mut(piece, slot) = take(bytes) as i32;
        }
    }

    /// If it can matter: the pieces that share cells, those on each cell from the latest to come, and then a 0.
    pub(super) fn pack_piles(&self, game: &Game, bytes: &mut Vec<u8>) {
        if !game.code.facts.reads_arrival_order {
            return;
        }
        let field = &self.field;
        for piece in field.all_pieces() {
            let Piece { at, below, .. } = *field.piece(piece);
            if below.is_some() && field.pile(at).next() == Some(piece) {
                for piled in field.pile(at) {
                    put(bytes, piled.index() as u64);
                }
            }
        }
        bytes.push(0);
    }

    /// Has the pieces come to their cells again, in the order that was packed.
    fn unpack_piles(&mut self, game: &Game, bytes: &mut &[u8]) {
        if !game.code.facts.reads_arrival_order {
            return;
        }
        let packed = std::iter::repeat_with(|| PieceRef::from_index(take(bytes) as usize));
        let latest_first: Vec<PieceRef> = packed.take_while(|piece| piece.is_some()).collect();
        for &piece in latest_first.iter().rev() {
            self.field.relocate(piece, self.field.piece(piece).at);
        }
    }

    pub(super) fn pack_cell(&self, cell: Cell, bytes: &mut Vec<u8>) {
        let tiles = self.field.square(cell).tiles;
        put(bytes, cell.index() as u64);
        put(bytes, tiles);
        for kind in each_kind(tiles & self.field.marked) {
            let mark = self.field.mark(cell, 1 << kind);
            put(bytes, mark.dir.index() as u64);
            put(bytes, mark.number as u32);
        }
    }

    fn unpack_cell(&mut self, bytes: &mut &[u8]) {
        let cell = Cell::from_index(take(bytes) as usize);
        let tiles = take(bytes);
        // Painting the ground takes the board's own tiles away.
        self.field.paint(cell, 0, Mark::default());
        for kind in each_kind(tiles) {
            let mut mark = Mark::default();
            if self.field.marked >> kind & 1 == 1 {
                mark.dir = Dir::from_index(take(bytes) as usize);
                mark.number = take(bytes) as i32;
            }
            self.field.paint(cell, kind, mark);
        }
    }

    pub(super) fn pack_table(&self, bytes: &mut Vec<u8>) {
        let Table {
            seats,
            hands,
            programs,
            answers,
            cards,
        } = &self.table;
        bytes.extend(cards.iter().map(|&pile| pile as u8));
        for seat in seats {
            let Seat {
                decides,
                open,
                locked,
                hand: (first, end),
                // The pieces say whose they are.
                piece: _,
                // It matters to a script and to a seat's guesses, which a search has left behind.
                drawn: _,
            } = *seat;
            for part in [decides.into(), open.into(), locked.into(), first, end] {
                put(bytes, part);
            }
        }
        Choice::pack_all(hands, bytes);
        Choice::pack_all(programs, bytes);
        for answer in answers {
            put(bytes, answer.map_or(0, |answer| answer + 1));
        }
    }

    fn unpack_table(&mut self, bytes: &mut &[u8]) {
        let table = &mut self.table;
        table
            .cards
            .fill_with(|| [Pile::Draw, Pile::Hand, Pile::Discards][take(bytes) as usize]);
        table.seats.fill_with(|| Seat {
            decides: take(bytes) == 1,
            open: take(bytes) as u8,
            locked: take(bytes) as u8,
            hand: (take(bytes) as u16, take(bytes) as u16),
            ..Seat::default()
        });
        Choice::unpack_all(&mut table.hands, bytes);
        Choice::unpack_all(&mut table.programs, bytes);
        for answer in &mut table.answers {
            *answer = (take(bytes) as u16).checked_sub(1);
        }
    }
}
