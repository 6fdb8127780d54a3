//! Each verb's closure: it works out the verb's values, in the order written here, and calls a mechanic with them.

use super::Compiler;
use super::shapes::*;
use crate::engine::describe::emit;
use crate::engine::game::Code;
use crate::engine::handles::{Dir, PieceRef, Raw};
use crate::engine::mechanics::{actions, movement, pieces, tiles, together, turns, variables};
use crate::engine::report::Change;
use crate::engine::state::{CONTINUE, Flow, Mark, STOP};
use crate::rules::{Assignment, Cause, Contest, Expr, OrderKey, Set, Slot, Step, Swap};

impl Compiler<'_> {
    pub(super) fn movement(&mut self, direction: &Expr, steps: &Expr, cause: Cause) -> Code<Flow> {
        let (direction, steps) = (self.fold(direction), self.fold(steps));
        if steps == Expr::ONE {
            return self.single_step(&direction, cause);
        }
        let (direction, steps) = (self.operation(&direction), self.operation(&steps));
        Code::new(move |game, state, me| {
            let dir = direction.value(game, state, me);
            let steps = steps.value(game, state, me);
            movement::walk(game, state, PieceRef::from_raw(me), dir, steps, cause)
        })
    }

    fn single_step(&mut self, folded_direction: &Expr, cause: Cause) -> Code<Flow> {
        with_shape!(
            self,
            folded_direction,
            [Const, Facing<Me>, Toward<At<Me>, At<First>>],
            |direction| Code::new(move |game, state, me| {
                let dir = direction.value(game, state, me);
                movement::step(game, state, PieceRef::from_raw(me), dir, cause)
            })
        )
    }

    pub(super) fn move_together(
        &mut self,
        (set, order): (&Set, &[OrderKey]),
        direction: &Expr,
        cause: Cause,
        policy: (Contest, Swap),
        site: usize,
    ) -> Code<Flow> {
        let select = self.select(set, order);
        let (direction, cost) = self.costed_with_subject(set.binder, |this| this.expr(direction));
        let coverage = self.coverage;
        Code::new(move |game, state, me| {
            let first = state.scratch.stack.len();
            let flow = select.run(game, state, me);
            let members = first..state.scratch.stack.len();
            if members.is_empty() {
                return flow;
            }
            if state.spend(cost * members.len() as i64).is_break() {
                state.scratch.stack.truncate(first);
                return STOP;
            }
            for index in members {
                let piece = PieceRef::from_raw(state.scratch.stack[index]);
                let dir = direction.value(game, state, piece);
                together::add_mover(game, state, piece, dir, cause);
            }
            state.scratch.stack.truncate(first);
            if coverage {
                return state.at_site(site, |state| together::move_all(game, state, cause, policy));
            }
            together::move_all(game, state, cause, policy)
        })
    }

    pub(super) fn jump(&mut self, to: &Expr) -> Code<Flow> {
        let to = self.expr(to);
        Code::new(move |game, state, me| {
            let to = to.value(game, state, me);
            movement::jump(game, state, PieceRef::from_raw(me), to)
        })
    }

    pub(super) fn face(&mut self, direction: &Expr) -> Code<Flow> {
        let direction = self.fold(direction);
        with_shape!(self, &direction, [Rotate<Facing<Me>, Const>], |direction| {
            Code::new(move |game, state, me| {
                let dir = direction.value(game, state, me);
                pieces::face(game, state, PieceRef::from_raw(me), dir);
                CONTINUE
            })
        })
    }

    pub(super) fn lift() -> Code<Flow> {
        Code::new(|game, state, me| {
            pieces::lift(game, state, PieceRef::from_raw(me));
            CONTINUE
        })
    }

    pub(super) fn remove() -> Code<Flow> {
        Code::new(|game, state, me| {
            pieces::remove(game, state, PieceRef::from_raw(me));
            CONTINUE
        })
    }

    pub(super) fn spawn(
        &mut self,
        kind: u8,
        at: Option<&Expr>,
        facing: &Expr,
        given: &[(usize, Expr)],
    ) -> Code<Flow> {
        let spawned = &self.game.rules.pieces[usize::from(kind)];
        // The starting values are compiled with the kind, but it is this step that runs them.
        let starts = spawned.vars.iter().map(|(_, variable)| &variable.start);
        let size_of_starts: usize = starts.chain([&spawned.facing]).map(Expr::size).sum();
        self.size += size_of_starts as i64;
        let at = spawned.spawning_cell(at).map(|at| self.expr(at));
        let facing = (*facing != Expr::ZERO).then(|| self.expr(facing));
        self.size += i64::from(facing.is_none());
        let given: Vec<_> = given
            .iter()
            .map(|(slot, it)| (*slot, self.expr(it)))
            .collect();
        Code::new(move |game, state, me| {
            let at = at.as_ref().map(|at| at.value(game, state, me));
            let facing = (facing.as_ref()).map_or(Dir::NONE, |it| it.value(game, state, me));
            let mut values = [(0, 0); Step::MOST_GIVEN];
            for (value, (slot, code)) in values.iter_mut().zip(&given) {
                *value = (*slot, code.run(game, state, me));
            }
            pieces::spawn(game, state, kind, at, facing, &values[..given.len()])
        })
    }

    pub(super) fn paint(&mut self, kind: u8, at: &Expr, dir: &Expr, number: &Expr) -> Code<Flow> {
        let at = self.expr(at);
        // Most tiles carry neither, and are spared the calls.
        let [dir, number] = [dir, number].map(|it| (*it != Expr::ZERO).then(|| self.expr(it)));
        Code::new(move |game, state, me| {
            let cell = at.value(game, state, me);
            let mark = Mark {
                dir: (dir.as_ref()).map_or(Dir::NONE, |dir| dir.value(game, state, me)),
                number: (number.as_ref()).map_or(0, |number| number.value(game, state, me)),
            };
            tiles::paint(game, state, cell, kind, mark);
            CONTINUE
        })
    }

    pub(super) fn erase(&mut self, kind: u8, at: &Expr) -> Code<Flow> {
        let at = self.expr(at);
        Code::new(move |game, state, me| {
            let cell = at.value(game, state, me);
            tiles::erase(game, state, cell, kind);
            CONTINUE
        })
    }

    /// Every value, and every piece that owns a variable, waits on the stack until all are worked out.
    pub(super) fn assignments(&mut self, assignments: &[Assignment]) -> Code<Flow> {
        if let [only] = assignments
            && let Slot::Piece(owner, slot) = &only.slot
        {
            return self.single_assignment(owner, *slot, &only.value);
        }
        let compile = |Assignment { slot, value }: &Assignment| match slot {
            Slot::Global(index) => (None, *index, self.expr(value)),
            Slot::Piece(owner, slot) => (Some(self.expr(owner)), *slot, self.expr(value)),
        };
        let assignments: Vec<(Option<Code>, usize, Code)> =
            assignments.iter().map(compile).collect();
        Code::new(move |game, state, me| {
            let first = state.scratch.stack.len();
            for (owner, _, value) in &assignments {
                let owner = owner.as_ref().map_or(0, |it| it.run(game, state, me));
                let value = value.run(game, state, me);
                state.scratch.stack.extend([owner, value]);
            }
            for (index, (owner, slot, _)) in assignments.iter().enumerate() {
                let pair = first + 2 * index;
                let piece = PieceRef::from_raw(state.scratch.stack[pair]);
                let value = state.scratch.stack[pair + 1];
                match owner {
                    Some(_) => variables::set_var(game, state, piece, *slot, value),
                    None => variables::set_global(game, state, *slot, value),
                }
            }
            state.scratch.stack.truncate(first);
            CONTINUE
        })
    }

    fn single_assignment(&mut self, owner: &Expr, slot: usize, value: &Expr) -> Code<Flow> {
        let (owner, value) = (self.fold(owner), self.expr(value));
        with_shape!(self, &owner, [Me], |owner| {
            Code::new(move |game, state, me| {
                let piece = owner.value(game, state, me);
                let value = value.run(game, state, me);
                variables::set_var(game, state, piece, slot, value);
                CONTINUE
            })
        })
    }

    pub(super) fn play() -> Code<Flow> {
        Code::new(|game, state, me| actions::play(game, state, PieceRef::from_raw(me)))
    }

    pub(super) fn note(&mut self, piece: &Expr, text: String) -> Code<Flow> {
        let piece = self.expr(piece);
        Code::new(move |game, state, me| {
            let piece = piece.value(game, state, me);
            emit(game, state, piece, |_| {
                Some(Change::Note { text: text.clone() })
            });
            CONTINUE
        })
    }

    pub(super) fn next(&mut self, seat: &Expr) -> Code<Flow> {
        let seat = self.expr(seat);
        Code::new(move |game, state, me| {
            let seat = seat.value(game, state, me);
            turns::give_next_turn(game, state, seat);
            CONTINUE
        })
    }

    pub(super) fn end_shared(&mut self, outcome: usize, winners: &Set) -> Code<Flow> {
        let select = self.select(winners, &[]);
        Code::new(move |game, state, me| {
            let first = state.scratch.stack.len();
            select.run(game, state, me)?;
            actions::end_shared(game, state, outcome, first)
        })
    }

    pub(super) fn end(&mut self, outcome: usize, winner: &Expr) -> Code<Flow> {
        let winner = self.expr(winner);
        Code::new(move |game, state, me| {
            let winner = winner.value(game, state, me);
            actions::end(game, state, outcome, winner)
        })
    }
}
