//! Options that several commands share.

use super::output;
use crate::diagnostic::Result;
use crate::load::{Loaded, Loader, Request};
use crate::players::BotSpec;

#[derive(Clone, clap::Args)]
pub(super) struct Target {
    /// A built-in rule set or board, a rule file, a board file that names its rules, or a scenario
    pub target: String,
    /// Use this rule set instead: a built-in name or a file
    #[arg(long)]
    pub rules: Option<String>,
    /// Use this board instead: a built-in name or a file; FILE#3 is a file's third board
    #[arg(long)]
    pub board: Option<String>,
    /// Change a parameter; may be repeated
    #[arg(long = "set", value_name = "NAME=VALUE")]
    pub settings: Vec<String>,
    /// The seed of everything random [default: the scenario's, or 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Target {
    pub fn request(&self) -> Request {
        let Self { target, rules, board, settings, seed } = self.clone();
        Request { target, rules, board, settings, seed, ..Request::default() }
    }

    /// Whether any option changes what the target itself says.
    pub fn is_overridden(&self) -> bool {
        self.rules.is_some() || self.board.is_some() || !self.settings.is_empty() || self.seed.is_some()
    }
}

/// Loads a game, and shows its rule set's warnings.
pub(super) fn load(loader: &Loader, request: &Request) -> Result<Loaded> {
    let loaded = loader.load(request)?;
    output::report(&loaded.game.rules.warnings);
    Ok(loaded)
}

#[derive(Clone, clap::Args)]
pub(super) struct Bots {
    /// Who plays: random, search, FILE.lua or cmd:COMMAND. Give one for all seats, or one for each
    #[arg(long = "bot", value_name = "BOT")]
    pub bots: Vec<String>,
    /// Stop a game after this many turns, with the outcome `turn limit` [default: 10000 for bots]
    #[arg(long, value_name = "N")]
    pub max_turns: Option<u32>,
}

impl Bots {
    /// The bots named. If none is, the default bot, unless the game is `scripted`.
    pub fn specs(&self, scripted: bool) -> Result<Vec<BotSpec>> {
        if self.bots.is_empty() && !scripted {
            return Ok(vec![BotSpec::DEFAULT]);
        }
        self.bots.iter().map(|bot| BotSpec::parse(bot)).collect()
    }
}
