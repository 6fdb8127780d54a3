//! Kinds of tile and piece.

use super::scope::{Reach, Scope, Typed};
use super::{At, Checker};
use crate::board::{Alphabet, DeclaredKind, LegendEntry};
use crate::grid::Direction;
use crate::limits::MAX_SEATS;
use crate::rules::model::{Edge, PieceKind, TestKey, TileKind};
use crate::rules::schema::{PieceSpec, TileSpec};
use crate::rules::{Expr, Kinds, Look, Members, Neighbours, Op, Query, Type};
use crate::yaml::{Either, Placed, Text};

impl<'a> Checker<'a> {
    fn kinds_where(&self, test: impl Fn(&PieceSpec) -> bool) -> Kinds {
        let kinds = self.file.pieces.values().enumerate();
        kinds.fold(0, |kinds, (kind, piece)| {
            kinds | Kinds::from(test(piece)) << kind
        })
    }

    pub(super) fn all_pieces(&self) -> Kinds {
        self.kinds_where(|_| true)
    }

    /// Those that can come into a cell, or be hit there.
    pub(super) fn kinds_on_the_board(&self) -> Kinds {
        self.all_pieces() & !Kinds::from(self.file.seats.is_some())
    }

    pub(super) fn seat_kinds(&self) -> Kinds {
        self.kinds_where(|piece| piece.seat)
    }

    pub(super) fn sided_kinds(&self) -> Kinds {
        self.kinds_where(|piece| !piece.sides.is_empty())
    }

    pub(super) fn rigid_kinds(&self) -> Kinds {
        self.kinds_where(|piece| piece.rigid)
    }

    pub(super) fn alphabet(&mut self) -> Option<Alphabet> {
        let file = self.file;
        let spans = |texts: &[Text]| {
            texts
                .iter()
                .map(|text| self.documents.excerpt(text).whole())
                .collect()
        };
        let kind = |name: &Text, symbols: &[Text], facing: Option<&Text>| DeclaredKind {
            facing: facing.and_then(|text| Direction::from_name(text.trim())),
            name: name.value.clone(),
            symbols: spans(symbols),
            sides: vec![],
        };
        let tiles = file
            .tiles
            .iter()
            .map(|(name, tile)| kind(name, &tile.symbol, None));
        let pieces = file.pieces.iter().map(|(name, piece)| DeclaredKind {
            sides: spans(&side_symbols(piece)),
            ..kind(name, &piece.symbol, piece.facing.as_ref())
        });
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
        let mut alphabet = alphabet
            .map_err(|error| self.problems.extend(error.diagnostics))
            .ok()?;
        alphabet.slanted = self.neighbours() == Neighbours::Hex;
        Some(alphabet)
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

    fn sides(&mut self, spec: &PieceSpec) -> Vec<(String, Look)> {
        if let Some(extra) = spec.sides.get(MAX_SEATS) {
            let message = format!("there are more sides than the limit of {MAX_SEATS} seats");
            self.error_at(extra.place, message, "list one for each seat");
        }
        let looks = spec.sides.iter().map(|side| match &side.value {
            Either::Map(side) => self.look(&side.look),
            _ => Look::default(),
        });
        let symbols = side_symbols(spec).into_iter().map(|symbol| symbol.value);
        symbols.zip(looks).collect()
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
            ..Scope::given(Reach::Chance, self.kinds_on_the_board())
        };
        scope.subjects.insert(
            0,
            Typed::new(Op::Entered.of([]), Type::Tile(1 << kind)).into(),
        );
        TileKind {
            name: name.value.clone(),
            symbols: spec
                .symbol
                .iter()
                .map(|symbol| symbol.value.clone())
                .collect(),
            look: self.look(&spec.look),
            blocks: self
                .tests(
                    &spec.blocks,
                    (TestKey::Blocks, Some(name)),
                    &scope.reaching(Reach::State),
                )
                .unwrap_or(Expr::ZERO),
            shared: spec.shared,
            entering: spec
                .entering
                .as_ref()
                .map(|steps| self.steps(steps, &scope)),
            hidden: self.hidden_tile(kind, spec),
        }
    }

    pub(super) fn piece(&mut self, kind: usize, spec: &'a PieceSpec, name: &Text) -> PieceKind {
        let place_of = |text: &Option<Text>| text.as_ref().map_or(name.place, |text| text.place);
        let place = match &spec.place {
            Some(place) => self.value_as(place, Type::Cell, &Scope::new(Reach::Chance)),
            None if kind == 0 && self.file.seats.is_some() => Expr::ZERO,
            None => {
                let (binder, stream) = (self.binder(), self.stream());
                let empty = Op::Empty.of([Op::Subject(binder).of([])]);
                Op::Query(Query::Random { stream }, Members::Tiles(1), binder).of([empty])
            }
        };
        if let Some(text) = spec
            .pushes
            .as_ref()
            .or(spec.pushable.first())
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
            sides: self.sides(spec),
            rigid: spec.rigid,
            hidden: self.hidden(&spec.hidden, Scope::given(Reach::State, 1 << kind)),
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
            pushable: self
                .tests(&spec.pushable, (TestKey::Pushable, Some(name)), &pushed)
                .unwrap_or(Expr::ONE),
            vars: vec![],
        }
    }
}

fn side_symbols(spec: &PieceSpec) -> Vec<Text> {
    let symbols = spec.sides.iter().map(|side| match &side.value {
        Either::Text(symbol) => Text {
            value: symbol.clone(),
            place: side.place,
        },
        Either::Map(side) => side.symbol.clone(),
        Either::List(never) => match *never {},
    });
    symbols.collect()
}
