//! A rule file as written, before any name or type is checked. The comments here are what editors show.

mod decision;
mod steps;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

pub(crate) use decision::{Cards, DecisionSpec};
pub(crate) use steps::{Contest, ListEdit, StepSpec, Steps, Swap, Tests, VERBS};

use crate::yaml::{Either, Never, OneOrMany, Placed, Text};

pub(crate) type Table<T> = IndexMap<Text, T>;

/// The schema of a table that may be written as a list of its entries. See `rules::ordering`.
fn map_or_list<T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    let map = generator.subschema_for::<Table<T>>();
    let mut entry = map.clone();
    entry.insert("minProperties".to_owned(), 1.into());
    entry.insert("maxProperties".to_owned(), 1.into());
    json_schema!({ "anyOf": [map, { "type": "array", "items": entry }] })
}

/// A gridrules rule set.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RuleFile {
    /// The version of the rule language that this file is written in: 1.
    pub format: Option<Text>,
    /// The rule set's name.
    pub name: Option<Text>,
    /// One line about it, for listings.
    pub about: Option<Text>,
    /// The rule set that this one varies: a built-in name, or a path from this file. A list applies variants of one base together.
    pub extends: OneOrMany<Text>,
    /// The board to play on when none is given: a built-in name, or a path from this file.
    pub board: Option<Text>,
    /// Constants that a board, a scenario or `--set` may change, read as `params.NAME`.
    #[schemars(schema_with = "map_or_list::<Text>")]
    pub params: Table<Text>,
    /// The size of the grid, and what its edge does.
    pub grid: GridSpec,
    /// The number of seats, in a game whose players are not pieces; or a map with that `count`, and the `vars` of each seat.
    pub seats: Option<Placed<Either<Never, SeatsSpec>>>,
    /// Kinds of tile. The first is the ground, which is wherever there is no other.
    #[schemars(schema_with = "map_or_list::<TileSpec>")]
    pub tiles: Table<TileSpec>,
    /// Kinds of piece.
    #[schemars(schema_with = "map_or_list::<PieceSpec>")]
    pub pieces: Table<PieceSpec>,
    /// Symbols for several things on one cell.
    #[schemars(schema_with = "map_or_list::<OneOrMany<Text>>")]
    pub legend: Table<OneOrMany<Text>>,
    /// Game-wide variables, each with its starting value.
    #[schemars(schema_with = "map_or_list::<VariableSpec>")]
    pub vars: Table<VariableSpec>,
    /// What a board must have: a phrase for the error message, and a test.
    pub needs: Table<Text>,
    /// Named expressions, read as if written out where they are used.
    pub terms: Table<Text>,
    /// What each seat decides at the start of a round.
    pub decision: DecisionSpec,
    /// What a seat may pick, and the steps that `play` then runs.
    #[schemars(schema_with = "map_or_list::<Steps>")]
    pub actions: Table<Steps>,
    /// Steps that run once, after the pieces are placed.
    pub setup: Option<Steps>,
    /// Steps that run before each round's decision.
    pub round_start: Option<Steps>,
    /// Steps that run once for each register.
    pub turn: Option<Steps>,
    /// Steps that run after a round's last turn.
    pub round_end: Option<Steps>,
    /// Named steps. A phase starts with no subject, and events carry its name.
    pub phases: Table<Steps>,
    /// Named steps that keep their caller's subject and phase.
    pub procedures: Table<Steps>,
    /// Each seat's score, with its piece as the subject.
    pub score: Option<Text>,
    /// Tests that always hold, and that a seat may rely on when it guesses what is hidden.
    pub clues: Tests,
    /// What best play means, for `solve` and the `search` bot.
    pub best: BestSpec,
    /// Keys for `play`: a character, or `up`, `down`, `left`, `right` or `space`, and its action.
    pub keys: Table<Text>,
    /// How to call Lua bots that were written for another program.
    pub lua: Option<LuaSpec>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GridSpec {
    /// Columns, when no board is drawn.
    pub width: Option<Text>,
    /// Rows, when no board is drawn.
    pub height: Option<Text>,
    /// What a step off the board does: `block` (the default), `clamp`, `wrap`, `open`, or a tile to enter.
    pub edge: Option<Text>,
    /// Whether short rows are padded with ground.
    pub ragged: bool,
    /// The cells that touch each cell: `4` (the default), `8` or `hex`.
    pub neighbours: Option<Text>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatsSpec {
    /// The number of seats.
    pub count: Text,
    /// The variables of each seat, each with its starting value.
    #[serde(default)]
    #[schemars(schema_with = "map_or_list::<VariableSpec>")]
    pub vars: Table<VariableSpec>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TileSpec {
    /// How boards write it. May hold `{dir}`, and one of `{number}`, `{digits}`, `{value}` and `{letter}`.
    pub symbol: OneOrMany<Text>,
    /// How pictures draw it: a colour and a shape, such as `red triangle`.
    pub look: Option<Text>,
    /// The kind that it becomes on a mirrored board, and that becomes it.
    pub mirror: Option<Text>,
    /// A test on whatever comes in: when it holds, the step or beam stops.
    pub blocks: Tests,
    /// Whether solid pieces may pile up here.
    pub shared: bool,
    /// Steps for a piece that arrives.
    pub entering: Option<Steps>,
    /// A test on its cell: while it holds, the seat that is the `viewer` does not see the tile.
    pub hidden: Tests,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PieceSpec {
    /// How boards write it. May hold `{dir}` for its facing, and a placeholder for a number, as a tile's may.
    pub symbol: OneOrMany<Text>,
    /// How pictures draw it: a colour and a shape, such as `green disc`.
    pub look: Option<Text>,
    /// The kind that it becomes on a mirrored board, and that becomes it.
    pub mirror: Option<Text>,
    /// For pieces that seats own: a symbol for each seat, or a map with its `symbol` and `look`.
    pub sides: Vec<Placed<Either<Never, SideSpec>>>,
    /// Whether touching cells that are drawn with one symbol are one piece.
    pub rigid: bool,
    /// A test on the piece: while it holds, the seat that is the `viewer` does not see it.
    pub hidden: Tests,
    /// Whether a player steers each piece of this kind.
    pub seat: bool,
    /// How many are placed, unless the board or scenario has this kind.
    pub count: Option<Text>,
    /// The cell for each one placed or spawned. The default is a random empty ground cell; `none` is off the board.
    pub place: Option<Text>,
    /// The direction that it starts out facing.
    pub facing: Option<Text>,
    /// Whether it never shares a cell with another solid piece.
    pub solid: bool,
    /// The longest line of solid pieces that it can push. The default is 0.
    pub pushes: Option<Text>,
    /// A test of whether others can push it. The default is true.
    pub pushable: Tests,
    /// Its variables, each with its starting value.
    #[schemars(schema_with = "map_or_list::<VariableSpec>")]
    pub vars: Table<VariableSpec>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SideSpec {
    /// How boards write this seat's pieces of the kind.
    pub symbol: Text,
    /// How pictures draw them. What it leaves out is as in the kind's `look`.
    pub look: Option<Text>,
}

pub(crate) type VariableSpec = Placed<Either<Never, BoundedSpec>>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoundedSpec {
    /// The starting value.
    pub start: Text,
    /// The least that a number can be.
    pub min: Option<Text>,
    /// The most that a number can be.
    pub max: Option<Text>,
    /// What a variable that starts as `none` holds.
    #[serde(rename = "type")]
    pub holds: Option<Holds>,
    /// A test: while it holds, the seat that is the `viewer` does not see the value.
    #[serde(default)]
    pub hidden: Tests,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Holds {
    Cell,
    Direction,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BestSpec {
    /// What a seat plays for.
    pub aim: Option<Aim>,
    /// The most that the score can still reach, or the fewest turns still needed. It must never be too pessimistic.
    pub bound: Option<Text>,
    /// How promising a position is for a seat: higher is better. It guides the search and proves nothing.
    pub estimate: Option<Text>,
}

/// What a seat plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum Aim {
    /// The highest score when the game ends.
    #[serde(rename = "most score")]
    MostScore,
    /// To be the winner, as soon as possible.
    #[serde(rename = "fewest turns")]
    FewestTurns,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LuaSpec {
    /// The function that such a bot defines.
    pub call: Text,
    /// What it is passed: `board` for rows of symbols, or any expression.
    #[serde(default)]
    pub arguments: Vec<Text>,
    /// Actions that the whole reply may name, in either case.
    #[serde(default)]
    pub exactly: Vec<Text>,
    /// For other replies: from each group, the first text found anywhere in the reply. Joined, they name the action.
    #[serde(default)]
    pub spelling: Vec<Vec<Text>>,
    /// The action for a reply that names none.
    pub otherwise: Option<Text>,
    /// Globals that the other program uses, and a bot should leave alone.
    #[serde(default)]
    pub reserved: Vec<Text>,
}
