//! The counters of a simulation. A game adds a few whole numbers to them, and allocates nothing.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::diagnostic::{Error, Result};
use crate::engine::{Game, State};
use crate::grid::Point;
use crate::players::{Observer, Outcome};
use crate::rules::Halt;
use crate::workbench::statistics::Sums;

/// Notes the cell on which each seat starts, ends a game that is to stop, and passes it on to another observer.
pub(super) struct Starts<'a, W> {
    pub cells: Vec<Option<Point>>,
    stop: &'a AtomicBool,
    pub inner: W,
}

impl<'a, W> Starts<'a, W> {
    pub fn new(game: &Game, stop: &'a AtomicBool, inner: W) -> Self {
        Self {
            cells: vec![None; game.seats()],
            stop,
            inner,
        }
    }
}

#[cold]
fn stopped() -> Error {
    Error::new("the simulation was stopped")
}

impl<W: Observer> Observer for Starts<'_, W> {
    type Error = W::Error;

    #[inline]
    fn started(&mut self, game: &Game, state: &mut State) -> Result<(), W::Error> {
        self.cells
            .iter_mut()
            .enumerate()
            .for_each(|(seat, cell)| *cell = state.seat_at(game, seat));
        self.inner.started(game, state)
    }

    #[inline]
    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<(), W::Error> {
        if self.stop.load(Relaxed) {
            return Err(stopped().into());
        }
        self.inner.played_turn(game, state)
    }
}

#[derive(Clone, Default)]
pub(super) struct OutcomeTally {
    pub games: u64,
    /// The lowest seed that ends this way, and the outcome's name.
    pub example: Option<(u64, String)>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SeatTally {
    pub wins: u64,
    /// Games that it ended with a score above 0.
    pub scoring_games: u64,
    pub score: Sums,
}

#[derive(Clone, Copy, Default)]
pub(super) struct StartTally {
    pub games: u64,
    /// The wins of all seats in those games. A game that several win counts for each.
    pub all_wins: u64,
    pub wins: u64,
}

pub(super) struct Tally {
    /// The rule set's outcomes, and then the referee's.
    pub outcomes: Vec<OutcomeTally>,
    pub turns: Sums,
    pub shortest: u32,
    pub longest: u32,
    pub seats: Vec<SeatTally>,
    /// By cell.
    pub starts: Vec<StartTally>,
    /// By kind of piece and cell.
    pub losses: BTreeMap<(u8, usize), u64>,
    /// By cell: where a lone seat stood when the rules ended its game without a win.
    defeats: Vec<u64>,
}

impl Tally {
    /// Where an outcome that the rules did not give is counted. Reports list them in this order.
    fn index_of(game: &Game, halt: Halt) -> usize {
        let rank = match halt {
            Halt::TurnLimit => 0,
            Halt::NoLegalMove => 1,
            Halt::IllegalMove => 2,
            Halt::Unfinished => 3,
        };
        game.rules.outcomes.len() + rank
    }

    pub fn games(&self) -> u64 {
        self.outcomes.iter().map(|outcome| outcome.games).sum()
    }

    pub fn new(game: &Game) -> Self {
        Self {
            outcomes: vec![OutcomeTally::default(); game.rules.outcomes.len() + Halt::ALL.len()],
            turns: Sums::default(),
            shortest: u32::MAX,
            longest: 0,
            seats: vec![SeatTally::default(); game.seats()],
            starts: vec![StartTally::default(); game.board.area()],
            losses: BTreeMap::new(),
            defeats: vec![0; game.board.area()],
        }
    }

    /// Seeds must come in rising order.
    #[inline]
    pub fn count(
        &mut self,
        game: &Game,
        state: &mut State,
        seed: u64,
        outcome: &Outcome,
        starts: &[Option<Point>],
    ) -> Result<()> {
        let index = match outcome.verdict() {
            Ok(verdict) => verdict.outcome,
            Err(halt) => Self::index_of(game, halt),
        };
        let ended = &mut self.outcomes[index];
        ended.games += 1;
        ended
            .example
            .get_or_insert_with(|| (seed, outcome.name(game).to_owned()));

        let turns = state.turn();
        self.turns.add(turns.into());
        (self.shortest, self.longest) = (self.shortest.min(turns), self.longest.max(turns));

        let (winner, winners) = (outcome.winner(), outcome.winners());
        for (seat, (tally, start)) in self.seats.iter_mut().zip(starts).enumerate() {
            let (score, won) = (state.score(game, seat)?, u64::from(winners.has(seat)));
            tally.score.add(score.into());
            tally.scoring_games += u64::from(score > 0);
            tally.wins += won;
            if let Some(at) = *start {
                let start = &mut self.starts[game.board.index(at)];
                start.games += 1;
                start.all_wins += winners.iter().count() as u64;
                start.wins += won;
            }
        }
        if let (1, None, Outcome::Ruled(_)) = (starts.len(), winner, outcome)
            && let Some(at) = state.seat_at(game, 0)
        {
            self.defeats[game.board.index(at)] += 1;
        }
        Ok(())
    }

    pub fn has_illegal_move(&self, game: &Game) -> bool {
        self.outcomes[Self::index_of(game, Halt::IllegalMove)].games > 0
    }

    /// Call it once, after the last game that `state` plays.
    pub fn count_losses(&mut self, game: &Game, state: &State) {
        self.losses.extend(
            state
                .losses(game)
                .map(|(kind, at, count)| ((kind, game.board.index(at)), count)),
        );
        let lone = game
            .start(0)
            .ok()
            .and_then(|start| start.pieces(game).into_iter().find(|it| it.seat.is_some()));
        let seated = || {
            game.rules
                .pieces
                .iter()
                .position(|kind| kind.seat)
                .map(|kind| kind as u8)
        };
        let kind = lone
            .and_then(|piece| game.rules.piece_kind(&piece.kind))
            .or_else(seated);
        for (cell, &count) in self
            .defeats
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0)
        {
            *self.losses.entry((kind.unwrap_or(0), cell)).or_default() += count;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (mine, theirs) in self.outcomes.iter_mut().zip(&other.outcomes) {
            mine.games += theirs.games;
            mine.example = mine
                .example
                .take()
                .into_iter()
                .chain(theirs.example.clone())
                .min();
        }
        self.turns += other.turns;
        (self.shortest, self.longest) = (
            self.shortest.min(other.shortest),
            self.longest.max(other.longest),
        );
        for (mine, theirs) in self.seats.iter_mut().zip(&other.seats) {
            mine.wins += theirs.wins;
            mine.scoring_games += theirs.scoring_games;
            mine.score += theirs.score;
        }
        for (mine, theirs) in self.starts.iter_mut().zip(&other.starts) {
            mine.games += theirs.games;
            mine.all_wins += theirs.all_wins;
            mine.wins += theirs.wins;
        }
        other
            .losses
            .iter()
            .for_each(|(&place, count)| *self.losses.entry(place).or_default() += count);
    }
}
