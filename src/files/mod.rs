//! The one way to files: a trait, with memory behind it here and the disk in `host`.

mod access;
#[cfg(feature = "tools")]
mod find;
mod memory;
#[cfg(feature = "tools")]
mod write;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use access::has_extension;
pub use memory::MemoryFiles;

/// Where rule files, boards, scenarios and traces are kept: `Disk`, [`MemoryFiles`]
/// or a store of your own. One that is only read needs just the first four methods.
pub trait Files: Send + Sync {
    /// What is at a path, with links followed.
    fn entry(&self, path: &Path) -> Option<Entry>;

    /// A file's bytes. Those after the first `most_bytes` may be left out.
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;

    /// The names in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>>;

    /// A path from the root that is the same however `path` is spelt. `None` if nothing is there.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    /// Writes a file whole or not at all, and makes its folder if need be.
    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        let _ = (path, content);
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    /// As [`Files::write`], but fails with [`io::ErrorKind::AlreadyExists`] rather than replace.
    fn create(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        match self.entry(path) {
            Some(_) => Err(io::ErrorKind::AlreadyExists.into()),
            None => self.write(path, content),
        }
    }

    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()> {
        let _ = path;
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }
}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// An ordinary file of so many bytes.
    File(u64),
    /// A folder.
    Folder,
    /// A pipe or a device, which can be read only once.
    Stream,
}
