//! Why a rule did nothing.

use std::collections::HashMap;
use std::fmt;

use serde::Serialize;

use super::event::{Change, Event, PieceName};
use crate::limits::{MAX_EXPLAINED_CELLS, MAX_EXPLAINED_PIECES};

/// What came of one test, for one subject.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Explanation {
    pub phase: String,
    pub subject: Option<String>,
    /// What the test is written under, such as `if`.
    pub key: &'static str,
    /// The action, question or kind that has the test.
    pub owner: Option<String>,
    pub why: String,
    /// As `file:line:column`.
    pub place: String,
    /// How many of the turn's events came before it.
    pub after_events: usize,
    /// How many later times in the turn are not told.
    pub more: usize,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "? {}: ", self.phase)?;
        if let Some(subject) = &self.subject {
            write!(f, "{subject}: ")?;
        }
        write!(f, "{} (`{}`", self.why, self.key)?;
        if let Some(owner) = &self.owner {
            write!(f, " of `{owner}`")?;
        }
        write!(f, " at {})", self.place)?;
        if self.more > 0 {
            write!(f, ", and {} more like it", self.more)?;
        }
        Ok(())
    }
}

/// What is to be explained. An empty list leaves nothing out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Focus {
    pub turns: Vec<u32>,
    pub phases: Vec<String>,
    /// Each as [`names_piece`] takes it.
    pub pieces: Vec<String>,
}

/// Whether a piece has this kind, this id, or both as `kind#id`.
pub(crate) fn names_piece(name: &str, piece: &PieceName) -> bool {
    let (kind, id) = name.split_once('#').unwrap_or(("", name));
    name == piece.kind || id.parse() == Ok(piece.id) && (kind.is_empty() || kind == piece.kind)
}

/// The explanations of one turn, as they are gathered.
#[derive(Default)]
pub(crate) struct Findings {
    pub focus: Focus,
    /// Each with the entering of a tile that came just before it, which leaves the trace if nothing comes of it.
    found: Vec<(Explanation, Option<Event>)>,
    /// By test: how often it has been told, and where in `found` it was last.
    told: HashMap<usize, (usize, usize)>,
}

impl Findings {
    /// Whether a test with these `pieces` among its subjects is to be told. If so, [`Findings::add`] must follow.
    pub fn wants(
        &mut self,
        test: usize,
        phase: &str,
        pieces: &[PieceName],
        is_of_a_piece: bool,
    ) -> bool {
        let Focus {
            phases,
            pieces: names,
            ..
        } = &self.focus;
        let is_named = |name: &String| pieces.iter().any(|piece| names_piece(name, piece));
        let is_its_phase = phases.is_empty() || phases.iter().any(|name| name == phase);
        let is_its_piece = names.is_empty() || names.iter().any(is_named);
        if !is_its_phase || !is_its_piece {
            return false;
        }
        let most = if is_of_a_piece {
            MAX_EXPLAINED_PIECES
        } else {
            MAX_EXPLAINED_CELLS
        };
        let (times, last) = self.told.entry(test).or_default();
        if *times == most {
            self.found[*last].0.more += 1;
            return false;
        }
        (*times, *last) = (*times + 1, self.found.len());
        true
    }

    /// `events` are those of the turn so far.
    pub fn add(&mut self, explanation: Explanation, events: &[Event]) {
        let entering = events
            .last()
            .filter(|it| matches!(it.change, Change::Enter { .. }));
        self.found.push((explanation, entering.cloned()));
    }

    /// Ends a turn that had these `events` in all.
    pub fn take(&mut self, events: &[Event]) -> Vec<Explanation> {
        self.told.clear();
        let settle = |(mut explanation, entering): (Explanation, Option<Event>)| {
            if entering.is_some() && events.get(explanation.after_events - 1) != entering.as_ref() {
                explanation.after_events -= 1;
            }
            explanation
        };
        self.found.drain(..).map(settle).collect()
    }
}
