//! Where the members of a set are looked for.
//!
//! A set is `KINDS where TEST`. Its *candidates* are all that are of those kinds, before the test: pieces in order of
//! id, cells in reading order. Scanning the board for them would make every turn cost by the size of the board. So a
//! *pool* is chosen at load, as the smallest list that is sure to hold them all.

use std::sync::Arc;

use super::Compiler;
use super::shapes::Shape;
use super::walks::{Finder, Needs};
use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef, Raw};
use crate::engine::mechanics::walks::each_direction;
use crate::engine::state::{CONTINUE, Extent, Flow, GROUND, Piece, STOP, State};
use crate::rules::{Directions, Expr, Kinds, Members, each_kind};

/// How a look through the candidates ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Search {
    Found,
    NotFound,
    OverBudget,
}

/// Each method takes `cost` from the budget for each candidate, and has `me` as the subject outside the set.
/// Its closure must not change the field.
pub(super) trait Candidates: Sized + Send + Sync + 'static {
    /// Tries the candidates in order until one is `wanted`.
    fn search(
        &self,
        game: &Game,
        state: &mut State,
        me_and_cost: (i32, i64),
        wanted: impl FnMut(&mut State, i32) -> bool,
    ) -> Search;

    #[inline(always)]
    fn each(
        &self,
        game: &Game,
        state: &mut State,
        (me, cost): (i32, i64),
        mut visit: impl FnMut(&mut State, i32),
    ) -> Flow {
        let search = self.search(
            game,
            state,
            (me, cost),
            #[inline(always)]
            |state, candidate| {
                visit(state, candidate);
                false
            },
        );
        match search {
            Search::OverBudget => STOP,
            Search::Found | Search::NotFound => CONTINUE,
        }
    }

    /// Pushes the candidates that pass the test on the stack.
    #[inline(always)]
    fn push_members(
        &self,
        game: &Game,
        state: &mut State,
        test: &impl Shape,
        (me, cost): (i32, i64),
    ) -> Flow {
        push_in_order(self, game, state, test, (me, cost))
    }
}

#[inline(always)]
fn push_in_order(
    candidates: &impl Candidates,
    game: &Game,
    state: &mut State,
    test: &impl Shape,
    me_and_cost: (i32, i64),
) -> Flow {
    candidates.each(
        game,
        state,
        me_and_cost,
        #[inline(always)]
        |state, candidate| {
            if test.holds(game, state, candidate) {
                state.scratch.stack.push(candidate);
            }
        },
    )
}

/// The pieces of one kind, straight from their roster.
///
/// This is the common case. It is a type apart from [`Pool`] so that loops over it are compiled apart, with no match.
#[derive(Clone, Copy)]
pub(super) struct OneKind(pub u8);

impl OneKind {
    pub fn of(members: Members) -> Option<Self> {
        match members {
            Members::Pieces(kinds) if kinds.is_power_of_two() => each_kind(kinds).next().map(Self),
            _ => None,
        }
    }

    /// As [`Candidates::each`], but `act` may change the field.
    ///
    /// A `for` has its members fixed on entry, which this gives without copying them. A piece that is added meanwhile
    /// comes after the roster's last. One that is removed is skipped, and still leads on to the next.
    #[inline(always)]
    pub fn act_in_turn(
        self,
        state: &mut State,
        cost: i64,
        mut act: impl FnMut(&mut State, PieceRef) -> Flow,
    ) -> Flow {
        let roster = state.field.roster(self.0);
        state.spend(cost * i64::from(roster.count))?;
        let mut piece = roster.first;
        while piece.is_some() && piece <= roster.last {
            let Piece { next, alive, .. } = *state.field.piece(piece);
            if alive {
                act(state, piece)?;
            }
            piece = next;
        }
        CONTINUE
    }
}

impl Candidates for OneKind {
    #[inline(always)]
    fn search(
        &self,
        _: &Game,
        state: &mut State,
        (_, cost): (i32, i64),
        mut wanted: impl FnMut(&mut State, i32) -> bool,
    ) -> Search {
        let roster = state.field.roster(self.0);
        if state.spend(cost * i64::from(roster.count)).is_break() {
            return Search::OverBudget;
        }
        let mut piece = roster.first;
        while piece.is_some() {
            let next = state.field.piece(piece).next;
            if wanted(state, piece.raw()) {
                return Search::Found;
            }
            piece = next;
        }
        Search::NotFound
    }
}

pub(super) enum Pool {
    Pieces(Kinds),
    /// The cells of tiles that never change.
    Listed(Arc<[Cell]>),
    /// Tiles that play can change, and the cells where they start. They can only be there or on a repainted cell.
    Changing(Kinds, Arc<[Cell]>),
    /// Tiles that may be anywhere: the ground, or with every bit set any cell at all.
    Anywhere(Kinds),
    Directions(Directions),
    /// What a walk finds.
    Found(Box<Finder>),
}

impl Pool {
    /// A fixed list of cells that has every candidate in it, and the tiles that make a cell one. `None` if there is none.
    pub fn superset<'a>(&'a self, game: &'a Game) -> Option<(&'a Arc<[Cell]>, Kinds)> {
        match self {
            Self::Pieces(_) | Self::Directions(_) | Self::Found(_) => None,
            Self::Listed(cells) => Some((cells, Kinds::MAX)),
            Self::Changing(tiles, _) | Self::Anywhere(tiles) => Some((&game.terrain.cells, *tiles)),
        }
    }
}

impl Candidates for Pool {
    #[inline(always)]
    fn push_members(
        &self,
        game: &Game,
        state: &mut State,
        test: &impl Shape,
        (me, cost): (i32, i64),
    ) -> Flow {
        match self {
            Self::Found(finder) if finder.has_test_for_any_order => {
                finder.push_each_once(game, state, me, |state, candidate| {
                    state.spend(cost).is_continue() && test.holds(game, state, candidate)
                });
                state.spend(0)
            }
            _ => push_in_order(self, game, state, test, (me, cost)),
        }
    }

    fn search(
        &self,
        game: &Game,
        state: &mut State,
        (me, cost): (i32, i64),
        mut wanted: impl FnMut(&mut State, i32) -> bool,
    ) -> Search {
        let first = state.scratch.stack.len();
        match self {
            Self::Listed(cells) => {
                return search_list(state, cells.iter(), cost, |state, cell| {
                    wanted(state, cell.raw())
                });
            }
            Self::Anywhere(tiles) => {
                return search_list(state, game.terrain.cells.iter(), cost, |state, &cell| {
                    state.field.has_tile(cell, *tiles) && wanted(state, cell.raw())
                });
            }
            Self::Directions(set) => {
                return search_list(state, each_direction(*set), cost, |state, dir| {
                    wanted(state, dir.raw())
                });
            }
            Self::Found(finder) if finder.is_enough_as_found => {
                let is_found = finder.search(game, state, me, |state, candidate| {
                    state.spend(cost).is_break() || wanted(state, candidate)
                });
                return match is_found {
                    _ if state.scratch.steps_left < 0 => Search::OverBudget,
                    true => Search::Found,
                    false => Search::NotFound,
                };
            }
            Self::Found(finder) => finder.push_each_once(game, state, me, |_, _| true),
            Self::Pieces(kinds) if are_common(state, *kinds) => {
                return search_pieces(state, *kinds, cost, wanted);
            }
            Self::Pieces(kinds) => push_pieces(game, state, *kinds),
            Self::Changing(tiles, starting) => push_changing_cells(state, *tiles, starting),
        }
        // These candidates come from several lists, so they are put in order on the stack first.
        let gathered = first..state.scratch.stack.len();
        state.scratch.stack[first..].sort_unstable();
        let search = search_list(state, gathered.clone(), cost, |state, index| {
            let candidate = state.scratch.stack[index];
            wanted(state, candidate)
        });
        // What `wanted` pushed above them stays.
        state.scratch.stack.drain(gathered);
        search
    }
}

#[inline(always)]
fn search_list<T>(
    state: &mut State,
    list: impl Iterator<Item = T>,
    cost: i64,
    mut wanted: impl FnMut(&mut State, T) -> bool,
) -> Search {
    for item in list {
        if state.spend(cost).is_break() {
            return Search::OverBudget;
        }
        if wanted(state, item) {
            return Search::Found;
        }
    }
    Search::NotFound
}

/// Whether these kinds are enough of all the pieces for a look through those to beat sorting their rosters.
#[inline]
fn are_common(state: &State, kinds: Kinds) -> bool {
    state.field.pieces.len() <= 4 * count_of(state, kinds) + 32
}

#[inline]
fn count_of(state: &State, kinds: Kinds) -> usize {
    let counts = each_kind(kinds).map(|kind| state.field.roster(kind).count as usize);
    counts.sum()
}

/// It is charged as [`push_pieces`] and a search of what that pushes would be.
#[inline(always)]
fn search_pieces(
    state: &mut State,
    kinds: Kinds,
    cost: i64,
    mut wanted: impl FnMut(&mut State, i32) -> bool,
) -> Search {
    state.scratch.steps_left -= count_of(state, kinds) as i64;
    for piece in state.field.all_pieces() {
        let Piece {
            kind_bit,
            alive,
            extent,
            ..
        } = *state.field.piece(piece);
        if !(alive & (kind_bit & kinds != 0) & (extent != Extent::Further)) {
            continue;
        }
        if state.spend(cost).is_break() {
            return Search::OverBudget;
        }
        if wanted(state, piece.raw()) {
            return Search::Found;
        }
    }
    Search::NotFound
}

fn push_pieces(game: &Game, state: &mut State, kinds: Kinds) {
    // If the budget runs out here, whatever spends next is stopped too.
    let _ = each_kind(kinds).try_for_each(|kind| {
        OneKind(kind).each(game, state, (0, 1), |state, piece| {
            state.scratch.stack.push(piece);
        })
    });
}

fn push_changing_cells(state: &mut State, tiles: Kinds, starting: &[Cell]) {
    let field = &state.field;
    let untouched = starting.iter().filter(|&&it| !field.square(it).repainted);
    let painted = (field.repainted.iter()).filter(|&&it| field.has_tile(it, tiles));
    let cells = untouched.chain(painted).map(|cell| cell.raw());
    state.scratch.stack.extend(cells);
    state.scratch.steps_left -= (starting.len() + field.repainted.len()) as i64;
}

impl Compiler<'_> {
    /// The pool for a set with this folded test, and what is left to test of its candidates.
    pub(super) fn pool_and_test(
        &mut self,
        members: Members,
        test: &Expr,
        needs: Needs,
    ) -> (Pool, Expr) {
        match self.finder_in(members, test, needs) {
            Some((finder, rest)) => (Pool::Found(Box::new(finder)), rest),
            None => (self.pool(members), test.clone()),
        }
    }

    fn hidden_tiles(&self) -> Kinds {
        let tiles = self.game.rules.tiles.iter().enumerate();
        tiles
            .map(|(kind, tile)| Kinds::from(tile.hidden.is_some()) << kind)
            .sum()
    }

    pub(super) fn pool(&mut self, members: Members) -> Pool {
        let tiles = match members {
            Members::Pieces(kinds) => return Pool::Pieces(kinds),
            Members::Cells => return Pool::Anywhere(Kinds::MAX),
            Members::Directions(set) => return Pool::Directions(set),
            // Where hidden tiles start must not show, even in the work that a search is charged for.
            Members::Tiles(tiles) if tiles & (GROUND | self.hidden_tiles()) != 0 => {
                return Pool::Anywhere(tiles);
            }
            Members::Tiles(tiles) => tiles,
        };
        let starting = self.tile_cells.entry(tiles).or_insert_with(|| {
            let all_cells = &self.game.terrain.cells;
            // Loading has a budget too, or many sets on a large board could take minutes.
            self.board.scratch.steps_left -= all_cells.len() as i64 / 8;
            let has_them = |cell: &Cell| self.board.field.has_tile(*cell, tiles);
            all_cells.iter().copied().filter(has_them).collect()
        });
        match tiles & self.game.rules.changing_tiles {
            0 => Pool::Listed(Arc::clone(starting)),
            _ => Pool::Changing(tiles, Arc::clone(starting)),
        }
    }
}

/// Evaluates `$body` with a set's candidates, its folded test as a shape, and what one run of that test costs.
///
/// `$body` is compiled for each pair of candidates and shape. To keep their number down, only a loop over one kind of
/// piece has the common tests inlined.
macro_rules! with_set {
    ($compiler:ident, $members:expr, $binder:expr, $test:expr, $needs:expr, |$pool:ident, $shape:ident, $cost:ident| $body:expr) => {{
        let (pool, rest) = $compiler.pool_and_test($members, $test, $needs);
        match (OneKind::of($members), pool) {
            (Some($pool), Pool::Pieces(_)) => with_member_shape!(
                $compiler, $binder, &rest,
                [Const, On<At<Me>>, With<Me>, Var<Me>, Not<Var<Me>>, Equal<Var<Me>, Const>],
                |$shape, $cost| $body
            ),
            (_, $pool) => with_member_shape!($compiler, $binder, &rest, [Const, Empty<Me>], |$shape, $cost| $body),
        }
    }};
}
pub(super) use with_set;

/// As `with_shape`, for a folded expression about each member of a loop. It also gives what one run costs.
///
/// The shapes listed must have no [`Any`](super::shapes::Any) in them: they are built before `$binder` is in scope.
macro_rules! with_member_shape {
    ($compiler:ident, $binder:expr, $expr:expr, [$($shape:ty),*], |$value:ident, $cost:ident| $body:expr) => {
        $(if <$shape>::fits($expr, Some($binder)) {
            let ($value, $cost) = (<$shape>::build($expr, $compiler), 1_i64);
            $body
        } else)* {
            let (code, $cost) = $compiler.costed_with_subject($binder, |this| this.operation($expr));
            let $value = Any(code);
            $body
        }
    };
}
pub(super) use with_member_shape;
