//! What each cell says in the terminal, and in which colours.

use anstyle::RgbColor;
use anstyle_lossy::rgb_to_xterm;
use unicode_width::UnicodeWidthStr;

use crate::board::{Figure, Tile};
use crate::engine::{Game, PieceState};
use crate::grid::{Direction, Point};
use crate::rules::Shape;
use crate::view::colour::Colour;
use crate::view::style::{Styles, Token, fill};
use crate::words::printable;

pub(super) const GROUND: &str = "·";
const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];
const FACINGS: [&str; 8] = ["▲", "◥", "►", "◢", "▼", "◣", "◄", "◤"];

#[derive(Clone)]
pub(super) struct Label {
    pub text: String,
    pub ink: Colour,
    pub paper: Colour,
    pub bold: bool,
}

impl Label {
    pub fn on(paper: Colour, text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ink: paper.contrast(),
            paper,
            bold: false,
        }
    }

    pub fn width(&self) -> usize {
        self.text.width()
    }

    /// Padded to `width` columns. Colours are of the 256 that nearly every terminal has.
    pub fn paint(&self, width: usize, colour: bool) -> String {
        let padded = format!(
            "{}{}",
            self.text,
            " ".repeat(width.saturating_sub(self.width()))
        );
        if !colour {
            return padded;
        }
        let nearest = |Colour([red, green, blue])| rgb_to_xterm(RgbColor(red, green, blue));
        let style = nearest(self.ink).on(nearest(self.paper));
        let style = if self.bold { style.bold() } else { style };
        format!("{style}{padded}{style:#}")
    }
}

pub(super) struct Labeller<'a> {
    game: &'a Game,
    pub styles: Styles<'a>,
}

impl<'a> Labeller<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            styles: Styles::of(game),
        }
    }

    pub fn ground(&self, at: Point) -> Label {
        let ground = self.styles.ground;
        let paper = ground.mix(
            ground.contrast(),
            if (at.x + at.y).is_multiple_of(2) {
                0.0
            } else {
                0.05
            },
        );
        Label {
            ink: ground.mix(ground.contrast(), 0.45),
            ..Label::on(paper, GROUND)
        }
    }

    /// The kind's symbol, with an arrow for its direction.
    pub fn tile(&self, tile: Tile) -> Label {
        let style = &self.styles.tiles[usize::from(tile.kind)];
        let arrow = tile.dir.map_or("", |dir| ARROWS[dir as usize]);
        let symbols = &self.game.rules.tiles[usize::from(tile.kind)].symbols;
        let text = spell(symbols, &style.initial, arrow, &tile.number.to_string());
        let is_solid = matches!(style.shape, Shape::Square | Shape::Disc);
        Label::on(
            style
                .colour
                .mix(Colour::WHITE, if is_solid { 0.0 } else { 0.6 }),
            text,
        )
    }

    /// The kind's symbol and its facing, and then its seat if it has rivals.
    pub fn token(&self, token: Token, facing: Option<Direction>) -> Label {
        let kind = &self.game.rules.pieces[token.kind];
        let of_side = token
            .side
            .and_then(|side| kind.sides.get(usize::from(side)));
        let symbols = of_side.map_or(&kind.symbols[..], |(symbol, _)| {
            std::slice::from_ref(symbol)
        });
        let initial = &self.styles.pieces[token.kind].initial;
        let pointer = facing.map_or("", |facing| FACINGS[facing as usize]);
        let needs_no_name = symbols.is_empty() && self.styles.pieces.len() == 1;
        let mut text = if needs_no_name && facing.is_some() {
            pointer.to_owned()
        } else {
            spell(
                symbols,
                initial,
                pointer,
                &self
                    .styles
                    .number(Token {
                        number: token.number.or(Some(1)),
                        ..token
                    })
                    .unwrap_or_default(),
            )
        };
        text.extend(token.seat.map(|seat| seat.to_string()));
        Label {
            bold: true,
            ..Label::on(self.styles.colour(token), text)
        }
    }

    /// The symbol that the rule set's legend has for a piece of this kind on these tiles.
    pub fn joint_symbol(&self, kind: usize, tiles: &[Tile]) -> Option<String> {
        let alphabet = &self.game.rules.alphabet;
        let figure = [Figure {
            side: None,
            kind: kind as u8,
            facing: None,
            number: 0,
        }];
        let joint = alphabet.spell(tiles, &figure);
        let is_new = joint != alphabet.spell(&[], &figure) && joint != alphabet.spell(tiles, &[]);
        is_new.then(|| printable(&joint))
    }

    /// All the symbols, in the colours of the top tile.
    fn tiles_alone(&self, at: Point, tiles: &[Tile]) -> Label {
        let Some(&top) = tiles.last() else {
            return self.ground(at);
        };
        let symbols: Vec<String> = tiles.iter().map(|&tile| self.tile(tile).text).collect();
        Label {
            text: symbols.join("+"),
            ..self.tile(top)
        }
    }

    /// The symbols of those tiles that carry a number, to stand before a piece that would hide them.
    pub fn numbered_tiles(&self, tiles: &[Tile]) -> String {
        let numbered = tiles.iter().filter(|tile| tile.number != 0);
        numbered.map(|&tile| self.tile(tile).text).collect()
    }

    /// Of several pieces, it shows one with a seat if it can, and a `+`.
    pub fn cell(&self, at: Point, tiles: &[Tile], pile: &[&PieceState]) -> Label {
        let Some(top) = pile.iter().min_by_key(|piece| piece.seat.is_none()) else {
            return self.tiles_alone(at, tiles);
        };
        let token = self.styles.token(top);
        let mut label = self.token(token, top.facing);
        if pile.len() > 1 {
            label.text.push('+');
        } else if !tiles.is_empty()
            && (top.facing, token.seat, token.number, token.side) == (None, None, None, None)
        {
            label.text = self.joint_symbol(token.kind, tiles).unwrap_or(label.text);
        }
        label
    }
}

/// The first symbol that can be seen, or else the initial. A direction with no place of its own comes last.
fn spell(symbols: &[String], initial: &str, dir: &str, number: &str) -> String {
    let symbol = symbols
        .iter()
        .map(String::as_str)
        .find(|symbol| symbol.trim().width() > 0)
        .unwrap_or(initial);
    printable(&fill(symbol, dir, number)) + if symbol.contains("{dir}") { "" } else { dir }
}
