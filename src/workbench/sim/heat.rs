//! Where play goes on a board, and where it goes wrong.

use super::{Report, Simulation};
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, State};
use crate::players::Observer;
use crate::schedule::Scheduler;

/// A count for each cell, in reading order.
pub(crate) struct Heat {
    /// How often a seat's piece stood there, at the start or after a turn. In a game without seats, any piece.
    pub visits: Vec<u64>,
    /// How many pieces of any kind were lost there.
    pub losses: Vec<u64>,
    /// What else the same games showed.
    pub report: Report,
}

struct Visits(Vec<u64>);

impl Observer for Visits {
    type Error = Error;

    fn started(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.played_turn(game, state)
    }

    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<()> {
        let visit = |at| self.0[game.board.index(at)] += 1;
        // Where no piece has a seat, every piece is followed.
        match if game.rules.has_bare_seats {
            0
        } else {
            game.seats()
        } {
            0 => state
                .pickable_pieces(game)
                .filter_map(|(.., at)| at)
                .for_each(visit),
            seats => (0..seats)
                .filter_map(|seat| state.seat_at(game, seat))
                .for_each(visit),
        }
        Ok(())
    }
}

pub(crate) fn heat_map(simulation: &Simulation, scheduler: Scheduler) -> Result<Heat> {
    let blank = vec![0; simulation.game.board.area()];
    let (tally, shares) = simulation.tally(scheduler, || Visits(blank.clone()))?;
    let mut heat = Heat {
        visits: blank.clone(),
        losses: blank,
        report: Report::new(*simulation, &tally),
    };
    for Visits(share) in shares {
        heat.visits
            .iter_mut()
            .zip(share)
            .for_each(|(total, count)| *total += count);
    }
    tally
        .losses
        .iter()
        .for_each(|(&(_, cell), count)| heat.losses[cell] += count);
    Ok(heat)
}
