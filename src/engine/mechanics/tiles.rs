//! `paint` and `erase`.

use crate::engine::describe::{emit, tile_on};
use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef};
use crate::engine::report::Change;
use crate::engine::state::{GROUND, Mark, State};
use crate::rules::each_kind;

/// Painting the ground erases every other tile. A number below 0 becomes 0, since no symbol could show it.
pub fn paint(game: &Game, state: &mut State, cell: Cell, kind: u8, mut mark: Mark) {
    let (painted, present) = (1 << kind, state.field.square(cell).tiles);
    if painted == GROUND {
        return each_kind(present & !GROUND).for_each(|kind| erase(game, state, cell, kind));
    }
    mark.number = mark.number.max(0);
    let is_there = present & painted != 0 && state.field.mark(cell, painted) == mark;
    if cell.is_none() || is_there {
        return;
    }
    state.field.paint(cell, kind, mark);
    emit(game, state, PieceRef::NONE, move |state| {
        Some(Change::Paint {
            at: game.terrain.point(cell)?,
            tile: game.tile_state(tile_on(state, cell, kind)),
        })
    });
}

pub fn erase(game: &Game, state: &mut State, cell: Cell, kind: u8) {
    if !state.field.has_tile(cell, 1 << kind) {
        return;
    }
    state.field.erase(cell, kind);
    emit(game, state, PieceRef::NONE, move |_| {
        Some(Change::Erase {
            at: game.terrain.point(cell)?,
            tile: game.rules.tiles[usize::from(kind)].name.clone(),
        })
    });
}
