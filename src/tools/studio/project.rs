//! A project's files, and which game of them is on show.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::diagnostic::{Error, Result, Span};
use crate::files::{Files, MemoryFiles, has_extension};
use crate::language::LanguageService;
use crate::load::{Content, Loaded, LoadedRules, Loader, Request};

/// By path.
pub(super) type Texts = BTreeMap<String, String>;

/// Each part is a built-in's name or a path. What is left out comes from the others.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(super) struct Selection {
    pub rules: Option<String>,
    pub board: Option<String>,
    pub scenario: Option<String>,
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum FileKind {
    Rules,
    Board,
    Scenario,
    Snapshot,
    /// YAML with a mistake that hides what it is.
    Broken,
    Other,
}

pub(super) struct Project {
    texts: Texts,
    files: MemoryFiles,
    /// It remembers what it has read, so each change to the files brings a new one.
    pub loader: Loader,
    kinds: BTreeMap<String, FileKind>,
}

impl Project {
    pub fn new(texts: Texts) -> Self {
        let files = MemoryFiles::new();
        for (path, text) in &texts {
            files.insert(path, text.as_str());
        }
        Self {
            loader: Loader::new(Arc::new(files.clone())),
            kinds: BTreeMap::new(),
            texts,
            files,
        }
    }

    pub fn set(&mut self, path: &str, text: Option<String>) {
        match text {
            Some(text) => {
                self.files.insert(path, text.as_str());
                self.texts.insert(path.to_owned(), text);
            }
            None => {
                // A file that is not there is as good as deleted.
                self.files.remove(Path::new(path)).ok();
                self.texts.remove(path);
            }
        }
        self.kinds.remove(path);
        self.loader = Loader::new(Arc::new(self.files.clone()));
    }

    /// A file as it now is, even if a tool wrote it.
    pub fn text(&self, path: impl AsRef<Path>) -> Option<String> {
        String::from_utf8(self.files.get(path)?).ok()
    }

    /// The project's own path for a file, however that is spelt. `None` for a built-in.
    pub fn own_path(&self, path: impl AsRef<Path>) -> Option<String> {
        let real = self.files.real_path(path.as_ref())?;
        let parts: Option<Vec<&str>> = real.iter().skip(1).map(|part| part.to_str()).collect();
        Some(parts?.join("/")).filter(|path| self.texts.contains_key(path))
    }

    pub fn kind(&self, path: &str) -> FileKind {
        let path = Path::new(path);
        if has_extension(path, &["snap"]) {
            return FileKind::Snapshot;
        }
        let is_hidden = path
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_surely_no_board = is_hidden || has_extension(path, &["md", "sh"]);
        match self.loader.content(path) {
            Ok(Content::Rules(_)) => FileKind::Rules,
            Ok(Content::Scenario(_)) => FileKind::Scenario,
            Ok(Content::Board(_)) if !is_surely_no_board => FileKind::Board,
            Ok(Content::Board(_) | Content::Foreign(_)) => FileKind::Other,
            Err(_) => FileKind::Broken,
        }
    }

    pub fn kinds(&mut self) -> &BTreeMap<String, FileKind> {
        let unknown = self
            .texts
            .keys()
            .filter(|path| !self.kinds.contains_key(*path));
        let found: Vec<_> = unknown
            .map(|path| (path.clone(), self.kind(path)))
            .collect();
        self.kinds.extend(found);
        &self.kinds
    }

    /// The language service, with one file open.
    pub fn language(&self, path: &str) -> LanguageService {
        let mut service = LanguageService::new(self.files.clone());
        service.set_folders(vec![".".into()]);
        service.open(path, self.texts.get(path).map_or("", String::as_str));
        service
    }

    pub fn load(&self, selection: &Selection) -> Result<Loaded> {
        let Selection {
            rules,
            board,
            scenario,
            seed,
        } = selection.clone();
        let target = scenario.or(rules.clone()).or(board.clone());
        let target = target.ok_or_else(|| {
            Error::new("there is no game to show").hint("add a rule file or a board")
        })?;
        self.loader.load(&Request {
            rules,
            board,
            seed,
            ..Request::new(target)
        })
    }

    /// The selection's rule set, even if no game can start on its board.
    pub fn rules(&self, selection: &Selection) -> Result<LoadedRules> {
        match selection {
            Selection {
                rules: Some(rules), ..
            } => self.loader.rules_named(rules),
            Selection {
                board: Some(board),
                scenario: None,
                ..
            } => self
                .loader
                .rules_of(&self.loader.board(board, Path::new(""), || None)?),
            _ => Ok(self.load(selection)?.rules),
        }
    }

    /// Where something is written, for an editor to show. Lines count from 1.
    pub fn place(&self, span: &Span) -> Value {
        let span = span.clone().in_file();
        let name = &span.source.name;
        let file = self.own_path(name).unwrap_or_else(|| name.clone());
        json!({ "file": file, "line": span.line_column().0 })
    }
}

impl Default for Project {
    fn default() -> Self {
        Self::new(Texts::new())
    }
}

/// A clone has files of its own, for a tool to write in.
impl Clone for Project {
    fn clone(&self) -> Self {
        Self::new(self.texts.clone())
    }
}

/// Each problem's message, hints and place.
pub(super) fn error_json(error: &Error) -> Value {
    let problems = error.diagnostics().iter().map(|problem| {
        let place = problem
            .place()
            .map(|it| json!({ "file": it.file, "line": it.start.0 }));
        json!({ "message": problem.message(), "hints": problem.hints(), "place": place })
    });
    problems.collect()
}
