//! Checked steps, with every phase and procedure written out.

use serde::{Deserialize, Serialize};

use super::{Binder, Contest, Expr, Set, Swap};

/// Why something comes into a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    /// The piece's own step.
    Own,
    /// Another piece, or the board, pushes it.
    Pushed,
    /// The board carries it.
    Carried,
    /// It jumps there.
    Jumped,
    /// It is a beam, and no piece.
    Beam,
}

impl Cause {
    pub(crate) const ALL: [Self; 5] = [
        Self::Own,
        Self::Pushed,
        Self::Carried,
        Self::Jumped,
        Self::Beam,
    ];

    /// The causes that a `move` can have. Each one's value is its index here.
    pub(crate) const OF_STEPS: [Self; 3] = [Self::Own, Self::Pushed, Self::Carried];

    /// What an expression holds for it.
    pub(crate) const fn value(self) -> i32 {
        self as i32
    }

    pub(crate) fn name(self) -> &'static str {
        ["own", "pushed", "carried", "jumped", "beam"][self as usize]
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|cause| cause.name() == name)
    }
}

/// The verbs that need a piece act on the innermost subject, which the checker has proved to be one.
#[derive(Clone, Debug)]
pub(crate) enum Step {
    Sequence(Vec<Step>),
    /// Steps whose events carry this index into the rule set's phase names.
    Phase(usize, Box<Step>),
    /// Steps that count, for coverage, as this index into the rule set's sites.
    Site(usize, Box<Step>),
    Repeat(Expr, Box<Step>),
    For(Set, Vec<OrderKey>, Box<Step>),
    /// Steps whose subject is this value.
    As(Binder, Expr, Box<Step>),
    If(Expr, Box<Step>, Box<Step>),
    Move {
        direction: Expr,
        steps: Expr,
        cause: Cause,
    },
    MoveTogether {
        set: Set,
        order: Vec<OrderKey>,
        direction: Expr,
        cause: Cause,
        policy: (Contest, Swap),
        site: usize,
    },
    Jump(Expr),
    Face(Expr),
    Lift,
    Remove,
    Spawn {
        kind: u8,
        at: Option<Expr>,
        facing: Expr,
        /// Starting values, by slot. There are at most [`Step::MOST_GIVEN`].
        given: Vec<(usize, Expr)>,
    },
    Paint {
        kind: u8,
        at: Expr,
        dir: Expr,
        number: Expr,
    },
    Erase {
        kind: u8,
        at: Expr,
    },
    Set(Vec<Assignment>),
    Beam {
        aiming: Aiming,
        source: Expr,
        binder: Binder,
        hit: Box<Step>,
    },
    Play,
    Note {
        piece: Expr,
        text: String,
    },
    /// Gives the next turn to this piece's seat.
    Next(Expr),
    End {
        outcome: usize,
        winner: Expr,
    },
    /// An ending that each member of a set wins.
    EndShared {
        outcome: usize,
        winners: Set,
    },
}

impl Step {
    pub const NOTHING: Self = Self::Sequence(Vec::new());
    /// A spawned piece can be given its number and its owner.
    pub const MOST_GIVEN: usize = 2;

    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Sequence(steps) if steps.is_empty())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct OrderKey {
    pub highest_first: bool,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub slot: Slot,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub(crate) enum Slot {
    Global(usize),
    /// A piece, and the slot of one of its variables.
    Piece(Expr, usize),
}

/// Where a beam goes.
#[derive(Clone, Debug)]
pub(crate) struct Aiming {
    pub origin: Expr,
    /// Whether the beam covers `origin` itself, or starts in the next cell.
    pub covers_origin: bool,
    pub direction: Expr,
    pub range: Expr,
    pub pierce: Expr,
}
