//! What is on the board: tiles, pieces and variables.

use super::pieces::{Piece, Roster};
use crate::engine::terrain::{Cell, Terrain};
use crate::rules::{Kinds, each_kind};

const GROUND: Kinds = 1;

/// All that a step needs to know of a cell, side by side in memory.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::engine) struct Square {
    pub tiles: Kinds,
    /// The piece that came last. The others hang below it.
    pub top: u16,
    /// See [`Terrain::plain_exits`].
    pub exits: u16,
    /// During a move together: one more than the index of the first rider bound here.
    pub claim: u16,
    pub repainted: bool,
}

/// What a tile's symbol carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct Mark {
    pub dir: i32,
    pub number: i32,
}

#[derive(Clone, Debug)]
pub(in crate::engine) struct Field {
    /// By cell. Square 0 stands for `none`, and stays blank.
    pub squares: Vec<Square>,
    /// By cell, then by kind among those in `marked`.
    marks: Vec<Mark>,
    pub marked: Kinds,
    /// How many kinds are in `marked`, and by kind, how many of them come before it. Counting bits is slow on plain x86-64.
    planes: usize,
    plane_of: [u8; Kinds::BITS as usize],
    /// The cells whose tiles may differ from the board's.
    pub repainted: Vec<Cell>,
    /// In order of id. Piece 0 stands for `none`, and stays blank.
    pub pieces: Vec<Piece>,
    /// By kind.
    pub rosters: Vec<Roster>,
    /// `slots` for each piece.
    pub vars: Vec<i32>,
    pub slots: usize,
    pub globals: Vec<i32>,
    pub next_id: u32,
    /// Pieces in the game.
    pub population: usize,
}

impl Field {
    /// All ground, with room for the directions and numbers of the `marked` kinds of tile.
    pub fn new(terrain: &Terrain, marked: Kinds, kinds: usize, slots: usize) -> Self {
        let mut squares = vec![Square::default(); terrain.room()];
        for &cell in &terrain.cells {
            squares[cell as usize] = Square {
                tiles: GROUND,
                exits: terrain.plain_exits(cell),
                ..Square::default()
            };
        }
        Self {
            marks: vec![Mark::default(); squares.len() * marked.count_ones() as usize],
            squares,
            marked,
            planes: marked.count_ones() as usize,
            plane_of: std::array::from_fn(|kind| (marked & ((1 << kind) - 1)).count_ones() as u8),
            repainted: vec![],
            pieces: vec![Piece::NONE],
            rosters: vec![Roster::default(); kinds],
            vars: vec![0; slots],
            slots,
            globals: vec![],
            next_id: 0,
            population: 0,
        }
    }

    #[inline(always)]
    pub fn square(&self, cell: Cell) -> &Square {
        &self.squares[cell as usize]
    }

    /// The kind must be in `marked`.
    #[inline]
    fn mark_index(&self, cell: Cell, kind: u32) -> usize {
        cell as usize * self.planes + usize::from(self.plane_of[kind as usize])
    }

    /// What the first of these kinds of tile on `cell` carries.
    #[inline]
    pub fn mark(&self, cell: Cell, kinds: Kinds) -> Mark {
        match self.square(cell).tiles & kinds & self.marked {
            0 => Mark::default(),
            present => self.marks[self.mark_index(cell, present.trailing_zeros())],
        }
    }

    /// Adds a tile as part of the board itself.
    pub fn lay(&mut self, cell: Cell, kind: u8, mark: Mark) {
        let tiles = &mut self.squares[cell as usize].tiles;
        *tiles = if kind == 0 {
            GROUND
        } else {
            *tiles & !GROUND | 1 << kind
        };
        if self.marked >> kind & 1 == 1 {
            let index = self.mark_index(cell, kind.into());
            self.marks[index] = mark;
        }
    }

    /// Adds a tile in play. Painting the ground takes the other tiles away.
    pub fn paint(&mut self, cell: Cell, kind: u8, mark: Mark) {
        self.note_repainted(cell);
        self.lay(cell, kind, mark);
    }

    pub fn erase(&mut self, cell: Cell, kind: u8) {
        self.note_repainted(cell);
        let tiles = &mut self.squares[cell as usize].tiles;
        *tiles = (*tiles & !(1 << kind)).max(GROUND);
    }

    fn note_repainted(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.squares[cell as usize].repainted, true) {
            self.repainted.push(cell);
        }
    }

    fn marks_of(&self, cell: Cell) -> std::ops::Range<usize> {
        cell as usize * self.planes..(cell as usize + 1) * self.planes
    }

    /// Whether a cell has the same tiles here as in another field.
    pub fn has_tiles_of(&self, other: &Self, cell: Cell) -> bool {
        let tiles = self.square(cell).tiles;
        tiles == other.square(cell).tiles
            && each_kind(tiles & self.marked)
                .all(|kind| self.mark(cell, 1 << kind) == other.mark(cell, 1 << kind))
    }

    /// Gives the cells that either field has repainted the other's tiles, and leaves no piece on any square.
    #[inline]
    fn copy_tiles_from(&mut self, other: &Self) {
        for piece in &self.pieces {
            self.squares[piece.at as usize].top = 0;
        }
        for &cell in self.repainted.iter().chain(&other.repainted) {
            self.squares[cell as usize] = Square {
                top: 0,
                ..*other.square(cell)
            };
            if self.marked != 0 {
                let marks = self.marks_of(cell);
                self.marks[marks.clone()].copy_from_slice(&other.marks[marks]);
            }
        }
        self.repainted.clone_from(&other.repainted);
    }

    /// Goes back to the tiles of `board`, with no pieces. The rosters wait for [`Field::relink`].
    pub fn clear(&mut self, board: &Self) {
        self.copy_tiles_from(board);
        self.pieces.truncate(1);
        self.vars.truncate(self.slots);
    }

    /// Copies only the cells that either field has changed or has pieces on.
    pub fn copy_from(&mut self, other: &Self) {
        self.copy_tiles_from(other);
        for piece in &other.pieces {
            self.squares[piece.at as usize].top = other.square(piece.at).top;
        }
        self.pieces.clone_from(&other.pieces);
        self.rosters.clone_from(&other.rosters);
        self.vars.clone_from(&other.vars);
        self.globals.clone_from(&other.globals);
        (self.next_id, self.population) = (other.next_id, other.population);
    }
}
