//! A state as one number, to tell quickly that two games have gone alike.

use std::hint::select_unpredictable;

use crate::engine::game::Game;
use crate::engine::handles::Raw;
use crate::engine::random::Rng;
#[cfg(feature = "tools")]
use crate::engine::state::Choice;
use crate::engine::state::{Field, Piece, State};
use crate::rules::each_kind;

/// Odd, and with bits of no pattern.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// A running hash. It means the same only between rule sets that have the same names in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Digest(u64);

impl Digest {
    #[inline]
    pub fn add(&mut self, number: impl Into<i64>) {
        self.0 = Rng(self.0 ^ number.into() as u64).next();
    }

    #[cfg(feature = "tools")]
    pub fn add_choices(&mut self, choices: &[Choice]) {
        self.add(choices.len() as i64);
        for choice in choices {
            self.add(choice.action);
            self.add(i64::from(choice.target) << 32 ^ i64::from(choice.number));
            if choice.to != 0 {
                self.add(choice.to);
            }
        }
    }

    /// The pieces, the variables, and the tiles that play has changed.
    #[cfg(feature = "tools")]
    pub fn add_position(&mut self, game: &Game, state: &State) {
        let field = &state.field;
        for piece in field.living() {
            let data = field.piece(piece);
            self.add(
                i64::from(data.id) << 32 | i64::from(data.kind) << 8 | i64::from(data.facing.raw()),
            );
            self.add(data.at.raw());
            (0..field.slots).for_each(|slot| self.add(field.var(piece, slot)));
        }
        field.globals.iter().for_each(|&value| self.add(value));
        if game.takes_turns() {
            self.add(state.clock.mover);
            self.add(state.clock.next.map_or(-1, i64::from));
        }
        self.add_changed_tiles(game, state);
    }

    /// The tiles and the pieces on the board, whatever their ids, and the seat that is to move.
    pub(in crate::engine) fn of_board(game: &Game, state: &State, to_move: u8) -> u64 {
        let Field {
            pieces,
            vars,
            slots,
            ..
        } = &state.field;
        // Most pieces have one variable, their owner, and a loop that knows so is twice as quick.
        let mut all = Self(match slots {
            0 => sum_over_board(pieces, std::iter::repeat(&[][..])),
            1 => sum_over_board(pieces, vars.iter().map(std::slice::from_ref)),
            _ => sum_over_board(pieces, vars.chunks_exact(*slots)),
        });
        all.add(to_move);
        all.add_changed_tiles(game, state);
        all.0
    }

    fn add_changed_tiles(&mut self, game: &Game, state: &State) {
        let field = &state.field;
        // The cells are listed in the order of painting, which does not count, so their digests are summed.
        let mut tiles = 0_u64;
        for &cell in &field.repainted {
            if field.has_tiles_of(&game.template().field, cell) {
                continue;
            }
            let mut one = Self(cell.index() as u64);
            for kind in each_kind(field.square(cell).tiles) {
                let mark = field.mark(cell, 1 << kind);
                one.add(
                    i64::from(mark.number) << 16 | i64::from(mark.dir.raw()) << 8 | i64::from(kind),
                );
            }
            tiles = tiles.wrapping_add(one.0);
        }
        self.add(tiles as i64);
    }
}

/// The digests of the pieces on the board, each with its variables. They are summed, since order does not count.
#[inline(always)]
fn sum_over_board<'a>(pieces: &[Piece], vars: impl Iterator<Item = &'a [i32]>) -> u64 {
    let digest = |(piece, vars): (&Piece, &[i32])| {
        let mut one = Digest(
            (piece.at.index() as u64) << 32
                | u64::from(piece.seat as u16) << 16
                | u64::from(piece.kind) << 8
                | piece.facing.index() as u64,
        );
        // Multiplying spreads each value over the bits above it, and turning brings those down for the next.
        for &value in vars {
            one.0 = one.0.wrapping_mul(SPREAD).rotate_left(32) ^ u64::from(value as u32);
        }
        one.add(0);
        select_unpredictable(piece.at.is_some(), one.0, 0)
    };
    pieces
        .iter()
        .zip(vars)
        .map(digest)
        .fold(0, u64::wrapping_add)
}
