//! `beam`. Most beams hit nothing, so each way here first looks for a cheap proof of that.

use super::Compiler;
use super::loops::Body;
use super::shapes::*;
use crate::engine::game::{Code, Game};
use crate::engine::handles::{Cell, Dir, Raw};
use crate::engine::mechanics::beam::{self, Beam};
use crate::engine::state::{CONTINUE, Flow, State};
use crate::rules::{Aiming, Binder, Expr, Kinds, Members, Op, Set, Step};

/// For more tiles than this, what their beams can reach is not worked out at load.
const MOST_STANDING_BEAMS: usize = 256;

impl Compiler<'_> {
    pub(super) fn beam(
        &mut self,
        aiming: &Aiming,
        source: &Expr,
        binder: Binder,
        hit: &Step,
    ) -> Code<Flow> {
        let source = self.expr(source);
        let hit = self.body(Members::Pieces(Kinds::MAX), binder, hit);
        let covers_origin = aiming.covers_origin;
        let [origin, direction] = [&aiming.origin, &aiming.direction].map(|it| self.fold(it));
        let [range, pierce] = [&aiming.range, &aiming.pierce].map(|it| self.fold(it));
        let constants = range.as_constant().zip(pierce.as_constant());
        let [range, pierce] = [range, pierce].map(|it| self.operation(&it));
        with_shape!(self, &origin, [Me, At<Me>], |origin| {
            with_shape!(self, &direction, [TileDir<Me>, Facing<Me>], |direction| {
                Code::new(move |game, state, me| {
                    let origin = origin.value(game, state, me);
                    let dir = direction.value(game, state, me);
                    let (range, pierce) = match constants {
                        Some(both) => both,
                        None => (range.run(game, state, me), pierce.run(game, state, me)),
                    };
                    let beam = Beam {
                        origin,
                        covers_origin,
                        dir,
                        range,
                        pierce: bool::from_raw(pierce),
                    };
                    if beam::misses(game, state, beam) {
                        return CONTINUE;
                    }
                    strike(game, state, me, beam, &source, &hit)
                })
            })
        })
    }

    /// Every cell that these steps could reach, if they are one beam from each of `tiles` that play cannot turn.
    pub(super) fn reach_of_beams(
        &mut self,
        tiles: &[Cell],
        binder: Binder,
        steps: &Step,
    ) -> Option<Vec<Cell>> {
        let aiming = match steps {
            Step::Site(_, inner) if !self.coverage => {
                return self.reach_of_beams(tiles, binder, inner);
            }
            Step::Beam { aiming, .. } if tiles.len() <= MOST_STANDING_BEAMS => aiming,
            _ => return None,
        };
        let values = [
            &aiming.origin,
            &aiming.direction,
            &aiming.range,
            &aiming.pierce,
        ]
        .map(|it| self.fold(it));
        // A query could cost much for each tile, and loading has a budget.
        let is_query = |op| matches!(op, Op::Query(..) | Op::WalkToward(_) | Op::WalkDistance(_));
        if !values
            .iter()
            .all(|it| self.is_fixed(it, &mut vec![binder]) && !it.has_op(&is_query))
        {
            return None;
        }
        let [origin, direction, range, _] = self.uncharged(|this| {
            values.map(|it| this.with_subject(binder, |this| this.operation(&it)))
        });
        let barrier = &self.output.beam_barrier;
        let tested = barrier
            .tests
            .iter()
            .map(|&(tile, _)| 1 << tile)
            .sum::<Kinds>();
        let opaque = barrier.tiles & !tested & !self.game.rules.changing_tiles;
        let (game, board, mut reached) = (self.game, &mut *self.board, vec![]);
        for &tile in tiles {
            let beam = Beam {
                origin: origin.value(game, board, tile),
                covers_origin: aiming.covers_origin,
                dir: direction.value::<Dir>(game, board, tile),
                range: range.value(game, board, tile),
                pierce: true,
            };
            reached.extend(
                beam::line(game, board, beam)
                    .take_while(|&cell| !board.field.has_tile(cell, opaque)),
            );
        }
        Some(reached)
    }

    /// If these steps for tiles send a beam, keeps a harmless copy of it for pictures.
    pub(super) fn note_tile_beam(&mut self, set: &Set, steps: &Step) {
        match steps {
            Step::Site(_, inner) | Step::If(_, inner, _) | Step::Repeat(_, inner) => {
                self.note_tile_beam(set, inner);
            }
            Step::Beam {
                aiming,
                source,
                binder,
                ..
            } => {
                let harmless = Step::Beam {
                    aiming: aiming.clone(),
                    source: source.clone(),
                    binder: *binder,
                    hit: Box::new(Step::NOTHING),
                };
                let select = self.select(set, &[]);
                let body = self.body(set.members, set.binder, &harmless);
                let send_all = Code::new(move |game, state, me| {
                    let first = state.scratch.stack.len();
                    select.run(game, state, me)?;
                    body.run(game, state, first)
                });
                self.output.tile_beams.push(send_all);
            }
            _ => {}
        }
    }
}

#[inline(never)]
fn strike(game: &Game, state: &mut State, me: i32, beam: Beam, source: &Code, hit: &Body) -> Flow {
    let first_hit = state.scratch.stack.len();
    let last = beam::cast(game, state, beam, first_hit);
    let missed = state.scratch.stack.len() == first_hit;
    if missed && !state.scratch.traces_misses {
        return CONTINUE;
    }
    let source = source.value(game, state, me);
    beam::emit_beam(game, state, source, beam, last, first_hit);
    hit.run(game, state, first_hit)
}
