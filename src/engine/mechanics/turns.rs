//! Whose turn it is, and the positions that earlier turns began with.

use crate::engine::describe::{Digest, emit};
use crate::engine::game::Game;
use crate::engine::handles::PieceRef;
use crate::engine::report::Change;
use crate::engine::state::{Stage, State};

/// `none` if there is no such seat.
#[inline(always)]
pub fn piece_of_seat(state: &State, seat: i32) -> PieceRef {
    let seat = usize::try_from(seat)
        .ok()
        .and_then(|seat| state.table.seats.get(seat));
    seat.map_or(PieceRef::NONE, |seat| seat.piece)
}

/// The next seat round the table that is still in the game. Where no other is, it is the seat itself.
#[inline(always)]
pub fn seat_after(state: &State, seat: i32) -> i32 {
    let seats = &state.table.seats;
    let next = if seat + 1 == seats.len() as i32 {
        0
    } else {
        seat + 1
    };
    match seats.get(next as usize) {
        Some(it) if seat >= 0 && state.field.piece(it.piece).alive => next,
        _ => living_seat_after(state, seat),
    }
}

#[cold]
fn living_seat_after(state: &State, seat: i32) -> i32 {
    let (Ok(from), seats) = (usize::try_from(seat), &state.table.seats) else {
        return seat;
    };
    let mut others = (from + 1..seats.len()).chain(0..from.min(seats.len()));
    let next = others.find(|&other| state.field.piece(seats[other].piece).alive);
    next.map_or(seat, |next| next as i32)
}

/// `next`. It does nothing for `none`, or for a seat that has left the game.
pub fn give_next_turn(game: &Game, state: &mut State, piece: PieceRef) {
    let data = state.field.piece(piece);
    let Some(seat) = data.seat().filter(|_| data.alive) else {
        return;
    };
    state.clock.next = Some(seat as u8);
    emit(game, state, piece, |state| {
        let text = if seat == state.mover() {
            "moves again"
        } else {
            "moves next"
        };
        Some(Change::Note {
            text: text.to_owned(),
        })
    });
}

/// The mover of the coming round.
fn next_mover(game: &Game, state: &State) -> u8 {
    match state.clock.next {
        _ if !game.takes_turns() => 0,
        Some(seat) if state.field.piece(piece_of_seat(state, seat.into())).alive => seat,
        named => seat_after(state, named.unwrap_or(state.clock.mover).into()) as u8,
    }
}

/// Passes the turn on, and remembers the position if the rules will ask.
pub fn begin_round(game: &Game, state: &mut State) {
    state.clock.mover = next_mover(game, state);
    state.clock.next = None;
    let remembered = game.rules.rounds_remembered;
    if remembered > 0 {
        if state.past.len() > remembered {
            state.past.remove(0);
        }
        let position = Digest::of_board(game, state, state.clock.mover);
        state.past.push(position);
    }
}

/// How many of the last so many rounds began with this position. Until its turn, a round does not count itself.
pub fn repeats(game: &Game, state: &mut State, rounds: i32) -> i32 {
    let (past, to_move) = match (state.clock.stage, &state.past[..]) {
        (_, []) => return 0,
        (Stage::Deciding, [earlier @ .., _]) => (earlier, state.clock.mover),
        (_, all) => (all, next_mover(game, state)),
    };
    let past = &past[past.len().saturating_sub(rounds.max(0) as usize)..];
    let position = Digest::of_board(game, state, to_move);
    let count = past.iter().filter(|&&earlier| earlier == position).count();
    state.scratch.steps_left -= (past.len() + state.field.size()) as i64;
    count as i32
}
