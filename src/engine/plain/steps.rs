//! What each step does, as the manual gives it.

use super::walker::Walker;
use crate::engine::describe::{emit, piece_name};
use crate::engine::handles::{Cell, Dir, PieceRef, Raw};
use crate::engine::mechanics::{actions, movement, pieces, tiles, together, turns, variables};
use crate::engine::report::Change;
use crate::engine::state::{CONTINUE, Flow, Mark, Motion};
use crate::rules::{
    Aiming, Assignment, Binder, Cause, Expr, Members, OrderKey, Set, Slot, Step, each_kind,
};

impl Walker<'_> {
    pub fn run(&mut self, step: &Step) -> Flow {
        let game = self.game;
        let (_, innermost) = self.subjects[self.subjects.len() - 1];
        let me = PieceRef::from_raw(innermost);
        match step {
            Step::Sequence(steps) => steps.iter().try_for_each(|step| self.run(step))?,
            Step::Phase(phase, inner) => {
                let outer_phase = std::mem::replace(&mut self.state.scratch.phase, *phase);
                let flow = self.run(inner);
                self.state.scratch.phase = outer_phase;
                flow?;
            }
            Step::Site(_, inner) => self.run(inner)?,
            Step::Repeat(times, inner) => {
                (0..self.value(times)).try_for_each(|_: i32| self.run(inner))?
            }
            Step::For(set, order, inner) => {
                for member in self.ordered(set, order) {
                    let is_piece = matches!(set.members, Members::Pieces(_));
                    if !is_piece || self.is_alive(PieceRef::from_raw(member)) {
                        self.with_subject(set.binder, member, |this| this.run(inner))?;
                    }
                }
            }
            Step::As(binder, subject, inner) => {
                let subject = self.value(subject);
                self.with_subject(*binder, subject, |this| this.run(inner))?;
            }
            Step::If(test, then, _) if self.value(test) => self.run(then)?,
            Step::If(_, _, otherwise) => self.run(otherwise)?,

            Step::Move {
                direction,
                steps,
                cause,
            } => {
                let (dir, steps) = (self.value(direction), self.value(steps));
                movement::walk(game, self.state, me, dir, steps, *cause)?;
            }
            Step::MoveTogether {
                set,
                order,
                direction,
                cause,
                policy,
                ..
            } => {
                for member in self.ordered(set, order) {
                    let dir = self.value_for(set.binder, member, direction);
                    together::add_mover(game, self.state, PieceRef::from_raw(member), dir, *cause);
                }
                together::move_all(game, self.state, *cause, *policy)?;
            }
            Step::Jump(to) => {
                let to = self.value(to);
                movement::jump(game, self.state, me, to)?;
            }
            Step::Face(direction) => {
                let dir = self.value(direction);
                pieces::face(game, self.state, me, dir);
            }
            Step::Lift => pieces::lift(game, self.state, me),
            Step::Remove => pieces::remove(game, self.state, me),
            Step::Spawn {
                kind,
                at,
                facing,
                given,
            } => {
                let at = game.rules.pieces[usize::from(*kind)].spawning_cell(at.as_ref());
                let (at, facing) = (at.map(|at| self.value(at)), self.value(facing));
                let given: Vec<_> = given
                    .iter()
                    .map(|(slot, it)| (*slot, self.value(it)))
                    .collect();
                pieces::spawn(game, self.state, *kind, at, facing, &given)?;
            }
            Step::Paint {
                kind,
                at,
                dir,
                number,
            } => {
                let (at, dir, number) = (self.value(at), self.value(dir), self.value(number));
                tiles::paint(game, self.state, at, *kind, Mark { dir, number });
            }
            Step::Erase { kind, at } => {
                let at = self.value(at);
                tiles::erase(game, self.state, at, *kind);
            }
            Step::Set(assignments) => self.assign(assignments),
            Step::Beam {
                aiming,
                source,
                binder,
                hit,
            } => self.beam(aiming, source, *binder, hit)?,
            Step::Play => actions::play(game, self.state, me)?,
            Step::Note { piece, text } => {
                let (piece, text) = (self.value(piece), text.clone());
                emit(game, self.state, piece, |_| Some(Change::Note { text }));
            }
            Step::Next(seat) => {
                let seat = self.value(seat);
                turns::give_next_turn(game, self.state, seat);
            }
            Step::EndShared { outcome, winners } => {
                let (winners, first) = (self.ordered(winners, &[]), self.state.scratch.stack.len());
                self.state.scratch.stack.extend(winners);
                actions::end_shared(game, self.state, *outcome, first)?;
            }
            Step::End { outcome, winner } => {
                let winner = self.value(winner);
                actions::end(game, self.state, *outcome, winner)?;
            }
        }
        CONTINUE
    }

    fn is_alive(&self, piece: PieceRef) -> bool {
        self.state.field.piece(piece).alive
    }

    /// A key may draw random numbers, so when it is worked out matters: the last key first, and none for one member.
    fn ordered(&mut self, set: &Set, order: &[OrderKey]) -> Vec<i32> {
        let mut members = self.members(set.members, set.binder, &set.test);
        if members.len() < 2 {
            return members;
        }
        for key in order.iter().rev() {
            let sign = if key.highest_first { -1 } else { 1 };
            let rank = |member| {
                let value: i32 = self.value_for(set.binder, member, &key.value);
                (sign * i64::from(value), member)
            };
            let mut ranked: Vec<(i64, i32)> = members.into_iter().map(rank).collect();
            ranked.sort_by_key(|&(rank, _)| rank);
            members = ranked.into_iter().map(|(_, member)| member).collect();
        }
        members
    }

    fn assign(&mut self, assignments: &[Assignment]) {
        let mut values = vec![];
        for Assignment { slot, value } in assignments {
            let owner = match slot {
                Slot::Global(_) => PieceRef::NONE,
                Slot::Piece(owner, _) => self.value(owner),
            };
            values.push((slot, owner, self.value(value)));
        }
        for (slot, owner, value) in values {
            match *slot {
                Slot::Global(index) => variables::set_global(self.game, self.state, index, value),
                Slot::Piece(_, slot) => {
                    variables::set_var(self.game, self.state, owner, slot, value)
                }
            }
        }
    }

    fn beam(&mut self, aiming: &Aiming, source: &Expr, binder: Binder, hit: &Step) -> Flow {
        let (game, terrain) = (self.game, &self.game.terrain);
        let (origin, dir): (Cell, Dir) =
            (self.value(&aiming.origin), self.value(&aiming.direction));
        let (range, pierce): (i32, bool) = (self.value(&aiming.range), self.value(&aiming.pierce));
        let (Some(from), Some(direction)) = (terrain.point(origin), dir.direction()) else {
            return CONTINUE;
        };
        let onward = |cell: &Cell| {
            let next = terrain.straight_on(*cell, dir);
            (next.is_some() && next != origin).then_some(next)
        };
        let line = std::iter::successors(Some(origin), onward);
        let covered = line.skip((!aiming.covers_origin).into());
        let (mut last, mut hits) = (origin, vec![]);
        for cell in covered.take(range.try_into().unwrap_or(0)) {
            if self.blocks_beam(cell, dir) {
                break;
            }
            last = cell;
            let mut here = self.pieces_on(cell);
            here.retain(|piece| !hits.contains(piece));
            hits.extend(here);
            if !hits.is_empty() && !pierce {
                break;
            }
        }
        if hits.is_empty() {
            return CONTINUE;
        }
        let source = self.value(source);
        emit(game, self.state, source, |state| {
            Some(Change::Beam {
                from,
                to: terrain.point(last)?,
                direction,
                hits: hits.iter().map(|&it| piece_name(game, state, it)).collect(),
            })
        });
        for piece in hits {
            if self.is_alive(piece) {
                self.with_subject(binder, piece.raw(), |this| this.run(hit))?;
            }
        }
        CONTINUE
    }

    fn blocks_beam(&mut self, cell: Cell, heading: Dir) -> bool {
        let motion = Motion {
            cell,
            heading,
            cause: Cause::Beam,
        };
        let outer_motion = std::mem::replace(&mut self.state.scratch.motion, motion);
        let blocks = each_kind(self.state.field.square(cell).tiles).any(|tile| {
            let test = &self.game.rules.tiles[usize::from(tile)].blocks;
            Walker::new(self.game, self.state, 0).value(test)
        });
        self.state.scratch.motion = outer_motion;
        blocks
    }
}
