//! Writes a game as a scenario that replays it from wherever it is saved.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::Serialize;

use super::builtin::Shelf;
use super::content::Content;
use super::location::Location;
use super::rule_sets::Loader;
use super::target::Loaded;
use crate::board::{Placement, Setting, write_board};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Setup};
use crate::files;
use crate::grid::{Direction, Point};
use crate::notation::Script;
use crate::rules::RuleSet;
use crate::yaml;

/// Saves a game. `moves` has each seat's program for each round, as a recording has them.
/// Give `max_turns` for a game that ended at its turn limit.
pub(crate) fn save_scenario(
    path: &Path,
    loaded: &Loaded,
    moves: &[Vec<String>],
    max_turns: Option<u32>,
) -> Result<()> {
    let mut scenario = NewScenario::of(path, loaded)?;
    // With no seats there are no moves, and an empty list would stop the game before it began.
    if loaded.game.seats() > 0 || loaded.script.is_some() {
        scenario = scenario.with_moves(&loaded.game, moves);
    }
    NewScenario {
        max_turns,
        ..scenario
    }
    .write(path)
}

/// A scenario file that is about to be written.
#[derive(Clone, Serialize)]
pub(crate) struct NewScenario {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    set: IndexMap<String, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<NewPiece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Moves>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_turns: Option<u32>,
}

#[derive(Clone, Serialize)]
struct NewPiece {
    kind: String,
    at: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    facing: Option<Direction>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    vars: IndexMap<String, String>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Moves {
    Text(String),
    Programs(Vec<String>),
    Rounds(Vec<Vec<String>>),
}

impl NewScenario {
    /// A scenario with no moves yet, to be saved at `path`. It holds its own board.
    pub fn of_setup(path: &Path, rules: &Location, setup: &Setup, seed: u64) -> Result<Self> {
        let no_path = || {
            Diagnostic::error(format!(
                "cannot save {}: the rule set is not in a file that it can name",
                path.display()
            ))
            .hint("save the rule set as a file first")
        };
        Ok(Self {
            about: None,
            rules: name_from(path, Shelf::Rules, rules).ok_or_else(no_path)?,
            board: None,
            grid: setup
                .board
                .as_ref()
                .map(|board| write_board(board, &setup.rules.alphabet)),
            seed: (seed != 0).then_some(seed),
            set: values(&setup.settings),
            pieces: setup
                .pieces
                .iter()
                .map(|piece| NewPiece::of(piece, &setup.rules))
                .collect(),
            moves: None,
            max_turns: None,
        })
    }

    /// As [`NewScenario::of_setup`], but it names the board's file if there is one.
    pub fn of(path: &Path, loaded: &Loaded) -> Result<Self> {
        let mut sources = loaded
            .rules
            .chain
            .iter()
            .chain(loaded.board.as_ref().map(|(location, _)| location));
        if sources.any(|source| source.is_same_as(&Location::File(path.to_owned()))) {
            return Err(refusal(path, "the game is read from it"));
        }
        let mut scenario =
            Self::of_setup(path, &loaded.rules.chain[0], &loaded.setup, loaded.seed)?;
        if let Some((location, which)) = &loaded.board
            && let Some(name) = name_from(path, Shelf::Boards, location)
        {
            scenario.board = Some(
                which
                    .iter()
                    .fold(name, |name, which| format!("{name}#{which}")),
            );
            scenario.grid = None;
            scenario.set = values(
                loaded
                    .setup
                    .settings
                    .get(loaded.header.settings.len()..)
                    .unwrap_or_default(),
            );
        }
        Ok(scenario)
    }

    pub fn with_moves(self, game: &Game, rounds: &[Vec<String>]) -> Self {
        const MOVES_IN_A_LINE: usize = 30;
        let programs = || rounds.iter().flatten().cloned().collect::<Vec<_>>();
        let one_word_a_round = game.registers() == 1
            && game.rules.decision.questions.is_empty()
            && rounds
                .iter()
                .flatten()
                .all(|program| !matches!(program.as_str(), "" | "-"));
        let moves = match game.seats() {
            1 if one_word_a_round && !rounds.is_empty() => {
                let lines: Vec<String> = programs()
                    .chunks(MOVES_IN_A_LINE)
                    .map(|line| line.join(" "))
                    .collect();
                Moves::Text(lines.join("\n"))
            }
            1 => Moves::Programs(programs()),
            _ => Moves::Rounds(rounds.to_vec()),
        };
        Self {
            moves: Some(moves),
            ..self
        }
    }

    pub fn with_script(self, game: &Game, script: &Script) -> Self {
        Self {
            moves: Some(Moves::Text(script.text(game))),
            ..self
        }
    }

    pub fn to_yaml(&self) -> String {
        yaml::to_string(self)
    }

    /// Refuses a file where it would lose a board, rules or expectations that somebody wrote.
    pub fn check_path(&self, path: &Path) -> Result<()> {
        match path.is_file().then(|| Loader::default().content(path)) {
            Some(Ok(Content::Rules(_))) => return Err(refusal(path, "it is a rule set")),
            Some(Ok(Content::Scenario(old))) if old.file.expect.is_some() => {
                return Err(refusal(path, "its `expect:` would be lost"));
            }
            _ => {}
        }
        match path.extension().map(|it| it.to_ascii_lowercase()) {
            Some(it) if it == "board" || it == "snap" => {
                Err(refusal(path, "a scenario's name ends in `.yaml`"))
            }
            _ => Ok(()),
        }
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        self.check_path(path)?;
        match path.extension().map(|it| it.to_ascii_lowercase()) {
            Some(it) if it == "json" => files::write(
                path,
                serde_json::to_string_pretty(self).expect("plain data can be JSON") + "\n",
            ),
            _ => files::write(path, self.to_yaml()),
        }
    }
}

impl NewPiece {
    fn of(piece: &Placement, rules: &RuleSet) -> Self {
        let number = (piece.number != 0).then(|| ("number".to_owned(), piece.number.to_string()));
        Self {
            kind: rules.pieces[usize::from(piece.kind)].name.value.clone(),
            at: piece.at,
            facing: piece.facing,
            vars: number.into_iter().chain(values(&piece.vars)).collect(),
        }
    }
}

fn refusal(path: &Path, why: &str) -> Error {
    Diagnostic::error(format!("cannot save as {}: {why}", path.display()))
        .hint("choose another name")
        .into()
}

/// Of two with one name, the later counts.
fn values(settings: &[Setting]) -> IndexMap<String, String> {
    settings
        .iter()
        .map(Setting::texts)
        .map(|(name, value)| (name.to_owned(), value.trim().to_owned()))
        .collect()
}

/// What a scenario at `scenario` calls this. `None` for a pipe or the like, which cannot be read again.
pub(crate) fn name_from(scenario: &Path, shelf: Shelf, location: &Location) -> Option<String> {
    let file = match location {
        Location::BuiltIn(_, name) => return Some((*name).to_owned()),
        Location::File(file) => file,
    };
    if !file.is_file() || file.starts_with("/dev/stdin") || file.starts_with("/dev/fd") {
        return None;
    }
    let file = real_folder(file)?.join(file.file_name()?);
    let relative = pathdiff::diff_paths(&file, real_folder(scenario)?).unwrap_or(file);
    let name = relative.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    Some(if shelf.find(&name).is_some() {
        format!("./{name}")
    } else {
        name
    })
}

/// The folder that a file is in or will be in, with links followed, since `..` follows them too.
fn real_folder(file: &Path) -> Option<PathBuf> {
    let mut folder = PathBuf::new();
    for part in std::path::absolute(file).ok()?.parent()?.components() {
        folder.push(part);
        match folder.canonicalize() {
            Ok(real) => folder = real,
            Err(_) if part == std::path::Component::ParentDir => {
                folder = folder.parent()?.parent()?.to_owned()
            }
            Err(_) => {}
        }
    }
    Some(folder)
}
