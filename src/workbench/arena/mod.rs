//! Tournaments: balanced tables, rotated seats, and a leaderboard.

mod chair;
mod court;
mod leaderboard;
mod schedule;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use court::{Court, Fixture, Played};
use leaderboard::{Leaderboard, Tally};
use schedule::Schedule;

use super::crew::Crew;
use super::sim::check_seeds;
use crate::diagnostic::{Diagnostic, Result};
use crate::load::Loaded;
use crate::players::BotSpec;

/// An entrant that faults in every game of the opening, which gives each at least this many, is not asked again.
/// Otherwise one that hangs would cost its time limit in every game.
const OPENING_GAMES: u64 = 6;
/// Seats in the games whose results are held at one time.
const STAGE_SEATS: u64 = 100_000;

pub(crate) struct Entrant {
    pub name: String,
    pub bot: BotSpec,
}

#[derive(Clone, Copy)]
pub(crate) struct Arena<'a> {
    pub loaded: &'a Loaded,
    pub entrants: &'a [Entrant],
    /// The least number of games. More are played if that makes the entrants' shares equal.
    pub games: u64,
    pub max_turns: Option<u32>,
    /// The folder in which to save each game as a scenario.
    pub save: Option<&'a Path>,
    /// Once this is set, the tournament ends with the tables that are complete.
    pub stop: &'a AtomicBool,
}

impl Arena<'_> {
    fn schedule(self) -> Result<Schedule> {
        match self.loaded.game.seats() {
            0 => Err(
                Diagnostic::error("this game has no seats, so bots cannot compete in it").into(),
            ),
            seats => Ok(Schedule::new(self.entrants.len(), seats, self.loaded.seed)),
        }
    }

    pub fn games_planned(self) -> Result<u64> {
        self.schedule()
            .map(|schedule| schedule.tables_for(self.games) * schedule.games_per_table())
    }

    fn is_stopped(self) -> bool {
        self.stop.load(SeqCst)
    }

    pub fn run(self, crew: Crew) -> Result<Leaderboard> {
        let (mut schedule, entrants) = (self.schedule()?, self.entrants.len());
        let (tables, table_size) = (schedule.tables_for(self.games), schedule.games_per_table());
        check_seeds(self.loaded.seed, tables)?;
        let seats = self.loaded.game.seats() as u64;
        let opening = (OPENING_GAMES * entrants as u64)
            .div_ceil(seats)
            .max(OPENING_GAMES);
        let mut stage = schedule.tables_for(opening);

        let (mut tallies, mut retired) = (vec![Tally::default(); entrants], vec![false; entrants]);
        let (mut next_table, mut games, mut illegal_move) = (0, 0, None);
        while next_table < tables && !self.is_stopped() {
            let numbers = next_table..tables.min(next_table + stage);
            let fixtures = numbers
                .clone()
                .zip(&mut schedule)
                .flat_map(|(table, games)| {
                    let seed = self.loaded.seed + table;
                    games
                        .into_iter()
                        .enumerate()
                        .map(move |(number, entrants)| Fixture {
                            seed,
                            number,
                            entrants,
                        })
                });
            let fixtures: Vec<Fixture> = fixtures.collect();
            let mut results = self.play_all(&fixtures, &retired, crew)?;
            results.truncate(results.len() - results.len() % table_size as usize);
            for (fixture, played) in fixtures.iter().zip(results) {
                for (&entrant, result) in fixture.entrants.iter().zip(played.seats) {
                    tallies[entrant].count(fixture.seed, played.turns, result);
                }
                let seed = || format!("the game's seed was {}", fixture.seed);
                illegal_move =
                    illegal_move.or_else(|| played.illegal_move.map(|why| why.hint(seed())));
                games += 1;
            }
            if next_table == 0 && numbers.end < tables && !self.is_stopped() {
                retired = tallies
                    .iter()
                    .map(|tally| tally.faults == tally.games)
                    .collect();
            }
            (next_table, stage) = (numbers.end, STAGE_SEATS.div_ceil(table_size * seats));
        }
        let mut leaderboard =
            Leaderboard::new(self, &tallies, &retired, games, tables * table_size);
        leaderboard.illegal_move = illegal_move;
        Ok(leaderboard)
    }

    /// The results in order: all of them, or those before the first game that the stop cut short.
    fn play_all(self, fixtures: &[Fixture], retired: &[bool], crew: Crew) -> Result<Vec<Played>> {
        let shares = crew.share(fixtures.len() as u64, |chunks| {
            let (mut court, mut results) = (Court::new(self, retired), vec![]);
            for index in chunks.flatten() {
                let fixture = &fixtures[index as usize];
                let result = court.play(fixture);
                // A stop kills the bots, which is no fault of theirs.
                if self.is_stopped() {
                    break;
                }
                let seed = fixture.seed;
                results.push((
                    index,
                    result.map_err(|it| (index, it.hint(format!("the game's seed was {seed}"))))?,
                ));
            }
            Ok(results)
        });
        let mut results: Vec<(u64, Played)> = shares
            .map_err(|(_, error)| error)?
            .into_iter()
            .flatten()
            .collect();
        results.sort_by_key(|&(index, _)| index);
        Ok(results
            .into_iter()
            .zip(0..)
            .map_while(|((index, played), due)| (index == due).then_some(played))
            .collect())
    }
}
