//! A tournament's results. This is the shape of `arena --format json`.

use std::fmt;

use serde::Serialize;

use super::Arena;
use super::runner::SeatResult;
use crate::diagnostic::{Diagnostic, Error, Severity};
use crate::limits::FORMAT;
use crate::words::{counted, printable};
use crate::workbench::columns::columns;
use crate::workbench::first_board::{self, first_of_boards};
use crate::workbench::statistics::{Estimate, Sums};

/// One entrant's games so far.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub games: u64,
    pub faults: u64,
    pub draws: u64,
    wins: u64,
    score: Sums,
    turns: Sums,
    /// With its game's seed.
    first_fault: Option<(u64, Error)>,
}

impl Tally {
    pub fn count(&mut self, seed: u64, turns: u32, result: SeatResult) {
        self.games += 1;
        self.faults += u64::from(result.faulted);
        self.wins += u64::from(result.won);
        self.score.add(result.score.into());
        self.turns.add(turns.into());
        self.first_fault = self
            .first_fault
            .take()
            .or(result.fault.map(|fault| (seed, fault)));
    }
}

#[derive(Serialize)]
pub(crate) struct Leaderboard {
    format: u32,
    rules: String,
    seats: usize,
    seed: u64,
    games: u64,
    games_planned: u64,
    pub(super) draws: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_of_boards: Option<usize>,
    leaderboard: Vec<Standing>,
    /// Each entrant's first fault.
    #[serde(skip)]
    pub warnings: Vec<Diagnostic>,
    /// The first of the scenario's own moves to be refused.
    #[serde(skip)]
    pub illegal_move: Option<Diagnostic>,
}

#[derive(Serialize)]
struct Standing {
    rank: usize,
    name: String,
    bot: String,
    games: u64,
    wins: u64,
    win_rate: Estimate,
    draws: u64,
    mean_score: Estimate,
    total_score: i128,
    mean_turns: Estimate,
    faults: u64,
    retired: bool,
    first_fault: Option<String>,
}

impl Standing {
    /// What the ranking goes by, most telling first. More is better.
    fn merit(&self, seats: usize) -> [f64; 4] {
        let (wins, score, faults) = (
            self.win_rate.value,
            self.mean_score.value,
            self.faults as f64,
        );
        let speed = if self.wins > 0 {
            -self.mean_turns.value
        } else {
            0.0
        };
        if seats == 1 {
            [score, wins, -faults, speed]
        } else {
            [wins, score, -faults, 0.0]
        }
    }
}

impl Leaderboard {
    pub(super) fn new(
        arena: Arena,
        tallies: &[Tally],
        retired: &[bool],
        games: u64,
        games_planned: u64,
    ) -> Self {
        let (mut standings, mut warnings, game) = (vec![], vec![], &arena.loaded.game);
        for ((entrant, tally), &retired) in arena.entrants.iter().zip(tallies).zip(retired) {
            let first_fault = tally
                .first_fault
                .as_ref()
                .and_then(|(seed, it)| Some((seed, it.diagnostics.first()?)));
            warnings.extend(first_fault.map(|(seed, fault)| {
                let warning = Diagnostic {
                    severity: Severity::Warning,
                    ..fault.clone()
                };
                warning.hint(format!(
                    "this was the first fault of `{}`, on seed {seed}",
                    entrant.name
                ))
            }));
            standings.push(Standing {
                rank: 0,
                name: entrant.name.clone(),
                bot: entrant.bot.to_string(),
                games: tally.games,
                wins: tally.wins,
                win_rate: Estimate::share(tally.wins, tally.games),
                draws: tally.draws,
                mean_score: tally.score.mean(tally.games),
                total_score: tally.score.sum,
                mean_turns: tally.turns.mean(tally.games).at_least_zero(),
                faults: tally.faults,
                retired,
                first_fault: first_fault.map(|(_, fault)| fault.message.clone()),
            });
        }
        let seats = game.seats();
        let merits: Vec<_> = standings
            .iter()
            .map(|standing| standing.merit(seats))
            .collect();
        for (standing, merit) in standings.iter_mut().zip(&merits) {
            standing.rank = 1 + merits.iter().filter(|&other| other > merit).count();
        }
        standings.sort_by_key(|standing| standing.rank);
        let (rules, seed) = (game.rules.name.clone(), arena.loaded.seed);
        Self {
            format: FORMAT,
            rules,
            seats,
            seed,
            games,
            games_planned,
            draws: 0,
            first_of_boards: first_of_boards(arena.loaded),
            leaderboard: standings,
            warnings,
            illegal_move: None,
        }
    }
}

impl fmt::Display for Leaderboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, measure) = (
            counted(self.games, "game"),
            if self.seats == 1 { "score" } else { "win rate" },
        );
        let cut = (self.games < self.games_planned)
            .then(|| format!(" of {} (stopped early)", self.games_planned));
        let cut = cut.unwrap_or_default();
        let has_rivals = self.seats > 1;
        let drawn = has_rivals.then(|| format!(", {} drawn", self.draws));
        let drawn = drawn.unwrap_or_default();
        let note = first_board::note(self.first_of_boards);
        writeln!(
            f,
            "{}: {games}{cut}{drawn}, ranked by {measure}. Brackets hold 95% intervals.{note}\n",
            printable(&self.rules)
        )?;
        let rows = self.leaderboard.iter().map(|it| {
            let mut row = vec![
                it.rank.to_string(),
                it.name.clone(),
                it.games.to_string(),
                it.wins.to_string(),
                it.win_rate.percent(),
                it.mean_score.to_string(),
                format!("{:.1}", it.mean_turns.value),
                it.faults.to_string(),
            ];
            row.extend(has_rivals.then(|| it.draws.to_string()));
            row
        });
        let mut heading = vec![
            "rank",
            "entrant",
            "games",
            "wins",
            "win rate",
            "mean score",
            "turns",
            "faults",
        ];
        heading.extend(has_rivals.then_some("draws"));
        f.write_str(&columns(&heading, rows))?;
        let retired: Vec<&str> = self
            .leaderboard
            .iter()
            .filter(|it| it.retired)
            .map(|it| it.name.as_str())
            .collect();
        if !retired.is_empty() {
            writeln!(
                f,
                "\nNot asked again, after a fault in every opening game: {}",
                retired.join(", ")
            )?;
        }
        Ok(())
    }
}
