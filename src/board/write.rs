//! A `Board` as text: in the board language, or as a plain array.

use indexmap::IndexMap;

use super::alphabet::Alphabet;
use super::draw::Drawing;
use super::model::Board;
use super::stack::{Piece, Stack};
use super::things;
#[cfg(feature = "cli")]
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::Sides;

/// Text that reads back as this board, with a legend for what the rule set's symbols cannot say.
/// Pieces that are off the board are left out, and the others come back in reading order.
pub(crate) fn write_board(board: &Board, alphabet: &Alphabet) -> String {
    let is_symbol = |mark| alphabet.symbols.uses(mark);
    let can_draw_walls = !['|', '-', ' '].into_iter().any(is_symbol);
    let mut stacks = stacks_of(board);
    if can_draw_walls {
        stacks.iter_mut().for_each(|it| it.walls = Sides::default());
    }
    let mut legend = Legend::new(alphabet);
    let mut spell = |stack| {
        exact_symbol(stack, alphabet)
            .or_else(|| joined(stack, alphabet))
            .unwrap_or_else(|| legend.symbol_for(stack))
    };
    let width = usize::from(board.width).max(1);
    let spell_row = |row| <[Stack]>::iter(row).map(&mut spell).collect();
    let mut cells: Vec<Vec<String>> = stacks.chunks(width).map(spell_row).collect();

    // Spaces at the end of a line are not read, so a blank row or last column needs something that can be seen.
    let last_column_is_blank = cells.iter().all(|row| row[width - 1] == " ");
    for (y, row) in cells.iter_mut().enumerate() {
        let last = &stacks[(y + 1) * width - 1];
        let padding_differs = row[width - 1] == " " && !last.is_ground();
        let row_is_blank = row.iter().all(|cell| cell == " ");
        if (last_column_is_blank && y == 0) || padding_differs || row_is_blank {
            row[width - 1] = legend.symbol_for(last);
        }
    }
    let drawn_walls = if can_draw_walls {
        &board.walls[..]
    } else {
        &[]
    };
    let drawing = Drawing::new(&cells, drawn_walls, alphabet.is_spatial());
    let lines = drawing.slanted(alphabet.slanted).lines();
    let mut text = legend.to_text();
    text.extend(lines.iter().flat_map(|line| [line, "\n"]));
    text
}

/// Latin, accented, Cyrillic and Chinese letters: none is another's other case.
pub(super) fn spare_letters() -> impl Iterator<Item = String> {
    let letters = ('A'..='Z')
        .chain('\u{c0}'..='\u{d6}')
        .chain('\u{410}'..='\u{42f}')
        .chain('\u{4e00}'..);
    letters.map(String::from)
}

/// New symbols, made up as they are needed.
struct Legend<'a> {
    alphabet: &'a Alphabet,
    unused_symbols: Box<dyn Iterator<Item = String> + 'a>,
    symbols_by_things: IndexMap<String, String>,
}

impl<'a> Legend<'a> {
    fn new(alphabet: &'a Alphabet) -> Self {
        let is_unused = |letter: &String| alphabet.symbols.single(letter).is_none();
        Self {
            alphabet,
            unused_symbols: Box::new(spare_letters().filter(is_unused)),
            symbols_by_things: IndexMap::new(),
        }
    }

    fn symbol_for(&mut self, stack: &Stack) -> String {
        let things = things::write(stack, &self.alphabet.kinds);
        let fresh = || self.unused_symbols.next().unwrap_or_default();
        let entry = self.symbols_by_things.entry(things);
        entry.or_insert_with(fresh).clone()
    }

    fn to_text(&self) -> String {
        if self.symbols_by_things.is_empty() {
            return String::new();
        }
        let line = |(things, symbol)| format!("  {symbol} = {things}\n");
        let entries: String = self.symbols_by_things.iter().map(line).collect();
        format!("legend:\n{entries}\n")
    }
}

/// The board as a JSON array of rows, one symbol a cell. A symbol that is a number is written as one.
#[cfg(feature = "cli")]
pub(crate) fn export_array(board: &Board, alphabet: &Alphabet) -> Result<String> {
    let mut cells = Vec::with_capacity(board.area());
    for (at, stack) in board.cells().zip(stacks_of(board)) {
        let Some(symbol) = exact_symbol(&stack, alphabet) else {
            let lost = things::write(&stack, &alphabet.kinds);
            let message = format!("a plain array would lose what is at {at}: {lost}");
            let hint = "an array has one of the rule set's own symbols for each cell, \
                        and no walls on edges or variables";
            return Err(Diagnostic::at(board.span.clone(), message)
                .hint(hint)
                .into());
        };
        cells.push(match symbol.parse::<u32>() {
            Ok(number) if number.to_string() == symbol => symbol,
            _ => serde_json::Value::String(symbol).to_string(),
        });
    }
    let width = usize::from(board.width).max(1);
    let line = |row: &[String]| format!("  [{}]", row.join(", "));
    let rows: Vec<String> = cells.chunks(width).map(line).collect();
    Ok(format!("[\n{}\n]\n", rows.join(",\n")))
}

/// What is on each cell, in reading order.
pub(super) fn stacks_of(board: &Board) -> Vec<Stack> {
    let mut stacks = vec![Stack::default(); board.area()];
    for &(at, tile) in &board.tiles {
        stacks[board.index(at)].tiles.push(tile);
    }
    for piece in &board.pieces {
        let Some(at) = piece.at else { continue };
        stacks[board.index(at)].pieces.push(Piece {
            figure: piece.figure(),
            vars: piece.vars.clone(),
        });
    }
    for (stack, &walls) in stacks.iter_mut().zip(&board.walls) {
        stack.tiles.sort_unstable();
        stack.walls = walls;
    }
    stacks
}

/// Whether a cell with this text reads as the stack.
fn says(text: &str, stack: &Stack, alphabet: &Alphabet) -> bool {
    let same = |read: Stack| {
        read.is_plain() && read.tiles == stack.tiles && read.figures().eq(stack.figures())
    };
    stack.is_plain() && alphabet.symbols.cell(text).is_some_and(same)
}

/// A symbol of the rule set that says all of the stack.
pub(super) fn exact_symbol(stack: &Stack, alphabet: &Alphabet) -> Option<String> {
    let usual = alphabet.spell(&stack.tiles, &stack.figures().collect::<Vec<_>>());
    let from_legend = alphabet.plain_legend().map(|(symbol, _)| symbol.to_owned());
    std::iter::once(usual)
        .chain(from_legend)
        .find(|symbol| says(symbol, stack, alphabet))
}

/// Symbols joined by `+` that say all of the stack.
pub(super) fn joined(stack: &Stack, alphabet: &Alphabet) -> Option<String> {
    let tiles = stack.tiles.iter().map(|&tile| alphabet.spell_tile(tile));
    let pieces = stack.figures().map(|piece| alphabet.spell_piece(piece));
    let parts: Vec<String> = tiles.chain(pieces).collect::<Option<_>>()?;
    let text = parts.join("+");
    says(&text, stack, alphabet).then_some(text)
}
