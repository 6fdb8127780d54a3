//! Recording events.

use super::position::shown_id;
use crate::engine::game::Game;
use crate::engine::handles::PieceRef;
use crate::engine::report::{Change, Event, PieceName};
use crate::engine::state::{Limit, State};
use crate::limits::MAX_TURN_EVENTS;

pub fn piece_name(game: &Game, state: &State, piece: PieceRef) -> PieceName {
    let kind = &game.rules.pieces[usize::from(state.field.piece(piece).kind)];
    PieceName {
        id: shown_id(state, piece),
        kind: kind.name.value.clone(),
    }
}

/// Records what happened to a piece, or with `none` to the game. A `change` of `None` records nothing.
///
/// With tracing off this is one test, and `change` never runs: so do all the work of describing inside it.
#[inline(always)]
pub fn emit(
    game: &Game,
    state: &mut State,
    piece: PieceRef,
    change: impl FnOnce(&State) -> Option<Change>,
) {
    #[cold]
    #[inline(never)]
    fn out_of_line(
        game: &Game,
        state: &mut State,
        piece: PieceRef,
        change: impl FnOnce(&State) -> Option<Change>,
    ) {
        if let Some(change) = change(state) {
            record(game, state, piece, change);
        }
    }
    if state.scratch.tracing {
        out_of_line(game, state, piece, change);
    }
}

fn record(game: &Game, state: &mut State, piece: PieceRef, change: Change) {
    if state.scratch.events.len() >= MAX_TURN_EVENTS {
        return state.exceed(Limit::Events);
    }
    let event = Event {
        phase: game.rules.phases[state.scratch.phase].value.clone(),
        piece: piece.is_some().then(|| piece_name(game, state, piece)),
        change,
    };
    let scratch = &mut state.scratch;
    if !scratch.reached.is_empty() {
        scratch.event_sites.truncate(scratch.events.len());
        scratch.event_sites.push(scratch.site);
    }
    scratch.events.push(event);
}

/// Makes one event of the last two, if they are steps of one piece along one line.
#[cold]
pub fn join_last_steps(events: &mut Vec<Event>) {
    let [.., earlier, later] = &mut events[..] else {
        return;
    };
    if let Change::Move { to, steps, .. } = &mut earlier.change
        && let Change::Move { to: further, .. } = later.change
        && earlier.piece == later.piece
    {
        *to = further;
        *steps += 1;
        events.pop();
    }
}
