//! What is on the board: tiles, pieces and variables.

use std::ops::Range;

use super::piece::{MoverIndex, Piece, Roster};
use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::engine::terrain::{OpenSides, Terrain};
use crate::rules::{Kinds, each_kind};

/// The ground is the tile of kind 0. A cell holds it when it holds no other.
pub const GROUND: Kinds = 1;

/// All that a step needs to know of a cell, side by side in memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Square {
    pub tiles: Kinds,
    /// The piece that came last. The others hang below it.
    pub top: PieceRef,
    pub open_sides: OpenSides,
    /// During a move together: the first mover that is bound here.
    pub claim: MoverIndex,
    /// Whether it is listed in [`Field::repainted`].
    pub repainted: bool,
}

/// What a tile's symbol carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub dir: Dir,
    pub number: i32,
}

/// Entry 0 of `squares`, `pieces` and `vars` stands for `none` and stays blank. So whatever is read through `none`
/// is 0, with no test for it.
#[derive(Clone, Debug)]
pub struct Field {
    /// By cell.
    pub squares: Vec<Square>,
    /// By cell, then by kind among those in `marked`.
    marks: Vec<Mark>,
    /// The kinds of tile that carry a direction or a number.
    pub marked: Kinds,
    marks_per_cell: usize,
    /// By kind: how many of `marked` come before it. Counting bits is slow on plain x86-64.
    mark_offsets: [u8; Kinds::BITS as usize],
    /// The cells whose tiles may differ from the board's.
    pub repainted: Vec<Cell>,
    /// In order of id.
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
    pub fn new(terrain: &Terrain, marked: Kinds, piece_kinds: usize, slots: usize) -> Self {
        let mut squares = vec![Square::default(); terrain.index_count()];
        for &cell in terrain.cells.iter() {
            squares[cell.index()] = Square {
                tiles: GROUND,
                open_sides: terrain.open_sides(cell),
                ..Square::default()
            };
        }
        let mut mark_offsets = [0; Kinds::BITS as usize];
        for (offset, kind) in (0..).zip(each_kind(marked)) {
            mark_offsets[usize::from(kind)] = offset;
        }
        let marks_per_cell = each_kind(marked).count();
        Self {
            marks: vec![Mark::default(); squares.len() * marks_per_cell],
            squares,
            marked,
            marks_per_cell,
            mark_offsets,
            repainted: vec![],
            pieces: vec![Piece::NONE],
            rosters: vec![Roster::default(); piece_kinds],
            vars: vec![0; slots],
            slots,
            globals: vec![],
            next_id: 0,
            population: 0,
        }
    }

    #[inline(always)]
    pub fn square(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }

    #[inline(always)]
    pub fn square_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }

    /// Whether a cell holds any of these kinds of tile.
    #[inline(always)]
    pub fn has_tile(&self, cell: Cell, kinds: Kinds) -> bool {
        self.square(cell).tiles & kinds != 0
    }

    #[inline(always)]
    pub fn piece(&self, piece: PieceRef) -> &Piece {
        &self.pieces[piece.index()]
    }

    #[inline(always)]
    pub fn piece_mut(&mut self, piece: PieceRef) -> &mut Piece {
        &mut self.pieces[piece.index()]
    }

    #[inline(always)]
    pub fn roster(&self, kind: u8) -> Roster {
        self.rosters[usize::from(kind)]
    }

    #[inline(always)]
    pub fn var(&self, piece: PieceRef, slot: usize) -> i32 {
        self.vars[piece.index() * self.slots + slot]
    }

    #[inline(always)]
    pub fn var_mut(&mut self, piece: PieceRef, slot: usize) -> &mut i32 {
        &mut self.vars[piece.index() * self.slots + slot]
    }

    /// A variable of a piece, or with `none` of the game.
    pub fn variable_mut(&mut self, piece: PieceRef, slot: usize) -> &mut i32 {
        if piece.is_some() {
            self.var_mut(piece, slot)
        } else {
            &mut self.globals[slot]
        }
    }

    /// The pieces and changed cells, which is what a copy costs by.
    #[inline]
    pub fn size(&self) -> usize {
        self.pieces.len() + self.repainted.len()
    }

    /// The kind must be in `marked`.
    #[inline]
    fn mark_index(&self, cell: Cell, kind: usize) -> usize {
        cell.index() * self.marks_per_cell + usize::from(self.mark_offsets[kind])
    }

    /// What the first of these kinds of tile on `cell` carries.
    #[inline]
    pub fn mark(&self, cell: Cell, kinds: Kinds) -> Mark {
        match self.square(cell).tiles & kinds & self.marked {
            0 => Mark::default(),
            present => self.marks[self.mark_index(cell, present.trailing_zeros() as usize)],
        }
    }

    /// Adds a tile as part of the board itself.
    pub fn lay(&mut self, cell: Cell, kind: u8, mark: Mark) {
        let tiles = &mut self.square_mut(cell).tiles;
        *tiles = match 1 << kind {
            GROUND => GROUND,
            added => *tiles & !GROUND | added,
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
        let tiles = &mut self.square_mut(cell).tiles;
        *tiles = match *tiles & !(1 << kind) {
            0 => GROUND,
            left => left,
        };
    }

    /// Lists all the board's cells as repainted, so that the list tells nothing of what was on them.
    pub fn count_as_repainted(&mut self, all_cells: &[Cell]) {
        all_cells
            .iter()
            .for_each(|&cell| self.square_mut(cell).repainted = true);
        all_cells.clone_into(&mut self.repainted);
    }

    fn note_repainted(&mut self, cell: Cell) {
        let was_listed = std::mem::replace(&mut self.square_mut(cell).repainted, true);
        if !was_listed {
            self.repainted.push(cell);
        }
    }

    fn marks_of(&self, cell: Cell) -> Range<usize> {
        let first = cell.index() * self.marks_per_cell;
        first..first + self.marks_per_cell
    }

    /// Whether a cell has the same tiles here as in another field.
    pub fn has_tiles_of(&self, other: &Self, cell: Cell) -> bool {
        let tiles = self.square(cell).tiles;
        let has_same_mark = |kind: u8| self.mark(cell, 1 << kind) == other.mark(cell, 1 << kind);
        tiles == other.square(cell).tiles && each_kind(tiles & self.marked).all(has_same_mark)
    }

    /// Gives the cells that either field has repainted the other's tiles, and leaves no piece on any square.
    #[inline]
    fn copy_tiles_from(&mut self, other: &Self) {
        for piece in &self.pieces {
            self.squares[piece.at.index()].top = PieceRef::NONE;
        }
        for &cell in self.repainted.iter().chain(&other.repainted) {
            self.squares[cell.index()] = Square {
                top: PieceRef::NONE,
                ..*other.square(cell)
            };
            if self.marked != 0 {
                let marks = self.marks_of(cell);
                self.marks[marks.clone()].copy_from_slice(&other.marks[marks]);
            }
        }
        copy_list(&mut self.repainted, &other.repainted);
    }

    /// Goes back to the tiles of `board`, with no pieces. The rosters wait for [`Field::relink`].
    pub fn clear(&mut self, board: &Self) {
        self.copy_tiles_from(board);
        self.pieces.truncate(1);
        self.vars.truncate(self.slots);
    }

    /// Copies only the cells that either field has changed or has pieces on, unless those are a fair part of the board.
    pub fn copy_from(&mut self, other: &Self) {
        const CELLS_COPIED_FOR_THE_COST_OF_ONE: usize = 8;
        if self.squares.len() + self.marks.len()
            <= CELLS_COPIED_FOR_THE_COST_OF_ONE * (self.size() + other.size())
        {
            self.squares.copy_from_slice(&other.squares);
            self.marks.copy_from_slice(&other.marks);
            copy_list(&mut self.repainted, &other.repainted);
        } else {
            self.copy_tiles_from(other);
            for piece in &other.pieces {
                self.square_mut(piece.at).top = other.square(piece.at).top;
            }
        }
        copy_list(&mut self.pieces, &other.pieces);
        copy_list(&mut self.rosters, &other.rosters);
        copy_list(&mut self.vars, &other.vars);
        copy_list(&mut self.globals, &other.globals);
        (self.next_id, self.population) = (other.next_id, other.population);
    }
}

#[inline(always)]
pub fn copy_list<T: Copy>(list: &mut Vec<T>, other: &[T]) {
    list.clear();
    extend_list(list, other);
}

/// Many of a state's lists have two items at most, which are quicker to copy without a call.
#[inline(always)]
pub fn extend_list<T: Copy>(list: &mut Vec<T>, other: &[T]) {
    match *other {
        [] => {}
        [only] => list.push(only),
        [first, second] => list.extend([first, second]),
        _ => list.extend_from_slice(other),
    }
}
