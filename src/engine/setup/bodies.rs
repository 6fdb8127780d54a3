//! Which of a board's drawn cells make one rigid piece.

use std::collections::HashMap;

use crate::board::Placement;
use crate::engine::game::Game;
use crate::engine::handles::PieceRef;
use crate::engine::state::State;
use crate::grid::Point;

/// Each piece in the order made: what is written on its first cell, and on its others.
pub(super) fn gather(game: &Game) -> Vec<(&Placement, Vec<&Placement>)> {
    let is_rigid = |piece: &Placement| game.rules.pieces[usize::from(piece.kind)].rigid;
    let placements = game.board.pieces.iter().enumerate();
    let mut free: HashMap<_, usize> = placements
        .clone()
        .filter(|(_, piece)| is_rigid(piece))
        .filter_map(|(index, piece)| Some(((piece.at?, piece.figure()), index)))
        .collect();
    let mut is_taken = vec![false; game.board.pieces.len()];
    let mut pieces = vec![];
    for (index, first) in placements {
        if is_taken[index] {
            continue;
        }
        let mut cells = Vec::from_iter(first.at.filter(|_| is_rigid(first)));
        let mut others = vec![];
        while let Some(at) = cells.pop() {
            for beside in neighbours(game, at) {
                if let Some(other) = free
                    .remove(&(beside, first.figure()))
                    .filter(|&it| it > index)
                {
                    is_taken[other] = true;
                    others.push(other);
                    cells.push(beside);
                }
            }
        }
        others.sort_unstable();
        pieces.push((
            first,
            others.iter().map(|&it| &game.board.pieces[it]).collect(),
        ));
    }
    pieces
}

/// A drawing does not go on round an edge that wraps.
fn neighbours(game: &Game, at: Point) -> impl Iterator<Item = Point> {
    game.rules
        .neighbours
        .directions()
        .iter()
        .filter_map(move |direction| {
            let (dx, dy) = direction.offset();
            game.terrain.point(
                game.terrain
                    .cell(i32::from(at.x) + dx, i32::from(at.y) + dy),
            )
        })
}

/// Where a piece is written, in a state that has only the board's pieces and the bare seats before them.
pub(super) fn placement_of<'a>(
    game: &'a Game,
    state: &State,
    piece: PieceRef,
) -> Option<&'a Placement> {
    let pieces = gather(game);
    let unwritten = (state.field.next_id as usize).checked_sub(pieces.len())?;
    let index = (state.field.piece(piece).id as usize).checked_sub(unwritten)?;
    Some(pieces.get(index)?.0)
}
