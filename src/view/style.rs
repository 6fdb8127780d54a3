//! A look for every kind: the rule set's own, with whatever it leaves out filled in.

use indexmap::IndexSet;

use super::colour::Colour;
use crate::board::{HIDDEN_NUMBER, Tile};
use crate::engine::{Game, PieceState, Value};
use crate::grid::Direction;
use crate::rules::{Look, PieceKind, Shape};
use crate::words::printable;

pub(super) struct Style {
    pub colour: Colour,
    pub shape: Shape,
    /// A character or two that no other kind of its sort has.
    pub initial: String,
    /// Whether the shape alone would not tell which kind this is.
    needs_initial: bool,
}

impl Style {
    /// What is written on the shape.
    pub fn caption(&self, number: Option<String>) -> String {
        let initial = if self.needs_initial {
            &self.initial
        } else {
            ""
        };
        format!("{initial}{}", number.unwrap_or_default())
    }
}

pub(super) struct Styles<'a> {
    game: &'a Game,
    pub ground: Colour,
    pub tiles: Vec<Style>,
    pub pieces: Vec<Style>,
    /// By kind, and then by side.
    sides: Vec<Vec<Style>>,
    /// For each shape that a piece has, where its cells but the first lie.
    bodies: IndexSet<Vec<[i32; 2]>>,
}

/// As much of a piece as decides how it is drawn, but for its facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Token {
    pub kind: usize,
    /// `None` in a game of one seat, too.
    pub seat: Option<usize>,
    pub number: Option<i64>,
    pub side: Option<u8>,
    /// The index of its shape, if it covers several cells.
    pub body: Option<usize>,
}

/// What a style is made from.
struct StyleSource<'a> {
    name: &'a str,
    symbols: &'a [String],
    look: Look,
    /// The shape that suits what it does, if one does.
    fitting_shape: Option<Shape>,
}

impl<'a> Styles<'a> {
    pub fn of(game: &'a Game) -> Self {
        use Shape::{Arrow, Cross, Diamond, Disc, Flag, Ring, Square, Star, Triangle};
        let rules = &game.rules;
        let tiles = (0..).zip(&rules.tiles).map(|(index, kind)| {
            let fields = rules.alphabet.tile_fields(index);
            let is_solid = kind.blocks.as_constant() == Some(1);
            let fitting_shape = if fields.dir {
                Some(Arrow)
            } else if fields.number {
                Some(Flag)
            } else {
                is_solid.then_some(Square)
            };
            StyleSource {
                name: &kind.name,
                symbols: &kind.symbols,
                look: kind.look,
                fitting_shape,
            }
        });
        let pieces = rules.pieces.iter().map(|kind| {
            let fitting_shape = (kind.seat || !kind.sides.is_empty()).then_some(Disc);
            StyleSource {
                name: &kind.name,
                symbols: &kind.symbols,
                look: kind.look,
                fitting_shape,
            }
        });
        let pieces = styles(
            pieces,
            rules.has_bare_seats.into(),
            &[Square, Diamond, Disc, Triangle],
            0,
        );
        let has_bodies = rules.pieces.iter().any(|kind| kind.rigid);
        let drawn = if has_bodies {
            game.blank_state().pieces(game)
        } else {
            vec![]
        };
        Self {
            game,
            sides: rules
                .pieces
                .iter()
                .zip(&pieces)
                .map(|(kind, style)| side_styles(kind, style))
                .collect(),
            bodies: drawn
                .into_iter()
                .map(|piece| piece.shape)
                .filter(|shape| !shape.is_empty())
                .collect(),
            ground: rules.tiles[0].look.colour.map_or(Colour::GROUND, Colour),
            tiles: styles(
                tiles,
                1,
                &[Diamond, Ring, Star, Disc, Cross],
                rules.pieces.len(),
            ),
            pieces,
        }
    }

    pub fn token(&self, piece: &PieceState) -> Token {
        let kind = self.game.rules.piece_kind(&piece.kind).unwrap_or_default();
        let is_drawn = self.game.rules.alphabet.piece_fields(kind).number;
        let number = piece
            .vars
            .get("number")
            .filter(|_| is_drawn)
            .map(|number| match *number {
                Value::Number(number) => number.into(),
                _ => HIDDEN_NUMBER.into(),
            });
        Token {
            kind: kind.into(),
            seat: piece.seat.filter(|_| self.game.seats() > 1),
            number,
            side: self.game.side_of(piece),
            body: self.bodies.get_index_of(&piece.shape),
        }
    }

    pub fn of_token(&self, token: Token) -> &Style {
        let of_side = token
            .side
            .and_then(|side| self.sides[token.kind].get(usize::from(side)));
        of_side.unwrap_or(&self.pieces[token.kind])
    }

    /// Where its cells but the first lie.
    pub fn body(&self, token: Token) -> &[[i32; 2]] {
        token
            .body
            .and_then(|index| self.bodies.get_index(index))
            .map_or(&[], Vec::as_slice)
    }

    /// Its number, as its symbol writes that.
    pub fn number(&self, token: Token) -> Option<String> {
        let number = token.number?;
        let label = u32::try_from(number)
            .ok()
            .and_then(|it| self.game.rules.alphabet.piece_label(token.kind as u8, it));
        Some(label.unwrap_or_else(|| number.to_string()))
    }

    /// A tile of each kind but the ground, and its name, for a legend.
    pub fn sample_tiles(&self) -> impl Iterator<Item = (Tile, &'a str)> {
        let rules = &*self.game.rules;
        (1..).zip(&rules.tiles[1..]).map(|(kind, tile)| {
            let fields = rules.alphabet.tile_fields(kind);
            let dir = fields.dir.then_some(Direction::East);
            (
                Tile {
                    kind,
                    dir,
                    number: fields.number.into(),
                },
                tile.name.as_str(),
            )
        })
    }

    /// Whether a kind has no symbol, is placed off the board, and has none of `pieces` on it: a seat and no more.
    pub fn is_unseen(&self, kind: usize, pieces: &[PieceState]) -> bool {
        let kind = &self.game.rules.pieces[kind];
        let starts_off_board = kind.symbols.is_empty() && kind.place.as_constant() == Some(0);
        starts_off_board
            && pieces
                .iter()
                .all(|piece| piece.kind != *kind.name || piece.at.is_none())
    }

    /// The first of `pieces` of each kind that is seen, or a plain one if there is none, and its name, for a legend.
    pub fn sample_pieces(&self, pieces: &[PieceState]) -> Vec<(Token, Option<Direction>, String)> {
        let mut samples = Vec::new();
        for (kind, declared) in self.game.rules.pieces.iter().enumerate() {
            if self.is_unseen(kind, pieces) {
                continue;
            }
            let name = declared.name.as_str();
            let first = pieces.iter().find(|piece| piece.kind == name);
            let plain = Token {
                kind,
                seat: None,
                number: None,
                side: None,
                body: None,
            };
            let token = Token {
                body: None,
                ..first.map_or(plain, |first| self.token(first))
            };
            for seat in 0..declared.sides.len().min(self.game.seats()) {
                samples.push((
                    Token {
                        side: Some(seat as u8),
                        ..token
                    },
                    None,
                    format!("{name} of seat {seat}"),
                ));
            }
            if !declared.sides.is_empty() && declared.symbols.is_empty() {
                continue;
            }
            let token = Token {
                side: None,
                ..token
            };
            let meaning = match token.seat {
                Some(_) => format!("{name}, with its seat"),
                None => name.to_owned(),
            };
            samples.push((token, first.and_then(|first| first.facing), meaning));
        }
        samples
    }

    /// Rivals each have their seat's colour. Where a kind has no colour, a letter or a value gives one.
    pub fn colour(&self, token: Token) -> Colour {
        let kind = &self.game.rules.pieces[token.kind];
        let has = |placeholder| {
            kind.look.colour.is_none() && kind.symbols.iter().any(|it| it.contains(placeholder))
        };
        match (token.seat, token.number) {
            (Some(seat), _) => Colour::series(seat),
            (_, Some(number @ 1..)) if has("{letter}") => Colour::series(number as usize - 1),
            (_, Some(number @ 1..)) if has("{value}") => {
                Colour::heat((number.ilog2() as f32 / 12.0).min(1.0))
            }
            _ => self.of_token(token).colour,
        }
    }
}

/// A side that has no colour takes its seat's, and its symbol is written on it where the kind's initial would be.
fn side_styles(kind: &PieceKind, plain: &Style) -> Vec<Style> {
    let style = |(seat, (symbol, look)): (usize, &(String, Look))| Style {
        colour: look.colour.map_or(Colour::series(seat), Colour),
        shape: look.shape.unwrap_or(plain.shape),
        initial: printable(&fill(symbol, "", "")),
        needs_initial: plain.needs_initial && look.shape.is_none(),
    };
    kind.sides.iter().enumerate().map(style).collect()
}

/// The first `unseen` kinds are not drawn, and so take no shape from the others.
fn styles<'a>(
    kinds: impl Iterator<Item = StyleSource<'a>>,
    unseen: usize,
    spare: &[Shape],
    first_colour: usize,
) -> Vec<Style> {
    let kinds: Vec<StyleSource> = kinds.collect();
    let mut styles: Vec<Style> = vec![];
    for (index, kind) in kinds.iter().enumerate() {
        let earlier = &styles[unseen.min(index)..];
        let is_drawn = |shape| earlier.iter().any(|style| style.shape == shape);
        let is_free = |&shape: &Shape| {
            !is_drawn(shape) && kinds.iter().all(|kind| kind.look.shape != Some(shape))
        };
        let chosen = kind.look.shape.or(kind.fitting_shape);
        let shape = chosen
            .or_else(|| spare.iter().copied().find(is_free))
            .unwrap_or(spare[index % spare.len()]);
        let is_first_block = kind.fitting_shape == Some(Shape::Square) && !is_drawn(Shape::Square);
        let own_colour = kind
            .look
            .colour
            .map(Colour)
            .or(is_first_block.then_some(Colour::STONE));
        styles.push(Style {
            colour: own_colour
                .unwrap_or(Colour::series(first_colour + index.saturating_sub(unseen))),
            shape,
            initial: initial(kind, earlier),
            needs_initial: chosen.is_none() || is_drawn(shape),
        });
    }
    styles
}

fn initial(kind: &StyleSource, earlier: &[Style]) -> String {
    let fixed_part = |symbol: &String| fill(symbol, "", "").trim().chars().take(2).collect();
    let letter: String = kind
        .name
        .chars()
        .take(1)
        .flat_map(char::to_uppercase)
        .collect();
    let numbered = (2..).map(|count| format!("{letter}{count}"));
    let from_symbol = kind.symbols.first().map(fixed_part);
    let candidates = from_symbol
        .into_iter()
        .chain([letter.clone()])
        .chain(numbered);
    let is_free = |text: &String| !text.is_empty() && earlier.iter().all(|it| it.initial != *text);
    candidates
        .map(|text| printable(&text))
        .find(is_free)
        .unwrap_or_default()
}

/// A symbol with its placeholders filled in.
pub(super) fn fill(symbol: &str, dir: &str, number: &str) -> String {
    symbol
        .replace("{dir}", dir)
        .replace("{number}", number)
        .replace("{digits}", number)
        .replace("{value}", number)
        .replace("{letter}", number)
}
