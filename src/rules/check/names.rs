//! What a name means: a variable, a term, a kind or a built-in, looked up in that order.

use std::rc::Rc;

use super::scope::{Reach, Scope, Typed};
use super::{At, Checker, Owner};
use crate::grid::Direction;
use crate::rules::{Cause, Counter, Expr, Kinds, Op, Type, direction_value};
use crate::syntax::expression::{Expression, Form};
use crate::yaml::Text;

pub(super) const OF_CELL: [&str; 4] = ["at", "x", "y", "empty"];
pub(super) const OF_PIECE: [&str; 7] = [
    "facing", "forward", "backward", "left", "right", "seat", "priority",
];
pub(super) const OF_TILE: [&str; 2] = ["dir", "number"];
pub(super) const OTHERS: [&str; 12] = [
    "true",
    "false",
    "none",
    "unlimited",
    "turn",
    "round",
    "register",
    "self",
    "outer",
    "choice",
    "heading",
    "cause",
];

impl<'a> Checker<'a> {
    pub(super) fn name(&mut self, at: &At, name: &str, scope: &Scope) -> Typed {
        // Pieces and tiles both carry a `number`, so an inner tile's hides an outer piece's.
        let is_carried =
            |subject: &Rc<Typed>| name == "number" && self.properties_of(subject).contains(&name);
        let owners = &scope.subjects[scope.subjects.iter().rposition(is_carried).unwrap_or(0)..];
        let found = (owners
            .iter()
            .rev()
            .find_map(|subject| self.variable(at, name, subject)))
        .or_else(|| self.global(at, name, scope))
        .or_else(|| self.term(at, name, scope))
        .or_else(|| self.kind(at, name, scope))
        .or_else(|| {
            scope
                .subjects
                .iter()
                .rev()
                .find_map(|subject| self.property(at, name, subject))
        })
        .or_else(|| self.built_in(at, name, scope))
        .or_else(|| self.optional_name(at, name, scope));
        if found.is_some() {
            self.warn_of_a_variable_below(at, name);
        }
        let found = found.or_else(|| self.variable_below(at, name, owners, Some(scope)));
        found.unwrap_or_else(|| {
            // A subject whose own mistake is already reported might have had this name.
            if scope
                .subjects
                .iter()
                .all(|subject| subject.holds != Type::Unknown)
            {
                self.unknown_name(at, name);
            }
            Typed::UNKNOWN
        })
    }

    /// `owner.name` or `owner.function(...)`: the part after the dot has `owner` as its subject.
    pub(super) fn member(
        &mut self,
        text: &Text,
        owner: &Expression,
        member: &Expression,
        scope: &Scope,
    ) -> Typed {
        let (owner_at, at) = (
            At::whole(text).part(&owner.range),
            At::whole(text).part(&member.range),
        );
        let subject = match (&owner.form, &member.form) {
            (Form::Name(owner), Form::Name(name)) if owner == "params" => {
                return self.param(&at, name);
            }
            (Form::Name(owner), Form::Name(name)) if owner == "grid" => {
                return self.grid_size(&at, name);
            }
            (Form::Name(owner), Form::Name(name)) if OF_TILE.contains(&name.as_str()) => {
                self.tile_underfoot(&owner_at, owner, scope)
            }
            _ => None,
        };
        let subject = Rc::new(subject.unwrap_or_else(|| self.expression(text, owner, scope)));
        let name = match &member.form {
            _ if subject.holds == Type::Unknown => return Typed::UNKNOWN,
            Form::Call(name, arguments) => {
                return self.call(&at, name, arguments, Some(&subject), scope);
            }
            _ => at.written(),
        };
        let found = (self.variable(&at, name, &subject))
            .or_else(|| self.term_of(&at, name, &subject, scope))
            .or_else(|| self.property(&at, name, &subject))
            .or_else(|| self.farther_out(&at, owner, &subject, scope))
            .or_else(|| self.variable_below(&at, name, std::slice::from_ref(&subject), None));
        found.unwrap_or_else(|| {
            let names = self.names_of(&subject);
            let message = format!("`{}` has no `{name}`", owner_at.written());
            self.error(&at, message, |error| error.suggest(name, names));
            Typed::UNKNOWN
        })
    }

    /// A copy of an expression that was checked elsewhere, counted against the limits.
    pub(super) fn copy(&mut self, at: &At, typed: &Typed) -> Typed {
        let fits = self.grow(at.text.place, typed.expr.size(), typed.expr.depth());
        fits.map_or(Typed::UNKNOWN, |()| typed.clone())
    }

    /// Whether the scope reaches as far as `needed`; if not, says so.
    pub(super) fn reaches(&mut self, at: &At, scope: &Scope, needed: Reach) -> bool {
        if scope.reach < needed {
            let hint = match scope.reach {
                Reach::Board => {
                    "this value is fixed before play, so it can read only parameters and the board's tiles"
                }
                _ => {
                    "only steps and a piece's `place` may draw at random; keep the result in a variable"
                }
            };
            self.error(
                at,
                format!("`{}` cannot be used here", at.written()),
                |error| error.hint(hint),
            );
        }
        scope.reach >= needed
    }

    pub(super) fn variable(&mut self, at: &At, name: &str, subject: &Typed) -> Option<Typed> {
        let Type::Piece(kinds) = subject.holds else {
            return None;
        };
        let slot = self
            .slots
            .iter()
            .position(|(variable, _)| *variable.name == name)
            .filter(|&slot| Some(slot) != self.owner_slot())?;
        let (holds, owners) = (self.slots[slot].0.holds, self.slots[slot].1);
        if kinds != 0 && kinds & owners == 0 {
            return None;
        }
        if kinds & !owners != 0 {
            let [lacking, owner] =
                [kinds & !owners, kinds & owners].map(|kinds| self.piece_name(kinds));
            let message = format!("the subject may be a `{lacking}`, which has no `{name}`");
            self.error(at, message, |error| {
                error.hint(format!("guard this with `if: is({owner})`"))
            });
        }
        let entries = self
            .file
            .pieces
            .values()
            .filter_map(|kind| kind.vars.get_key_value(name));
        self.uses.extend(entries.map(|(key, _)| ("vars", key)));
        Some(Typed::new(
            Op::Var(slot).of([self.copy(at, subject).expr]),
            holds,
        ))
    }

    pub(super) fn global(&mut self, at: &At, name: &str, scope: &Scope) -> Option<Typed> {
        let (key, _) = self.file.vars.get_key_value(name)?;
        if !self.reaches(at, scope, Reach::State) {
            return Some(Typed::UNKNOWN);
        }
        let index = self.globals.iter().position(|(it, _)| it.name == *key)?;
        let holds = self.globals[index].0.holds;
        self.uses.push(("vars", key));
        Some(Typed::new(Op::Global(index).of([]), holds))
    }

    pub(super) fn term(&mut self, at: &At, name: &str, scope: &Scope) -> Option<Typed> {
        let (key, text) = self.file.terms.get_key_value(name)?;
        Some(
            self.inside(("terms", key), Some(at.text.place), |this| {
                this.value(text, scope)
            })
            .unwrap_or(Typed::UNKNOWN),
        )
    }

    fn param(&mut self, at: &At, name: &str) -> Typed {
        let Some((key, _)) = self.file.params.get_key_value(name) else {
            self.unknown(
                at,
                "parameter",
                self.file.params.keys().map(|key| key.as_str()),
            );
            return Typed::UNKNOWN;
        };
        self.uses.push(("params", key));
        self.start(Owner::Params, at, key);
        match self.params.iter().position(|it| it.name == *key) {
            Some(index) => Typed::new(Op::Param(index).of([]), self.params[index].holds),
            None => Typed::UNKNOWN,
        }
    }

    fn grid_size(&mut self, at: &At, name: &str) -> Typed {
        match name {
            "width" => Typed::new(Op::Width.of([]), Type::Number),
            "height" => Typed::new(Op::Height.of([]), Type::Number),
            "drawn" => Typed::new(Op::Drawn.of([]), Type::Flag),
            _ => {
                self.unknown(
                    at,
                    "measure of the grid called",
                    ["width", "height", "drawn"],
                );
                Typed::UNKNOWN
            }
        }
    }

    /// The nearest enclosing subject of a kind; failing that, the first such piece.
    fn kind(&mut self, at: &At, name: &str, scope: &Scope) -> Option<Typed> {
        if let Some(kind) = self.file.tiles.get_index_of(name) {
            let subject = enclosing_tile(scope, kind).map(|subject| self.copy(at, subject));
            return Some(subject.unwrap_or_else(|| {
                let hint = format!("`on({name})` tests for it, and `nearest({name})` is its cell");
                self.error(
                    at,
                    format!("`{name}` is a kind of tile, not a value"),
                    |error| error.hint(hint),
                );
                Typed::UNKNOWN
            }));
        }
        // `seat` alone is the subject's number, also where it names the kind of the seats.
        let kind = self
            .file
            .pieces
            .get_index_of(name)
            .filter(|&kind| kind > 0 || self.file.seats.is_none())?;
        if !self.reaches(at, scope, Reach::State) {
            return Some(Typed::UNKNOWN);
        }
        let wanted: Kinds = 1 << kind;
        let mut piece = Op::First(kind as u8).of([]);
        for subject in &scope.subjects {
            piece = match subject.holds {
                Type::Piece(kinds) if kinds == wanted => self.copy(at, subject).expr,
                Type::Piece(kinds) if kinds & wanted != 0 => Op::If.of([
                    Op::Is(wanted).of([self.copy(at, subject).expr]),
                    self.copy(at, subject).expr,
                    piece,
                ]),
                _ => piece,
            };
        }
        Some(Typed::new(piece, Type::Piece(wanted)))
    }

    /// For `TILE.dir` and `TILE.number`: an enclosing subject of that kind, or else the subject's cell.
    fn tile_underfoot(&mut self, at: &At, name: &str, scope: &Scope) -> Option<Typed> {
        let kind = self.file.tiles.get_index_of(name)?;
        let subject = enclosing_tile(scope, kind).or(scope.subjects.last())?;
        Some(Typed::new(
            self.copy(at, subject).cell()?,
            Type::Tile(1 << kind),
        ))
    }

    /// A built-in name that reads something of `subject`.
    fn property(&mut self, at: &At, name: &str, subject: &Typed) -> Option<Typed> {
        if !self.properties_of(subject).contains(&name) {
            return None;
        }
        let subject = self.copy(at, subject);
        let cell = subject.cell()?;
        if let Some(found) = self.optional_property(at, name, &subject) {
            return Some(found);
        }
        if let (Type::Piece(kinds), "facing" | "forward" | "backward" | "left" | "right") =
            (subject.holds, name)
        {
            self.facing_kinds |= kinds;
        }
        self.numbers_seats |= name == "seat";
        let tiles = if let Type::Tile(kinds) = subject.holds {
            kinds
        } else {
            0
        };
        let turned = |quarters| {
            Op::Rotate.of([
                Op::Facing.of([subject.expr.clone()]),
                Expr::constant(quarters),
            ])
        };
        let (expr, holds) = match name {
            "at" => (cell, Type::Cell),
            "x" => (Op::X.of([cell]), Type::Number),
            "y" => (Op::Y.of([cell]), Type::Number),
            "empty" => (Op::Empty.of([cell]), Type::Flag),
            "dir" => (Op::TileDir(tiles).of([cell]), Type::Direction),
            "number" => (Op::TileNumber(tiles).of([cell]), Type::Number),
            "right" => (turned(1), Type::Direction),
            "backward" => (turned(2), Type::Direction),
            "left" => (turned(3), Type::Direction),
            "seat" => (Op::Seat.of([subject.expr]), Type::Number),
            "priority" => (Op::Priority.of([subject.expr]), Type::Number),
            _ => (Op::Facing.of([subject.expr]), Type::Direction),
        };
        Some(Typed::new(expr, holds))
    }

    fn properties_of(&self, subject: &Typed) -> Vec<&'static str> {
        let mut names = if subject.has_cell() {
            OF_CELL.to_vec()
        } else {
            vec![]
        };
        match subject.holds {
            Type::Piece(_) => names.extend(OF_PIECE),
            Type::Tile(kinds) => {
                let fields = || {
                    self.tile_fields
                        .iter()
                        .enumerate()
                        .filter(move |(kind, _)| kinds >> kind & 1 == 1)
                };
                names.extend(fields().any(|(_, fields)| fields.dir).then_some("dir"));
                names.extend(
                    fields()
                        .any(|(_, fields)| fields.number)
                        .then_some("number"),
                );
            }
            _ => {}
        }
        names.extend(self.optional_properties_of(subject));
        names
    }

    fn names_of(&self, subject: &Typed) -> Vec<String> {
        let kinds = if let Type::Piece(kinds) = subject.holds {
            kinds
        } else {
            0
        };
        let variables = self.slots.iter().filter(|(_, owners)| owners & kinds != 0);
        let variables = variables.map(|(variable, _)| variable.name.value.clone());
        variables
            .chain(self.properties_of(subject).into_iter().map(str::to_owned))
            .collect()
    }

    fn built_in(&mut self, at: &At, name: &str, scope: &Scope) -> Option<Typed> {
        let mut counter = |counter| {
            self.reaches(at, scope, Reach::State);
            (Op::Counter(counter), Type::Number)
        };
        let (op, holds) = match name {
            "true" => (Op::Const(1), Type::Flag),
            "false" => (Op::Const(0), Type::Flag),
            "none" => (Op::Const(0), Type::None),
            "unlimited" => (Op::Const(i32::MAX), Type::Number),
            "turn" => counter(Counter::Turn),
            "round" => counter(Counter::Round),
            "register" => counter(Counter::Register),
            "heading" if scope.in_motion => (Op::Heading, Type::Direction),
            "cause" if scope.in_motion => (Op::Cause, Type::Cause),
            "choice" => return Some(self.copy(at, scope.choice.as_ref()?)),
            "self" => return Some(self.copy(at, scope.subjects.last()?)),
            "outer" => return Some(self.copy(at, scope.subjects.iter().nth_back(1)?)),
            _ => match Cause::from_name(name) {
                Some(cause) => (Op::Const(cause.value()), Type::Cause),
                None => (
                    Op::Const(direction_value(Some(Direction::from_name(name)?))),
                    Type::Direction,
                ),
            },
        };
        Some(Typed::new(op.of([]), holds))
    }

    pub(super) fn piece_name(&self, kinds: Kinds) -> &'a str {
        self.file
            .pieces
            .get_index(kinds.trailing_zeros() as usize)
            .map_or("piece", |(name, _)| name.as_str())
    }
}

fn enclosing_tile(scope: &Scope, kind: usize) -> Option<&Rc<Typed>> {
    scope
        .subjects
        .iter()
        .rfind(|subject| matches!(subject.holds, Type::Tile(kinds) if kinds >> kind & 1 == 1))
}
