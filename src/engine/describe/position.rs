//! A state as anyone at the table sees it.

use std::collections::BTreeMap;

use super::shape::offsets;
use crate::board::{Figure, HIDDEN_NUMBER, Tile};
use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef, Raw};
use crate::engine::report::{PieceState, Position, SeatState, Stack, TileState, Value, Wall};
use crate::engine::state::{GROUND, State};
use crate::engine::terrain::Terrain;
use crate::grid::Direction;
#[cfg(feature = "tools")]
use crate::grid::Point;
use crate::rules::{Variable, each_kind};

impl Game {
    /// The seats that a position lists apart, as the pieces that events take them for.
    #[cfg(feature = "tools")]
    pub(crate) fn seats_as_pieces(&self, position: &Position) -> Vec<PieceState> {
        let as_piece = |seat: &SeatState| PieceState {
            id: seat.seat as u32,
            kind: self.rules.pieces[0].name.value.clone(),
            symbol: None,
            seat: Some(seat.seat),
            at: None,
            shape: vec![],
            facing: None,
            vars: seat.vars.clone(),
        };
        position.seats.iter().map(as_piece).collect()
    }

    /// The seat that owns a piece, if its kind has sides.
    #[cfg(feature = "tools")]
    pub(crate) fn side_of(&self, piece: &PieceState) -> Option<u8> {
        let kind = &self.rules.pieces[usize::from(self.rules.piece_kind(&piece.kind)?)];
        match piece.vars.get("owner") {
            Some(&Value::Number(owner)) if !kind.sides.is_empty() => owner.try_into().ok(),
            _ => None,
        }
    }

    /// Those variables of a piece that can be hidden but are not, apart from one that its symbol shows.
    #[cfg(feature = "tools")]
    pub(crate) fn known_secrets(&self, piece: &PieceState) -> BTreeMap<String, Value> {
        let rules = &self.rules;
        let Some(kind) = rules.piece_kind(&piece.kind) else {
            return BTreeMap::new();
        };
        let is_drawn = |name: &str| name == "number" && rules.alphabet.piece_fields(kind).number;
        let secrets = rules.pieces[usize::from(kind)]
            .vars
            .iter()
            .filter(|(_, it)| it.hidden.is_some());
        secrets
            .filter_map(|&(slot, _)| piece.vars.get_key_value(rules.slots[slot].name.as_str()))
            .filter(|(name, value)| **value != Value::None && !is_drawn(name))
            .map(|(name, value)| (name.clone(), *value))
            .collect()
    }

    pub(crate) fn tile_state(&self, tile: Tile) -> TileState {
        let alphabet = &self.rules.alphabet;
        let has_number = alphabet.tile_fields(tile.kind).number;
        TileState {
            kind: self.rules.tiles[usize::from(tile.kind)].name.clone(),
            symbol: alphabet.spell_tile(tile),
            dir: tile.dir,
            number: has_number.then_some(tile.number),
        }
    }
}

impl State {
    pub fn position(&self, game: &Game) -> Position {
        let (alphabet, terrain) = (&game.rules.alphabet, &game.terrain);
        let ground = alphabet.spell(&[], &[]);
        let mut stacks = vec![];
        let mut symbol_of = |&cell: &Cell| {
            let tiles = tiles_on(self, cell);
            let pile = self.field.pile(cell);
            let mut figures: Vec<Figure> = pile
                .map(|part| figure(game, self, self.field.whole(part)))
                .collect();
            if tiles.is_empty() && figures.is_empty() {
                return ground.clone();
            }
            figures.sort_by_key(|figure| (figure.kind, figure.facing, figure.number));
            let symbol = alphabet.spell(&tiles, &figures);
            let tiles: Vec<TileState> = tiles.iter().map(|&it| game.tile_state(it)).collect();
            let symbol_tells_all = match &tiles[..] {
                [] => true,
                [only] => only.symbol.as_ref() == Some(&symbol),
                _ => false,
            };
            if !symbol_tells_all {
                stacks.extend(terrain.point(cell).map(|at| Stack { at, tiles }));
            }
            symbol
        };
        let rows = terrain.cells.chunks(terrain.width as usize);
        let board = rows.map(|row| row.iter().map(&mut symbol_of).collect());
        Position {
            board: board.collect(),
            pieces: self.pieces(game),
            seats: self.bare_seats(game),
            vars: self.vars(game),
            stacks,
            walls: walls(terrain),
            tight: alphabet.is_spatial(),
        }
    }

    /// The game-wide variables.
    pub fn vars(&self, game: &Game) -> BTreeMap<String, Value> {
        let vars = game.rules.globals.iter().enumerate();
        vars.map(|(index, (variable, _))| {
            named_value(game, self, variable, (PieceRef::NONE, index))
        })
        .collect()
    }

    /// The pieces in the game, in order of id.
    pub fn pieces(&self, game: &Game) -> Vec<PieceState> {
        let is_piece = |&piece: &PieceRef| !game.rules.is_bare_seat(self.field.piece(piece).kind);
        let living = self.field.living().filter(is_piece);
        let mut pieces = Vec::from_iter(living.map(|piece| piece_state(game, self, piece)));
        if !self.scratch.aliases.is_empty() {
            pieces.sort_by_key(|piece| piece.id);
        }
        pieces
    }

    /// The seats that are no pieces, if they have variables.
    pub(crate) fn bare_seats(&self, game: &Game) -> Vec<SeatState> {
        if !game.rules.has_bare_seats || game.rules.pieces[0].vars.is_empty() {
            return vec![];
        }
        let seats = self
            .table
            .seats
            .iter()
            .enumerate()
            .filter(|(_, it)| self.field.piece(it.piece).alive);
        seats
            .map(|(seat, it)| SeatState {
                seat,
                vars: piece_state(game, self, it.piece).vars,
            })
            .collect()
    }

    /// The seats' pieces, in seat order.
    #[cfg(feature = "tools")]
    pub fn seated_pieces(&self, game: &Game) -> impl Iterator<Item = PieceState> {
        let seats = self.table.seats.iter();
        seats.map(|seat| piece_state(game, self, seat.piece))
    }

    /// Every tile on a cell but the ground.
    #[cfg(feature = "tools")]
    pub fn tiles_at(&self, game: &Game, at: Point) -> Vec<Tile> {
        tiles_on(self, game.terrain.cell_at(at))
    }

    /// The cell of a seat's piece, if it is on the board.
    #[cfg(feature = "tools")]
    pub fn seat_at(&self, game: &Game, seat: usize) -> Option<Point> {
        let piece = self.table.seats[seat].piece;
        game.terrain.point(self.field.piece(piece).at)
    }

    /// The number in the symbol of the piece that a choice's `target` picks, if it has one that a move could write.
    pub fn drawn_number(&self, game: &Game, target: i32) -> Option<u32> {
        drawn_number(game, self, PieceRef::from_raw(target))
    }
}

fn walls(terrain: &Terrain) -> Vec<Wall> {
    let cells = terrain.cells.iter().zip(&terrain.walls);
    let walled = cells.filter(|(_, sides)| !sides.is_empty());
    let walls = walled.filter_map(|(&cell, sides)| {
        let all_sides = Direction::ORTHOGONAL.into_iter();
        Some(Wall {
            at: terrain.point(cell)?,
            sides: all_sides.filter(|&side| sides.has(side)).collect(),
        })
    });
    walls.collect()
}

/// A variable of a piece, or with `none` of the game. One that is hidden from the seat that looks is `none`.
fn named_value(
    game: &Game,
    state: &State,
    variable: &Variable,
    (piece, slot): (PieceRef, usize),
) -> (String, Value) {
    let raw = if piece.is_some() {
        state.field.var(piece, slot)
    } else {
        state.field.globals[slot]
    };
    let value = if is_unseen(state, piece, slot) {
        Value::None
    } else {
        Value::decode(&game.terrain, variable.holds, raw)
    };
    (variable.name.value.clone(), value)
}

fn is_unseen(state: &State, piece: PieceRef, slot: usize) -> bool {
    state
        .scratch
        .unseen_variables
        .binary_search(&(piece, slot))
        .is_ok()
}

/// A piece's id, or in a seat's view its alias.
pub(super) fn shown_id(state: &State, piece: PieceRef) -> u32 {
    let id = state.field.piece(piece).id;
    state.scratch.aliases.of(id).unwrap_or(id)
}

fn tiles_on(state: &State, cell: Cell) -> Vec<Tile> {
    let kinds = each_kind(state.field.square(cell).tiles & !GROUND);
    kinds.map(|kind| tile_on(state, cell, kind)).collect()
}

pub fn tile_on(state: &State, cell: Cell, kind: u8) -> Tile {
    let mark = state.field.mark(cell, 1 << kind);
    Tile {
        kind,
        dir: mark.dir.direction(),
        number: mark.number.unsigned_abs(),
    }
}

fn figure(game: &Game, state: &State, piece: PieceRef) -> Figure {
    let kind = state.field.piece(piece).kind;
    let has_sides = !game.rules.pieces[usize::from(kind)].sides.is_empty();
    let owner = game
        .rules
        .owner_slot
        .filter(|_| has_sides)
        .map(|slot| state.field.var(piece, slot));
    Figure {
        kind,
        side: owner.and_then(|owner| owner.try_into().ok()),
        facing: state.field.piece(piece).facing.direction(),
        number: drawn_number(game, state, piece).unwrap_or(0),
    }
}

pub(super) fn drawn_number(game: &Game, state: &State, piece: PieceRef) -> Option<u32> {
    let kind = state.field.piece(piece).kind;
    if !game.rules.alphabet.piece_fields(kind).number {
        return None;
    }
    let slot = game.rules.slot(kind, "number")?;
    if is_unseen(state, piece, slot) {
        return Some(HIDDEN_NUMBER);
    }
    state.field.var(piece, slot).try_into().ok()
}

pub fn piece_state(game: &Game, state: &State, piece: PieceRef) -> PieceState {
    let (rules, data) = (&game.rules, state.field.piece(piece));
    let kind = &rules.pieces[usize::from(data.kind)];
    let slots = kind.vars.iter().map(|&(slot, _)| slot);
    let vars = slots.map(|slot| named_value(game, state, &rules.slots[slot], (piece, slot)));
    let has_symbol = !kind.symbols.is_empty() || !kind.sides.is_empty();
    PieceState {
        id: shown_id(state, piece),
        kind: kind.name.value.clone(),
        symbol: has_symbol.then(|| rules.alphabet.spell(&[], &[figure(game, state, piece)])),
        seat: data.seat(),
        at: game.terrain.point(data.at),
        shape: offsets(game, state, piece).skip(1).collect(),
        facing: data.facing.direction(),
        vars: vars.collect(),
    }
}
