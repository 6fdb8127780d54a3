//! Routes from neighbour to neighbour, which walls stop and which go round the tiles to be avoided.

use std::sync::OnceLock;

use crate::engine::game::Game;
use crate::engine::handles::{Cell, Dir};
use crate::engine::state::State;
use crate::grid::Direction;
use crate::rules::Kinds;

/// Boards up to this many cells keep the distances to each target that is asked for.
const MOST_REMEMBERED_CELLS: usize = 2_048;
/// They do so for only this many sets of tiles to avoid, since each can come to 32 MB, and no budget pays for it.
const MOST_REMEMBERED_SETS: usize = 8;
/// This is also `unlimited`, which is the distance that rules read where there is no route.
pub const UNREACHED: i32 = i32::MAX;

#[inline]
pub fn next_cell(game: &Game, state: &State, cell: Cell, dir: Dir) -> Cell {
    if state.field.square(cell).open_sides.has(dir) {
        cell.plus(game.terrain.stride(dir))
    } else if game.terrain.wraps() {
        game.terrain.straight_on(cell, dir)
    } else {
        Cell::NONE
    }
}

/// `CELL + DIRECTION`: the next cell by the edge rule, whatever walls there are.
#[inline(always)]
pub fn neighbour(game: &Game, state: &State, cell: Cell, dir: Dir) -> Cell {
    if state.field.square(cell).open_sides.has(dir) {
        cell.plus(game.terrain.stride(dir))
    } else {
        game.terrain.neighbour(cell, dir)
    }
}

/// A breadth-first search. It shows `visit` each ring of equally distant cells, in reading order, with the distances
/// so far, until that answers. The last ring is empty.
pub fn flood<T>(
    game: &Game,
    state: &mut State,
    from: Cell,
    avoiding: Kinds,
    mut visit: impl FnMut(&mut State, &[Cell], &[i32]) -> Option<T>,
) -> Option<T> {
    let mut lists = state.scratch.spare_floods.pop().unwrap_or_default();
    let (cells, distances) = (&mut lists.cells, &mut lists.distances);
    distances.resize(game.terrain.index_count(), UNREACHED);
    distances[from.index()] = 0;
    cells.push(from);
    let (mut ring, directions) = (0..1, game.rules.neighbours.directions());
    let answer = loop {
        cells[ring.clone()].sort_unstable();
        let answer = visit(state, &cells[ring.clone()], distances);
        let cost = (directions.len() * ring.len()) as i64;
        if answer.is_some() || ring.is_empty() || state.spend(cost).is_break() {
            break answer;
        }
        for index in ring.clone() {
            let cell = cells[index];
            for &direction in directions {
                let next = next_cell(game, state, cell, direction.into());
                let is_new = next.is_some() && distances[next.index()] == UNREACHED;
                if is_new && !state.field.has_tile(next, avoiding) {
                    distances[next.index()] = distances[cell.index()] + 1;
                    cells.push(next);
                }
            }
        }
        ring = ring.end..cells.len();
    };
    // Wiping only what was reached keeps a short search cheap on a large board.
    for cell in cells.drain(..) {
        distances[cell.index()] = UNREACHED;
    }
    state.scratch.spare_floods.push(lists);
    answer
}

/// A shortest route. Of several, it is the one whose first step comes first clockwise from north.
#[derive(Clone, Copy)]
pub struct Route {
    pub length: i32,
    pub first_step: Dir,
}

/// Finds shortest routes that avoid some tiles.
pub struct Routes {
    avoiding: Kinds,
    /// Distances by target, then by cell. Empty if those tiles change, or there is no room.
    remembered: Vec<OnceLock<Box<[i32]>>>,
}

impl Routes {
    /// `earlier` is how many the game has already.
    pub fn new(game: &Game, avoiding: Kinds, earlier: usize) -> Self {
        let has_room =
            game.terrain.cells.len() <= MOST_REMEMBERED_CELLS && earlier < MOST_REMEMBERED_SETS;
        let mut remembered = vec![];
        if has_room && avoiding & game.rules.changing_tiles == 0 {
            remembered.resize_with(game.terrain.index_count(), OnceLock::new);
        }
        Self {
            avoiding,
            remembered,
        }
    }

    pub fn shortest(&self, game: &Game, state: &mut State, from: Cell, to: Cell) -> Route {
        let without_a_step = |length| Route {
            length,
            first_step: Dir::NONE,
        };
        if from == to || from.is_none() || to.is_none() {
            return without_a_step(0);
        }
        // The search starts at the target, so the distances of the cells beside `from` give its first step.
        let directions = game.rules.neighbours.directions();
        let mut beside = [Cell::NONE; Direction::ALL.len()];
        for (cell, &way) in beside.iter_mut().zip(directions) {
            *cell = next_cell(game, state, from, way.into());
        }
        let best = |distances: &[i32]| {
            let measured = beside
                .iter()
                .zip(directions)
                .map(|(cell, &way)| (distances[cell.index()], way));
            let (distance, way) = measured.min()?;
            (distance != UNREACHED).then(|| Route {
                length: distance + 1,
                first_step: way.into(),
            })
        };
        let found = match self.remembered.get(to.index()) {
            Some(table) => best(table.get_or_init(|| self.all_distances(game, state, to))),
            None => flood(game, state, to, self.avoiding, |_, _, so_far| best(so_far)),
        };
        found.unwrap_or(without_a_step(UNREACHED))
    }

    fn all_distances(&self, game: &Game, state: &mut State, to: Cell) -> Box<[i32]> {
        // Whichever play fills the table must not pay for it, or budgets would depend on threads.
        let steps_left = std::mem::replace(&mut state.scratch.steps_left, i64::MAX);
        let all = flood(game, state, to, self.avoiding, |_, ring, distances| {
            ring.is_empty().then(|| distances.into())
        });
        state.scratch.steps_left = steps_left;
        all.expect("with no limit on steps, a search runs to its last, empty ring")
    }
}
