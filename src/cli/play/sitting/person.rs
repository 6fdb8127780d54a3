//! A person, as the referee meets one.

use std::cell::RefCell;
use std::io;

use super::{Leave, Sitting};
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Program, Rng, State};
use crate::players::{Observer, Player, View};

/// Lines of the trace that are kept to be shown.
const MOST_NEWS: usize = 1_000;

/// The player of each person's seat, and the game's observer.
pub(in crate::cli::play) struct Person<'s, 'a>(pub &'s RefCell<Sitting<'a>>);

/// Unwinds the referee. Nobody sees it, since the sitting knows the reason.
fn stop(sitting: &mut Sitting, leave: io::Result<Leave>) -> Error {
    sitting.leave = Some(leave);
    Error::new("the player has left the game")
}

impl Player for Person<'_, '_> {
    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        let sitting = &mut *self.0.borrow_mut();
        sitting.turn_limit = None;
        let scene = sitting.scene(&view.imagine(&mut Rng::default()), None);
        let asked = sitting.console.present(&scene, Some(view));
        if let Some(leave) = asked
            .and_then(|()| sitting.converse(&scene, Some(view), program))
            .transpose()
        {
            return Err(stop(sitting, leave));
        }
        (sitting.is_live, sitting.is_mid_round) = (true, true);
        Ok(())
    }
}

impl Observer for Person<'_, '_> {
    type Error = Error;

    fn started(&mut self, _game: &Game, state: &mut State) -> Result<()> {
        let sitting = &mut *self.0.borrow_mut();
        state.take_events();
        (sitting.news, sitting.own_rounds) = (vec![], vec![]);
        (sitting.is_live, sitting.is_mid_round) = (false, false);
        Ok(())
    }

    fn decided(&mut self, game: &Game, state: &State) {
        let sitting = &mut *self.0.borrow_mut();
        if sitting.people.iter().any(|&seat| state.decides(seat)) {
            sitting.news.clear();
            sitting.own_rounds.push(sitting.moves.len());
        }
        sitting.moves.push(state.spell_round(game));
        sitting.is_mid_round = false;
    }

    fn played_turn(&mut self, _game: &Game, state: &mut State) -> Result<()> {
        let sitting = &mut *self.0.borrow_mut();
        sitting
            .news
            .drain(..sitting.news.len().saturating_sub(MOST_NEWS));
        let first = sitting.news.len();
        sitting
            .news
            .push(format!("round {}, turn {}", state.round(), state.turn()));
        sitting
            .news
            .extend(state.take_events().iter().map(|event| format!("  {event}")));
        if sitting.is_live
            && let Some(leave) = sitting.show_turn(state, first).transpose()
        {
            return Err(stop(sitting, leave));
        }
        Ok(())
    }
}
