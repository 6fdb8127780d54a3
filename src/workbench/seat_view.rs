//! A trace as one seat sees it, for a replay.

use crate::diagnostic::Result;
use crate::engine::{Game, Onlooker, State};
use crate::trace::Record;

pub(crate) struct SeatView<'a> {
    game: &'a Game,
    onlooker: Onlooker,
}

impl<'a> SeatView<'a> {
    /// For the game that is played with this seed.
    pub fn new(game: &'a Game, seed: u64, seat: usize) -> Result<Self> {
        game.check_seat(seat)?;
        let onlooker = Onlooker::new(game, &game.start(seed)?, seat);
        Ok(Self { game, onlooker })
    }

    /// The state after the last record, or at the start.
    pub fn seen(&self) -> State {
        self.onlooker.seen.clone()
    }

    /// The next record without what is hidden from the seat. `state` is the one that it leaves.
    pub fn follow(&mut self, record: &Record, state: &State) -> Record {
        let events = self.onlooker.follow(self.game, record.events(), state);
        let (mut record, position) = (record.clone(), || self.onlooker.seen.position(self.game));
        match &mut record {
            Record::Start(start) => start.state = position(),
            Record::Turn(turn) => (turn.events, turn.state) = (events, None),
            Record::End(end) => {
                (end.events, end.state) = (events, position());
                // Only the rules' own ending tells a seat the true scores.
                if state.verdict().is_none() {
                    end.ending.scores = self.seen().scores(self.game).unwrap_or_default();
                }
            }
        }
        record
    }
}
