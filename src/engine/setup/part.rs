//! A board that is only a part of others: it can be checked and drawn, but not played.

#[cfg(feature = "tools")]
use super::placing;
use super::{Closures, Setup, needs};
use crate::diagnostic::Result;
use crate::engine::game::Game;
use crate::engine::state::State;
use crate::stack::with_room_to_load;

impl Setup {
    /// A game in which the rules place nothing and run no `setup`. Only the needs that concern single cells and pieces
    /// are tested, since other parts may meet the rest.
    pub fn build_part(&self) -> Result<Game> {
        let (game, mut state) = self.laid_out_part()?;
        needs::test_local(&game, &mut state, self.board.as_ref())?;
        Ok(self.finish_part(game, state))
    }

    /// As [`Setup::build_part`], with no need tested, so that a board can be drawn while it is being painted.
    #[cfg(feature = "tools")]
    pub fn build_sketch(&self) -> Result<Game> {
        let (game, state) = self.laid_out_part()?;
        Ok(self.finish_part(game, state))
    }

    /// Whether the board is a plain floor: it has no pieces, no seats, and none of the things that the rules ask for.
    #[cfg(feature = "tools")]
    pub fn is_floor(&self) -> bool {
        let Ok((mut game, mut state)) = self.laid_out_part() else {
            return false;
        };
        game.unplaced = (0..self.rules.pieces.len() as u8).collect();
        let has_seats = matches!(placing::count_seats(&game, &mut state), Ok(1..));
        game.board.pieces.is_empty() && !has_seats && needs::lacks_all(&game, &mut state)
    }

    fn finish_part(&self, mut game: Game, state: State) -> Game {
        game.code.setup.clear();
        game.seats = state.table.seats.len();
        self.finish(game, state)
    }

    fn laid_out_part(&self) -> Result<(Game, State)> {
        with_room_to_load(|| self.laid_out(&Closures { coverage: false }))
    }
}
