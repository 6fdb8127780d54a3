//! The cells that a set's `at`, `beside`, `along` or `linked to` comes to. Thin walls stop a walk, as does an edge
//! that does not wrap.

use super::routes::{UNREACHED, next_cell};
use crate::engine::game::Game;
use crate::engine::handles::{Cell, Dir, Raw};
use crate::engine::state::{Field, State};
use crate::rules::{Directions, Kinds, Path, each_kind};

/// Clockwise from north.
#[inline]
pub fn each_direction(set: Directions) -> impl Iterator<Item = Dir> {
    each_kind(set as Kinds).map(|value| Dir::from_raw(value.into()))
}

/// What a walk makes of one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    GoOn,
    /// This way ends here, and the others go on.
    TurnBack,
    Done,
}

/// True if a visit ended it. On a board that wraps, two directions may come to one cell.
#[inline]
pub fn walk(
    game: &Game,
    state: &mut State,
    (path, from, directions): (Path, Cell, Directions),
    mut visit: impl FnMut(&mut State, Cell) -> Visit,
) -> bool {
    if from.is_none() {
        return false;
    }
    match path {
        Path::At => visit(state, from) == Visit::Done,
        Path::Linked => spread(game, state, from, directions, visit),
        Path::Beside | Path::Along => {
            for dir in each_direction(ways_out(game, state, from, directions)) {
                let mut cell = next_cell(game, state, from, dir);
                while cell.is_some() && cell != from {
                    match visit(state, cell) {
                        Visit::Done => return true,
                        Visit::GoOn if path == Path::Along => {
                            cell = next_cell(game, state, cell, dir)
                        }
                        Visit::GoOn | Visit::TurnBack => break,
                    }
                }
            }
            false
        }
    }
}

/// How many cells in a row pass, from the one after `from`. The edge must not wrap.
#[inline(always)]
pub fn run_length(
    game: &Game,
    field: &Field,
    from: Cell,
    dir: Dir,
    passes: impl Fn(Cell) -> bool,
) -> i32 {
    let (mut cell, stride, mut length) = (from, game.terrain.stride(dir), 0);
    while field.square(cell).open_sides.has(dir) {
        cell = cell.plus(stride);
        if !passes(cell) {
            break;
        }
        length += 1;
    }
    length
}

/// Those of the directions in which a step from the cell may lead anywhere.
#[inline(always)]
fn ways_out(game: &Game, state: &State, cell: Cell, directions: Directions) -> Directions {
    if game.terrain.wraps() {
        directions
    } else {
        directions & state.field.square(cell).open_sides.as_set()
    }
}

fn spread(
    game: &Game,
    state: &mut State,
    from: Cell,
    directions: Directions,
    mut visit: impl FnMut(&mut State, Cell) -> Visit,
) -> bool {
    let mut lists = state.scratch.spare_floods.pop().unwrap_or_default();
    let (cells, marks) = (&mut lists.cells, &mut lists.distances);
    marks.resize(game.terrain.index_count(), UNREACHED);
    marks[from.index()] = 0;
    cells.push(from);
    let (mut next, mut last_visit) = (0, Visit::GoOn);
    while let Some(&cell) = cells.get(next).filter(|_| last_visit != Visit::Done) {
        next += 1;
        last_visit = visit(state, cell);
        if last_visit != Visit::GoOn {
            continue;
        }
        // Whether a cell is new cannot be foreseen, so each is written, and kept by a sum with no branch.
        let mut found = cells.len();
        cells.extend([Cell::NONE; 8]);
        let (room, marks) = (&mut cells[..], &mut marks[..]);
        let mut note = |beside: Cell| {
            room[found] = beside;
            found += usize::from(std::mem::replace(&mut marks[beside.index()], 0) == UNREACHED);
        };
        let open = state.field.square(cell).open_sides.as_set();
        each_direction(directions & open).for_each(|dir| note(cell.plus(game.terrain.stride(dir))));
        if game.terrain.wraps() {
            let beyond =
                each_direction(directions & !open).map(|dir| game.terrain.straight_on(cell, dir));
            beyond.filter(|it| it.is_some()).for_each(note);
        }
        cells.truncate(found);
    }
    for cell in cells.drain(..) {
        marks[cell.index()] = UNREACHED;
    }
    state.scratch.spare_floods.push(lists);
    last_visit == Visit::Done
}
