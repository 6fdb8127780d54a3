//! All pieces of one kind step toward a piece of another.
//!
//! This adds nothing to the language. It is `for: KIND, move: toward(OTHER)` as one loop, with what the steps share
//! worked out once, because a game of many chasers spends most of its time there.

use super::movement::step;
use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef};
use crate::engine::state::{CONTINUE, Field, Flow, Piece, State};
use crate::rules::Cause;

/// The two kinds must differ.
#[inline]
pub fn chase(game: &Game, state: &mut State, kind: u8, chased: u8, cause: Cause) -> Flow {
    // Pieces that are spawned on the way come after `roster.last`, and take no step.
    let roster = state.field.roster(kind);
    state.spend(roster.count.into())?;
    let mut piece = roster.first;
    loop {
        // A general step may push or remove the piece that is chased, so it is looked up again after each.
        let target = state.field.piece(state.field.roster(chased).first).at;
        if !state.scratch.tracing {
            piece = take_free_steps(game, &mut state.field, kind, (piece, roster.last), target);
        }
        if piece.is_none() || piece > roster.last {
            return CONTINUE;
        }
        let Piece { at, next, .. } = *state.field.piece(piece);
        step(game, state, piece, game.terrain.toward(at, target), cause)?;
        piece = next;
    }
}

/// Steps pieces along their roster, with no events, for as long as each is the top of its pile and has nothing in
/// its way. Returns the first that has not stepped.
#[inline(always)]
fn take_free_steps(
    game: &Game,
    field: &mut Field,
    kind: u8,
    (mut piece, last): (PieceRef, PieceRef),
    target: Cell,
) -> PieceRef {
    let reactive_tiles = game.code.reactive_tiles.of(kind);
    let is_solid = game.code.solid >> kind & 1 == 1;
    let (pieces, squares) = (&mut field.pieces[..], &mut field.squares[..]);
    while piece.is_some() && piece <= last {
        let mover = &mut pieces[piece.index()];
        let dir = game.terrain.toward(mover.at, target);
        let here = squares[mover.at.index()];
        if !here.open_sides.has(dir) || here.top != piece {
            break;
        }
        let to = mover.at.plus(game.terrain.stride(dir));
        let ahead = &mut squares[to.index()];
        if ahead.tiles & reactive_tiles != 0 || is_solid && ahead.top.is_some() {
            break;
        }
        let below = std::mem::replace(&mut ahead.top, piece);
        squares[mover.at.index()].top = mover.below;
        (mover.at, mover.below) = (to, below);
        piece = mover.next;
    }
    piece
}
