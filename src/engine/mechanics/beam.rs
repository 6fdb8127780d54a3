//! Beams: what lies along a straight line.

use super::obstacles::blocking_tile;
use super::routes::next_cell;
use crate::engine::describe::{emit, piece_name};
use crate::engine::game::Game;
use crate::engine::handles::{Cell, Dir, PieceRef, Raw};
use crate::engine::report::Change;
use crate::engine::state::{Motion, State};
use crate::rules::Cause;

#[derive(Clone, Copy)]
pub struct Beam {
    pub origin: Cell,
    /// Whether it covers `origin` itself, or starts in the next cell.
    pub covers_origin: bool,
    pub dir: Dir,
    pub range: i32,
    pub pierce: bool,
}

/// The cells that a beam would cover if no tile or piece stopped it.
pub fn line(game: &Game, state: &State, beam: Beam) -> impl Iterator<Item = Cell> {
    let first = first_cell(game, state, beam);
    let cells = std::iter::successors(Some(first), move |&cell| {
        Some(cell_after(game, state, beam, cell))
    });
    cells
        .take_while(|cell| cell.is_some())
        .take(beam.range.max(0) as usize)
}

#[inline(always)]
fn first_cell(game: &Game, state: &State, beam: Beam) -> Cell {
    match beam.covers_origin {
        _ if beam.origin.is_none() || beam.dir.is_none() => Cell::NONE,
        true => beam.origin,
        false => cell_after(game, state, beam, beam.origin),
    }
}

#[inline(always)]
fn cell_after(game: &Game, state: &State, beam: Beam, cell: Cell) -> Cell {
    let next = next_cell(game, state, cell, beam.dir);
    // On a board that wraps, it may come back to where it began.
    if next == beam.origin {
        Cell::NONE
    } else {
        next
    }
}

/// As [`misses`], for beams that can reach only these cells.
#[inline]
pub fn all_miss(state: &mut State, reach: &[Cell]) -> bool {
    let tops = reach
        .iter()
        .map(|&cell| state.field.square(cell).top.index());
    let all_miss = tops.fold(0, |any, top| any | top) == 0 && !state.scratch.traces_misses;
    if all_miss {
        state.scratch.steps_left -= reach.len() as i64;
    }
    all_miss
}

/// Whether a beam is sure to hit nothing, as most do, with nothing to trace. If so it is paid for, and needs no [`cast`].
#[inline(always)]
pub fn misses(game: &Game, state: &mut State, beam: Beam) -> bool {
    let (squares, barrier) = (&state.field.squares[..], &game.code.beam_barrier);
    if state.scratch.traces_misses || game.terrain.wraps() || !barrier.tests.is_empty() {
        return false;
    }
    let (mut cell, stride) = (beam.origin, game.terrain.stride(beam.dir));
    let mut covered = 0;
    let mut is_covered = beam.covers_origin && beam.origin.is_some() && beam.dir.is_some();
    while covered < beam.range {
        let square = &squares[cell.index()];
        if is_covered {
            if square.tiles & barrier.tiles != 0 {
                break;
            }
            if square.top.is_some() {
                return false;
            }
            covered += 1;
        }
        if !square.open_sides.has(beam.dir) {
            break;
        }
        (cell, is_covered) = (cell.plus(stride), true);
    }
    state.scratch.steps_left -= i64::from(covered);
    true
}

/// Pushes the pieces that the beam hits on the stack, from `first_hit` up and nearest first.
/// Returns the last cell that it covers.
pub fn cast(game: &Game, state: &mut State, beam: Beam, first_hit: usize) -> Cell {
    let (barrier, mut cell) = (&game.code.beam_barrier, first_cell(game, state, beam));
    let (mut last, mut range_left) = (Cell::NONE, beam.range);
    while cell.is_some() && range_left > 0 {
        let square = *state.field.square(cell);
        if square.tiles & barrier.tiles != 0 {
            let motion = Motion {
                cell,
                heading: beam.dir,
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
        cell = cell_after(game, state, beam, cell);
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
