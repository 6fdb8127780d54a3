//! Where a rule set or a board is kept.

use std::fmt;
use std::path::{Path, PathBuf};

use super::builtin::Shelf;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Location {
    BuiltIn(Shelf, &'static str),
    File(PathBuf),
    /// Variants that are applied together, as if a file extended them all.
    Combined(Vec<Location>),
}

impl Location {
    /// The folder that paths written in this file start from.
    pub fn folder(&self) -> &Path {
        self.path().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::BuiltIn(..) | Self::Combined(_) => None,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(_, name) => f.write_str(name),
            Self::File(path) => path.display().fmt(f),
            Self::Combined(parts) => {
                let names: Vec<String> = parts.iter().map(Self::to_string).collect();
                f.write_str(&names.join(" + "))
            }
        }
    }
}
