//! `set`. A value is clamped to its variable's bounds.

use crate::engine::describe::emit;
use crate::engine::game::Game;
use crate::engine::handles::PieceRef;
use crate::engine::report::{Change, Value};
use crate::engine::state::State;
use crate::rules::Variable;

#[inline(always)]
pub fn set_var(game: &Game, state: &mut State, piece: PieceRef, slot: usize, value: i32) {
    if piece.is_none() || state.field.var(piece, slot) == value {
        return;
    }
    let kind = game.kind(state.field.piece(piece).kind);
    let to = kind.bounds[slot].clamp(value);
    let from = std::mem::replace(state.field.var_mut(piece, slot), to);
    emit(game, state, piece, move |_| {
        change(game, &game.rules.slots[slot], from, to)
    });
}

pub fn set_global(game: &Game, state: &mut State, index: usize, value: i32) {
    let to = game.code.globals[index].bounds.clamp(value);
    let from = std::mem::replace(&mut state.field.globals[index], to);
    emit(game, state, PieceRef::NONE, move |_| {
        change(game, &game.rules.globals[index].0, from, to)
    });
}

fn change(game: &Game, variable: &Variable, from: i32, to: i32) -> Option<Change> {
    let [from, to] = [from, to].map(|raw| Value::decode(&game.terrain, variable.holds, raw));
    (from != to).then(|| Change::Set {
        name: variable.name.value.clone(),
        from,
        to,
    })
}
