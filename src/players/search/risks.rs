//! A plan is made for one guess at what is hidden. This holds its first move against many others.

use crate::diagnostic::Result;
use crate::engine::{Program, Rng, State};
use crate::players::view::{View, WORK_FOR_A_GUESS};
use crate::solver::Meter;

const MOST_GUESSES: u64 = 256;
/// The engine's work that guessing may take, for each step of the bot's budget.
const WORK_A_STEP: u64 = 4_096;

/// Takes the action that loses the game at once in the fewest guesses. Of equals, it keeps the one planned.
/// A decision must be just one action.
pub(super) fn avoid_risk(
    view: &View,
    rng: &mut Rng,
    steps: u64,
    program: &mut Program,
) -> Result<()> {
    let View {
        game, seat, legal, ..
    } = *view;
    let Some(mut guesses) = view.guesses(rng).filter(|_| legal.len() > 1) else {
        return Ok(());
    };
    let (mut guess, mut trial) = (game.blank_state(), game.blank_state());
    let (mut losses, mut meter, mut room) = (vec![0_u32; legal.len()], Meter::default(), vec![]);
    for _ in 0..MOST_GUESSES {
        if meter.steps() / 2 >= steps || guesses.work / WORK_A_STEP >= steps {
            break;
        }
        // A guess that breaks a clue is known to be wrong, so it counts only where none fits.
        let weight = if guesses.next(&mut guess, rng, WORK_FOR_A_GUESS) {
            MOST_GUESSES as u32
        } else {
            1
        };
        guess.hide_from(game, seat, rng);
        for rival in (0..game.seats()).filter(|&it| it != seat) {
            if guess.decides(rival)
                && let Some(choice) = guess.random_choice(game, rival, rng, &mut room)?
            {
                guess.set_register(game, rival, 0, choice);
            }
        }
        for (count, &choice) in losses.iter_mut().zip(legal) {
            if meter.steps() / 4 >= steps {
                return Ok(());
            }
            meter.copy(&guess, &mut trial);
            trial.set_register(game, seat, 0, choice);
            meter.finish_round(game, &mut trial)?;
            *count += weight * u32::from(has_lost(&trial, seat));
        }
    }
    let rank = |&index: &usize| (losses[index], program.choices != [legal[index]]);
    let safest = (0..legal.len()).min_by_key(rank).map(|index| legal[index]);
    program.choices = Vec::from_iter(safest);
    Ok(())
}

fn has_lost(state: &State, seat: usize) -> bool {
    state.verdict().is_some() && !state.has_won(seat)
}
