//! States as a few bytes, for a search to keep by the million.

use std::ops::Range;

use super::game::Game;
use super::handles::{Cell, Dir, PieceRef, Raw};
use super::state::{Choice, Clock, Mark, Piece, Seat, Stage, State};
use crate::rules::{Counter, each_kind};

/// Writes a number in as few bytes as it needs, seven bits to each.
#[inline]
fn put(bytes: &mut Vec<u8>, number: impl Into<u64>) {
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
                number: take(bytes) as i32,
            });
        }
    }
}

impl State {
    /// Writes all that [`State::unpack`] needs. The game must not be over.
    pub fn pack(&self, game: &Game, bytes: &mut Vec<u8>) {
        let (field, clock) = (&self.field, self.clock);
        for number in [
            clock.turn,
            clock.round,
            clock.register,
            clock.idle_rounds,
            clock.stage as u32,
            field.next_id,
        ] {
            put(bytes, number);
        }
        put(bytes, field.pieces.len() as u64);
        for piece in field.all_pieces() {
            put(bytes, field.piece(piece).id);
            self.pack_piece(game, piece, bytes);
        }
        self.pack_piles(game, bytes);
        field
            .globals
            .iter()
            .for_each(|&value| put(bytes, value as u32));
        put(bytes, field.repainted.len() as u64);
        field
            .repainted
            .iter()
            .for_each(|&cell| self.pack_cell(cell, bytes));
        self.streams
            .iter()
            .for_each(|stream| bytes.extend_from_slice(&stream.0.to_le_bytes()));
        self.pack_table(bytes);
    }

    /// Becomes the state that was packed, and moves `bytes` on past it.
    pub fn unpack(&mut self, game: &Game, bytes: &mut &[u8]) {
        let [turn, round, register, idle_rounds, stage, next_id] =
            [(); 6].map(|()| take(bytes) as u32);
        let stage = [
            Stage::BetweenRounds,
            Stage::Deciding,
            Stage::Playing,
            Stage::Over,
        ][stage as usize];
        self.clock = Clock {
            turn,
            round,
            register,
            idle_rounds,
            stage,
            verdict: None,
        };
        let field = &mut self.field;
        field.clear(&game.template().field);
        field.next_id = next_id;
        for index in (1..take(bytes) as usize).map(PieceRef::from_index) {
            let [id, kind, traits, at] = [(); 4].map(|()| take(bytes) as u32);
            let (alive, facing, seat) = (
                traits & 1 == 1,
                Dir::from_index((traits >> 1 & 15) as usize),
                (traits >> 5) as i16 - 1,
            );
            field.pieces.push(Piece {
                kind_bit: 1 << kind,
                kind: kind as u8,
                id,
                at: Cell::from_index(at as usize),
                alive,
                facing,
                seat,
                ..Piece::NONE
            });
            field.vars.resize(field.pieces.len() * field.slots, 0);
            for &(slot, _) in &game.rules.pieces[kind as usize].vars {
                *field.var_mut(index, slot) = take(bytes) as i32;
            }
        }
        field.relink();
        self.unpack_piles(game, bytes);
        let field = &mut self.field;
        field.globals.fill_with(|| take(bytes) as i32);
        for _ in 0..take(bytes) {
            let (cell, tiles) = (Cell::from_index(take(bytes) as usize), take(bytes));
            // Painting the ground would lose what the ground's own symbol carries, which an `erase` uncovers.
            for kind in each_kind(field.square(cell).tiles) {
                field.erase(cell, kind);
            }
            for kind in each_kind(tiles) {
                let [dir, number] = [(); 2].map(|()| {
                    if field.marked >> kind & 1 == 1 {
                        take(bytes) as i32
                    } else {
                        0
                    }
                });
                let dir = Dir::from_raw(dir);
                field.paint(cell, kind, Mark { dir, number });
            }
        }
        for stream in &mut self.streams {
            let (state, rest) = bytes
                .split_first_chunk()
                .expect("`pack` wrote every stream");
            (stream.0, *bytes) = (u64::from_le_bytes(*state), rest);
        }
        for seat in &mut self.table.seats {
            let [decides, open, locked, first, end] = [(); 5].map(|()| take(bytes) as u16);
            *seat = Seat {
                decides: decides == 1,
                open: open as u8,
                locked: locked as u8,
                hand: (first, end),
                ..Seat::default()
            };
        }
        self.find_seated_pieces();
        Choice::unpack_all(&mut self.table.hands, bytes);
        Choice::unpack_all(&mut self.table.programs, bytes);
        self.table
            .answers
            .fill_with(|| (take(bytes) as u16).checked_sub(1));
    }

    /// Writes what tells this position from others in a search that began at `root`. It leaves out what the game's
    /// facts show to make no difference, and all that the seats hold and have decided.
    pub fn write_key(&mut self, game: &Game, root: &Self, bytes: &mut Vec<u8>) {
        let facts = &game.code.facts;
        let turn = self.clock.counter(Counter::Turn) as u32;
        put(bytes, facts.turn.class_of(turn));
        put(bytes, facts.round.class_of(self.clock.round));
        put(bytes, self.clock.register);

        // Picks and piles name pieces by index, so there every piece must keep its place, even a removed one.
        let holds_picks = facts.picked != 0 && self.clock.stage == Stage::Playing;
        if holds_picks || facts.reads_arrival_order {
            for piece in self.field.all_pieces() {
                self.pack_piece(game, piece, bytes);
            }
        } else {
            self.write_living_pieces(game, bytes);
        }
        // No kind has this number, so it ends the list.
        bytes.push(u8::MAX);
        self.pack_piles(game, bytes);
        for &value in &self.field.globals {
            put(bytes, value as u32);
        }
        self.write_changed_cells(game, bytes);
        self.write_streams(root, 0..game.rules.streams.len(), bytes);
    }

    /// With those of the seats, which are kept when removed.
    fn write_living_pieces(&mut self, game: &Game, bytes: &mut Vec<u8>) {
        let facts = &game.code.facts;
        // A seat may pick any of two like pieces, but a rival's default is the one with the lower id.
        let picked_in_order = if game.seats > 1 { facts.picked } else { 0 };
        let ordered = facts.ordered | picked_in_order;
        let mut interchangeable = std::mem::take(&mut self.scratch.stack);
        for (index, piece) in self.field.pieces.iter().enumerate() {
            if piece.seat >= 0 || piece.alive && piece.kind_bit & ordered != 0 {
                self.pack_piece(game, PieceRef::from_index(index), bytes);
            } else if piece.alive {
                interchangeable.push(PieceRef::from_index(index).raw());
            }
        }
        interchangeable.sort_unstable_by_key(|&piece| {
            let piece = self.field.piece(PieceRef::from_raw(piece));
            (piece.kind, piece.at)
        });
        for piece in interchangeable.drain(..) {
            self.pack_piece(game, PieceRef::from_raw(piece), bytes);
        }
        self.scratch.stack = interchangeable;
    }

    /// The cells whose tiles are not the board's, in reading order.
    fn write_changed_cells(&mut self, game: &Game, bytes: &mut Vec<u8>) {
        let board = &game.template().field;
        let mut changed = std::mem::take(&mut self.scratch.stack);
        let repainted = self.field.repainted.iter();
        let differing = repainted.filter(|&&cell| !self.field.has_tiles_of(board, cell));
        changed.extend(differing.map(|cell| cell.raw()));
        changed.sort_unstable();
        put(bytes, changed.len() as u64);
        for cell in changed.drain(..) {
            self.pack_cell(Cell::from_raw(cell), bytes);
        }
        self.scratch.stack = changed;
    }

    /// As their distance from `root`'s, so that one that is never drawn from takes one byte.
    fn write_streams(&self, root: &Self, streams: Range<usize>, bytes: &mut Vec<u8>) {
        for index in streams {
            put(
                bytes,
                self.streams[index].0.wrapping_sub(root.streams[index].0),
            );
        }
    }

    /// Adds what a round of several turns has settled: who plays in it, and what `seat`'s rivals play.
    pub fn write_round_key(&self, game: &Game, seat: usize, bytes: &mut Vec<u8>) {
        bytes.extend(self.table.seats.iter().map(|seat| seat.open));
        for rival in (0..game.seats).filter(|&rival| rival != seat) {
            for choice in self.program(game, rival) {
                put(bytes, choice.action.wrapping_add(1));
                put(bytes, choice.target as u32);
            }
        }
    }

    /// Adds what was dealt, what will be, and how it has been used. Registers that have been played count too: a card
    /// may get locked there, and `priority` reads the first of them until the next deal.
    pub fn write_deal_key(&self, game: &Game, root: &Self, bytes: &mut Vec<u8>) {
        self.write_streams(root, game.rules.streams.len()..self.streams.len(), bytes);
        self.pack_table(bytes);
    }

    fn pack_table(&self, bytes: &mut Vec<u8>) {
        let table = &self.table;
        for seat in &table.seats {
            let (first, end) = seat.hand;
            for part in [
                seat.decides.into(),
                seat.open.into(),
                seat.locked.into(),
                first,
                end,
            ] {
                put(bytes, part);
            }
        }
        Choice::pack_all(&table.hands, bytes);
        Choice::pack_all(&table.programs, bytes);
        for answer in &table.answers {
            put(bytes, answer.map_or(0, |answer| answer + 1));
        }
    }

    /// If it can matter: the pieces that share cells, those on each cell from the latest to come, and then a 0.
    fn pack_piles(&self, game: &Game, bytes: &mut Vec<u8>) {
        if !game.code.facts.reads_arrival_order {
            return;
        }
        let field = &self.field;
        for piece in field.living() {
            let Piece { at, below, .. } = *field.piece(piece);
            if below.is_some() && field.pile(at).next() == Some(piece) {
                field
                    .pile(at)
                    .for_each(|piece| put(bytes, piece.index() as u64));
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

    #[inline]
    fn pack_piece(&self, game: &Game, index: PieceRef, bytes: &mut Vec<u8>) {
        let piece = self.field.piece(index);
        bytes.push(piece.kind);
        put(
            bytes,
            u32::from(piece.alive)
                | (piece.facing.index() as u32) << 1
                | ((piece.seat + 1) as u32) << 5,
        );
        put(bytes, piece.at.index() as u64);
        for &(slot, _) in &game.rules.pieces[usize::from(piece.kind)].vars {
            put(bytes, self.field.var(index, slot) as u32);
        }
    }

    fn pack_cell(&self, cell: Cell, bytes: &mut Vec<u8>) {
        let tiles = self.field.square(cell).tiles;
        put(bytes, cell.index() as u64);
        put(bytes, tiles);
        for kind in each_kind(tiles & self.field.marked) {
            let mark = self.field.mark(cell, 1 << kind);
            put(bytes, mark.dir.index() as u64);
            put(bytes, mark.number as u32);
        }
    }
}
