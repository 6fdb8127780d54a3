//! New pieces, at set-up and in play.

use crate::diagnostic::{Error, Result};
use crate::engine::game::Game;
use crate::engine::play::choices::Choice;
use crate::engine::random::Rng;
use crate::engine::report::event::Change;
use crate::engine::state::budget::Budget;
use crate::engine::state::{Clock, PieceRef, Seat, State};
use crate::engine::terrain::Cell;
use crate::limits::MAX_PIECES;

impl State {
    /// Sets a new game up in place of this one, reusing its memory.
    pub fn restart(&mut self, game: &Game, seed: u64) -> Result<()> {
        let template = game.template();
        self.field.copy_from(&template.field);
        self.table.seats.clone_from(&template.table.seats);
        self.table.programs.fill(Choice::NOTHING);
        self.clock = Clock::default();
        for (stream, &key) in self.streams.iter_mut().zip(&game.stream_keys) {
            *stream = Rng::stream(seed, key);
        }
        self.scratch.phase = 0;
        self.refuel();
        for &kind in &game.unplaced {
            self.place_all(game, kind)?;
        }
        let tracing = std::mem::take(&mut self.scratch.tracing);
        self.run(game, &game.code.setup);
        self.scratch.tracing = tracing;
        self.unless_faulted(game)
    }

    fn place_all(&mut self, game: &Game, kind: u8) -> Result<()> {
        let code = &game.code.kinds[usize::from(kind)];
        let count = (code.count)(game, self, 0);
        if count < 0 || count as usize > MAX_PIECES - self.field.population {
            let piece = &game.rules.pieces[usize::from(kind)];
            let message = format!("cannot place {count} `{}` pieces", piece.name.value);
            let hint = format!("a game has from 0 to {MAX_PIECES} pieces");
            return Err(game
                .rules
                .documents
                .error(piece.count.place, message)
                .hint(hint)
                .into());
        }
        for placed in 0..count {
            let cell = (code.place)(game, self, 0);
            if cell == 0 && !code.starts_lifted || self.rival(game, kind, cell, 0) != 0 {
                self.unless_faulted(game)?;
                return Err(no_room(game, kind, placed, count));
            }
            self.make(game, kind, cell, 0, &[]);
        }
        Ok(())
    }

    /// Adds a piece and works out its starting values, except for a `facing` and the variables that are `given`.
    #[inline(always)]
    pub(in crate::engine) fn make(
        &mut self,
        game: &Game,
        kind: u8,
        at: Cell,
        facing: i32,
        given: &[(usize, i32)],
    ) -> PieceRef {
        let code = &game.code.kinds[usize::from(kind)];
        let piece = self.field.add(kind, at, &code.first_values);
        if code.seated {
            self.field.piece_mut(piece).seat = self.table.seats.len() as i16;
            self.table.seats.push(Seat {
                piece,
                ..Seat::default()
            });
        }
        for &(slot, value) in given {
            *self.field.var_mut(piece, slot) = value;
        }
        let facing = match &code.facing {
            Some(default) if facing == 0 => default(game, self, piece),
            _ => facing,
        };
        self.field.piece_mut(piece).facing = facing as u8;
        for (slot, start) in code
            .starts
            .iter()
            .filter(|(slot, _)| given.iter().all(|given| given.0 != *slot))
        {
            let (least, most) = code.bounds[*slot];
            *self.field.var_mut(piece, *slot) = start(game, self, piece).clamp(least, most);
        }
        piece
    }

    /// Adds a piece in play, if there is room on the cell. False if the game must stop.
    pub(in crate::engine) fn spawn(
        &mut self,
        game: &Game,
        kind: u8,
        at: Cell,
        facing: i32,
    ) -> bool {
        if at == 0 || self.rival(game, kind, at, 0) != 0 {
            return true;
        }
        if self.field.population == MAX_PIECES
            || self.field.pieces.len() > usize::from(u16::MAX - 1)
        {
            return self.exceed(Budget::Pieces);
        }
        let piece = self.make(game, kind, at, facing, &[]);
        self.emit(game, piece, |state| {
            Some(Change::Spawn {
                state: state.piece_state(game, piece),
            })
        });
        true
    }

    /// The solid piece, other than `except`, that keeps one of this kind off a cell; or `none`.
    #[inline]
    pub(in crate::engine) fn rival(
        &self,
        game: &Game,
        kind: u8,
        cell: Cell,
        except: PieceRef,
    ) -> PieceRef {
        let code = &game.code;
        if code.solid >> kind & 1 == 0 || self.field.square(cell).tiles & code.shared != 0 {
            return 0;
        }
        self.field.occupant(cell, code.solid, except)
    }
}

#[cold]
fn no_room(game: &Game, kind: u8, placed: i32, count: i32) -> Error {
    let piece = &game.rules.pieces[usize::from(kind)];
    let message = format!(
        "there is room for only {placed} of the {count} `{}` pieces",
        piece.name.value
    );
    game.rules
        .documents
        .error(piece.place.place, message)
        .hint("ask for fewer, or give the board more room")
        .into()
}
