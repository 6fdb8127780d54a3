//! Where pieces are lost: removed, lifted, moved off the board, or made to jump by a tile that they enter.

use crate::engine::game::Game;
use crate::engine::state::{Piece, PieceRef, State};
use crate::grid::Point;

impl State {
    /// From now on, counts the losses of every game played in this state. It needs no tracing.
    pub fn count_losses(&mut self, game: &Game) {
        self.scratch.losses = vec![0; game.rules.pieces.len() * self.field.squares.len()];
    }

    /// Each kind and cell with a loss, and how many it has had.
    pub fn losses(&self, game: &Game) -> impl Iterator<Item = (u8, Point, u64)> {
        let room = self.field.squares.len();
        let counts = self
            .scratch
            .losses
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0);
        counts.filter_map(move |(index, &count)| {
            Some((
                (index / room) as u8,
                game.terrain.point((index % room) as i32)?,
                count,
            ))
        })
    }

    /// Call it while the piece is still on its cell.
    #[inline]
    pub(in crate::engine) fn note_loss(&mut self, piece: PieceRef) {
        let Piece { kind, at, .. } = *self.field.piece(piece);
        if let Some(count) = self
            .scratch
            .losses
            .get_mut(usize::from(kind) * self.field.squares.len() + at as usize)
        {
            *count += 1;
        }
    }
}
