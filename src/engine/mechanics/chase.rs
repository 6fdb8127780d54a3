//! All pieces of one kind step toward a piece of another.
//!
//! This adds nothing to the language. It is `for: KIND, move: toward(OTHER)` as one loop, with what the steps share
//! worked out once, because a game of many chasers spends most of its time there.

use std::ops::ControlFlow;

use super::movement::step;
use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef};
use crate::engine::state::{CONTINUE, Flow, Piece, Square, State, Stopped};
use crate::engine::terrain::Terrain;
use crate::rules::{Cause, Kinds};

/// The two kinds must differ.
#[inline]
pub fn chase(game: &Game, state: &mut State, kind: u8, chased: u8, cause: Cause) -> Flow {
    // Pieces that are spawned on the way come after `roster.last`, and take no step.
    let roster = state.field.roster(kind);
    state.spend(roster.count.into())?;
    let may_step_freely = !state.scratch.tracing && game.terrain.is_open_plane();
    let mut piece = roster.first;
    loop {
        // A general step may push or remove the piece that is chased, so it is looked up again after each.
        let target = state.field.piece(state.field.roster(chased).first).at;
        if may_step_freely && target.is_some() {
            let (pieces, squares) = (
                &mut state.field.pieces[..=roster.last.index()],
                &mut state.field.squares,
            );
            let (tiles, terrain) = (game.code.reactive_tiles.of(kind), &game.terrain);
            piece = match game.code.solid >> kind & 1 == 1 {
                true => take_free_steps::<true>(terrain, (pieces, squares), piece, target, tiles),
                false => take_free_steps::<false>(terrain, (pieces, squares), piece, target, tiles),
            };
        }
        if piece.is_none() || piece > roster.last {
            return CONTINUE;
        }
        piece = take_general_step(game, state, piece, target, cause)?;
    }
}

/// Returns the next piece of its roster.
#[inline(never)]
fn take_general_step(
    game: &Game,
    state: &mut State,
    piece: PieceRef,
    target: Cell,
    cause: Cause,
) -> ControlFlow<Stopped, PieceRef> {
    let Piece { at, next, .. } = *state.field.piece(piece);
    step(game, state, piece, game.terrain.toward(at, target), cause)?;
    ControlFlow::Continue(next)
}

/// Steps pieces along their roster, with no events, for as long as each is the top of its pile and has nothing in
/// its way. Returns the first that has not stepped.
#[inline(always)]
fn take_free_steps<const IS_SOLID: bool>(
    terrain: &Terrain,
    (pieces, squares): (&mut [Piece], &mut [Square]),
    mut piece: PieceRef,
    target: Cell,
    reactive_tiles: Kinds,
) -> PieceRef {
    // `none` is on no cell, so that ends the loop too.
    while let Some(mover) = pieces.get_mut(piece.index()) {
        let (at, to) = (mover.at, terrain.next_toward(mover.at, target));
        if at.is_none() || at == target || squares[at.index()].top != piece {
            break;
        }
        let ahead = &mut squares[to.index()];
        if ahead.tiles & reactive_tiles != 0 || IS_SOLID && ahead.top.is_some() {
            break;
        }
        let below = std::mem::replace(&mut ahead.top, piece);
        squares[at.index()].top = mover.below;
        (mover.at, mover.below) = (to, below);
        piece = mover.next;
    }
    piece
}
