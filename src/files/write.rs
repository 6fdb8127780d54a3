//! Changes files, and words what goes wrong.

use std::io;
use std::path::Path;

use super::Files;
use crate::diagnostic::{Error, Result};

impl dyn Files + '_ {
    /// Writes a file, or replaces it.
    pub(crate) fn save(&self, path: &Path, text: &str) -> Result<()> {
        self.write(path, text.as_bytes())
            .map_err(|why| cannot("write", path, &why))
    }

    /// Writes a file that must not exist yet.
    pub(crate) fn save_new(&self, path: &Path, text: &str) -> Result<()> {
        self.create(path, text.as_bytes()).map_err(|why| {
            if why.kind() != io::ErrorKind::AlreadyExists {
                return cannot("write", path, &why);
            }
            Error::new(format!("{} already exists", path.display()))
                .hint("choose another name, or delete it")
        })
    }

    pub(crate) fn delete(&self, path: &Path) -> Result<()> {
        self.remove(path)
            .map_err(|why| cannot("delete", path, &why))
    }
}

fn cannot(verb: &str, path: &Path, why: &io::Error) -> Error {
    Error::new(format!("cannot {verb} {}: {why}", path.display()))
}
