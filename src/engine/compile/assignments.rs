//! `set`.

use super::shapes::*;
use super::{Code, Compiler, code};
use crate::engine::game::Game;
use crate::engine::report::event::Change;
use crate::engine::report::value::Value;
use crate::engine::state::{PieceRef, State};
use crate::rules::{Assignment, Slot, Variable};

impl Compiler<'_> {
    pub(super) fn assignments(&mut self, assignments: &[Assignment]) -> Code<bool> {
        if let [
            Assignment {
                slot: Slot::Piece(piece, slot),
                value,
            },
        ] = assignments
        {
            let (piece, slot, value) = (self.prepare(piece), *slot, self.expr(value));
            return with_shape!(self, &piece, [Me], |piece| code(move |game, state, me| {
                let (piece, value) = (piece.eval(game, state, me), value(game, state, me));
                state.set_var(game, piece, slot, value);
                true
            }));
        }
        let compile = |Assignment { slot, value }: &Assignment| match slot {
            Slot::Global(index) => (None, *index, self.expr(value)),
            Slot::Piece(piece, slot) => (Some(self.expr(piece)), *slot, self.expr(value)),
        };
        let assignments: Vec<(Option<Code>, usize, Code)> =
            assignments.iter().map(compile).collect();
        code(move |game, state, me| {
            let first = state.scratch.stack.len();
            for (piece, _, value) in &assignments {
                let pair = [
                    piece.as_ref().map_or(0, |piece| piece(game, state, me)),
                    value(game, state, me),
                ];
                state.scratch.stack.extend(pair);
            }
            for (index, (owner, slot, _)) in assignments.iter().enumerate() {
                let [piece, value] =
                    [0, 1].map(|part| state.scratch.stack[first + 2 * index + part]);
                match owner {
                    Some(_) => state.set_var(game, piece, *slot, value),
                    None => state.set_global(game, *slot, value),
                }
            }
            state.scratch.stack.truncate(first);
            true
        })
    }
}

impl State {
    #[inline(always)]
    fn set_var(&mut self, game: &Game, piece: PieceRef, slot: usize, value: i32) {
        if piece == 0 || self.field.var(piece, slot) == value {
            return;
        }
        let (least, most) = game.code.kinds[usize::from(self.field.piece(piece).kind)].bounds[slot];
        let to = value.max(least).min(most);
        let from = std::mem::replace(self.field.var_mut(piece, slot), to);
        self.emit(game, piece, move |_| {
            change(game, &game.rules.slots[slot], from, to)
        });
    }

    fn set_global(&mut self, game: &Game, index: usize, value: i32) {
        let (least, most) = game.code.globals[index].1;
        let to = value.clamp(least, most);
        let from = std::mem::replace(&mut self.field.globals[index], to);
        self.emit(game, 0, move |_| {
            change(game, &game.rules.globals[index].0, from, to)
        });
    }
}

fn change(game: &Game, variable: &Variable, from: i32, to: i32) -> Option<Change> {
    let [from, to] = [from, to].map(|raw| Value::decode(&game.terrain, variable.holds, raw));
    (from != to).then(|| Change::Set {
        name: variable.name.value.clone(),
        from,
        to,
    })
}
