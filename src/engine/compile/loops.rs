//! `for` and `order`.
//!
//! In general a loop pushes its members on the stack, sorts them there, and runs its body for each. Loops with
//! neither test nor order are the commonest, and skip the stack.

use super::Compiler;
use super::pools::{Candidates, OneKind, Pool, with_member_shape, with_set};
use super::shapes::*;
use super::walks::Needs;
use crate::engine::game::{Code, Game};
use crate::engine::handles::{PieceRef, Raw};
use crate::engine::mechanics::{actions, beam, chase::chase, movement};
use crate::engine::state::{CONTINUE, Flow, State};
use crate::rules::{Binder, Cause, Expr, Members, Op, OrderKey, Set, Step};

/// So few are placed by counting those that come before each, which has no branch to guess wrong.
const FEW_MEMBERS: usize = 6;

struct Order {
    /// The least important first.
    keys: Vec<SortKey>,
    /// For each member.
    cost: i64,
}

struct SortKey {
    highest_first: bool,
    value: Code,
}

impl Order {
    /// Sorts the stack from `first` up. Members with equal keys keep their order.
    #[inline(always)]
    fn sort(&self, game: &Game, state: &mut State, first: usize) {
        if !self.keys.is_empty() {
            self.sort_by_keys(game, state, first);
        }
    }

    /// One pass for each key. Each pass keeps the order of its ties, so the last counts most.
    fn sort_by_keys(&self, game: &Game, state: &mut State, first: usize) {
        let count = state.scratch.stack.len() - first;
        if count < 2 || state.spend(self.cost * count as i64).is_break() {
            return;
        }
        for key in &self.keys {
            for position in 0..count {
                let member = state.scratch.stack[first + position];
                let value = key.value.run(game, state, member);
                // Unlike negating, flipping the bits reverses the order with no overflow.
                let value = if key.highest_first { !value } else { value };
                // The position settles ties, since a stable sort would allocate.
                let rank = i64::from(value) << 32 | position as i64;
                state.scratch.ranks.push((rank, member));
            }
            let (ranks, members) = (&mut state.scratch.ranks, &mut state.scratch.stack[first..]);
            if count <= FEW_MEMBERS {
                for &(rank, member) in &*ranks {
                    members[ranks.iter().filter(|other| other.0 < rank).count()] = member;
                }
            } else {
                ranks.sort_unstable_by_key(|&(rank, _)| rank);
                for (slot, &(_, member)) in members.iter_mut().zip(&*ranks) {
                    *slot = member;
                }
            }
            ranks.clear();
        }
    }
}

/// Steps for each member of a list that is on the stack.
pub(super) struct Body {
    steps: Code<Flow>,
    cost: i64,
    of_pieces: bool,
}

impl Body {
    /// Runs for each member from `first` up that is still in the game, and pops them all.
    #[inline]
    pub fn run(&self, game: &Game, state: &mut State, first: usize) -> Flow {
        let flow = self.run_each(game, state, first);
        state.scratch.stack.truncate(first);
        flow
    }

    #[inline(always)]
    fn run_each(&self, game: &Game, state: &mut State, first: usize) -> Flow {
        let members = first..state.scratch.stack.len();
        state.spend(self.cost * members.len() as i64)?;
        for index in members {
            let member = state.scratch.stack[index];
            let was_removed =
                self.of_pieces && !state.field.piece(PieceRef::from_raw(member)).alive;
            if !was_removed {
                self.steps.run(game, state, member)?;
            }
        }
        CONTINUE
    }
}

impl Compiler<'_> {
    pub(super) fn body(&mut self, members: Members, binder: Binder, steps: &Step) -> Body {
        let (steps, cost) = self.costed_with_subject(binder, |this| this.step(steps));
        Body {
            steps,
            cost,
            of_pieces: matches!(members, Members::Pieces(_)),
        }
    }

    fn order(&mut self, binder: Binder, keys: &[OrderKey]) -> Order {
        let (keys, cost) = self.costed(|this| {
            let least_important_first = keys.iter().rev();
            least_important_first
                .map(|key| this.sort_key(binder, key))
                .collect()
        });
        Order { keys, cost }
    }

    fn sort_key(&mut self, binder: Binder, key: &OrderKey) -> SortKey {
        SortKey {
            highest_first: key.highest_first,
            value: self.with_subject(binder, |this| this.expr(&key.value)),
        }
    }

    /// Code that pushes a set's members on the stack, in order.
    pub(super) fn select(&mut self, set: &Set, order: &[OrderKey]) -> Code<Flow> {
        let (members, binder) = (set.members, set.binder);
        let test = self.fold(&set.test);
        let order = self.order(binder, order);
        with_set!(
            self,
            members,
            binder,
            &test,
            Needs::Order,
            |pool, test, cost| {
                Code::new(move |game, state, me| {
                    let first = state.scratch.stack.len();
                    let flow = pool.push_members(game, state, &test, (me, cost));
                    order.sort(game, state, first);
                    flow
                })
            }
        )
    }

    pub(super) fn for_each(&mut self, set: &Set, order: &[OrderKey], steps: &Step) -> Code<Flow> {
        let (members, binder) = (set.members, set.binder);
        if matches!(members, Members::Tiles(_)) && self.subjects.is_empty() {
            self.note_tile_beam(set, steps);
        }
        let test = self.fold(&set.test);
        let takes_all_as_they_come = test == Expr::ONE && order.is_empty();
        if let Some(kind) = OneKind::of(members).filter(|_| takes_all_as_they_come) {
            return self.for_whole_kind(kind, binder, steps);
        }
        let order = self.order(binder, order);
        let body = self.body(members, binder, steps);
        if takes_all_as_they_come && let Pool::Listed(cells) = self.pool(members) {
            // These members are the same in every turn.
            let reach = self.reach_of_beams(&cells, binder, steps);
            return Code::new(move |game, state, _| {
                state.spend(body.cost * cells.len() as i64)?;
                if reach
                    .as_ref()
                    .is_some_and(|cells| beam::all_miss(state, cells))
                {
                    return CONTINUE;
                }
                (cells.iter()).try_for_each(|&cell| body.steps.run(game, state, cell))
            });
        }
        with_set!(
            self,
            members,
            binder,
            &test,
            Needs::Order,
            |pool, test, cost| {
                Code::new(move |game, state, me| {
                    let first = state.scratch.stack.len();
                    let flow = pool.push_members(game, state, &test, (me, cost));
                    if state.scratch.stack.len() == first {
                        return flow;
                    }
                    order.sort(game, state, first);
                    body.run(game, state, first)
                })
            }
        )
    }

    /// The roster itself is the list of members. An `if` is tested in the loop's own closure.
    fn for_whole_kind(&mut self, kind: OneKind, binder: Binder, steps: &Step) -> Code<Flow> {
        let (test, steps) = match steps {
            Step::If(test, then, otherwise) if otherwise.is_nothing() => (self.fold(test), &**then),
            _ => (Expr::ONE, steps),
        };
        if test == Expr::ONE
            && let Some(fused) = self.fuse_with_verb(kind, binder, steps)
        {
            return fused;
        }
        let (steps, steps_cost) = self.costed_with_subject(binder, |this| this.step(steps));
        with_member_shape!(
            self, binder, &test,
            [Const, With<Me>, Or<On<At<Me>>, With<Me>>],
            |test, test_cost| Code::new(move |game, state, _| {
                kind.act_in_turn(state, test_cost + steps_cost, |state, piece| {
                    if !test.holds(game, state, piece) {
                        return CONTINUE;
                    }
                    steps.run(game, state, piece)
                })
            })
        )
    }

    /// The verbs that whole kinds most often take run in the loop itself, with no call for each piece.
    fn fuse_with_verb(&mut self, kind: OneKind, binder: Binder, step: &Step) -> Option<Code<Flow>> {
        match step {
            Step::Site(_, verb) if !self.coverage => self.fuse_with_verb(kind, binder, verb),
            Step::Play => Some(Code::new(move |game, state, _| {
                kind.act_in_turn(state, 1, |state, piece| actions::play(game, state, piece))
            })),
            Step::Move {
                direction,
                steps,
                cause,
            } if *steps == Expr::ONE => Some(self.step_whole_kind(kind, binder, direction, *cause)),
            _ => None,
        }
    }

    fn step_whole_kind(
        &mut self,
        kind: OneKind,
        binder: Binder,
        direction: &Expr,
        cause: Cause,
    ) -> Code<Flow> {
        let direction = self.fold(direction);
        if Toward::<At<Me>, At<First>>::fits(&direction, Some(binder))
            && let Op::First(chased) = direction.args[1].args[0].op
            && chased != kind.0
        {
            return Code::new(move |game, state, _| chase(game, state, kind.0, chased, cause));
        }
        with_member_shape!(self, binder, &direction, [Const], |direction, cost| {
            Code::new(move |game, state, _| {
                kind.act_in_turn(state, cost, |state, piece| {
                    let dir = direction.value(game, state, piece);
                    movement::step(game, state, piece, dir, cause)
                })
            })
        })
    }
}
