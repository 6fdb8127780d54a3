//! One piece's steps, with the line that it pushes; jumps; and the tiles that they set off.

use crate::engine::compile::{Barrier, Trigger};
use crate::engine::game::Game;
use crate::engine::report::event::{Change, Obstacle};
use crate::engine::state::budget::Budget;
use crate::engine::state::{Motion, Piece, PieceRef, State};
use crate::engine::terrain::{Cell, Exit};
use crate::limits::MAX_TRIGGER_DEPTH;
use crate::rules::{Cause, Edge, Kinds, each_kind, value_direction};
use crate::stack::with_room_to_play;

/// Why a piece cannot go: an [`Obstacle`] that has not been given its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Stop {
    Wall,
    Edge,
    Tile(u8),
    Piece(PieceRef),
    Contest(Cell),
    Swap(PieceRef),
    Nowhere,
}

/// How a step turned out.
enum Stepped {
    /// The piece can take another.
    Onward,
    Finished,
    GameOver,
}

// Methods that can run steps return false if the game must stop.
impl State {
    #[inline(always)]
    pub(in crate::engine) fn step(
        &mut self,
        game: &Game,
        piece: PieceRef,
        direction: i32,
        cause: Cause,
    ) -> bool {
        self.glide(game, piece, direction, cause)
            || !matches!(self.shove(game, piece, direction, cause), Stepped::GameOver)
    }

    pub(in crate::engine) fn walk(
        &mut self,
        game: &Game,
        piece: PieceRef,
        direction: i32,
        steps: i32,
        cause: Cause,
    ) -> bool {
        let first_event = self.scratch.events.len();
        for step in 0..steps {
            let stepped = match self.glide(game, piece, direction, cause) {
                true => Stepped::Onward,
                false => self.shove(game, piece, direction, cause),
            };
            if self.scratch.tracing && step > 0 && self.scratch.events.len() == first_event + 2 {
                self.join_last_steps();
            }
            match stepped {
                Stepped::Onward if self.spend(1) => {}
                Stepped::Finished => break,
                _ => return false,
            }
        }
        true
    }

    /// Makes the step if nothing at all is in the way, which is what most steps are.
    #[inline(always)]
    fn glide(&mut self, game: &Game, piece: PieceRef, direction: i32, cause: Cause) -> bool {
        let Piece {
            at: from,
            kind,
            kind_bit,
            ..
        } = *self.field.piece(piece);
        if self.field.square(from).exits >> (direction & 15) & 1 == 0 {
            return false;
        }
        let to = from + game.terrain.stride(direction);
        let square = self.field.square(to);
        if square.tiles & game.code.reactions.of(kind) != 0
            || game.code.solid & kind_bit != 0 && square.top != 0
        {
            return false;
        }
        self.field.relocate(piece, to);
        self.emit_move(game, piece, (from, to), direction, cause);
        true
    }

    /// The general step.
    #[inline(never)]
    fn shove(&mut self, game: &Game, mover: PieceRef, direction: i32, cause: Cause) -> Stepped {
        if direction == 0 || self.field.piece(mover).at == 0 {
            return Stepped::Finished;
        }
        let (line, leaps) = (self.scratch.stack.len(), self.field.piece(mover).leaps);
        if let Err((front, stop)) = self.line_up(game, mover, direction, cause) {
            if front != mover {
                let next = self.scratch.stack.get(line + 2).copied().unwrap_or(front);
                self.emit_blocked(game, mover, direction, Stop::Piece(next));
            }
            self.emit_blocked(game, front, direction, stop);
            self.scratch.stack.truncate(line);
            return Stepped::Finished;
        }
        let end = self.scratch.stack.len();
        let cause_at = |index: usize| if index == line { cause } else { Cause::Pushed };
        for index in (line..end).step_by(2) {
            let (piece, to) = (self.scratch.stack[index], self.scratch.stack[index + 1]);
            self.land(game, piece, to, direction, cause_at(index));
        }
        let running = (line..end).step_by(2).rev().all(|index| {
            let (piece, to) = (self.scratch.stack[index], self.scratch.stack[index + 1]);
            self.arrive(
                game,
                piece,
                Motion {
                    cell: to,
                    heading: direction,
                    cause: cause_at(index) as i32,
                },
            )
        });
        self.scratch.stack.truncate(line);
        match running {
            true if self.field.piece(mover).leaps == leaps => Stepped::Onward,
            true => Stepped::Finished,
            false => Stepped::GameOver,
        }
    }

    /// Pushes the mover and each piece ahead of it on the stack, each with the cell that it would go to.
    /// The error is the piece that cannot go, and why.
    fn line_up(
        &mut self,
        game: &Game,
        mover: PieceRef,
        direction: i32,
        cause: Cause,
    ) -> Result<(), (PieceRef, Stop)> {
        let mut strength = game.code.kinds[usize::from(self.field.piece(mover).kind)].pushes;
        let (mut piece, mut cause) = (mover, cause);
        loop {
            let to = self
                .way_out(game, piece, direction, cause)
                .map_err(|stop| (piece, stop))?;
            self.scratch.stack.extend([piece, to]);
            // On a board that wraps, a line can close into a ring.
            let ahead = self.rival(game, self.field.piece(piece).kind, to, mover);
            if ahead == 0 {
                return Ok(());
            }
            let motion = Motion {
                cell: to,
                heading: direction,
                cause: Cause::Pushed as i32,
            };
            let pushable = &game.code.kinds[usize::from(self.field.piece(ahead).kind)].pushable;
            let gives_way = pushable
                .as_ref()
                .is_none_or(|test| self.trigger(game, test, ahead, motion) != 0);
            if strength <= 0 || !gives_way || !self.spend(1) {
                return Err((piece, Stop::Piece(ahead)));
            }
            (piece, cause, strength) = (ahead, Cause::Pushed, strength - 1);
        }
    }

    pub(in crate::engine) fn can_move(
        &mut self,
        game: &Game,
        piece: PieceRef,
        direction: i32,
    ) -> bool {
        let line = self.scratch.stack.len();
        let can = direction == 0
            || self.field.piece(piece).at != 0
                && self.line_up(game, piece, direction, Cause::Own).is_ok();
        self.scratch.stack.truncate(line);
        can
    }

    /// Where walls, the edge and tiles let a piece on the board step to, whatever pieces are there.
    #[inline]
    pub(in crate::engine) fn way_out(
        &mut self,
        game: &Game,
        piece: PieceRef,
        direction: i32,
        cause: Cause,
    ) -> Result<Cell, Stop> {
        let Piece { at, kind, .. } = *self.field.piece(piece);
        let to = match self.field.square(at).exits >> (direction & 15) & 1 {
            1 => at + game.terrain.stride(direction),
            _ => match game.terrain.exit(at, direction) {
                Exit::To(to) => to,
                Exit::Off => 0,
                Exit::Wall => return Err(Stop::Wall),
                Exit::Edge => return Err(Stop::Edge),
            },
        };
        let barrier = &game.code.kinds[usize::from(kind)].barriers[cause as usize];
        let motion = Motion {
            cell: to,
            heading: direction,
            cause: cause as i32,
        };
        self.blocking_tile(game, barrier, piece, motion)
            .map_or(Ok(to), |tile| Err(Stop::Tile(tile)))
    }

    #[inline]
    pub(in crate::engine) fn blocking_tile(
        &mut self,
        game: &Game,
        barrier: &Barrier,
        piece: PieceRef,
        motion: Motion,
    ) -> Option<u8> {
        let tiles = self.tiles_entered(game, motion.cell) & barrier.tiles;
        each_kind(tiles).find(|&tile| {
            match barrier.tests.iter().find(|(tested, _)| *tested == tile) {
                Some((_, test)) => self.trigger(game, test, piece, motion) != 0,
                None => true,
            }
        })
    }

    #[inline]
    fn tiles_entered(&self, game: &Game, cell: Cell) -> Kinds {
        match game.terrain.edge {
            Edge::Open(Some(tile)) if cell == 0 => 1 << tile,
            _ => self.field.square(cell).tiles,
        }
    }

    /// Carries out a step that is known to be possible. It sets nothing off.
    #[inline]
    pub(in crate::engine) fn land(
        &mut self,
        game: &Game,
        piece: PieceRef,
        to: Cell,
        direction: i32,
        cause: Cause,
    ) {
        let from = self.field.piece(piece).at;
        if to == 0 {
            self.note_loss(piece);
            self.field.leap(piece, 0);
        } else {
            self.field.relocate(piece, to);
        }
        self.emit_move(game, piece, (from, to), direction, cause);
    }

    /// Runs the `entering` steps of each tile on the cell, for as long as the piece is still there.
    #[inline(always)]
    pub(in crate::engine) fn arrive(
        &mut self,
        game: &Game,
        piece: PieceRef,
        motion: Motion,
    ) -> bool {
        let tiles = self.tiles_entered(game, motion.cell) & game.code.entered_tiles;
        tiles == 0 || each_kind(tiles).all(|tile| self.enter(game, piece, tile, motion))
    }

    #[inline(never)]
    fn enter(&mut self, game: &Game, piece: PieceRef, tile: u8, motion: Motion) -> bool {
        let Piece { at, alive, .. } = *self.field.piece(piece);
        let Some(steps) = game.code.entering[usize::from(tile)]
            .as_ref()
            .filter(|_| alive && at == motion.cell)
        else {
            return true;
        };
        let name = || game.rules.tiles[usize::from(tile)].name.clone();
        self.emit(game, piece, |_| {
            Some(Change::Enter {
                at: game.terrain.point(at),
                tile: name(),
            })
        });
        let events = self.scratch.events.len();
        let running = self.trigger(game, steps, piece, motion);
        // A tile that did nothing is not worth a line.
        if self.scratch.tracing && self.scratch.events.len() == events {
            self.scratch.events.pop();
        }
        running
    }

    /// Runs code that may come to run itself again. Past the budget it gives the default: 0, or false.
    fn trigger<T: Default>(
        &mut self,
        game: &Game,
        trigger: &Trigger<T>,
        piece: PieceRef,
        motion: Motion,
    ) -> T {
        /// A depth that any stack has room for.
        const SHALLOW: u32 = 64;
        if self.scratch.trigger_depth + trigger.depth > MAX_TRIGGER_DEPTH {
            self.exceed(Budget::Triggers);
        }
        if !self.spend(trigger.cost) {
            return T::default();
        }
        self.scratch.trigger_depth += trigger.depth;
        let outer = std::mem::replace(&mut self.scratch.motion, motion);
        let result = if self.scratch.trigger_depth < SHALLOW {
            (trigger.code)(game, self, piece)
        } else {
            with_room_to_play(|| (trigger.code)(game, self, piece))
        };
        self.scratch.motion = outer;
        self.scratch.trigger_depth -= trigger.depth;
        result
    }

    pub(in crate::engine) fn jump(&mut self, game: &Game, piece: PieceRef, to: Cell) -> bool {
        let Piece {
            at: from,
            kind,
            alive,
            ..
        } = *self.field.piece(piece);
        match self.rival(game, kind, to, piece) {
            _ if !alive => {}
            _ if to == 0 => self.emit_blocked(game, piece, 0, Stop::Nowhere),
            0 => {
                if self.scratch.trigger_depth > 0 {
                    self.note_loss(piece);
                }
                self.field.leap(piece, to);
                let point = |cell| game.terrain.point(cell);
                self.emit(game, piece, |_| {
                    Some(Change::Jump {
                        from: point(from),
                        to: point(to)?,
                    })
                });
                return self.arrive(
                    game,
                    piece,
                    Motion {
                        cell: to,
                        heading: 0,
                        cause: Cause::Jumped as i32,
                    },
                );
            }
            rival => self.emit_blocked(game, piece, 0, Stop::Piece(rival)),
        }
        true
    }

    #[inline(always)]
    fn emit_move(
        &mut self,
        game: &Game,
        piece: PieceRef,
        (from, to): (Cell, Cell),
        direction: i32,
        cause: Cause,
    ) {
        self.emit(game, piece, move |_| {
            let (from, to) = (game.terrain.point(from)?, game.terrain.point(to));
            Some(Change::Move {
                from,
                to,
                direction: value_direction(direction)?,
                steps: 1,
                cause,
            })
        });
    }

    #[inline]
    pub(in crate::engine) fn emit_blocked(
        &mut self,
        game: &Game,
        piece: PieceRef,
        direction: i32,
        stop: Stop,
    ) {
        self.emit(game, piece, move |state| {
            let by = match stop {
                Stop::Wall => Obstacle::Wall,
                Stop::Edge => Obstacle::Edge,
                Stop::Tile(tile) => {
                    Obstacle::Tile(game.rules.tiles[usize::from(tile)].name.clone())
                }
                Stop::Piece(other) => Obstacle::Piece(state.piece_name(game, other)),
                Stop::Contest(cell) => Obstacle::Contest(game.terrain.point(cell)?),
                Stop::Swap(other) => Obstacle::Swap(state.piece_name(game, other)),
                Stop::Nowhere => Obstacle::Nowhere,
            };
            let at = game.terrain.point(state.field.piece(piece).at);
            Some(Change::Blocked {
                at,
                direction: value_direction(direction),
                by,
            })
        });
    }
}
