//! A scenario's `expect:`, and how a game measures up to it.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::scenario::{Scenario, ValueSpec};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{PieceState, Position, Value};
use crate::limits::MAX_ERRORS;
use crate::rules::RuleSet;
use crate::trace::Trace;
use crate::yaml::{Either, Never, Node, Place, Placed, Shape, Text};

/// A piece's `at`, `facing` and variables; or the word `removed`.
type Values = Placed<Either<Never, IndexMap<Text, Option<ValueSpec>>>>;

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
    /// For a turn's number, `start` or `end`: values of pieces, each named `KIND#ID` or `KIND`, and of the `game`.
    pub after: IndexMap<Text, IndexMap<Text, Values>>,
}

/// Keeps a `null` that is written apart from a key that is not.
fn written<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Node>, D::Error> {
    Node::deserialize(deserializer).map(Some)
}

/// What `expect:` asks about, with its names checked.
enum Subject<'a> {
    Game,
    Piece { kind: &'a str, id: Option<u32> },
}

impl Scenario {
    /// Whether checking `expect:` needs the position after every turn.
    pub fn expects_positions(&self) -> bool {
        self.file
            .expect
            .iter()
            .flat_map(|expect| expect.after.keys())
            .any(|moment| moment.parse::<u32>().is_ok())
    }

    /// Reports what `expect:` says that no game of these rules could make sense of.
    pub(super) fn check_expectations(&self, rules: &RuleSet) -> Result<()> {
        let Some(expect) = &self.file.expect else {
            return Ok(());
        };
        let mut problems = vec![];
        let error = |place: Place, message: String| self.documents.error(place, message);
        if let Some(winner) = expect
            .winner
            .as_ref()
            .filter(|winner| read_winner(winner).is_none())
        {
            problems.push(error(
                winner.place,
                "the winner is a seat's number, or `none`".to_owned(),
            ));
        }
        for (moment, subjects) in &expect.after {
            if !matches!(moment.as_str(), "start" | "end") && moment.parse::<u32>().is_err() {
                problems.push(error(
                    moment.place,
                    format!("`{moment}` is not a turn's number, `start` or `end`"),
                ));
            }
            for (name, values) in subjects {
                problems.extend(self.check_subject(rules, name, values).err());
                if problems.len() >= MAX_ERRORS {
                    return Error::unless_empty(problems);
                }
            }
        }
        Error::unless_empty(problems)
    }

    fn check_subject(
        &self,
        rules: &RuleSet,
        name: &Text,
        values: &Values,
    ) -> Result<(), Diagnostic> {
        let error = |place: Place, message: String| self.documents.error(place, message);
        let known: Vec<&str> = match read_subject(name) {
            Some(Subject::Game) => rules
                .globals
                .iter()
                .map(|(variable, _)| variable.name.as_str())
                .collect(),
            Some(Subject::Piece { kind, .. }) if rules.piece_kind(kind).is_some() => {
                let vars = rules
                    .pieces
                    .iter()
                    .filter(|it| *it.name == kind)
                    .flat_map(|kind| &kind.vars);
                ["at", "facing"]
                    .into_iter()
                    .chain(vars.map(|&(slot, _)| rules.slots[slot].name.as_str()))
                    .collect()
            }
            _ => {
                let kind = name.split('#').next().unwrap_or_default();
                return Err(error(name.place, format!("`{name}` names no piece"))
                    .suggest(kind, rules.pieces.iter().map(|kind| &kind.name))
                    .hint("write `KIND#ID` as traces do, `KIND` for the only one, or `game`"));
            }
        };
        let values = match &values.value {
            Either::Map(values) => values,
            Either::Text(word) if word == "removed" && **name != "game" => return Ok(()),
            _ => {
                return Err(error(
                    values.place,
                    "write values, as in `{ at: [1, 2] }`, or `removed`".to_owned(),
                ));
            }
        };
        for (key, value) in values {
            if !known.contains(&key.as_str()) {
                return Err(
                    error(key.place, format!("`{name}` has no `{key}`")).suggest(key, known)
                );
            }
            let value = self.value(key, value.as_ref());
            if Value::parse(value.text()).is_none() {
                let hint = "write a whole number, `true`, `false`, a direction, `[x, y]` or `none`";
                return Err(Diagnostic::at(
                    value.clone(),
                    format!("`{}` is not a value", value.text()),
                )
                .hint(hint));
            }
        }
        Ok(())
    }

    /// The ways in which a game is not what `expect:` says. See [`Scenario::expects_positions`].
    pub fn unmet_expectations(&self, trace: &Trace) -> Vec<Diagnostic> {
        let Some(expect) = &self.file.expect else {
            return vec![];
        };
        let ending = &trace.end.ending;
        let mut unmet = vec![];
        let mut compare = |place: Place, what: &str, wanted: String, found: String| {
            if wanted != found && unmet.len() < MAX_ERRORS {
                unmet.push(self.documents.error(
                    place,
                    format!("expected {what} to be {wanted}, but found {found}"),
                ));
            }
        };
        let seat =
            |seat: Option<usize>| seat.map_or("none".to_owned(), |seat| format!("seat {seat}"));
        if let Some(outcome) = &expect.outcome {
            compare(
                outcome.place,
                "the outcome",
                format!("`{outcome}`"),
                format!("`{}`", ending.outcome),
            );
        }
        if let Some(winner) = &expect.winner {
            compare(
                winner.place,
                "the winner",
                seat(read_winner(winner).flatten()),
                seat(ending.winner),
            );
        }
        if let Some(turns) = &expect.turns {
            compare(
                turns.place,
                "the number of turns",
                turns.value.to_string(),
                ending.turns.to_string(),
            );
        }
        if let Some(scores) = &expect.scores {
            compare(
                scores.place,
                "the scores",
                format!("{:?}", scores.value),
                format!("{:?}", ending.scores),
            );
        }
        for (moment, subjects) in &expect.after {
            let (position, when) = match (moment.as_str(), moment.parse::<usize>()) {
                ("start", _) | (_, Ok(0)) => (Some(&trace.start.state), "at the start".to_owned()),
                (_, Ok(turn)) => (
                    trace.turns.get(turn - 1).and_then(|it| it.state.as_ref()),
                    format!("after turn {turn}"),
                ),
                _ => (Some(&trace.end.state), "at the end".to_owned()),
            };
            let Some(position) = position else {
                compare(
                    moment.place,
                    "the number of turns",
                    format!("at least {moment}"),
                    ending.turns.to_string(),
                );
                continue;
            };
            for (name, values) in subjects {
                let pieces = pieces_named(position, name);
                let Either::Map(values) = &values.value else {
                    let found = if pieces.is_empty() {
                        "removed"
                    } else {
                        "it in the game"
                    };
                    compare(
                        name.place,
                        &format!("`{name}` {when}"),
                        "removed".to_owned(),
                        found.to_owned(),
                    );
                    continue;
                };
                if **name != "game" && pieces.len() != 1 {
                    compare(
                        name.place,
                        &format!("the number of `{name}` {when}"),
                        "1".to_owned(),
                        pieces.len().to_string(),
                    );
                    continue;
                }
                for (key, wanted) in values {
                    let wanted = Value::parse(self.value(key, wanted.as_ref()).text());
                    let [wanted, found] =
                        [wanted, value_of(position, pieces.first().copied(), key)].map(|value| {
                            value.map_or("missing".to_owned(), |value| value.to_string())
                        });
                    compare(
                        key.place,
                        &format!("`{key}` of `{name}` {when}"),
                        wanted,
                        found,
                    );
                }
            }
        }
        unmet
    }
}

fn read_winner(winner: &Node) -> Option<Option<usize>> {
    match &winner.shape {
        Shape::Null => Some(None),
        Shape::Text(text) if text == "none" => Some(None),
        Shape::Text(text) => text.parse().ok().map(Some),
        _ => None,
    }
}

fn read_subject(name: &str) -> Option<Subject<'_>> {
    Some(match name.split_once('#') {
        None if name == "game" => Subject::Game,
        None => Subject::Piece {
            kind: name,
            id: None,
        },
        Some((kind, id)) => Subject::Piece {
            kind,
            id: Some(id.parse().ok()?),
        },
    })
}

fn pieces_named<'a>(position: &'a Position, name: &str) -> Vec<&'a PieceState> {
    let Some(Subject::Piece { kind, id }) = read_subject(name) else {
        return vec![];
    };
    position
        .pieces
        .iter()
        .filter(|piece| piece.kind == kind && id.is_none_or(|id| id == piece.id))
        .collect()
}

fn value_of(position: &Position, piece: Option<&PieceState>, name: &str) -> Option<Value> {
    let Some(piece) = piece else {
        return position.vars.get(name).copied();
    };
    piece.vars.get(name).copied().or(match name {
        "at" => Some(piece.at.map_or(Value::None, Value::Cell)),
        "facing" => Some(piece.facing.map_or(Value::None, Value::Direction)),
        _ => None,
    })
}
