//! Beams: what lies along a straight line.

use crate::engine::game::Game;
use crate::engine::report::event::{Change, Event};
use crate::engine::state::{Motion, PieceRef, State};
use crate::engine::terrain::Cell;
use crate::rules::{Cause, Edge, value_direction};

#[derive(Clone, Copy)]
pub(in crate::engine) struct Beam {
    pub origin: Cell,
    pub covers_origin: bool,
    pub direction: i32,
    pub range: i32,
    pub pierce: bool,
}

impl State {
    /// Pushes the pieces that the beam hits on the stack, nearest first. Returns the last cell that it covers.
    #[inline(always)]
    pub(in crate::engine) fn cast(&mut self, game: &Game, beam: Beam) -> Cell {
        let Beam {
            origin, direction, ..
        } = beam;
        if origin == 0 || direction == 0 {
            return 0;
        }
        let (stride, exit) = (game.terrain.stride(direction), 1 << (direction & 15));
        let barrier = &game.code.beam_barrier;
        // Only an edge that wraps lets a beam go on where there is no plain exit, or come back to where it began.
        let wraps = matches!(game.terrain.edge, Edge::Wrap);
        let onward = |exits: u16, cell: Cell| match exits & exit {
            _ if wraps => Some(game.terrain.straight_on(cell, direction))
                .filter(|&next| next != origin)
                .unwrap_or(0),
            0 => 0,
            _ => cell + stride,
        };
        let mut cell = if beam.covers_origin {
            origin
        } else {
            onward(self.field.square(origin).exits, origin)
        };
        let (mut last, mut left) = (0, beam.range);
        while cell != 0 && left > 0 {
            let squares = &self.field.squares[..];
            let mut square = &squares[cell as usize];
            // Most cells hold nothing that matters to a beam.
            while square.tiles & barrier.tiles | u64::from(square.top) == 0
                && square.exits & exit != 0
                && left > 1
                && !wraps
            {
                (last, cell, left) = (cell, cell + stride, left - 1);
                square = &squares[cell as usize];
            }
            let (tiles, top, exits) = (square.tiles, square.top, square.exits);
            let motion = Motion {
                cell,
                heading: direction,
                cause: Cause::Beam as i32,
            };
            if tiles & barrier.tiles != 0
                && (barrier.tests.is_empty()
                    || self.blocking_tile(game, barrier, 0, motion).is_some())
            {
                break;
            }
            (last, left) = (cell, left - 1);
            if top != 0 {
                self.push_pile(cell);
                if !beam.pierce {
                    break;
                }
            }
            cell = onward(exits, cell);
        }
        self.scratch.fuel -= i64::from(beam.range - left);
        last
    }

    #[inline(never)]
    fn push_pile(&mut self, cell: Cell) {
        let first = self.scratch.stack.len();
        for piece in self.field.pile(cell) {
            self.scratch.stack.push(piece);
        }
        self.scratch.stack[first..].sort_unstable();
    }

    /// Traces a beam that ended in `last` and hit the pieces from `hits` up on the stack.
    #[inline]
    pub(in crate::engine) fn emit_beam(
        &mut self,
        game: &Game,
        source: PieceRef,
        beam: Beam,
        last: Cell,
        hits: usize,
    ) {
        self.emit(game, source, move |state| {
            Some(Change::Beam {
                from: game.terrain.point(beam.origin)?,
                to: game.terrain.point(last)?,
                direction: value_direction(beam.direction)?,
                hits: state.scratch.stack[hits..]
                    .iter()
                    .map(|&piece| state.piece_name(game, piece))
                    .collect(),
            })
        });
    }

    /// For pictures: a beam event for each tile that sends one, as if it did so now.
    pub fn standing_beams(&self, game: &Game, stop_at_pieces: bool) -> Vec<Event> {
        let mut trial = self.clone();
        if !stop_at_pieces {
            trial
                .field
                .squares
                .iter_mut()
                .for_each(|square| square.top = 0);
        }
        (trial.scratch.tracing, trial.scratch.surveying) = (true, true);
        trial.scratch.events.clear();
        trial.refuel();
        for emitter in &game.code.emitters {
            emitter(game, &mut trial, 0);
        }
        trial.take_events()
    }
}
