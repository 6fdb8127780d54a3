//! Plays a game with tracing on, and keeps its moves.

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
}

struct Recorder<F> {
    positions: bool,
    sink: F,
    moves: Vec<Vec<String>>,
}

impl<E: From<Error>, F: FnMut(Record) -> Result<(), E>> Observer for Recorder<F> {
    type Error = E;

    fn started(&mut self, game: &Game, state: &mut State) -> Result<(), E> {
        state.take_events();
        (self.sink)(Record::Start(Start {
            format: FORMAT,
            state: state.position(game),
        }))
    }

    fn decided(&mut self, game: &Game, state: &State) {
        self.moves.push(state.spell_round(game));
    }

    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<(), E> {
        let events = state.take_events();
        let position = self.positions.then(|| state.position(game));
        (self.sink)(Record::Turn(Turn {
            turn: state.turn(),
            round: state.round(),
            events,
            state: position,
        }))
    }
}

impl Referee<'_> {
    /// Hands each record to `sink` as it happens. With `positions`, turns have the position after them.
    pub fn record<E: From<Error>>(
        &mut self,
        seed: u64,
        script: Option<&Script>,
        positions: bool,
        sink: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Recording, E> {
        let mut recorder = Recorder {
            positions,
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
        (recorder.sink)(Record::End(end))?;
        Ok(Recording {
            outcome,
            moves: recorder.moves,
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
