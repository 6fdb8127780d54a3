//! Questions about sets.
//!
//! An expression cannot stop play. One that runs out of budget gives what it has so far, and the turn ends in an error.

use std::sync::Arc;

use super::Compiler;
use super::pools::{Candidates, OneKind, Pool, Search, with_member_shape, with_set};
use super::shapes::*;
use super::walks::Needs;
use crate::engine::game::{Code, Game};
use crate::engine::handles::{Cell, PieceRef, Raw};
use crate::engine::mechanics::routes::flood;
use crate::engine::state::State;
use crate::rules::{Binder, DRAWS_BEFORE_A_SCAN, Expr, Kinds, Members, Neighbours, Query};

impl Compiler<'_> {
    /// The arguments are folded.
    pub(super) fn query(
        &mut self,
        query: Query,
        members: Members,
        binder: Binder,
        args: &[Expr],
    ) -> Code {
        let test = &args[0];
        let whole_kind = OneKind::of(members).filter(|_| *test == Expr::ONE);
        match (query, whole_kind) {
            (Query::Count, Some(OneKind(kind))) => {
                Code::new(move |_, state, _| state.field.roster(kind).count)
            }
            (Query::Any, Some(OneKind(kind))) => {
                Code::new(move |_, state, _| (state.field.roster(kind).count > 0).raw())
            }
            (Query::Count, None) => with_set!(
                self,
                members,
                binder,
                test,
                Needs::EachOnce,
                |pool, test, cost| {
                    Code::new(move |game, state, me| {
                        let mut count = 0;
                        let _ = pool.each(game, state, (me, cost), |state, candidate| {
                            // A flag is 0 or 1.
                            count += test.eval(game, state, candidate);
                        });
                        count
                    })
                }
            ),
            (Query::Any, None) => with_set!(
                self,
                members,
                binder,
                test,
                Needs::Nothing,
                |pool, test, cost| {
                    Code::new(move |game, state, me| {
                        let passes = |state: &mut State, it: i32| test.holds(game, state, it);
                        (pool.search(game, state, (me, cost), passes) == Search::Found).raw()
                    })
                }
            ),
            (Query::Sum, _) => self.total(members, binder, args, i32::saturating_add),
            (Query::Min, _) => self.total(members, binder, args, i32::min),
            (Query::Max, _) => self.total(members, binder, args, i32::max),
            (Query::Random { stream }, _) => {
                let pool = self.pool(members);
                let guesses = pool
                    .superset(self.game)
                    .filter(|(cells, _)| !cells.is_empty());
                let guesses = guesses.map(|(cells, tiles)| (Arc::clone(cells), tiles));
                with_member_shape!(self, binder, test, [Empty<Me>], |test, cost| {
                    Code::new(move |game, state, _| {
                        let guess = |(cells, tiles): &(Arc<[Cell]>, Kinds)| {
                            guess(game, state, (cells, *tiles), &test, cost, stream)
                        };
                        let guessed = guesses.as_ref().and_then(guess);
                        guessed.unwrap_or_else(|| {
                            random_by_scan(game, state, &pool, &test, cost, stream)
                        })
                    })
                })
            }
            (Query::Nearest { avoiding }, _) => self.nearest(members, binder, args, avoiding),
        }
    }

    fn total(
        &mut self,
        members: Members,
        binder: Binder,
        args: &[Expr],
        combine: fn(i32, i32) -> i32,
    ) -> Code {
        let (pool, test) = self.pool_and_test(members, &args[0], Needs::Order);
        let takes_all = test == Expr::ONE;
        let ([test, value], cost) = self.costed(|this| {
            [&test, &args[1]].map(|arg| this.with_subject(binder, |this| this.operation(arg)))
        });
        Code::new(move |game, state, me| {
            let mut total = None;
            let _ = pool.each(game, state, (me, cost), |state, candidate| {
                if takes_all || test.holds(game, state, candidate) {
                    let value = value.run(game, state, candidate);
                    total = Some(total.map_or(value, |total| combine(total, value)));
                }
            });
            total.unwrap_or(0)
        })
    }

    fn nearest(
        &mut self,
        members: Members,
        binder: Binder,
        args: &[Expr],
        avoiding: Kinds,
    ) -> Code {
        let from = self.operation(&args[1]);
        let (test, cost) = self.costed_with_subject(binder, |this| this.operation(&args[0]));
        let pool = self.pool(members);
        // With nothing in the way, a route is as long as the distance. Measuring each candidate is then quicker than
        // a search outward, unless any cell might be one.
        let is_open_board = avoiding == 0
            && self.game.terrain.walls.is_empty()
            && self.game.rules.neighbours == Neighbours::Four;
        if is_open_board && !matches!(pool, Pool::Anywhere(_)) {
            return Code::new(move |game, state, me| {
                let from = from.value(game, state, me);
                nearest_by_distance(game, state, &pool, &test, cost, from)
            });
        }
        Code::new(move |game, state, me| {
            let from: Cell = from.value(game, state, me);
            if from.is_none() {
                return 0;
            }
            let passes = |state: &mut State, candidate: i32| {
                state.spend(cost).is_continue() && test.holds(game, state, candidate)
            };
            let nearest = flood(game, state, from, avoiding, |state, ring, _| {
                let mut cells = ring.iter();
                cells.find_map(|&cell| first_member_on(state, cell, members, passes))
            });
            nearest.unwrap_or(0)
        })
    }
}

fn nearest_by_distance(
    game: &Game,
    state: &mut State,
    pool: &Pool,
    test: &Code,
    cost: i64,
    from: Cell,
) -> i32 {
    // The distance, then the cell and the candidate to settle ties.
    let mut best = (i32::MAX, Cell::NONE, 0);
    let _ = pool.each(game, state, (0, cost), |state, candidate| {
        let cell = match pool {
            Pool::Pieces(_) => state.field.piece(PieceRef::from_raw(candidate)).at,
            _ => Cell::from_raw(candidate),
        };
        let rank = (game.terrain.distance(from, cell), cell, candidate);
        let is_nearer = cell.is_some() && from.is_some() && rank < best;
        if is_nearer && test.holds(game, state, candidate) {
            best = rank;
        }
    });
    best.2
}

/// The cell itself if it is a member; or of the pieces on it that are, the one with the lowest id.
fn first_member_on(
    state: &mut State,
    cell: Cell,
    members: Members,
    passes: impl Fn(&mut State, i32) -> bool,
) -> Option<i32> {
    let kinds = match members {
        Members::Tiles(tiles) if !state.field.has_tile(cell, tiles) => return None,
        Members::Tiles(_) | Members::Cells => {
            return passes(state, cell.raw()).then_some(cell.raw());
        }
        Members::Pieces(kinds) => kinds,
        Members::Directions(_) => return None,
    };
    let (mut piece, mut first) = (state.field.square(cell).top, None);
    while piece.is_some() {
        let is_earlier = first.is_none_or(|first| piece < first);
        // A piece of several cells is as near as its first.
        let is_candidate =
            state.field.piece(piece).kind_bit & kinds != 0 && state.field.whole(piece) == piece;
        if is_earlier && is_candidate && passes(state, piece.raw()) {
            first = Some(piece);
        }
        piece = state.field.piece(piece).below;
    }
    first.map(PieceRef::raw)
}

/// A random member among cells, if guessing finds one. On most boards a guess or two does, whatever their size.
#[inline(always)]
fn guess(
    game: &Game,
    state: &mut State,
    (cells, tiles): (&[Cell], Kinds),
    test: &impl Shape,
    cost: i64,
    stream: usize,
) -> Option<i32> {
    for _ in 0..DRAWS_BEFORE_A_SCAN {
        let cell = cells[state.streams[stream].below(cells.len())];
        if state.field.has_tile(cell, tiles) && test.holds(game, state, cell) {
            return Some(cell.raw());
        }
        if state.spend(cost).is_break() {
            return Some(0);
        }
    }
    None
}

#[inline(never)]
fn random_by_scan(
    game: &Game,
    state: &mut State,
    pool: &Pool,
    test: &impl Shape,
    cost: i64,
    stream: usize,
) -> i32 {
    let first = state.scratch.stack.len();
    let _ = pool.push_members(game, state, test, (0, cost));
    let members = &state.scratch.stack[first..];
    let index = state.streams[stream].below(members.len());
    let chosen = members.get(index).copied();
    state.scratch.stack.truncate(first);
    chosen.unwrap_or(0)
}
