//! Steps and their verbs.

use super::fold::Known;
use super::shapes::*;
use super::{Code, Compiler, code};
use crate::engine::game::Game;
use crate::engine::mechanics::beam::Beam;
use crate::engine::report::event::Change;
use crate::engine::state::{Mark, State};
use crate::engine::terrain::Cell;
use crate::rules::{Aiming, Binder, Cause, Expr, Step, each_kind, value_direction};

impl Compiler<'_> {
    pub(super) fn step(&mut self, step: &Step) -> Code<bool> {
        match step {
            Step::Site(_, inner) if !self.coverage => self.step(inner),
            Step::Sequence(steps) if steps.len() == 1 => self.step(&steps[0]),
            _ => self.node(|this| this.structure(step).unwrap_or_else(|| this.verb(step))),
        }
    }

    /// The steps that arrange others.
    fn structure(&mut self, step: &Step) -> Option<Code<bool>> {
        Some(match step {
            Step::Sequence(steps) => {
                let steps: Vec<_> = steps.iter().map(|step| self.step(step)).collect();
                code(move |game, state, me| steps.iter().all(|step| step(game, state, me)))
            }
            &Step::Phase(phase, ref inner) => {
                let inner = self.step(inner);
                code(move |game, state, me| {
                    let outer = std::mem::replace(&mut state.scratch.phase, phase);
                    let running = inner(game, state, me);
                    state.scratch.phase = outer;
                    running
                })
            }
            &Step::Site(site, ref inner) => {
                let inner = self.step(inner);
                code(move |game, state, me| {
                    state.scratch.reached[site] = true;
                    inner(game, state, me)
                })
            }
            Step::Repeat(times, inner) => {
                let (times, (inner, cost)) =
                    (self.expr(times), self.costed(|this| this.step(inner)));
                code(move |game, state, me| {
                    (0..times(game, state, me)).all(|_| state.spend(cost) && inner(game, state, me))
                })
            }
            Step::For(set, order, inner) => self.for_each(set, order, inner),
            Step::Picked(binder, inner) => {
                let inner = self.under(*binder, |this| this.step(inner));
                code(move |game, state, _| inner(game, state, state.scratch.picked))
            }
            Step::If(test, then, otherwise) => self.branch(test, then, otherwise),
            _ => return None,
        })
    }

    fn branch(&mut self, test: &Expr, then: &Step, otherwise: &Step) -> Code<bool> {
        let test = self.fold(test, Known::NOTHING);
        if let Some(holds) = test.as_constant() {
            return self.step(if holds != 0 { then } else { otherwise });
        }
        let (then, otherwise) = (
            self.step(then),
            (!otherwise.is_nothing()).then(|| self.step(otherwise)),
        );
        with_shape!(self, &test, [Not<Var<Me>>, Not<Any>], |test| code(move |game, state, me| {
            if test.eval(game, state, me) != 0 {
                return then(game, state, me);
            }
            otherwise.as_ref().is_none_or(|otherwise| otherwise(game, state, me))
        }))
    }

    fn verb(&mut self, step: &Step) -> Code<bool> {
        match step {
            Step::Move {
                direction,
                steps,
                cause,
            } => self.movement(direction, steps, *cause),
            &Step::MoveTogether {
                ref set,
                ref order,
                ref direction,
                cause,
                policy,
                site,
            } => {
                let (select, site) = (
                    self.select(set, order),
                    Some(site).filter(|_| self.coverage),
                );
                let (direction, cost) =
                    self.costed(|this| this.under(set.binder, |this| this.expr(direction)));
                code(move |game, state, me| {
                    let first = state.scratch.stack.len();
                    let running = select(game, state, me);
                    let end = state.scratch.stack.len();
                    if end == first || !state.spend(cost * (end - first) as i64) {
                        state.scratch.stack.truncate(first);
                        return running && end == first;
                    }
                    for index in first..end {
                        let piece = state.scratch.stack[index];
                        let direction = direction(game, state, piece);
                        state.board_rider(game, piece, direction, cause);
                    }
                    state.scratch.stack.truncate(first);
                    site.inspect(|&site| state.scratch.reached[site] = true);
                    state.move_riders(game, cause, policy)
                })
            }
            Step::Jump(to) => {
                let to = self.expr(to);
                code(move |game, state, me| {
                    let to = to(game, state, me);
                    state.jump(game, me, to)
                })
            }
            Step::Face(direction) => {
                let direction = self.prepare(direction);
                with_shape!(self, &direction, [Rotate<Facing<Me>, Const>], |direction| {
                    code(move |game, state, me| {
                        let direction = direction.eval(game, state, me);
                        face(game, state, me, direction)
                    })
                })
            }
            Step::Lift => code(|game, state, me| {
                if let Some(from) = game.terrain.point(state.field.piece(me).at) {
                    state.note_loss(me);
                    state.field.leap(me, 0);
                    state.emit(game, me, move |_| Some(Change::Lift { from }));
                }
                true
            }),
            Step::Remove => code(|game, state, me| {
                if state.field.piece(me).alive {
                    let from = state.field.piece(me).at;
                    state.note_loss(me);
                    state.field.remove(me);
                    state.emit(game, me, move |_| {
                        Some(Change::Remove {
                            from: game.terrain.point(from),
                        })
                    });
                }
                true
            }),
            &Step::Spawn {
                kind,
                ref at,
                ref facing,
            } => {
                let piece = &self.game.rules.pieces[usize::from(kind)];
                self.size += piece
                    .vars
                    .iter()
                    .map(|(_, var)| var.start.size() as i64)
                    .sum::<i64>()
                    + piece.facing.size() as i64;
                let (at, facing) = (
                    self.expr(at.as_ref().unwrap_or(&piece.place)),
                    self.expr(facing),
                );
                code(move |game, state, me| {
                    let (at, facing) = (at(game, state, me), facing(game, state, me));
                    state.spawn(game, kind, at, facing)
                })
            }
            &Step::Paint {
                kind,
                ref at,
                ref dir,
                ref number,
            } => {
                let at = self.expr(at);
                let [dir, number] =
                    [dir, number].map(|field| (*field != Expr::ZERO).then(|| self.expr(field)));
                code(move |game, state, me| {
                    let cell = at(game, state, me);
                    let [dir, number] =
                        [&dir, &number].map(|it| it.as_ref().map_or(0, |it| it(game, state, me)));
                    paint(
                        game,
                        state,
                        cell,
                        kind,
                        Mark {
                            dir,
                            number: number.max(0),
                        },
                    )
                })
            }
            &Step::Erase { kind, ref at } => {
                let at = self.expr(at);
                code(move |game, state, me| {
                    let cell = at(game, state, me);
                    erase(game, state, cell, kind)
                })
            }
            Step::Set(assignments) => self.assignments(assignments),
            Step::Beam {
                aiming,
                source,
                binder,
                hit,
            } => self.beam(aiming, source, *binder, hit),
            Step::Play => code(|game, state, me| state.play(game, me)),
            Step::Note { piece, text } => {
                let (piece, text) = (self.expr(piece), text.clone());
                code(move |game, state, me| {
                    let piece = piece(game, state, me);
                    state.emit(game, piece, |_| Some(Change::Note { text: text.clone() }));
                    true
                })
            }
            &Step::End {
                outcome,
                ref winner,
            } => {
                let winner = self.expr(winner);
                code(move |game, state, me| {
                    let winner = winner(game, state, me);
                    state.end(game, outcome, winner)
                })
            }
            _ => unreachable!("every other step arranges steps"),
        }
    }

    fn movement(&mut self, direction: &Expr, steps: &Expr, cause: Cause) -> Code<bool> {
        let (direction, steps) = (self.prepare(direction), self.prepare(steps));
        if steps == Expr::ONE {
            return with_shape!(self, &direction, [Const, Facing<Me>, Toward<At<Me>, At<First>>], |direction| {
                code(move |game, state, me| {
                    let direction = direction.eval(game, state, me);
                    state.step(game, me, direction, cause)
                })
            });
        }
        let (direction, steps) = (self.operation(&direction), self.operation(&steps));
        code(move |game, state, me| {
            let (direction, steps) = (direction(game, state, me), steps(game, state, me));
            state.walk(game, me, direction, steps, cause)
        })
    }

    fn beam(&mut self, aiming: &Aiming, source: &Expr, binder: Binder, hit: &Step) -> Code<bool> {
        let (source, hit, covers_origin) = (
            self.expr(source),
            self.body(binder, hit, true),
            aiming.covers_origin,
        );
        let [origin, direction, range, pierce] = [
            &aiming.origin,
            &aiming.direction,
            &aiming.range,
            &aiming.pierce,
        ]
        .map(|part| self.prepare(part));
        let fixed = range.as_constant().zip(pierce.as_constant());
        let [range, pierce] = [range, pierce].map(|part| self.operation(&part));
        with_shape!(self, &origin, [Me, At<Me>], |origin| {
            with_shape!(self, &direction, [TileDir<Me>, Facing<Me>], |direction| code(move |game, state, me| {
                let (origin, direction) = (origin.eval(game, state, me), direction.eval(game, state, me));
                let (range, pierce) = fixed.unwrap_or_else(|| (range(game, state, me), pierce(game, state, me)));
                let beam = Beam { origin, covers_origin, direction, range, pierce: pierce != 0 };
                let first = state.scratch.stack.len();
                let last = state.cast(game, beam);
                if state.scratch.stack.len() == first && !state.scratch.surveying {
                    return true;
                }
                let source = source(game, state, me);
                state.emit_beam(game, source, beam, last, first);
                hit.run(game, state, first)
            }))
        })
    }
}

#[inline]
fn face(game: &Game, state: &mut State, piece: i32, direction: i32) -> bool {
    let from = i32::from(state.field.piece(piece).facing);
    if direction != 0 && direction != from && state.field.piece(piece).alive {
        state.field.piece_mut(piece).facing = direction as u8;
        state.emit(game, piece, move |_| {
            Some(Change::Face {
                from: value_direction(from),
                to: value_direction(direction)?,
            })
        });
    }
    true
}

fn paint(game: &Game, state: &mut State, cell: Cell, kind: u8, mark: Mark) -> bool {
    let tiles = state.field.square(cell).tiles;
    if kind == 0 {
        return each_kind(tiles & !1).all(|kind| erase(game, state, cell, kind));
    }
    if cell != 0 && (tiles >> kind & 1 == 0 || state.field.mark(cell, 1 << kind) != mark) {
        state.field.paint(cell, kind, mark);
        state.emit(game, 0, move |state| {
            Some(Change::Paint {
                at: game.terrain.point(cell)?,
                tile: game.tile_state(state.tile(cell, kind)),
            })
        });
    }
    true
}

fn erase(game: &Game, state: &mut State, cell: Cell, kind: u8) -> bool {
    if state.field.square(cell).tiles >> kind & 1 == 1 {
        state.field.erase(cell, kind);
        let tile = || game.rules.tiles[usize::from(kind)].name.clone();
        state.emit(game, 0, |_| {
            Some(Change::Erase {
                at: game.terrain.point(cell)?,
                tile: tile(),
            })
        });
    }
    true
}
