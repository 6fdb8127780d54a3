//! Finds and reads what names and paths stand for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use super::builtin::{BUILT_IN, Shelf};
use super::location::Location;
use crate::board::BoardFile;
use crate::diagnostic::{Diagnostic, Result, Source, Span, closest};
use crate::files::{Entry, Files};
use crate::limits::MAX_PATH_BYTES;
use crate::locks::lock;
use crate::rules::RuleSet;

#[derive(Clone, Debug)]
pub(crate) struct LoadedRules {
    pub rules: Arc<RuleSet>,
    /// Its own file, then those that it extends: one for each of its documents. Each comes before its bases.
    pub chain: Vec<Location>,
}

/// Checks each rule set and parses each board file only once, so make a new one when files have changed.
/// Threads can share it.
pub(crate) struct Loader {
    files: Arc<dyn Files>,
    pub(super) rule_sets: Cache<LoadedRules>,
    pub(super) board_files: Cache<Arc<BoardFile>>,
    paths_tried: Mutex<Vec<PathBuf>>,
}

impl Loader {
    pub fn new(files: Arc<dyn Files>) -> Self {
        Self {
            files,
            rule_sets: Cache(Mutex::default()),
            board_files: Cache(Mutex::default()),
            paths_tried: Mutex::default(),
        }
    }

    pub fn files(&self) -> &dyn Files {
        &*self.files
    }

    #[cfg(feature = "tools")]
    pub fn shared_files(&self) -> Arc<dyn Files> {
        Arc::clone(&self.files)
    }

    /// The board files that rule sets, scenarios and options have named.
    #[cfg(feature = "tools")]
    pub fn board_files_read(&self) -> Vec<PathBuf> {
        let read = lock(&self.board_files.0);
        read.keys()
            .filter_map(Location::path)
            .map(Path::to_owned)
            .collect()
    }

    /// Every file that it has tried to read, even for a load that failed.
    #[cfg(feature = "cli")]
    pub fn paths_tried(&self) -> Vec<PathBuf> {
        lock(&self.paths_tried).clone()
    }

    pub(super) fn note_tried(&self, path: PathBuf) {
        lock(&self.paths_tried).push(path);
    }

    pub fn read(&self, location: &Location) -> Result<Arc<Source>> {
        match location {
            Location::BuiltIn(shelf, name) => {
                let (_, path, text) = shelf.find(name).expect("the name came from this shelf");
                Ok(Source::new(format!("{BUILT_IN}/{path}"), text))
            }
            Location::File(path) => {
                self.note_tried(path.clone());
                self.files.source(path)
            }
            Location::Combined(parts) => {
                let names: Vec<String> = parts.iter().map(Location::to_string).collect();
                let file = serde_json::json!({ "name": location.to_string(), "extends": names });
                Ok(Source::new("<combination>", &crate::yaml::to_string(&file)))
            }
        }
    }

    /// A built-in by its name, or else a file by its path from `folder`.
    pub fn existing(&self, shelf: Shelf, name: &str, folder: &Path) -> Option<Location> {
        if let Some((name, ..)) = shelf.find(name) {
            return Some(Location::BuiltIn(shelf, name));
        }
        let path = (name.len() <= MAX_PATH_BYTES).then(|| self.path_from(folder, name))?;
        (self.files.entry(&path)? != Entry::Folder).then_some(Location::File(path))
    }

    /// The two joined. A `..` that starts the name takes a folder off, unless a link makes that lead elsewhere.
    fn path_from(&self, mut folder: &Path, name: &str) -> PathBuf {
        let real = |folder: &Path| self.files.real_path(&Path::new(".").join(folder));
        let mut rest = Path::new(name);
        while let Some(parent) = folder.file_name().and(folder.parent()) {
            rest = rest.strip_prefix(".").unwrap_or(rest);
            let Ok(later) = rest.strip_prefix("..") else {
                break;
            };
            if real(&folder.join("..")).is_none_or(|above| Some(above) != real(parent)) {
                break;
            }
            (folder, rest) = (parent, later);
        }
        folder.join(rest)
    }

    /// As [`Loader::existing`], with an error that says why not. `written` gives its place.
    pub fn find(
        &self,
        shelf: Shelf,
        name: &str,
        folder: &Path,
        written: impl FnOnce() -> Option<Span>,
    ) -> Result<Location> {
        let error = |message: String| match written() {
            Some(span) => Diagnostic::at(span, message),
            None => Diagnostic::error(message),
        };
        if name.len() > MAX_PATH_BYTES {
            let message = format!("this path is longer than the limit of {MAX_PATH_BYTES} bytes");
            return Err(error(message).into());
        }
        let (other, is_other_kind) = match shelf {
            Shelf::Rules => (Shelf::Boards, name.ends_with(".board")),
            Shelf::Boards => (
                Shelf::Rules,
                name.ends_with(".yaml") || name.ends_with(".yml"),
            ),
        };
        let noun = shelf.noun();
        let error = match self.existing(shelf, name, folder) {
            Some(_) if is_other_kind => {
                let hint = "rule sets and scenarios are `.yaml` files, and boards are `.board` or other text files";
                error(format!("`{name}` is not a {noun}, to judge by its name")).hint(hint)
            }
            Some(found) => return Ok(found),
            None if other.find(name).is_some() => {
                let message = format!("`{name}` is a built-in {}, not a {noun}", other.noun());
                error(message).hint("`gridrules list` shows which is which")
            }
            None => {
                let message = format!("`{name}` is neither a built-in {noun} nor a file");
                self.suggest(error(message), name, folder, &shelf.names())
            }
        };
        self.note_tried(folder.join(name));
        Err(error.into())
    }

    /// Adds the built-in or neighbouring file that `name` may be a slip for.
    pub(super) fn suggest(
        &self,
        error: Diagnostic,
        name: &str,
        folder: &Path,
        built_ins: &[&str],
    ) -> Diagnostic {
        const MOST_FILES_COMPARED: usize = 2_000;
        let inner = Path::new(name).parent().unwrap_or(Path::new(""));
        let listed = self.files.list(&Path::new(".").join(folder).join(inner));
        let mut neighbours: Vec<String> = (listed.into_iter().flatten())
            .take(MOST_FILES_COMPARED)
            .map(|file| inner.join(file).display().to_string())
            .collect();
        neighbours.sort();
        let mut neighbours = neighbours.iter().map(String::as_str);
        let known = built_ins.iter().copied().chain(neighbours.clone());
        let adds_extension =
            |file: &&str| file.rsplit_once('.').is_some_and(|(stem, _)| stem == name);
        let meant = neighbours
            .find(adds_extension)
            .or_else(|| closest(name, known.filter(|known| *known != name)));
        match meant {
            Some(known) => error.hint(format!("did you mean `{known}`?")),
            None if error.span.is_none() => error.hint("`gridrules list` shows the built-ins"),
            None => error.hint(
                "`gridrules list` shows the built-ins; a path starts from the file that writes it",
            ),
        }
    }

    pub(super) fn are_same(&self, a: &Location, b: &Location) -> bool {
        let real = |location: &Location| self.files.real_path(location.path()?);
        a == b || real(a).is_some_and(|path| Some(path) == real(b))
    }
}

/// What came of reading each location. Threads that ask for one at the same time wait for one reading.
pub(super) struct Cache<T>(Mutex<HashMap<Location, Arc<OnceLock<Result<T>>>>>);

impl<T: Clone> Cache<T> {
    /// `read` must not ask for the same location.
    pub fn get_or(&self, location: &Location, read: impl FnOnce() -> Result<T>) -> Result<T> {
        let slot = Arc::clone(lock(&self.0).entry(location.clone()).or_default());
        slot.get_or_init(read).clone()
    }
}
