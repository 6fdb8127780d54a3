//! Working space of a running turn. None of it is part of the position.

use super::aliases::Aliases;
use super::budget::Fault;
use super::field::Field;
use super::table::Choice;
use crate::engine::handles::{Cell, Dir, PieceRef};
use crate::engine::random::Rng;
use crate::engine::report::Event;
use crate::rules::Cause;

/// How something comes into a cell, for `blocks` and `entering`.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub cell: Cell,
    pub heading: Dir,
    pub cause: Cause,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            cell: Cell::NONE,
            heading: Dir::NONE,
            cause: Cause::Own,
        }
    }
}

/// A piece that is about to come into a cell, or has come and has yet to set its tiles off.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub piece: PieceRef,
    pub motion: Motion,
}

/// Why a piece cannot go: an `Obstacle` that has not been given its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocker {
    Wall,
    Edge,
    Tile(u8),
    Piece(PieceRef),
    Contest(Cell),
    Swap(PieceRef),
    Nowhere,
}

/// A piece that takes part in a move `together`.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub piece: PieceRef,
    pub dir: Dir,
    pub to: Cell,
    /// Whether it needs `to` for itself.
    pub claims: bool,
    pub blocker: Option<Blocker>,
}

/// The lists of one breadth-first search over the board.
#[derive(Clone, Debug, Default)]
pub struct Flood {
    /// By cell.
    pub distances: Vec<i32>,
    /// The cells reached, nearest first.
    pub cells: Vec<Cell>,
}

/// Steps run inside other steps, so most lists here are stacks: each user notes the length, pushes what it needs,
/// and cuts the list back when it is done.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    /// Raw values: the members of running loops, and values that wait to be assigned.
    pub stack: Vec<i32>,
    /// Lines being pushed, and pieces that have moved together.
    pub arrivals: Vec<Arrival>,
    /// By depth: the subjects that inner loops read.
    pub outer_subjects: Vec<i32>,
    /// Members being sorted, each after its sort key. This and `movers` have one user at a time, and are left empty.
    pub ranks: Vec<(i64, i32)>,
    pub movers: Vec<Mover>,
    /// More than one, since a search's test can start another search.
    pub spare_floods: Vec<Flood>,
    pub deck: Vec<Choice>,
    pub motion: Motion,
    /// The cell or piece that the action being played picked.
    pub picked: i32,
    /// The cell that it names as `to`.
    pub to: i32,
    /// The seat for which `hidden` is being tested.
    pub viewer: i32,
    /// In a state as a seat sees it, the variables that it cannot: each a piece, or `none` for the game, and a slot.
    pub unseen_variables: Vec<(PieceRef, usize)>,
    /// In such a state, if pieces can be hidden, the ids that are shown for the true ones.
    pub aliases: Aliases,
    /// Room to keep the position while a move is tried. Trying one can try others.
    pub spare_positions: Vec<(Field, Vec<Rng>)>,

    pub phase: usize,
    pub steps_left: i64,
    pub trigger_depth: u32,
    pub fault: Option<Fault>,

    pub tracing: bool,
    /// Whether beams that hit nothing are traced too.
    pub traces_misses: bool,
    pub events: Vec<Event>,
    /// By site, in a game that measures coverage.
    pub reached: Vec<bool>,
    /// In such a game, the innermost site that is running, and that of each of the latest events.
    pub site: Option<usize>,
    pub event_sites: Vec<Option<usize>>,
    /// By kind, then by cell, while losses are counted.
    pub losses: Vec<u64>,
}
