//! Where seats take turns, a search expects the default action of its rival. This looks at the other replies.

use crate::diagnostic::Result;
use crate::engine::{Game, Program, Stage, State};

/// Of a seat's own actions, and of the replies to each.
pub(super) const MOST_CHOICES_TRIED: usize = 256;

/// Whether a program lets a rival win in the next round, in which the seat itself decides nothing.
/// Rounds must be of one turn, and the state must be waiting for the seat.
pub(super) fn hands_over_a_win(
    game: &Game,
    mut state: State,
    seat: usize,
    program: &Program,
) -> Result<bool> {
    state.submit(game, seat, program);
    state.finish_round(game)?;
    if state.stage() == Stage::BetweenRounds {
        state.begin_round(game)?;
    }
    if state.stage() == Stage::Over || state.decides(seat) {
        return Ok(false);
    }
    let (mut replies, mut trial) = (vec![], state.clone());
    for rival in 0..game.seats() {
        if !state.decides(rival) {
            continue;
        }
        state.legal_choices(game, rival, &mut replies)?;
        for &reply in replies.iter().take(MOST_CHOICES_TRIED) {
            trial.copy_from(&state);
            trial.set_register(game, rival, 0, reply);
            trial.finish_round(game)?;
            if trial
                .verdict()
                .is_some_and(|verdict| verdict.winner == Some(rival))
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
