//! States as a few bytes, for a search to keep by the million.

use super::state::{Clock, Mark, Piece, PieceRef, Seat, Stage, State};
use crate::engine::facts::Watch;
use crate::engine::game::Game;
use crate::engine::play::choices::Choice;
use crate::engine::terrain::Cell;
use crate::rules::{Aim, each_kind};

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

impl Watch {
    /// One count for all that the rules cannot tell apart.
    fn class_of(self, count: u32) -> u64 {
        let (count, up_to) = (u64::from(count), u64::from(self.up_to));
        if count <= up_to {
            count
        } else {
            up_to + 1 + count % u64::from(self.period)
        }
    }
}

impl State {
    /// Writes all that [`State::unpack`] needs. The game must not be over.
    pub fn pack(&self, game: &Game, bytes: &mut Vec<u8>) {
        let (field, table, clock) = (&self.field, &self.table, self.clock);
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
        for piece in 1..field.pieces.len() as PieceRef {
            put(bytes, field.piece(piece).id);
            self.pack_piece(game, piece, bytes);
        }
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
        for seat in &table.seats {
            for part in [
                seat.decides.into(),
                seat.open.into(),
                seat.locked.into(),
                seat.hand.0,
                seat.hand.1,
            ] {
                put(bytes, part);
            }
        }
        Choice::pack_all(&table.hands, bytes);
        Choice::pack_all(&table.programs, bytes);
        table
            .answers
            .iter()
            .for_each(|answer| put(bytes, answer.map_or(0, |answer| answer + 1)));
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
        for index in 1..take(bytes) as PieceRef {
            let [id, kind, traits, at] = [(); 4].map(|()| take(bytes) as u32);
            let (alive, facing, seat) = (
                traits & 1 == 1,
                (traits >> 1 & 15) as u8,
                (traits >> 5) as i16 - 1,
            );
            field.pieces.push(Piece {
                kind_bit: 1 << kind,
                kind: kind as u8,
                id,
                at: at as Cell,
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
        field.globals.fill_with(|| take(bytes) as i32);
        for _ in 0..take(bytes) {
            let (cell, tiles) = (take(bytes) as Cell, take(bytes));
            field.paint(cell, 0, Mark::default());
            for kind in each_kind(tiles) {
                let [dir, number] = [(); 2].map(|()| {
                    if field.marked >> kind & 1 == 1 {
                        take(bytes) as i32
                    } else {
                        0
                    }
                });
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

    /// Writes what tells this position from others in a search that began at `root`: no ids, and of the counters only
    /// what the rules read. Programs and hands are the searcher's business.
    pub fn write_key(&mut self, game: &Game, root: &Self, bytes: &mut Vec<u8>) {
        let facts = &game.code.facts;
        // To a seat that races, reaching a position sooner is never worse, whatever the deadline.
        if facts.has_deadline && game.rules.best.aim == Aim::MostScore {
            put(bytes, self.clock.turn);
        }
        put(
            bytes,
            facts
                .turn
                .class_of(self.counter(crate::rules::Counter::Turn) as u32),
        );
        put(bytes, facts.round.class_of(self.clock.round));
        put(bytes, self.clock.register);

        // Pieces that never act in order of id are interchangeable, so they go last, sorted.
        let mut order = std::mem::take(&mut self.scratch.stack);
        let field = &self.field;
        let mut count = 0_u32;
        for (index, piece) in field
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| piece.alive || piece.seat >= 0)
        {
            count += 1;
            match piece.kind_bit & facts.ordered != 0 || piece.seat >= 0 {
                true => self.pack_piece(game, index as PieceRef, bytes),
                false => order.push(index as PieceRef),
            }
        }
        order.sort_unstable_by_key(|&index| (field.piece(index).kind, field.piece(index).at));
        order
            .drain(..)
            .for_each(|piece| self.pack_piece(game, piece, bytes));
        bytes.push(u8::MAX);
        put(bytes, count);
        field
            .globals
            .iter()
            .for_each(|&value| put(bytes, value as u32));

        let board = &game.template().field;
        order.extend(
            field
                .repainted
                .iter()
                .filter(|&&cell| !field.has_tiles_of(board, cell)),
        );
        order.sort_unstable();
        put(bytes, order.len() as u64);
        order.drain(..).for_each(|cell| self.pack_cell(cell, bytes));
        for (stream, first) in self
            .streams
            .iter()
            .zip(&root.streams)
            .take(game.rules.streams.len())
        {
            put(bytes, stream.0.wrapping_sub(first.0));
        }
        self.scratch.stack = order;
    }

    /// Whether the rules have drawn no random number since `earlier`. Deals do not count.
    pub fn has_same_luck(&self, game: &Game, earlier: &Self) -> bool {
        self.streams
            .iter()
            .zip(&earlier.streams)
            .take(game.rules.streams.len())
            .all(|(now, then)| now == then)
    }

    #[inline]
    fn pack_piece(&self, game: &Game, index: PieceRef, bytes: &mut Vec<u8>) {
        let piece = self.field.piece(index);
        bytes.push(piece.kind);
        put(
            bytes,
            u32::from(piece.alive) | u32::from(piece.facing) << 1 | ((piece.seat + 1) as u32) << 5,
        );
        put(bytes, piece.at as u32);
        for &(slot, _) in &game.rules.pieces[usize::from(piece.kind)].vars {
            put(bytes, self.field.var(index, slot) as u32);
        }
    }

    fn pack_cell(&self, cell: Cell, bytes: &mut Vec<u8>) {
        let tiles = self.field.square(cell).tiles;
        put(bytes, cell as u32);
        put(bytes, tiles);
        for kind in each_kind(tiles & self.field.marked) {
            let mark = self.field.mark(cell, 1 << kind);
            put(bytes, mark.dir as u32);
            put(bytes, mark.number as u32);
        }
    }
}
