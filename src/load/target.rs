//! A target, and what the command line lays over it, made into a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::boards::{FoundBoard, split_selector};
use super::builtin::Shelf;
use super::location::{Location, suggest};
use super::rule_sets::{LoadedRules, Loader};
use super::scenario::Scenario;
use crate::board::{Board, Header, Setting};
use crate::diagnostic::{Diagnostic, Result, Source, Span, closest};
use crate::engine::{Game, Setup};
use crate::notation::{MovesSpec, Script};
use crate::yaml::{Documents, Node, Shape};

/// What to load. Everything but the target overrides what the target says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    /// A built-in's name, or the path of a rule file, a board file or a scenario.
    pub target: String,
    pub rules: Option<String>,
    pub board: Option<String>,
    /// Each `NAME=VALUE`.
    pub settings: Vec<String>,
    pub seed: Option<u64>,
    pub moves: Option<String>,
    /// Whether states record the sites that they reach.
    pub coverage: bool,
}

/// A game, and everything that it was made from.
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
}

/// What a file holds, going by its name and its keys.
pub(crate) enum Content {
    Rules,
    Board(Arc<Source>),
    Scenario(Box<Scenario>),
    /// YAML that is none of ours.
    Foreign(Diagnostic),
}

const SET_OPTION: &str = "--set";
const RULE_KEYS: [&str; 8] = ["extends", "tiles", "turn", "phases", "actions", "params", "terms", "procedures"];
const SCENARIO_KEYS: [&str; 3] = ["moves", "expect", "max_turns"];

impl Loader {
    /// Reads a file far enough to tell what it is. A scenario with a mistake in its keys is an error.
    pub fn content(&self, path: &Path) -> Result<Content> {
        let source = self.read(&Location::File(path.to_owned()))?;
        let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default().to_ascii_lowercase();
        let has_line = |keys: &[&str]| source.text.lines().any(|line| keys.iter().any(|key| line.starts_with(key)));
        let is_yaml = match extension.as_str() {
            "yaml" | "yml" => true,
            "json" => {
                source.text.lines().find_map(|line| line.trim_start().chars().next().filter(|c| "{[".contains(*c)))
                    == Some('{')
            }
            "board" => false,
            _ => has_line(&["extends:", "tiles:", "moves:", "grid:", "board:"]) || source.text.starts_with("{\""),
        };
        if !is_yaml {
            return Ok(Content::Board(source));
        }
        let mut documents = Documents::default();
        let node = documents.parse(Arc::clone(&source))?;
        let has = |keys: &[&str]| keys.iter().any(|key| node.get(key).is_some());
        let names_rules = |(key, value): &(crate::yaml::Text, Node)| {
            closest(key, ["rules"]).is_some() && matches!(value.shape, Shape::Text(_))
        };
        let is_scenario = matches!(&node.shape, Shape::Map(entries) if entries.iter().any(names_rules))
            || has(&SCENARIO_KEYS)
            || node.get("grid").is_some_and(|grid| matches!(grid.shape, Shape::Text(_)));
        // With `rules` and `params` alone, it is more likely a scenario with a slip than a variant with one.
        let is_variant = has(&["tiles", "phases", "actions", "terms", "procedures"]) && !has(&SCENARIO_KEYS);
        Ok(if has(&RULE_KEYS) && node.get("rules").is_none() || is_variant {
            Content::Rules
        } else if is_scenario {
            Content::Scenario(Box::new(Scenario::read(path.to_owned(), documents, &node)?))
        } else {
            let error = documents.error(node.place, "this file is neither a rule set nor a scenario");
            Content::Foreign(error.hint("a rule set has `tiles` and `turn`, or `extends`; a scenario has `rules`"))
        })
    }

    pub fn load(&self, request: &Request) -> Result<Loaded> {
        let (here, target) = (Path::new(""), request.target.as_str());
        let (file, which) = split_selector(target, here);
        let found = Location::existing(Shelf::Rules, target, here).filter(|found| found.path().is_none());
        let path = match found.or_else(|| Location::existing(Shelf::Boards, file, here)) {
            Some(rules @ Location::BuiltIn(Shelf::Rules, _)) => return self.assemble(request, Some(rules), None, None),
            Some(Location::File(path)) if which.is_none() => path,
            Some(_) => return self.assemble(request, None, Some(self.board(target, here, || None)?), None),
            None if Path::new(target).is_dir() => {
                return Err(Diagnostic::error(format!("`{target}` is a folder")).hint("name a file in it").into());
            }
            None => {
                self.remember(Some(Path::new(file)));
                let error = Diagnostic::error(format!("`{file}` is neither a built-in nor a file"));
                return Err(suggest(error, file, here, [Shelf::Rules.names(), Shelf::Boards.names()].concat()).into());
            }
        };
        self.load_content(request, path.clone(), self.content(&path)?)
    }

    /// As [`Loader::load`], for a file that has been read. The request's target is not used.
    pub fn load_content(&self, request: &Request, path: PathBuf, content: Content) -> Result<Loaded> {
        match content {
            Content::Rules => self.assemble(request, Some(Location::File(path)), None, None),
            Content::Board(source) => {
                let board = FoundBoard { location: Some(Location::File(path)), ..FoundBoard::inline(&source)? };
                self.assemble(request, None, Some(board), None)
            }
            Content::Scenario(scenario) => self.assemble(request, None, None, Some(*scenario)),
            Content::Foreign(error) => Err(error.into()),
        }
    }

    fn assemble(
        &self,
        request: &Request,
        rules: Option<Location>,
        board: Option<FoundBoard>,
        scenario: Option<Scenario>,
    ) -> Result<Loaded> {
        let folder = scenario.as_ref().and_then(|scenario| scenario.path.parent()).unwrap_or(Path::new(""));
        let board = match (&request.board, &scenario) {
            (Some(name), _) => Some(self.board(name, Path::new(""), || None)?),
            (None, Some(Scenario { file: super::ScenarioFile { board: Some(name), .. }, documents, .. })) => {
                Some(self.board(name, folder, || Some(documents.span(name.place)))?)
            }
            (None, Some(scenario)) => scenario.grid()?,
            (None, None) => board,
        };
        let rules = match (&request.rules, rules, &scenario) {
            (Some(name), ..) => self.rules_named(name)?,
            (None, Some(location), _) => self.rules(&location)?,
            (None, None, Some(Scenario { file, documents, .. })) => {
                self.rules(&self.find(Shelf::Rules, &file.rules, folder, || Some(documents.span(file.rules.place)))?)?
            }
            (None, None, None) => self.rules_of(board.as_ref().expect("a target with no rules is a board"))?,
        };
        self.combine(request, rules, board, scenario)
    }

    /// The rule set that a board's header names.
    pub fn rules_of(&self, board: &FoundBoard) -> Result<LoadedRules> {
        let Some(name) = board.file.header(board.which.as_deref())?.rules else {
            let source = board.location.as_ref().map(Location::read).transpose()?;
            let message = "this board does not say which rules it is for";
            let error = source.map_or(Diagnostic::error(message), |source| Diagnostic::at(source.span(0..0), message));
            return Err(error.hint("add a line `rules: NAME` above it, or pass `--rules NAME`").into());
        };
        let folder = board.location.as_ref().map_or(Path::new(""), Location::folder);
        self.rules(&self.find(Shelf::Rules, name.text(), folder, || Some(name.clone()))?)
    }

    /// Makes a game of parts that are at hand. Without a board, the rule set's own is used.
    pub fn combine(
        &self,
        request: &Request,
        rules: LoadedRules,
        board: Option<FoundBoard>,
        scenario: Option<Scenario>,
    ) -> Result<Loaded> {
        let set = Arc::clone(&rules.rules);
        let found = if board.is_some() { board } else { self.own_board(&rules)? };
        let read = found.as_ref().map(|found| found.read(&set.alphabet)).transpose()?;
        Self::build(request, rules, found.and_then(|found| Some((found.location?, found.which))), read, scenario)
    }

    /// Makes a game of a board that has been read, or of a blank one. `origin` is where the board came from.
    pub fn build(
        request: &Request,
        rules: LoadedRules,
        origin: Option<(Location, Option<String>)>,
        read: Option<(Header, Board)>,
        scenario: Option<Scenario>,
    ) -> Result<Loaded> {
        let set = Arc::clone(&rules.rules);
        let (header, board) = read.map_or((Header::default(), None), |(header, board)| (header, Some(board)));
        let mut setup =
            Setup { rules: set, board, settings: header.settings.clone(), pieces: vec![], coverage: request.coverage };
        if let Some(scenario) = &scenario {
            if setup.board.is_none() && setup.rules.size.is_none() {
                let message = format!("`{}` needs a board", setup.rules.name);
                let error = scenario.documents.error(scenario.file.rules.place, message);
                return Err(error.hint("add `board: FILE`, or `grid: |` with the rows below it").into());
            }
            setup.settings.extend(scenario.settings(&scenario.file.set));
            setup.pieces = scenario.placements(&setup.rules)?;
            scenario.check_expectations(&setup.rules)?;
        }
        for setting in &request.settings {
            setup.settings.push(read_setting(setting)?);
        }
        let file = scenario.as_ref().map(|scenario| &scenario.file);
        let seed = request.seed.or(file.and_then(|file| file.seed)).unwrap_or(0);
        let game = super::blame::build(&setup, seed)?;
        let script = match (&request.moves, scenario.as_ref().zip(file.and_then(|file| file.moves.as_ref()))) {
            (Some(moves), _) => Some(read_moves(&game, moves)?),
            (None, Some((scenario, moves))) => Some(Script::from_yaml(&game, &scenario.documents, moves)?),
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
            script,
            scenario,
        })
    }
}

/// Whether a text is part of what [`read_setting`] has read.
pub(crate) fn is_from_command_line(span: &Span) -> bool {
    span.source.name == SET_OPTION
}

/// Reads `NAME=VALUE`.
pub(crate) fn read_setting(text: &str) -> Result<Setting> {
    let source = Source::new(SET_OPTION, text);
    let Some((name, _)) = source.text.split_once('=') else {
        return Err(Diagnostic::at(source.whole(), "this gives no value").hint("write `--set NAME=VALUE`").into());
    };
    let name_start = name.len() - name.trim_start().len();
    Ok(Setting {
        name: source.span(name_start..name.trim_end().len()),
        value: source.span(name.len() + 1..source.text.len()),
    })
}

/// Reads moves as text, or as the YAML list that a scenario would have.
fn read_moves(game: &Game, text: &str) -> Result<Script> {
    let source = Source::new("--moves", text);
    if !text.trim_start().starts_with('[') {
        return Script::from_text(game, &source);
    }
    let (mut documents, mut problems) = (Documents::default(), vec![]);
    let node = documents.parse(source)?;
    match documents.read::<MovesSpec>(&node, &mut problems) {
        Some(moves) => Script::from_yaml(game, &documents, &moves),
        None => Err(crate::diagnostic::Error { diagnostics: problems }),
    }
}
