//! The `decision` section as written.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Steps, Table, Tests, map_or_list};
use crate::yaml::{Either, Never, Placed, Text};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DecisionSpec {
    /// `true` if seats take turns, one to a round; or a map with the seat that moves `first`.
    pub turns: Option<Placed<Either<Never, TurnsSpec>>>,
    /// A test on each seat's piece: one that fails it decides nothing this round.
    #[serde(rename = "if")]
    pub test: Tests,
    /// Actions in a program, and so turns in a round. The default is 1.
    pub registers: Option<Text>,
    /// Deals each seat a number for each register, to share among its actions.
    pub deal: Option<Placed<DealSpec>>,
    /// One shared deck: for each action, the numbers on its cards.
    #[schemars(schema_with = "map_or_list::<Placed<Either<Vec<i32>, Cards>>>")]
    pub deck: Table<Placed<Either<Vec<i32>, Cards>>>,
    /// Whether each seat has a copy of the `deck` to itself, and keeps its hand and its discards from round to round.
    pub own_decks: Option<Placed<bool>>,
    /// How many cards a seat is dealt. The default is one for each register.
    pub hand: Option<Text>,
    /// How many registers, counted from the last, keep their cards from the round before.
    pub locked: Option<Text>,
    /// Questions that a seat answers with its program. Each has `choices`, and steps that run before the first turn.
    #[schemars(schema_with = "map_or_list::<Steps>")]
    pub ask: Table<Steps>,
    /// The action of a seat whose bot has failed. The default is the first that is legal.
    pub default: Option<Text>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DealSpec {
    /// The lowest number dealt.
    pub min: Text,
    /// The highest number dealt.
    pub max: Text,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TurnsSpec {
    /// The number of the seat that moves first.
    pub first: Text,
}

/// Cards with evenly spaced numbers.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cards {
    /// The first card's number.
    pub from: i32,
    /// The last card's number.
    pub to: i32,
    /// The gap between numbers. The default is 1.
    pub by: Option<u16>,
}
