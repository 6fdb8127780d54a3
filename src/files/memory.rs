//! Files that are kept in memory, such as an editor's buffers.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use super::{Entry, Files};
use crate::locks::lock;

/// Files in memory. A folder is there while a file is in it, and paths start from the root.
/// Clones share their files, so that what a tool writes can be read back.
///
/// ```
/// use gridrules::{Game, MemoryFiles};
///
/// let files = MemoryFiles::new();
/// files.insert("rules/few.yaml", "extends: robots\nparams: { jumps: 1 }");
/// files.insert("yard.board", "rules: rules/few.yaml\n@ . . X");
/// assert_eq!(Game::load_from(files, "yard.board")?.size(), (4, 1));
/// # Ok::<_, gridrules::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(Arc<Mutex<BTreeMap<PathBuf, Vec<u8>>>>);

impl MemoryFiles {
    /// With no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces it.
    pub fn insert(&self, path: impl AsRef<Path>, content: impl Into<Vec<u8>>) {
        self.contents()
            .insert(from_root(path.as_ref()), content.into());
    }

    /// A file's bytes.
    pub fn get(&self, path: impl AsRef<Path>) -> Option<Vec<u8>> {
        self.contents().get(&from_root(path.as_ref())).cloned()
    }

    fn contents(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        lock(&self.0)
    }
}

/// With `.` and `..` worked out, which is safe where there are no links.
fn from_root(path: &Path) -> PathBuf {
    let mut whole = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = whole.pop(),
            part => whole.push(part),
        }
    }
    whole
}

impl Files for MemoryFiles {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let path = from_root(path);
        // Paths are sorted part by part, so a folder's files come straight after its own path.
        match self.contents().range(path.clone()..).next() {
            Some((found, content)) if *found == path => Some(Entry::File(content.len() as u64)),
            Some((found, _)) if found.starts_with(&path) => Some(Entry::Folder),
            _ => path.parent().is_none().then_some(Entry::Folder),
        }
    }

    fn read(&self, path: &Path, _most_bytes: u64) -> io::Result<Vec<u8>> {
        self.get(path).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let folder = from_root(folder);
        let contents = self.contents();
        let mut names: Vec<OsString> = contents
            .range(folder.clone()..)
            .map_while(|(path, _)| path.strip_prefix(&folder).ok())
            .filter_map(|inner| inner.iter().next().map(ToOwned::to_owned))
            .collect();
        names.dedup();
        Ok(names)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.entry(path).map(|_| from_root(path))
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        if self.entry(path) == Some(Entry::Folder) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        self.insert(path, content);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let removed = self.contents().remove(&from_root(path));
        removed.map(drop).ok_or(io::ErrorKind::NotFound.into())
    }
}
