//! Setting a game up from a seed. Nothing that happens in set-up is traced.

use super::rounds::run_phases;
use crate::diagnostic::{Error, Result};
use crate::engine::game::{Game, NO_SUBJECT};
use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::engine::mechanics::obstacles::solid_in_the_way;
use crate::engine::mechanics::pieces;
use crate::engine::random::Rng;
use crate::engine::state::{Choice, Pile, State, copy_list};
use crate::limits::MAX_PIECES;
use crate::rules::PieceKind;

impl Game {
    /// Room for a game: [`State::restart`] sets one up in it.
    pub(crate) fn blank_state(&self) -> State {
        self.template().clone()
    }

    pub(crate) fn start(&self, seed: u64) -> Result<State> {
        let mut state = self.blank_state();
        state.restart(self, seed)?;
        Ok(state)
    }
}

impl State {
    /// Sets a new game up in place of this one, reusing its memory.
    pub fn restart(&mut self, game: &Game, seed: u64) -> Result<()> {
        let template = game.template();
        self.field.copy_from(&template.field);
        copy_list(&mut self.table.seats, &template.table.seats);
        self.table.programs.fill(Choice::NOTHING);
        if !self.table.cards.is_empty() {
            self.table.cards.fill(Pile::Draw);
        }
        self.past.clear();
        self.clock = template.clock;
        for (stream, &key) in self.streams.iter_mut().zip(&game.stream_keys) {
            *stream = Rng::stream(seed, key);
        }
        self.scratch.phase = 0;
        self.reset_budget();
        for &kind in &game.unplaced {
            place_all(game, self, kind)?;
        }
        let tracing = std::mem::take(&mut self.scratch.tracing);
        // Nothing follows for a stop to skip, and the state records its cause.
        let _ = run_phases(game, self, &game.code.setup);
        self.scratch.tracing = tracing;
        self.check_limits(&game.rules)
    }
}

/// Places as many pieces of a kind as its `count` asks for.
fn place_all(game: &Game, state: &mut State, kind: u8) -> Result<()> {
    let (code, written) = (game.kind(kind), &game.rules.pieces[usize::from(kind)]);
    let count = code.count.run(game, state, NO_SUBJECT);
    let room = MAX_PIECES - state.field.population;
    if !usize::try_from(count).is_ok_and(|count| count <= room) {
        return Err(too_many(game, written, count));
    }
    for placed in 0..count {
        let cell: Cell = code.place.value(game, state, NO_SUBJECT);
        let found_no_cell = cell.is_none() && !written.starts_off_the_board();
        if found_no_cell || solid_in_the_way(game, state, kind, cell, PieceRef::NONE).is_some() {
            state.check_limits(&game.rules)?;
            return Err(no_room(game, written, placed, count));
        }
        pieces::create(game, state, kind, cell, Dir::NONE, &[]);
    }
    Ok(())
}

#[cold]
fn too_many(game: &Game, kind: &PieceKind, count: i32) -> Error {
    let message = format!("cannot place {count} `{}` pieces", kind.name.value);
    let hint = format!("a game has from 0 to {MAX_PIECES} pieces");
    let error = game.rules.documents.error(kind.count.place, message);
    error.hint(hint).into()
}

#[cold]
fn no_room(game: &Game, kind: &PieceKind, placed: i32, count: i32) -> Error {
    let name = &kind.name.value;
    let message = format!("there is room for only {placed} of the {count} `{name}` pieces");
    let hint = "ask for fewer, or give the board more room";
    let error = game.rules.documents.error(kind.place.place, message);
    error.hint(hint).into()
}
