//! The candidates of a set, before its test: pieces in order of id, cells in reading order.

use std::sync::Arc;

use super::Compiler;
use crate::engine::game::Game;
use crate::engine::state::{Piece, State};
use crate::engine::terrain::Cell;
use crate::rules::{Kinds, Members, each_kind};

pub(super) trait Candidates: Send + Sync + 'static {
    /// Shows each to `visit` until it returns false, and charges `cost` for each. False if it did not get to the end.
    /// `visit` must not change the field.
    fn each(
        &self,
        game: &Game,
        state: &mut State,
        cost: i64,
        visit: impl FnMut(&mut State, i32) -> bool,
    ) -> bool;
}

/// The pieces of one kind. This is the common case, and loops over it are compiled apart.
#[derive(Clone, Copy)]
pub(super) struct OneKind(pub usize);

impl OneKind {
    pub fn of(members: Members) -> Option<Self> {
        match members {
            Members::Pieces(kinds) if kinds.is_power_of_two() => {
                Some(Self(kinds.trailing_zeros() as usize))
            }
            _ => None,
        }
    }

    /// As [`Candidates::each`], but `visit` may change the field: it skips pieces that are removed or added meanwhile.
    #[inline(always)]
    pub fn each_in_turn(
        self,
        state: &mut State,
        cost: i64,
        mut visit: impl FnMut(&mut State, i32) -> bool,
    ) -> bool {
        let roster = state.field.rosters[self.0];
        if !state.spend(cost * i64::from(roster.count)) {
            return false;
        }
        let mut piece = roster.first;
        while piece != 0 && piece <= roster.last {
            let Piece { next, alive, .. } = *state.field.piece(piece.into());
            if alive && !visit(state, piece.into()) {
                return false;
            }
            piece = next;
        }
        true
    }
}

impl Candidates for OneKind {
    #[inline(always)]
    fn each(
        &self,
        _: &Game,
        state: &mut State,
        cost: i64,
        mut visit: impl FnMut(&mut State, i32) -> bool,
    ) -> bool {
        let roster = state.field.rosters[self.0];
        if !state.spend(cost * i64::from(roster.count)) {
            return false;
        }
        let mut piece = roster.first.into();
        while piece != 0 {
            let next = state.field.piece(piece).next;
            if !visit(state, piece) {
                return false;
            }
            piece = next.into();
        }
        true
    }
}

pub(super) enum Pool {
    Pieces(Kinds),
    /// The cells of tiles that never change.
    Listed(Arc<[Cell]>),
    /// Tiles that play can change, and the cells where they start.
    Changing(Kinds, Arc<[Cell]>),
    /// Tiles that may be anywhere: the ground, or with every bit set any cell at all.
    Anywhere(Kinds),
}

impl Pool {
    /// Cells among which every member is, and the tiles that make one a member. `None` for pieces.
    pub fn superset<'a>(&'a self, game: &'a Game) -> Option<(&'a [Cell], Kinds)> {
        match self {
            Self::Pieces(_) => None,
            Self::Listed(cells) => Some((cells, Kinds::MAX)),
            Self::Changing(tiles, _) | Self::Anywhere(tiles) => Some((&game.terrain.cells, *tiles)),
        }
    }

    /// Pushes candidates that have to be found and sorted on the stack.
    fn gather(&self, game: &Game, state: &mut State) {
        let first = state.scratch.stack.len();
        match self {
            Self::Pieces(kinds) => each_kind(*kinds).for_each(|kind| {
                OneKind(kind.into()).each(game, state, 1, |state, piece| {
                    state.scratch.stack.push(piece);
                    true
                });
            }),
            Self::Changing(tiles, starting) => {
                let field = &state.field;
                let untouched = starting
                    .iter()
                    .filter(|&&cell| !field.square(cell).repainted);
                let holds = |cell: &&Cell| field.square(**cell).tiles & tiles != 0;
                state
                    .scratch
                    .stack
                    .extend(untouched.chain(field.repainted.iter().filter(holds)));
                state.scratch.fuel -= (starting.len() + field.repainted.len()) as i64;
            }
            Self::Listed(_) | Self::Anywhere(_) => {}
        }
        state.scratch.stack[first..].sort_unstable();
    }
}

impl Candidates for Pool {
    fn each(
        &self,
        game: &Game,
        state: &mut State,
        cost: i64,
        mut visit: impl FnMut(&mut State, i32) -> bool,
    ) -> bool {
        match self {
            Self::Listed(cells) => cells
                .iter()
                .all(|&cell| state.spend(cost) && visit(state, cell)),
            Self::Anywhere(tiles) => game.terrain.cells.iter().all(|&cell| {
                state.spend(cost)
                    && (state.field.square(cell).tiles & tiles == 0 || visit(state, cell))
            }),
            Self::Pieces(_) | Self::Changing(..) => {
                let first = state.scratch.stack.len();
                self.gather(game, state);
                let end = state.scratch.stack.len();
                let finished = (first..end).all(|index| {
                    let candidate = state.scratch.stack[index];
                    state.spend(cost) && visit(state, candidate)
                });
                // What `visit` pushed stays.
                state.scratch.stack.drain(first..end);
                finished
            }
        }
    }
}

impl Compiler<'_> {
    pub(super) fn pool(&mut self, members: Members) -> Pool {
        let tiles = match members {
            Members::Pieces(kinds) => return Pool::Pieces(kinds),
            Members::Cells => return Pool::Anywhere(Kinds::MAX),
            Members::Tiles(tiles) if tiles & 1 == 1 => return Pool::Anywhere(tiles),
            Members::Tiles(tiles) => tiles,
        };
        let cells = self.tile_cells.entry(tiles).or_insert_with(|| {
            self.blank.scratch.fuel -= self.game.terrain.cells.len() as i64 / 8;
            let holds = |cell: &Cell| self.blank.field.square(*cell).tiles & tiles != 0;
            self.game
                .terrain
                .cells
                .iter()
                .copied()
                .filter(holds)
                .collect()
        });
        match tiles & self.game.rules.changing_tiles {
            0 => Pool::Listed(Arc::clone(cells)),
            _ => Pool::Changing(tiles, Arc::clone(cells)),
        }
    }
}

/// Evaluates `$body` with the candidates of a set and its folded test. For one kind of piece, common tests are inlined.
macro_rules! with_set {
    ($compiler:ident, $members:expr, $binder:expr, $test:expr, |$pool:ident, $passes:ident, $cost:ident| $body:expr) => {
        match OneKind::of($members) {
            Some($pool) => with_test!($compiler, $binder, $test, |$passes, $cost| $body),
            None => {
                let $pool = $compiler.pool($members);
                with_test!($compiler, $binder, $test, [Const], |$passes, $cost| $body)
            }
        }
    };
}
pub(super) use with_set;

/// Evaluates `$body` with a folded test on `$binder`'s subject, and what one run of it costs.
macro_rules! with_test {
    ($compiler:ident, $binder:expr, $test:expr, |$passes:ident, $cost:ident| $body:expr) => {
        with_test!(
            $compiler, $binder, $test,
            [Const, On<At<Me>>, With<Me>, Var<Me>, Not<Var<Me>>, Equal<Var<Me>, Const>],
            |$passes, $cost| $body
        )
    };
    ($compiler:ident, $binder:expr, $test:expr, [$($shape:ty),*], |$passes:ident, $cost:ident| $body:expr) => {
        $(if <$shape>::fits($test, Some($binder)) {
            let ($passes, $cost) = (<$shape>::build($test, $compiler), 1_i64);
            $body
        } else)* {
            let ($passes, $cost) = $compiler.costed(|this| Any::from(this.under($binder, |this| this.operation($test))));
            $body
        }
    };
}
pub(super) use with_test;
