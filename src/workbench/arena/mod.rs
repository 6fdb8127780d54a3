//! Tournaments: balanced tables, rotated seats, and a leaderboard.

mod leaderboard;
mod runner;
mod schedule;
mod seat;

use std::path::Path;

use leaderboard::{Leaderboard, Tally};
use runner::{PlannedGame, Played, Runner};
use schedule::Schedule;

use super::sim::check_seeds;
use crate::diagnostic::{Diagnostic, Result};
use crate::load::{Loaded, Loader};
use crate::players::BotSpec;
use crate::schedule::Scheduler;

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
    pub loader: &'a Loader,
    pub loaded: &'a Loaded,
    pub entrants: &'a [Entrant],
    /// The least number of games. More are played if that makes the entrants' shares equal.
    pub games: u64,
    pub max_turns: Option<u32>,
    /// The folder in which to save each game as a scenario.
    pub save: Option<&'a Path>,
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

    /// If it is stopped, the leaderboard has the tables that are complete.
    pub fn run(self, scheduler: Scheduler) -> Result<Leaderboard> {
        let (mut schedule, entrants) = (self.schedule()?, self.entrants.len());
        let (tables, table_size) = (schedule.tables_for(self.games), schedule.games_per_table());
        check_seeds(self.loaded.seed, tables)?;
        let seats = self.loaded.game.seats() as u64;
        let opening = (OPENING_GAMES * entrants as u64)
            .div_ceil(seats)
            .max(OPENING_GAMES);
        let mut stage = schedule.tables_for(opening);

        let (mut tallies, mut retired) = (vec![Tally::default(); entrants], vec![false; entrants]);
        let (mut next_table, mut games, mut draws, mut illegal_move) = (0, 0, 0, None);
        while next_table < tables && !scheduler.is_stopped() {
            let numbers = next_table..tables.min(next_table + stage);
            let planned = numbers
                .clone()
                .zip(&mut schedule)
                .flat_map(|(table, games)| {
                    let seed = self.loaded.seed + table;
                    games
                        .into_iter()
                        .enumerate()
                        .map(move |(number, entrants)| PlannedGame {
                            seed,
                            number,
                            entrants,
                        })
                });
            let planned: Vec<PlannedGame> = planned.collect();
            let mut results = self.play_all(&planned, &retired, scheduler)?;
            results.truncate(results.len() - results.len() % table_size as usize);
            for (plan, played) in planned.iter().zip(results) {
                for (&entrant, result) in plan.entrants.iter().zip(played.seats) {
                    tallies[entrant].count(plan.seed, played.turns, result);
                    tallies[entrant].draws += u64::from(played.is_draw);
                }
                let seed = || format!("the game's seed was {}", plan.seed);
                illegal_move =
                    illegal_move.or_else(|| played.illegal_move.map(|why| why.hint(seed())));
                games += 1;
                draws += u64::from(played.is_draw);
            }
            if next_table == 0 && numbers.end < tables && !scheduler.is_stopped() {
                retired = tallies
                    .iter()
                    .map(|tally| tally.faults == tally.games)
                    .collect();
            }
            (next_table, stage) = (numbers.end, STAGE_SEATS.div_ceil(table_size * seats));
        }
        let mut leaderboard =
            Leaderboard::new(self, &tallies, &retired, games, tables * table_size);
        leaderboard.draws = draws;
        leaderboard.illegal_move = illegal_move;
        Ok(leaderboard)
    }

    /// The results in order: all of them, or those before the first game that the stop cut short.
    fn play_all(
        self,
        planned: &[PlannedGame],
        retired: &[bool],
        scheduler: Scheduler,
    ) -> Result<Vec<Played>> {
        let shares = scheduler.share(planned.len() as u64, |chunks| {
            let (mut runner, mut results) = (Runner::new(self, retired, scheduler.stop), vec![]);
            for index in chunks.flatten() {
                let plan = &planned[index as usize];
                let result = runner.play(plan);
                // A stop kills the bots, which is no fault of theirs.
                if scheduler.is_stopped() {
                    break;
                }
                let seed = plan.seed;
                results.push((
                    index,
                    result.map_err(|it| (index, it.hint(format!("the game's seed was {seed}"))))?,
                ));
            }
            Ok(results)
        });
        let mut results: Vec<(u64, Played)> = shares?.into_iter().flatten().collect();
        results.sort_by_key(|&(index, _)| index);
        Ok(results
            .into_iter()
            .zip(0..)
            .map_while(|((index, played), due)| (index == due).then_some(played))
            .collect())
    }
}
