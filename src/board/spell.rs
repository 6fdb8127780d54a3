//! From what is on a cell to its symbol.

use super::alphabet::{Alphabet, KnownKind};
use super::pattern::Values;
use super::stack::Stack;
use super::symbols::Meaning;
use super::{Figure, Tile};

const GROUND: Tile = Tile {
    kind: 0,
    dir: None,
    number: 0,
};

impl KnownKind {
    /// Its first symbol that says the values, else its first that says the number, else its first.
    fn spell(&self, values: Values) -> Option<String> {
        let saying = |values| self.patterns.iter().find(|pattern| pattern.can_say(values));
        let pattern = saying(values)
            .or_else(|| {
                saying(Values {
                    dir: None,
                    ..values
                })
            })
            .or(self.patterns.first());
        pattern.map(|pattern| pattern.spell(values))
    }
}

impl Alphabet {
    /// One symbol for a cell, whose `tiles` are sorted by kind and leave out the ground. Pieces without a symbol are
    /// ignored. It is a legend's symbol for just these things, or else the symbol of the last-listed piece, or else
    /// that of the last-listed tile.
    pub fn spell(&self, tiles: &[Tile], pieces: &[Figure]) -> String {
        let has_symbol = |piece: &Figure| !self.pieces[usize::from(piece.kind)].patterns.is_empty();
        let shown: Vec<Figure> = pieces.iter().copied().filter(has_symbol).collect();
        let several =
            tiles.len() + shown.len() > 1 || shown.iter().any(|piece| piece.facing.is_some());
        (several.then(|| self.legend_symbol(tiles, &shown)).flatten())
            .or_else(|| self.spell_piece(*shown.iter().max_by_key(|piece| piece.kind)?))
            .or_else(|| {
                tiles
                    .iter()
                    .rev()
                    .chain([&GROUND])
                    .find_map(|&tile| self.spell_tile(tile))
            })
            .unwrap_or_else(|| if self.symbols.uses('.') { "?" } else { "." }.to_owned())
    }

    /// The tile's own symbol, or else one that the legend gives to it alone.
    pub fn spell_tile(&self, tile: Tile) -> Option<String> {
        let own = self.tiles.get(usize::from(tile.kind))?.spell(Values {
            dir: tile.dir,
            number: tile.number,
        });
        own.or_else(|| self.legend_symbol(&Stack::of_tile(tile).tiles, &[]))
    }

    pub(super) fn spell_piece(&self, piece: Figure) -> Option<String> {
        self.pieces[usize::from(piece.kind)].spell(Values {
            dir: piece.facing,
            number: piece.number,
        })
    }

    /// The rule set's legend, without the entries that have walls or variables.
    pub(super) fn plain_legend(&self) -> impl Iterator<Item = (&str, &Stack)> {
        self.symbols
            .list
            .iter()
            .filter_map(|symbol| match &symbol.meaning {
                Meaning::Legend(stack) if stack.is_plain() => Some((symbol.span.text(), stack)),
                _ => None,
            })
    }

    /// An entry that leaves a piece's facing or number open fits any, but one that gives them is preferred.
    fn legend_symbol(&self, tiles: &[Tile], pieces: &[Figure]) -> Option<String> {
        let fits = |stack: &Stack| {
            let mut unmatched = pieces.to_vec();
            stack.figures().all(|wanted| {
                let found = unmatched.iter().position(|piece| {
                    piece.kind == wanted.kind
                        && (wanted.facing.is_none() || wanted.facing == piece.facing)
                        && (wanted.number == 0 || wanted.number == piece.number)
                });
                found.map(|index| unmatched.swap_remove(index)).is_some()
            })
        };
        self.plain_legend()
            .filter(|(_, stack)| {
                stack.tiles == tiles && stack.pieces.len() == pieces.len() && fits(stack)
            })
            .min_by_key(|(_, stack)| {
                stack
                    .figures()
                    .filter(|piece| piece.facing.is_none())
                    .count()
            })
            .map(|(symbol, _)| symbol.to_owned())
    }
}
