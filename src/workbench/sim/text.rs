//! A simulation's report, for people.

use std::cmp::Reverse;
use std::fmt;

#[cfg(feature = "cli")]
use indexmap::IndexSet;

#[cfg(feature = "cli")]
use super::report::Sweep;
use super::report::{Report, Start};
use crate::words::{counted, printable};
use crate::workbench::columns::columns;
use crate::workbench::first_board;
#[cfg(feature = "cli")]
use crate::workbench::statistics::Estimate;

/// With more start cells than this, only the best and the worst are listed.
const MOST_STARTS: usize = 12;
const EXTREME_STARTS: usize = 3;
/// Cells named for each kind of piece.
const WORST_CELLS: usize = 5;

impl Report {
    fn heading(&self) -> String {
        let (rules, games, first) = (
            printable(&self.rules),
            counted(self.games, "game"),
            self.seed,
        );
        let seeds = match self.games_planned {
            Some(planned) => format!(" of {planned} (stopped early), seeds from {first}"),
            None => format!(
                ", seeds {first} to {}",
                first + self.games.saturating_sub(1)
            ),
        };
        let note = first_board::note(self.first_of_boards);
        format!("{rules}: {games}{seeds}. Brackets hold 95% intervals.{note}")
    }

    fn outcome_table(&self) -> String {
        let rows = self.outcomes.iter().map(|(name, count)| {
            let (share, seed) = (self.outcome_shares[name], self.example_seeds[name]);
            vec![
                name.clone(),
                count.to_string(),
                share.percent(),
                seed.to_string(),
            ]
        });
        columns(&["outcome", "games", "share", "first seed"], rows)
    }

    fn seat_table(&self) -> String {
        let rows = self.seats.iter().enumerate().map(|(index, seat)| {
            vec![
                index.to_string(),
                seat.bot.clone(),
                seat.wins.to_string(),
                seat.win_rate.percent(),
                seat.score.mean.to_string(),
                seat.score.sums.sum.to_string(),
                seat.scoring_games.to_string(),
            ]
        });
        columns(
            &[
                "seat",
                "bot",
                "wins",
                "win rate",
                "mean score",
                "total score",
                "scored in",
            ],
            rows,
        )
    }

    fn start_table(&self) -> String {
        let (mut starts, mut note) = (self.starts.iter().collect::<Vec<_>>(), String::new());
        if starts.len() > MOST_STARTS {
            note = format!(
                "(the best and worst of {} cells; `--format json` has them all)\n",
                starts.len()
            );
            // Going by the ends of the intervals keeps a lucky cell with few games from coming first.
            let bound =
                |start: &Start, end: usize| start.win_rate.interval.unwrap_or_default()[end];
            starts.sort_by(|a, b| bound(b, 0).total_cmp(&bound(a, 0)));
            starts[EXTREME_STARTS..].sort_by(|a, b| bound(b, 1).total_cmp(&bound(a, 1)));
            starts.drain(EXTREME_STARTS..starts.len() - EXTREME_STARTS);
        }
        let rows = starts.iter().map(|start| {
            vec![
                start.at.to_string(),
                start.games.to_string(),
                start.wins.to_string(),
                start.win_rate.percent(),
            ]
        });
        columns(&["start", "games", "wins", "win rate"], rows) + &note
    }

    fn loss_table(&self) -> String {
        let rows = self.losses.chunk_by(|a, b| a.kind == b.kind).map(|losses| {
            let total: u64 = losses.iter().map(|loss| loss.count).sum();
            let mut worst: Vec<_> = losses.iter().collect();
            worst.sort_by_key(|loss| Reverse(loss.count));
            let cells = worst.iter().take(WORST_CELLS);
            let cells = cells.map(|loss| {
                format!(
                    "{} {:.1}%",
                    loss.at,
                    100.0 * loss.count as f64 / total as f64
                )
            });
            vec![
                losses[0].kind.clone(),
                total.to_string(),
                cells.collect::<Vec<_>>().join(", "),
            ]
        });
        columns(&["piece", "lost", "most often at"], rows)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n\n{}", self.heading(), self.outcome_table())?;
        let (length, total) = (&self.length, self.turns);
        writeln!(
            f,
            "turns: mean {}, from {} to {}, {total} in all",
            length.mean, length.shortest, length.longest
        )?;
        if !self.seats.is_empty() {
            write!(f, "\n{}", self.seat_table())?;
        }
        if self.starts.len() > 1 && self.starts.iter().any(|start| start.wins > 0) {
            write!(f, "\n{}", self.start_table())?;
        }
        if !self.losses.is_empty() {
            write!(f, "\n{}", self.loss_table())?;
        }
        if !self.seats.is_empty() {
            write!(f, "\n{}", self.fairness)?;
        }
        Ok(())
    }
}

/// A row for each measure, and a column for each value.
#[cfg(feature = "cli")]
impl fmt::Display for Sweep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.results.first() else {
            return Ok(());
        };
        let row = |label: &str, cell: &dyn Fn(&Report) -> Option<String>| -> Vec<String> {
            let cells = self
                .results
                .iter()
                .map(|report| cell(report).unwrap_or_else(|| "-".to_owned()));
            std::iter::once(label.to_owned()).chain(cells).collect()
        };
        let heading = row(&self.parameter, &|report| {
            report.params.get(&self.parameter).map(ToString::to_string)
        });
        let mut rows = vec![];
        if self
            .results
            .iter()
            .any(|report| report.games_planned.is_some())
        {
            rows.push(row("games (stopped early)", &|report| {
                Some(report.games.to_string())
            }));
        }
        for name in self
            .results
            .iter()
            .flat_map(|report| report.outcomes.keys())
            .collect::<IndexSet<_>>()
        {
            rows.push(row(name, &|report| {
                let never = Estimate::share(0, report.games);
                Some(report.outcome_shares.get(name).unwrap_or(&never).percent())
            }));
        }
        rows.push(row("turns", &|report| Some(report.length.mean.to_string())));
        for seat in 0..self
            .results
            .iter()
            .map(|report| report.seats.len())
            .max()
            .unwrap_or(0)
        {
            rows.push(row(&format!("seat {seat} wins"), &|it| {
                Some(it.seats.get(seat)?.win_rate.percent())
            }));
            rows.push(row(&format!("seat {seat} score"), &|it| {
                Some(it.seats.get(seat)?.score.mean.to_string())
            }));
        }
        let mut verdicts = self.results.iter().map(|report| &report.fairness);
        let scope = verdicts.find(|it| it.has_verdict()).map(|it| it.scope());
        if scope.is_some() {
            rows.push(row("seats", &|Report { fairness, .. }| {
                Some(fairness.summary(&fairness.seats))
            }));
            rows.push(row("start cells", &|Report { fairness, .. }| {
                Some(fairness.summary(&fairness.starts))
            }));
        }
        write!(f, "{}\n\n{}", first.heading(), columns(&heading, rows))?;
        scope.map_or(Ok(()), |scope| {
            writeln!(f, "\nEach column stands alone. {scope}")
        })
    }
}
