//! A scenario that has been read, and what it brings to a game.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::boards::FoundBoard;
use super::format::require_known_format;
use super::scenario_file::{PieceSpec, ScenarioFile, ValueSpec};
use crate::board::{Placement, Setting};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::grid::Direction;
use crate::limits::MAX_ERRORS;

use crate::rules::RuleSet;
use crate::yaml::{Documents, Either, Node, Place, Placed, Text};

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

    /// For a file that has yet to be written.
    #[cfg(feature = "tools")]
    pub fn from_text(path: &Path, text: &str) -> Result<Self> {
        let mut documents = Documents::default();
        let file = documents.parse(Source::new(path.display().to_string(), text))?;
        Self::read(path.to_owned(), documents, &file)
    }

    /// The folder that its paths start from.
    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub(super) fn grid(&self) -> Result<Option<FoundBoard>> {
        let grid = self.file.grid.as_ref();
        grid.map(|grid| self.board_in(grid)).transpose()
    }

    /// A board that the scenario draws.
    pub fn board_in(&self, rows: &Text) -> Result<FoundBoard> {
        self.require_rows("grid", rows)?;
        Ok(FoundBoard {
            folder: self.folder().to_owned(),
            ..FoundBoard::inline(&self.documents.excerpt(rows))?
        })
    }

    pub(super) fn require_rows(&self, key: &str, rows: &Text) -> Result<(), Diagnostic> {
        if !self.documents.joins_lines(rows) {
            return Ok(());
        }
        let error = self
            .documents
            .error(rows.place, "YAML joins these rows into one line");
        Err(error.hint(format!("write `{key}: |`, with the rows below it")))
    }

    /// A value as text, whether it was written as a word, as `[x, y]` or as `null`.
    pub fn value(&self, name: &Text, value: Option<&ValueSpec>) -> Span {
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
            side: None,
            kind,
            at: piece.at.map(Into::into),
            facing: facing.transpose()?,
            number: 0,
            vars: self.settings(&piece.vars),
            span: self.spanned("", piece.place),
        })
    }
}
