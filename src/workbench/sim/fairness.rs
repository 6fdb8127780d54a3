//! A simulation's verdict on its seats and its start cells.

use std::fmt;

use serde::Serialize;

use super::Simulation;
use super::balance::{Assumption, Balance, Outlier, Par, Test};
use super::tally::Tally;
use crate::grid::Point;
use crate::words::{counted, printable};
use crate::workbench::statistics::Count;

/// Of those on each side of an unfair verdict. The JSON has them all.
const MOST_NAMED: usize = 4;

#[derive(Serialize)]
pub(super) struct Fairness {
    /// The bot in every seat. `None` if they differ, or there are no seats.
    bot: Option<String>,
    margin: f64,
    /// A game that several seats win counts for each.
    wins: u64,
    pub seats: Balance<usize>,
    pub starts: Balance<Point>,
    #[serde(skip)]
    has_rivals: bool,
    #[serde(skip)]
    has_opening: bool,
}

impl Fairness {
    pub fn new(simulation: Simulation, tally: &Tally) -> Self {
        let (game, games) = (simulation.game, tally.games());
        let names: Vec<String> = simulation.bots.iter().map(ToString::to_string).collect();
        let is_one_bot = names.iter().all(|name| *name == names[0]);
        let wins = tally.seats.iter().map(|seat| seat.wins).sum();
        let has_rivals = game.seats() > 1;

        // Between rivals, a game that nobody wins says nothing about who is favoured.
        let count = |hits, trials| Count { hits, trials };
        let of_seats = tally.seats.iter().map(|seat| count(seat.wins, wins));
        let mut seats: Vec<(usize, Count)> = of_seats.enumerate().collect();
        let mut starts = vec![];
        for (cell, start) in tally.starts.iter().enumerate() {
            if start.games > 0 {
                let trials = if has_rivals {
                    start.all_wins
                } else {
                    start.games
                };
                starts.push((game.board.cell(cell), count(start.wins, trials)));
            }
        }
        if !has_rivals {
            seats.clear();
        }
        if starts.len() < 2 {
            starts.clear();
        }
        let par = if has_rivals {
            Par::Known(1.0 / game.seats() as f64)
        } else {
            Par::Measured(count(wins, games))
        };
        let test = Test {
            margin: simulation.margin,
            comparisons: seats.len() + starts.len() + usize::from(!has_rivals),
            games,
        };
        let obstacle = |groups: usize| match groups {
            0 => Some("there are not two to compare"),
            _ if !is_one_bot => Some("the seats have different bots"),
            _ if wins == 0 => Some("no game was won"),
            _ => None,
        };
        Self {
            bot: names.into_iter().take(game.seats()).find(|_| is_one_bot),
            margin: simulation.margin,
            wins,
            seats: match obstacle(seats.len()) {
                Some(reason) => Balance::None { reason },
                None => test.judge(&seats, par),
            },
            starts: match obstacle(starts.len()) {
                Some(reason) => Balance::None { reason },
                None => test.judge(&starts, par),
            },
            has_rivals,
            has_opening: simulation.script.is_some(),
        }
    }

    pub fn has_verdict(&self) -> bool {
        !matches!(
            (&self.seats, &self.starts),
            (Balance::None { .. }, Balance::None { .. })
        )
    }

    /// What the verdicts can be trusted for.
    pub fn scope(&self) -> String {
        let bot = printable(self.bot.as_deref().unwrap_or_default());
        let opening = if self.has_opening {
            ", after the scenario's moves"
        } else {
            ""
        };
        format!(
            "The verdicts have 95% confidence together, and hold only for play by `{bot}`{opening}."
        )
    }

    /// The margin, in percentage points.
    fn points(&self) -> String {
        let points = (self.margin * 1e8).round() / 1e6;
        format!("{points} point{}", if points == 1.0 { "" } else { "s" })
    }

    /// A verdict in a few words.
    pub fn summary<Who>(&self, balance: &Balance<Who>) -> String {
        match balance {
            Balance::Fair { .. } => format!("fair within {}", self.points()),
            Balance::Unfair { .. } => format!("unfair by more than {}", self.points()),
            Balance::Undecided { .. } => "undecided".to_owned(),
            Balance::None { .. } => "no verdict".to_owned(),
        }
    }

    fn in_full<Who>(&self, balance: &Balance<Who>, name: impl Fn(&Who) -> String) -> String {
        let summary = self.summary(balance);
        let par_in_words = |par: f64| match self.has_rivals {
            true => format!(
                "an even share of the {} is {:.1}%",
                counted(self.wins, "win"),
                100.0 * par
            ),
            false => format!("the win rate from all starts is {:.1}%", 100.0 * par),
        };
        match balance {
            Balance::None { reason } => format!("{summary}, as {reason}"),
            Balance::Fair { par } => format!("{summary}; {}", par_in_words(*par)),
            Balance::Unfair {
                par,
                favoured,
                handicapped,
            } => {
                let favoured = listed("in favour of", favoured, &name);
                let handicapped = listed("against", handicapped, &name);
                format!("{summary}; {}{favoured}{handicapped}", par_in_words(*par))
            }
            Balance::Undecided {
                more_games,
                assuming,
                ..
            } => {
                let (more, points) = (counted(*more_games, "more game"), self.points());
                let outlook = match assuming {
                    Assumption::Even => format!("about {more} are needed if they are even"),
                    Assumption::AsSeen => format!("about {more} are needed if these rates hold"),
                    Assumption::Borderline => {
                        format!("one is close to that margin, so {more} or far more are needed")
                    }
                };
                format!("{summary} within {points}; {outlook}")
            }
        }
    }
}

/// A line for one side of an unfair verdict, if anyone is on it.
fn listed<Who>(side: &str, outliers: &[Outlier<Who>], name: impl Fn(&Who) -> String) -> String {
    if outliers.is_empty() {
        return String::new();
    }
    let with_share = |it: &Outlier<Who>| format!("{} with {}", name(&it.who), it.share.percent());
    let mut names: Vec<String> = outliers.iter().take(MOST_NAMED).map(with_share).collect();
    if outliers.len() > MOST_NAMED {
        names.push(format!("and {} more", outliers.len() - MOST_NAMED));
    }
    format!("\n  {side} {}", names.join(", "))
}

impl fmt::Display for Fairness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats = self.in_full(&self.seats, |seat| format!("seat {seat}"));
        let starts = self.in_full(&self.starts, Point::to_string);
        writeln!(f, "seats: {seats}\nstart cells: {starts}")?;
        if self.has_verdict() {
            writeln!(f, "{}", self.scope())?;
        }
        Ok(())
    }
}
