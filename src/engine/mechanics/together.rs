//! Pieces that all step at once. The cost is in proportion to their number.
//!
//! Call [`add_mover`] for each, in order of precedence, and then [`move_all`].

use super::movement::land;
use super::obstacles::{destination, emit_blocked};
use super::triggers;
use crate::engine::game::Game;
use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::engine::state::{Arrival, Blocker, Field, Flow, Motion, Mover, State};
use crate::rules::{Cause, Contest, Swap};

#[inline]
pub fn add_mover(game: &Game, state: &mut State, piece: PieceRef, dir: Dir, cause: Cause) {
    if dir.is_none() || state.field.piece(piece).at.is_none() {
        return;
    }
    let way = destination(game, state, piece, dir, cause);
    let to = way.unwrap_or(Cell::NONE);
    let is_solid = state.field.piece(piece).kind_bit & game.code.solid != 0;
    let claims = is_solid && to.is_some() && !state.field.has_tile(to, game.code.shared);
    let index = state.scratch.movers.len();
    state.field.piece_mut(piece).mover.set(index);
    state.scratch.movers.push(Mover {
        piece,
        dir,
        to,
        claims,
        blocker: way.err(),
    });
}

/// Moves every mover that can go, and then sets off the tiles that they reach. Both go in order of id.
pub fn move_all(
    game: &Game,
    state: &mut State,
    cause: Cause,
    (contest, swap): (Contest, Swap),
) -> Flow {
    let mut movers = std::mem::take(&mut state.scratch.movers);
    settle_contests(&mut state.field, &mut movers, contest);
    settle_queues(game, &state.field, &mut movers, swap);
    movers.sort_unstable_by_key(|mover| mover.piece);
    let first = state.scratch.arrivals.len();
    for mover in movers.drain(..) {
        let piece = mover.piece;
        state.field.piece_mut(piece).mover.clear();
        state.field.square_mut(mover.to).claim.clear();
        if let Some(blocker) = mover.blocker {
            emit_blocked(game, state, piece, mover.dir, blocker);
            continue;
        }
        let motion = Motion {
            cell: mover.to,
            heading: mover.dir,
            cause,
        };
        land(game, state, Arrival { piece, motion });
        state.scratch.arrivals.push(Arrival { piece, motion });
    }
    // A tile may start a move together of its own, which needs the list.
    state.scratch.movers = movers;
    let flow = (first..state.scratch.arrivals.len()).try_for_each(|index| {
        let arrival = state.scratch.arrivals[index];
        triggers::arrive(game, state, arrival)
    });
    state.scratch.arrivals.truncate(first);
    flow
}

/// Gives each cell to the first mover that claims it, and stops those that contest it.
fn settle_contests(field: &mut Field, movers: &mut [Mover], contest: Contest) {
    for index in 0..movers.len() {
        let Mover { to, claims, .. } = movers[index];
        if !claims {
            continue;
        }
        let claim = &mut field.square_mut(to).claim;
        let Some(first) = claim.get() else {
            claim.set(index);
            continue;
        };
        movers[index].blocker = Some(Blocker::Contest(to));
        if contest == Contest::Stay {
            movers[first].blocker = Some(Blocker::Contest(to));
        }
    }
}

/// Stops the movers that are bound for a solid piece that stays, or that may not change places with it.
fn settle_queues(game: &Game, field: &Field, movers: &mut [Mover], swap: Swap) {
    for index in 0..movers.len() {
        let mover = movers[index];
        if !mover.claims || mover.blocker.is_some() {
            continue;
        }
        let ahead = field.occupant(mover.to, game.code.solid, mover.piece);
        if ahead.is_none() {
            continue;
        }
        let mover_ahead = field.piece(ahead).mover.get();
        let Some(leaving) = mover_ahead.filter(|&other| movers[other].blocker.is_none()) else {
            hold_back(field, movers, index, Blocker::Piece(ahead));
            continue;
        };
        if swap == Swap::Stay && movers[leaving].to == field.piece(mover.piece).at {
            movers[leaving].blocker = Some(Blocker::Swap(mover.piece));
            hold_back(field, movers, index, Blocker::Swap(ahead));
        }
    }
}

/// Stops a mover, and the queue behind it, which may have been cleared to go already.
fn hold_back(field: &Field, movers: &mut [Mover], mut index: usize, mut blocker: Blocker) {
    while movers[index].blocker.is_none() {
        movers[index].blocker = Some(blocker);
        let piece = movers[index].piece;
        let Some(behind) = field.square(field.piece(piece).at).claim.get() else {
            return;
        };
        (index, blocker) = (behind, Blocker::Piece(piece));
    }
}
