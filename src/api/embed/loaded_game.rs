//! A target that has been read, with all that it takes to read it again.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kept_files::KeptFiles;
use crate::diagnostic::{Error, Result};
use crate::engine::Game;
use crate::limits::DEFAULT_MAX_TURNS;
use crate::load::{Loaded, Loader, Request, Shelf};

/// The names of the built-in rule sets and variants, in alphabetical order.
pub fn built_in_rule_sets() -> Vec<&'static str> {
    Shelf::Rules.names()
}

/// A game, and the files that it came from as they were then. A clone is cheap.
#[derive(Clone)]
pub struct LoadedGame {
    pub(super) loaded: Arc<Loaded>,
    pub(super) files: Arc<KeptFiles>,
    request: Arc<Request>,
}

/// A [`LoadedGame`] as plain data.
#[derive(Serialize, Deserialize)]
struct Packed<F> {
    target: String,
    rules: Option<String>,
    more_rules: Vec<String>,
    board: Option<String>,
    settings: Vec<String>,
    seed: Option<u64>,
    moves: Option<String>,
    files: F,
}

impl LoadedGame {
    /// Loads a target as the command does. Each of `texts` is a name that the request may use as a file's, and
    /// that file's content.
    pub fn load(request: &Request, texts: &[(&str, &str)]) -> Result<Self> {
        Self::read(request.clone(), KeptFiles::new(texts))
    }

    fn read(request: Request, files: KeptFiles) -> Result<Self> {
        let files = Arc::new(files);
        let loaded = Loader::new(files.clone()).load(&request)?;
        Ok(Self {
            loaded: Arc::new(loaded),
            files,
            request: Arc::new(request),
        })
    }

    /// The compiled game.
    pub fn game(&self) -> &Game {
        &self.loaded.game
    }

    /// The rule set's name.
    pub fn name(&self) -> &str {
        &self.game().rules.name
    }

    /// The scenario's seed, or 0.
    pub fn seed(&self) -> u64 {
        self.loaded.seed
    }

    /// Text from which [`LoadedGame::unpack`] makes the same game, with or without its files.
    pub fn pack(&self) -> Result<String> {
        let request = Request::clone(&self.request);
        to_json(&Packed {
            target: request.target,
            rules: request.rules,
            more_rules: request.more_rules,
            board: request.board,
            settings: request.settings,
            seed: request.seed,
            moves: request.moves,
            files: &*self.files,
        })
    }

    /// See [`LoadedGame::pack`].
    pub fn unpack(text: &str) -> Result<Self> {
        let packed: Packed<KeptFiles> = from_json(text)?;
        let request = Request {
            target: packed.target,
            rules: packed.rules,
            more_rules: packed.more_rules,
            board: packed.board,
            settings: packed.settings,
            seed: packed.seed,
            moves: packed.moves,
            ..Request::default()
        };
        Self::read(request, packed.files)
    }

    /// The given limit, or else the scenario's, or else the one that bots have.
    pub(super) fn turn_limit(&self, max_turns: Option<u32>) -> u32 {
        let chosen = max_turns.or(self.loaded.max_turns);
        chosen.unwrap_or(DEFAULT_MAX_TURNS)
    }

    /// The same target with another seed or turn limit, where one is given.
    pub(super) fn reload(&self, seed: Option<u64>, max_turns: Option<u32>) -> Result<Loaded> {
        let request = Request {
            seed: seed.or(self.request.seed),
            ..Request::clone(&self.request)
        };
        let mut loaded = self.loader().load(&request)?;
        loaded.max_turns = max_turns.or(loaded.max_turns);
        Ok(loaded)
    }

    /// It sees the game's files as they were read.
    pub(super) fn loader(&self) -> Loader {
        Loader::new(self.files.clone())
    }
}

impl fmt::Debug for LoadedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("LoadedGame").field(self.game()).finish()
    }
}

pub(super) fn to_json(data: &impl Serialize) -> Result<String> {
    serde_json::to_string(data).map_err(|why| Error::new(format!("cannot store this: {why}")))
}

pub(super) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|why| Error::new(format!("cannot restore this: {why}")))
}
