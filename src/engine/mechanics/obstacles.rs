//! What keeps a piece or a beam out of a cell: walls, the edge, tiles and solid pieces.

use super::triggers;
use crate::engine::describe::{emit, piece_name};
use crate::engine::game::{Barrier, Game};
use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::engine::report::{Change, Obstacle};
use crate::engine::state::{Blocker, Motion, Piece, State};
use crate::engine::terrain::Exit;
use crate::rules::{Cause, each_kind};

/// The solid piece, other than `except`, that keeps one of this kind off a cell; or `none`.
#[inline]
pub fn solid_in_the_way(
    game: &Game,
    state: &State,
    kind: u8,
    cell: Cell,
    except: PieceRef,
) -> PieceRef {
    let is_solid = game.code.solid >> kind & 1 == 1;
    if !is_solid || state.field.has_tile(cell, game.code.shared) {
        return PieceRef::NONE;
    }
    state.field.occupant(cell, game.code.solid, except)
}

/// Where walls, the edge and tiles let a piece on the board step to, whatever pieces are there.
/// `none` is off the board.
#[inline]
pub fn destination(
    game: &Game,
    state: &mut State,
    piece: PieceRef,
    heading: Dir,
    cause: Cause,
) -> Result<Cell, Blocker> {
    let Piece { at, kind, .. } = *state.field.piece(piece);
    let cell = if state.field.square(at).open_sides.has(heading) {
        at.plus(game.terrain.stride(heading))
    } else {
        match game.terrain.exit(at, heading) {
            Exit::To(cell) => cell,
            Exit::Off => Cell::NONE,
            Exit::Wall => return Err(Blocker::Wall),
            Exit::Edge => return Err(Blocker::Edge),
        }
    };
    let motion = Motion {
        cell,
        heading,
        cause,
    };
    match blocking_tile(game, state, game.kind(kind).barrier(cause), piece, motion) {
        Some(tile) => Err(Blocker::Tile(tile)),
        None => Ok(cell),
    }
}

/// The first tile that stops a piece, or with `none` a beam, from coming in.
#[inline]
pub fn blocking_tile(
    game: &Game,
    state: &mut State,
    barrier: &Barrier,
    piece: PieceRef,
    motion: Motion,
) -> Option<u8> {
    let tiles = triggers::tiles_entered(game, state, motion.cell) & barrier.tiles;
    each_kind(tiles).find(|&tile| {
        let test = barrier.tests.iter().find(|(tested, _)| *tested == tile);
        test.is_none_or(|(_, test)| triggers::holds(game, state, test, piece, motion))
    })
}

#[inline]
pub fn emit_blocked(game: &Game, state: &mut State, piece: PieceRef, dir: Dir, blocker: Blocker) {
    emit(game, state, piece, move |state| {
        let tile_name = |tile: u8| game.rules.tiles[usize::from(tile)].name.clone();
        let by = match blocker {
            Blocker::Wall => Obstacle::Wall,
            Blocker::Edge => Obstacle::Edge,
            Blocker::Tile(tile) => Obstacle::Tile(tile_name(tile)),
            Blocker::Piece(other) => Obstacle::Piece(piece_name(game, state, other)),
            Blocker::Contest(cell) => Obstacle::Contest(game.terrain.point(cell)?),
            Blocker::Swap(other) => Obstacle::Swap(piece_name(game, state, other)),
            Blocker::Nowhere => Obstacle::Nowhere,
        };
        Some(Change::Blocked {
            at: game.terrain.point(state.field.piece(piece).at),
            direction: dir.direction(),
            by,
        })
    });
}
