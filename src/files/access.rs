//! Reads users' text from any [`Files`].

use std::path::Path;
use std::sync::Arc;

use super::{Entry, Files};
use crate::diagnostic::{Error, Result, Source, require_size};
use crate::limits::MAX_FILE_BYTES;

impl dyn Files + '_ {
    pub(crate) fn is_folder(&self, path: &Path) -> bool {
        self.entry(path) == Some(Entry::Folder)
    }

    /// The text of a rule file, a board, a scenario or a bot.
    pub(crate) fn source(&self, path: &Path) -> Result<Arc<Source>> {
        self.source_within(path, MAX_FILE_BYTES)
    }

    /// A file past the limit is refused by its size, unread. A pipe has no size, so it is read up to there.
    pub(crate) fn source_within(&self, path: &Path, limit: u64) -> Result<Arc<Source>> {
        let name = path.display().to_string();
        if let Some(Entry::File(size)) = self.entry(path) {
            require_size(&name, size, limit)?;
        }
        let bytes = self
            .read(path, limit + 1)
            .map_err(|why| Error::new(format!("cannot read {name}: {why}")))?;
        require_size(&name, bytes.len() as u64, limit)?;
        Source::decode(&name, bytes)
    }
}

/// In either letter case.
pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let Some(found) = path.extension() else {
        return false;
    };
    extensions.iter().any(|it| found.eq_ignore_ascii_case(it))
}
