//! The keys by which a search knows a position that it has met before. [`super::facts`] says what they may leave out.

use std::ops::Range;

use super::game::Game;
use super::handles::{Cell, PieceRef, Raw};
use super::packing::put;
use super::state::{Clock, Extent, Piece, Stage, State};
use crate::rules::Counter;

impl State {
    /// Writes what tells this position from others in a search that began at `root`. It leaves out what the game's
    /// facts show to make no difference, and all that the seats hold and have decided.
    pub fn write_key(&mut self, game: &Game, root: &Self, bytes: &mut Vec<u8>) {
        let facts = &game.code.facts;
        let Clock {
            round,
            register,
            // The rules see it as the counter below.
            turn: _,
            // Where a seat has a choice, these follow from the register.
            stage: _,
            idle_rounds: _,
            verdict: _,
            // See `pack_turns`.
            mover: _,
            next: _,
            rounds_before,
            turns_before: _,
        } = self.clock;
        let turn = self.clock.counter(Counter::Turn) as u32;
        put(bytes, facts.turn.class_of(turn));
        put(
            bytes,
            facts.round.class_of(round.saturating_add(rounds_before)),
        );
        put(bytes, register);
        self.pack_turns(game, bytes);

        // Picks and piles name pieces by index, so there every piece must keep its place, even a removed one.
        let holds_picks = facts.picked != 0 && self.clock.stage == Stage::Playing;
        if holds_picks || facts.reads_arrival_order {
            for piece in self.field.all_pieces() {
                self.pack_piece(game, piece, bytes);
            }
        } else {
            self.write_living_pieces(game, bytes);
        }
        // Off the board, only its id tells a rigid piece's shape.
        if game.code.rigid != 0 {
            for piece in self.field.living().map(|it| self.field.piece(it)) {
                if piece.extent == Extent::First && piece.at.is_none() {
                    put(bytes, piece.id);
                }
            }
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
        // The other cells of a rigid piece must follow its first.
        let ordered = facts.ordered | picked_in_order | game.code.rigid;
        let mut interchangeable = std::mem::take(&mut self.scratch.stack);
        for (index, piece) in self.field.pieces.iter().enumerate() {
            if piece.seat >= 0 || piece.alive && piece.kind_bit & ordered != 0 {
                self.pack_piece(game, PieceRef::from_index(index), bytes);
            } else if piece.alive {
                interchangeable.push(PieceRef::from_index(index).raw());
            }
        }
        let field = &self.field;
        interchangeable.sort_unstable_by_key(|&piece| {
            let piece = PieceRef::from_raw(piece);
            let Piece {
                kind, at, facing, ..
            } = *field.piece(piece);
            let vars = &field.vars[piece.index() * field.slots..][..field.slots];
            (kind, at, facing.index(), vars)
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
            let distance = self.streams[index].0.wrapping_sub(root.streams[index].0);
            put(bytes, distance);
        }
    }

    /// Adds what a round of several turns has settled: who plays in it, and what `seat`'s rivals play.
    pub fn write_round_key(&self, game: &Game, seat: usize, bytes: &mut Vec<u8>) {
        bytes.extend(self.table.seats.iter().map(|seat| seat.open));
        for rival in (0..game.seats).filter(|&rival| rival != seat) {
            for choice in self.program(game, rival) {
                put(bytes, choice.action.wrapping_add(1));
                put(bytes, choice.target as u32);
                put(bytes, choice.to as u32);
            }
        }
    }

    /// Adds what was dealt, what will be, and how it has been used. Registers that have been played count too: a card
    /// may get locked there, and `priority` reads the first of them until the next deal.
    pub fn write_deal_key(&self, game: &Game, root: &Self, bytes: &mut Vec<u8>) {
        self.write_streams(root, game.rules.streams.len()..self.streams.len(), bytes);
        self.pack_table(bytes);
    }
}
