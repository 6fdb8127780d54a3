//! A checked rule set: names resolved to indexes, types proved. It knows no board and no parameter's value yet.

use std::collections::BTreeSet;

use super::{
    Aim, Directions, Expr, Kinds, Look, Members, Set, Step, Type, direction_set, each_kind,
};
use crate::board::Alphabet;
use crate::diagnostic::Diagnostic;
use crate::grid::Direction;
use crate::yaml::{Documents, Node, Place, Placed, Text};

#[derive(Debug)]
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct RuleSet {
    pub name: String,
    pub about: String,
    /// The files that wrote it. The first is its own; the rest are those that it extends.
    pub documents: Documents,
    /// Its YAML, with `extends` merged.
    pub merged: Node,
    pub warnings: Vec<Diagnostic>,
    pub default_board: Option<Text>,
    pub alphabet: Alphabet,
    /// As written, except that each comes after those that its default reads. So do `globals`, and a kind's `vars`.
    pub params: Vec<Param>,
    pub size: Option<[Placed<Expr>; 2]>,
    pub edge: Edge,
    pub neighbours: Neighbours,
    /// Whether the seats are no pieces to users. They are then the pieces of the first kind, which stay off the board.
    pub has_bare_seats: bool,
    /// The slot that holds the number of the seat that owns a piece, or -1, if any kind has sides.
    pub owner_slot: Option<usize>,
    /// How far a position is from agreeing with the `clues`. It is 0 if it does.
    pub misfit: Expr,
    pub tiles: Vec<TileKind>,
    pub pieces: Vec<PieceKind>,
    /// The name and type in each slot of a piece. Kinds share the slot of a name that they share.
    pub slots: Vec<Variable>,
    pub globals: Vec<(Variable, Bounded)>,
    pub needs: Vec<(Text, Expr)>,
    pub decision: Decision,
    pub actions: Vec<Action>,
    pub setup: Step,
    pub round_start: Step,
    pub turn: Step,
    pub round_end: Step,
    pub score: Expr,
    pub best: Best,
    /// Each key's name, and its action.
    pub keys: Vec<(String, usize)>,
    pub lua: Option<LuaCall>,
    /// What events can be named after. The first is `decision`.
    pub phases: Vec<Text>,
    pub outcomes: Vec<String>,
    /// The names that seed each stream of random numbers.
    pub streams: Vec<String>,
    pub sites: Vec<Site>,
    /// Empty unless the rules were checked to be explained.
    pub watched: Vec<WatchedTest>,
    /// Whether any rule asks what a seat `can` do.
    pub asks_for_moves: bool,
    /// Whether any rule reads a seat's number, or names a seat by one.
    pub numbers_seats: bool,
    /// How many rounds back the rules look for a repeated position.
    pub rounds_remembered: usize,
    /// Whether any ending names a winner.
    pub has_winners: bool,
    /// The tiles that play can add or take away.
    pub changing_tiles: Kinds,
    /// The pieces that start with a facing, show one in a symbol, or have it read.
    pub facing_kinds: Kinds,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct Param {
    pub name: Text,
    pub holds: Type,
    pub default: Expr,
    /// The default as the rule file writes it.
    pub written: String,
}

/// Which cells touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Neighbours {
    Four,
    Eight,
    /// Each row lies half a cell to the right of the one above.
    Hex,
}

impl Neighbours {
    /// Clockwise from north.
    pub fn directions(self) -> &'static [Direction] {
        use Direction::{East, North, Northeast, South, Southwest, West};
        match self {
            Self::Four => &Direction::ORTHOGONAL,
            Self::Eight => &Direction::ALL,
            Self::Hex => &[North, Northeast, East, South, Southwest, West],
        }
    }

    pub fn as_set(self) -> Directions {
        direction_set(self.directions())
    }
}

/// What a step off the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Block,
    Clamp,
    Wrap,
    /// The piece is lifted, and enters this tile if there is one.
    Open(Option<u8>),
}

#[derive(Debug)]
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct TileKind {
    pub name: String,
    pub symbols: Vec<String>,
    pub look: Look,
    pub blocks: Expr,
    pub shared: bool,
    pub entering: Option<Step>,
    pub hidden: Option<Expr>,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct PieceKind {
    pub name: Text,
    pub symbols: Vec<String>,
    pub look: Look,
    /// By seat: a symbol and a look. It is empty unless seats own the pieces.
    pub sides: Vec<(String, Look)>,
    pub rigid: bool,
    pub hidden: Option<Expr>,
    pub seat: bool,
    pub solid: bool,
    pub count: Placed<Expr>,
    pub place: Placed<Expr>,
    pub facing: Expr,
    pub pushes: Expr,
    pub pushable: Expr,
    /// Its slots, each with its starting value and bounds.
    pub vars: Vec<(usize, Bounded)>,
}

impl PieceKind {
    /// Whether its `place` is `none`, as against an expression that finds no cell.
    pub fn starts_off_the_board(&self) -> bool {
        *self.place == Expr::ZERO
    }

    /// Where a `spawn` with this `at` adds one. `None` is off the board.
    pub fn spawning_cell<'a>(&'a self, at: Option<&'a Expr>) -> Option<&'a Expr> {
        at.or((!self.starts_off_the_board()).then_some(&self.place))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub name: Text,
    pub holds: Type,
}

/// A variable's starting value and bounds.
#[derive(Clone, Debug)]
pub(crate) struct Bounded {
    pub start: Expr,
    pub min: Placed<Expr>,
    pub max: Expr,
    pub hidden: Option<Expr>,
}

#[derive(Debug)]
pub(crate) struct Decision {
    /// Where seats take turns, the one that moves first.
    pub first: Option<Placed<Expr>>,
    pub test: Expr,
    pub registers: Placed<Expr>,
    /// The lowest and highest number dealt.
    pub deal: Option<Placed<[Expr; 2]>>,
    pub deck: Vec<Card>,
    pub own_decks: bool,
    pub hand: Expr,
    pub locked: Expr,
    pub questions: Vec<Question>,
    pub default_action: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub action: usize,
    pub number: i32,
}

#[derive(Debug)]
pub(crate) struct Question {
    pub name: String,
    /// Whether a seat is asked.
    pub test: Expr,
    /// The first is the answer of a seat that gives none.
    pub answers: Vec<(String, Step)>,
}

#[derive(Debug)]
pub(crate) struct Action {
    pub name: String,
    /// What the move may pick. Unless there is a `to`, its test includes the action's `legal`.
    pub pick: Option<Set>,
    /// The cells that it may also name. This, `legal` and `leaves` have what was picked as their subject.
    pub to: Option<Placed<Set>>,
    pub legal: Expr,
    /// What must hold once `step` has run, and where that is written.
    pub leaves: Option<(Expr, Text)>,
    /// The tests of `pick` and `legal` one by one, to explain a refusal.
    pub conditions: Vec<Condition>,
    /// Likewise for the `where` of `to`. Their subject is that cell.
    pub to_conditions: Vec<Condition>,
    pub step: Step,
}

/// One of the tests that `and` joins.
#[derive(Debug)]
pub(crate) struct Condition {
    /// The value that it is written in, and its stretch of that.
    pub text: Text,
    pub range: std::ops::Range<usize>,
    pub test: Operand,
    /// What it reads.
    pub operands: Vec<Operand>,
}

/// A part of an expression, whose value can be shown.
#[derive(Debug)]
pub(crate) struct Operand {
    pub written: String,
    pub expr: Expr,
    pub holds: Type,
    /// The test under which it has a meaning, such as the `is(KIND)` before a variable of that kind.
    pub given: Expr,
}

/// A test whose failures are to be explained.
#[derive(Debug)]
#[cfg_attr(
    not(feature = "tools"),
    expect(dead_code, reason = "only the tools explain")
)]
pub(crate) struct WatchedTest {
    pub key: TestKey,
    /// The action, question or kind whose test it is, if it is not a step's.
    pub owner: Option<String>,
    pub text: Text,
    /// Outermost first.
    pub subjects: Vec<(Expr, Type)>,
    pub conditions: Vec<Condition>,
}

/// What a test is written under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestKey {
    If,
    Where,
    Legal,
    Leaves,
    Blocks,
    Pushable,
    /// Whether there is anything of the kinds in a `for`.
    For,
    /// Whether a `repeat` runs at all.
    Repeat,
}

/// An expression or a set that a user asks about.
#[cfg(feature = "tools")]
pub(crate) enum Inquiry {
    Value(Expr, Type),
    Members(Set),
}

#[derive(Debug)]
pub(crate) struct Best {
    pub aim: Aim,
    pub bound: Option<Expr>,
    /// False for a bound that a variant inherits, since the variant may have broken it.
    pub bound_is_proof: bool,
    pub estimate: Option<Expr>,
}

/// How to call a Lua bot that was written for another program, and read its reply.
#[derive(Debug)]
#[cfg_attr(not(feature = "lua"), expect(dead_code))]
pub(crate) struct LuaCall {
    pub function: String,
    pub arguments: Vec<LuaArgument>,
    pub exactly: Vec<usize>,
    pub spelling: Vec<Vec<String>>,
    pub otherwise: Option<usize>,
    pub reserved: Vec<String>,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "lua"), expect(dead_code))]
pub(crate) enum LuaArgument {
    Board,
    Value(Expr, Type),
}

/// Something in a rule file that a game can reach, or miss.
#[derive(Debug)]
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct Site {
    pub kind: SiteKind,
    pub place: Place,
    /// Such as ``action `U` `` or `` `move` in phase `chase` ``.
    pub label: String,
    /// The entries that it lies in or reads, each as `section.name`.
    pub entries: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SiteKind {
    Action,
    Step,
    Ending,
}

impl RuleSet {
    pub fn takes_turns(&self) -> bool {
        self.decision.first.is_some()
    }

    /// Whether a tile, a piece or a variable can be hidden from a seat.
    pub fn hides_anything(&self) -> bool {
        let of_pieces = self
            .pieces
            .iter()
            .flat_map(|kind| &kind.vars)
            .map(|it| &it.1);
        let mut variables = of_pieces.chain(self.globals.iter().map(|it| &it.1));
        self.tiles.iter().any(|kind| kind.hidden.is_some())
            || self.pieces.iter().any(|kind| kind.hidden.is_some())
            || variables.any(|variable| variable.hidden.is_some())
    }

    /// Whether the pieces of this kind are only the rules' handles on the seats.
    pub fn is_bare_seat(&self, kind: u8) -> bool {
        self.has_bare_seats && kind == 0
    }

    /// The action with this name, in either case.
    #[cfg(feature = "tools")]
    pub fn action(&self, name: &str) -> Option<usize> {
        self.actions
            .iter()
            .position(|action| action.name.eq_ignore_ascii_case(name))
    }

    pub fn piece_kind(&self, name: &str) -> Option<u8> {
        self.pieces
            .iter()
            .position(|kind| *kind.name == name)
            .map(|kind| kind as u8)
    }

    /// The kinds that an action picks from and whose symbols carry a number.
    pub fn numbered_picks(&self, action: usize) -> Kinds {
        let Some(Set {
            members: Members::Pieces(kinds),
            ..
        }) = self.actions[action].pick
        else {
            return 0;
        };
        each_kind(kinds)
            .filter(|&kind| self.alphabet.piece_fields(kind).number)
            .map(|kind| 1 << kind)
            .sum()
    }

    /// The slot of this kind's variable.
    pub fn slot(&self, kind: u8, name: &str) -> Option<usize> {
        let mut slots = self.pieces[usize::from(kind)]
            .vars
            .iter()
            .map(|&(slot, _)| slot);
        slots.find(|&slot| *self.slots[slot].name == name)
    }
}
