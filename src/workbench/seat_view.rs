//! A trace as one seat sees it, for a replay.

use crate::diagnostic::Result;
use crate::engine::{Game, State};
use crate::trace::Record;

pub(crate) struct SeatView<'a> {
    game: &'a Game,
    seat: usize,
    /// The true state after the last record.
    state: State,
}

impl<'a> SeatView<'a> {
    /// For the game that is played with this seed.
    pub fn new(game: &'a Game, seed: u64, seat: usize) -> Result<Self> {
        game.check_seat(seat)?;
        let state = game.start(seed)?;
        Ok(Self { game, seat, state })
    }

    /// The state after the last record, or at the start.
    pub fn seen(&self) -> State {
        self.game.seen_by(&self.state, self.seat)
    }

    /// The next record without what is hidden from the seat. `state` is the one that it leaves.
    pub fn follow(&mut self, record: &Record, state: &State) -> Record {
        let events = self
            .game
            .events_seen_by(record.events(), [&self.state, state], self.seat);
        self.state.copy_from(state);
        let (mut record, position) = (record.clone(), || self.seen().position(self.game));
        match &mut record {
            Record::Start(start) => start.state = position(),
            Record::Turn(turn) => (turn.events, turn.state) = (events, None),
            Record::End(end) => (end.events, end.state) = (events, position()),
        }
        record
    }
}
