//! Finds files under a folder.

use std::path::{Path, PathBuf};

use super::{Entry, Files, has_extension};
use crate::diagnostic::{Error, Result};

impl dyn Files + '_ {
    /// Whether a path leads to an ordinary file, which can be read again.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        matches!(self.entry(path), Some(Entry::File(_)))
    }

    /// The files under a folder that have one of these extensions, in order of name.
    /// What is hidden is passed over.
    pub(crate) fn under(&self, folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
        let mut walk = Walk {
            files: self,
            extensions,
            ancestors: vec![],
            found: vec![],
        };
        walk.enter(folder)
            .map_err(|why| Error::new(format!("cannot read all of {}: {why}", folder.display())))?;
        Ok(walk.found)
    }

    /// As `under`, with no `./` before them. To find none is an error.
    pub(crate) fn some_under(&self, folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
        let found = self.under(folder, extensions)?;
        if found.is_empty() {
            let message = format!("found no files to read in {}", folder.display());
            let hint = format!("a folder is searched for `.{}`", extensions.join("`, `."));
            return Err(Error::new(message).hint(hint));
        }
        let tidy = |file: &PathBuf| file.strip_prefix(".").unwrap_or(file).to_owned();
        Ok(found.iter().map(tidy).collect())
    }
}

struct Walk<'a> {
    files: &'a dyn Files,
    extensions: &'a [&'a str],
    /// The real paths of the folders that are open. A link back to one of them is not followed.
    ancestors: Vec<Option<PathBuf>>,
    found: Vec<PathBuf>,
}

impl Walk<'_> {
    fn enter(&mut self, folder: &Path) -> Result<(), String> {
        let real = self.files.real_path(folder);
        if self.ancestors.contains(&real) {
            return Ok(());
        }
        self.ancestors.push(real);
        let listed = self.files.list(folder);
        let mut names = listed.map_err(|why| format!("{}: {why}", folder.display()))?;
        names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
        names.sort();
        for name in names {
            let path = folder.join(name);
            let is_wanted = has_extension(&path, self.extensions);
            match self.files.entry(&path) {
                Some(Entry::Folder) => self.enter(&path)?,
                Some(Entry::File(_)) if is_wanted => self.found.push(path),
                None if is_wanted => return Err(format!("{} leads nowhere", path.display())),
                _ => {}
            }
        }
        self.ancestors.pop();
        Ok(())
    }
}
