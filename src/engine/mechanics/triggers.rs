//! Rules that movement runs: `entering`, `blocks` and `pushable`.

use crate::engine::describe::emit;
use crate::engine::game::{Game, Trigger};
use crate::engine::handles::{Cell, PieceRef};
use crate::engine::report::Change;
use crate::engine::state::{Arrival, CONTINUE, Flow, Limit, Motion, Piece, STOP, State};
use crate::limits::MAX_TRIGGER_DEPTH;
use crate::rules::{Edge, Kinds, each_kind};
use crate::stack::with_room_to_play;

/// A depth of triggers that any call stack has room for.
const SHALLOW: u32 = 64;

/// The tiles that a piece meets on coming into a cell. The outside of the board may count as a tile.
#[inline]
pub fn tiles_entered(game: &Game, state: &State, cell: Cell) -> Kinds {
    match game.terrain.edge {
        Edge::Open(Some(tile)) if cell.is_none() => 1 << tile,
        _ => state.field.square(cell).tiles,
    }
}

/// Runs the `entering` steps of each tile on the cell, for as long as the piece is still there.
#[inline(always)]
pub fn arrive(game: &Game, state: &mut State, Arrival { piece, motion }: Arrival) -> Flow {
    let tiles = tiles_entered(game, state, motion.cell) & game.code.entered_tiles;
    if tiles == 0 {
        return CONTINUE;
    }
    each_kind(tiles).try_for_each(|tile| enter(game, state, piece, tile, motion))
}

#[inline(never)]
fn enter(game: &Game, state: &mut State, piece: PieceRef, tile: u8, motion: Motion) -> Flow {
    let Piece { at, alive, .. } = *state.field.piece(piece);
    let is_still_there = alive && at == motion.cell;
    let (Some(steps), true) = (&game.code.entering[usize::from(tile)], is_still_there) else {
        return CONTINUE;
    };
    emit(game, state, piece, |_| {
        Some(Change::Enter {
            at: game.terrain.point(at),
            tile: game.rules.tiles[usize::from(tile)].name.clone(),
        })
    });
    let events_before = state.scratch.events.len();
    let flow = run(game, state, steps, piece, motion).unwrap_or(STOP);
    // A tile that did nothing is not worth a line.
    if state.scratch.tracing && state.scratch.events.len() == events_before {
        state.scratch.events.pop();
    }
    flow
}

/// Whether a test holds of something that is coming in. It does not once a limit is passed.
#[inline]
pub fn holds(
    game: &Game,
    state: &mut State,
    test: &Trigger<i32>,
    piece: PieceRef,
    motion: Motion,
) -> bool {
    run(game, state, test, piece, motion).is_some_and(|value| value != 0)
}

/// Runs code that may come to run itself again, as when ice sends a piece onto more ice. `None` past a limit.
fn run<T>(
    game: &Game,
    state: &mut State,
    trigger: &Trigger<T>,
    piece: PieceRef,
    motion: Motion,
) -> Option<T> {
    let outer_motion = std::mem::replace(&mut state.scratch.motion, motion);
    let piece = state.field.whole(piece);
    let result = nested(state, trigger.depth, trigger.cost, |state| {
        trigger.code.run(game, state, piece)
    });
    state.scratch.motion = outer_motion;
    result
}

/// Holds code that takes so much of the call stack, and of the budget, to the limits on both.
#[inline(always)]
pub fn nested<T>(
    state: &mut State,
    depth: u32,
    cost: i64,
    code: impl FnOnce(&mut State) -> T,
) -> Option<T> {
    if state.scratch.trigger_depth + depth > MAX_TRIGGER_DEPTH {
        state.exceed(Limit::Triggers);
    }
    state.spend(cost).continue_value()?;
    state.scratch.trigger_depth += depth;
    let result = if state.scratch.trigger_depth < SHALLOW {
        code(state)
    } else {
        with_room_to_play(|| code(state))
    };
    state.scratch.trigger_depth -= depth;
    Some(result)
}
