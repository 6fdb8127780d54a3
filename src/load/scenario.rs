//! Scenario files. The comments on the file's types are what editors show.

use std::path::PathBuf;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::boards::FoundBoard;
use super::expect::ExpectSpec;
use super::format::require_known_format;
use crate::board::{Placement, Setting};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::grid::Direction;
use crate::limits::MAX_ERRORS;
use crate::notation::MovesSpec;
use crate::rules::RuleSet;
use crate::yaml::{Documents, Either, Never, Node, Place, Placed, Text};

/// A number, `true` or `false`, a direction, `none`, or a cell as `[x, y]`.
pub(super) type ValueSpec = Placed<Either<Vec<Text>, Never>>;

/// A gridrules scenario: one game, ready to replay.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScenarioFile {
    /// The version of the scenario format: 1.
    #[expect(dead_code, reason = "it is tested before the rest is read")]
    pub format: Option<Text>,
    /// What the scenario shows.
    #[expect(dead_code, reason = "it is for the file's readers")]
    pub about: Option<Text>,
    /// A built-in rule set's name, or a path from this file.
    pub rules: Text,
    /// A built-in board's name, or a path from this file. `FILE#3` is a file's third board.
    pub board: Option<Text>,
    /// The board's own text, after `grid: |`.
    pub grid: Option<Text>,
    /// The seed of everything random. The default is 0.
    pub seed: Option<u64>,
    /// Parameters.
    #[serde(default)]
    pub set: IndexMap<Text, Option<ValueSpec>>,
    /// Pieces, in seat order. They replace the board's and the rule set's own pieces of the same kinds.
    #[serde(default)]
    pub pieces: Vec<Placed<PieceSpec>>,
    /// An item for each round, with a program for each seat. With one seat it may be a single text.
    pub moves: Option<MovesSpec>,
    /// Stops the game after this many turns, with the outcome `turn limit`.
    pub max_turns: Option<u32>,
    /// What must be true of the game. Updating a snapshot never overrides it.
    pub expect: Option<ExpectSpec>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceSpec {
    /// A kind of piece in the rule set.
    pub kind: Text,
    /// Its cell, `[x, y]`, from `[0, 0]` at the top left. `null` is off the board.
    #[serde(deserialize_with = "Option::deserialize")]
    pub at: Option<[u16; 2]>,
    /// The direction that it faces.
    pub facing: Option<Text>,
    /// Its variables, where they differ from the usual starting values.
    #[serde(default)]
    pub vars: IndexMap<Text, Option<ValueSpec>>,
}

/// A scenario whose keys are known. Its names are checked when it meets its rule set.
#[derive(Debug)]
pub(crate) struct Scenario {
    pub path: PathBuf,
    pub documents: Documents,
    pub file: ScenarioFile,
}

impl Scenario {
    pub(super) fn read(path: PathBuf, documents: Documents, node: &Node) -> Result<Self> {
        require_known_format(&documents, node)?;
        if let Some(params) = node.place_of("params") {
            let error = documents.error(params, "a scenario has no `params`");
            return Err(error
                .hint("give parameters their values under `set:`")
                .into());
        }
        let mut problems = vec![];
        let file = documents.read::<ScenarioFile>(node, &mut problems);
        if let Some(ScenarioFile {
            board: Some(board),
            grid: Some(_),
            ..
        }) = &file
        {
            problems.push(
                documents
                    .error(board.place, "a scenario has `board` or `grid`, not both")
                    .hint("delete one"),
            );
        }
        // To YAML an empty `moves` means none were written, which would hand the game to a bot.
        if let (Some(ScenarioFile { moves: None, .. }), Some(moves)) = (&file, node.get("moves")) {
            problems.push(
                documents
                    .error(moves.place, "`moves` is null")
                    .hint("write `moves: []` for no moves"),
            );
        }
        match file {
            Some(file) if problems.is_empty() => Ok(Self {
                path,
                documents,
                file,
            }),
            _ => Err(Error {
                diagnostics: problems,
            }),
        }
    }

    pub(super) fn grid(&self) -> Result<Option<FoundBoard>> {
        let Some(grid) = &self.file.grid else {
            return Ok(None);
        };
        if self.documents.joins_lines(grid) {
            let error = self
                .documents
                .error(grid.place, "YAML joins these rows into one line");
            return Err(error.hint("write `grid: |`, with the rows below it").into());
        }
        FoundBoard::inline(&self.documents.excerpt(grid)).map(Some)
    }

    /// A value as text, whether it was written as a word, as `[x, y]` or as `null`.
    pub(super) fn value(&self, name: &Text, value: Option<&ValueSpec>) -> Span {
        let text = match value.map(|value| &value.value) {
            None => "none".to_owned(),
            Some(Either::Text(text)) => text.clone(),
            Some(Either::List(items)) => {
                format!(
                    "[{}]",
                    items
                        .iter()
                        .map(|it| it.as_str())
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            Some(Either::Map(never)) => match *never {},
        };
        self.spanned(&text, value.map_or(name.place, |value| value.place))
    }

    /// A span with this text, which is located only if an error asks.
    fn spanned(&self, text: &str, place: Place) -> Span {
        let documents = self.documents.clone();
        Source::embedded("", text, move |_| documents.span(place)).whole()
    }

    pub(super) fn settings(&self, values: &IndexMap<Text, Option<ValueSpec>>) -> Vec<Setting> {
        let setting = |(name, value): (&Text, &Option<_>)| Setting {
            name: self.spanned(name, name.place),
            value: self.value(name, value.as_ref()),
        };
        values.iter().map(setting).collect()
    }

    pub(super) fn placements(&self, rules: &RuleSet) -> Result<Vec<Placement>> {
        let (mut placements, mut problems) = (vec![], vec![]);
        for piece in &self.file.pieces {
            match self.placement(rules, piece) {
                Ok(placement) => placements.push(placement),
                Err(problem) if problems.len() < MAX_ERRORS => problems.push(problem),
                Err(_) => break,
            }
        }
        Error::unless_empty(problems).map(|()| placements)
    }

    fn placement(
        &self,
        rules: &RuleSet,
        piece: &Placed<PieceSpec>,
    ) -> Result<Placement, Diagnostic> {
        let kind = rules.piece_kind(&piece.kind).ok_or_else(|| {
            let message = format!(
                "`{}` has no kind of piece called `{}`",
                rules.name, piece.kind
            );
            self.documents
                .error(piece.kind.place, message)
                .suggest(&piece.kind, rules.pieces.iter().map(|it| &it.name))
        })?;
        let facing = piece.facing.as_ref().map(|name| {
            Direction::from_name(&name.to_ascii_lowercase()).ok_or_else(|| {
                let error = self
                    .documents
                    .error(name.place, format!("`{name}` is not a direction"));
                error.suggest(name, Direction::ALL.map(Direction::name))
            })
        });
        Ok(Placement {
            kind,
            at: piece.at.map(Into::into),
            facing: facing.transpose()?,
            number: 0,
            vars: self.settings(&piece.vars),
            span: self.spanned("", piece.place),
        })
    }
}
