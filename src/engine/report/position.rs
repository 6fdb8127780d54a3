//! A state as anyone at the table sees it, in the rule set's own names and symbols.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::{Figure, Tile};
use crate::engine::game::Game;
use crate::engine::report::value::Value;
use crate::engine::state::{PieceRef, State};
use crate::engine::terrain::Cell;
use crate::grid::{Direction, Point, Sides};
use crate::rules::value_direction;

/// The board, the pieces and the variables at one moment. JSON Lines traces call it `state`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Position {
    /// Rows of symbols, one for each cell. A piece whose kind has a symbol is drawn in it.
    pub board: Vec<Vec<String>>,
    /// In order of id.
    pub pieces: Vec<PieceState>,
    /// The game-wide variables.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub vars: BTreeMap<String, Value>,
    /// The cells whose symbol is not simply that of their one tile, in reading order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stacks: Vec<Stack>,
    /// The cells that have walls on their edges, in reading order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<Wall>,
    /// Whether space is a symbol, so that text has nothing between the cells.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) tight: bool,
}

/// A piece at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PieceState {
    /// Counted from 0, and never reused.
    pub id: u32,
    /// Its kind, as the rule set names it.
    pub kind: String,
    /// Its own symbol, if its kind has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<String>,
    /// The seat that steers it.
    pub seat: Option<usize>,
    /// `None` is off the board.
    pub at: Option<Point>,
    /// `None` if it faces no way.
    pub facing: Option<Direction>,
    /// Its variables.
    pub vars: BTreeMap<String, Value>,
}

/// A tile, with what its symbol carries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TileState {
    /// Its kind, as the rule set names it.
    pub kind: String,
    /// Its own symbol, if its kind has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<String>,
    /// Its direction.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dir: Option<Direction>,
    /// Its number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
}

/// The tiles on one cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stack {
    /// The cell.
    pub at: Point,
    /// Every tile but the ground, in the rule set's order.
    pub tiles: Vec<TileState>,
}

/// The walls round one cell. A wall between two cells is listed for both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wall {
    /// The cell.
    pub at: Point,
    /// Clockwise from north.
    pub sides: Vec<Direction>,
}

impl Position {
    /// The walls of every cell, in reading order.
    pub(crate) fn wall_sides(&self) -> Vec<Sides> {
        let width = self.board.first().map_or(0, Vec::len);
        let mut all = vec![Sides::default(); width * self.board.len()];
        for wall in &self.walls {
            if let Some(sides) =
                all.get_mut(usize::from(wall.at.y) * width + usize::from(wall.at.x))
            {
                wall.sides.iter().for_each(|&side| sides.add(side));
            }
        }
        all
    }
}

impl Game {
    pub(crate) fn tile_state(&self, tile: Tile) -> TileState {
        TileState {
            kind: self.rules.tiles[usize::from(tile.kind)].name.clone(),
            symbol: self.rules.alphabet.spell_tile(tile),
            dir: tile.dir,
            number: self
                .rules
                .alphabet
                .tile_fields(tile.kind)
                .number
                .then_some(tile.number),
        }
    }
}

impl State {
    pub fn position(&self, game: &Game) -> Position {
        let (rules, terrain) = (&game.rules, &game.terrain);
        let ground = rules.alphabet.spell(&[], &[]);
        let mut stacks = vec![];
        let mut spell = |&cell: &Cell| {
            let tiles = self.tiles_on(cell);
            let mut figures: Vec<Figure> = self
                .field
                .pile(cell)
                .map(|piece| self.figure(game, piece))
                .collect();
            if tiles.is_empty() && figures.is_empty() {
                return ground.clone();
            }
            figures.sort_by_key(|figure| (figure.kind, figure.facing, figure.number));
            let symbol = rules.alphabet.spell(&tiles, &figures);
            let tiles: Vec<TileState> = tiles
                .into_iter()
                .map(|tile| game.tile_state(tile))
                .collect();
            if tiles.len() > 1
                || tiles
                    .iter()
                    .any(|tile| tile.symbol.as_ref() != Some(&symbol))
            {
                stacks.extend(terrain.point(cell).map(|at| Stack { at, tiles }));
            }
            symbol
        };
        let board = terrain
            .cells
            .chunks(terrain.width as usize)
            .map(|row| row.iter().map(&mut spell).collect());
        let walls = terrain
            .cells
            .iter()
            .zip(&terrain.walls)
            .filter(|(_, sides)| !sides.is_empty());
        let walls = walls.filter_map(|(&cell, sides)| {
            let sides = Direction::ORTHOGONAL
                .into_iter()
                .filter(|&side| sides.has(side))
                .collect();
            Some(Wall {
                at: terrain.point(cell)?,
                sides,
            })
        });
        Position {
            board: board.collect(),
            pieces: self.pieces(game),
            vars: self.vars(game),
            stacks,
            walls: walls.collect(),
            tight: rules.alphabet.is_spatial(),
        }
    }

    /// The game-wide variables.
    pub fn vars(&self, game: &Game) -> BTreeMap<String, Value> {
        let vars = game.rules.globals.iter().zip(&self.field.globals);
        vars.map(|((it, _), &raw)| {
            (
                it.name.value.clone(),
                Value::decode(&game.terrain, it.holds, raw),
            )
        })
        .collect()
    }

    /// The pieces in the game, in order of id.
    pub fn pieces(&self, game: &Game) -> Vec<PieceState> {
        self.field
            .living()
            .map(|piece| self.piece_state(game, piece))
            .collect()
    }

    /// The seats' pieces, in seat order.
    pub fn seated_pieces(&self, game: &Game) -> impl Iterator<Item = PieceState> {
        self.table
            .seats
            .iter()
            .map(|seat| self.piece_state(game, seat.piece))
    }

    /// Every tile on a cell but the ground.
    pub fn tiles_at(&self, game: &Game, at: Point) -> Vec<Tile> {
        self.tiles_on(game.terrain.cell_at(at))
    }

    /// The cell of a seat's piece, if it is on the board.
    pub fn seat_at(&self, game: &Game, seat: usize) -> Option<Point> {
        game.terrain
            .point(self.field.piece(self.table.seats[seat].piece).at)
    }

    fn tiles_on(&self, cell: Cell) -> Vec<Tile> {
        let kinds = crate::rules::each_kind(self.field.square(cell).tiles & !1);
        kinds.map(|kind| self.tile(cell, kind)).collect()
    }

    pub(in crate::engine) fn tile(&self, cell: Cell, kind: u8) -> Tile {
        let mark = self.field.mark(cell, 1 << kind);
        Tile {
            kind,
            dir: value_direction(mark.dir),
            number: mark.number.unsigned_abs(),
        }
    }

    fn figure(&self, game: &Game, piece: PieceRef) -> Figure {
        let &crate::engine::state::Piece { kind, facing, .. } = self.field.piece(piece);
        Figure {
            kind,
            facing: value_direction(facing.into()),
            number: self.drawn_number(game, piece).unwrap_or(0),
        }
    }

    /// The number that a piece's symbol carries, if it has one that a move could write.
    pub fn drawn_number(&self, game: &Game, piece: PieceRef) -> Option<u32> {
        let kind = self.field.piece(piece).kind;
        let slot = game
            .rules
            .slot(kind, "number")
            .filter(|_| game.rules.alphabet.piece_fields(kind).number)?;
        self.field.var(piece, slot).try_into().ok()
    }

    pub(in crate::engine) fn piece_state(&self, game: &Game, index: PieceRef) -> PieceState {
        let piece = self.field.piece(index);
        let kind = &game.rules.pieces[usize::from(piece.kind)];
        let vars = kind.vars.iter().map(|&(slot, _)| {
            let variable = &game.rules.slots[slot];
            (
                variable.name.value.clone(),
                Value::decode(&game.terrain, variable.holds, self.field.var(index, slot)),
            )
        });
        PieceState {
            id: piece.id,
            kind: kind.name.value.clone(),
            symbol: (!kind.symbols.is_empty())
                .then(|| game.rules.alphabet.spell(&[], &[self.figure(game, index)])),
            seat: piece.seat(),
            at: game.terrain.point(piece.at),
            facing: value_direction(piece.facing.into()),
            vars: vars.collect(),
        }
    }
}
