//! The shape of a board, which play never changes: its cells, its edge and the walls between cells.
//!
//! The cell at column `x` and row `y` has the number `(y + 1) * pitch + x`, where the pitch is the width rounded up
//! to a power of two. So a mask and a shift give back the column and row, a step is one addition, and 0 is left
//! free for `none`.

use std::sync::Arc;

use super::handles::{Cell, Dir, Raw};
use crate::board::Board;
use crate::grid::{Direction, Point, Sides};
use crate::rules::{Directions, Edge};

/// Where a step from a cell leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    To(Cell),
    Wall,
    /// The edge stops it.
    Edge,
    /// It leaves the board.
    Off,
}

/// The directions in which a step from a cell meets neither edge nor wall, and so only adds its stride.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpenSides(u16);

impl OpenSides {
    const ALL: Self = Self(0b1_1111_1110);

    /// As a set of directions.
    #[inline(always)]
    pub fn as_set(self) -> Directions {
        self.0.into()
    }

    /// False for `none`.
    #[inline(always)]
    pub fn has(self, dir: Dir) -> bool {
        self.0 >> (dir.index() & 15) & 1 == 1
    }
}

#[derive(Debug)]
pub struct Terrain {
    pub width: i32,
    pub height: i32,
    pub edge: Edge,
    /// Every cell, in reading order.
    pub cells: Arc<[Cell]>,
    /// In reading order, and empty if the board has no walls.
    pub walls: Vec<Sides>,
    row_shift: u32,
    column_mask: i32,
    /// What a step in each direction adds to a cell. The length lets a mask stand in for a bounds check.
    strides: [i32; 16],
}

impl Terrain {
    pub fn new(board: &Board, edge: Edge) -> Self {
        let (width, height) = (i32::from(board.width), i32::from(board.height));
        let row_shift = board.width.next_power_of_two().trailing_zeros();
        let mut strides = [0; 16];
        for direction in Direction::ALL {
            let (dx, dy) = direction.offset();
            strides[Dir::from(direction).index()] = dx + (dy << row_shift);
        }
        let has_walls = board.walls.iter().any(|sides| !sides.is_empty());
        let walls = if has_walls {
            board.walls.clone()
        } else {
            vec![]
        };
        let cells_of_row = |y: i32| (0..width).map(move |x| (y + 1) << row_shift | x);
        let cells = (0..height).flat_map(cells_of_row).map(Cell::from_raw);
        Self {
            width,
            height,
            edge,
            cells: cells.collect(),
            walls,
            row_shift,
            column_mask: (1 << row_shift) - 1,
            strides,
        }
    }

    /// Only then can a straight line go on through a side that is not open, or come back to where it began.
    #[inline(always)]
    pub fn wraps(&self) -> bool {
        matches!(self.edge, Edge::Wrap)
    }

    /// The length of a list that has an entry at each cell's index.
    pub fn index_count(&self) -> usize {
        (self.height as usize + 1) << self.row_shift
    }

    /// `none` off the board.
    #[inline]
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside {
            Cell::from_raw((y + 1) << self.row_shift | x)
        } else {
            Cell::NONE
        }
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        self.cell(point.x.into(), point.y.into())
    }

    #[inline]
    pub fn x(&self, cell: Cell) -> i32 {
        cell.raw() & self.column_mask
    }

    #[inline]
    pub fn y(&self, cell: Cell) -> i32 {
        (self.row_from_one(cell) - 1).max(0)
    }

    #[inline]
    fn row_from_one(&self, cell: Cell) -> i32 {
        cell.raw() >> self.row_shift
    }

    /// Where a cell comes in reading order. It must not be `none`.
    #[inline]
    pub fn place_of(&self, cell: Cell) -> usize {
        ((self.row_from_one(cell) - 1) * self.width + self.x(cell)) as usize
    }

    pub fn point(&self, cell: Cell) -> Option<Point> {
        cell.is_some().then(|| Point {
            x: self.x(cell) as u16,
            y: self.y(cell) as u16,
        })
    }

    #[inline]
    pub fn stride(&self, dir: Dir) -> i32 {
        self.strides[dir.index() & 15]
    }

    pub fn open_sides(&self, cell: Cell) -> OpenSides {
        let (x, y) = (self.x(cell), self.y(cell));
        let is_inland = x > 0 && y > 0 && x < self.width - 1 && y < self.height - 1;
        if self.walls.is_empty() && is_inland {
            return OpenSides::ALL;
        }
        let mut open = OpenSides::default();
        for direction in Direction::ALL {
            let (dx, dy) = direction.offset();
            if self.cell(x + dx, y + dy).is_some() && !self.walled(x, y, dx, dy) {
                open.0 |= 1 << Dir::from(direction).index();
            }
        }
        open
    }

    /// The next cell by the edge rule, whatever walls there are.
    #[inline(never)]
    pub fn neighbour(&self, cell: Cell, dir: Dir) -> Cell {
        let Some(direction) = dir.direction().filter(|_| cell.is_some()) else {
            return cell;
        };
        let (dx, dy) = direction.offset();
        let (x, y) = (self.x(cell) + dx, self.y(cell) + dy);
        match self.edge {
            Edge::Clamp => self.cell(x.clamp(0, self.width - 1), y.clamp(0, self.height - 1)),
            Edge::Wrap => self.cell(x.rem_euclid(self.width), y.rem_euclid(self.height)),
            Edge::Block | Edge::Open(_) => self.cell(x, y),
        }
    }

    /// The cell so many steps on by the edge rule, whatever walls there are.
    pub fn leap(&self, cell: Cell, dir: Dir, steps: i32) -> Cell {
        let (dx, dy) = dir.direction().map_or((0, 0), Direction::offset);
        self.shifted(
            cell,
            i64::from(dx) * i64::from(steps),
            i64::from(dy) * i64::from(steps),
        )
    }

    /// The cell so many columns and rows on by the edge rule.
    pub fn shifted(&self, cell: Cell, dx: i64, dy: i64) -> Cell {
        let along = |from: i32, by: i64, size: i32| {
            let (to, size) = (i64::from(from) + by, i64::from(size));
            (match self.edge {
                Edge::Clamp => to.clamp(0, size - 1),
                Edge::Wrap => to.rem_euclid(size),
                Edge::Block | Edge::Open(_) => to.clamp(-1, size),
            }) as i32
        };
        if cell.is_none() {
            return cell;
        }
        self.cell(
            along(self.x(cell), dx, self.width),
            along(self.y(cell), dy, self.height),
        )
    }

    pub fn exit(&self, cell: Cell, dir: Dir) -> Exit {
        let to = self.neighbour(cell, dir);
        let (x, y) = (self.x(cell), self.y(cell));
        let (dx, dy) = match self.edge {
            // A diagonal step that slides along the edge meets the walls of the step that it becomes.
            Edge::Clamp => (self.x(to) - x, self.y(to) - y),
            _ => dir.direction().map_or((0, 0), Direction::offset),
        };
        match self.edge {
            _ if self.walled(x, y, dx, dy) => Exit::Wall,
            Edge::Clamp if to == cell => Exit::Edge,
            Edge::Block if to.is_none() => Exit::Edge,
            _ if to.is_none() => Exit::Off,
            _ => Exit::To(to),
        }
    }

    /// The next cell in a straight line, or `none` at a wall or an edge that does not wrap.
    pub fn straight_on(&self, cell: Cell, dir: Dir) -> Cell {
        match self.exit(cell, dir) {
            Exit::To(to) if self.edge == Edge::Wrap || to == cell.plus(self.stride(dir)) => to,
            _ => Cell::NONE,
        }
    }

    /// A diagonal step is walled off when both ways round the corner are.
    fn walled(&self, x: i32, y: i32, dx: i32, dy: i32) -> bool {
        let side = match (dx, dy) {
            _ if self.walls.is_empty() => return false,
            (0, 0) => return false,
            (0, -1) => Direction::North,
            (0, _) => Direction::South,
            (-1, 0) => Direction::West,
            (_, 0) => Direction::East,
            _ => {
                let across_first = self.walled(x, y, dx, 0) || self.walled(x + dx, y, 0, dy);
                return across_first && (self.walled(x, y, 0, dy) || self.walled(x, y + dy, dx, 0));
            }
        };
        self.sides(x, y).has(side) || self.sides(x + dx, y + dy).has(side.opposite())
    }

    fn sides(&self, x: i32, y: i32) -> Sides {
        let (x, y) = if self.edge == Edge::Wrap {
            (x.rem_euclid(self.width), y.rem_euclid(self.height))
        } else {
            (x, y)
        };
        if self.cell(x, y).is_none() {
            Sides::default()
        } else {
            self.walls[(y * self.width + x) as usize]
        }
    }

    /// Columns and rows from one cell to another, by the shorter way round if the edge wraps.
    #[inline]
    fn offset(&self, from: Cell, to: Cell) -> (i32, i32) {
        let dx = self.x(to) - self.x(from);
        let dy = self.row_from_one(to) - self.row_from_one(from);
        if !self.wraps() {
            return (dx, dy);
        }
        let shorter = |gap: i32, size: i32| {
            if 2 * gap.abs() > size {
                gap - gap.signum() * size
            } else {
                gap
            }
        };
        (shorter(dx, self.width), shorter(dy, self.height))
    }

    #[inline]
    pub fn toward(&self, from: Cell, to: Cell) -> Dir {
        /// Directions, three to a row, for the signs -1, 0 and 1 of each axis.
        const BY_SIGN: [u8; 16] = [8, 1, 2, 7, 0, 3, 6, 5, 4, 0, 0, 0, 0, 0, 0, 0];
        if from.is_none() || to.is_none() {
            return Dir::NONE;
        }
        let end_of_row = |cell: Cell| cell.raw() | self.column_mask;
        let (dx, dy) = match self.edge {
            Edge::Wrap => self.offset(from, to),
            // Only the signs matter, so the rows need no shifting.
            _ => (self.x(to) - self.x(from), end_of_row(to) - end_of_row(from)),
        };
        let entry = 3 * dy.signum() + dx.signum() + 4;
        Dir::from_raw(BY_SIGN[entry as usize & 15].into())
    }

    /// Whether a step toward any cell is a short way there, with no wall across it.
    #[inline(always)]
    pub fn is_open_plane(&self) -> bool {
        self.walls.is_empty() && !self.wraps()
    }

    /// On an open plane, where a step [`Terrain::toward`] a cell leads.
    #[inline(always)]
    pub fn next_toward(&self, from: Cell, to: Cell) -> Cell {
        let sign = |to: i32, from: i32| i32::from(to > from) - i32::from(to < from);
        let rows = sign(to.raw() | self.column_mask, from.raw() | self.column_mask);
        from.plus((rows << self.row_shift) + sign(self.x(to), self.x(from)))
    }

    pub fn distance(&self, from: Cell, to: Cell) -> i32 {
        let (dx, dy) = self.offset(from, to);
        if from.is_none() || to.is_none() {
            0
        } else {
            dx.abs() + dy.abs()
        }
    }

    pub fn near(&self, from: Cell, to: Cell, reach: i32) -> bool {
        let (dx, dy) = self.offset(from, to);
        from.is_some() && to.is_some() && dx.abs().max(dy.abs()) <= reach
    }
}
