//! What happens in a turn. Together the events account for every change of the position.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::position::{PieceState, TileState};
use super::value::Value;
use crate::grid::{Direction, Point};
use crate::rules::Cause;

/// Names a piece. It displays as `kind#id`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PieceName {
    /// Counted from 0, and never reused.
    pub id: u32,
    /// Its kind, as the rule set names it.
    pub kind: String,
}

impl fmt::Display for PieceName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.kind, self.id)
    }
}

/// One thing that happened. It displays as its line in a text trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// The phase that caused it.
    pub phase: String,
    /// The piece that it happened to, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<PieceName>,
    /// What happened.
    #[serde(flatten)]
    pub change: Change,
}

/// What an [`Event`] reports. A cell of `None` is off the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Change {
    /// The piece's seat has decided on these `moves` for the round.
    #[non_exhaustive]
    Program { moves: String },
    /// The piece runs the `action` that its seat picked for this turn.
    #[non_exhaustive]
    Play { action: String },
    /// The piece goes `steps` cells in a line.
    #[non_exhaustive]
    Move {
        from: Point,
        to: Option<Point>,
        direction: Direction,
        steps: u32,
        cause: Cause,
    },
    /// The piece stays where it is, `at`, because of what it is stopped `by`. A jump has no `direction`.
    #[non_exhaustive]
    Blocked {
        at: Option<Point>,
        direction: Option<Direction>,
        by: Obstacle,
    },
    /// The piece is put on a cell.
    #[non_exhaustive]
    Jump { from: Option<Point>, to: Point },
    /// The piece turns.
    #[non_exhaustive]
    Face {
        from: Option<Direction>,
        to: Direction,
    },
    /// The piece sets off a `tile`. The events after this one say what that does.
    #[non_exhaustive]
    Enter { at: Option<Point>, tile: String },
    /// The piece is taken off the board, but stays in the game.
    #[non_exhaustive]
    Lift { from: Point },
    /// The piece leaves the game.
    #[non_exhaustive]
    Remove { from: Option<Point> },
    /// The piece joins the game in this `state`.
    #[non_exhaustive]
    Spawn { state: PieceState },
    /// A `tile` is added to a cell, or its direction or number changes.
    #[non_exhaustive]
    Paint { at: Point, tile: TileState },
    /// A `tile` is taken off a cell.
    #[non_exhaustive]
    Erase { at: Point, tile: String },
    /// A variable of the piece, or of the game if there is no piece, changes.
    #[non_exhaustive]
    Set {
        name: String,
        from: Value,
        to: Value,
    },
    /// A beam that was sent `from` a cell ends in the cell `to`, and `hits` these pieces.
    #[non_exhaustive]
    Beam {
        from: Point,
        to: Point,
        direction: Direction,
        hits: Vec<PieceName>,
    },
    /// The rules say something.
    #[non_exhaustive]
    Note { text: String },
    /// The game ends. The event's piece, if any, is the winner, and its `allies` win with it.
    #[non_exhaustive]
    End {
        outcome: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        allies: Vec<PieceName>,
    },
}

/// What stopped a piece.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// A wall between two cells.
    Wall,
    /// The edge of the board.
    Edge,
    /// A tile of this kind.
    Tile(String),
    /// A piece that stays where it is.
    Piece(PieceName),
    /// Another piece is bound for this cell too.
    Contest(Point),
    /// It would change places with this piece.
    Swap(PieceName),
    /// The cell to jump to is `none`.
    Nowhere,
}
