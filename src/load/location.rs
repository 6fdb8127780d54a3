//! Where a rule set or a board is kept.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::builtin::Shelf;
use crate::diagnostic::{Diagnostic, Result, Source, Span, closest};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Location {
    BuiltIn(Shelf, &'static str),
    File(PathBuf),
}

impl Location {
    /// A built-in by its name, or else a file by its path from `folder`. `written` gives the place for an error.
    pub fn find(
        shelf: Shelf,
        name: &str,
        folder: &Path,
        written: impl FnOnce() -> Option<Span>,
    ) -> Result<Self> {
        let error = |message: String| match written() {
            Some(span) => Diagnostic::at(span, message),
            None => Diagnostic::error(message),
        };
        let (other, is_other_kind) = match shelf {
            Shelf::Rules => (Shelf::Boards, name.ends_with(".board")),
            Shelf::Boards => (
                Shelf::Rules,
                name.ends_with(".yaml") || name.ends_with(".yml"),
            ),
        };
        let noun = shelf.noun();
        let error = match Self::existing(shelf, name, folder) {
            Some(_) if is_other_kind => error(format!("`{name}` is not a {noun}, to judge by its name"))
                .hint("rule sets and scenarios are `.yaml` files, and boards are `.board` or other text files"),
            Some(found) => return Ok(found),
            None if other.find(name).is_some() => {
                error(format!("`{name}` is a built-in {}, not a {noun}", other.noun()))
                    .hint("`gridrules list` shows which is which")
            }
            None => {
                suggest(error(format!("`{name}` is neither a built-in {noun} nor a file")), name, folder, shelf.names())
            }
        };
        Err(error.into())
    }

    pub(super) fn existing(shelf: Shelf, name: &str, folder: &Path) -> Option<Self> {
        let file = || {
            Some(folder.join(name))
                .filter(|path| path.exists() && !path.is_dir())
                .map(Self::File)
        };
        shelf
            .find(name)
            .map(|(name, ..)| Self::BuiltIn(shelf, name))
            .or_else(file)
    }

    pub fn read(&self) -> Result<Arc<Source>> {
        match self {
            Self::BuiltIn(shelf, name) => {
                let (_, path, text) = shelf.find(name).expect("the name came from this shelf");
                Ok(Source::new(format!("<built-in>/{path}"), text))
            }
            Self::File(path) => Source::read(path),
        }
    }

    /// The folder that paths written in this file start from.
    pub fn folder(&self) -> &Path {
        self.path().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self {
            Some(path)
        } else {
            None
        }
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let real = |location: &Self| location.path().and_then(|path| path.canonicalize().ok());
        self == other || real(self).is_some_and(|path| Some(path) == real(other))
    }
}

/// Adds the built-in or neighbouring file that `name` may be a slip for.
pub(super) fn suggest(
    error: Diagnostic,
    name: &str,
    folder: &Path,
    built_ins: Vec<&str>,
) -> Diagnostic {
    const MOST_FILES_COMPARED: usize = 2_000;
    let inner = Path::new(name).parent().unwrap_or(Path::new(""));
    let entries = Path::new(".")
        .join(folder)
        .join(inner)
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let mut files: Vec<String> = entries
        .take(MOST_FILES_COMPARED)
        .map(|entry| inner.join(entry.file_name()).display().to_string())
        .collect();
    files.sort();
    let with_extension = files
        .iter()
        .find(|file| file.rsplit_once('.').is_some_and(|(stem, _)| stem == name));
    let known = built_ins
        .iter()
        .copied()
        .chain(files.iter().map(String::as_str))
        .filter(|known| *known != name);
    match with_extension
        .map(String::as_str)
        .or_else(|| closest(name, known))
    {
        Some(known) => error.hint(format!("did you mean `{known}`?")),
        None if error.span.is_none() => error.hint("`gridrules list` shows the built-ins"),
        None => error.hint(
            "`gridrules list` shows the built-ins; a path starts from the file that writes it",
        ),
    }
}
