//! Whether a board can be won from each cell that a seat may start on.

use std::collections::BTreeMap;

use super::explorer::Explorer;
use super::solve::{Solution, Status};
use crate::board::Placement;
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, PieceState, Setup};
use crate::grid::Point;
use crate::limits::MAX_STARTS;

/// Set-ups in a row that show no new start, for each one known, before all are taken to be known.
/// A start as likely as the others is then missed once in e^40 times.
const PATIENCE: u64 = 40;

pub(crate) struct StartVerdict {
    pub at: Option<Point>,
    pub status: Status,
    /// The turns that the best win found takes.
    pub turns: Option<u32>,
}

/// Races from each start, in reading order, with the other seats of its kind out of the way.
pub(crate) fn try_every_start(
    setup: &Setup,
    game: &Game,
    seed: u64,
    mut solve: impl FnMut(&mut Explorer) -> Result<Solution>,
) -> Result<Vec<StartVerdict>> {
    let try_start = |(seed, piece): (u64, PieceState)| {
        // Rules that need their rivals keep them.
        let alone = (game.seats() > 1)
            .then(|| alone(setup, game, &piece))
            .flatten();
        let game = alone.as_ref().unwrap_or(game);
        let state = game.start(seed)?;
        let seat = state
            .pieces(game)
            .into_iter()
            .find(|it| it.kind == piece.kind && it.at == piece.at);
        let seat = seat.and_then(|piece| piece.seat).unwrap_or(0);
        let solution = solve(&mut Explorer::new(game, seat, state)?.racing())?;
        Ok(StartVerdict {
            at: piece.at,
            status: solution.status,
            turns: solution.line.map(|(_, turns)| turns),
        })
    };
    starts(game, seed)?.into_iter().map(try_start).collect()
}

/// Each seated piece that some seed sets up, with that seed.
fn starts(game: &Game, first_seed: u64) -> Result<Vec<(u64, PieceState)>> {
    let (mut found, mut state) = (BTreeMap::new(), game.blank_state());
    let (mut seed, mut fruitless) = (first_seed, 0);
    while fruitless < PATIENCE * found.len().max(1) as u64 {
        state.restart(game, seed)?;
        let known = found.len();
        for piece in state.seated_pieces(game) {
            found
                .entry((piece.at.map(|at| (at.y, at.x)), piece.kind.clone()))
                .or_insert((seed, piece));
        }
        if found.len() > MAX_STARTS {
            return Err(Error::new(format!(
                "a seat can start on more cells than the limit of {MAX_STARTS}"
            )));
        }
        (seed, fruitless) = (
            seed.wrapping_add(1),
            if found.len() == known {
                fruitless + 1
            } else {
                0
            },
        );
    }
    Ok(found.into_values().collect())
}

fn alone(setup: &Setup, game: &Game, piece: &PieceState) -> Option<Game> {
    let (kind, at) = (game.rules.piece_kind(&piece.kind)?, piece.at);
    let drawn = game
        .board
        .pieces
        .iter()
        .find(|drawn| drawn.kind == kind && drawn.at == at)
        .cloned();
    let span = game.board.span.clone();
    let mut setup = setup.clone();
    setup.pieces.retain(|other| other.kind != kind);
    setup.pieces.push(drawn.unwrap_or(Placement {
        kind,
        at,
        facing: piece.facing,
        number: 0,
        vars: vec![],
        span,
    }));
    setup.build().ok()
}
