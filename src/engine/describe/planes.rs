//! A position as planes of numbers, for programs that learn.

use crate::engine::game::Game;
use crate::engine::handles::{Cell, PieceRef, Raw};
use crate::engine::state::{Extent, GROUND, State};
use crate::grid::Direction;
use crate::rules::{Type, Variable};

/// What one plane shows.
#[derive(Clone, Copy)]
pub(super) enum Plane {
    Tile(u8, TileFact),
    Piece(u8, PieceFact),
    Wall(Direction),
    Global(usize),
}

#[derive(Clone, Copy)]
pub(super) enum TileFact {
    Present,
    Dir,
    Number,
}

#[derive(Clone, Copy)]
pub(super) enum PieceFact {
    Count,
    Seat,
    Facing,
    /// With the slot that holds it.
    Owner(usize),
    Variable(usize),
}

/// They depend on the rules alone, so that boards of one size give planes of one shape.
pub(super) fn planes(game: &Game) -> Vec<Plane> {
    let rules = &game.rules;
    let mut planes = vec![];
    for kind in 0..rules.tiles.len() as u8 {
        let fields = rules.alphabet.tile_fields(kind);
        let facts = [
            Some(TileFact::Present),
            fields.dir.then_some(TileFact::Dir),
            fields.number.then_some(TileFact::Number),
        ];
        planes.extend(facts.into_iter().flatten().map(|it| Plane::Tile(kind, it)));
    }
    let kinds = (0..).zip(&rules.pieces);
    for (kind, written) in kinds.filter(|&(kind, _)| !rules.is_bare_seat(kind)) {
        let has_facing = rules.facing_kinds >> kind & 1 == 1;
        let facts = [
            Some(PieceFact::Count),
            written.seat.then_some(PieceFact::Seat),
            has_facing.then_some(PieceFact::Facing),
        ];
        let is_owner = |slot| !written.sides.is_empty() && rules.owner_slot == Some(slot);
        let variables = written.vars.iter().map(|&(slot, _)| match is_owner(slot) {
            true => PieceFact::Owner(slot),
            false => PieceFact::Variable(slot),
        });
        let facts = facts.into_iter().flatten().chain(variables);
        planes.extend(facts.map(|it| Plane::Piece(kind, it)));
    }
    planes.extend(Direction::ORTHOGONAL.map(Plane::Wall));
    planes.extend((0..rules.globals.len()).map(Plane::Global));
    planes
}

impl Game {
    /// The planes of `Play::planes`, in order:
    ///
    /// | Name | On each cell |
    /// |---|---|
    /// | `TILE` | 1 if it has the tile |
    /// | `TILE.dir`, `TILE.number` | What the tile's symbol carries |
    /// | `PIECE` | How many pieces of the kind stand there |
    /// | `PIECE.seat`, `PIECE.owner`, `PIECE.facing`, `PIECE.VARIABLE` | That of the one with the lowest id. Seats count from 1 here |
    /// | `wall north`, and so on | 1 if that side has a wall |
    /// | `game.VARIABLE` | The value, on every cell |
    ///
    /// Where there is nothing, a plane is 0. A direction is 1 for north to 8 for northwest, a flag 0 or 1, and a
    /// cell its place in reading order, from 1. Pieces that are off the board are on no plane.
    pub fn plane_names(&self) -> Vec<String> {
        let rules = &self.rules;
        let name = |plane| match plane {
            Plane::Tile(kind, fact) => {
                let kind = &rules.tiles[usize::from(kind)].name;
                match fact {
                    TileFact::Present => kind.clone(),
                    TileFact::Dir => format!("{kind}.dir"),
                    TileFact::Number => format!("{kind}.number"),
                }
            }
            Plane::Piece(kind, fact) => {
                let kind = &rules.pieces[usize::from(kind)].name;
                match fact {
                    PieceFact::Count => kind.to_string(),
                    PieceFact::Seat => format!("{kind}.seat"),
                    PieceFact::Owner(_) => format!("{kind}.owner"),
                    PieceFact::Facing => format!("{kind}.facing"),
                    PieceFact::Variable(slot) => format!("{kind}.{}", rules.slots[slot].name),
                }
            }
            Plane::Wall(side) => format!("wall {side}"),
            Plane::Global(index) => format!("game.{}", rules.globals[index].0.name),
        };
        planes(self).into_iter().map(name).collect()
    }
}

impl State {
    /// Replaces `numbers` with one plane after another, each in reading order.
    pub fn write_planes(&self, game: &Game, numbers: &mut Vec<i32>) {
        numbers.clear();
        for plane in planes(game) {
            let first = numbers.len();
            add_board_plane(game, plane, numbers);
            show_play(game, self, plane, &mut numbers[first..]);
        }
    }
}

/// Adds a number for each cell, in reading order, for the board with no pieces or variables.
pub(super) fn add_board_plane(game: &Game, plane: Plane, numbers: &mut Vec<i32>) {
    let terrain = &game.terrain;
    let end = numbers.len() + terrain.cells.len();
    match plane {
        Plane::Tile(kind, fact) => {
            let cells = terrain.cells.iter();
            numbers.extend(cells.map(|&cell| tile_fact(game.template(), cell, kind, fact)));
        }
        Plane::Wall(side) => {
            numbers.extend(terrain.walls.iter().map(|sides| i32::from(sides.has(side))))
        }
        Plane::Piece(..) | Plane::Global(_) => {}
    }
    // A board with no walls lists none.
    numbers.resize(end, 0);
}

/// Makes a plane from [`add_board_plane`] that of a state, at a cost by what play has changed.
#[inline]
pub(super) fn show_play(game: &Game, state: &State, plane: Plane, shown: &mut [i32]) {
    match plane {
        Plane::Tile(kind, fact) => {
            for &cell in &state.field.repainted {
                shown[game.terrain.place_of(cell)] = tile_fact(state, cell, kind, fact);
            }
        }
        Plane::Piece(kind, fact) => write_pieces(game, state, kind, fact, shown),
        Plane::Wall(_) => {}
        Plane::Global(index) => shown.fill(number(
            game,
            &game.rules.globals[index].0,
            state.field.globals[index],
        )),
    }
}

fn tile_fact(state: &State, cell: Cell, kind: u8, fact: TileFact) -> i32 {
    let tiles = state.field.square(cell).tiles;
    let is_there = if kind == 0 {
        tiles & !GROUND == 0
    } else {
        tiles >> kind & 1 == 1
    };
    match fact {
        _ if !is_there => 0,
        TileFact::Present => 1,
        TileFact::Dir => state.field.mark(cell, 1 << kind).dir.raw(),
        TileFact::Number => state.field.mark(cell, 1 << kind).number,
    }
}

#[inline]
fn write_pieces(game: &Game, state: &State, kind: u8, fact: PieceFact, plane: &mut [i32]) {
    let field = &state.field;
    let value_of = |piece| match fact {
        PieceFact::Count => None,
        PieceFact::Seat => Some(i32::from(field.piece(piece).seat) + 1),
        PieceFact::Owner(slot) => Some(field.var(piece, slot) + 1),
        PieceFact::Facing => Some(field.piece(piece).facing.raw()),
        PieceFact::Variable(slot) => Some(number(
            game,
            &game.rules.slots[slot],
            field.var(piece, slot),
        )),
    };
    // From the last to the first, so that the lowest id has the last word.
    let mut next: PieceRef = field.roster(kind).last;
    while next.is_some() {
        let (piece, value) = (field.piece(next), value_of(next));
        let mut show = |cell: Cell| {
            if cell.is_some() {
                let shown = &mut plane[game.terrain.place_of(cell)];
                *shown = value.unwrap_or_else(|| *shown + 1);
            }
        };
        match piece.extent {
            Extent::Single => show(piece.at),
            _ => field
                .parts(next)
                .for_each(|part| show(field.piece(part).at)),
        }
        next = piece.previous;
    }
}

pub(super) fn number(game: &Game, variable: &Variable, raw: i32) -> i32 {
    if variable.holds != Type::Cell {
        return raw;
    }
    match Cell::from_raw(raw) {
        Cell::NONE => 0,
        cell => game.terrain.place_of(cell) as i32 + 1,
    }
}
