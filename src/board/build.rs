//! From the lines of one board to a `Board`.

use std::cmp::Reverse;
use std::ops::Range;

use super::lines::Scan;
use super::row::Row;
use super::{Board, Figure, Placement, syntax, walls};
use crate::diagnostic::{Diagnostic, Span};
use crate::grid::Point;
use crate::limits::{MAX_BOARD_SIDE, MAX_ERRORS, MAX_PIECES};
use crate::words::counted;

impl Scan<'_> {
    /// The board on these lines, of which at least one is a row, or else all that is wrong with it.
    pub fn build(&self, lines: Range<usize>) -> Result<Board, Vec<Diagnostic>> {
        let rows: Vec<(usize, &Row)> = lines
            .clone()
            .filter_map(|index| Some((index, self.lines[index].row()?)))
            .collect();
        self.check_size(&rows).map_err(|error| vec![error])?;
        let ragged = self.lexicon.alphabet.ragged;
        let widest = rows
            .iter()
            .map(|(_, row)| row.cells.len())
            .max()
            .unwrap_or(0);
        let width = if ragged { widest } else { usual_width(&rows) };
        let mut errors = Vec::new();
        for &(index, row) in &rows {
            let before = errors.len();
            self.check_row(index, row, &mut errors);
            if errors.len() == before && !ragged && row.cells.len() != width {
                errors.push(self.wrong_length(index, row, width, rows.len()));
            }
            if errors.len() >= MAX_ERRORS {
                break;
            }
        }
        let mut board = Board::blank(widest as u16, rows.len() as u16, self.span_of(rows[0].0));
        if errors.is_empty() {
            errors.extend(self.fill(&rows, &mut board).err());
        }
        walls::read(self, lines, &mut board, &mut errors);
        if errors.is_empty() {
            Ok(board)
        } else {
            Err(errors)
        }
    }

    pub fn span_of(&self, line: usize) -> Span {
        self.source.span(syntax::trimmed(
            self.lexicon.text,
            self.lines[line].range.clone(),
        ))
    }

    fn check_size(&self, rows: &[(usize, &Row)]) -> Result<(), Diagnostic> {
        let too_wide = rows
            .iter()
            .find_map(|(_, row)| Some((row.cells.get(MAX_BOARD_SIDE)?, row.cells.len())));
        let (span, size) = match (too_wide, rows.get(MAX_BOARD_SIDE)) {
            (Some((cell, width)), _) => (
                self.source.span(cell.range()),
                format!("this row has {width} cells"),
            ),
            (None, Some(&(index, _))) => (
                self.span_of(index),
                format!("this board has {} rows", rows.len()),
            ),
            (None, None) => return Ok(()),
        };
        Err(
            Diagnostic::at(span, format!("{size}, and the limit is {MAX_BOARD_SIDE}"))
                .hint("make the board smaller"),
        )
    }

    fn wrong_length(&self, index: usize, row: &Row, width: usize, height: usize) -> Diagnostic {
        let count = row.cells.len();
        let cells = |count: usize| counted(count, "cell");
        let others = if height == 2 {
            "the other row has"
        } else {
            "other rows have"
        };
        let change = if count < width { "add" } else { "take out" };
        let error = Diagnostic::at(
            self.span_of(index),
            format!("this row has {}, but {others} {width}", cells(count)),
        )
        .hint(format!(
            "rows must be equally long: {change} {}",
            cells(count.abs_diff(width))
        ));
        let after_gap = index
            .checked_sub(1)
            .is_some_and(|above| self.text(above).trim().is_empty());
        if after_gap {
            error.hint("a blank line does not start another board, but a `name:` line does")
        } else {
            error
        }
    }

    fn fill(&self, rows: &[(usize, &Row)], board: &mut Board) -> Result<(), Diagnostic> {
        for (y, (_, row)) in (0..).zip(rows) {
            for (x, cell) in (0..).zip(&row.cells) {
                let Some(stack) = cell.stack.map(|index| &self.lexicon.stacks[index as usize])
                else {
                    continue;
                };
                let at = Point { x, y };
                board
                    .tiles
                    .extend(stack.tiles.iter().map(|&tile| (at, tile)));
                stack
                    .walled_sides()
                    .for_each(|side| board.add_wall(at, side));
                for piece in &stack.pieces {
                    let span = self.source.span(cell.range());
                    if board.pieces.len() == MAX_PIECES {
                        let message =
                            format!("this board has more pieces than the limit of {MAX_PIECES}");
                        return Err(Diagnostic::at(span, message).hint("take some of them off"));
                    }
                    let Figure {
                        kind,
                        facing,
                        number,
                    } = piece.figure;
                    board.pieces.push(Placement {
                        kind,
                        at: Some(at),
                        facing,
                        number,
                        vars: piece.vars.clone(),
                        span,
                    });
                }
            }
        }
        Ok(())
    }
}

/// The commonest length of a row. Ties go to the earliest.
fn usual_width(rows: &[(usize, &Row)]) -> usize {
    let mut counts = [0_u16; MAX_BOARD_SIDE + 1];
    let widths = rows.iter().map(|(_, row)| row.cells.len());
    widths.clone().for_each(|width| counts[width] += 1);
    widths
        .min_by_key(|&width| Reverse(counts[width]))
        .unwrap_or(0)
}
