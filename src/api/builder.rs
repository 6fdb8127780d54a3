//! Loading a game.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source};
use crate::engine::Game;
use crate::files::Files;
use crate::host::Disk;
use crate::load::{FoundBoard, Loader, Location, Request};

/// Gathers a rule set, a board and parameters. [`Game::builder`] makes one.
#[derive(Clone, Debug)]
#[must_use]
pub struct GameBuilder {
    files: SharedFiles,
    rules: Input,
    board: Option<Input>,
    settings: Vec<String>,
}

#[derive(Clone)]
struct SharedFiles(Arc<dyn Files>);

// A builder only reads its files, so a panic leaves nothing half done.
impl std::panic::UnwindSafe for SharedFiles {}
impl std::panic::RefUnwindSafe for SharedFiles {}

impl fmt::Debug for SharedFiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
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
        Self::load_from(Disk, target)
    }

    /// As [`Game::load`], from files that need not be on the disk. See `MemoryFiles`.
    pub fn load_from(files: impl Files + 'static, target: &str) -> Result<Self> {
        let loaded = Loader::new(Arc::new(files)).load(&Request::new(target))?;
        Ok(loaded.game)
    }

    /// What is probably not as the rule set's author meant it.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.rules.warnings
    }

    /// The board's width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.board.width.into(), self.board.height.into())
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
            files: SharedFiles(Arc::new(Disk)),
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
    /// Looks every path up in these files, not on the disk.
    pub fn files(self, files: impl Files + 'static) -> Self {
        Self {
            files: SharedFiles(Arc::new(files)),
            ..self
        }
    }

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
        let loader = Loader::new(self.files.0);
        let rules = match &self.rules {
            Input::Named(name) => loader.rules_named(name)?,
            Input::Text(text) => loader.rules_from(
                &Location::File(PathBuf::new()),
                Source::from_memory("<rules>", text)?,
            )?,
        };
        let board = match &self.board {
            Some(Input::Named(name)) => Some(loader.board(name, Path::new(""), || None)?),
            Some(Input::Text(text)) => {
                Some(FoundBoard::inline(&Source::from_memory("<board>", text)?)?)
            }
            None => None,
        };
        let request = Request {
            settings: self.settings,
            ..Request::default()
        };
        Ok(loader.combine(&request, rules, board, None)?.game)
    }
}
