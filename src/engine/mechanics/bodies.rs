//! Moving where pieces may cover several cells.

use super::obstacles::{destination, solid_in_the_way};
use super::triggers;
use crate::engine::describe::offsets;
use crate::engine::game::Game;
use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::engine::state::{Arrival, Blocker, Extent, Flow, Motion, State};
use crate::rules::{Cause, Edge};

/// The columns (`axis` 0) or rows (1) that a piece covers. It is 0 for `none`.
pub fn span(game: &Game, state: &State, piece: PieceRef, axis: usize) -> i32 {
    let places = offsets(game, state, piece).map(|offset| offset[axis]);
    let (least, most) = places.fold((0, 0), |(least, most), it| (it.min(least), it.max(most)));
    if piece.is_some() { most - least + 1 } else { 0 }
}

/// Adds each cell of the mover, and of every piece that it would push, to the state's `arrivals`. It moves nothing.
/// Each piece that is pushed counts once against the mover's `pushes`.
pub fn line_up(
    game: &Game,
    state: &mut State,
    mover: PieceRef,
    heading: Dir,
    cause: Cause,
) -> Result<(), Blocker> {
    let mut strength = game.kind(state.field.piece(mover).kind).pushes;
    let first = state.scratch.arrivals.len();
    add_cells(game, state, mover, heading, cause)?;
    let mut next = first;
    while let Some(&Arrival { piece, mut motion }) = state.scratch.arrivals.get(next) {
        next += 1;
        let kind = state.field.piece(piece).kind;
        let ahead = solid_in_the_way(game, state, kind, motion.cell, PieceRef::NONE);
        let ahead = state.field.whole(ahead);
        if ahead.is_none() || ahead == state.field.whole(piece) {
            continue;
        }
        let moving = &state.scratch.arrivals[first..];
        let (is_moving, cost) = (
            moving.iter().any(|it| it.piece == ahead),
            moving.len() as i64,
        );
        state
            .spend(cost)
            .continue_value()
            .ok_or(Blocker::Piece(ahead))?;
        if is_moving {
            continue;
        }
        motion.cause = Cause::Pushed;
        let pushable = game.kind(state.field.piece(ahead).kind).pushable.as_ref();
        let gives_way =
            pushable.is_none_or(|test| triggers::holds(game, state, test, ahead, motion));
        if strength <= 0
            || !gives_way
            || add_cells(game, state, ahead, heading, Cause::Pushed).is_err()
        {
            return Err(Blocker::Piece(ahead));
        }
        strength -= 1;
    }
    Ok(())
}

fn add_cells(
    game: &Game,
    state: &mut State,
    piece: PieceRef,
    heading: Dir,
    cause: Cause,
) -> Result<(), Blocker> {
    let is_one_cell = state.field.piece(piece).extent == Extent::Single;
    for part in state.field.parts(piece) {
        let cell = destination(game, state, part, heading, cause)?;
        // Leaving the board, or sliding along its edge, would break the piece up.
        let keeps_its_shape = || {
            cell.is_some()
                && cell
                    == game
                        .terrain
                        .straight_on(state.field.piece(part).at, heading)
        };
        if !is_one_cell && !keeps_its_shape() || state.spend(1).is_break() {
            return Err(Blocker::Edge);
        }
        let motion = Motion {
            cell,
            heading,
            cause,
        };
        state.scratch.arrivals.push(Arrival {
            piece: part,
            motion,
        });
    }
    Ok(())
}

/// The cells that a piece would cover with its first on `to`. One that is off the board is `none`.
fn cells_from<'a>(
    game: &'a Game,
    state: &'a State,
    piece: PieceRef,
    to: Cell,
) -> impl Iterator<Item = Cell> + 'a {
    let terrain = &game.terrain;
    offsets(game, state, piece).map(move |[dx, dy]| match terrain.edge {
        Edge::Wrap => terrain.shifted(to, dx.into(), dy.into()),
        _ => terrain.cell(terrain.x(to) + dx, terrain.y(to) + dy),
    })
}

/// What keeps a piece of several cells from jumping so that its first is on `to`.
pub fn keeps_from(game: &Game, state: &State, piece: PieceRef, to: Cell) -> Option<Blocker> {
    let kind = state.field.piece(piece).kind;
    cells_from(game, state, piece, to).find_map(|cell| {
        let occupant = state
            .field
            .whole(solid_in_the_way(game, state, kind, cell, PieceRef::NONE));
        if cell.is_none() {
            return Some(Blocker::Edge);
        }
        (occupant.is_some() && occupant != piece).then_some(Blocker::Piece(occupant))
    })
}

/// For a piece whose first cell has jumped.
pub fn bring_other_cells(game: &Game, state: &mut State, piece: PieceRef) {
    let mut stack = std::mem::take(&mut state.scratch.stack);
    let first = stack.len();
    stack.extend(
        cells_from(game, state, piece, state.field.piece(piece).at).map(|cell| cell.index() as i32),
    );
    state.scratch.steps_left -= (stack.len() - first) as i64;
    for (part, cell) in state.field.parts(piece).zip(stack.drain(first..)) {
        state.field.relocate(part, Cell::from_index(cell as usize));
    }
    state.scratch.stack = stack;
}

/// Sets off the tiles under each cell of a piece that has jumped, for as long as it is still there.
pub fn arrive_by_jump(game: &Game, state: &mut State, piece: PieceRef) -> Flow {
    let landed = state.field.piece(piece).at;
    state.field.parts(piece).try_for_each(|part| {
        if state.field.piece(piece).at != landed {
            return Flow::Continue(());
        }
        let motion = Motion {
            cell: state.field.piece(part).at,
            heading: Dir::NONE,
            cause: Cause::Jumped,
        };
        triggers::arrive(
            game,
            state,
            Arrival {
                piece: part,
                motion,
            },
        )
    })
}
