//! The shape of a board, which play never changes: its cells, its edge and the walls between cells.

use crate::board::Board;
use crate::grid::{Direction, Point, Sides};
use crate::rules::{Edge, direction_value, value_direction};

/// A cell as a number that grows in reading order. Rows are a power of two apart, and 0 is `none`.
pub(super) type Cell = i32;

/// Where a step from a cell leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    To(Cell),
    Wall,
    /// The edge stops it.
    Edge,
    /// It leaves the board.
    Off,
}

#[derive(Debug)]
pub(super) struct Terrain {
    pub width: i32,
    pub height: i32,
    pub edge: Edge,
    /// Every cell, in reading order.
    pub cells: Vec<Cell>,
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
            strides[direction_value(Some(direction)) as usize] = dx + (dy << row_shift);
        }
        let walls = if board.walls.iter().all(|sides| sides.is_empty()) {
            vec![]
        } else {
            board.walls.clone()
        };
        let cells = (1..=height)
            .flat_map(|row| (0..width).map(move |x| row << row_shift | x))
            .collect();
        Self {
            width,
            height,
            edge,
            cells,
            walls,
            row_shift,
            column_mask: (1 << row_shift) - 1,
            strides,
        }
    }

    /// One more than the highest cell.
    pub fn room(&self) -> usize {
        (self.height as usize + 1) << self.row_shift
    }

    /// `none` off the board.
    #[inline]
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside {
            (y + 1) << self.row_shift | x
        } else {
            0
        }
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        self.cell(point.x.into(), point.y.into())
    }

    #[inline]
    pub fn x(&self, cell: Cell) -> i32 {
        cell & self.column_mask
    }

    #[inline]
    pub fn y(&self, cell: Cell) -> i32 {
        ((cell >> self.row_shift) - 1).max(0)
    }

    pub fn point(&self, cell: Cell) -> Option<Point> {
        (cell != 0).then(|| Point {
            x: self.x(cell) as u16,
            y: self.y(cell) as u16,
        })
    }

    #[inline]
    pub fn stride(&self, direction: i32) -> i32 {
        self.strides[direction as usize & 15]
    }

    /// A bit for each direction in which a step meets neither edge nor wall, and so just adds its stride.
    pub fn plain_exits(&self, cell: Cell) -> u16 {
        const ALL: u16 = 0b1_1111_1110;
        let (x, y) = (self.x(cell), self.y(cell));
        if self.walls.is_empty() && x > 0 && y > 0 && x < self.width - 1 && y < self.height - 1 {
            return ALL;
        }
        let plain = Direction::ALL.into_iter().filter(|&direction| {
            let (dx, dy) = direction.offset();
            self.cell(x + dx, y + dy) != 0 && !self.walled(x, y, dx, dy)
        });
        plain.fold(0, |exits, direction| {
            exits | 1 << direction_value(Some(direction))
        })
    }

    /// The next cell by the edge rule, whatever walls there are.
    pub fn neighbour(&self, cell: Cell, direction: i32) -> Cell {
        let Some((dx, dy)) = value_direction(direction)
            .map(Direction::offset)
            .filter(|_| cell != 0)
        else {
            return cell;
        };
        let (x, y) = (self.x(cell) + dx, self.y(cell) + dy);
        match self.edge {
            Edge::Clamp => self.cell(x.clamp(0, self.width - 1), y.clamp(0, self.height - 1)),
            Edge::Wrap => self.cell(x.rem_euclid(self.width), y.rem_euclid(self.height)),
            Edge::Block | Edge::Open(_) => self.cell(x, y),
        }
    }

    pub fn exit(&self, cell: Cell, direction: i32) -> Exit {
        let to = self.neighbour(cell, direction);
        let (x, y) = (self.x(cell), self.y(cell));
        let (dx, dy) = match self.edge {
            Edge::Clamp => (self.x(to) - x, self.y(to) - y),
            _ => value_direction(direction).map_or((0, 0), Direction::offset),
        };
        match self.edge {
            _ if self.walled(x, y, dx, dy) => Exit::Wall,
            Edge::Clamp if to == cell => Exit::Edge,
            Edge::Block if to == 0 => Exit::Edge,
            _ if to == 0 => Exit::Off,
            _ => Exit::To(to),
        }
    }

    /// The next cell in a straight line, or `none` at a wall or an edge that does not wrap.
    pub fn straight_on(&self, cell: Cell, direction: i32) -> Cell {
        match self.exit(cell, direction) {
            Exit::To(to) if self.edge == Edge::Wrap || to == cell + self.stride(direction) => to,
            _ => 0,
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
                return (self.walled(x, y, dx, 0) || self.walled(x + dx, y, 0, dy))
                    && (self.walled(x, y, 0, dy) || self.walled(x, y + dy, dx, 0));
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
        if self.cell(x, y) == 0 {
            Sides::default()
        } else {
            self.walls[(y * self.width + x) as usize]
        }
    }

    /// Columns and rows from one cell to another, by the shorter way round if the edge wraps.
    #[inline]
    pub fn offset(&self, from: Cell, to: Cell) -> (i32, i32) {
        let (dx, dy) = (
            self.x(to) - self.x(from),
            (to >> self.row_shift) - (from >> self.row_shift),
        );
        if !matches!(self.edge, Edge::Wrap) {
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
    pub fn toward(&self, from: Cell, to: Cell) -> i32 {
        /// Direction values, three to a row, for the signs -1, 0 and 1 of each axis.
        const BY_SIGN: [u8; 16] = [8, 1, 2, 7, 0, 3, 6, 5, 4, 0, 0, 0, 0, 0, 0, 0];
        if from == 0 || to == 0 {
            return 0;
        }
        let (dx, dy) = match self.edge {
            Edge::Wrap => self.offset(from, to),
            // Only the signs matter, so the rows need no shifting.
            _ => (
                self.x(to) - self.x(from),
                (to | self.column_mask) - (from | self.column_mask),
            ),
        };
        BY_SIGN[(3 * dy.signum() + dx.signum() + 4) as usize & 15].into()
    }

    pub fn distance(&self, from: Cell, to: Cell) -> i32 {
        let (dx, dy) = self.offset(from, to);
        if from == 0 || to == 0 {
            0
        } else {
            dx.abs() + dy.abs()
        }
    }

    pub fn near(&self, from: Cell, to: Cell, reach: i32) -> bool {
        let (dx, dy) = self.offset(from, to);
        from != 0 && to != 0 && dx.abs().max(dy.abs()) <= reach
    }
}
