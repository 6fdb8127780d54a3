//! All pieces of one kind step toward a piece of another. It is a loop of plain steps, with what they share worked out once.

use crate::engine::game::Game;
use crate::engine::state::{Field, Piece, State};
use crate::engine::terrain::Cell;
use crate::rules::Cause;

impl State {
    /// As `for: KIND, move: toward(QUARRY)`, where the two kinds differ. False if the game must stop.
    #[inline]
    pub(in crate::engine) fn chase(
        &mut self,
        game: &Game,
        kind: u8,
        quarry: u8,
        cause: Cause,
    ) -> bool {
        let roster = self.field.rosters[usize::from(kind)];
        if !self.spend(roster.count.into()) {
            return false;
        }
        let mut piece = roster.first;
        loop {
            let target = self
                .field
                .piece(self.field.rosters[usize::from(quarry)].first.into())
                .at;
            if !self.scratch.tracing {
                piece = self
                    .field
                    .glide_toward(game, kind, (piece, roster.last), target);
            }
            if piece == 0 || piece > roster.last {
                return true;
            }
            let Piece { at, next, .. } = *self.field.piece(piece.into());
            if !self.step(game, piece.into(), game.terrain.toward(at, target), cause) {
                return false;
            }
            piece = next;
        }
    }
}

impl Field {
    /// Steps pieces along their roster for as long as nothing is in the way. Returns the first that has not stepped.
    #[inline(always)]
    fn glide_toward(
        &mut self,
        game: &Game,
        kind: u8,
        (mut piece, last): (u16, u16),
        target: Cell,
    ) -> u16 {
        let (reactions, is_solid) = (
            game.code.reactions.of(kind),
            game.code.solid >> kind & 1 == 1,
        );
        let (pieces, squares) = (&mut self.pieces[..], &mut self.squares[..]);
        while piece != 0 && piece <= last {
            let mover = &mut pieces[usize::from(piece)];
            let (direction, from) = (
                game.terrain.toward(mover.at, target),
                squares[mover.at as usize],
            );
            if from.exits >> (direction & 15) & 1 == 0 || from.top != piece {
                break;
            }
            let to = mover.at + game.terrain.stride(direction);
            let square = &mut squares[to as usize];
            if square.tiles & reactions != 0 || is_solid && square.top != 0 {
                break;
            }
            let below = std::mem::replace(&mut square.top, piece);
            squares[mover.at as usize].top = mover.below;
            (mover.at, mover.below, piece) = (to, below, mover.next);
        }
        piece
    }
}
