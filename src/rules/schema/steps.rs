//! Steps as written.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Table, map_or_list};
use crate::yaml::{Either, Node, OneOrMany, Placed, Text};

/// A test, or a list of tests that must all hold.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct Tests(Option<OneOrMany<Text>>);

impl std::ops::Deref for Tests {
    type Target = [Text];

    fn deref(&self) -> &[Text] {
        self.0.as_deref().unwrap_or_default()
    }
}

/// Each verb, with the options that belong to it.
pub(crate) const VERBS: [(&str, &[&str]); 12] = [
    ("move", &["steps", "cause", "together"]),
    ("jump", &[]),
    ("face", &[]),
    ("spawn", &["at", "facing", "number", "owner"]),
    ("paint", &["at", "dir", "number"]),
    ("erase", &["at"]),
    ("set", &[]),
    ("beam", &["hit", "from", "range", "pierce"]),
    ("note", &[]),
    ("next", &[]),
    ("end", &["winner"]),
    ("do", &[]),
];

/// One step, a list of steps, or a name: a phase, a procedure, `play`, `lift`, `remove` or `again`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(crate) struct Steps(pub Placed<Either<Vec<Steps>, Box<StepSpec>>>);

impl Steps {
    /// `None` for a name or a list.
    pub fn spec(&self) -> Option<&StepSpec> {
        match &self.0.value {
            Either::Map(spec) => Some(spec),
            _ => None,
        }
    }
}

/// One verb with its options, and any of `repeat`, `for`, `order` and `if`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct StepSpec {
    /// Runs the rest this many times.
    pub repeat: Option<Text>,
    /// Runs the rest with each member as the subject: `KINDS`, or `KINDS where TEST`.
    #[serde(rename = "for")]
    pub each: Option<Text>,
    /// The order of the members: `highest N` or `lowest N`, or a list of them.
    pub order: OneOrMany<Text>,
    /// Runs the verb only if this holds.
    #[serde(rename = "if")]
    pub test: Tests,
    /// Steps to run where `if` does not hold.
    #[serde(rename = "else")]
    pub otherwise: Option<Steps>,

    /// Steps the subject in this direction, with any line that it pushes.
    #[serde(rename = "move")]
    pub move_to: Option<Text>,
    /// For `move`: how many cells. `unlimited` goes on until blocked.
    pub steps: Option<Text>,
    /// For `move`: what tiles see as the `cause`: `own`, `pushed` or `carried`.
    pub cause: Option<Text>,
    /// For `move`: all members of `for` go one cell at once, and never push.
    pub together: Option<Placed<Together>>,
    /// Puts the subject on this cell.
    pub jump: Option<Text>,
    /// Turns the subject to this direction.
    pub face: Option<Text>,
    /// Adds a piece of this kind.
    pub spawn: Option<Text>,
    /// For `spawn`, `paint` and `erase`: the cell.
    pub at: Option<Text>,
    /// For `spawn`: the new piece's direction.
    pub facing: Option<Text>,
    /// For `spawn`: the seat that owns the new piece. The default is the seat that is acting.
    pub owner: Option<Text>,
    /// Adds this tile to the subject's cell.
    pub paint: Option<Text>,
    /// For `paint`: the tile's direction.
    pub dir: Option<Text>,
    /// For `paint` and `spawn`: the number that the tile or piece carries.
    pub number: Option<Text>,
    /// Takes this tile off the subject's cell.
    pub erase: Option<Text>,
    /// Works out every value, then assigns them to these variables.
    #[schemars(schema_with = "map_or_list::<Text>")]
    pub set: Option<Placed<Table<Text>>>,
    /// Sends a beam in this direction.
    pub beam: Option<Text>,
    /// For `beam`: steps for each piece that it hits.
    pub hit: Option<Steps>,
    /// For `beam`: its first cell. The default is the one after the subject's.
    pub from: Option<Text>,
    /// For `beam`: the most cells that it covers.
    pub range: Option<Text>,
    /// For `beam`: whether it goes on through the pieces that it hits.
    pub pierce: Option<Text>,
    /// Writes these words in the trace, after the subject's name.
    pub note: Option<Text>,
    /// Where seats take turns, gives the next one to this seat.
    pub next: Option<Text>,
    /// Ends the game at once, with this outcome.
    pub end: Option<Text>,
    /// For `end`: the seat that wins, or a set of seats.
    pub winner: Option<Text>,
    /// Runs other steps.
    #[serde(rename = "do")]
    pub run: Option<Steps>,
    // The bare words are read as keys only so that the checker can say how to write them.
    #[schemars(skip)]
    pub play: Option<Text>,
    #[schemars(skip)]
    pub lift: Option<Text>,
    #[schemars(skip)]
    pub remove: Option<Text>,

    /// For an action or a question: names, each with the value that `choice` then has.
    #[schemars(schema_with = "map_or_list::<Text>")]
    pub choices: Option<Placed<Table<Text>>>,
    /// For an action: the pieces or cells that the move picks one of, to be the subject.
    pub pick: Option<Text>,
    /// For an action with `pick`: the cells of which the move also names one, which rules read as `to`.
    pub to: Option<Text>,
    /// For an action: a test that must hold for it to be chosen.
    pub legal: Tests,
    /// For an action: a test that must hold once its steps have run, for it to be chosen.
    pub leaves: Tests,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Together {
    /// What solid pieces do that are bound for one cell.
    pub contest: Contest,
    /// What two solid pieces do that would change places.
    pub swap: Swap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Contest {
    /// None of them moves.
    #[default]
    Stay,
    /// The first in order may go.
    First,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Swap {
    /// Neither moves.
    #[default]
    Stay,
    /// They pass through each other.
    Pass,
}

/// A variant's changes to an inherited list of steps. A step goes by the name that it runs, its verb, or its number.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ListEdit {
    /// Steps to run before all others.
    pub first: Option<Node>,
    /// Steps to run after all others.
    pub last: Option<Node>,
    /// For a step in the list: steps to run before it.
    pub before: Table<Node>,
    /// For a step in the list: steps to run after it.
    pub after: Table<Node>,
    /// For a step in the list: steps to run in its place.
    pub instead_of: Table<Node>,
}
