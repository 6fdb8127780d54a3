//! Holds a game to its scenario's `expect:`. It keeps only what is asked about, however long the game is.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use super::drawing;
use super::offers::{self, Aspect};
use crate::diagnostic::Diagnostic;
use crate::engine::{Change, Game, PieceState, Position, Value};
use crate::limits::MAX_ERRORS;
use crate::load::{
    ExpectSpec, Scenario, Subject, Values, Words, read_drawing, read_subject, read_winner,
};
use crate::players::{Detail, Recording};
use crate::trace::{End, Record};
use crate::yaml::{Either, Place, Text};

pub(crate) struct Judge<'a> {
    game: &'a Game,
    scenario: &'a Scenario,
    expect: &'a ExpectSpec,
    /// For each turn that is asked about, the position after it, once it has been played. The start is 0.
    positions: HashMap<u32, Option<Position>>,
    /// By kind, the id of every piece that the game has had.
    pieces_seen: HashMap<String, HashSet<u32>>,
    unmet: Vec<Diagnostic>,
}

impl<'a> Judge<'a> {
    /// `None` if the scenario expects nothing.
    pub fn of(scenario: &'a Scenario, game: &'a Game) -> Option<Self> {
        let expect = scenario.file.expect.as_ref()?;
        let turns = expect.after.keys().filter_map(|moment| turn_of(moment));
        Some(Self {
            game,
            scenario,
            expect,
            positions: turns.map(|turn| (turn, None)).collect(),
            pieces_seen: HashMap::new(),
            unmet: vec![],
        })
    }

    /// What must be recorded of the game.
    pub fn detail(&self) -> Detail {
        Detail {
            positions: self.positions.keys().any(|&turn| turn > 0),
            offers_in_rounds: self
                .expect
                .offers
                .keys()
                .flat_map(|it| it.parse())
                .collect(),
        }
    }

    /// Give it each record of the game, in order.
    pub fn follow(&mut self, record: &Record) {
        for event in record.events() {
            if let Change::Spawn { state } = &event.change {
                self.note_piece(state);
            }
        }
        let (turn, position) = match record {
            Record::Start(start) => {
                start.state.pieces.iter().for_each(|it| self.note_piece(it));
                (0, Some(&start.state))
            }
            Record::Turn(turn) => (turn.turn, turn.state.as_ref()),
            Record::End(end) => {
                self.judge_ending(end);
                return self.judge_positions(end);
            }
        };
        if let Some(kept) = self.positions.get_mut(&turn) {
            *kept = position.cloned();
        }
    }

    /// The ways in which the game was not what `expect:` says.
    pub fn unmet(mut self, recording: &Recording) -> Vec<Diagnostic> {
        if let Some(wanted) = &self.expect.deck {
            self.compare_words("the deck", wanted, &offers::deck(self.game));
        }
        self.judge_offers(recording);
        self.unmet.truncate(MAX_ERRORS);
        self.unmet
    }

    fn judge_offers(&mut self, recording: &Recording) {
        for (round, seats) in &self.expect.offers {
            let Some(offered) = round.parse().ok().and_then(|it| recording.offers.get(&it)) else {
                self.compare(
                    round.place,
                    &format!("round {round}"),
                    "begun",
                    "that the game stopped before it",
                );
                continue;
            };
            for (seat, wanted) in seats {
                let whose = format!("seat {seat} in round {round}");
                let offer = seat.parse().ok().and_then(|it: usize| offered.get(it));
                match (&wanted.value, offer) {
                    (_, None) => self.compare(
                        seat.place,
                        &format!("seat {seat}"),
                        "in the game",
                        "no such seat",
                    ),
                    (Either::Map(spec), Some(Some(offer))) => {
                        for (wanted, found) in spec.values().into_iter().zip(offers::aspects(offer))
                        {
                            let Some(wanted) = wanted else { continue };
                            self.compare_words(
                                &format!("`{}` of {whose}", found.key),
                                wanted,
                                &found,
                            );
                        }
                    }
                    (Either::Map(_), Some(None)) => {
                        self.compare(seat.place, &whose, "deciding", "that it decides nothing")
                    }
                    (_, Some(Some(_))) => {
                        self.compare(seat.place, &whose, "deciding nothing", "that it decides")
                    }
                    (_, Some(None)) => {}
                }
            }
        }
    }

    fn compare_words(&mut self, what: &str, wanted: &Words, found: &Aspect) {
        let texts: Vec<&str> = match &wanted.value {
            Either::Text(text) => vec![text],
            Either::List(items) => items.iter().map(|it| it.as_str()).collect(),
            Either::Map(never) => match *never {},
        };
        let words: Vec<&str> = texts.iter().flat_map(|it| it.split_whitespace()).collect();
        // A comma parts words too, but for the one in a cell.
        let words: Vec<&str> = words.iter().map(|it| it.trim_end_matches(',')).collect();
        if !found.is(&words) {
            self.compare(wanted.place, what, offers::in_words(&words), found.text());
        }
    }

    fn note_piece(&mut self, piece: &PieceState) {
        let ids = self.pieces_seen.entry(piece.kind.clone()).or_default();
        ids.insert(piece.id);
    }

    fn compare(&mut self, place: Place, what: &str, wanted: impl Display, found: impl Display) {
        let (wanted, found) = (wanted.to_string(), found.to_string());
        if wanted != found && self.unmet.len() < MAX_ERRORS {
            let message = format!("expected {what} to be {wanted}, but found {found}");
            let error = self.scenario.documents.error(place, message);
            self.unmet.push(error);
        }
    }

    fn judge_ending(&mut self, End { ending, .. }: &End) {
        let expect = self.expect;
        if let Some(outcome) = &expect.outcome {
            let (wanted, found) = (format!("`{outcome}`"), format!("`{}`", ending.outcome));
            self.compare(outcome.place, "the outcome", wanted, found);
        }
        if let Some(winner) = &expect.winner {
            let name = |seat: Option<usize>| seat.map_or("none".into(), |it| format!("seat {it}"));
            let wanted = name(read_winner(winner).flatten());
            // Any of several winners will do.
            let found = ending.winners().find(|&seat| name(Some(seat)) == wanted);
            self.compare(
                winner.place,
                "the winner",
                wanted,
                name(found.or(ending.winner)),
            );
        }
        if let Some(turns) = &expect.turns {
            self.compare(
                turns.place,
                "the number of turns",
                turns.value,
                ending.turns,
            );
        }
        if let Some(scores) = &expect.scores {
            let [wanted, found] = [&scores.value, &ending.scores].map(|it| format!("{it:?}"));
            self.compare(scores.place, "the scores", wanted, found);
        }
    }

    fn judge_positions(&mut self, end: &End) {
        let positions = std::mem::take(&mut self.positions);
        for (moment, subjects) in &self.expect.after {
            let (position, when) = match turn_of(moment) {
                Some(0) => (positions[&0].as_ref(), "at the start".to_owned()),
                Some(turn) => (positions[&turn].as_ref(), format!("after turn {turn}")),
                None => (Some(&end.state), "at the end".to_owned()),
            };
            let Some(position) = position else {
                let wanted = format!("at least {moment}");
                self.compare(
                    moment.place,
                    "the number of turns",
                    wanted,
                    end.ending.turns,
                );
                continue;
            };
            for (name, values) in subjects {
                self.judge_subject(position, &when, name, values);
            }
        }
    }

    fn judge_subject(&mut self, position: &Position, when: &str, name: &Text, values: &Values) {
        if let Some(rows) = read_drawing(name, values) {
            let unmet = drawing::unmet(self.scenario, &self.game.rules, &rows, position, when);
            return self.unmet.extend(unmet);
        }
        let seats = self.game.seats_as_pieces(position);
        let pieces = pieces_named(seats.iter().chain(&position.pieces), name);
        let Either::Map(values) = &values.value else {
            let found = match (pieces.is_empty(), self.has_seen(name)) {
                (false, _) => "it in the game",
                (true, false) => "that the game never had such a piece",
                (true, true) => "removed",
            };
            return self.compare(name.place, &format!("`{name}` {when}"), "removed", found);
        };
        if **name != "game" && pieces.len() != 1 {
            let what = format!("the number of `{name}` {when}");
            return self.compare(name.place, &what, 1, pieces.len());
        }
        for (key, written) in values {
            let wanted = Value::parse(self.scenario.value(key, written.as_ref()).text());
            let found = value_of(position, pieces.first().copied(), key);
            let spell = |value: Option<Value>| value.map_or("missing".into(), |it| it.to_string());
            let what = format!("`{key}` of `{name}` {when}");
            self.compare(key.place, &what, spell(wanted), spell(found));
        }
    }

    fn has_seen(&self, name: &str) -> bool {
        let Some(Subject::Piece { kind, id }) = read_subject(name) else {
            return false;
        };
        let ids = self.pieces_seen.get(kind);
        ids.is_some_and(|ids| id.is_none_or(|id| ids.contains(&id)))
    }
}

/// `None` for the end.
fn turn_of(moment: &str) -> Option<u32> {
    if moment == "start" {
        Some(0)
    } else {
        moment.parse().ok()
    }
}

fn pieces_named<'a>(all: impl Iterator<Item = &'a PieceState>, name: &str) -> Vec<&'a PieceState> {
    let Some(Subject::Piece { kind, id }) = read_subject(name) else {
        return vec![];
    };
    let is_named = |piece: &&PieceState| piece.kind == kind && id.is_none_or(|id| id == piece.id);
    all.filter(is_named).collect()
}

/// A value of the piece, or with none of the game.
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
