//! Loading a game.

use std::fmt::Display;
use std::path::PathBuf;

use crate::diagnostic::{Result, Source};
use crate::engine::Game;
use crate::load::{FoundBoard, Loader, Location, Request};

/// Gathers a rule set, a board and parameters. [`Game::builder`] makes one.
#[derive(Clone, Debug)]
#[must_use]
pub struct GameBuilder {
    rules: Input,
    board: Option<Input>,
    settings: Vec<String>,
}

#[derive(Clone, Debug)]
enum Input {
    Named(String),
    Text(String),
}

impl Game {
    /// Loads what the command line calls a target: a built-in rule set or board, a rule file, a board file that names
    /// its rules, or a scenario, of which the seed and the moves are left aside.
    ///
    /// ```
    /// let game = gridrules::Game::load("cogo-rally")?;
    /// assert_eq!((game.seats(), game.registers()), (4, 5));
    /// # Ok::<_, gridrules::Error>(())
    /// ```
    pub fn load(target: &str) -> Result<Self> {
        Ok(Loader::default()
            .load(&Request {
                target: target.to_owned(),
                ..Request::default()
            })?
            .game)
    }

    /// Starts from a rule set: a built-in's name, or a path.
    ///
    /// ```
    /// let game = gridrules::Game::builder("robots").board_text("@ . . X").set("jumps", 0).build()?;
    /// assert!(game.params().any(|param| param == ("jumps", gridrules::Value::Number(0))));
    /// # Ok::<_, gridrules::Error>(())
    /// ```
    pub fn builder(rules: &str) -> GameBuilder {
        GameBuilder {
            rules: Input::Named(rules.to_owned()),
            board: None,
            settings: vec![],
        }
    }

    /// Starts from a rule file's text. Paths in it start from the current folder.
    ///
    /// ```
    /// let error = gridrules::Game::builder_from_text("extends: robots\ngrid: { edge: warp }").build().unwrap_err();
    /// assert!(error.to_string().contains("did you mean `wrap`?"));
    /// ```
    pub fn builder_from_text(rules: &str) -> GameBuilder {
        GameBuilder {
            rules: Input::Text(rules.to_owned()),
            ..Self::builder("")
        }
    }
}

impl GameBuilder {
    /// Uses a built-in board or a file. `FILE#3` is a file's third board.
    pub fn board(self, board: &str) -> Self {
        Self {
            board: Some(Input::Named(board.to_owned())),
            ..self
        }
    }

    /// Uses a board's text.
    pub fn board_text(self, board: &str) -> Self {
        Self {
            board: Some(Input::Text(board.to_owned())),
            ..self
        }
    }

    /// Changes a parameter, as `--set` does.
    pub fn set(mut self, name: &str, value: impl Display) -> Self {
        self.settings.push(format!("{name}={value}"));
        self
    }

    /// Reads, checks and compiles it all.
    pub fn build(self) -> Result<Game> {
        let loader = Loader::default();
        let rules = match &self.rules {
            Input::Named(name) => loader.rules_named(name)?,
            Input::Text(text) => loader.rules_from(
                &Location::File(PathBuf::new()),
                Source::from_memory("<rules>", text)?,
            )?,
        };
        let board = match &self.board {
            Some(Input::Named(name)) => {
                Some(loader.board(name, std::path::Path::new(""), || None)?)
            }
            Some(Input::Text(text)) => {
                Some(FoundBoard::inline(&Source::from_memory("<board>", text)?)?)
            }
            None => None,
        };
        Ok(loader
            .combine(
                &Request {
                    settings: self.settings,
                    ..Request::default()
                },
                rules,
                board,
                None,
            )?
            .game)
    }
}
