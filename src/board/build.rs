//! From the lines of one board to a `Board`.

use std::cmp::Reverse;
use std::ops::Range;

use super::lines::Lines;
use super::model::Board;
use super::row::Row;
use super::{mistakes, walls};
use crate::diagnostic::Diagnostic;
use crate::grid::Point;
use crate::limits::{MAX_BOARD_SIDE, MAX_ERRORS, MAX_PIECES};
use crate::words::counted;

/// A board's rows, each with the index of its line.
type Rows<'a> = [(usize, &'a Row)];

/// The board on these lines, of which at least one is a row, or else all that is wrong with it.
pub(super) fn build(lines: &Lines, range: Range<usize>) -> Result<Board, Vec<Diagnostic>> {
    let rows: Vec<(usize, &Row)> = lines.rows(range.clone()).collect();
    check_size(lines, &rows).map_err(|error| vec![error])?;
    let mut errors = check_rows(lines, &rows);
    let widest = rows
        .iter()
        .map(|(_, row)| row.cells.len())
        .max()
        .unwrap_or(0);
    if widest == 0 {
        // Only a row that stands in for a mistake leaves a board with no cells.
        return Err(errors);
    }
    let mut board = Board::blank(widest as u16, rows.len() as u16, lines.span(rows[0].0));
    if errors.is_empty() {
        errors.extend(fill(lines, &rows, &mut board).err());
    }
    walls::read(lines, range, &mut board, &mut errors);
    if errors.is_empty() {
        Ok(board)
    } else {
        Err(errors)
    }
}

fn check_size(lines: &Lines, rows: &Rows<'_>) -> Result<(), Diagnostic> {
    let too_wide = rows
        .iter()
        .find(|(_, row)| row.cells.len() > MAX_BOARD_SIDE);
    let (span, size) = if let Some((_, row)) = too_wide {
        let first_extra = lines.source().span(row.cells[MAX_BOARD_SIDE].range());
        (
            first_extra,
            format!("this row has {} cells", row.cells.len()),
        )
    } else if let Some(&(first_extra, _)) = rows.get(MAX_BOARD_SIDE) {
        (
            lines.span(first_extra),
            format!("this board has {} rows", rows.len()),
        )
    } else {
        return Ok(());
    };
    let message = format!("{size}, and the limit is {MAX_BOARD_SIDE}");
    Err(Diagnostic::at(span, message).hint("make the board smaller"))
}

fn check_rows(lines: &Lines, rows: &Rows<'_>) -> Vec<Diagnostic> {
    let needed_width = (!lines.lexicon.alphabet.ragged).then(|| usual_width(rows));
    let mut errors = Vec::new();
    for &(index, row) in rows {
        let in_row = mistakes::in_row(lines, index, row);
        // A mistake in a row may well explain its length.
        if in_row.is_empty()
            && let Some(width) = needed_width
            && row.cells.len() != width
        {
            errors.push(wrong_length(lines, index, row, width, rows.len()));
        }
        errors.extend(in_row);
        if errors.len() >= MAX_ERRORS {
            break;
        }
    }
    errors
}

/// The commonest length of a row. Ties go to the earliest.
fn usual_width(rows: &Rows<'_>) -> usize {
    let mut counts = [0_u16; MAX_BOARD_SIDE + 1];
    let widths = rows.iter().map(|(_, row)| row.cells.len());
    widths.clone().for_each(|width| counts[width] += 1);
    widths
        .min_by_key(|&width| Reverse(counts[width]))
        .unwrap_or(0)
}

fn wrong_length(lines: &Lines, index: usize, row: &Row, width: usize, height: usize) -> Diagnostic {
    let length = row.cells.len();
    let others = if height == 2 {
        "the other row has"
    } else {
        "other rows have"
    };
    let message = format!(
        "this row has {}, but {others} {width}",
        counted(length, "cell")
    );
    let change = if length < width { "add" } else { "take out" };
    let difference = counted(length.abs_diff(width), "cell");
    let error = Diagnostic::at(lines.span(index), message)
        .hint(format!("rows must be equally long: {change} {difference}"));
    let is_after_blank_line = index > 0 && lines.text(index - 1).trim().is_empty();
    if is_after_blank_line && !lines.rows_are_marked {
        error.hint("a blank line does not start another board, but a `name:` line does")
    } else {
        error
    }
}

fn fill(lines: &Lines, rows: &Rows<'_>, board: &mut Board) -> Result<(), Diagnostic> {
    for (y, (_, row)) in (0..).zip(rows) {
        for (x, &cell) in (0..).zip(&row.cells) {
            let Some(stack) = lines.lexicon.stack(cell) else {
                continue;
            };
            let at = Point { x, y };
            if !stack.tiles.is_empty() {
                board.written_cells.push((at, cell.range()));
            }
            board
                .tiles
                .extend(stack.tiles.iter().map(|&tile| (at, tile)));
            for side in stack.walled_sides() {
                board.add_wall(at, side);
            }
            for piece in &stack.pieces {
                let span = lines.source().span(cell.range());
                if board.pieces.len() == MAX_PIECES {
                    let message =
                        format!("this board has more pieces than the limit of {MAX_PIECES}");
                    return Err(Diagnostic::at(span, message).hint("take some of them off"));
                }
                board.pieces.push(piece.placed(at, span));
            }
        }
    }
    Ok(())
}
