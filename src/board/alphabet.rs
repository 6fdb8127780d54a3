//! A rule set's kinds and their symbols.

use super::pattern::{Fields, Pattern};
use super::stack::Stack;
use super::symbols::{Meaning, Symbol, Symbols};
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::limits::{MAX_ERRORS, MAX_SYMBOLS};

/// A kind of tile or of piece, as a rule file gives it.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub name: String,
    /// The first is the spelling that traces use. There may be none.
    pub symbols: Vec<Span>,
}

/// A symbol for several things on one cell.
#[derive(Clone, Debug)]
pub(crate) struct LegendEntry {
    pub symbol: Span,
    /// Each is a kind's name with what it carries, a wall, or an earlier symbol.
    pub things: Vec<Span>,
}

#[derive(Debug)]
pub(super) struct KnownKind {
    pub name: String,
    pub patterns: Vec<Pattern>,
}

impl KnownKind {
    pub fn fields(&self) -> Fields {
        let any =
            |has: fn(Fields) -> bool| self.patterns.iter().any(|pattern| has(pattern.fields()));
        Fields {
            dir: any(|fields| fields.dir),
            number: any(|fields| fields.number),
        }
    }
}

/// All that a rule set says about reading and writing boards.
#[derive(Debug)]
pub(crate) struct Alphabet {
    pub(super) tiles: Vec<KnownKind>,
    pub(super) pieces: Vec<KnownKind>,
    pub(super) symbols: Symbols,
    /// Whether short rows are padded with ground.
    pub(super) ragged: bool,
}

impl Alphabet {
    /// The first kind of tile is the ground.
    pub fn new(
        tiles: Vec<Kind>,
        pieces: Vec<Kind>,
        legend: Vec<LegendEntry>,
        ragged: bool,
    ) -> Result<Self> {
        let of_kinds = tiles.iter().chain(&pieces).flat_map(|kind| &kind.symbols);
        if let Some(extra) = of_kinds
            .chain(legend.iter().map(|entry| &entry.symbol))
            .nth(MAX_SYMBOLS)
        {
            return Err(Diagnostic::at(
                extra.clone(),
                format!("more symbols than the limit of {MAX_SYMBOLS}"),
            )
            .into());
        }
        let mut errors = Vec::new();
        let mut symbols = Symbols::default();
        let mut learn = |kinds: Vec<Kind>, meaning: fn(u8) -> Meaning| -> Vec<KnownKind> {
            let learn_kind = |(index, kind): (u8, Kind)| {
                let learnt = kind
                    .symbols
                    .iter()
                    .map(|span| add_symbol(&mut symbols, span, meaning(index)));
                let patterns = learnt
                    .filter_map(|result| result.map_err(|error| errors.push(error)).ok())
                    .collect();
                KnownKind {
                    name: kind.name,
                    patterns,
                }
            };
            (0..=u8::MAX).zip(kinds).map(learn_kind).collect()
        };
        let (tiles, pieces) = (learn(tiles, Meaning::Tile), learn(pieces, Meaning::Piece));
        let mut alphabet = Self {
            tiles,
            pieces,
            symbols,
            ragged,
        };
        for entry in legend {
            let added = alphabet
                .read_things(&entry.things, &alphabet.symbols)
                .and_then(|stack| add_legend_symbol(&mut alphabet.symbols, &entry.symbol, stack));
            errors.extend(added.err());
        }
        alphabet.ragged |= alphabet.is_spatial();
        errors.extend(
            alphabet
                .symbols
                .list
                .iter()
                .filter_map(|symbol| alphabet.check_width(symbol).err()),
        );
        errors.truncate(MAX_ERRORS);
        Error::unless_empty(errors).map(|()| alphabet)
    }

    pub fn tile_fields(&self, kind: u8) -> Fields {
        self.tiles
            .get(usize::from(kind))
            .map(KnownKind::fields)
            .unwrap_or_default()
    }

    pub fn piece_fields(&self, kind: u8) -> Fields {
        self.pieces
            .get(usize::from(kind))
            .map(KnownKind::fields)
            .unwrap_or_default()
    }

    /// Whether space is a symbol, so that each character is a cell.
    pub fn is_spatial(&self) -> bool {
        self.symbols.uses(' ')
    }

    pub(super) fn check_width(&self, symbol: &Symbol) -> Result<(), Diagnostic> {
        if !self.is_spatial() || symbol.pattern.is_one_character() {
            return Ok(());
        }
        Err(Diagnostic::at(
            symbol.span.clone(),
            format!("`{}` cannot be written on a board", symbol.span.text()),
        )
        .hint("space is a symbol, so each character is a cell: use one character here"))
    }
}

fn add_symbol(symbols: &mut Symbols, span: &Span, meaning: Meaning) -> Result<Pattern, Diagnostic> {
    let pattern = Pattern::parse(span)?;
    if pattern.fields() != Fields::default() {
        let refusal = match meaning {
            Meaning::Tile(0) => {
                Some("the first tile is the ground, whose symbol carries no direction or number")
            }
            Meaning::Legend(_) => {
                Some("a legend's symbol stands for one thing, so it cannot have a placeholder")
            }
            _ => None,
        };
        if let Some(message) = refusal {
            return Err(Diagnostic::at(span.clone(), message).hint("take out the part in braces"));
        }
    }
    if let Some(other) = symbols
        .clash(&pattern)
        .map(|index| &symbols.list[index].span)
    {
        let (new, old) = (span.text(), other.text());
        let message = if new == old {
            format!("the symbol `{new}` already has a meaning")
        } else {
            format!("the symbols `{new}` and `{old}` can be spelt alike")
        };
        return Err(Diagnostic::at(span.clone(), message)
            .hint("choose another symbol")
            .related(other.clone(), format!("`{old}` is given here")));
    }
    symbols.push(Symbol {
        pattern: pattern.clone(),
        meaning,
        span: span.clone(),
    });
    Ok(pattern)
}

pub(super) fn add_legend_symbol(
    symbols: &mut Symbols,
    span: &Span,
    stack: Stack,
) -> Result<(), Diagnostic> {
    add_symbol(symbols, span, Meaning::Legend(stack)).map(drop)
}
