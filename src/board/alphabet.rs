//! A rule set's kinds and their symbols.

use std::sync::Arc;

use super::kinds::{Kinds, SpeltKind};
use super::pattern::Fields;
use super::symbols::{Meaning, Symbol, Symbols};
use super::things;
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::grid::Direction;
use crate::limits::{MAX_ERRORS, MAX_SYMBOLS};

/// A kind of tile or of piece, as a rule file gives it.
#[derive(Clone, Debug)]
pub(crate) struct DeclaredKind {
    pub name: String,
    /// The first is the spelling that traces use. There may be none.
    pub symbols: Vec<Span>,
    /// For a piece that seats own: its symbol for each.
    pub sides: Vec<Span>,
    /// The way that a piece faces unless it is told, if that is always the same.
    pub facing: Option<Direction>,
}

/// A symbol for several things on one cell.
#[derive(Clone, Debug)]
pub(crate) struct LegendEntry {
    pub symbol: Span,
    /// Each is a kind's name with what it carries, a wall, or an earlier symbol.
    pub things: Vec<Span>,
}

/// All that a rule set says about reading and writing boards. Clones share their tables.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    pub(super) kinds: Arc<Kinds>,
    pub(super) symbols: Arc<Symbols>,
    /// Whether short rows are padded with ground.
    pub(super) ragged: bool,
    /// Whether cells are hexagons, so that a neat board has each row half a cell further right.
    pub slanted: bool,
}

impl Alphabet {
    /// The first kind of tile is the ground.
    pub fn new(
        tiles: Vec<DeclaredKind>,
        pieces: Vec<DeclaredKind>,
        legend: Vec<LegendEntry>,
        ragged: bool,
    ) -> Result<Self> {
        let of_kinds = tiles.iter().chain(&pieces).flat_map(|kind| &kind.symbols);
        let of_legend = legend.iter().map(|entry| &entry.symbol);
        if let Some(extra) = of_kinds.chain(of_legend).nth(MAX_SYMBOLS) {
            let message = format!("more symbols than the limit of {MAX_SYMBOLS}");
            return Err(Diagnostic::at(extra.clone(), message).into());
        }
        let mut errors = Vec::new();
        let mut symbols = Symbols::default();
        let kinds = Kinds {
            tiles: add_kinds(
                tiles,
                |kind, _| Meaning::Tile(kind),
                &mut symbols,
                &mut errors,
            ),
            pieces: add_kinds(pieces, Meaning::Piece, &mut symbols, &mut errors),
        };
        for entry in legend {
            let stack = things::read(&entry.things, &kinds, &symbols);
            let added = stack.and_then(|stack| symbols.add(&entry.symbol, Meaning::Legend(stack)));
            errors.extend(added.err());
        }
        let alphabet = Self {
            ragged: ragged || symbols.uses(' '),
            slanted: false,
            kinds: Arc::new(kinds),
            symbols: Arc::new(symbols),
        };
        for symbol in &alphabet.symbols.list {
            errors.extend(alphabet.check_width(symbol).err());
        }
        errors.truncate(MAX_ERRORS);
        Error::unless_empty(errors).map(|()| alphabet)
    }

    /// Gives each kind of tile and of piece, by index, the kind that it becomes on a mirrored board.
    pub fn set_mirror_images(&mut self, of_tiles: &[u8], of_pieces: &[u8]) {
        let Kinds { tiles, pieces } = Arc::make_mut(&mut self.kinds);
        let tiles = tiles.iter_mut().zip(of_tiles);
        for (kind, &image) in tiles.chain(pieces.iter_mut().zip(of_pieces)) {
            kind.mirror_image = image;
        }
    }

    pub fn tile_fields(&self, kind: u8) -> Fields {
        let kind = self.kinds.tiles.get(usize::from(kind));
        kind.map(SpeltKind::fields).unwrap_or_default()
    }

    pub fn piece_fields(&self, kind: u8) -> Fields {
        let kind = self.kinds.pieces.get(usize::from(kind));
        kind.map(SpeltKind::fields).unwrap_or_default()
    }

    /// The number of a piece as its symbol writes it, if that carries one.
    #[cfg(feature = "tools")]
    pub fn piece_label(&self, kind: u8, number: u32) -> Option<String> {
        let mut patterns = self.kinds.piece(kind).patterns.iter();
        patterns.find_map(|pattern| pattern.label(number))
    }

    /// Whether space is a symbol, so that each character is a cell.
    pub fn is_spatial(&self) -> bool {
        self.symbols.uses(' ')
    }

    /// Whether the one is a clone of the other.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.symbols, &other.symbols)
    }

    pub(super) fn check_width(&self, symbol: &Symbol) -> Result<(), Diagnostic> {
        if !self.is_spatial() || symbol.pattern.is_one_character() {
            return Ok(());
        }
        let message = format!("`{}` cannot be written on a board", symbol.span.text());
        Err(Diagnostic::at(symbol.span.clone(), message)
            .hint("space is a symbol, so each character is a cell: use one character here"))
    }
}

/// Adds the symbols of each kind, with the meaning that goes with its index and side.
fn add_kinds(
    declared: Vec<DeclaredKind>,
    meaning: fn(u8, Option<u8>) -> Meaning,
    symbols: &mut Symbols,
    errors: &mut Vec<Diagnostic>,
) -> Vec<SpeltKind> {
    let mut kinds = Vec::new();
    for (index, kind) in (0..=u8::MAX).zip(declared) {
        let mut patterns = Vec::new();
        let plain = kind.symbols.iter().map(|span| (None, span));
        let of_sides = (0..=u8::MAX).map(Some).zip(&kind.sides);
        for (side, span) in plain.chain(of_sides) {
            match symbols.add(span, meaning(index, side)) {
                Ok(pattern) => patterns.push(pattern),
                Err(error) => errors.push(error),
            }
        }
        kinds.push(SpeltKind {
            name: kind.name,
            first_side: kind.symbols.len().min(patterns.len()),
            patterns,
            mirror_image: index,
            usual_facing: kind.facing,
        });
    }
    kinds
}
