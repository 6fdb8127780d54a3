//! An editor's unsaved text, and the built-ins, laid over the stored files.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::files::{Entry, Files};
use crate::limits::MAX_PATH_BYTES;
use crate::load::{BUILT_IN, Shelf};
use crate::locks::lock;

#[derive(Clone)]
pub(super) struct Buffer {
    /// As the editor spells it.
    pub path: PathBuf,
    pub text: Arc<str>,
}

/// The files as one request sees them.
pub(super) struct Overlay {
    pub store: Arc<dyn Files>,
    /// By [`identity`].
    pub buffers: BTreeMap<PathBuf, Buffer>,
    /// Every file that has been asked for, whether or not it is there.
    asked: Mutex<BTreeSet<PathBuf>>,
}

impl Overlay {
    pub fn new(store: Arc<dyn Files>, buffers: BTreeMap<PathBuf, Buffer>) -> Self {
        Self {
            store,
            buffers,
            asked: Mutex::default(),
        }
    }

    pub fn identity(&self, path: &Path) -> PathBuf {
        identity(&*self.store, path)
    }

    /// The spelling of a path by which the editor is most likely to know the file.
    pub fn editors_path(&self, path: &Path) -> PathBuf {
        let (identity, tidy) = (self.identity(path), without_dots(path));
        match self.buffers.get(&identity) {
            Some(buffer) => buffer.path.clone(),
            None if self.identity(&tidy) == identity => tidy,
            None => identity,
        }
    }

    pub fn asked(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        lock(&self.asked)
    }

    /// The text that is laid over a file, or else its path in the store.
    fn find(&self, path: &Path) -> Result<&str, PathBuf> {
        let identity = self.identity(path);
        self.asked().insert(identity.clone());
        let typed = self.buffers.get(&identity).map(|it| &*it.text);
        typed.or_else(|| built_in_text(path)).ok_or(identity)
    }
}

impl Files for Overlay {
    fn entry(&self, path: &Path) -> Option<Entry> {
        match self.find(path) {
            Ok(text) => Some(Entry::File(text.len() as u64)),
            // To read a pipe or a device could take for ever, or take the editor's own messages.
            Err(stored) => self.store.entry(&stored).filter(|&it| it != Entry::Stream),
        }
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        match self.find(path) {
            Ok(text) => Ok(text.into()),
            Err(_) if self.entry(path).is_none() => Err(io::ErrorKind::NotFound.into()),
            Err(stored) => self.store.read(&stored, most_bytes),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let real_folder = self.identity(folder);
        let open = self.buffers.keys();
        let open = open.filter(|path| path.parent() == Some(&real_folder));
        let mut names: BTreeSet<_> = open
            .filter_map(|it| it.file_name().map(Into::into))
            .collect();
        names.extend(self.store.list(&real_folder).unwrap_or_default());
        Ok(Vec::from_iter(names))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.entry(path).map(|_| self.identity(path))
    }
}

/// A path that is the same however `path` is spelt, even for a file that has yet to be saved.
pub(super) fn identity(store: &dyn Files, path: &Path) -> PathBuf {
    if is_built_in(path) || path.as_os_str().len() > MAX_PATH_BYTES {
        return path.to_owned();
    }
    let from_here = Path::new(".").join(path);
    let mut ancestors = from_here.ancestors();
    let real = ancestors.find_map(|known| {
        let rest = from_here.strip_prefix(known).ok()?;
        Some(store.real_path(known)?.join(rest))
    });
    without_dots(real.as_deref().unwrap_or(path))
}

pub(super) fn is_built_in(path: &Path) -> bool {
    path.starts_with(BUILT_IN)
}

pub(super) fn built_in_path(shelf: Shelf, name: &str) -> Option<PathBuf> {
    let (_, path, _) = shelf.find(name)?;
    Some(format!("{BUILT_IN}/{path}").into())
}

pub(super) fn built_in_text(path: &Path) -> Option<&'static str> {
    let inner = path.strip_prefix(BUILT_IN).ok()?;
    let name = inner.file_stem()?.to_str()?;
    let shelves = [Shelf::Rules, Shelf::Boards].into_iter();
    let mut found = shelves.filter_map(|shelf| shelf.find(name));
    let (_, _, text) = found.find(|(_, path, _)| Path::new(path) == inner)?;
    Some(text)
}

fn without_dots(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => _ = tidy.pop(),
            part => tidy.push(part),
        }
    }
    tidy
}
