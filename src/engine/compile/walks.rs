//! Sets that are found by a walk from a cell.
//!
//! The checker makes the walk the first of a set's tests. Taken as it stands, that would walk once for each
//! candidate. So a loop takes it out of the test, and walks once to find its candidates.

use super::Compiler;
use super::passages::{Parts, Passage};
use crate::engine::game::{Code, Game};
use crate::engine::handles::{Cell, Raw};
use crate::engine::mechanics::walks::{Visit, walk};
use crate::engine::state::State;
use crate::rules::{Edge, Expr, Kinds, Members, Op, Walk};
use crate::syntax::expression::Operator;

/// What a loop needs of its candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    EachOnce,
    /// Each once, and in a set's usual order.
    Order,
}

pub(super) struct Finder {
    walk: Walk,
    /// Of piece, or of tile.
    kinds: Kinds,
    from: Code,
    directions: Code,
    passage: Passage,
    /// For each cell.
    cost: i64,
    /// Whether the candidates meet the loop's needs as they are found.
    pub is_enough_as_found: bool,
    /// Whether they may be tested as they are found, and put in order afterwards.
    pub has_test_for_any_order: bool,
}

impl Finder {
    /// Tries what it finds until one is `wanted`, or the budget is spent. `me` is the subject outside the set.
    #[inline]
    pub fn search(
        &self,
        game: &Game,
        state: &mut State,
        me: i32,
        mut wanted: impl FnMut(&mut State, i32) -> bool,
    ) -> bool {
        let from = self.from.value(game, state, me);
        let directions = self.directions.run(game, state, me);
        let gate = self.passage.gate(game, state, me);
        walk(
            game,
            state,
            (self.walk.path, from, directions),
            #[inline(always)]
            |state, cell| {
                if state.spend(self.cost).is_break() {
                    return Visit::Done;
                }
                let goes_on = gate.passes(&state.field, cell)
                    && (self.passage.rest.as_ref())
                        .is_none_or(|test| test.holds(game, state, cell));
                match (goes_on || self.walk.includes_ends)
                    && self.search_cell(state, cell, &mut wanted)
                {
                    true => Visit::Done,
                    false if goes_on => Visit::GoOn,
                    false => Visit::TurnBack,
                }
            },
        )
    }

    #[inline(always)]
    fn search_cell(
        &self,
        state: &mut State,
        cell: Cell,
        wanted: &mut impl FnMut(&mut State, i32) -> bool,
    ) -> bool {
        if !self.walk.finds_pieces {
            return state.field.has_tile(cell, self.kinds) && wanted(state, cell.raw());
        }
        let mut part = state.field.square(cell).top;
        while part.is_some() {
            let is_of_the_kinds = state.field.piece(part).kind_bit & self.kinds != 0;
            if is_of_the_kinds && wanted(state, state.field.whole(part).raw()) {
                return true;
            }
            part = state.field.piece(part).below;
        }
        false
    }

    /// Pushes on the stack, in order, what it finds and would `keep`.
    #[inline]
    pub fn push_each_once(
        &self,
        game: &Game,
        state: &mut State,
        me: i32,
        keep: impl Fn(&mut State, i32) -> bool,
    ) {
        let first = state.scratch.stack.len();
        self.search(game, state, me, |state, found| {
            if keep(state, found) {
                state.scratch.stack.push(found);
            }
            false
        });
        if state.scratch.stack.len() > first + 1 {
            sort_and_merge(&mut state.scratch.stack, first);
        }
    }
}

/// Leaves each value from `first` up once.
fn sort_and_merge(stack: &mut Vec<i32>, first: usize) {
    stack[first..].sort_unstable();
    let mut kept = first;
    for index in first..stack.len() {
        if kept == first || stack[kept - 1] != stack[index] {
            stack[kept] = stack[index];
            kept += 1;
        }
    }
    stack.truncate(kept);
}

impl Compiler<'_> {
    /// The walk with which a set's folded test begins, if it has one, and the rest of the test.
    pub(super) fn finder_in(
        &mut self,
        members: Members,
        test: &Expr,
        needs: Needs,
    ) -> Option<(Finder, Expr)> {
        let (walk, args, rest) = split(test)?;
        let kinds = match members {
            Members::Pieces(kinds) | Members::Tiles(kinds) => kinds,
            Members::Cells | Members::Directions(_) => Kinds::MAX,
        };
        let rules = &self.game.rules;
        let may_repeat =
            rules.edge == Edge::Wrap || walk.finds_pieces && rules.pieces.iter().any(|it| it.rigid);
        // Which member gets which random number depends on their order.
        let is_enough_as_found =
            !rest.draws() && (needs == Needs::Nothing || needs == Needs::EachOnce && !may_repeat);
        let finder = Finder {
            is_enough_as_found,
            has_test_for_any_order: !rest.draws(),
            ..self.finder(walk, kinds, args)
        };
        Some((finder, rest))
    }

    fn finder(&mut self, walk: Walk, kinds: Kinds, args: &[Expr]) -> Finder {
        let test = Parts::of(&args[3], walk.binder, true);
        let (passage, cost) = self.costed(|this| this.passage(walk.binder, &test));
        Finder {
            walk,
            kinds,
            from: self.operation(&args[1]),
            directions: self.operation(&args[2]),
            passage,
            cost,
            is_enough_as_found: true,
            has_test_for_any_order: true,
        }
    }

    /// The walk as a test of one member.
    pub(super) fn finds(&mut self, walk: Walk, args: &[Expr]) -> Code {
        let (member, finder) = (
            self.operation(&args[0]),
            self.finder(walk, Kinds::MAX, args),
        );
        Code::new(move |game, state, me| {
            let member = member.run(game, state, me);
            finder
                .search(game, state, me, |_, found| found == member)
                .raw()
        })
    }
}

fn split(test: &Expr) -> Option<(Walk, &[Expr], Expr)> {
    match (test.op, &test.args[..]) {
        (Op::Finds(walk), args) => Some((walk, args, Expr::ONE)),
        (Op::Binary(Operator::And), [left, right]) => {
            let (walk, args, between) = split(left)?;
            let rest = if between == Expr::ONE {
                right.clone()
            } else {
                between.and(right.clone())
            };
            Some((walk, args, rest))
        }
        _ => None,
    }
}
