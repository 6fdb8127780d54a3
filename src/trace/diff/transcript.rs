//! A trace as the lines of its text form. Every form can be brought to this, so traces are compared in it.

use std::fmt;

use crate::engine::{Event, Position};
use crate::trace::{End, Record, Start, Trace, Turn, position_lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Start,
    Turn { round: u32, turn: u32 },
    End,
}

impl Moment {
    pub(super) fn of_turn(&Turn { round, turn, .. }: &Turn) -> Self {
        Self::Turn { round, turn }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("start"),
            Self::Turn { round, turn } => write!(f, "round {round}, turn {turn}"),
            Self::End => f.write_str("end"),
        }
    }
}

/// The lines of one record, without their indentation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Section {
    pub moment: Moment,
    pub events: Vec<String>,
    /// After the events. Empty if the trace does not show it.
    pub position: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Transcript {
    /// The start, each turn, and the end. So a turn's number is its index.
    pub sections: Vec<Section>,
    pub result: String,
    /// If it was read from JSON Lines, which say a little more than the text does.
    pub records: Option<Trace>,
}

impl Section {
    pub fn of(record: &Record) -> Self {
        match record {
            Record::Start(start) => Self::of_start(start),
            Record::Turn(turn) => Self::of_turn(turn),
            Record::End(end) => Self::of_end(end),
        }
    }

    fn of_start(start: &Start) -> Self {
        Self::new(Moment::Start, &[], Some(&start.state))
    }

    fn of_turn(turn: &Turn) -> Self {
        Self::new(Moment::of_turn(turn), &turn.events, turn.state.as_ref())
    }

    fn of_end(end: &End) -> Self {
        Self::new(Moment::End, &end.events, Some(&end.state))
    }

    fn new(moment: Moment, events: &[Event], position: Option<&Position>) -> Self {
        let lines = position
            .into_iter()
            .flat_map(position_lines)
            .map(|line| line.trim_end().to_owned());
        let events = events
            .iter()
            .map(|event| event.to_string().trim_end().to_owned());
        Self {
            moment,
            events: events.collect(),
            position: lines.collect(),
        }
    }
}

impl Transcript {
    pub fn of(trace: &Trace) -> Self {
        let sections = std::iter::once(Section::of_start(&trace.start))
            .chain(trace.turns.iter().map(Section::of_turn))
            .chain([Section::of_end(&trace.end)]);
        Self {
            sections: sections.collect(),
            result: trace.end.ending.to_string(),
            records: None,
        }
    }
}

/// An event's phase, and the rest of its line.
pub(crate) fn split_event(line: &str) -> (&str, &str) {
    line.split_once(": ").unwrap_or(("", line))
}

/// The `kind#id` that a text starts with, and what follows it.
pub(crate) fn split_piece(text: &str) -> Option<(&str, &str)> {
    text.split_once(' ').filter(|(name, _)| is_piece_name(name))
}

pub(super) fn is_piece_name(word: &str) -> bool {
    let is_name = |kind: &str| kind.starts_with(|c: char| c.is_alphabetic() || c == '_');
    word.rsplit_once('#')
        .is_some_and(|(kind, id)| is_name(kind) && id.parse::<u32>().is_ok())
}
