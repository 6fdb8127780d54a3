//! A board, once read: tiles, walls and pieces.

use std::ops::Range;
use std::sync::Arc;

use super::orientation::Orientation;
use crate::diagnostic::Span;
use crate::grid::{Direction, Point, Sides};

/// One tile on a cell, with what its symbol carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tile {
    /// Index among the rule set's kinds of tile. Kind 0 is the ground.
    pub kind: u8,
    pub dir: Option<Direction>,
    /// 0 if the symbol carries no number.
    pub number: u32,
}

/// As much of a piece as a symbol can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Figure {
    /// Index among the rule set's kinds of piece.
    pub kind: u8,
    pub facing: Option<Direction>,
    /// 0 if the symbol carries no number.
    pub number: u32,
    /// The seat that owns it, for a kind that has sides.
    pub side: Option<u8>,
}

/// A name given a value, such as a parameter or a piece's variable. Whoever knows the name reads the value.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub name: Span,
    /// `3`, `-1`, `true`, `east`, `none`, `unlimited` or `[2, 4]`.
    pub value: Span,
}

/// A piece that a board or scenario puts down.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    /// Index among the rule set's kinds of piece.
    pub kind: u8,
    /// `None` is off the board, which only a scenario can say.
    pub at: Option<Point>,
    pub facing: Option<Direction>,
    /// 0 if the symbol carries no number.
    pub number: u32,
    /// The seat that owns it, where its symbol says so.
    pub side: Option<u8>,
    pub vars: Vec<Setting>,
    pub span: Span,
}

/// A grid of cells. The lists are in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub width: u16,
    pub height: u16,
    /// Every tile but the ground, which is wherever there is no other. A cell has at most one tile of a kind.
    pub tiles: Vec<(Point, Tile)>,
    /// For each cell. A wall between two cells is on a side of both.
    pub walls: Vec<Sides>,
    pub pieces: Vec<Placement>,
    /// The first row, for errors about the board as a whole.
    pub span: Span,
    /// Where in the source of `span` each cell that has a tile is written.
    pub written_cells: Vec<(Point, Range<usize>)>,
    /// The parts that it was made of, lowest first, for errors to point into.
    pub parts: Vec<LaidPart>,
}

/// A board as a part of another.
#[derive(Clone, Debug)]
pub(crate) struct LaidPart {
    pub(super) board: Arc<Board>,
    /// Where its top left cell lies.
    pub(super) at: Point,
    pub(super) way: Orientation,
    /// The line that placed it.
    pub(super) line: Span,
}

impl Board {
    /// A board that is all ground.
    pub fn blank(width: u16, height: u16, span: Span) -> Self {
        let walls = vec![Sides::default(); usize::from(width) * usize::from(height)];
        Self {
            width,
            height,
            tiles: vec![],
            walls,
            pieces: vec![],
            span,
            written_cells: vec![],
            parts: vec![],
        }
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.walls.len()
    }

    /// Its cells, its pieces and the variables that it gives them, which limits count alike.
    pub fn size_to_count(&self) -> usize {
        let of_pieces = self.pieces.iter().map(|piece| 1 + piece.vars.len());
        self.area() + of_pieces.sum::<usize>()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point { x, y }))
    }

    /// The cell that stands at `index` in reading order.
    #[cfg(feature = "tools")]
    pub fn cell(&self, index: usize) -> Point {
        let width = usize::from(self.width);
        Point {
            x: (index % width) as u16,
            y: (index / width) as u16,
        }
    }

    /// Where a cell stands in reading order.
    pub fn index(&self, at: Point) -> usize {
        usize::from(at.y) * usize::from(self.width) + usize::from(at.x)
    }

    /// Puts a wall on one side of a cell, and so on the facing side of its neighbour.
    pub fn add_wall(&mut self, at: Point, side: Direction) {
        let index = self.index(at);
        self.walls[index].add(side);
        let (dx, dy) = side.offset();
        let (Some(x), Some(y)) = (step(at.x, dx, self.width), step(at.y, dy, self.height)) else {
            return;
        };
        let beyond = self.index(Point { x, y });
        self.walls[beyond].add(side.opposite());
    }

    /// Pieces that share a cell keep their order.
    pub fn sort_into_reading_order(&mut self) {
        self.tiles.sort_by_key(|(at, tile)| (at.y, at.x, tile.kind));
        self.pieces
            .sort_by_key(|piece| piece.at.map(|at| (at.y, at.x)));
    }

    /// Whether the two have the same cells, walls and pieces, wherever they were written.
    #[cfg(feature = "tools")]
    pub fn same_as(&self, other: &Self) -> bool {
        let mut pairs = self.pieces.iter().zip(&other.pieces);
        (self.width, &self.tiles, &self.walls) == (other.width, &other.tiles, &other.walls)
            && self.pieces.len() == other.pieces.len()
            && pairs.all(|(piece, other)| piece.same_as(other))
    }
}

/// A coordinate moved by an offset, unless that leaves a board of this size.
fn step(from: u16, offset: i32, size: u16) -> Option<u16> {
    let to = u16::try_from(i32::from(from) + offset).ok()?;
    (to < size).then_some(to)
}

impl Setting {
    /// The name and the value, as written.
    #[cfg(feature = "tools")]
    pub fn texts(&self) -> (&str, &str) {
        (self.name.text(), self.value.text())
    }
}

impl Placement {
    #[cfg(feature = "tools")]
    fn same_as(&self, other: &Self) -> bool {
        let vars = self.vars.iter().map(Setting::texts);
        let has_same_vars = vars.eq(other.vars.iter().map(Setting::texts));
        (self.at, self.figure()) == (other.at, other.figure()) && has_same_vars
    }

    pub fn figure(&self) -> Figure {
        Figure {
            kind: self.kind,
            facing: self.facing,
            number: self.number,
            side: self.side,
        }
    }
}
