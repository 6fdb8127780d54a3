//! The distinct things in a picture. Each is drawn once, and used wherever it stands.

use indexmap::IndexSet;

use super::bends::Inlets;
use super::lattice::Lattice;
use super::shapes;
use crate::board::Tile;
use crate::engine::Game;
use crate::grid::Direction;
use crate::view::style::{Styles, Token};
use crate::view::text::markup;

pub(in crate::view) struct Glyphs<'a> {
    pub game: &'a Game,
    pub styles: Styles<'a>,
    stacks: IndexSet<(Vec<Tile>, Inlets)>,
    tokens: IndexSet<Token>,
}

impl<'a> Glyphs<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            styles: Styles::of(game),
            stacks: IndexSet::new(),
            tokens: IndexSet::new(),
        }
    }

    /// The number `N` for which `#cellN` draws these tiles, unless there are none.
    pub fn stack(&mut self, tiles: Vec<Tile>) -> Option<usize> {
        self.bent_stack(tiles, Inlets::default())
    }

    /// As [`Glyphs::stack`], for tiles whose arrow may be a curve.
    pub(super) fn bent_stack(&mut self, tiles: Vec<Tile>, inlets: Inlets) -> Option<usize> {
        (!tiles.is_empty()).then(|| self.stacks.insert_full((tiles, inlets)).0)
    }

    pub fn has_tile(&self, kind: u8) -> bool {
        let mut tiles = self.stacks.iter().flat_map(|(tiles, _)| tiles);
        tiles.any(|tile| tile.kind == kind)
    }

    /// The number `N` for which `#turningN` and `#uprightN` draw a piece.
    pub fn token(&mut self, token: Token) -> usize {
        self.tokens.insert_full(token).0
    }

    /// Whether a token's turning part is its body, and so is drawn even when it faces no way.
    pub fn body_turns(&self, token: Token) -> bool {
        shapes::points(self.styles.of_token(token).shape) && token.body.is_none()
    }

    /// A whole piece, centred on the origin.
    pub fn piece(&mut self, token: Token, facing: Option<Direction>) -> String {
        let glyph = self.token(token);
        let turning = (facing.is_some() || self.body_turns(token))
            .then(|| format!(r##"<use href="#turning{glyph}"/>"##));
        shapes::turned(&turning.unwrap_or_default(), facing)
            + &format!(r##"<use href="#upright{glyph}"/>"##)
    }

    /// The drawings of everything that has been asked for so far.
    pub fn definitions(&self) -> String {
        let stacks = self
            .stacks
            .iter()
            .enumerate()
            .map(|(glyph, (tiles, inlets))| {
                let names: Vec<String> = tiles
                    .iter()
                    .map(|&tile| self.game.tile_state(tile).to_string())
                    .collect();
                format!(
                    "<g id=\"cell{glyph}\"><title>{}</title>{}</g>\n",
                    markup(&names.join(", ")),
                    match Lattice::of(self.game) {
                        Lattice::Squares => self.draw_stack(tiles, *inlets),
                        // A square plate must fit inside the hexagon.
                        Lattice::Hexagons =>
                            shapes::scaled(&self.draw_stack(tiles, *inlets), (0.0, 0.0), 0.78),
                    }
                )
            });
        let tokens = self.tokens.iter().enumerate().map(|(glyph, &token)| {
            let style = self.styles.of_token(token);
            let number = token
                .seat
                .map(|seat| seat.to_string())
                .or(self.styles.number(token));
            let text = style.caption(number);
            let colour = self.styles.colour(token);
            let (turning, upright) = match self.styles.body(token) {
                [] => shapes::piece(style.shape, colour, &text),
                others => shapes::body(Lattice::of(self.game), others, colour, &text),
            };
            format!(
                "<g id=\"turning{glyph}\">{turning}</g><g id=\"upright{glyph}\">{upright}</g>\n"
            )
        });
        format!(
            "<defs>\n{}</defs>\n",
            stacks.chain(tokens).collect::<String>()
        )
    }

    /// Tiles that share a cell share its room, so that none is hidden.
    fn draw_stack(&self, tiles: &[Tile], inlets: Inlets) -> String {
        let style = |tile: &Tile| &self.styles.tiles[usize::from(tile.kind)];
        let draw = |tile: &Tile| {
            let number = self
                .game
                .tile_state(*tile)
                .number
                .map(|number| number.to_string());
            let style = style(tile);
            let curve = inlets.figure(style.shape, shapes::darkened(style.colour));
            shapes::tile(style, tile.dir, curve, &style.caption(number))
        };
        let mut tiles = tiles.to_vec();
        tiles.sort_by_key(|tile| !shapes::is_surface(style(tile).shape));
        match &tiles[..] {
            [only] => draw(only),
            [under, over] => {
                shapes::scaled(&draw(under), (-6.0, -6.0), 0.7)
                    + &shapes::scaled(&draw(over), (8.0, 8.0), 0.6)
            }
            all => (0..)
                .zip(all)
                .map(|(index, tile)| shared(&draw(tile), index, all.len()))
                .collect(),
        }
    }
}

/// One of `count` drawings that stand in rows on one cell.
pub(super) fn shared(drawing: &str, index: usize, count: usize) -> String {
    let side = (count as f32).sqrt().ceil() as usize;
    let offset = |place: usize, of: usize| {
        (40.0 * (place as f32 - (of - 1) as f32 / 2.0) / side as f32).round()
    };
    let scale = (115.0 / side as f32).round() / 100.0;
    shapes::scaled(
        drawing,
        (
            offset(index % side, side),
            offset(index / side, count.div_ceil(side)),
        ),
        scale,
    )
}
