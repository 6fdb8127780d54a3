//! `spawn`, `face`, `lift` and `remove`.

use super::obstacles::solid_in_the_way;
use crate::engine::describe::{emit, piece_state};
use crate::engine::game::{Game, KindCode};
use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::engine::report::Change;
use crate::engine::state::{CONTINUE, Flow, Limit, Piece, STOP, Seat, State};
use crate::limits::MAX_PIECES;

/// [`add`] and then [`start`].
#[inline(always)]
pub fn create(
    game: &Game,
    state: &mut State,
    kind: u8,
    at: Cell,
    facing: Dir,
    given: &[(usize, i32)],
) -> PieceRef {
    let code = game.kind(kind);
    let piece = add(state, code, kind, at, given);
    start(game, state, code, piece, facing, given);
    piece
}

/// Adds a piece, with its seat and the variables that are `given` by slot.
#[inline(always)]
pub fn add(
    state: &mut State,
    code: &KindCode,
    kind: u8,
    at: Cell,
    given: &[(usize, i32)],
) -> PieceRef {
    let piece = state.field.add(kind, at, &code.constant_starts);
    if code.seated {
        state.field.piece_mut(piece).seat = state.table.seats.len() as i16;
        state.table.seats.push(Seat {
            piece,
            ..Seat::default()
        });
    }
    for &(slot, value) in given {
        *state.field.var_mut(piece, slot) = code.bounds[slot].clamp(value);
    }
    piece
}

/// Works out a new piece's starting values, except for a `facing` and the variables that are `given`.
#[inline(always)]
pub fn start(
    game: &Game,
    state: &mut State,
    code: &KindCode,
    piece: PieceRef,
    facing: Dir,
    given: &[(usize, i32)],
) {
    let facing = match &code.facing {
        Some(default) if facing.is_none() => {
            // Variables may read the facing too, so these are worked out again below. They draw no random number.
            if code.facing_reads_variables {
                start_variables(game, state, code, piece, given);
            }
            default.value(game, state, piece)
        }
        _ => facing,
    };
    if facing.is_some() {
        state.field.piece_mut(piece).facing = facing;
    }
    start_variables(game, state, code, piece, given);
}

#[inline(always)]
fn start_variables(
    game: &Game,
    state: &mut State,
    code: &KindCode,
    piece: PieceRef,
    given: &[(usize, i32)],
) {
    for &(slot, ref start) in &code.computed_starts {
        if given.iter().all(|&(given_slot, _)| given_slot != slot) {
            let value = start.run(game, state, piece);
            *state.field.var_mut(piece, slot) = code.bounds[slot].clamp(value);
        }
    }
}

/// Adds a piece in play, if there is room on the cell. With `None` it is added off the board, while a cell that is
/// `none` means that no cell was found.
#[inline(always)]
pub fn spawn(
    game: &Game,
    state: &mut State,
    kind: u8,
    at: Option<Cell>,
    facing: Dir,
    given: &[(usize, i32)],
) -> Flow {
    let found_no_cell = at.is_some_and(Cell::is_none);
    let at = at.unwrap_or(Cell::NONE);
    if found_no_cell || solid_in_the_way(game, state, kind, at, PieceRef::NONE).is_some() {
        return CONTINUE;
    }
    if state.field.population == MAX_PIECES || state.field.is_out_of_handles() {
        state.exceed(Limit::Pieces);
        return STOP;
    }
    let piece = create(game, state, kind, at, facing, given);
    emit(game, state, piece, |state| {
        let state = piece_state(game, state, piece);
        Some(Change::Spawn { state })
    });
    CONTINUE
}

#[inline]
pub fn face(game: &Game, state: &mut State, piece: PieceRef, dir: Dir) {
    let Piece { facing, alive, .. } = *state.field.piece(piece);
    let turns = alive && dir.is_some() && dir != facing;
    if !turns {
        return;
    }
    state.field.piece_mut(piece).facing = dir;
    emit(game, state, piece, move |_| {
        Some(Change::Face {
            from: facing.direction(),
            to: dir.direction()?,
        })
    });
}

#[inline]
pub fn lift(game: &Game, state: &mut State, piece: PieceRef) {
    let Some(from) = game.terrain.point(state.field.piece(piece).at) else {
        return;
    };
    note_loss(state, piece);
    state.field.lift(piece);
    emit(game, state, piece, move |_| Some(Change::Lift { from }));
}

#[inline]
pub fn remove(game: &Game, state: &mut State, piece: PieceRef) {
    let Piece { at, alive, .. } = *state.field.piece(piece);
    if !alive {
        return;
    }
    note_loss(state, piece);
    state.field.remove(piece);
    emit(game, state, piece, move |_| {
        let from = game.terrain.point(at);
        Some(Change::Remove { from })
    });
}

/// Counts a piece as lost on its cell, if losses are being counted. Call it while the piece is still there.
#[inline]
pub fn note_loss(state: &mut State, piece: PieceRef) {
    let Piece { kind, at, .. } = *state.field.piece(piece);
    let index = usize::from(kind) * state.field.squares.len() + at.index();
    if let Some(count) = state.scratch.losses.get_mut(index) {
        *count += 1;
    }
}
