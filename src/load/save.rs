//! Writes a game as a scenario that replays it from wherever it is saved.

use std::path::Path;

use indexmap::IndexMap;
use serde::Serialize;

use super::builtin::Shelf;
use super::content::Content;
use super::loader::Loader;
use super::location::Location;
use super::scenario_file::ExpectSpec;
use super::target::Loaded;
use crate::board::{Placement, Setting, write_board};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Setup};
use crate::files::{Entry, has_extension};
use crate::grid::{Direction, Point};
use crate::limits::DEFAULT_MAX_TURNS;
#[cfg(feature = "cli")]
use crate::notation::Script;
use crate::rules::Halt;
use crate::rules::RuleSet;
use crate::yaml;

/// A scenario file that is about to be written.
#[derive(Clone, Serialize)]
pub(crate) struct NewScenario {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    rules: serde_json::Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    set: IndexMap<String, String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    vars: IndexMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds_before: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<NewPiece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Moves>,
    #[serde(skip_serializing_if = "Option::is_none")]
    then: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_turns: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect: Option<serde_json::Value>,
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
    pub fn of_setup(
        loader: &Loader,
        path: &Path,
        rules: &Location,
        setup: &Setup,
        seed: u64,
    ) -> Result<Self> {
        let name = loader.rule_names_from(path, rules);
        let no_path = || {
            Diagnostic::error(format!(
                "cannot save {}: the rule set is not in a file that it can name",
                path.display()
            ))
            .hint("save the rule set as a file first")
        };
        Ok(Self {
            about: None,
            rules: name.ok_or_else(no_path)?,
            board: None,
            grid: setup
                .board
                .as_ref()
                .map(|board| write_board(board, &setup.rules.alphabet)),
            seed: (seed != 0).then_some(seed),
            set: values(&setup.settings),
            vars: values(&setup.late.vars),
            rounds_before: Some(setup.late.rounds_before).filter(|&rounds| rounds > 0),
            pieces: setup
                .pieces
                .iter()
                .map(|piece| NewPiece::of(piece, &setup.rules))
                .collect(),
            moves: None,
            then: None,
            max_turns: None,
            expect: None,
        })
    }

    /// As [`NewScenario::of_setup`], but it names the board's file if there is one.
    pub fn of(loader: &Loader, path: &Path, loaded: &Loaded) -> Result<Self> {
        let destination = Location::File(path.to_owned());
        let board = loaded.board.as_ref().map(|(location, _)| location);
        let mut sources = loaded.rules.chain.iter().chain(board);
        if sources.any(|source| loader.are_same(source, &destination)) {
            return Err(refusal(path, "the game is read from it"));
        }
        let mut scenario = Self::of_setup(
            loader,
            path,
            &loaded.rules.chain[0],
            &loaded.setup,
            loaded.seed,
        )?;
        if let Some((location, which)) = &loaded.board
            && let Some(name) = loader.name_from(path, Shelf::Boards, location)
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

    /// Gives it the moves of a game that took `turns`, and whatever else it needs to end as that game did.
    /// `halt` is `None` if the rules ended it.
    pub fn with_game(
        mut self,
        game: &Game,
        rounds: &[Vec<String>],
        halt: Option<Halt>,
        turns: u32,
    ) -> Self {
        let halt = match halt {
            // With no seats, only a limit can say how far the game got.
            Some(Halt::Unfinished) if game.seats() == 0 && turns > 0 => Some(Halt::TurnLimit),
            halt => halt,
        };
        match halt {
            Some(Halt::TurnLimit) => self.max_turns = Some(turns),
            // Moves that run out leave a game unfinished. Only a bot finds that there is nothing to play.
            Some(Halt::NoLegalMove) => {
                self.then = Some("random");
                self.max_turns = (turns >= DEFAULT_MAX_TURNS).then_some(turns + 1);
            }
            None if game.seats() == 0 && turns > DEFAULT_MAX_TURNS => self.max_turns = Some(turns),
            Some(Halt::Unfinished | Halt::IllegalMove) | None => {}
        }
        // With no seats there are no moves, and an empty list stops the game before it begins.
        if game.seats() == 0 && halt != Some(Halt::Unfinished) {
            return self;
        }
        self.with_moves(game, rounds)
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
        let programs_in_a_round = if game.takes_turns() { 1 } else { game.seats() };
        let moves = match programs_in_a_round {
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

    #[cfg(feature = "cli")]
    pub fn with_script(self, game: &Game, script: &Script) -> Self {
        Self {
            moves: Some(Moves::Text(script.text(game))),
            ..self
        }
    }

    pub fn to_yaml(&self) -> String {
        yaml::to_string(self)
    }

    /// Refuses a path where the scenario would replace anything but another scenario that expects nothing.
    pub fn check_path(loader: &Loader, path: &Path) -> Result<()> {
        if has_extension(path, &["board", "snap"]) {
            return Err(refusal(path, "a scenario's name ends in `.yaml`"));
        }
        if !matches!(loader.files().entry(path), Some(Entry::File(1..))) {
            return Ok(());
        }
        let why = match loader.content(path) {
            Ok(Content::Scenario(old)) if old.file.expect.is_none() => return Ok(()),
            Ok(Content::Scenario(_)) => "its `expect:` would be lost",
            Ok(Content::Rules(_)) => "it is a rule set",
            Ok(Content::Board(_) | Content::Foreign(_)) => {
                "it is there already, and is no scenario"
            }
            Err(_) => "it is there already, and cannot be read as a scenario",
        };
        Err(refusal(path, why))
    }

    /// Whether the file is one that was written for the same reason, with no `expect:` but the one written then.
    fn renews(&self, loader: &Loader, path: &Path) -> bool {
        let is_there = self.about.is_some() && loader.files().is_file(path);
        let Some(Ok(Content::Scenario(old))) = is_there.then(|| loader.content(path)) else {
            return false;
        };
        let pins_only_offers = |it: &ExpectSpec| {
            let ending = [
                it.outcome.is_some(),
                it.winner.is_some(),
                it.turns.is_some(),
                it.scores.is_some(),
            ];
            it.after.is_empty() && !ending.contains(&true)
        };
        old.file.about.as_deref() == self.about.as_ref()
            && old.file.expect.iter().all(pins_only_offers)
    }

    pub fn write(&self, loader: &Loader, path: &Path) -> Result<()> {
        if !self.renews(loader, path) {
            Self::check_path(loader, path)?;
        }
        let text = if has_extension(path, &["json"]) {
            serde_json::to_string_pretty(self).expect("plain data can be JSON") + "\n"
        } else {
            self.to_yaml()
        };
        loader.files().save(path, &text)
    }
}

impl NewPiece {
    fn of(piece: &Placement, rules: &RuleSet) -> Self {
        let number = (piece.number != 0).then(|| ("number".to_owned(), piece.number.to_string()));
        Self {
            kind: rules.pieces[usize::from(piece.kind)].name.value.clone(),
            at: piece.at,
            facing: piece.facing,
            vars: number
                .into_iter()
                .chain(
                    piece
                        .side
                        .map(|side| ("owner".to_owned(), side.to_string())),
                )
                .chain(values(&piece.vars))
                .collect(),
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
