//! Parameters and variables: their types, starting values and bounds.
//!
//! A starting value gives a type, so it must be checked before whatever reads it. They are checked from the top, and
//! one that is read from above is checked then and there. The order in which they are done is thus one in which
//! they can be worked out.

use std::rc::Rc;

use super::scope::{Reach, Scope, Typed};
use super::{At, Checker, Owner};
use crate::board::Alphabet;
use crate::limits::MAX_VARIABLES;
use crate::rules::model::{Bounded, Param, Variable};
use crate::rules::schema::{Holds, Table, VariableSpec};
use crate::rules::{Expr, Kinds, Members, Op, Type};
use crate::yaml::{Either, Placed, Text};

impl<'a> Checker<'a> {
    /// Parameters, then game-wide variables, then each kind's. Each of those may read the ones before.
    pub(super) fn starting_values(&mut self, alphabet: &Alphabet) {
        let file = self.file;
        for name in file.params.keys() {
            self.start(Owner::Params, &At::whole(name), name);
        }
        for name in file.vars.keys() {
            self.start(Owner::Game, &At::whole(name), name);
        }
        for (kind, (kind_name, spec)) in file.pieces.iter().enumerate() {
            let fields = alphabet.piece_fields(kind as u8);
            self.facing_kinds |= Kinds::from(spec.facing.is_some() || fields.dir) << kind;
            self.piece_vars.push(vec![]);
            if !spec.sides.is_empty() {
                self.owner_of_sides(kind, kind_name);
            }
            if fields.number && !spec.vars.contains_key("number") {
                self.number_of_symbol(kind, kind_name);
            }
            for name in spec.vars.keys().take(MAX_VARIABLES + 1) {
                self.start(Owner::Kind(kind), &At::whole(name), name);
            }
            if fields.number {
                self.require_numeric_number(kind);
            }
        }
    }

    /// Checks a starting value, unless that is done. `None` if it reads itself, at `reader`.
    pub(super) fn start(&mut self, owner: Owner, reader: &At, name: &'a Text) -> Option<()> {
        if self.has_started(owner, name) {
            return Some(());
        }
        if let Some(first) = self.starting.iter().position(|it| *it == (owner, name)) {
            let circle = self.starting[first..].iter().map(|(_, it)| it.as_str());
            let circle = circle.collect::<Vec<_>>().join(" -> ");
            let message = format!("`{name}` starts from itself: {circle} -> {name}");
            let hint = "start one of them from a plain value";
            self.error(reader, message, |error| error.hint(hint));
            return None;
        }
        self.starting.push((owner, name));
        match owner {
            Owner::Params => self.param_spec(name),
            Owner::Game => self.game_variable(name),
            Owner::Kind(kind) => self.piece_variable(kind, name),
        }
        self.starting.pop();
        Some(())
    }

    fn has_started(&self, owner: Owner, name: &Text) -> bool {
        match owner {
            Owner::Params => self.params.iter().any(|it| it.name == *name),
            Owner::Game => self.globals.iter().any(|(it, _)| it.name == *name),
            Owner::Kind(kind) => {
                let mut slots = self.piece_vars[kind].iter();
                slots.any(|&(slot, _)| self.slots[slot].0.name == *name)
            }
        }
    }

    /// Inside a variable's starting value: another of the same owner with this name, if it has yet to be checked.
    fn waiting_variable(&self, name: &str) -> Option<(Owner, &'a Text)> {
        let &(owner, _) = self.starting.last()?;
        let table: &'a Table<VariableSpec> = match owner {
            Owner::Params => return None,
            Owner::Game => &self.file.vars,
            Owner::Kind(kind) => &self.file.pieces[kind].vars,
        };
        let (index, key, _) = table.get_full(name)?;
        (index <= MAX_VARIABLES && !self.has_started(owner, key)).then_some((owner, key))
    }

    /// Reads a variable that is written below the starting value being checked, of the first of `subjects` to have it.
    ///
    /// It is the last meaning that a name is tried for, so that `x: x` starts a variable from the built-in `x`.
    pub(super) fn variable_below(
        &mut self,
        at: &At,
        name: &str,
        subjects: &[Rc<Typed>],
        scope: Option<&Scope>,
    ) -> Option<Typed> {
        let (owner, key) = self.waiting_variable(name)?;
        let Owner::Kind(kind) = owner else {
            let scope = scope?;
            let started = self.start(owner, at, key);
            return started.map_or(Some(Typed::UNKNOWN), |()| self.global(at, name, scope));
        };
        let has_it =
            |it: &&Rc<Typed>| matches!(it.holds, Type::Piece(kinds) if kinds >> kind & 1 == 1);
        let subject = subjects.iter().rfind(has_it)?;
        let started = self.start(owner, at, key);
        started.map_or(Some(Typed::UNKNOWN), |()| self.variable(at, name, subject))
    }

    /// For a name that was found to mean something else than the variable below that has it too.
    pub(super) fn warn_of_a_variable_below(&mut self, at: &At, name: &str) {
        if let Some(waiting) = self.waiting_variable(name)
            && !self.starting.contains(&waiting)
        {
            let message =
                format!("`{name}` here is not the variable `{name}`, which is written below");
            let hint = "rename that variable, and the order of `vars` will not matter";
            self.warn(at.text.place, message, hint);
        }
    }

    fn param_spec(&mut self, name: &'a Text) {
        self.require_name(name);
        let default = &self.file.params[name];
        let typed = self.value(default, &Scope::new(Reach::Board));
        let holds = self.storable(default, typed.holds);
        self.params.push(Param {
            name: name.clone(),
            holds,
            default: typed.expr,
            written: default.value.clone(),
        });
    }

    fn game_variable(&mut self, name: &'a Text) {
        let spec = &self.file.vars[name];
        let (variable, value) = self.variable_spec(name, spec, &Scope::new(Reach::State));
        if value.start.has_op(&reads_pieces) {
            let message = format!("`{name}` gets its first value before any piece is made");
            let hint = "start it at a plain value, and `set` it under `setup`";
            self.error_at(spec.place, message, hint);
        }
        self.globals.push((variable, value));
    }

    fn piece_variable(&mut self, kind: usize, name: &'a Text) {
        let spec = &self.file.pieces[kind].vars[name];
        let scope = Scope::given(Reach::State, 1 << kind);
        let (variable, value) = self.variable_spec(name, spec, &scope);
        if self.file.vars.contains_key(name) {
            let message = format!("`{name}` is a game-wide variable too");
            self.error_at(name.place, message, "rename one of them");
        }
        let slot = self.declare(kind, variable);
        self.piece_vars[kind].push((slot, value));
    }

    /// A symbol with `{number}` gives its kind a variable called `number`.
    fn number_of_symbol(&mut self, kind: usize, kind_name: &Text) {
        let place = kind_name.place;
        let name = Text {
            value: "number".to_owned(),
            place,
        };
        let min = Placed {
            value: Expr::constant(i32::MIN),
            place,
        };
        let holds = Type::Number;
        let slot = self.declare(kind, Variable { name, holds });
        let (start, max) = (Expr::ZERO, Expr::UNLIMITED);
        self.piece_vars[kind].push((
            slot,
            Bounded {
                start,
                min,
                max,
                hidden: None,
            },
        ));
    }

    /// For a kind whose symbol puts a number in its variable `number`.
    fn require_numeric_number(&mut self, kind: usize) {
        let mut slots = self.slots.iter();
        if let Some((name, _)) = self.file.pieces[kind].vars.get_key_value("number")
            && slots.any(|(it, _)| {
                it.name == *name && !matches!(it.holds, Type::Number | Type::Unknown)
            })
        {
            let message = "`number` holds what this kind's symbol carries, so it must be a number";
            self.error_at(name.place, message, "start it at a number, or rename it");
        }
    }

    /// A kind with `sides` keeps its owner's number in a variable. A piece that no symbol gives to a seat is nobody's
    /// if the kind has a symbol for that, and otherwise the first seat's.
    fn owner_of_sides(&mut self, kind: usize, kind_name: &Text) {
        let (spec, place) = (&self.file.pieces[kind], kind_name.place);
        let name = Text {
            value: "owner".to_owned(),
            place,
        };
        let owner = Bounded {
            start: Expr::constant(if spec.symbol.is_empty() { 0 } else { -1 }),
            min: Placed {
                value: Expr::constant(-1),
                place,
            },
            max: Expr::constant(spec.sides.len() as i32 - 1),
            hidden: None,
        };
        let holds = Type::Number;
        let slot = self.declare(kind, Variable { name, holds });
        self.piece_vars[kind].push((slot, owner));
    }

    /// The slot for a kind's variable.
    fn declare(&mut self, kind: usize, variable: Variable) -> usize {
        let name = variable.name.clone();
        let slot = self
            .slots
            .iter()
            .position(|(known, _)| known.name == name)
            .unwrap_or_else(|| {
                self.slots.push((variable.clone(), 0));
                self.slots.len() - 1
            });
        let (known, owners) = &mut self.slots[slot];
        let (holds, first_owner) = (known.holds, *owners);
        *owners |= 1 << kind;
        if holds != variable.holds && ![holds, variable.holds].contains(&Type::Unknown) {
            let message = format!(
                "`{}` is {} in `{}`",
                name.value,
                holds.noun(),
                self.piece_name(first_owner)
            );
            self.error_at(
                name.place,
                message,
                "a variable has the same type in every kind; rename one of them",
            );
        }
        if slot == MAX_VARIABLES {
            self.error_at(
                name.place,
                format!("pieces have more than {MAX_VARIABLES} variables"),
                "that is the limit",
            );
        }
        slot
    }

    fn variable_spec(
        &mut self,
        name: &Text,
        spec: &'a VariableSpec,
        scope: &Scope,
    ) -> (Variable, Bounded) {
        self.require_name(name);
        if name.value == "owner" && self.sided_kinds() != 0 {
            self.error_at(
                name.place,
                "`owner` is the seat that owns a piece with `sides`",
                "give this variable another name",
            );
        }
        let plain;
        let (start, bounds) = match &spec.value {
            Either::Map(bounds) => (&bounds.start, Some(bounds)),
            Either::Text(start) => {
                plain = Text {
                    value: start.clone(),
                    place: spec.place,
                };
                (&plain, None)
            }
            Either::List(never) => match *never {},
        };
        let typed = self.value(start, scope);
        let holds = match bounds.and_then(|bounds| bounds.holds) {
            Some(Holds::Cell) => Type::Cell,
            Some(Holds::Direction) => Type::Direction,
            None => self.storable(start, typed.holds),
        };
        let limit = |this: &mut Self, limit: Option<&'a Text>, default| match limit {
            Some(text) if matches!(holds, Type::Number | Type::Unknown) => Placed {
                value: this.value_as(text, Type::Number, &Scope::new(Reach::Board)),
                place: text.place,
            },
            Some(text) => {
                this.error_at(
                    text.place,
                    "only a number can have bounds",
                    format!("this variable is {}", holds.noun()),
                );
                Placed {
                    value: Expr::ZERO,
                    place: text.place,
                }
            }
            None => Placed {
                value: Expr::constant(default),
                place: name.place,
            },
        };
        let min = limit(
            self,
            bounds.and_then(|bounds| bounds.min.as_ref()),
            i32::MIN,
        );
        let max = limit(
            self,
            bounds.and_then(|bounds| bounds.max.as_ref()),
            i32::MAX,
        )
        .value;
        let start = self.coerce(&At::whole(start), typed, holds);
        (
            Variable {
                name: name.clone(),
                holds,
            },
            Bounded {
                start,
                min,
                max,
                hidden: None,
            },
        )
    }

    /// The type of a variable or parameter whose first value has this type.
    pub(super) fn storable(&mut self, text: &Text, holds: Type) -> Type {
        match holds {
            Type::Piece(_) | Type::Tile(_) => Type::Cell,
            Type::None | Type::Cause => {
                let hint =
                    "a variable can say it: `{ start: none, type: cell }`, or `type: direction`";
                self.error_at(
                    text.place,
                    format!("`{}` does not tell what type this is", text.value),
                    hint,
                );
                Type::Unknown
            }
            holds => holds,
        }
    }
}

fn reads_pieces(op: Op) -> bool {
    matches!(
        op,
        Op::First(_)
            | Op::SeatPiece
            | Op::OwnerOn(..)
            | Op::Can { .. }
            | Op::Empty
            | Op::Holds(_)
            | Op::Query(_, Members::Pieces(_), _)
    )
}
