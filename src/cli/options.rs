//! Options that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use super::{interrupt, output};
use crate::diagnostic::Result;
use crate::host::{self, BotSettings};
use crate::limits::{DEFAULT_REPLY_SECONDS, MAX_REPLY_SECONDS};
use crate::load::{Loaded, Loader, Request};
use crate::players::{BotSpec, Referee};

#[derive(Clone, clap::Args)]
pub(super) struct Target {
    /// A built-in rule set or board, a rule file, a board file that names its rules, or a scenario
    pub target: String,
    /// Use this rule set instead: a built-in name or a file. Repeat it to combine variants
    #[arg(long)]
    pub rules: Vec<String>,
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
        let Self {
            target,
            rules,
            board,
            settings,
            seed,
        } = self.clone();
        let mut rules = rules.into_iter();
        Request {
            target,
            rules: rules.next(),
            more_rules: rules.collect(),
            board,
            settings,
            seed,
            ..Request::default()
        }
    }

    /// Whether any option changes what the target itself says.
    pub fn is_overridden(&self) -> bool {
        !self.rules.is_empty()
            || self.board.is_some()
            || !self.settings.is_empty()
            || self.seed.is_some()
    }
}

/// Loads a game, and shows its rule set's warnings.
pub(super) fn load(loader: &Loader, request: &Request) -> Result<Loaded> {
    let loaded = loader.load(request)?;
    output::report(&loaded.game.rules.warnings);
    Ok(loaded)
}

/// Refusing other extensions keeps a slip from writing over a board, a scenario or a rule file.
pub(super) fn path_of_type(text: &str, extension: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    match path.extension() {
        Some(other) if !other.eq_ignore_ascii_case(extension) => Err(format!(
            "this file is {}: write `{}`",
            extension.to_uppercase(),
            path.with_extension(extension).display()
        )),
        _ => Ok(path),
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    /// For people
    Text,
    /// One object, for programs
    Json,
}

#[derive(Clone, clap::Args)]
pub(super) struct Bots {
    /// Who plays: random, quick, search, search:STEPS, FILE.lua or cmd:COMMAND. Give one for all seats, or one for each
    #[arg(long = "bot", value_name = "BOT")]
    pub bots: Vec<String>,
    /// Stop a game after this many turns, with the outcome `turn limit` [default: 10000 for bots]
    #[arg(long, value_name = "N")]
    pub max_turns: Option<u32>,
    /// The time that a Lua or cmd: bot has for each decision
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_REPLY_SECONDS, value_parser = seconds)]
    pub bot_timeout: f64,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|&seconds| seconds > 0.0 && seconds <= MAX_REPLY_SECONDS);
    seconds.ok_or_else(|| {
        format!("write a number of seconds above 0 and up to {MAX_REPLY_SECONDS}, such as 0.5")
    })
}

impl Bots {
    /// A referee for the game's own moves, and then for these bots.
    pub fn referee<'a>(&self, loaded: &'a Loaded) -> Result<Referee<'a>> {
        let specs = self.specs_or(BotSpec::of_scenario(loaded))?;
        let players = BotSpec::seat(&specs, &loaded.game)?;
        Ok(Referee::new(&loaded.game, players, self.turn_limit(loaded)))
    }

    /// The option's, or else the scenario's.
    pub fn turn_limit(&self, loaded: &Loaded) -> Option<u32> {
        self.max_turns.or(loaded.max_turns)
    }

    /// The bots named, or else the default bot.
    pub fn specs(&self) -> Result<Vec<BotSpec>> {
        self.specs_or(Some(BotSpec::DEFAULT))
    }

    fn specs_or(&self, usual: Option<BotSpec>) -> Result<Vec<BotSpec>> {
        if self.bots.is_empty() {
            return Ok(usual.into_iter().collect());
        }
        self.bots.iter().map(|bot| self.spec(bot)).collect()
    }

    /// Reads one bot, and sees to it that a process of its own does not outlive the command.
    pub fn spec(&self, text: &str) -> Result<BotSpec> {
        if host::starts_a_process(text) {
            interrupt::catch();
        }
        let settings = BotSettings {
            reply_time: Duration::from_secs_f64(self.bot_timeout),
            #[cfg(feature = "lua")]
            warn: |warning| output::report(&[warning]),
            #[cfg(feature = "lua")]
            echo: |line| output::say(line),
        };
        host::read_bot(text, settings)
    }
}
