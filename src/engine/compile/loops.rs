//! `for` and `order`.

use super::pools::{OneKind, Pool, with_set, with_test};
use super::queries::push_members;
use super::shapes::*;
use super::{Code, Compiler, code};
use crate::engine::game::Game;
use crate::engine::state::State;
use crate::rules::{Binder, Expr, Members, Op, OrderKey, Set, Step};

/// The keys of an order, the least important first, each with whether the highest comes first.
pub(super) struct Order(Vec<(bool, Code)>, i64);

impl Order {
    /// Sorts the stack from `first` up. Members with equal keys keep their order.
    #[inline(always)]
    fn sort(&self, game: &Game, state: &mut State, first: usize) {
        if !self.0.is_empty() {
            self.sort_by_keys(game, state, first);
        }
    }

    fn sort_by_keys(&self, game: &Game, state: &mut State, first: usize) {
        let count = state.scratch.stack.len() - first;
        if count < 2 || !state.spend(self.1 * count as i64) {
            return;
        }
        for (highest_first, key) in &self.0 {
            state.scratch.ranks.clear();
            for index in 0..count {
                let member = state.scratch.stack[first + index];
                let key = key(game, state, member);
                let key = if *highest_first { !key } else { key };
                state
                    .scratch
                    .ranks
                    .push((i64::from(key) << 32 | index as i64, member));
            }
            state.scratch.ranks.sort_unstable_by_key(|&(rank, _)| rank);
            for (slot, &(_, member)) in state.scratch.stack[first..]
                .iter_mut()
                .zip(&state.scratch.ranks)
            {
                *slot = member;
            }
        }
    }
}

/// Steps for each member of a list that is on the stack.
pub(super) struct Body {
    steps: Code<bool>,
    cost: i64,
    of_pieces: bool,
}

impl Body {
    /// Runs for each member from `first` up that is still in the game, and pops them all.
    #[inline]
    pub fn run(&self, game: &Game, state: &mut State, first: usize) -> bool {
        let end = state.scratch.stack.len();
        let running = state.spend(self.cost * (end - first) as i64)
            && (first..end).all(|index| {
                let member = state.scratch.stack[index];
                self.of_pieces && !state.field.piece(member).alive
                    || (self.steps)(game, state, member)
            });
        state.scratch.stack.truncate(first);
        running
    }
}

impl Compiler<'_> {
    pub(super) fn body(&mut self, binder: Binder, steps: &Step, of_pieces: bool) -> Body {
        let (steps, cost) = self.costed(|this| this.under(binder, |this| this.step(steps)));
        Body {
            steps,
            cost,
            of_pieces,
        }
    }

    fn order(&mut self, binder: Binder, keys: &[OrderKey]) -> Order {
        let (keys, cost) = self.costed(|this| {
            let keys = keys.iter().rev().map(|key| {
                let value = this.prepare(&key.value);
                (
                    key.highest_first,
                    this.under(binder, |this| this.operation(&value)),
                )
            });
            keys.collect()
        });
        Order(keys, cost)
    }

    /// Code that pushes a set's members on the stack, in order.
    pub(super) fn select(&mut self, set: &Set, order: &[OrderKey]) -> Code<bool> {
        let (test, order) = (self.prepare(&set.test), self.order(set.binder, order));
        with_set!(
            self,
            set.members,
            set.binder,
            &test,
            |pool, passes, cost| {
                code(move |game, state, _| {
                    let first = state.scratch.stack.len();
                    let running = push_members(game, state, &pool, &passes, cost);
                    order.sort(game, state, first);
                    running
                })
            }
        )
    }

    pub(super) fn for_each(&mut self, set: &Set, order: &[OrderKey], steps: &Step) -> Code<bool> {
        if matches!(set.members, Members::Tiles(_)) && self.subjects.is_empty() {
            self.note_emitter(set, steps);
        }
        let test = self.prepare(&set.test);
        if let Some(kind) =
            OneKind::of(set.members).filter(|_| test == Expr::ONE && order.is_empty())
        {
            return self.for_whole_kind(kind, set.binder, steps);
        }
        let order = self.order(set.binder, order);
        let body = self.body(set.binder, steps, matches!(set.members, Members::Pieces(_)));
        if let (Pool::Listed(cells), true) = (
            self.pool(set.members),
            test == Expr::ONE && order.0.is_empty(),
        ) {
            // These members are the same in every turn.
            return code(move |game, state, _| {
                state.spend(body.cost * cells.len() as i64)
                    && cells.iter().all(|&cell| (body.steps)(game, state, cell))
            });
        }
        with_set!(
            self,
            set.members,
            set.binder,
            &test,
            |pool, passes, cost| {
                code(move |game, state, _| {
                    let first = state.scratch.stack.len();
                    let running = push_members(game, state, &pool, &passes, cost);
                    if state.scratch.stack.len() == first {
                        return running;
                    }
                    order.sort(game, state, first);
                    body.run(game, state, first)
                })
            }
        )
    }

    /// With neither test nor order, the roster itself is the list of members. An `if` is tested in the same closure.
    fn for_whole_kind(&mut self, kind: OneKind, binder: Binder, steps: &Step) -> Code<bool> {
        let (test, steps) = match steps {
            Step::If(test, then, otherwise) if otherwise.is_nothing() => {
                (self.prepare(test), &**then)
            }
            _ => (Expr::ONE, steps),
        };
        if test == Expr::ONE
            && let Some(fused) = self.for_each_with_verb(kind, binder, steps)
        {
            return fused;
        }
        let Body {
            steps,
            cost: body_cost,
            ..
        } = self.body(binder, steps, true);
        with_test!(self, binder, &test, [Const, With<Me>, Or<On<At<Me>>, With<Me>>], |passes, cost| { code(move |game, state, _| { kind.each_in_turn(state, cost + body_cost, |state, piece| {
                    passes.eval(game, state, piece) == 0 || steps(game, state, piece)
                })
            })
        })
    }

    /// The verbs that whole kinds most often take run in the loop itself, with no call for each piece.
    fn for_each_with_verb(
        &mut self,
        kind: OneKind,
        binder: Binder,
        step: &Step,
    ) -> Option<Code<bool>> {
        match step {
            Step::Site(_, verb) if !self.coverage => self.for_each_with_verb(kind, binder, verb),
            Step::Play => Some(code(move |game, state, _| {
                kind.each_in_turn(state, 1, |state, piece| state.play(game, piece))
            })),
            &Step::Move {
                ref direction,
                steps: Expr {
                    op: Op::Const(1), ..
                },
                cause,
            } => {
                let direction = self.prepare(direction);
                if Toward::<At<Me>, At<First>>::fits(&direction, Some(binder))
                    && let Op::First(quarry) = direction.args[1].args[0].op
                    && usize::from(quarry) != kind.0
                {
                    return Some(code(move |game, state, _| {
                        state.chase(game, kind.0 as u8, quarry, cause)
                    }));
                }
                Some(with_test!(
                    self,
                    binder,
                    &direction,
                    [Const],
                    |direction, cost| {
                        code(move |game, state, _| {
                            kind.each_in_turn(state, cost, |state, piece| {
                                let direction = direction.eval(game, state, piece);
                                state.step(game, piece, direction, cause)
                            })
                        })
                    }
                ))
            }
            _ => None,
        }
    }

    /// If these steps for tiles send a beam, keeps a harmless copy of it for pictures.
    fn note_emitter(&mut self, set: &Set, steps: &Step) {
        match steps {
            Step::Site(_, inner) | Step::If(_, inner, _) | Step::Repeat(_, inner) => {
                self.note_emitter(set, inner)
            }
            Step::Beam {
                aiming,
                source,
                binder,
                ..
            } => {
                let hit = Box::new(Step::NOTHING);
                let harmless = Step::Beam {
                    aiming: aiming.clone(),
                    source: source.clone(),
                    binder: *binder,
                    hit,
                };
                let (select, body) = (
                    self.select(set, &[]),
                    self.body(set.binder, &harmless, false),
                );
                self.output.emitters.push(code(move |game, state, me| {
                    let first = state.scratch.stack.len();
                    select(game, state, me) && body.run(game, state, first)
                }));
            }
            _ => {}
        }
    }
}
