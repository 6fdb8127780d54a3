//! The records of a trace. Their serde form is the JSON Lines format.

use serde::{Deserialize, Serialize};

use super::ending::Ending;
use crate::engine::{Event, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum Record {
    Start(Start),
    Turn(Turn),
    End(End),
}

impl Record {
    pub fn events(&self) -> &[Event] {
        match self {
            Self::Start(_) => &[],
            Self::Turn(turn) => &turn.events,
            Self::End(end) => &end.events,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub format: u32,
    pub state: Position,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub turn: u32,
    pub round: u32,
    /// A round's first turn also has the events of `round_start`.
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct End {
    #[serde(flatten)]
    pub ending: Ending,
    /// What happened in a round that never came to a turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    pub state: Position,
}

/// A whole game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trace {
    pub start: Start,
    pub turns: Vec<Turn>,
    pub end: End,
}

impl Trace {
    /// `None` unless the records are a start, turns, and an end.
    pub fn from_records(mut records: Vec<Record>) -> Option<Self> {
        let Record::End(end) = records.pop()? else {
            return None;
        };
        let mut records = records.into_iter();
        let Record::Start(start) = records.next()? else {
            return None;
        };
        let turns = records.map(|record| {
            if let Record::Turn(turn) = record {
                Some(turn)
            } else {
                None
            }
        });
        Some(Self {
            start,
            turns: turns.collect::<Option<_>>()?,
            end,
        })
    }
}
