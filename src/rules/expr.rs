//! Checked expressions. Every value is an `i32`, and `none` and `false` are 0 in every type.

use crate::grid::Direction;
use crate::syntax::expression::Operator;

/// A set of kinds of tile, or of piece: a bit for each.
pub(crate) type Kinds = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Number,
    Flag,
    Cell,
    Direction,
    Cause,
    /// A piece of one of these kinds.
    Piece(Kinds),
    /// A cell that holds one of these kinds of tile.
    Tile(Kinds),
    /// The constant `none`.
    None,
    /// The type of a mistake. It fits anywhere, so that one mistake gives one error.
    Unknown,
}

impl Type {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Number => "a number",
            Self::Flag => "true or false",
            Self::Cell => "a cell",
            Self::Direction => "a direction",
            Self::Cause => "a cause",
            Self::Piece(_) => "a piece",
            Self::Tile(_) => "a tile",
            Self::None | Self::Unknown => "`none`",
        }
    }
}

pub(crate) fn direction_value(direction: Option<Direction>) -> i32 {
    direction.map_or(0, |direction| direction as i32 + 1)
}

pub(crate) fn value_direction(value: i32) -> Option<Direction> {
    Direction::ALL
        .get((value as usize).wrapping_sub(1))
        .copied()
}

/// Names the subject that a `for`, a set or a `hit` brings in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Binder(pub u32);

impl Binder {
    /// The piece that the engine itself passes to an action, a trigger or a score.
    pub const GIVEN: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counter {
    Turn,
    Round,
    Register,
}

/// What a set draws its members from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Members {
    Pieces(Kinds),
    Tiles(Kinds),
    Cells,
    Directions(Directions),
}

/// A set of directions: a bit for the value of each.
pub(crate) type Directions = i32;

pub(crate) fn direction_set(directions: &[Direction]) -> Directions {
    directions
        .iter()
        .map(|&it| 1 << direction_value(Some(it)))
        .sum()
}

/// How a set finds its candidates from a cell, in place of looking everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    pub path: Path,
    /// Whether it takes in the cells at which it stops, as `until` does and `while` does not.
    pub includes_ends: bool,
    /// What it finds there: pieces, or the cells themselves.
    pub finds_pieces: bool,
    /// The cell that is being tested.
    pub binder: Binder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Path {
    /// The cell itself.
    At,
    /// One step in each direction.
    Beside,
    /// A straight line in each direction.
    Along,
    /// The cell, and all that steps can reach from it.
    Linked,
}

/// How many cells `random(SET)` guesses before it lists the members. Stored games rely on this number.
pub(crate) const DRAWS_BEFORE_A_SCAN: usize = 64;

/// A question about a set. Its first operand is the set's test; `Sum`, `Min`, `Max` and `Nearest` have a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Count,
    Any,
    Sum,
    Min,
    Max,
    Random { stream: usize },
    Nearest { avoiding: Kinds },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Const(i32),
    Param(usize),
    Global(usize),
    Counter(Counter),
    Width,
    Height,
    Subject(Binder),
    /// The first piece of a kind.
    First(u8),
    /// In `blocks` and `entering`: the tile's cell.
    Entered,
    Heading,
    Cause,
    /// In an action: what the move picked, and the cell that it names as `to`.
    Picked,
    To,
    /// The numbers of the seat whose turn it is, and of the one that is looking.
    Mover,
    Viewer,
    /// Whether a board was given, as against a blank one.
    Drawn,
    /// Of a number: that seat's piece, or `none`.
    SeatPiece,
    /// Of a seat's number: that of the next seat that is in the game.
    NextSeat,
    /// Of a seat's piece: whether it has a legal move among the actions from `first` to before `end`.
    Can {
        first: usize,
        end: usize,
    },
    /// Of a number: how many of so many earlier rounds began with this position.
    Repeats,
    // Of a piece.
    /// The number of the seat that owns it, from this slot of its variables, if it is of these kinds; or -1.
    OwnerOf(Kinds, usize),
    /// The columns and the rows that it covers.
    Columns,
    Rows,
    Var(usize),
    At,
    Facing,
    Seat,
    Priority,
    Is(Kinds),
    /// Whether another such piece shares its cell.
    With(Kinds),
    /// Operands: a piece, a direction.
    CanMove,

    // Of a cell.
    X,
    Y,
    Empty,
    On(Kinds),
    Holds(Kinds),
    TileDir(Kinds),
    TileNumber(Kinds),
    /// The number of the seat that owns the top piece of these kinds, from this slot of its variables; or -1.
    OwnerOn(Kinds, usize),
    /// Operands: a cell, a direction.
    Neighbour,
    /// Operands: a cell, a direction, a number of steps.
    Leap,
    /// Operands: a set of directions, a direction to add.
    WithDirection,
    /// Whether a walk finds a member. Operands: the member, the first cell, the directions, and whether to go on from a cell.
    Finds(Walk),

    // Of two cells.
    Toward,
    Distance,
    /// The first step of a shortest walk that avoids these tiles.
    WalkToward(Kinds),
    WalkDistance(Kinds),
    /// Operands: two cells, a distance.
    Near,

    /// Operands: a column, a row.
    Cell,
    Not,
    Abs,
    Min,
    Max,
    Rotate,
    Angle,
    HasDigit,
    /// Operands: the least number, the most.
    Random {
        stream: usize,
    },
    Binary(Operator),
    /// Operands: a test, the value if it holds, the value if not.
    If,
    Query(Query, Members, Binder),
    /// Its operand, which is this one of the rule set's watched tests. Only rules that are being explained have it.
    Watched(usize),
}

/// An operation and its operands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expr {
    pub op: Op,
    pub args: Vec<Expr>,
}

impl Op {
    pub fn of<const N: usize>(self, args: [Expr; N]) -> Expr {
        Expr {
            op: self,
            args: args.into(),
        }
    }
}

impl Expr {
    /// Also `false` and `none`.
    pub const ZERO: Self = Self::constant(0);
    /// Also `true`.
    pub const ONE: Self = Self::constant(1);
    pub const UNLIMITED: Self = Self::constant(i32::MAX);

    pub const fn constant(value: i32) -> Self {
        Self {
            op: Op::Const(value),
            args: Vec::new(),
        }
    }

    pub fn as_constant(&self) -> Option<i32> {
        if let Op::Const(value) = self.op {
            Some(value)
        } else {
            None
        }
    }

    pub fn and(self, other: Self) -> Self {
        Op::Binary(Operator::And).of([self, other])
    }

    /// Whether any of its operations passes a test.
    pub fn has_op(&self, test: &impl Fn(Op) -> bool) -> bool {
        test(self.op) || self.args.iter().any(|arg| arg.has_op(test))
    }

    /// Whether it draws random numbers.
    pub fn draws(&self) -> bool {
        self.has_op(&|op| matches!(op, Op::Random { .. } | Op::Query(Query::Random { .. }, ..)))
    }

    pub fn size(&self) -> usize {
        1 + self.args.iter().map(Self::size).sum::<usize>()
    }

    pub fn depth(&self) -> usize {
        1 + self.args.iter().map(Self::depth).max().unwrap_or(0)
    }
}

/// `KINDS where TEST`.
#[derive(Clone, Debug)]
pub(crate) struct Set {
    pub members: Members,
    pub binder: Binder,
    pub test: Expr,
}

/// The kinds in a set, in the rule set's order.
#[inline]
pub(crate) fn each_kind(mut kinds: Kinds) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let kind = (kinds != 0).then(|| kinds.trailing_zeros() as u8);
        kinds &= kinds.wrapping_sub(1);
        kind
    })
}
