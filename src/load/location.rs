//! Where a rule set or a board is kept.

use std::path::{Path, PathBuf};

use super::builtin::Shelf;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Location {
    BuiltIn(Shelf, &'static str),
    File(PathBuf),
}

impl Location {
    /// The folder that paths written in this file start from.
    pub fn folder(&self) -> &Path {
        self.path().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::BuiltIn(..) => None,
        }
    }
}
