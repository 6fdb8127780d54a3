//! Everything that one symbol puts on a cell.

use super::model::{Figure, Placement, Setting, Tile};
use crate::diagnostic::Span;
use crate::grid::{Direction, Point, Sides};
use crate::limits::MAX_SYMBOL_PIECES;

#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    /// Sorted by kind, one of a kind, and never the ground.
    pub tiles: Vec<Tile>,
    pub pieces: Vec<Piece>,
    pub walls: Sides,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub figure: Figure,
    pub vars: Vec<Setting>,
}

impl Piece {
    /// Put down on a cell, by the text at `span`.
    pub fn placed(&self, at: Point, span: Span) -> Placement {
        Placement {
            kind: self.figure.kind,
            at: Some(at),
            facing: self.figure.facing,
            number: self.figure.number,
            side: self.figure.side,
            vars: self.vars.clone(),
            span,
        }
    }
}

/// Why two stacks cannot share a cell.
pub(super) enum Conflict {
    TwoTiles { kind: u8 },
    TooManyPieces,
}

impl Stack {
    pub fn of_tile(tile: Tile) -> Self {
        Self {
            tiles: if tile.kind == 0 { vec![] } else { vec![tile] },
            ..Self::default()
        }
    }

    pub fn of_piece(figure: Figure) -> Self {
        Self {
            pieces: vec![Piece {
                figure,
                vars: vec![],
            }],
            ..Self::default()
        }
    }

    pub fn add(&mut self, other: Self) -> Result<(), Conflict> {
        other.walled_sides().for_each(|side| self.walls.add(side));
        for tile in other.tiles {
            match self
                .tiles
                .binary_search_by_key(&tile.kind, |held| held.kind)
            {
                Ok(_) => return Err(Conflict::TwoTiles { kind: tile.kind }),
                Err(at) => self.tiles.insert(at, tile),
            }
        }
        self.pieces.extend(other.pieces);
        if self.pieces.len() > MAX_SYMBOL_PIECES {
            Err(Conflict::TooManyPieces)
        } else {
            Ok(())
        }
    }

    pub fn walled_sides(&self) -> impl Iterator<Item = Direction> + use<> {
        let walls = self.walls;
        Direction::ORTHOGONAL
            .into_iter()
            .filter(move |&side| walls.has(side))
    }

    pub fn is_ground(&self) -> bool {
        self.tiles.is_empty() && self.pieces.is_empty()
    }

    /// Whether it has no walls and no variables, which only a legend can say.
    pub fn is_plain(&self) -> bool {
        self.walls.is_empty() && self.pieces.iter().all(|piece| piece.vars.is_empty())
    }

    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.pieces.iter().map(|piece| piece.figure)
    }
}
