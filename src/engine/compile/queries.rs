//! Questions about sets.

use super::pools::{Candidates, OneKind, Pool, with_set, with_test};
use super::shapes::*;
use super::{Code, Compiler, code};
use crate::engine::game::Game;
use crate::engine::state::State;
use crate::rules::{Binder, Expr, Kinds, Members, Query};

/// Random cells tried before all are scanned. Changing it changes stored games.
const DRAWS_BEFORE_A_SCAN: usize = 64;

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
        match (query, OneKind::of(members)) {
            (Query::Count, Some(OneKind(kind))) if *test == Expr::ONE => {
                code(move |_, state, _| state.field.rosters[kind].count)
            }
            (Query::Any, Some(OneKind(kind))) if *test == Expr::ONE => {
                code(move |_, state, _| (state.field.rosters[kind].count > 0).into())
            }
            (Query::Count, _) => with_set!(self, members, binder, test, |pool, passes, cost| {
                code(move |game, state, _| {
                    let mut count = 0;
                    pool.each(game, state, cost, |state, member| {
                        count += passes.eval(game, state, member);
                        true
                    });
                    count
                })
            }),
            (Query::Any, _) => with_set!(self, members, binder, test, |pool, passes, cost| {
                code(move |game, state, _| {
                    (!pool.each(game, state, cost, |state, member| {
                        passes.eval(game, state, member) == 0
                    }))
                    .into()
                })
            }),
            (Query::Sum, _) => self.total(members, binder, args, i32::saturating_add),
            (Query::Min, _) => self.total(members, binder, args, i32::min),
            (Query::Max, _) => self.total(members, binder, args, i32::max),
            (Query::Random { stream }, _) => {
                let pool = self.pool(members);
                with_test!(self, binder, test, [Empty<Me>], |passes, cost| {
                    code(move |game, state, _| random(game, state, &pool, &passes, cost, stream))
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
        let pool = self.pool(members);
        let ([passes, value], cost) =
            self.costed(|this| [0, 1].map(|arg| this.under(binder, |it| it.operation(&args[arg]))));
        code(move |game, state, _| {
            let mut total = None;
            pool.each(game, state, cost, |state, member| {
                if passes(game, state, member) != 0 {
                    let value = value(game, state, member);
                    total = Some(total.map_or(value, |total| combine(total, value)));
                }
                true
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
        let (passes, cost) =
            self.costed(|this| this.under(binder, |this| this.operation(&args[0])));
        let pool = self.pool(members);
        if avoiding == 0 && self.game.terrain.walls.is_empty() && !matches!(pool, Pool::Anywhere(_))
        {
            // Nothing is in the way, so the members can be measured without walking to them.
            return code(move |game, state, me| {
                let from = from(game, state, me);
                let mut best = (i32::MAX, 0, 0);
                pool.each(game, state, cost, |state, member| {
                    let cell = if matches!(pool, Pool::Pieces(_)) {
                        state.field.piece(member).at
                    } else {
                        member
                    };
                    let rank = (game.terrain.distance(from, cell), cell, member);
                    if cell != 0 && from != 0 && rank < best && passes(game, state, member) != 0 {
                        best = rank;
                    }
                    true
                });
                best.2
            });
        }
        let first_on = move |game: &Game, state: &mut State, cell: i32| {
            let passes =
                |state: &mut State, member| state.spend(cost) && passes(game, state, member) != 0;
            match members {
                Members::Tiles(tiles) if state.field.square(cell).tiles & tiles == 0 => None,
                Members::Tiles(_) | Members::Cells => passes(state, cell).then_some(cell),
                Members::Pieces(kinds) => {
                    let (mut piece, mut first) = (i32::from(state.field.square(cell).top), None);
                    while piece != 0 {
                        let is_earlier = first.is_none_or(|first| piece < first);
                        if is_earlier
                            && state.field.piece(piece).kind_bit & kinds != 0
                            && passes(state, piece)
                        {
                            first = Some(piece);
                        }
                        piece = state.field.piece(piece).below.into();
                    }
                    first
                }
            }
        };
        code(move |game, state, me| match from(game, state, me) {
            0 => 0,
            from => {
                let visit = |state: &mut State, ring: &[i32], _: &[i32]| {
                    ring.iter().find_map(|&it| first_on(game, state, it))
                };
                state.spread(game, (from, avoiding), visit).unwrap_or(0)
            }
        })
    }
}

#[inline(always)]
fn random(
    game: &Game,
    state: &mut State,
    pool: &Pool,
    passes: &impl Shape,
    cost: i64,
    stream: usize,
) -> i32 {
    if let Some((cells, tiles)) = pool.superset(game).filter(|(cells, _)| !cells.is_empty()) {
        for _ in 0..DRAWS_BEFORE_A_SCAN {
            let cell = cells[state.streams[stream].below(cells.len())];
            if state.field.square(cell).tiles & tiles != 0 && passes.eval(game, state, cell) != 0 {
                return cell;
            }
            if !state.spend(cost) {
                return 0;
            }
        }
    }
    random_by_scan(game, state, pool, passes, cost, stream)
}

#[inline(never)]
fn random_by_scan(
    game: &Game,
    state: &mut State,
    pool: &Pool,
    passes: &impl Shape,
    cost: i64,
    stream: usize,
) -> i32 {
    let first = state.scratch.stack.len();
    push_members(game, state, pool, passes, cost);
    let members = &state.scratch.stack[first..];
    let chosen = members
        .get(state.streams[stream].below(members.len()))
        .copied();
    state.scratch.stack.truncate(first);
    chosen.unwrap_or(0)
}

/// Pushes the candidates that pass on the stack. False if the budget ran out.
#[inline(always)]
pub(super) fn push_members(
    game: &Game,
    state: &mut State,
    pool: &impl Candidates,
    passes: &impl Shape,
    cost: i64,
) -> bool {
    pool.each(game, state, cost, |state, member| {
        if passes.eval(game, state, member) != 0 {
            state.scratch.stack.push(member);
        }
        true
    })
}
