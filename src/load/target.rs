//! A target, and what the command line lays over it, made into a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::boards::FoundBoard;
use super::builtin::Shelf;
use super::content::Content;
use super::loader::{LoadedRules, Loader};
use super::location::Location;
use super::options::{read_moves, read_setting};
use super::scenario::Scenario;
use crate::board::{Board, Header};
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::{Game, LateStart, Setup};
use crate::notation::Script;
use crate::yaml::Text;

/// What to load. Everything but the target overrides what the target says.
#[derive(Clone, Debug, Default)]

pub struct Request {
    /// A built-in's name, or the path of a rule file, a board file or a scenario.
    pub target: String,
    /// Another rule set: a built-in's name, or a path.
    pub rules: Option<String>,
    /// Further variants of the same base, to apply together with `rules`.
    pub more_rules: Vec<String>,
    /// Another board, likewise. `FILE#3` is a file's third.
    pub board: Option<String>,
    /// Parameters, each as `NAME=VALUE`.
    pub settings: Vec<String>,
    /// The seed of everything random.
    pub seed: Option<u64>,
    /// Moves, as a scenario writes them.
    pub moves: Option<String>,
    /// Whether states record the sites that they reach.
    pub(crate) coverage: bool,
    /// Whether to set the board up as a part: to be looked at, with nothing placed by the rules.
    pub(crate) as_part: bool,
}

impl Request {
    /// For a target as it is written.
    pub fn new(target: impl Into<String>) -> Self {
        Self {
            target: target.into(),
            ..Self::default()
        }
    }
}

/// A game, and everything that it was made from.
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct Loaded {
    pub game: Game,
    /// Change it and build it again for a related game.
    pub setup: Setup,
    pub rules: LoadedRules,
    /// The file or built-in that the board came from, and the number or name that picked it.
    pub board: Option<(Location, Option<String>)>,
    pub header: Header,
    pub scenario: Option<Scenario>,
    pub seed: u64,
    /// `None` if no moves are written, which is not the same as `moves: []`.
    pub script: Option<Script>,
    pub max_turns: Option<u32>,
    /// Whether `random` plays on when the moves run out.
    pub ends_at_random: bool,
}

#[cfg(feature = "tools")]
impl Loaded {
    /// The rule set's name, after the board's if it has one.
    pub fn title(&self) -> String {
        let rules = &self.game.rules.name;
        match &self.header.name {
            Some(board) => format!("{board} ({rules})"),
            None => rules.clone(),
        }
    }
}

impl Loader {
    pub fn load(&self, request: &Request) -> Result<Loaded> {
        let (here, target) = (Path::new(""), request.target.as_str());
        let (file, which) = self.split_selector(target, here);
        if let Some(built_in @ Location::BuiltIn(..)) = self.existing(Shelf::Rules, target, here) {
            return self.load_rules(request, || self.rules(&built_in));
        }
        match self.existing(Shelf::Boards, file, here) {
            Some(Location::File(path)) if which.is_none() => {
                self.load_content(request, path.clone(), self.content(&path)?)
            }
            Some(_) => self.load_board(request, self.board(target, here, || None)?),
            None if self.files().is_folder(Path::new(target)) => {
                Err(Diagnostic::error(format!("`{target}` is a folder"))
                    .hint("name a file in it")
                    .into())
            }
            None => {
                self.note_tried(file.into());
                let error = Diagnostic::error(format!("`{file}` is neither a built-in nor a file"));
                let built_ins = [Shelf::Rules.names(), Shelf::Boards.names()].concat();
                Err(self.suggest(error, file, here, &built_ins).into())
            }
        }
    }

    /// As [`Loader::load`], for a file that has been read. The request's target is not used.
    pub fn load_content(
        &self,
        request: &Request,
        path: PathBuf,
        content: Content,
    ) -> Result<Loaded> {
        match content {
            Content::Rules(source) => self.load_rules(request, || self.rules_in(&path, source)),
            Content::Board(source) => {
                self.load_board(request, FoundBoard::in_file(&path, &source)?)
            }
            Content::Scenario(scenario) => self.load_scenario(request, *scenario, None),
            Content::Foreign(error) => Err(error.into()),
        }
    }

    fn load_rules(
        &self,
        request: &Request,
        rules: impl FnOnce() -> Result<LoadedRules>,
    ) -> Result<Loaded> {
        let board = self.board_option(request)?;
        self.combine(request, self.rules_option_or(request, rules)?, board, None)
    }

    fn load_board(&self, request: &Request, board: FoundBoard) -> Result<Loaded> {
        let board = self.board_option(request)?.unwrap_or(board);
        let rules = self.rules_option_or(request, || self.rules_of(&board))?;
        self.combine(request, rules, Some(board), None)
    }

    /// With `rules`, it is played under those and not its own.
    pub fn load_scenario(
        &self,
        request: &Request,
        scenario: Scenario,
        rules: Option<&LoadedRules>,
    ) -> Result<Loaded> {
        let (documents, folder) = (&scenario.documents, scenario.folder());
        let board = match (self.board_option(request)?, &scenario.file.board) {
            (Some(board), _) => Some(board),
            (None, Some(name)) => {
                Some(self.board(name, folder, || Some(documents.span(name.place)))?)
            }
            (None, None) => scenario.grid()?,
        };
        let rules = match rules {
            Some(rules) => rules.clone(),
            None => self.rules_option_or(request, || self.own_rules(&scenario))?,
        };
        self.combine(request, rules, board, Some(scenario))
    }

    /// The rule set that a scenario names.
    pub fn own_rules(&self, scenario: &Scenario) -> Result<LoadedRules> {
        let (names, documents) = (&scenario.file.rules, &scenario.documents);
        let find = |name: &Text| {
            let written = || Some(documents.span(name.place));
            self.find(Shelf::Rules, name, scenario.folder(), written)
        };
        let rules = self.rules_together(names.iter().map(find).collect::<Result<_>>()?)?;
        rules.ok_or_else(|| {
            documents
                .error(names.place, "this names no rule set")
                .into()
        })
    }

    fn board_option(&self, request: &Request) -> Result<Option<FoundBoard>> {
        request
            .board
            .as_ref()
            .map(|name| self.board(name, Path::new(""), || None))
            .transpose()
    }

    fn rules_option_or(
        &self,
        request: &Request,
        own: impl FnOnce() -> Result<LoadedRules>,
    ) -> Result<LoadedRules> {
        let names = request.rules.iter().chain(&request.more_rules);
        let names: Vec<String> = names.cloned().collect();
        self.rules_combined(&names)?.map_or_else(own, Ok)
    }

    /// Makes a game of parts that are at hand. Without a board, the rule set's own is used.
    pub fn combine(
        &self,
        request: &Request,
        rules: LoadedRules,
        board: Option<FoundBoard>,
        scenario: Option<Scenario>,
    ) -> Result<Loaded> {
        let found = if board.is_some() {
            board
        } else {
            self.own_board(&rules)?
        };
        let read = found
            .as_ref()
            .map(|found| self.read_board(found, &rules.rules.alphabet))
            .transpose()?;
        Self::build(
            request,
            rules,
            found.and_then(|found| Some((found.location?, found.which))),
            read,
            scenario,
        )
    }

    /// Makes a game of a board that has been read, or of a blank one. `origin` is where the board came from.
    pub fn build(
        request: &Request,
        rules: LoadedRules,
        origin: Option<(Location, Option<String>)>,
        read: Option<(Header, Board)>,
        scenario: Option<Scenario>,
    ) -> Result<Loaded> {
        let (header, board) = read.map_or((Header::default(), None), |(header, board)| {
            (header, Some(board))
        });
        let mut setup = Setup {
            rules: Arc::clone(&rules.rules),
            board,
            settings: header.settings.clone(),
            pieces: vec![],
            late: LateStart::default(),
            coverage: request.coverage,
        };
        if let Some(scenario) = &scenario {
            if setup.board.is_none() && setup.rules.size.is_none() {
                let message = format!("`{}` needs a board", setup.rules.name);
                let error = scenario.documents.error(scenario.file.rules.place, message);
                return Err(error
                    .hint("add `board: FILE`, or `grid: |` with the rows below it")
                    .into());
            }
            setup.settings.extend(scenario.settings(&scenario.file.set));
            setup.pieces = scenario.placements(&setup.rules)?;
            setup.late = LateStart {
                rounds_before: scenario.file.rounds_before.unwrap_or(0),
                vars: scenario.settings(&scenario.file.vars),
            };
            scenario.check_expectations(&setup.rules)?;
        }
        for setting in &request.settings {
            setup.settings.push(read_setting(setting)?);
        }
        let file = scenario.as_ref().map(|scenario| &scenario.file);
        let seed = request
            .seed
            .or(file.and_then(|file| file.seed))
            .unwrap_or(0);
        let game = match request.as_part {
            true => setup.build_part()?,
            false => super::blame::build(&setup, seed)?,
        };
        let script = match (
            &request.moves,
            scenario
                .as_ref()
                .zip(file.and_then(|file| file.moves.as_ref())),
        ) {
            (Some(moves), _) => Some(read_moves(&game, moves)?),
            (None, Some((scenario, moves))) => {
                Some(Script::from_yaml(&game, &scenario.documents, moves)?)
            }
            (None, None) => None,
        };
        Ok(Loaded {
            game,
            setup,
            rules,
            board: origin,
            header,
            seed,
            max_turns: file.and_then(|file| file.max_turns),
            ends_at_random: request.moves.is_none() && file.is_some_and(|file| file.then.is_some()),
            script,
            scenario,
        })
    }
}
