//! The files that a game was read from, kept so that it can be read again later or elsewhere.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use serde::{Deserialize, Serialize};

use crate::files::{Entry, Files};
use crate::host::Disk;
use crate::locks::lock;

/// The disk, with paths that start from one folder whatever the current folder comes to be.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct DiskFrom(PathBuf);

impl Files for DiskFrom {
    fn entry(&self, path: &Path) -> Option<Entry> {
        // Joined, the empty path would be the folder.
        Disk.entry(&self.0.join(path))
            .filter(|_| path != Path::new(""))
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        Disk.read(&self.0.join(path), most_bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        Disk.list(&self.0.join(folder))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(&self.0.join(path))
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        Disk.write(&self.0.join(path), content)
    }

    fn create(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        Disk.create(&self.0.join(path), content)
    }
}

/// It reads each file from the disk once, and from then on gives the same bytes.
#[derive(Serialize, Deserialize)]
pub(super) struct KeptFiles {
    pub disk: DiskFrom,
    kept: Mutex<Kept>,
}

#[derive(Default, Serialize, Deserialize)]
struct Kept {
    /// By the path as it was asked for.
    real_paths: BTreeMap<PathBuf, PathBuf>,
    /// By real path.
    contents: BTreeMap<PathBuf, Vec<u8>>,
}

impl KeptFiles {
    /// From the current folder. Each of `texts` is a name and the content of a file that is not on the disk.
    pub fn new(texts: &[(&str, &str)]) -> Self {
        let mut kept = Kept::default();
        for &(name, text) in texts {
            kept.real_paths.insert(name.into(), name.into());
            kept.contents.insert(name.into(), text.into());
        }
        Self {
            disk: DiskFrom(Disk.real_path(Path::new(".")).unwrap_or_default()),
            kept: Mutex::new(kept),
        }
    }

    /// Whether the disk has this file as it was read.
    pub fn is_current(&self, path: &Path) -> bool {
        let kept = self.content(path);
        kept.is_some_and(|content| self.disk_has(path, &content))
    }

    /// Whether the disk has every file as it was read.
    pub fn are_all_current(&self) -> bool {
        let kept = self.kept();
        let mut files = kept.contents.iter();
        files.all(|(path, content)| self.disk_has(path, content))
    }

    fn disk_has(&self, path: &Path, content: &[u8]) -> bool {
        let size = content.len() as u64;
        self.disk.entry(path) == Some(Entry::File(size))
            && self.disk.read(path, size).is_ok_and(|it| it == content)
    }

    /// A pipe has no real path, and is kept under the one that it was given by.
    fn key(&self, path: &Path) -> PathBuf {
        self.real_path(path).unwrap_or_else(|| path.to_owned())
    }

    fn content(&self, path: &Path) -> Option<Vec<u8>> {
        let key = self.key(path);
        self.kept().contents.get(&key).cloned()
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        lock(&self.kept)
    }
}

impl Files for KeptFiles {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let key = self.key(path);
        let size = self.kept().contents.get(&key).map(Vec::len);
        let kept = size.map(|size| Entry::File(size as u64));
        kept.or_else(|| self.disk.entry(path))
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        if let Some(content) = self.content(path) {
            return Ok(content);
        }
        let (key, content) = (self.key(path), self.disk.read(path, most_bytes)?);
        self.kept().contents.insert(key, content.clone());
        Ok(content)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.disk.list(folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let real_paths = &mut self.kept().real_paths;
        if !real_paths.contains_key(path) {
            real_paths.insert(path.to_owned(), self.disk.real_path(path)?);
        }
        real_paths.get(path).cloned()
    }
}
