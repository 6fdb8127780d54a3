//! Tells rule sets, boards and scenarios apart.

use std::path::Path;
use std::sync::Arc;

use super::format::{later_format, parse};
use super::loader::Loader;
use super::location::Location;
use super::purpose::{Purpose, purpose};
use super::scenario::Scenario;
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::yaml::Documents;

/// What a file holds, going by its name and its keys. It keeps the text, since a pipe cannot be read again.
pub(crate) enum Content {
    Rules(Arc<Source>),
    Board(Arc<Source>),
    Scenario(Box<Scenario>),
    /// YAML that is none of ours.
    Foreign(Diagnostic),
}

impl Content {
    /// A scenario with a mistake in its keys is an error.
    fn of(path: &Path, source: Arc<Source>) -> Result<Self> {
        if !is_yaml(path, &source.text) {
            return Ok(Self::Board(source));
        }
        let mut documents = Documents::default();
        let file = parse(&mut documents, Arc::clone(&source))?;
        Ok(match purpose(&file) {
            Some(Purpose::Rules) => Self::Rules(source),
            Some(Purpose::Scenario) => {
                Self::Scenario(Box::new(Scenario::read(path.to_owned(), documents, &file)?))
            }
            None => Self::Foreign(later_format(&documents, &file).unwrap_or_else(|| {
                let error =
                    documents.error(file.place, "this file is neither a rule set nor a scenario");
                error
                    .hint("a rule set has `tiles` and `turn`, or `extends`; a scenario has `rules`")
            })),
        })
    }
}

impl Loader {
    /// Reads a file far enough to tell what it is.
    pub fn content(&self, path: &Path) -> Result<Content> {
        Content::of(path, self.read(&Location::File(path.to_owned()))?)
    }
}

pub(crate) fn is_yaml(path: &Path, text: &str) -> bool {
    const TELLING_KEYS: [&str; 5] = ["extends:", "tiles:", "moves:", "grid:", "board:"];
    match path
        .extension()
        .and_then(|it| it.to_str())
        .unwrap_or_default()
        .to_ascii_lowercase()
        .as_str()
    {
        "yaml" | "yml" => true,
        "board" => false,
        _ if crate::board::is_collection(path) => false,
        // An array of rows is a board.
        "json" => text
            .lines()
            .map(str::trim_start)
            .find(|line| line.starts_with(['{', '[']))
            .is_some_and(|line| line.starts_with('{')),
        _ => {
            text.starts_with("{\"")
                || text
                    .lines()
                    .any(|line| TELLING_KEYS.iter().any(|key| line.starts_with(key)))
        }
    }
}
