//! A board as its file gives it, and putting it together from its rows, its parts and what it places.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::header::Header;
use super::lists::{Addition, Part};
use super::model::{Board, LaidPart, Placement};
use super::orientation::Orientation;
use super::stack::{Conflict, Stack};
use super::things;
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::grid::{Direction, Point};
use crate::limits::{MAX_BOARD_SIDE, MAX_ERRORS, MAX_PIECES};

/// One board of a file. Finding its parts takes other files, so that is left to the caller.
#[derive(Debug)]
pub(crate) struct Plan {
    /// In its file, from 1.
    pub number: usize,
    pub header: Header,
    pub parts: Vec<Part>,
    /// What its own rows draw, which is no cell at all if it has none.
    pub(super) rows: Board,
    pub(super) additions: Vec<(Addition, Stack)>,
}

impl Plan {
    /// The first row, or else the first part.
    pub fn span(&self) -> &Span {
        &self.rows.span
    }

    /// The board, for a caller that has no files in which to look for parts.
    #[cfg(feature = "tools")]
    pub(super) fn standing_alone(self, alphabet: &Alphabet) -> Result<(Header, Board)> {
        match self.parts.first() {
            None => self.assemble(vec![], alphabet),
            Some(part) => Err(Diagnostic::at(part.line.clone(), "no part can be used here").into()),
        }
    }

    /// The whole board, given the board of each part.
    pub fn assemble(self, parts: Vec<Arc<Board>>, alphabet: &Alphabet) -> Result<(Header, Board)> {
        let mut board = self.rows;
        if !parts.is_empty() {
            let laid = self.parts.into_iter().zip(parts);
            let laid = laid.map(|(Part { at, way, line, .. }, board)| LaidPart {
                board,
                at,
                way,
                line,
            });
            board = lay_over(&board, laid.collect(), alphabet)?;
        }
        if !self.additions.is_empty() {
            add(&mut board, self.additions, alphabet)?;
        }
        if let Some(extra) = board.pieces.get(MAX_PIECES) {
            let message = format!("this board has more pieces than the limit of {MAX_PIECES}");
            let error = Diagnostic::at(extra.span.clone(), message).hint("take some of them off");
            return Err(board.with_placing_lines(error, extra.at).into());
        }
        Ok((self.header, board))
    }
}

/// The parts laid over a board's own rows, each over those before it.
fn lay_over(rows: &Board, parts: Vec<LaidPart>, alphabet: &Alphabet) -> Result<Board> {
    let (mut width, mut height) = (rows.width, rows.height);
    for part in &parts {
        check_cells_in_variables(part)?;
        let (part_width, part_height) = part.size();
        width = width.max(part.at.x + part_width);
        height = height.max(part.at.y + part_height);
        if usize::from(width.max(height)) > MAX_BOARD_SIDE {
            let message = format!(
                "this part makes the board {width} by {height}, and the limit is {MAX_BOARD_SIDE} cells a side"
            );
            return Err(Diagnostic::at(part.line.clone(), message).into());
        }
    }
    let mut board = Board::blank(width, height, rows.span.clone());
    // Going from the top layer down, each cell is filled once.
    let mut is_filled = vec![false; board.area()];
    for part in parts.iter().rev() {
        let layer =
            with_usual_facings(&part.board, part.way, alphabet).oriented(part.way, alphabet);
        fill_from(&layer, part.at, &mut board, &mut is_filled);
    }
    let is_bare = |at: Point| !is_filled[board.index(at)];
    let still_seen = rows.written_cells.iter().filter(|(at, _)| is_bare(*at));
    board.written_cells = still_seen.cloned().collect();
    fill_from(rows, Point { x: 0, y: 0 }, &mut board, &mut is_filled);

    // A wall on the rim of one part is on the cell across the seam too.
    for at in board.cells() {
        let sides = board.walls[board.index(at)];
        for side in Direction::ORTHOGONAL {
            if sides.has(side) {
                board.add_wall(at, side);
            }
        }
    }
    board.sort_into_reading_order();
    board.parts = parts;
    Ok(board)
}

/// A cell that is off its part would land on the whole board by chance.
fn check_cells_in_variables(part: &LaidPart) -> Result<(), Diagnostic> {
    let board = &part.board;
    for var in board.pieces.iter().flat_map(|piece| &piece.vars) {
        if let Some(at) = var
            .cell()
            .filter(|at| at.x >= board.width || at.y >= board.height)
        {
            let error = Diagnostic::at(var.value.clone(), format!("{at} is off this part"));
            return Err(error
                .hint("in a part, cells count from its own top left")
                .related(part.line.clone(), Board::PLACED_HERE));
        }
    }
    Ok(())
}

/// A piece that is drawn with no facing has its kind's, and that too must turn with the part.
fn with_usual_facings(part: &Board, way: Orientation, alphabet: &Alphabet) -> Board {
    let mut board = part.clone();
    for piece in &mut board.pieces {
        let usual = alphabet.kinds.piece(piece.kind).usual_facing;
        let changed = usual.filter(|&facing| way.direction(facing) != facing);
        piece.facing = piece.facing.or(changed);
    }
    board
}

/// Copies a layer, with its top left at `corner`, to the cells that are not filled yet.
fn fill_from(layer: &Board, corner: Point, board: &mut Board, is_filled: &mut [bool]) {
    let moved = |at: Point| Point::from([corner.x + at.x, corner.y + at.y]);
    for &(at, tile) in &layer.tiles {
        if !is_filled[board.index(moved(at))] {
            board.tiles.push((moved(at), tile));
        }
    }
    for piece in &layer.pieces {
        let at = piece.at.map(moved);
        if at.is_some_and(|at| !is_filled[board.index(at)]) {
            let mut piece = Placement {
                at,
                ..piece.clone()
            };
            for var in &mut piece.vars {
                var.move_cell((layer.width, layer.height), moved);
            }
            board.pieces.push(piece);
        }
    }
    for (at, &sides) in layer.cells().zip(&layer.walls) {
        let index = board.index(moved(at));
        if !std::mem::replace(&mut is_filled[index], true) {
            board.walls[index] = sides;
        }
    }
}

/// Adds what `place:` lists to what is there.
fn add(board: &mut Board, additions: Vec<(Addition, Stack)>, alphabet: &Alphabet) -> Result<()> {
    let key = |at: Point, kind: u8| (at.y, at.x, kind);
    let tiles = board.tiles.iter();
    let mut tiles: BTreeMap<_, _> = tiles
        .map(|&(at, tile)| (key(at, tile.kind), (at, tile)))
        .collect();
    let mut errors = Vec::new();
    for (
        Addition {
            things,
            at,
            written_at,
        },
        stack,
    ) in additions
    {
        if errors.len() >= MAX_ERRORS || board.pieces.len() > MAX_PIECES {
            break;
        }
        if at.x >= board.width || at.y >= board.height {
            let (right, bottom) = (board.width - 1, board.height - 1);
            let hint = format!("cells go from [0, 0] at the top left to [{right}, {bottom}]");
            errors.push(Diagnostic::at(written_at, format!("{at} is off the board")).hint(hint));
            continue;
        }
        for &tile in &stack.tiles {
            if tiles.insert(key(at, tile.kind), (at, tile)).is_some() {
                let conflict = Conflict::TwoTiles { kind: tile.kind };
                let mut error =
                    things::explain_conflict(&conflict, things.clone(), &alphabet.kinds);
                if let Some(cell) = board.span_of(at) {
                    error = error.related(cell, "the cell is written here");
                }
                errors.push(error);
            }
        }
        for side in stack.walled_sides() {
            board.add_wall(at, side);
        }
        let pieces = stack.pieces.iter();
        board
            .pieces
            .extend(pieces.map(|piece| piece.placed(at, things.clone())));
        board.written_cells.push((at, things.range));
    }
    board.tiles = tiles.into_values().collect();
    board.sort_into_reading_order();
    Error::unless_empty(errors)
}
