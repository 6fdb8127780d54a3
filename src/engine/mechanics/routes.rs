//! Walks of orthogonal steps, which walls stop and which go round the tiles to be avoided.

use std::sync::OnceLock;

use crate::engine::game::Game;
use crate::engine::state::State;
use crate::engine::terrain::Cell;
use crate::grid::Direction;
use crate::rules::{Kinds, direction_value};

/// Boards up to this many cells keep the distances to each target that is asked for.
const MOST_REMEMBERED_CELLS: usize = 2_048;
const UNREACHED: i32 = i32::MAX;

/// A breadth-first search. It is wiped by retracing it, so a short search costs little on a large board.
#[derive(Clone, Debug, Default)]
pub(in crate::engine) struct Trail {
    /// By cell.
    distances: Vec<i32>,
    /// The cells reached, nearest first.
    cells: Vec<Cell>,
}

impl State {
    #[inline]
    fn walk_on(&self, game: &Game, cell: Cell, direction: Direction) -> Cell {
        let direction = direction_value(Some(direction));
        match self.field.square(cell).exits >> direction & 1 {
            1 => cell + game.terrain.stride(direction),
            _ => game.terrain.straight_on(cell, direction),
        }
    }

    /// Shows `visit` each ring of equally distant cells, in reading order, with the distances so far, until it answers.
    pub(in crate::engine) fn spread<T>(
        &mut self,
        game: &Game,
        (from, avoiding): (Cell, Kinds),
        mut visit: impl FnMut(&mut Self, &[Cell], &[i32]) -> Option<T>,
    ) -> Option<T> {
        let mut trail = self.scratch.trails.pop().unwrap_or_default();
        trail.distances.resize(game.terrain.room(), UNREACHED);
        trail.distances[from as usize] = 0;
        trail.cells.push(from);
        let mut ring = 0..1;
        let answer = loop {
            trail.cells[ring.clone()].sort_unstable();
            let answer = visit(self, &trail.cells[ring.clone()], &trail.distances);
            if answer.is_some() || ring.is_empty() || !self.spend(4 * ring.len() as i64) {
                break answer;
            }
            for index in ring.clone() {
                let cell = trail.cells[index];
                for next in
                    Direction::ORTHOGONAL.map(|direction| self.walk_on(game, cell, direction))
                {
                    let is_new = next != 0 && trail.distances[next as usize] == UNREACHED;
                    if is_new && self.field.square(next).tiles & avoiding == 0 {
                        trail.distances[next as usize] = trail.distances[cell as usize] + 1;
                        trail.cells.push(next);
                    }
                }
            }
            ring = ring.end..trail.cells.len();
        };
        for cell in trail.cells.drain(..) {
            trail.distances[cell as usize] = UNREACHED;
        }
        self.scratch.trails.push(trail);
        answer
    }
}

/// Shortest walks that avoid some tiles.
pub(in crate::engine) struct Routes {
    avoiding: Kinds,
    /// By target, then by cell. Empty if the board is large or its tiles change.
    remembered: Vec<OnceLock<Box<[i32]>>>,
}

impl Routes {
    pub fn new(game: &Game, avoiding: Kinds) -> Self {
        let remember = game.terrain.cells.len() <= MOST_REMEMBERED_CELLS
            && avoiding & game.rules.changing_tiles == 0;
        let targets = if remember { game.terrain.room() } else { 0 };
        Self {
            avoiding,
            remembered: (0..targets).map(|_| OnceLock::new()).collect(),
        }
    }

    /// The length of a shortest walk, `unlimited` if there is none, and its first step: the first clockwise from north.
    pub fn first_step(&self, game: &Game, state: &mut State, from: Cell, to: Cell) -> (i32, i32) {
        if from == to || from == 0 || to == 0 {
            return (0, 0);
        }
        let ways = Direction::ORTHOGONAL
            .map(|direction| (state.walk_on(game, from, direction), direction));
        let best = |distances: &[i32]| {
            let (distance, way) = ways
                .map(|(cell, way)| (distances[cell as usize], way))
                .into_iter()
                .min()?;
            (distance != UNREACHED).then(|| (distance + 1, direction_value(Some(way))))
        };
        let found = match self.remembered.get(to as usize) {
            Some(remembered) => best(remembered.get_or_init(|| {
                // Whichever play fills the table must not pay for it, or budgets would depend on threads.
                let fuel = std::mem::replace(&mut state.scratch.fuel, i64::MAX);
                let all = state.spread(game, (to, self.avoiding), |_, ring, all| {
                    ring.is_empty().then(|| all.into())
                });
                state.scratch.fuel = fuel;
                all.expect("with fuel enough, a search runs to its last, empty ring")
            })),
            None => state.spread(game, (to, self.avoiding), |_, _, distances| best(distances)),
        };
        found.unwrap_or((UNREACHED, 0))
    }
}
