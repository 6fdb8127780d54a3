//! `play` and `end`.

use crate::engine::describe::{emit, piece_name};
use crate::engine::game::Game;
use crate::engine::handles::{PieceRef, Raw};
use crate::engine::report::Change;
use crate::engine::state::{CONTINUE, Choice, Flow, STOP, Seats, Stage, State, Verdict};

/// What a piece's seat picked for this turn. Before a round's first turn, that is its first register.
#[inline(always)]
pub fn current_choice(game: &Game, state: &State, piece: PieceRef) -> Option<Choice> {
    let seat = state.field.piece(piece).seat()?;
    let index = seat * game.registers() + state.register().saturating_sub(1);
    state.table.programs.get(index).copied()
}

/// The number that goes with a piece's action in this turn, or 0.
#[inline(always)]
pub fn priority(game: &Game, state: &State, piece: PieceRef) -> i32 {
    current_choice(game, state, piece).map_or(0, |choice| choice.number)
}

/// Runs the action that a piece's seat picked for this turn, if any.
#[inline(always)]
pub fn play(game: &Game, state: &mut State, piece: PieceRef) -> Flow {
    let is_in_a_turn = state.clock.stage == Stage::Playing;
    let Some(choice) = current_choice(game, state, piece).filter(|_| is_in_a_turn) else {
        return CONTINUE;
    };
    let Some(action) = game.code.actions.get(choice.action()) else {
        return CONTINUE;
    };
    emit(game, state, piece, move |state| {
        let action = state.spell(game, choice);
        Some(Change::Play { action })
    });
    (state.scratch.picked, state.scratch.to) = (choice.target, choice.to);
    state.spend(action.cost)?;
    action.steps.run(game, state, piece)
}

/// Ends the game. A `winner` without a seat counts as nobody.
pub fn end(game: &Game, state: &mut State, outcome: usize, winner: PieceRef) -> Flow {
    let first = state.scratch.stack.len();
    state.scratch.stack.push(winner.raw());
    end_shared(game, state, outcome, first)
}

/// Ends the game, and pops its winners, which are on the stack from `first` up.
pub fn end_shared(game: &Game, state: &mut State, outcome: usize, first: usize) -> Flow {
    let mut winners = Seats::default();
    for piece in state.scratch.stack.drain(first..) {
        if let Some(seat) = state.field.piece(PieceRef::from_raw(piece)).seat() {
            winners.add(seat);
        }
    }
    state.clock.stage = Stage::Over;
    state.clock.verdict = Some(Verdict { outcome, winners });
    let piece_of = |state: &State, seat: usize| state.table.seats[seat].piece;
    let winner = winners
        .iter()
        .next()
        .map_or(PieceRef::NONE, |seat| piece_of(state, seat));
    emit(game, state, winner, |state| {
        let allies = winners
            .iter()
            .skip(1)
            .map(|seat| piece_name(game, state, piece_of(state, seat)));
        Some(Change::End {
            outcome: game.rules.outcomes[outcome].clone(),
            allies: allies.collect(),
        })
    });
    STOP
}
