//! Seats as values: whose turn it is, who owns a piece, and who wins.
//!
//! In an expression a seat is its piece. The state keeps seats by number, so [`Op::SeatPiece`] stands between.

use super::expressions::PIECE;
use super::scope::{Reach, Scope, Typed};
use super::{At, Checker};
use crate::rules::schema::StepSpec;
use crate::rules::{Expr, Members, Op, Set, Step, Type};
use crate::syntax::expression::{Form, parse_set};
use crate::yaml::{Either, Place, Placed, Text};

/// The piece in `PIECE.owner`, where that can be set.
pub(super) fn owned_piece(owner: &Expr) -> Option<Expr> {
    let (Op::SeatPiece, [number]) = (owner.op, &owner.args[..]) else {
        return None;
    };
    matches!(number.op, Op::OwnerOf(..)).then(|| number.args[0].clone())
}

impl Checker<'_> {
    pub(super) fn takes_turns(&self) -> bool {
        let turns = self.file.decision.turns.as_ref();
        turns.is_some_and(
            |it| !matches!(&it.value, Either::Text(flag) if flag.eq_ignore_ascii_case("false")),
        )
    }

    /// Whether rules may leave out which seat they mean. With one seat that is no piece, it is always the mover.
    fn has_mover(&self) -> bool {
        let count = self.file.seats.as_ref().and(self.file.pieces.first());
        let count = count.and_then(|(_, seats)| seats.count.as_ref());
        self.takes_turns() || count.is_some_and(|count| count.trim() == "1")
    }

    /// Whether `play` may stand alone, for every seat.
    pub(super) fn is_played_by_seats(&self) -> bool {
        self.takes_turns() || self.file.seats.is_some()
    }

    pub(super) fn for_each_seat(&mut self, step: Step) -> Step {
        if self.has_mover() {
            return Step::As(self.binder(), self.mover().expr, Box::new(step));
        }
        let seats = Set {
            members: Members::Pieces(self.seat_kinds()),
            binder: self.binder(),
            test: Expr::ONE,
        };
        Step::For(seats, vec![], Box::new(step))
    }

    pub(super) fn first_to_move(&mut self) -> Option<Placed<Expr>> {
        let turns = self
            .file
            .decision
            .turns
            .as_ref()
            .filter(|_| self.takes_turns())?;
        if self.seat_kinds() == 0 {
            self.error_at(
                turns.place,
                "there are no seats to take turns",
                "add `seats: 2`",
            );
        }
        let place = turns.place;
        Some(match &turns.value {
            Either::Map(turns) => Placed {
                value: self.value_as(&turns.first, Type::Number, &Scope::new(Reach::Board)),
                place: turns.first.place,
            },
            Either::Text(flag) => {
                if !flag.eq_ignore_ascii_case("true") {
                    let hint = "write `turns: true`, or `turns: { first: N }` to start with seat N";
                    self.error_at(place, "`turns` is `true`, `false` or a map", hint);
                }
                Placed {
                    value: Expr::ZERO,
                    place,
                }
            }
            Either::List(never) => match *never {},
        })
    }

    fn seat_numbered(&self, number: Expr) -> Typed {
        Typed::new(Op::SeatPiece.of([number]), Type::Piece(self.seat_kinds()))
    }

    fn mover(&self) -> Typed {
        self.seat_numbered(Op::Mover.of([]))
    }

    /// The mover, for a verb that has no meaning unless seats take turns.
    pub(super) fn mover_for(&mut self, place: Place, verb: &str) -> Expr {
        if !self.takes_turns() {
            let message = format!("`{verb}` needs seats that take turns");
            self.error_at(place, message, "add `decision: { turns: true }`");
        }
        self.mover().expr
    }

    pub(super) fn is_seat(&self, subject: &Typed) -> bool {
        matches!(subject.holds, Type::Piece(kinds) if kinds != 0 && kinds & !self.seat_kinds() == 0)
    }

    /// The innermost subject that is a seat, or else the mover.
    pub(super) fn seat_in(&self, scope: &Scope) -> Option<Expr> {
        let subject = scope.subjects.iter().rfind(|it| self.is_seat(it));
        let seat = subject.map(|it| it.expr.clone());
        seat.or_else(|| self.has_mover().then(|| self.mover().expr))
    }

    /// A value that must be a seat, or `none`.
    pub(super) fn seat_value(&mut self, text: &Text, scope: &Scope) -> Expr {
        let typed = self.value(text, scope);
        if !self.is_seat(&typed) && !matches!(typed.holds, Type::None | Type::Unknown) {
            let message = format!("this must be a seat, but `{}` is not", text.trim());
            self.error_at(
                text.place,
                message,
                "write `mover`, `rival`, `PIECE.owner` or `seat(N)`",
            );
            return Expr::ZERO;
        }
        self.coerce(&At::whole(text), typed, PIECE)
    }

    /// A `winner` that is written as a set: `seat`, or any set with a `where`.
    pub(super) fn set_of_seats(&mut self, text: &Text, scope: &Scope) -> Option<Set> {
        let written = parse_set(&self.documents.excerpt(text)).ok()?;
        let is_every_seat = self.file.seats.is_some()
            && matches!(&written.value.form, Form::Name(name) if name == "seat");
        if written.clauses.is_empty() && !is_every_seat {
            return None;
        }
        let (set, _) = self.set_value(text, None, scope);
        if !matches!(set.members, Members::Pieces(kinds) if kinds & !self.seat_kinds() == 0) {
            self.error_at(
                text.place,
                "the winners must be seats",
                "write `seat where TEST`",
            );
        }
        Some(set)
    }

    pub(super) fn owner_slot(&self) -> Option<usize> {
        let sided = self.sided_kinds();
        let mut slots = self.slots.iter();
        slots.position(|(variable, kinds)| kinds & sided != 0 && *variable.name == "owner")
    }

    /// The slot and the value that give a spawned piece its owner, if its kind has sides.
    pub(super) fn owner_of_spawned(
        &mut self,
        spec: &StepSpec,
        kind: usize,
        scope: &Scope,
    ) -> Option<(usize, Expr)> {
        let (name, has_sides) = (spec.spawn.as_ref()?, self.sided_kinds() >> kind & 1 == 1);
        let seat = match (&spec.owner, has_sides) {
            (None, false) => return None,
            (Some(text), false) => {
                let message = format!("no seat can own a `{}`", name.value);
                self.error_at(text.place, message, "give the kind `sides`");
                return None;
            }
            (Some(text), true) => self.seat_value(text, scope),
            (None, true) => self.seat_in(scope).unwrap_or_else(|| {
                let message = format!("which seat owns this `{}`?", name.value);
                self.error_at(name.place, message, "add `owner:` to this step");
                Expr::ZERO
            }),
        };
        Some((self.owner_slot()?, Op::Seat.of([seat])))
    }

    /// The names that read something of `subject` only in a game with turns, sides or rigid pieces.
    pub(super) fn optional_properties_of(&self, subject: &Typed) -> Vec<&'static str> {
        let mut names = vec![];
        let (may_be_owned, may_be_rigid) = match subject.holds {
            Type::Piece(kinds) => (
                kinds & self.sided_kinds() != 0,
                kinds & self.rigid_kinds() != 0,
            ),
            Type::Cell | Type::Tile(_) => (self.sided_kinds() != 0, false),
            _ => (false, false),
        };
        if may_be_owned {
            names.push("owner");
        }
        if may_be_rigid {
            names.extend(["width", "height"]);
        }
        if self.is_played_by_seats() && self.is_seat(subject) {
            names.extend(["rival", "stuck"]);
        }
        names
    }

    /// One of those, which `subject` has.
    pub(super) fn optional_property(
        &mut self,
        at: &At,
        name: &str,
        subject: &Typed,
    ) -> Option<Typed> {
        let it = subject.expr.clone();
        Some(match name {
            "owner" => {
                let (slot, sided) = (self.owner_slot()?, self.sided_kinds());
                self.seat_numbered(match subject.holds {
                    Type::Piece(_) => Op::OwnerOf(sided, slot).of([it]),
                    _ => Op::OwnerOn(sided, slot).of([it]),
                })
            }
            "width" => Typed::new(Op::Columns.of([it]), Type::Number),
            "height" => Typed::new(Op::Rows.of([it]), Type::Number),
            "rival" => self.seat_numbered(Op::NextSeat.of([Op::Seat.of([it])])),
            "stuck" => Typed::new(
                Op::Not.of([self.can_move_at_all(it, at.text.place)]),
                Type::Flag,
            ),
            _ => return None,
        })
    }

    /// The built-in names of games with turns, sets of directions, moves of two parts and hidden things.
    pub(super) fn optional_name(&mut self, at: &At, name: &str, scope: &Scope) -> Option<Typed> {
        let found = match name {
            "direction" => {
                return Some(Typed::new(
                    Op::Subject(scope.direction?).of([]),
                    Type::Direction,
                ));
            }
            "to" if scope.has_destination => Typed::new(Op::To.of([]), Type::Cell),
            "viewer" if scope.has_viewer => self.seat_numbered(Op::Viewer.of([])),
            "mover" if self.has_mover() => self.mover(),
            "rival" | "stuck" if self.has_mover() => {
                self.optional_property(at, name, &self.mover())?
            }
            _ => return None,
        };
        self.reaches(at, scope, Reach::State);
        Some(found)
    }
}
