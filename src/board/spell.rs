//! From what is on a cell to its symbol.

use super::alphabet::Alphabet;
use super::kinds::SpeltKind;
use super::model::{Figure, Tile};
use super::pattern::Values;
use super::stack::Stack;
use super::symbols::Meaning;

const GROUND: Tile = Tile {
    kind: 0,
    dir: None,
    number: 0,
};

impl SpeltKind {
    /// Its first symbol that says the values, else its first that says the number, else its first.
    fn spell(&self, values: Values, side: Option<u8>) -> Option<String> {
        let (plain, of_sides) = self.patterns.split_at(self.first_side);
        let patterns = match side {
            Some(side) => std::slice::from_ref(of_sides.get(usize::from(side))?),
            None => plain,
        };
        let saying = |values| patterns.iter().find(|pattern| pattern.can_say(values));
        let number_only = Values {
            dir: None,
            ..values
        };
        let pattern = saying(values)
            .or_else(|| saying(number_only))
            .or(patterns.first());
        pattern.map(|pattern| pattern.spell(values))
    }
}

impl Alphabet {
    /// One symbol for a cell, whose `tiles` are sorted by kind and leave out the ground. Pieces without a symbol are
    /// ignored. It is a legend's symbol for just these things, or else the symbol of the last-listed piece, or else
    /// that of the last-listed tile.
    pub fn spell(&self, tiles: &[Tile], pieces: &[Figure]) -> String {
        let has_symbol = |piece: &Figure| !self.kinds.piece(piece.kind).patterns.is_empty();
        let shown: Vec<Figure> = pieces.iter().copied().filter(has_symbol).collect();
        let has_facing = shown.iter().any(|piece| piece.facing.is_some());
        let legend_may_say_more = tiles.len() + shown.len() > 1 || has_facing;
        if legend_may_say_more && let Some(symbol) = self.legend_symbol(tiles, &shown) {
            return symbol;
        }
        let top_piece = shown.iter().max_by_key(|piece| piece.kind);
        let mut tiles_from_top = tiles.iter().rev().chain([&GROUND]);
        let stand_in = if self.symbols.uses('.') { "?" } else { "." };
        top_piece
            .and_then(|&piece| self.spell_piece(piece))
            .or_else(|| tiles_from_top.find_map(|&tile| self.spell_tile(tile)))
            .unwrap_or_else(|| stand_in.to_owned())
    }

    /// The tile's own symbol, or else one that the legend gives to it alone.
    pub fn spell_tile(&self, tile: Tile) -> Option<String> {
        let own = self.kinds.tiles.get(usize::from(tile.kind))?.spell(
            Values {
                dir: tile.dir,
                number: tile.number,
            },
            None,
        );
        own.or_else(|| self.legend_symbol(&Stack::of_tile(tile).tiles, &[]))
    }

    pub(super) fn spell_piece(&self, piece: Figure) -> Option<String> {
        self.kinds.piece(piece.kind).spell(
            Values {
                dir: piece.facing,
                number: piece.number,
            },
            piece.side,
        )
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
        let fits = |stack: &Stack| stack.tiles == tiles && shows_just(stack, pieces);
        let open_facings = |stack: &Stack| stack.figures().filter(|it| it.facing.is_none()).count();
        let fitting = self.plain_legend().filter(|(_, stack)| fits(stack));
        let (symbol, _) = fitting.min_by_key(|(_, stack)| open_facings(stack))?;
        Some(symbol.to_owned())
    }
}

/// Whether the entry's pieces pair off with these, in any order.
fn shows_just(entry: &Stack, pieces: &[Figure]) -> bool {
    if entry.pieces.len() != pieces.len() {
        return false;
    }
    let mut unmatched = pieces.to_vec();
    for wanted in entry.figures() {
        let fits = |piece: &Figure| {
            piece.kind == wanted.kind
                && (wanted.facing.is_none() || wanted.facing == piece.facing)
                && wanted.side == piece.side
                && (wanted.number == 0 || wanted.number == piece.number)
        };
        let Some(index) = unmatched.iter().position(fits) else {
            return false;
        };
        unmatched.swap_remove(index);
    }
    true
}
