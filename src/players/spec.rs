//! Bots as the command line names them.

use std::fmt;

#[cfg(feature = "cli")]
use super::host::Host;
#[cfg(feature = "lua")]
use super::lua::{LuaBot, LuaScript};
use super::player::Player;
#[cfg(feature = "cli")]
use super::process::{CommandLine, ProcessBot};
use super::random::RandomBot;
use super::search::SearchBot;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Game;
use crate::words::counted;

#[derive(Clone, Debug)]
pub(crate) enum BotSpec {
    Random,
    /// With its budget of steps for each decision.
    Search(u64),
    #[cfg(feature = "lua")]
    Lua(LuaScript),
    #[cfg(feature = "cli")]
    Process(CommandLine),
}

impl BotSpec {
    /// Who plays when there are neither moves nor a bot.
    pub const DEFAULT: Self = Self::Search(SearchBot::DEFAULT_STEPS);

    /// Reads the name of a built-in bot.
    #[cfg(feature = "cli")]
    fn parse(text: &str) -> Result<Self> {
        match (text, text.strip_prefix("search:")) {
            ("random", _) => Ok(Self::Random),
            ("search", _) => Ok(Self::DEFAULT),
            (_, Some(steps)) => steps
                .parse()
                .ok()
                .filter(|&steps| steps > 0)
                .map(Self::Search)
                .ok_or_else(|| {
                    let hint = format!(
                        "write a whole number above 0, as in `search:{}`",
                        SearchBot::DEFAULT_STEPS
                    );
                    Diagnostic::error(format!("`{steps}` is not a number of steps"))
                        .hint(hint)
                        .into()
                }),
            _ => {
                let bots = [
                    "random",
                    "search",
                    "search:STEPS",
                    "FILE.lua",
                    "cmd:COMMAND",
                ];
                Err(Diagnostic::error(format!("there is no bot `{text}`"))
                    .suggest(text, bots)
                    .into())
            }
        }
    }

    /// Reads any bot, users' own included. Since it can start a process, `text` must never come from a file.
    #[cfg(feature = "cli")]
    pub fn from_command_line(text: &str, host: Host) -> Result<Self> {
        let path = std::path::Path::new(text);
        if let Some(command) = text.strip_prefix(CommandLine::PREFIX) {
            return CommandLine::parse(command, host.reply_time).map(Self::Process);
        }
        if path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
        {
            #[cfg(feature = "lua")]
            return LuaScript::read(path, host).map(Self::Lua);
            #[cfg(not(feature = "lua"))]
            return Err(Diagnostic::error(format!(
                "cannot play {text}: this gridrules was built without Lua"
            ))
            .hint("build it again with the feature `lua`, which is on by default")
            .into());
        }
        Self::parse(text).map_err(|error| match path.is_file() {
            true => error.hint(format!(
                "to run that file, give its command, as in 'cmd:python3 {text}'"
            )),
            false => error,
        })
    }

    pub fn create(&self) -> Box<dyn Player> {
        match self {
            Self::Random => Box::new(RandomBot::default()),
            Self::Search(steps) => Box::new(SearchBot::new(*steps)),
            #[cfg(feature = "lua")]
            Self::Lua(script) => Box::new(LuaBot::new(script.clone())),
            #[cfg(feature = "cli")]
            Self::Process(command) => Box::new(ProcessBot::new(command.clone())),
        }
    }

    /// A bot for each seat, from one spec for all or one for each. No specs give no bots.
    pub fn seat(specs: &[Self], game: &Game) -> Result<Vec<Box<dyn Player>>> {
        if specs.len() > 1 && specs.len() != game.seats() {
            let message = format!(
                "{} bots are named, but the game has {}",
                specs.len(),
                counted(game.seats(), "seat")
            );
            return Err(Diagnostic::error(message)
                .hint("name one bot for all the seats, or one for each")
                .into());
        }
        Ok(specs
            .iter()
            .cycle()
            .take(game.seats())
            .map(Self::create)
            .collect())
    }
}

/// As the command line writes it.
impl fmt::Display for BotSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Search(SearchBot::DEFAULT_STEPS) => f.write_str("search"),
            Self::Search(steps) => write!(f, "search:{steps}"),
            #[cfg(feature = "lua")]
            Self::Lua(script) => f.write_str(&script.source.name),
            #[cfg(feature = "cli")]
            Self::Process(command) => f.write_str(&command.name),
        }
    }
}
