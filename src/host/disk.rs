//! The machine's own files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::files::{Entry, Files};

/// The machine's own files, with paths that start from the current folder.
/// Writing needs the feature `tools`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let found = fs::metadata(path).ok()?;
        Some(if found.is_file() {
            Entry::File(found.len())
        } else if found.is_dir() {
            Entry::Folder
        } else {
            Entry::Stream
        })
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let size = file.metadata().map_or(0, |found| found.len());
        let mut bytes = Vec::with_capacity(size.min(most_bytes) as usize);
        file.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let entries = fs::read_dir(folder)?;
        entries.map(|entry| Ok(entry?.file_name())).collect()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    /// A file that is replaced keeps its permissions, and a link is written through.
    #[cfg(feature = "tools")]
    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        let real = self.real_path(path).unwrap_or_else(|| path.to_owned());
        let old = fs::metadata(&real).ok();
        // A device or a pipe cannot be replaced, and holds nothing to lose.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(&real, content);
        }
        let draft = draft(&real, content)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&real)?;
        Ok(())
    }

    #[cfg(feature = "tools")]
    fn create(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        draft(path, content)?.persist_noclobber(path)?;
        Ok(())
    }

    #[cfg(feature = "tools")]
    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}

/// The content under a temporary name in the same folder, which is made if need be.
#[cfg(feature = "tools")]
fn draft(path: &Path, content: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let named = path.parent().filter(|folder| *folder != Path::new(""));
    let folder = named.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.tempfile_in(folder)?;
    io::Write::write_all(&mut draft, content)?;
    Ok(draft)
}

#[cfg(test)]
impl Default for crate::load::Loader {
    fn default() -> Self {
        Self::new(std::sync::Arc::new(Disk))
    }
}
