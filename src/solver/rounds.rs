//! A plan as a scenario's moves.

use super::explorer::Goal;
use super::moves::submit_default;
use super::solve::Plan;
use crate::diagnostic::Result;
use crate::engine::State;

/// For each round with a decision, each seat's program. `state` is the one that the plan was made from.
///
/// The rounds are played, since what a rival picks and how a picked piece is named depend on the position.
pub(crate) fn spell_rounds(goal: Goal, mut state: State, plan: &Plan) -> Result<Vec<Vec<String>>> {
    let game = goal.game;
    let mut programs = plan.programs.iter();
    let (mut rounds, mut legal) = (vec![], vec![]);
    while state.turn() < plan.turns {
        state.begin_round(game)?;
        if state.anyone_decides() {
            for seat in 0..game.seats() {
                if !state.decides(seat) {
                    continue;
                }
                if seat == goal.seat
                    && let Some(program) = programs.next()
                {
                    state.submit(game, seat, program);
                } else {
                    state.legal_choices(game, seat, &mut legal)?;
                    submit_default(game, &mut state, seat, &mut legal);
                }
            }
            rounds.push(state.spell_round(game));
        }
        if plan.turns - state.turn() <= game.registers() as u32 {
            break;
        }
        state.finish_round(game)?;
        if state.verdict().is_some() {
            break;
        }
    }
    Ok(rounds)
}
