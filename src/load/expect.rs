//! Checks that a scenario's `expect:` makes sense under its rules, before any game is played.

use super::scenario::Scenario;
use super::scenario_file::Values;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::Value;
use crate::limits::MAX_ERRORS;
use crate::rules::RuleSet;
use crate::yaml::{Either, Node, Place, Shape, Text};

/// What `expect:` asks about, with its names checked.
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) enum Subject<'a> {
    Game,
    Piece { kind: &'a str, id: Option<u32> },
}

impl Scenario {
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
        for (round, seats) in &expect.offers {
            if !matches!(round.parse::<u32>(), Ok(1..)) {
                problems.push(error(
                    round.place,
                    format!("`{round}` is not a round's number, which counts from 1"),
                ));
            }
            for (seat, offer) in seats {
                if seat.parse::<usize>().is_err() {
                    problems.push(error(
                        seat.place,
                        format!("`{seat}` is not a seat's number"),
                    ));
                }
                let is_sound = match &offer.value {
                    Either::Map(spec) => spec.values().iter().any(Option::is_some),
                    other => matches!(other, Either::Text(word) if word == "none"),
                };
                if !is_sound {
                    problems.push(error(
                        offer.place,
                        "write what is offered, as in `{ cards: 9 }`, or `none`".to_owned(),
                    ));
                }
            }
        }
        problems.truncate(MAX_ERRORS);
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
        if let Some(rows) = read_drawing(name, values) {
            return self.require_rows("board", &rows);
        }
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
}

pub(crate) fn read_winner(winner: &Node) -> Option<Option<usize>> {
    match &winner.shape {
        Shape::Null => Some(None),
        Shape::Text(text) if text == "none" => Some(None),
        Shape::Text(text) => text.parse().ok().map(Some),
        _ => None,
    }
}

pub(crate) fn read_subject(name: &str) -> Option<Subject<'_>> {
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

/// The rows, if an entry under `after` draws the board. A kind of piece may be called `board` too.
pub(crate) fn read_drawing(name: &str, values: &Values) -> Option<Text> {
    match &values.value {
        Either::Text(rows) if name == "board" && rows != "removed" => Some(Text {
            value: rows.clone(),
            place: values.place,
        }),
        _ => None,
    }
}
