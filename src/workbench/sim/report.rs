//! What a simulation found. This is the shape of `sim --format json`.

use indexmap::IndexMap;
use serde::Serialize;

use super::Simulation;
use super::fairness::Fairness;
use super::tally::Tally;
use crate::engine::Value;
use crate::grid::Point;
use crate::limits::FORMAT;
use crate::workbench::statistics::{Estimate, Sums};

#[derive(Serialize)]
pub(crate) struct Report {
    format: u32,
    pub(super) rules: String,
    pub(super) params: IndexMap<String, Value>,
    pub(super) seed: u64,
    pub(super) games: u64,
    /// Only for a simulation that was stopped before it had played them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) games_planned: Option<u64>,
    pub(super) turns: i128,
    /// Those that happened, in the rule set's order.
    pub(super) outcomes: IndexMap<String, u64>,
    mean_scores: Vec<f64>,
    pub(super) outcome_shares: IndexMap<String, Estimate>,
    pub(super) example_seeds: IndexMap<String, u64>,
    pub(super) length: Length,
    pub(super) seats: Vec<Seat>,
    pub(super) starts: Vec<Start>,
    pub(super) losses: Vec<Loss>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) first_of_boards: Option<usize>,
    pub(super) fairness: Fairness,
    /// Whether one of the scenario's own moves was refused in any game.
    #[serde(skip)]
    pub has_illegal_move: bool,
}

#[derive(Serialize)]
pub(super) struct Length {
    pub mean: Estimate,
    pub shortest: u32,
    pub longest: u32,
    #[serde(flatten)]
    sums: Sums,
}

#[derive(Serialize)]
pub(super) struct Seat {
    pub bot: String,
    pub wins: u64,
    pub win_rate: Estimate,
    pub scoring_games: u64,
    pub score: Score,
}

#[derive(Serialize)]
pub(super) struct Score {
    pub mean: Estimate,
    #[serde(flatten)]
    pub sums: Sums,
}

#[derive(Serialize)]
pub(super) struct Start {
    pub at: Point,
    pub games: u64,
    pub wins: u64,
    pub win_rate: Estimate,
}

#[derive(Serialize)]
pub(super) struct Loss {
    pub kind: String,
    pub at: Point,
    pub count: u64,
}

/// The same seeds, played with each of a parameter's values.
#[cfg(feature = "cli")]
#[derive(Serialize)]
pub(crate) struct Sweep {
    format: u32,
    #[serde(rename = "sweep")]
    pub(super) parameter: String,
    pub(super) results: Vec<Report>,
}

#[cfg(feature = "cli")]
impl Sweep {
    pub fn new(parameter: &str, results: Vec<Report>) -> Self {
        Self {
            format: FORMAT,
            parameter: parameter.to_owned(),
            results,
        }
    }
}

impl Report {
    /// Whether the seats and the start cells are fair, as the text report says it.
    pub fn verdict(&self) -> String {
        self.fairness.to_string()
    }

    pub(super) fn new(simulation: Simulation, tally: &Tally) -> Self {
        let (game, games) = (simulation.game, tally.games());
        let (mut outcomes, mut example_seeds) = (IndexMap::new(), IndexMap::new());
        // A rule set may give one of its own outcomes the name of one of the referee's.
        for (count, (seed, name)) in tally
            .outcomes
            .iter()
            .filter_map(|it| Some((it.games, it.example.as_ref()?)))
        {
            *outcomes.entry(name.clone()).or_default() += count;
            let example = example_seeds.entry(name.clone()).or_insert(*seed);
            *example = *seed.min(example);
        }
        let seats = tally
            .seats
            .iter()
            .zip(simulation.bots.iter().cycle())
            .map(|(seat, bot)| Seat {
                bot: bot.to_string(),
                wins: seat.wins,
                win_rate: Estimate::share(seat.wins, games),
                scoring_games: seat.scoring_games,
                score: Score {
                    mean: seat.score.mean(games),
                    sums: seat.score,
                },
            });
        let starts = tally
            .starts
            .iter()
            .enumerate()
            .filter(|(_, start)| start.games > 0)
            .map(|(cell, start)| Start {
                at: game.board.cell(cell),
                games: start.games,
                wins: start.wins,
                win_rate: Estimate::share(start.wins, start.games),
            });
        let losses = tally.losses.iter().map(|(&(kind, cell), &count)| Loss {
            kind: game.rules.pieces[usize::from(kind)].name.value.clone(),
            at: game.board.cell(cell),
            count,
        });
        let share = |(name, &count): (&String, &u64)| (name.clone(), Estimate::share(count, games));
        let Tally {
            turns,
            shortest,
            longest,
            ..
        } = *tally;
        Self {
            format: FORMAT,
            rules: game.rules.name.clone(),
            params: game
                .params()
                .map(|(name, value)| (name.to_owned(), value))
                .collect(),
            seed: simulation.first_seed,
            games,
            games_planned: Some(simulation.games).filter(|&planned| planned > games),
            turns: turns.sum,
            outcome_shares: outcomes.iter().map(share).collect(),
            outcomes,
            mean_scores: tally
                .seats
                .iter()
                .map(|seat| seat.score.mean(games).value)
                .collect(),
            example_seeds,
            length: Length {
                mean: turns.mean(games).at_least_zero(),
                shortest: shortest.min(longest),
                longest,
                sums: turns,
            },
            seats: seats.collect(),
            starts: starts.collect(),
            losses: losses.collect(),
            first_of_boards: simulation.first_of_boards,
            fairness: Fairness::new(simulation, tally),
            has_illegal_move: tally.has_illegal_move(game),
        }
    }
}
