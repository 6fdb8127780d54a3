//! `move` and `jump`: one piece's steps, with the line that it pushes.

use super::bodies;
use super::obstacles::{destination, emit_blocked, solid_in_the_way};
use super::pieces::note_loss;
use super::triggers;
use crate::engine::describe::{emit, join_last_steps};
use crate::engine::game::Game;
use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::engine::report::Change;
use crate::engine::state::{Arrival, Blocker, CONTINUE, Extent, Flow, Motion, Piece, STOP, State};
use crate::rules::Cause;

/// How one step of a move turned out.
enum Stepped {
    /// The piece can take another.
    Onward,
    /// It was blocked, or a tile made it jump, lifted it or removed it.
    MoveOver,
    PlayStopped,
}

/// Moves a piece one cell.
#[inline(always)]
pub fn step(game: &Game, state: &mut State, piece: PieceRef, dir: Dir, cause: Cause) -> Flow {
    match one_step(game, state, piece, dir, cause) {
        Stepped::Onward | Stepped::MoveOver => CONTINUE,
        Stepped::PlayStopped => STOP,
    }
}

/// Moves a piece up to `steps` cells.
pub fn walk(
    game: &Game,
    state: &mut State,
    piece: PieceRef,
    dir: Dir,
    steps: i32,
    cause: Cause,
) -> Flow {
    let first_event = state.scratch.events.len();
    for step in 0..steps {
        let stepped = one_step(game, state, piece, dir, cause);
        // Steps in which nothing else happens are one line of the trace.
        if state.scratch.tracing && step > 0 && state.scratch.events.len() == first_event + 2 {
            join_last_steps(&mut state.scratch.events);
        }
        match stepped {
            Stepped::Onward => state.spend(1)?,
            Stepped::MoveOver => break,
            Stepped::PlayStopped => return STOP,
        }
    }
    CONTINUE
}

/// Most steps meet no wall, edge, solid piece or tile with rules. Those are made here, with no call.
#[inline(always)]
fn one_step(game: &Game, state: &mut State, piece: PieceRef, dir: Dir, cause: Cause) -> Stepped {
    let mover = *state.field.piece(piece);
    if state.field.square(mover.at).open_sides.has(dir) {
        let to = mover.at.plus(game.terrain.stride(dir));
        let ahead = state.field.square(to);
        let meets_tile = ahead.tiles & game.code.reactive_tiles.of(mover.kind) != 0;
        let may_meet_solid = || game.code.solid & mover.kind_bit != 0 && ahead.top.is_some();
        if !meets_tile && !may_meet_solid() {
            state.field.relocate(piece, to);
            emit_move(game, state, piece, (mover.at, to), dir, cause);
            return Stepped::Onward;
        }
    }
    general_step(game, state, piece, dir, cause)
}

/// A step that may be blocked, push a line of pieces, or set tiles off.
#[inline(never)]
fn general_step(
    game: &Game,
    state: &mut State,
    mover: PieceRef,
    dir: Dir,
    cause: Cause,
) -> Stepped {
    let before = *state.field.piece(mover);
    if dir.is_none() || before.at.is_none() {
        return Stepped::MoveOver;
    }
    let first = state.scratch.arrivals.len();
    if let Err((stuck, blocker)) = line_up(game, state, mover, dir, cause) {
        if stuck != mover {
            let second = state.scratch.arrivals.get(first + 1);
            let pushed = second.map_or(stuck, |arrival| arrival.piece);
            emit_blocked(game, state, mover, dir, Blocker::Piece(pushed));
        }
        emit_blocked(game, state, stuck, dir, blocker);
        state.scratch.arrivals.truncate(first);
        return Stepped::MoveOver;
    }
    // The whole line lands before any tile is set off, and then tiles act from the front.
    let line = first..state.scratch.arrivals.len();
    for index in line.clone() {
        land(game, state, state.scratch.arrivals[index]);
    }
    let flow = line.rev().try_for_each(|index| {
        let arrival = state.scratch.arrivals[index];
        triggers::arrive(game, state, arrival)
    });
    state.scratch.arrivals.truncate(first);
    if flow.is_break() {
        Stepped::PlayStopped
    } else if state.field.piece(mover).interruptions == before.interruptions {
        Stepped::Onward
    } else {
        Stepped::MoveOver
    }
}

/// Adds the mover, and each piece that it would push, to the state's `arrivals`. It moves nothing.
/// The error is the piece that cannot go, and why.
fn line_up(
    game: &Game,
    state: &mut State,
    mover: PieceRef,
    heading: Dir,
    mut cause: Cause,
) -> Result<(), (PieceRef, Blocker)> {
    if game.code.rigid != 0 {
        return bodies::line_up(game, state, mover, heading, cause).map_err(|why| (mover, why));
    }
    let mut strength = game.kind(state.field.piece(mover).kind).pushes;
    let mut piece = mover;
    loop {
        let cell = destination(game, state, piece, heading, cause).map_err(|why| (piece, why))?;
        let mut motion = Motion {
            cell,
            heading,
            cause,
        };
        state.scratch.arrivals.push(Arrival { piece, motion });
        // On a board that wraps, a line can close into a ring. The mover is leaving, so it is not in the way.
        let ahead = solid_in_the_way(game, state, state.field.piece(piece).kind, cell, mover);
        if ahead.is_none() {
            return Ok(());
        }
        motion.cause = Cause::Pushed;
        let gives_way = match &game.kind(state.field.piece(ahead).kind).pushable {
            Some(test) => triggers::holds(game, state, test, ahead, motion),
            None => true,
        };
        if strength <= 0 || !gives_way || state.spend(1).is_break() {
            return Err((piece, Blocker::Piece(ahead)));
        }
        (piece, cause, strength) = (ahead, Cause::Pushed, strength - 1);
    }
}

/// Whether a piece's own step would be made. A step to `none` always is.
pub fn can_move(game: &Game, state: &mut State, piece: PieceRef, dir: Dir) -> bool {
    if dir.is_none() {
        return true;
    }
    let first = state.scratch.arrivals.len();
    let is_on_the_board = state.field.piece(piece).at.is_some();
    let can = is_on_the_board && line_up(game, state, piece, dir, Cause::Own).is_ok();
    state.scratch.arrivals.truncate(first);
    can
}

/// Carries out a step that is known to be possible. It sets nothing off.
#[inline]
pub fn land(game: &Game, state: &mut State, Arrival { piece, motion }: Arrival) {
    let (from, to) = (state.field.piece(piece).at, motion.cell);
    if to.is_none() {
        note_loss(state, piece);
        state.field.teleport(piece, to);
    } else {
        state.field.relocate(piece, to);
    }
    if state.field.piece(piece).extent != Extent::Further {
        emit_move(game, state, piece, (from, to), motion.heading, motion.cause);
    }
}

pub fn jump(game: &Game, state: &mut State, piece: PieceRef, to: Cell) -> Flow {
    let Piece {
        at, kind, alive, ..
    } = *state.field.piece(piece);
    if !alive {
        return CONTINUE;
    }
    if to.is_none() {
        emit_blocked(game, state, piece, Dir::NONE, Blocker::Nowhere);
        return CONTINUE;
    }
    let is_rigid = state.field.piece(piece).extent == Extent::First;
    let blocker = if is_rigid {
        bodies::keeps_from(game, state, piece, to)
    } else {
        let occupant = solid_in_the_way(game, state, kind, to, piece);
        occupant.is_some().then_some(Blocker::Piece(occupant))
    };
    if let Some(blocker) = blocker {
        emit_blocked(game, state, piece, Dir::NONE, blocker);
        return CONTINUE;
    }
    // A tile that sends a piece elsewhere is a hazard, such as a pit with a way back to the start.
    if state.scratch.trigger_depth > 0 {
        note_loss(state, piece);
    }
    state.field.teleport(piece, to);
    if is_rigid {
        bodies::bring_other_cells(game, state, piece);
    }
    emit(game, state, piece, move |_| {
        Some(Change::Jump {
            from: game.terrain.point(at),
            to: game.terrain.point(to)?,
        })
    });
    if is_rigid {
        return bodies::arrive_by_jump(game, state, piece);
    }
    let motion = Motion {
        cell: to,
        heading: Dir::NONE,
        cause: Cause::Jumped,
    };
    triggers::arrive(game, state, Arrival { piece, motion })
}

#[inline(always)]
fn emit_move(
    game: &Game,
    state: &mut State,
    piece: PieceRef,
    (from, to): (Cell, Cell),
    dir: Dir,
    cause: Cause,
) {
    emit(game, state, piece, move |_| {
        Some(Change::Move {
            from: game.terrain.point(from)?,
            to: game.terrain.point(to),
            direction: dir.direction()?,
            steps: 1,
            cause,
        })
    });
}
