//! What tools ask of a position without playing on: scores, estimates, beams and losses.

use crate::diagnostic::Result;
#[cfg(feature = "tools")]
use crate::engine::game::NO_SUBJECT;
use crate::engine::game::{Code, Game};
#[cfg(feature = "tools")]
use crate::engine::handles::Cell;
#[cfg(feature = "tools")]
use crate::engine::report::Event;
#[cfg(feature = "lua")]
use crate::engine::report::Value;
use crate::engine::state::State;
#[cfg(feature = "tools")]
use crate::grid::Point;
#[cfg(feature = "lua")]
use crate::rules::LuaArgument;

impl State {
    #[inline]
    pub fn score(&mut self, game: &Game, seat: usize) -> Result<i32> {
        match &game.code.score {
            Some(score) => measure(game, self, seat, score),
            None => Ok(0),
        }
    }

    pub fn scores(&mut self, game: &Game) -> Result<Vec<i32>> {
        (0..game.seats).map(|seat| self.score(game, seat)).collect()
    }

    /// The rule set's `best.bound`, if it has one.
    pub fn bound(&mut self, game: &Game, seat: usize) -> Result<Option<i32>> {
        let bound = game.code.bound.as_ref();
        bound.map(|it| measure(game, self, seat, it)).transpose()
    }

    /// The rule set's `best.estimate`, if it has one.
    pub fn estimate(&mut self, game: &Game, seat: usize) -> Result<Option<i32>> {
        let estimate = game.code.estimate.as_ref();
        estimate.map(|it| measure(game, self, seat, it)).transpose()
    }

    /// The values of the rule set's `lua.arguments`, with `None` for `board`.
    #[cfg(feature = "lua")]
    pub fn lua_arguments(&mut self, game: &Game, seat: usize) -> Result<Vec<Option<Value>>> {
        let written = game.rules.lua.iter().flat_map(|lua| &lua.arguments);
        let value = |(argument, code): (&LuaArgument, &Option<Code>)| {
            let (LuaArgument::Value(_, holds), Some(code)) = (argument, code) else {
                return Ok(None);
            };
            let raw = measure(game, self, seat, code)?;
            Ok(Some(Value::decode(&game.terrain, *holds, raw)))
        };
        written.zip(&game.code.lua_arguments).map(value).collect()
    }

    /// For pictures: a beam event for each tile that sends one, as if it did so now. Unless they are to
    /// `stop_at_pieces`, every piece is first taken off the board.
    #[cfg(feature = "tools")]
    pub fn standing_beams(&self, game: &Game, stop_at_pieces: bool) -> Vec<Event> {
        let mut trial = self.clone();
        if !stop_at_pieces {
            for piece in self.field.living() {
                trial.field.lift(piece);
            }
        }
        trial.scratch.tracing = true;
        trial.scratch.traces_misses = true;
        trial.scratch.events.clear();
        trial.reset_budget();
        for beams in &game.code.tile_beams {
            // Past a limit, the picture shows the beams that were cast by then.
            let _ = beams.run(game, &mut trial, NO_SUBJECT);
        }
        trial.take_events()
    }

    /// From here on, counts where pieces are lost in every game played in this state: removed, lifted, moved off the
    /// board, or made to jump by a tile that they enter. It needs no tracing.
    #[cfg(feature = "tools")]
    pub fn count_losses(&mut self, game: &Game) {
        self.scratch.losses = vec![0; game.rules.pieces.len() * self.field.squares.len()];
    }

    /// Each kind and cell with a loss, and how many it has had.
    #[cfg(feature = "tools")]
    pub fn losses(&self, game: &Game) -> impl Iterator<Item = (u8, Point, u64)> {
        let by_kind = (0..).zip(self.scratch.losses.chunks(self.field.squares.len()));
        by_kind.flat_map(move |(kind, counts)| {
            let lost = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
            lost.filter_map(move |(index, &count)| {
                let at = game.terrain.point(Cell::from_index(index))?;
                Some((kind, at, count))
            })
        })
    }
}

/// The value of an expression about a seat's piece.
#[inline]
fn measure(game: &Game, state: &mut State, seat: usize, expression: &Code) -> Result<i32> {
    state.reset_budget();
    let value = expression.run(game, state, state.table.seats[seat].piece);
    state.check_limits(&game.rules).map(|()| value)
}
