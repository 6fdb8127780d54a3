//! Beams: what lies along a straight line.

use super::obstacles::blocking_tile;
use crate::engine::describe::{emit, piece_name};
use crate::engine::game::Game;
use crate::engine::handles::{Cell, Dir, PieceRef, Raw};
use crate::engine::report::Change;
use crate::engine::state::{Motion, Square, State};
use crate::rules::{Cause, Edge, Kinds};

#[derive(Clone, Copy)]
pub struct Beam {
    pub origin: Cell,
    /// Whether it covers `origin` itself, or starts in the next cell.
    pub covers_origin: bool,
    pub dir: Dir,
    pub range: i32,
    pub pierce: bool,
}

/// Pushes the pieces that the beam hits on the stack, from `first_hit` up and nearest first.
/// Returns the last cell that it covers.
#[inline(always)]
pub fn cast(game: &Game, state: &mut State, beam: Beam, first_hit: usize) -> Cell {
    let Beam { origin, dir, .. } = beam;
    if origin.is_none() || dir.is_none() {
        return Cell::NONE;
    }
    let (stride, barrier) = (game.terrain.stride(dir), &game.code.beam_barrier);
    // Only an edge that wraps lets a beam go on through a side that is not open, or come back to where it began.
    let wraps = matches!(game.terrain.edge, Edge::Wrap);
    let cell_after = |cell: Cell, square: &Square| {
        if wraps {
            let next = game.terrain.straight_on(cell, dir);
            if next == origin { Cell::NONE } else { next }
        } else if square.open_sides.has(dir) {
            cell.plus(stride)
        } else {
            Cell::NONE
        }
    };
    // One test for both tiles and pieces, since most cells have neither.
    let is_clear =
        |square: &Square| square.tiles & barrier.tiles | square.top.index() as Kinds == 0;

    let mut cell = if beam.covers_origin {
        origin
    } else {
        cell_after(origin, state.field.square(origin))
    };
    let (mut last, mut range_left) = (Cell::NONE, beam.range);
    while cell.is_some() && range_left > 0 {
        let squares = &state.field.squares[..];
        let mut square = &squares[cell.index()];
        while is_clear(square) && square.open_sides.has(dir) && range_left > 1 && !wraps {
            (last, cell, range_left) = (cell, cell.plus(stride), range_left - 1);
            square = &squares[cell.index()];
        }
        let square = *square;
        if square.tiles & barrier.tiles != 0 {
            let motion = Motion {
                cell,
                heading: dir,
                cause: Cause::Beam,
            };
            let always_blocks = barrier.tests.is_empty();
            if always_blocks
                || blocking_tile(game, state, barrier, PieceRef::NONE, motion).is_some()
            {
                break;
            }
        }
        (last, range_left) = (cell, range_left - 1);
        if square.top.is_some() {
            push_pile(game, state, cell, first_hit);
            if !beam.pierce {
                break;
            }
        }
        cell = cell_after(cell, &square);
    }
    state.scratch.steps_left -= i64::from(beam.range - range_left);
    last
}

/// Pushes the pieces on a cell on the stack, in order of id.
#[inline(never)]
fn push_pile(game: &Game, state: &mut State, cell: Cell, first_hit: usize) {
    let stack = &mut state.scratch.stack;
    let first = stack.len();
    for part in state.field.pile(cell) {
        let piece = state.field.whole(part).raw();
        // A piece of several cells is hit once.
        if game.code.rigid == 0 || !stack[first_hit..].contains(&piece) {
            stack.push(piece);
        }
    }
    stack[first..].sort_unstable();
}

/// Traces a beam that ended in `last`, and hit the pieces that are on the stack from `first_hit` up.
#[inline]
pub fn emit_beam(
    game: &Game,
    state: &mut State,
    source: PieceRef,
    beam: Beam,
    last: Cell,
    first_hit: usize,
) {
    emit(game, state, source, move |state| {
        let hits = state.scratch.stack[first_hit..].iter();
        let hits = hits.map(|&piece| piece_name(game, state, PieceRef::from_raw(piece)));
        Some(Change::Beam {
            from: game.terrain.point(beam.origin)?,
            to: game.terrain.point(last)?,
            direction: beam.dir.direction()?,
            hits: hits.collect(),
        })
    });
}
