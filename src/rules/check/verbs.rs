//! Each verb and its options.

use super::expressions::PIECE;
use super::scope::{Scope, Typed};
use super::seats::owned_piece;
use super::{At, Checker};
use crate::rules::model::SiteKind;
use crate::rules::schema::StepSpec;
use crate::rules::{Aiming, Assignment, Cause, Expr, Halt, Op, Slot, Step, Type};
use crate::yaml::{Place, Text};

impl<'a> Checker<'a> {
    pub(super) fn verb(
        &mut self,
        spec: &'a StepSpec,
        verb: &str,
        place: Place,
        scope: &Scope,
        uses: usize,
    ) -> Step {
        if matches!(verb, "move" | "jump" | "face") {
            self.require_piece(verb, place, scope);
        }
        let step = match spec {
            StepSpec {
                move_to: Some(direction),
                ..
            } => self.movement(spec, direction, scope),
            StepSpec {
                jump: Some(cell), ..
            } => Step::Jump(self.value_as(cell, Type::Cell, scope)),
            StepSpec {
                face: Some(direction),
                ..
            } => Step::Face(self.value_as(direction, Type::Direction, scope)),
            StepSpec {
                spawn: Some(kind), ..
            } => self.spawn(spec, kind, scope),
            StepSpec {
                paint: Some(tile), ..
            }
            | StepSpec {
                erase: Some(tile), ..
            } => self.paint(spec, tile, scope),
            StepSpec {
                beam: Some(direction),
                ..
            } => self.beam(spec, direction, scope),
            StepSpec {
                note: Some(text), ..
            } => Step::Note {
                piece: nearest_piece(scope),
                text: self.words(text),
            },
            StepSpec {
                next: Some(seat), ..
            } => {
                self.mover_for(seat.place, "next");
                Step::Next(self.seat_value(seat, scope))
            }
            StepSpec {
                end: Some(outcome), ..
            } => self.end(spec, outcome, scope),
            StepSpec {
                set: Some(values), ..
            } => Step::Set(
                values
                    .iter()
                    .filter_map(|(name, value)| self.assignment(name, value, scope))
                    .collect(),
            ),
            _ => {
                return spec
                    .run
                    .as_ref()
                    .map_or(Step::NOTHING, |steps| self.steps(steps, scope));
            }
        };
        let site = match &spec.end {
            Some(outcome) => self.site(
                SiteKind::Ending,
                place,
                &format!("`end: {}`", outcome.value),
                uses,
            ),
            None => self.site(SiteKind::Step, place, &format!("`{verb}`"), uses),
        };
        Step::Site(site, Box::new(step))
    }

    fn movement(&mut self, spec: &'a StepSpec, direction: &'a Text, scope: &Scope) -> Step {
        let causes = Cause::OF_STEPS;
        let cause = spec.cause.as_ref().and_then(|name| {
            let cause = Cause::from_name(name).filter(|cause| causes.contains(cause));
            if cause.is_none() {
                self.unknown(
                    &At::whole(name),
                    "cause of a move called",
                    causes.map(Cause::name),
                );
            }
            cause
        });
        Step::Move {
            direction: self.value_as(direction, Type::Direction, scope),
            steps: self.value_or(&spec.steps, Type::Number, scope, Expr::ONE),
            cause: cause.unwrap_or(Cause::Own),
        }
    }

    fn spawn(&mut self, spec: &'a StepSpec, name: &'a Text, scope: &Scope) -> Step {
        let at = spec
            .at
            .as_ref()
            .map(|at| self.value_as(at, Type::Cell, scope));
        let facing = self.value_or(&spec.facing, Type::Direction, scope, Expr::ZERO);
        let Some((kind, _, piece)) = self.file.pieces.get_full(name) else {
            self.unknown(
                &At::whole(name),
                "kind of piece called",
                self.file.pieces.keys().map(|key| key.as_str()),
            );
            return Step::NOTHING;
        };
        if piece.seat {
            let hint = "seats are fixed when the game starts; `lift` the piece, and `jump` to bring it back";
            self.error_at(name.place, "a piece with a seat cannot be spawned", hint);
        }
        let mut given = Vec::from_iter(self.owner_of_spawned(spec, kind, scope));
        if let Some(number) = &spec.number {
            let mut slots = self.slots.iter();
            match slots.position(|(it, kinds)| *it.name == "number" && kinds >> kind & 1 == 1) {
                Some(slot) => {
                    let holds = self.slots[slot].0.holds;
                    given.push((slot, self.value_as(number, holds, scope)));
                }
                None => self.error_at(
                    number.place,
                    format!("`{}` has no `number`", name.value),
                    "put `{number}` in its symbol",
                ),
            }
        }
        Step::Spawn {
            kind: kind as u8,
            at,
            facing,
            given,
        }
    }

    /// `paint` or `erase`.
    fn paint(&mut self, spec: &'a StepSpec, name: &'a Text, scope: &Scope) -> Step {
        let at = self.cell_or_subject(&spec.at, name.place, "at", scope);
        let Some(kind) = self.file.tiles.get_index_of(name) else {
            self.unknown(
                &At::whole(name),
                "kind of tile called",
                self.file.tiles.keys().map(|key| key.as_str()),
            );
            return Step::NOTHING;
        };
        // Painting the ground clears the cell, and the ground shows wherever the last tile goes.
        self.changing_tiles |= if kind == 0 { u64::MAX } else { 1 << kind | 1 };
        if spec.paint.is_none() {
            if kind == 0 {
                self.error_at(
                    name.place,
                    "the ground cannot be erased",
                    "paint another tile over it",
                );
            }
            return Step::Erase {
                kind: kind as u8,
                at,
            };
        }
        let fields = self.tile_fields[kind];
        for (option, carried, given) in [
            ("dir", fields.dir, &spec.dir),
            ("number", fields.number, &spec.number),
        ] {
            match (carried, given) {
                (true, None) => {
                    let message = format!("the symbol of `{}` carries a `{option}`", name.value);
                    self.error_at(name.place, message, format!("add `{option}:` to this step"));
                }
                (false, Some(given)) => {
                    let hint = format!("put `{{{option}}}` in its symbol");
                    self.error_at(
                        given.place,
                        format!("`{}` has no `{option}`", name.value),
                        hint,
                    );
                }
                _ => {}
            }
        }
        let dir = self.value_or(&spec.dir, Type::Direction, scope, Expr::ZERO);
        Step::Paint {
            kind: kind as u8,
            at,
            dir,
            number: self.value_or(&spec.number, Type::Number, scope, Expr::ZERO),
        }
    }

    fn beam(&mut self, spec: &'a StepSpec, direction: &'a Text, scope: &Scope) -> Step {
        let aiming = Aiming {
            direction: self.value_as(direction, Type::Direction, scope),
            origin: self.cell_or_subject(&spec.from, direction.place, "from", scope),
            covers_origin: spec.from.is_some(),
            range: self.value_or(&spec.range, Type::Number, scope, Expr::UNLIMITED),
            pierce: self.value_or(&spec.pierce, Type::Flag, scope, Expr::ZERO),
        };
        let binder = self.binder();
        let Some(hit) = &spec.hit else {
            self.error_at(
                direction.place,
                "this beam does nothing",
                "add `hit:`, with steps for the piece that it hits",
            );
            return Step::NOTHING;
        };
        let hit = self.steps(
            hit,
            &scope.bind(binder, Type::Piece(self.kinds_on_the_board())),
        );
        Step::Beam {
            aiming,
            source: nearest_piece(scope),
            binder,
            hit: Box::new(hit),
        }
    }

    fn end(&mut self, spec: &'a StepSpec, outcome: &Text, scope: &Scope) -> Step {
        if Halt::from_name(outcome.trim()).is_some() {
            let hint = "it marks a game that the rules did not end; choose other words";
            self.error_at(
                outcome.place,
                format!("the outcome `{}` is reserved", outcome.trim()),
                hint,
            );
        }
        if spec.winner.is_none() {
            self.warn_of_a_win_for_nobody(outcome);
        }
        self.has_winners |= spec.winner.as_ref().is_some_and(|it| it.trim() != "none");
        let outcome = self.words(outcome);
        let outcome = self.outcomes.insert_full(outcome).0;
        if let Some(winners) = spec
            .winner
            .as_ref()
            .and_then(|it| self.set_of_seats(it, scope))
        {
            return Step::EndShared { outcome, winners };
        }
        let winner = spec.winner.as_ref().map_or(Expr::ZERO, |text| {
            let winner = self.value(text, scope);
            if matches!(winner.holds, Type::Piece(kinds) if kinds & self.seat_kinds() == 0) {
                self.error_at(
                    text.place,
                    "the winner must have a seat",
                    "name a kind of piece that has `seat: true`",
                );
            }
            self.coerce(&At::whole(text), winner, PIECE)
        });
        Step::End { outcome, winner }
    }

    fn assignment(&mut self, name: &'a Text, value: &'a Text, scope: &Scope) -> Option<Assignment> {
        let Typed { mut expr, holds } = self.value(name, scope);
        if let Some(piece) = owned_piece(&expr) {
            let seat = self.seat_value(value, scope);
            return Some(Assignment {
                slot: Slot::Piece(piece, self.owner_slot()?),
                value: Op::Seat.of([seat]),
            });
        }
        let slot = match expr.op {
            Op::Global(index) => Some(Slot::Global(index)),
            Op::Var(slot) => expr.args.pop().map(|piece| Slot::Piece(piece, slot)),
            _ => None,
        };
        if slot.is_none() && holds != Type::Unknown {
            let hint = match expr.op {
                Op::Param(_) => "a parameter never changes; start a variable from it under `vars`",
                Op::Facing => "use `face:`",
                Op::SeatPiece => "only a piece whose kind has `sides` can be given an `owner`",
                Op::At | Op::X | Op::Y => "use `jump:` or `move:`",
                _ => "only what is declared under `vars` can be set",
            };
            self.error_at(
                name.place,
                format!("`{}` is not a variable", name.value),
                hint,
            );
        }
        let value = self.value_as(
            value,
            if slot.is_some() { holds } else { Type::Unknown },
            scope,
        );
        Some(Assignment { slot: slot?, value })
    }

    fn cell_or_subject(
        &mut self,
        cell: &'a Option<Text>,
        verb: Place,
        option: &str,
        scope: &Scope,
    ) -> Expr {
        if let Some(cell) = cell {
            return self.value_as(cell, Type::Cell, scope);
        }
        scope
            .subjects
            .last()
            .and_then(|subject| subject.cell())
            .unwrap_or_else(|| {
                self.error_at(
                    verb,
                    "this step has no cell to work from",
                    format!("add `for: KIND`, or `{option}: CELL`"),
                );
                Expr::ZERO
            })
    }

    /// Text that a trace prints on one line.
    fn words(&mut self, text: &Text) -> String {
        self.copy_text(text.place, text.len());
        if text.trim().is_empty() || text.trim().contains(char::is_control) {
            self.error_at(
                text.place,
                "this must be a few words on one line",
                "traces print it as it is",
            );
        }
        text.trim().to_owned()
    }
}

/// The innermost subject that is a piece, or `none`.
fn nearest_piece(scope: &Scope) -> Expr {
    let piece = scope
        .subjects
        .iter()
        .rfind(|subject| matches!(subject.holds, Type::Piece(_)));
    piece.map_or(Expr::ZERO, |piece| piece.expr.clone())
}
