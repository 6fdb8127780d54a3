//! Where seats decide in different rounds without `turns`, a search expects the default action of its rival. This
//! looks at the other replies.

use crate::diagnostic::Result;
use crate::engine::{Game, Program, Rng, Stage, State};
use crate::players::view::View;
use crate::solver::Meter;

/// Of a seat's own actions, and of the replies to each.
const MOST_CHOICES_TRIED: usize = 256;

/// If a program of one action hands a rival the win, takes the first legal action that does not.
///
/// The turns that it tries are few. If they are heavy, it stops looking once they have cost `steps` extra.
pub(super) fn avoid_blunder(
    view: &View,
    rng: &mut Rng,
    steps: u64,
    program: &mut Program,
) -> Result<()> {
    let mut check = BlunderCheck {
        game: view.game,
        seat: view.seat,
        meter: Meter::default(),
        steps,
    };
    let mut trial = program.clone();
    let mut others = 0..view.legal.len().min(MOST_CHOICES_TRIED);
    while check.hands_over_a_win(view.imagine(rng), &trial)? {
        let Some(other) = others.next() else {
            return Ok(());
        };
        trial.choices.clear();
        view.fill(&mut trial, |_| other);
    }
    *program = trial;
    Ok(())
}

struct BlunderCheck<'a> {
    game: &'a Game,
    seat: usize,
    meter: Meter,
    steps: u64,
}

impl BlunderCheck<'_> {
    /// Whether a program is seen to let a rival win in the next round, in which the seat itself decides nothing.
    /// Rounds must be of one turn, and the state must be waiting for the seat.
    fn hands_over_a_win(&mut self, mut state: State, program: &Program) -> Result<bool> {
        let Self {
            game,
            seat,
            ref mut meter,
            steps,
        } = *self;
        // One state was made for this call, and it makes another.
        meter.add_work(2 * game.work_to_clone_a_state());
        state.submit(game, seat, program);
        meter.finish_round(game, &mut state)?;
        if state.stage() == Stage::BetweenRounds {
            meter.begin_round(game, &mut state)?;
        }
        if state.stage() == Stage::Over || state.decides(seat) {
            return Ok(false);
        }
        let (mut replies, mut trial) = (vec![], state.clone());
        for rival in 0..game.seats() {
            if !state.decides(rival) {
                continue;
            }
            meter.run(&mut state, |state| {
                state.legal_choices(game, rival, &mut replies)
            })?;
            for &reply in replies.iter().take(MOST_CHOICES_TRIED) {
                if meter.extra_steps() > steps {
                    return Ok(false);
                }
                meter.copy(&state, &mut trial);
                trial.set_register(game, rival, 0, reply);
                meter.finish_round(game, &mut trial)?;
                if trial.has_won(rival) && !trial.has_won(seat) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
