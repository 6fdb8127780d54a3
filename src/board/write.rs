//! A `Board` as text: in the board language, or as a plain array.

use indexmap::IndexMap;

use super::stack::{Piece, Stack};
use super::{Alphabet, Board, draw_grid};
use crate::diagnostic::{Diagnostic, Result};
use crate::grid::Point;

/// Text that reads back as this board, with a legend for what the rule set's symbols cannot say.
/// Pieces that are off the board are left out, and the others come back in reading order.
pub(crate) fn write_board(board: &Board, alphabet: &Alphabet) -> String {
    let symbols = &alphabet.symbols;
    let draws_walls = !['|', '-', ' '].into_iter().any(|mark| symbols.uses(mark));
    let letters = ('A'..='Z')
        .chain('\u{c0}'..='\u{d6}')
        .chain('\u{410}'..='\u{42f}')
        .chain('\u{4e00}'..);
    let mut unused = letters
        .map(String::from)
        .filter(|letter| symbols.single(letter).is_none());
    let mut legend: IndexMap<String, String> = IndexMap::new();
    let mut entry_for = |stack: &Stack| {
        legend
            .entry(alphabet.write_things(stack))
            .or_insert_with(|| unused.next().unwrap_or_default())
            .clone()
    };
    let mut stacks = stacks_of(board);
    if !draws_walls {
        stacks
            .iter_mut()
            .zip(&board.walls)
            .for_each(|(stack, &walls)| stack.walls = walls);
    }
    let mut spell = |stack| {
        exact_symbol(stack, alphabet)
            .or_else(|| joined(stack, alphabet))
            .unwrap_or_else(|| entry_for(stack))
    };
    let width = usize::from(board.width).max(1);
    let mut cells: Vec<Vec<String>> = stacks
        .chunks(width)
        .map(|row| row.iter().map(&mut spell).collect())
        .collect();
    // Spaces at the end of a line are not read, so a blank row or last column needs something that can be seen.
    let short = cells.iter().all(|row| row[width - 1] == " ");
    for (y, row) in cells.iter_mut().enumerate() {
        let last = &stacks[(y + 1) * width - 1];
        let padding_differs = row[width - 1] == " " && !last.is_ground();
        if (short && y == 0) || padding_differs || row.iter().all(|cell| cell == " ") {
            row[width - 1] = entry_for(last);
        }
    }
    let mut text = String::new();
    if !legend.is_empty() {
        text.push_str("legend:\n");
        text.extend(
            legend
                .iter()
                .map(|(things, symbol)| format!("  {symbol} = {things}\n")),
        );
        text.push('\n');
    }
    let lines = draw_grid(
        &cells,
        if draws_walls { &board.walls } else { &[] },
        alphabet.is_spatial(),
    );
    text.extend(lines.iter().flat_map(|line| [line, "\n"]));
    text
}

/// The board as a JSON array of rows, one symbol a cell. A symbol that is a number is written as one.
pub(crate) fn export_array(board: &Board, alphabet: &Alphabet) -> Result<String> {
    let width = usize::from(board.width).max(1);
    let mut cells = Vec::with_capacity(board.walls.len());
    for (index, (mut stack, &walls)) in stacks_of(board).into_iter().zip(&board.walls).enumerate() {
        stack.walls = walls;
        let symbol = exact_symbol(&stack, alphabet).ok_or_else(|| {
            let at = Point { x: (index % width) as u16, y: (index / width) as u16 };
            let lost = alphabet.write_things(&stack);
            Diagnostic::at(board.span.clone(), format!("a plain array would lose what is at {at}: {lost}")).hint(
                "an array has one of the rule set's own symbols for each cell, and no walls on edges or variables",
            )
        })?;
        let is_number = symbol
            .parse::<u32>()
            .is_ok_and(|number| number.to_string() == symbol);
        cells.push(if is_number {
            symbol
        } else {
            serde_json::Value::String(symbol).to_string()
        });
    }
    let rows: Vec<String> = cells
        .chunks(width)
        .map(|row| format!("  [{}]", row.join(", ")))
        .collect();
    Ok(format!("[\n{}\n]\n", rows.join(",\n")))
}

/// The tiles and pieces of each cell, in reading order.
fn stacks_of(board: &Board) -> Vec<Stack> {
    let mut stacks = vec![Stack::default(); board.walls.len()];
    for &(at, tile) in &board.tiles {
        stacks[board.index(at)].tiles.push(tile);
    }
    for (at, piece) in board
        .pieces
        .iter()
        .filter_map(|piece| Some((piece.at?, piece)))
    {
        stacks[board.index(at)].pieces.push(Piece {
            figure: piece.figure(),
            vars: piece.vars.clone(),
        });
    }
    stacks
        .iter_mut()
        .for_each(|stack| stack.tiles.sort_unstable());
    stacks
}

fn says(text: &str, stack: &Stack, alphabet: &Alphabet) -> bool {
    let same = |read: Stack| {
        read.is_plain() && read.tiles == stack.tiles && read.figures().eq(stack.figures())
    };
    stack.is_plain() && alphabet.symbols.cell(text).is_some_and(same)
}

/// A symbol of the rule set that says all of the stack.
fn exact_symbol(stack: &Stack, alphabet: &Alphabet) -> Option<String> {
    let usual = alphabet.spell(&stack.tiles, &stack.figures().collect::<Vec<_>>());
    let from_legend = alphabet.plain_legend().map(|(symbol, _)| symbol.to_owned());
    std::iter::once(usual)
        .chain(from_legend)
        .find(|symbol| says(symbol, stack, alphabet))
}

/// Symbols joined by `+` that say all of the stack.
fn joined(stack: &Stack, alphabet: &Alphabet) -> Option<String> {
    let tiles = stack.tiles.iter().map(|&tile| alphabet.spell_tile(tile));
    let parts: Option<Vec<String>> = tiles
        .chain(stack.figures().map(|piece| alphabet.spell_piece(piece)))
        .collect();
    Some(parts?.join("+")).filter(|text| says(text, stack, alphabet))
}
