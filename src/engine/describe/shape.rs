//! The shape of a piece of several cells.

use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef};
use crate::engine::state::{Extent, State};

/// The columns and rows from a piece's first cell to each of its cells.
///
/// Only a board makes such a piece, and nothing changes its shape. So that is read from the board, where it is
/// neither lifted nor lying across an edge that wraps.
pub fn offsets<'a>(
    game: &'a Game,
    state: &'a State,
    piece: PieceRef,
) -> impl Iterator<Item = [i32; 2]> + 'a {
    let field = &game.template.as_ref().unwrap_or(state).field;
    let own = state.field.piece(piece);
    let drawn = (own.extent == Extent::First).then(|| {
        let earlier = field.pieces[1..].partition_point(|it| it.id < own.id);
        PieceRef::from_index(earlier + 1)
    });
    let place = |cell: Cell| [game.terrain.x(cell), game.terrain.y(cell)];
    let others = drawn.into_iter().flat_map(move |first| {
        let [left, top] = place(field.piece(first).at);
        let cells = field
            .parts(first)
            .skip(1)
            .map(move |part| place(field.piece(part).at));
        cells.map(move |[x, y]| [x - left, y - top])
    });
    std::iter::once([0, 0]).chain(others)
}
