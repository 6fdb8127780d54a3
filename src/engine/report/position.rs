//! A state as anyone at the table sees it, in the rule set's own names and symbols.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::value::Value;
#[cfg(feature = "tools")]
use crate::grid::Sides;
use crate::grid::{Direction, Point};

/// The board, the pieces and the variables at one moment. JSON Lines traces call it `state`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Position {
    /// Rows of symbols, one for each cell. A piece whose kind has a symbol is drawn in it.
    pub board: Vec<Vec<String>>,
    /// In order of id.
    pub pieces: Vec<PieceState>,
    /// The seats that are no pieces, if they have variables.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<SeatState>,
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
    /// For a piece of several cells: the columns and rows from `at` to each of the others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shape: Vec<[i32; 2]>,
    /// `None` if it faces no way.
    pub facing: Option<Direction>,
    /// Its variables.
    pub vars: BTreeMap<String, Value>,
}

/// A seat that is no piece, at one moment. Events name it `seat#NUMBER`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatState {
    /// Counted from 0.
    pub seat: usize,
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

impl PieceState {
    /// The cells that it covers on a board of this width and height, from `at`. Off the board there are none.
    pub fn cells(&self, [width, height]: [u16; 2]) -> impl Iterator<Item = Point> {
        let wrapped = |from: u16, by: i32, size: u16| {
            (i32::from(from).saturating_add(by)).rem_euclid(size.max(1).into()) as u16
        };
        self.at.into_iter().flat_map(move |at| {
            let others = self.shape.iter().map(move |&[dx, dy]| Point {
                x: wrapped(at.x, dx, width),
                y: wrapped(at.y, dy, height),
            });
            std::iter::once(at).chain(others)
        })
    }
}

#[cfg(feature = "tools")]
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
