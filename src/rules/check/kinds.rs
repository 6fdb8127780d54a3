//! Kinds of tile and piece, and variables.

use super::scope::{Reach, Scope, Typed};
use super::{At, Checker};
use crate::board::{Alphabet, DeclaredKind, LegendEntry};
use crate::limits::MAX_VARIABLES;
use crate::rules::model::{Bounded, Edge, PieceKind, TileKind, Variable};
use crate::rules::schema::{Holds, PieceSpec, TileSpec, VariableSpec};
use crate::rules::{Expr, Kinds, Look, Members, Op, Query, Type};
use crate::yaml::{Either, Placed, Text};

impl<'a> Checker<'a> {
    pub(super) fn all_pieces(&self) -> Kinds {
        (0..self.file.pieces.len()).fold(0, |kinds, kind| kinds | 1 << kind)
    }

    pub(super) fn seat_kinds(&self) -> Kinds {
        self.file
            .pieces
            .values()
            .enumerate()
            .fold(0, |kinds, (kind, piece)| {
                kinds | Kinds::from(piece.seat) << kind
            })
    }

    pub(super) fn alphabet(&mut self) -> Option<Alphabet> {
        let file = self.file;
        let spans = |texts: &[Text]| {
            texts
                .iter()
                .map(|text| self.documents.excerpt(text).whole())
                .collect()
        };
        let kind = |name: &Text, symbols: &[Text]| DeclaredKind {
            name: name.value.clone(),
            symbols: spans(symbols),
        };
        let tiles = file
            .tiles
            .iter()
            .map(|(name, tile)| kind(name, &tile.symbol));
        let pieces = file
            .pieces
            .iter()
            .map(|(name, piece)| kind(name, &piece.symbol));
        let legend = file.legend.iter().map(|(symbol, things)| LegendEntry {
            symbol: self.documents.excerpt(symbol).whole(),
            things: spans(things),
        });
        let alphabet = Alphabet::new(
            tiles.collect(),
            pieces.collect(),
            legend.collect(),
            file.grid.ragged,
        );
        alphabet
            .map_err(|error| self.problems.extend(error.diagnostics))
            .ok()
    }

    pub(super) fn edge(&mut self) -> Edge {
        let Some(name) = &self.file.grid.edge else {
            return Edge::Block;
        };
        let edges = [
            ("block", Edge::Block),
            ("clamp", Edge::Clamp),
            ("wrap", Edge::Wrap),
            ("open", Edge::Open(None)),
        ];
        let tile = || {
            self.file
                .tiles
                .get_index_of(name)
                .map(|kind| Edge::Open(Some(kind as u8)))
        };
        edges
            .into_iter()
            .find(|(known, _)| **name == *known)
            .map(|(_, edge)| edge)
            .or_else(tile)
            .unwrap_or_else(|| {
                let tiles = self.file.tiles.keys().map(|key| key.as_str());
                self.unknown(
                    &At::whole(name),
                    "edge rule or tile called",
                    edges.map(|it| it.0).into_iter().chain(tiles),
                );
                Edge::Block
            })
    }

    fn look(&mut self, look: &Option<Text>) -> Look {
        look.as_ref()
            .and_then(|text| self.parse_with(text, Look::parse))
            .unwrap_or_default()
    }

    pub(super) fn tile(&mut self, kind: usize, name: &'a Text, spec: &'a TileSpec) -> TileKind {
        let mut scope = Scope {
            in_motion: true,
            in_action: true,
            ..Scope::given(Reach::Chance, self.all_pieces())
        };
        scope
            .subjects
            .insert(0, Typed::new(Op::Entered.of([]), Type::Tile(1 << kind)));
        TileKind {
            name: name.value.clone(),
            symbols: spec
                .symbol
                .iter()
                .map(|symbol| symbol.value.clone())
                .collect(),
            look: self.look(&spec.look),
            blocks: self.value_or(
                &spec.blocks,
                Type::Flag,
                &scope.reaching(Reach::State),
                Expr::ZERO,
            ),
            shared: spec.shared,
            entering: spec
                .entering
                .as_ref()
                .map(|steps| self.steps(steps, &scope)),
        }
    }

    /// Declares a kind's variables. A symbol with `{number}` gives it one called `number`.
    pub(super) fn piece_variables(
        &mut self,
        kind: usize,
        alphabet: &Alphabet,
    ) -> Vec<(usize, Bounded)> {
        let (kind_name, spec) = self
            .file
            .pieces
            .get_index(kind)
            .expect("the caller counts the kinds");
        self.facing_kinds |=
            Kinds::from(spec.facing.is_some() || alphabet.piece_fields(kind as u8).dir) << kind;
        let mut variables = vec![];
        if alphabet.piece_fields(kind as u8).number && !spec.vars.contains_key("number") {
            let name = Text {
                value: "number".to_owned(),
                place: kind_name.place,
            };
            let min = Placed {
                value: Expr::constant(i32::MIN),
                place: name.place,
            };
            let slot = self.declare(
                kind,
                Variable {
                    name,
                    holds: Type::Number,
                },
            );
            variables.push((
                slot,
                Bounded {
                    start: Expr::ZERO,
                    min,
                    max: Expr::UNLIMITED,
                },
            ));
        }
        for (name, variable) in spec.vars.iter().take(MAX_VARIABLES + 1) {
            let (variable, bounded) =
                self.variable_spec(name, variable, &Scope::given(Reach::State, 1 << kind));
            if self.file.vars.contains_key(name) {
                self.error_at(
                    name.place,
                    format!("`{}` is a game-wide variable too", name.value),
                    "rename one of them",
                );
            }
            variables.push((self.declare(kind, variable), bounded));
        }
        variables
    }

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

    pub(super) fn game_variable(
        &mut self,
        name: &Text,
        spec: &'a VariableSpec,
    ) -> (Variable, Bounded) {
        let (variable, value) = self.variable_spec(name, spec, &Scope::new(Reach::State));
        if reads_pieces(&value.start) {
            let message = format!(
                "`{}` gets its first value before any piece is made",
                name.value
            );
            self.error_at(
                spec.place,
                message,
                "start it at a plain value, and `set` it under `setup`",
            );
        }
        (variable, value)
    }

    fn variable_spec(
        &mut self,
        name: &Text,
        spec: &'a VariableSpec,
        scope: &Scope,
    ) -> (Variable, Bounded) {
        self.require_name(name);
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
            Bounded { start, min, max },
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

    pub(super) fn piece(&mut self, kind: usize, spec: &'a PieceSpec, name: &Text) -> PieceKind {
        let place_of = |text: &Option<Text>| text.as_ref().map_or(name.place, |text| text.place);
        let place = match &spec.place {
            Some(place) => self.value_as(place, Type::Cell, &Scope::new(Reach::Chance)),
            None => {
                let (binder, stream) = (self.binder(), self.stream());
                let empty = Op::Empty.of([Op::Subject(binder).of([])]);
                Op::Query(Query::Random { stream }, Members::Tiles(1), binder).of([empty])
            }
        };
        if let Some(text) = spec
            .pushes
            .as_ref()
            .or(spec.pushable.as_ref())
            .filter(|_| !spec.solid)
        {
            self.error_at(
                text.place,
                "only solid pieces push or are pushed",
                "add `solid: true`",
            );
        }
        // The number of seats is the same in every game.
        let counting = Scope::new(if spec.seat {
            Reach::Board
        } else {
            Reach::State
        });
        let count = self.value_or(&spec.count, Type::Number, &counting, Expr::ZERO);
        let pushed = Scope {
            in_motion: true,
            ..Scope::given(Reach::State, 1 << kind)
        };
        PieceKind {
            name: name.clone(),
            symbols: spec
                .symbol
                .iter()
                .map(|symbol| symbol.value.clone())
                .collect(),
            look: self.look(&spec.look),
            seat: spec.seat,
            solid: spec.solid,
            count: Placed {
                value: count,
                place: place_of(&spec.count),
            },
            place: Placed {
                value: place,
                place: place_of(&spec.place),
            },
            facing: self.value_or(
                &spec.facing,
                Type::Direction,
                &Scope::given(Reach::State, 1 << kind),
                Expr::ZERO,
            ),
            pushes: self.value_or(
                &spec.pushes,
                Type::Number,
                &Scope::new(Reach::Board),
                Expr::ZERO,
            ),
            pushable: self.value_or(&spec.pushable, Type::Flag, &pushed, Expr::ONE),
            vars: vec![],
        }
    }
}

fn reads_pieces(expr: &Expr) -> bool {
    matches!(
        expr.op,
        Op::First(_) | Op::Empty | Op::Holds(_) | Op::Query(_, Members::Pieces(_), _)
    ) || expr.args.iter().any(reads_pieces)
}
