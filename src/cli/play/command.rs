//! What a person can ask for, and the two ways of asking.

use std::io;
use std::path::PathBuf;

use super::scene::Scene;
use crate::cli::output::Answer;
use crate::diagnostic::Error;
use crate::engine::{Game, Program};
use crate::players::View;
use crate::words::printable;

pub(super) enum Command {
    /// A program, as moves write it.
    Play(String),
    Undo,
    Restart,
    NewGame,
    Hint,
    /// Explain the last round, or the turns, phases and pieces that these words name.
    Why(String),
    Eval(String),
    Save(PathBuf),
    Help,
    Quit,
}

/// Each command as it is typed, its key, and what it does.
pub(super) const COMMANDS: [(&str, &str, &str); 9] = [
    ("undo", "Backspace", "take back your last decision"),
    ("restart", "Ctrl-R", "go back to the first turn"),
    ("new", "Ctrl-N", "start again with the next seed"),
    ("hint", "Ctrl-T", "ask the search bot for a tip"),
    ("save FILE", "Ctrl-S", "write the game so far as a scenario"),
    (
        "why WHAT",
        "",
        "tell which tests failed; WHAT may be a turn, phase or piece",
    ),
    ("eval EXPR", "", "work out an expression or a set"),
    ("help", "F1", "list the keys and commands"),
    ("quit", "Ctrl-Q", "leave"),
];

impl Command {
    /// A line is a command if it starts with a command's name, unless an action has that name. After `:` it always is.
    pub fn read(game: &Game, line: &str) -> Self {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (
            word.trim_start_matches(':').to_ascii_lowercase().as_str(),
            rest.trim(),
        ) {
            _ if game.rules.action(word).is_some() => Self::Play(line.to_owned()),
            ("undo", "") => Self::Undo,
            ("restart", "") => Self::Restart,
            ("new", "") => Self::NewGame,
            ("hint", "") => Self::Hint,
            ("why" | "explain", what) => Self::Why(what.to_owned()),
            ("eval", expression) => Self::Eval(expression.to_owned()),
            ("save", "") => Self::Save(unused_name()),
            ("save", path) => Self::Save(path.into()),
            ("help" | "?", "") => Self::Help,
            ("quit", "") => Self::Quit,
            _ => Self::Play(line.to_owned()),
        }
    }
}

/// A name for a saved game that replaces no file.
pub(super) fn unused_name() -> PathBuf {
    let numbered = (2..).map(|number: u32| PathBuf::from(format!("game-{number}.yaml")));
    std::iter::once("game.yaml".into())
        .chain(numbered)
        .find(|name: &PathBuf| !name.exists())
        .unwrap_or_default()
}

/// An error and its hints, in one line.
pub(super) fn gist(error: &Error) -> String {
    let words = error
        .diagnostics
        .iter()
        .take(1)
        .flat_map(|it| std::iter::once(&it.message).chain(&it.hints));
    printable(&words.map(String::as_str).collect::<Vec<_>>().join("; "))
}

/// Where a person sees the game and answers. A `view` is that of the seat that must decide, if one must.
pub(super) trait Console {
    /// The game has come to a new decision, or to its end.
    fn present(&mut self, scene: &Scene, view: Option<&View>) -> io::Result<()>;

    fn ask(&mut self, scene: &Scene, view: Option<&View>) -> io::Result<Command>;

    /// Shows a moment between two decisions.
    fn show_briefly(&mut self, _scene: &Scene) -> io::Result<()> {
        Ok(())
    }

    /// A wish to leave or go back, made while the bots play on by themselves.
    fn interruption(&mut self) -> io::Result<Option<Command>> {
        Ok(None)
    }

    /// A hint: the program, and how moves write it.
    fn suggest(&mut self, program: &Program, text: &str) -> io::Result<()>;

    fn help(&mut self, game: &Game) -> io::Result<()>;

    fn tell(&mut self, news: &str) -> io::Result<()>;

    /// An answer that may take many lines.
    fn answer(&mut self, lines: Vec<String>) -> io::Result<()> {
        self.tell(&lines.join("\n"))
    }

    /// A command has failed, and play goes on.
    fn complain(&mut self, error: &Error);

    /// Leaves the last position to be seen, and gives the command's answer.
    fn close(self: Box<Self>, picture: &[String]) -> io::Result<Answer>;
}
