//! Plays a game with tracing on, and keeps its moves.

use std::collections::{HashMap, HashSet};

use super::offer::{Offer, offers};
use super::outcome::Outcome;
use super::referee::{Observer, Referee};
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, State};
use crate::limits::FORMAT;
use crate::notation::Script;
use crate::trace::{End, Record, Start, Trace, Turn};

/// What is left of a game once its records have gone by.
#[derive(Clone, Debug)]
pub(crate) struct Recording {
    pub outcome: Outcome,
    /// For each round with a decision, each seat's program. As a scenario's `moves`, they replay the game.
    pub moves: Vec<Vec<String>>,
    /// By round and seat, for the rounds that were asked for and that began.
    pub offers: HashMap<u32, Vec<Option<Offer>>>,
}

/// What to record besides the events.
#[derive(Default)]
pub(crate) struct Detail {
    /// Whether each turn has the position after it.
    pub positions: bool,
    pub offers_in_rounds: HashSet<u32>,
}

impl From<bool> for Detail {
    fn from(positions: bool) -> Self {
        Self {
            positions,
            ..Self::default()
        }
    }
}

struct Recorder<F> {
    detail: Detail,
    offers: HashMap<u32, Vec<Option<Offer>>>,
    sink: F,
    moves: Vec<Vec<String>>,
}

impl<E: From<Error>, F: FnMut(Record, &State) -> Result<(), E>> Observer for Recorder<F> {
    type Error = E;

    fn started(&mut self, game: &Game, state: &mut State) -> Result<(), E> {
        state.take_events();
        (self.sink)(
            Record::Start(Start {
                format: FORMAT,
                state: state.position(game),
            }),
            state,
        )
    }

    fn offered(&mut self, game: &Game, state: &mut State) -> Result<(), E> {
        if self.detail.offers_in_rounds.contains(&state.round()) {
            self.offers.insert(state.round(), offers(game, state)?);
        }
        Ok(())
    }

    fn decided(&mut self, game: &Game, state: &State) {
        self.moves.push(state.spell_round(game));
    }

    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<(), E> {
        let events = state.take_events();
        let position = self.detail.positions.then(|| state.position(game));
        (self.sink)(
            Record::Turn(Turn {
                turn: state.turn(),
                round: state.round(),
                events,
                state: position,
            }),
            state,
        )
    }
}

impl Referee<'_> {
    /// Hands each record to `sink` as it happens.
    pub fn record<E: From<Error>>(
        &mut self,
        seed: u64,
        script: Option<&Script>,
        detail: impl Into<Detail>,
        mut sink: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Recording, E> {
        self.record_with_states(seed, script, detail, |record, _| sink(record))
    }

    /// As [`Referee::record`], but `sink` also sees the state that each record leaves.
    pub fn record_with_states<E: From<Error>>(
        &mut self,
        seed: u64,
        script: Option<&Script>,
        detail: impl Into<Detail>,
        sink: impl FnMut(Record, &State) -> Result<(), E>,
    ) -> Result<Recording, E> {
        let mut recorder = Recorder {
            detail: detail.into(),
            offers: HashMap::new(),
            sink,
            moves: vec![],
        };
        self.game_loop.set_traced(true);
        let outcome = self.play(seed, script, &mut recorder);
        self.game_loop.set_traced(false);
        let (outcome, game, state) = (outcome?, self.game_loop.game, self.state());
        let end = End {
            ending: outcome.ending(game, state)?,
            events: state.take_events(),
            state: state.position(game),
        };
        (recorder.sink)(Record::End(end), state)?;
        Ok(Recording {
            outcome,
            moves: recorder.moves,
            offers: recorder.offers,
        })
    }

    /// As [`Referee::record`], but keeps no record.
    pub fn record_moves(&mut self, seed: u64, script: Option<&Script>) -> Result<Recording> {
        self.record(seed, script, false, |_| Ok(()))
    }

    /// As [`Referee::record`], but keeps the whole trace.
    pub fn trace(
        &mut self,
        seed: u64,
        script: Option<&Script>,
        positions: bool,
    ) -> Result<(Trace, Recording)> {
        let mut records = vec![];
        let recording = self.record(seed, script, positions, |record| {
            records.push(record);
            Ok::<_, Error>(())
        })?;
        Ok((
            Trace::from_records(records).expect("a recording has a start, turns and an end"),
            recording,
        ))
    }
}
