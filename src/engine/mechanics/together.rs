//! Pieces that all step at once. The cost is in proportion to their number.

use crate::engine::game::Game;
use crate::engine::mechanics::movement::Stop;
use crate::engine::state::{Motion, PieceRef, State};
use crate::engine::terrain::Cell;
use crate::rules::{Cause, Contest, Swap};

/// A piece that is meant to move.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Rider {
    piece: PieceRef,
    direction: i32,
    to: Cell,
    /// Whether it needs `to` for itself.
    claims: bool,
    stop: Option<Stop>,
}

impl State {
    /// Adds a piece to the coming move, after those that come first in order.
    #[inline]
    pub(in crate::engine) fn board_rider(
        &mut self,
        game: &Game,
        piece: PieceRef,
        direction: i32,
        cause: Cause,
    ) {
        if direction == 0 || self.field.piece(piece).at == 0 {
            return;
        }
        let way = self.way_out(game, piece, direction, cause);
        let to = way.unwrap_or(0);
        let is_solid = self.field.piece(piece).kind_bit & game.code.solid != 0;
        let claims = is_solid && to != 0 && self.field.square(to).tiles & game.code.shared == 0;
        self.scratch.riders.push(Rider {
            piece,
            direction,
            to,
            claims,
            stop: way.err(),
        });
        self.field.piece_mut(piece).rider = self.scratch.riders.len() as u16;
    }

    /// Moves every rider that can go, and then sets off the tiles that they reach. False if the game must stop.
    pub(in crate::engine) fn move_riders(
        &mut self,
        game: &Game,
        cause: Cause,
        policy: (Contest, Swap),
    ) -> bool {
        let mut riders = std::mem::take(&mut self.scratch.riders);
        self.settle(game, &mut riders, policy);
        riders.sort_unstable_by_key(|rider| rider.piece);
        let landed = self.scratch.stack.len();
        for Rider {
            piece,
            direction,
            to,
            stop,
            ..
        } in riders.drain(..)
        {
            self.field.piece_mut(piece).rider = 0;
            self.field.squares[to as usize].claim = 0;
            match stop {
                Some(stop) => self.emit_blocked(game, piece, direction, stop),
                None => {
                    self.land(game, piece, to, direction, cause);
                    self.scratch.stack.extend([piece, to, direction]);
                }
            }
        }
        self.scratch.riders = riders;
        let running = (landed..self.scratch.stack.len()).step_by(3).all(|index| {
            let [piece, cell, heading] = [0, 1, 2].map(|part| self.scratch.stack[index + part]);
            self.arrive(
                game,
                piece,
                Motion {
                    cell,
                    heading,
                    cause: cause as i32,
                },
            )
        });
        self.scratch.stack.truncate(landed);
        running
    }

    /// Stops the riders that others keep from going.
    fn settle(&mut self, game: &Game, riders: &mut [Rider], (contest, swap): (Contest, Swap)) {
        for index in 0..riders.len() {
            let Rider {
                to, claims: true, ..
            } = riders[index]
            else {
                continue;
            };
            let claim = &mut self.field.squares[to as usize].claim;
            match usize::from(*claim).checked_sub(1) {
                None => *claim = index as u16 + 1,
                Some(first) => {
                    riders[index].stop = Some(Stop::Contest(to));
                    if contest == Contest::Stay {
                        riders[first].stop = Some(Stop::Contest(to));
                    }
                }
            }
        }
        for index in 0..riders.len() {
            let Rider {
                piece,
                to,
                claims: true,
                stop: None,
                ..
            } = riders[index]
            else {
                continue;
            };
            let ahead = self.field.occupant(to, game.code.solid, piece);
            if ahead == 0 {
                continue;
            }
            let rider_ahead = usize::from(self.field.piece(ahead).rider).checked_sub(1);
            match rider_ahead.filter(|&other| riders[other].stop.is_none()) {
                None => self.hold_back(riders, index, Stop::Piece(ahead)),
                Some(other)
                    if swap == Swap::Stay && riders[other].to == self.field.piece(piece).at =>
                {
                    riders[other].stop = Some(Stop::Swap(piece));
                    self.hold_back(riders, index, Stop::Swap(ahead));
                }
                Some(_) => {}
            }
        }
    }

    /// Stops a rider, and the queue behind it.
    fn hold_back(&self, riders: &mut [Rider], mut index: usize, mut stop: Stop) {
        while riders[index].stop.is_none() {
            riders[index].stop = Some(stop);
            let piece = riders[index].piece;
            let Some(behind) =
                usize::from(self.field.square(self.field.piece(piece).at).claim).checked_sub(1)
            else {
                return;
            };
            (index, stop) = (behind, Stop::Piece(piece));
        }
    }
}
