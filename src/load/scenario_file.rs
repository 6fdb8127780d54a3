//! The keys of a scenario file. The comments on these types are what editors show.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::notation::MovesSpec;
use crate::yaml::{Either, Never, Node, OneOrMany, Placed, Text};

/// A number, `true` or `false`, a direction, `none`, or a cell as `[x, y]`.
pub(crate) type ValueSpec = Placed<Either<Vec<Text>, Never>>;

/// A gridrules scenario: one game, ready to replay.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScenarioFile {
    /// The version of the scenario format: 1.
    #[expect(dead_code, reason = "it is tested before the rest is read")]
    pub format: Option<Text>,
    /// What the scenario shows.
    #[cfg_attr(
        not(feature = "tools"),
        expect(dead_code, reason = "it is for the file's readers")
    )]
    pub about: Option<Text>,
    /// A built-in rule set's name, or a path from this file. A list applies variants of one base together.
    pub rules: Placed<OneOrMany<Text>>,
    /// A built-in board's name, or a path from this file. `FILE#3` is a file's third board.
    pub board: Option<Text>,
    /// The board's own text, after `grid: |`.
    pub grid: Option<Text>,
    /// The seed of everything random. The default is 0.
    pub seed: Option<u64>,
    /// Parameters.
    #[serde(default)]
    pub set: IndexMap<Text, Option<ValueSpec>>,
    /// The game's variables, where they differ from the usual starting values.
    #[serde(default)]
    pub vars: IndexMap<Text, Option<ValueSpec>>,
    /// The rules' `round` and `turn` count on as if so many rounds had been played already.
    pub rounds_before: Option<u32>,
    /// Pieces, in seat order. They replace the board's and the rule set's own pieces of the same kinds.
    #[serde(default)]
    pub pieces: Vec<Placed<PieceSpec>>,
    /// An item for each round, with a program for each seat. With one seat it may be a single text.
    pub moves: Option<MovesSpec>,
    /// Who plays on when the moves run out.
    pub then: Option<ScenarioBot>,
    /// Stops the game after this many turns, with the outcome `turn limit`.
    pub max_turns: Option<u32>,
    /// What must be true of the game. Updating a snapshot never overrides it.
    pub expect: Option<ExpectSpec>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceSpec {
    /// A kind of piece in the rule set.
    pub kind: Text,
    /// Its cell, `[x, y]`, from `[0, 0]` at the top left. `null` is off the board.
    #[serde(deserialize_with = "Option::deserialize")]
    pub at: Option<[u16; 2]>,
    /// The direction that it faces.
    pub facing: Option<Text>,
    /// Its variables, where they differ from the usual starting values.
    #[serde(default)]
    pub vars: IndexMap<Text, Option<ValueSpec>>,
}

/// A piece's `at`, `facing` and variables; the word `removed`; or a board's rows.
pub(crate) type Values = Placed<Either<Never, IndexMap<Text, Option<ValueSpec>>>>;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ExpectSpec {
    /// How the game ends.
    pub outcome: Option<Text>,
    /// The seat that wins, or `none`.
    #[serde(deserialize_with = "written")]
    pub winner: Option<Node>,
    /// The number of turns played.
    pub turns: Option<Placed<u32>>,
    /// Each seat's score.
    pub scores: Option<Placed<Vec<i32>>>,
    /// For a turn's number, `start` or `end`: values of pieces, each named `KIND#ID` or `KIND`, and of the `game`; and the `board`.
    pub after: IndexMap<Text, IndexMap<Text, Values>>,
    /// For a round's number, and under it a seat's: what the seat is offered, or `none` if it decides nothing.
    pub offers: IndexMap<Text, IndexMap<Text, Placed<Either<Never, OfferSpec>>>>,
    /// Every card of the deck, in any order.
    pub deck: Option<Words>,
}

/// A list of words, or one text with spaces between them.
pub(crate) type Words = ValueSpec;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct OfferSpec {
    /// How many registers it fills.
    registers: Option<Words>,
    /// How many cards it is dealt.
    cards: Option<Words>,
    /// Its cards, or else its legal actions, in any order.
    legal: Option<Words>,
    /// The numbers that it is dealt, in order.
    numbers: Option<Words>,
    /// The cards that its last registers keep, in order.
    locked: Option<Words>,
    /// The questions that it is asked.
    questions: Option<Words>,
    /// Every answer that it may give, in order, each as `QUESTION=ANSWER`.
    answers: Option<Words>,
}

impl OfferSpec {
    pub fn values(&self) -> [Option<&Words>; 7] {
        [
            &self.registers,
            &self.cards,
            &self.legal,
            &self.numbers,
            &self.locked,
            &self.questions,
            &self.answers,
        ]
        .map(Option::as_ref)
    }
}

/// Keeps a `null` that is written apart from a key that is not.
fn written<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Node>, D::Error> {
    Node::deserialize(deserializer).map(Some)
}

/// Only a bot whose play is the same in every release.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ScenarioBot {
    Random,
}
