//! Which bot is to play, before there is a game for it.

use std::fmt;
use std::sync::Arc;

use super::player::Player;
use super::random::RandomBot;
use super::search::{QuickBot, SearchBot, SharedTable};
#[cfg(feature = "tools")]
use crate::diagnostic::{Diagnostic, Error, Result};
#[cfg(feature = "tools")]
use crate::engine::Game;
#[cfg(feature = "tools")]
use crate::load::Loaded;
#[cfg(feature = "tools")]
use crate::words::counted;

#[derive(Clone)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) enum BotSpec {
    Random,
    Quick,
    /// With its budget of steps for each decision.
    Search(u64),
    /// One that a user wrote.
    Own(Arc<dyn OwnBot>),
}

/// A user's bot, which the host knows how to run. It displays as the command line names it.
pub(crate) trait OwnBot: fmt::Display + Send + Sync {
    fn create(&self) -> Box<dyn Player>;

    /// `None` for a bot that must stay on the thread that made it.
    #[cfg(feature = "cli")]
    fn create_portable(&self) -> Option<super::player::PortablePlayer> {
        None
    }
}

impl BotSpec {
    /// Who plays when there are neither moves nor a bot.
    pub const DEFAULT: Self = Self::Search(SearchBot::DEFAULT_STEPS);

    /// Who plays a loaded game when no bot is named. `None` if it ends with its moves.
    #[cfg(feature = "tools")]
    pub fn of_scenario(loaded: &Loaded) -> Option<Self> {
        if loaded.ends_at_random {
            return Some(Self::Random);
        }
        loaded.script.is_none().then_some(Self::DEFAULT)
    }

    /// Reads the name of a built-in bot.
    #[cfg(feature = "tools")]
    pub fn parse(text: &str) -> Result<Self> {
        match (text, text.strip_prefix("search:")) {
            ("random", _) => Ok(Self::Random),
            ("quick", _) => Ok(Self::Quick),
            ("search", _) => Ok(Self::DEFAULT),
            (_, Some(steps)) => match steps.parse() {
                Ok(steps @ 1..) => Ok(Self::Search(steps)),
                _ => {
                    let usual = SearchBot::DEFAULT_STEPS;
                    let hint = format!("write a whole number above 0, as in `search:{usual}`");
                    Err(Error::new(format!("`{steps}` is not a number of steps")).hint(hint))
                }
            },
            _ => {
                let bots = [
                    "random",
                    "quick",
                    "search",
                    "search:STEPS",
                    "FILE.lua",
                    "cmd:COMMAND",
                ];
                let error = Diagnostic::error(format!("there is no bot `{text}`"));
                Err(error.suggest(text, bots).into())
            }
        }
    }

    pub fn create(&self) -> Box<dyn Player> {
        self.create_with(&SharedTable::default())
    }

    fn create_with(&self, table: &SharedTable) -> Box<dyn Player> {
        match self {
            Self::Random => Box::new(RandomBot::default()),
            Self::Quick => Box::new(QuickBot::new(table.clone())),
            Self::Search(steps) => Box::new(SearchBot::new(*steps)),
            Self::Own(bot) => bot.create(),
        }
    }

    /// A bot for each seat, from one spec for all or one for each. No specs give no bots.
    #[cfg(feature = "tools")]
    pub fn seat(specs: &[Self], game: &Game) -> Result<Vec<Box<dyn Player>>> {
        if specs.len() > 1 && specs.len() != game.seats() {
            let seats = counted(game.seats(), "seat");
            let message = format!("{} bots are named, but the game has {seats}", specs.len());
            return Err(Error::new(message).hint("name one bot for all the seats, or one for each"));
        }
        let seated = specs.iter().cycle().take(game.seats());
        let table = SharedTable::default();
        Ok(seated.map(|spec| spec.create_with(&table)).collect())
    }
}

/// As the command line writes it.
impl fmt::Display for BotSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Quick => f.write_str("quick"),
            Self::Search(SearchBot::DEFAULT_STEPS) => f.write_str("search"),
            Self::Search(steps) => write!(f, "search:{steps}"),
            Self::Own(bot) => bot.fmt(f),
        }
    }
}
