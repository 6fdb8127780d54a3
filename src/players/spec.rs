//! Bots as the command line names them.

use std::fmt;

use super::bot::Bot;
use super::random::RandomBot;
use super::search::SearchBot;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BotSpec {
    Random,
    /// With its budget of steps for each decision.
    Search(u64),
}

impl BotSpec {
    /// Who plays when there are neither moves nor a bot.
    pub const DEFAULT: Self = Self::Search(SearchBot::DEFAULT_STEPS);

    pub fn parse(text: &str) -> Result<Self> {
        match text {
            "random" => Ok(Self::Random),
            "search" => Ok(Self::Search(SearchBot::DEFAULT_STEPS)),
            _ => Err(Diagnostic::error(format!("there is no bot `{text}`")).suggest(text, ["random"]).into()),
        }
    }

    pub fn create(&self, _game: &Game) -> Result<Box<dyn Bot>> {
        match self {
            Self::Random => Ok(Box::new(RandomBot::default())),
            Self::Search(steps) => Ok(Box::new(SearchBot::new(*steps))),
        }
    }

    /// A bot for each seat, from one spec for all or one for each. No specs give no bots.
    pub fn seat(specs: &[Self], game: &Game) -> Result<Vec<Box<dyn Bot>>> {
        if specs.len() > 1 && specs.len() != game.seats() {
            let message = format!("{} bots are named, but the game has {} seats", specs.len(), game.seats());
            return Err(Diagnostic::error(message).hint("name one bot for all the seats, or one for each").into());
        }
        specs.iter().cycle().take(game.seats()).map(|spec| spec.create(game)).collect()
    }
}

/// As the command line writes it.
impl fmt::Display for BotSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Search(SearchBot::DEFAULT_STEPS) => f.write_str("search"),
            Self::Search(steps) => write!(f, "search:{steps}"),
        }
    }
}
