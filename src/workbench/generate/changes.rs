//! Small random changes to a board. Walls come and go; everything else only moves or turns.

use std::collections::{HashMap, HashSet};

use super::keep::{Kept, neighbour};
use crate::board::{Board, Tile};
use crate::diagnostic::{Error, Result};
use crate::engine::Rng;
use crate::grid::{Direction, Point, Sides};
use crate::rules::RuleSet;

/// Changes that are drawn, in search of one that fits the board.
const MOST_DRAWS: usize = 50;
/// Of changes to something that points somewhere, one in so many turns it.
const TURNING: usize = 3;

pub(super) struct Changes {
    kept: Kept,
    /// By kind of tile: whether it always blocks.
    is_wall: Vec<bool>,
    /// By kind of piece: the ways in which its cells join. There are none unless it is rigid.
    joins: Vec<&'static [Direction]>,
    /// The cells that may change.
    open_cells: Vec<Point>,
    /// The model's tiles that always block, and of which there may be more or fewer.
    wall_tiles: Vec<Tile>,
    /// The kinds of change that the model allows.
    kinds: Vec<Change>,
}

/// `None` if what it drew does not fit the board, which is then as it was.
type Change = fn(&Changes, &mut Board, &mut Rng) -> Option<()>;

impl Changes {
    pub fn new(rules: &RuleSet, model: &Board, keep: &[String]) -> Result<Self> {
        let blocks = rules.tiles.iter().map(|kind| kind.blocks.as_constant());
        let is_wall: Vec<bool> = blocks.map(|it| it.is_some_and(|it| it != 0)).collect();
        let mut walled_cells = vec![false; model.area()];
        for &(at, tile) in &model.tiles {
            walled_cells[model.index(at)] |= is_wall[usize::from(tile.kind)];
        }
        let kept = Kept::read(keep, rules, model, &walled_cells)?;
        let may_come_and_go = |kind: usize| is_wall[kind] && !kept.tiles[kind];
        let tiles = model.tiles.iter().map(|&(_, tile)| tile);
        let is_plain_wall = |tile: &Tile| may_come_and_go(tile.kind.into()) && tile.number == 0;
        let joins = |is_rigid| match is_rigid {
            true => rules.neighbours.directions(),
            false => &[],
        };
        let mut changes = Self {
            joins: rules.pieces.iter().map(|kind| joins(kind.rigid)).collect(),
            wall_tiles: tiles.filter(is_plain_wall).collect(),
            open_cells: model
                .cells()
                .filter(|&at| !kept.cells[model.index(at)])
                .collect(),
            kinds: vec![],
            is_wall,
            kept,
        };
        let has_walls = model.walls.iter().any(|sides| !sides.is_empty());
        let allowed: [(bool, Change); 4] = [
            (!changes.loose_pieces(model).is_empty(), Self::move_piece),
            (!changes.loose_tiles(model).is_empty(), Self::move_tile),
            (
                !changes.wall_tiles.is_empty(),
                Self::add_or_remove_wall_tile,
            ),
            (has_walls && !changes.kept.walls, Self::add_or_remove_wall),
        ];
        changes.kinds = allowed
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .collect();
        if changes.kinds.is_empty() || changes.open_cells.is_empty() {
            let hint = "levels are made by moving what is drawn on a board: draw more on it, or `--keep` less";
            return Err(Error::new("nothing on this board may change").hint(hint));
        }
        Ok(changes)
    }

    /// The board with one change, unless none was found to fit.
    pub fn make_one(&self, board: &Board, rng: &mut Rng) -> Option<Board> {
        let mut changed = board.clone();
        (0..MOST_DRAWS).find_map(|_| pick(&self.kinds, rng)?(self, &mut changed, rng))?;
        changed.sort_into_reading_order();
        Some(changed)
    }

    fn is_open(&self, board: &Board, at: Point) -> bool {
        !self.kept.cells[board.index(at)]
    }

    /// Indexes of the pieces that may change.
    fn loose_pieces(&self, board: &Board) -> Vec<usize> {
        let is_loose = |&index: &usize| {
            let piece = &board.pieces[index];
            let is_on_an_open_cell = piece.at.is_some_and(|at| self.is_open(board, at));
            is_on_an_open_cell && !self.kept.pieces[usize::from(piece.kind)]
        };
        (0..board.pieces.len()).filter(is_loose).collect()
    }

    /// Indexes of the tiles that may change.
    fn loose_tiles(&self, board: &Board) -> Vec<usize> {
        let is_loose = |&index: &usize| {
            let (at, tile) = board.tiles[index];
            self.is_open(board, at) && !self.kept.tiles[usize::from(tile.kind)]
        };
        (0..board.tiles.len()).filter(is_loose).collect()
    }

    /// The cells of a piece, each with its index. A rigid piece has all that touch and have its symbol.
    fn body(&self, board: &Board, index: usize) -> Vec<(Point, usize)> {
        let figure = board.pieces[index].figure();
        let pieces = board.pieces.iter().zip(0..);
        let mut alike: HashMap<Point, usize> = pieces
            .filter(|&(piece, other)| other != index && piece.figure() == figure)
            .filter_map(|(piece, other)| Some((piece.at?, other)))
            .collect();
        let mut waiting = Vec::from_iter(board.pieces[index].at.map(|at| (at, index)));
        let mut body = vec![];
        while let Some((at, index)) = waiting.pop() {
            body.push((at, index));
            let joined = self.joined_to(board, at, figure.kind);
            waiting.extend(joined.filter_map(|beside| alike.remove_entry(&beside)));
        }
        body
    }

    /// The cells on which the same symbol would be part of the piece that is drawn at `at`.
    fn joined_to(&self, board: &Board, at: Point, kind: u8) -> impl Iterator<Item = Point> {
        let ways = self.joins[usize::from(kind)].iter();
        ways.filter_map(move |&way| neighbour(board, at, way))
    }

    fn move_piece(&self, board: &mut Board, rng: &mut Rng) -> Option<()> {
        let index = pick(&self.loose_pieces(board), rng)?;
        let (from, mut figure) = (board.pieces[index].at?, board.pieces[index].figure());
        let mut body = self.body(board, index);
        if !body.iter().all(|&(at, _)| self.is_open(board, at)) {
            return None;
        }
        let own: HashSet<usize> = body.iter().map(|&(_, index)| index).collect();
        let others = board.pieces.iter().zip(0..);
        let others = others.filter_map(|(piece, index)| (!own.contains(&index)).then_some(piece));

        if !turn_sometimes(&mut figure.facing, rng) {
            let to = pick(&self.open_cells, rng).filter(|&to| to != from)?;
            let walls = board.tiles.iter();
            let walls = walls.filter(|(_, tile)| self.is_wall[usize::from(tile.kind)]);
            let pieces = others.clone().filter_map(|piece| piece.at);
            let taken: HashSet<Point> = walls.map(|&(at, _)| at).chain(pieces).collect();
            for (at, _) in &mut body {
                let x = at.x.checked_add(to.x)?.checked_sub(from.x)?;
                let y = at.y.checked_add(to.y)?.checked_sub(from.y)?;
                *at = Point { x, y };
                let is_on_board = x < board.width && y < board.height;
                if !is_on_board || !self.is_open(board, *at) || taken.contains(at) {
                    return None;
                }
            }
        }
        // Two rigid pieces with one symbol would be read as one if they touched.
        let alike = others.filter(|piece| piece.figure() == figure);
        let alike: HashSet<Point> = alike.filter_map(|piece| piece.at).collect();
        let merges = |&(at, _): &(Point, usize)| {
            self.joined_to(board, at, figure.kind)
                .any(|beside| alike.contains(&beside))
        };
        if body.iter().any(merges) {
            return None;
        }
        for (at, index) in body {
            let piece = &mut board.pieces[index];
            (piece.at, piece.facing) = (Some(at), figure.facing);
        }
        Some(())
    }

    fn move_tile(&self, board: &mut Board, rng: &mut Rng) -> Option<()> {
        let index = pick(&self.loose_tiles(board), rng)?;
        if turn_sometimes(&mut board.tiles[index].1.dir, rng) {
            return Some(());
        }
        let to = pick(&self.open_cells, rng)?;
        self.fits(board, to, board.tiles[index].1)
            .then(|| board.tiles[index].0 = to)
    }

    fn add_or_remove_wall_tile(&self, board: &mut Board, rng: &mut Rng) -> Option<()> {
        let (at, wall) = (pick(&self.open_cells, rng)?, pick(&self.wall_tiles, rng)?);
        match board.tiles.iter().position(|&it| it == (at, wall)) {
            Some(index) => drop(board.tiles.remove(index)),
            None if self.fits(board, at, wall) => board.tiles.push((at, wall)),
            None => return None,
        }
        Some(())
    }

    /// Between two cells, so that the walls round the board stay.
    fn add_or_remove_wall(&self, board: &mut Board, rng: &mut Rng) -> Option<()> {
        let at = pick(&self.open_cells, rng)?;
        let side = pick(&Direction::ORTHOGONAL, rng)?;
        let beyond = neighbour(board, at, side).filter(|&beyond| self.is_open(board, beyond))?;
        for (cell, side) in [(at, side), (beyond, side.opposite())] {
            let index = board.index(cell);
            board.walls[index] = toggled(board.walls[index], side);
        }
        Some(())
    }

    /// A tile goes on bare ground, and a wall under no piece.
    fn fits(&self, board: &Board, at: Point, tile: Tile) -> bool {
        let buries_a_piece = self.is_wall[usize::from(tile.kind)] && has_piece(board, at);
        tiles_at(board, at).next().is_none() && !buries_a_piece
    }
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> Option<T> {
    items.get(rng.below(items.len())).copied()
}

/// Turns a direction, if there is one, by one to three quarters. True if it did.
fn turn_sometimes(dir: &mut Option<Direction>, rng: &mut Rng) -> bool {
    let Some(old) = dir.filter(|_| rng.below(TURNING) == 0) else {
        return false;
    };
    let eighths = old as usize + 2 * (1 + rng.below(3));
    *dir = Some(Direction::ALL[eighths % 8]);
    true
}

fn tiles_at(board: &Board, at: Point) -> impl Iterator<Item = Tile> {
    let here = board.tiles.iter().filter(move |&&(cell, _)| cell == at);
    here.map(|&(_, tile)| tile)
}

fn has_piece(board: &Board, at: Point) -> bool {
    board.pieces.iter().any(|piece| piece.at == Some(at))
}

fn toggled(sides: Sides, side: Direction) -> Sides {
    let mut toggled = Sides::default();
    for each in Direction::ORTHOGONAL {
        if sides.has(each) != (each == side) {
            toggled.add(each);
        }
    }
    toggled
}
