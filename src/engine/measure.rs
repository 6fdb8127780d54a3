//! A user's expression about a seat, compiled once to be worked out again and again.

use std::sync::Arc;

use super::compile::Compiler;
use super::game::{Code, Game};
use super::state::State;
use crate::diagnostic::{Result, Source};
use crate::stack::with_room_to_load;

/// It reads what a rule set's `score` may: anything in a state, and no random number.
pub(crate) struct Measure {
    code: Code,
    source: Arc<Source>,
}

impl Measure {
    pub fn new(game: &Game, source: Arc<Source>) -> Result<Self> {
        let expr = game.rules.measure(&source)?;
        let mut board = game.blank_state();
        board.reset_budget();
        let code = with_room_to_load(|| Compiler::new(game, &mut board, false).of_piece(&expr));
        let measure = Self { code, source };
        measure.check_limits(game, &mut board)?;
        Ok(measure)
    }

    /// `game` must be the one that it was made for.
    pub fn value(&self, game: &Game, state: &mut State, seat: usize) -> Result<i32> {
        state.reset_budget();
        let value = self.code.run(game, state, state.table.seats[seat].piece);
        self.check_limits(game, state).map(|()| value)
    }

    fn check_limits(&self, game: &Game, state: &mut State) -> Result<()> {
        let Some(fault) = state.scratch.fault else {
            return Ok(());
        };
        let checked = state.check_limits(&game.rules);
        checked.map_err(|_| fault.of_expression(self.source.whole()))
    }
}
