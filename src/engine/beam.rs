//! Beams: what lies along a straight line.

use super::event::{Change, Event};
use super::game::Game;
use super::state::{Motion, PieceRef, State};
use super::terrain::Cell;
use crate::rules::{Cause, value_direction};

#[derive(Clone, Copy)]
pub(super) struct Beam {
    pub origin: Cell,
    pub covers_origin: bool,
    pub direction: i32,
    pub range: i32,
    pub pierce: bool,
}

impl State {
    /// Pushes the pieces that the beam hits on the stack, nearest first. Returns the last cell that it covers.
    #[inline(always)]
    pub(super) fn cast(&mut self, game: &Game, beam: Beam) -> Cell {
        let Beam { origin, direction, .. } = beam;
        if origin == 0 || direction == 0 {
            return 0;
        }
        let (stride, exit, barrier) = (game.terrain.stride(direction), 1 << (direction & 15), &game.code.beam_barrier);
        let onward = |exits: u16, cell: Cell| match exits & exit {
            0 => Some(game.terrain.straight_on(cell, direction)).filter(|&next| next != origin).unwrap_or(0),
            _ if cell + stride == origin => 0,
            _ => cell + stride,
        };
        let mut cell = if beam.covers_origin { origin } else { onward(self.field.square(origin).exits, origin) };
        let (mut last, mut covered) = (0, 0);
        while cell != 0 && covered < beam.range {
            let square = *self.field.square(cell);
            let motion = Motion { cell, heading: direction, cause: Cause::Beam as i32 };
            if square.tiles & barrier.tiles != 0 && self.blocking_tile(game, barrier, 0, motion).is_some() {
                break;
            }
            (last, covered) = (cell, covered + 1);
            if square.top != 0 {
                let nearer = self.scratch.stack.len();
                self.scratch.stack.extend(self.field.pile(cell));
                self.scratch.stack[nearer..].sort_unstable();
                if !beam.pierce {
                    break;
                }
            }
            cell = onward(square.exits, cell);
        }
        self.scratch.fuel -= i64::from(covered);
        last
    }

    /// Traces a beam that ended in `last` and hit the pieces from `hits` up on the stack.
    #[inline]
    pub(super) fn emit_beam(&mut self, game: &Game, source: PieceRef, beam: Beam, last: Cell, hits: usize) {
        self.emit(game, source, move |state| {
            Some(Change::Beam {
                from: game.terrain.point(beam.origin)?,
                to: game.terrain.point(last)?,
                direction: value_direction(beam.direction)?,
                hits: state.scratch.stack[hits..].iter().map(|&piece| state.piece_name(game, piece)).collect(),
            })
        });
    }

    /// For pictures: a beam event for each tile that sends one, as if it did so now.
    pub fn standing_beams(&self, game: &Game) -> Vec<Event> {
        let mut trial = self.clone();
        (trial.scratch.tracing, trial.scratch.surveying) = (true, true);
        trial.scratch.events.clear();
        trial.refuel();
        for emitter in &game.code.emitters {
            emitter(game, &mut trial, 0);
        }
        trial.take_events()
    }
}
