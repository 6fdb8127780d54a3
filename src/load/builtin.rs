//! The files in `rules/` and `boards/`, which are part of the binary.

use include_dir::{Dir, File, include_dir};

static RULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");
static BOARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/boards");

/// The folder that a built-in seems to be in, in errors and editors.
pub(crate) const BUILT_IN: &str = "<built-in>";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shelf {
    Rules,
    Boards,
}

impl Shelf {
    /// The names of the built-ins, in alphabetical order.
    pub fn names(self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.files().into_iter().map(name_of).collect();
        names.sort_unstable();
        names
    }

    /// A built-in's name, its path from [`BUILT_IN`], which is as in the repository, and its text.
    pub fn find(self, name: &str) -> Option<(&'static str, String, &'static str)> {
        let file = self
            .files()
            .into_iter()
            .find(|file| name_of(file) == name)?;
        let folder = if self == Self::Rules {
            "rules"
        } else {
            "boards"
        };
        Some((
            name_of(file),
            format!("{folder}/{}", file.path().display()),
            file.contents_utf8()?,
        ))
    }

    pub(super) fn noun(self) -> &'static str {
        if self == Self::Rules {
            "rule set"
        } else {
            "board"
        }
    }

    fn files(self) -> Vec<&'static File<'static>> {
        let (top, extension) = if self == Self::Rules {
            (&RULES, "yaml")
        } else {
            (&BOARDS, "board")
        };
        let files = top.files().chain(top.dirs().flat_map(Dir::files));
        files
            .filter(|file| {
                file.path()
                    .extension()
                    .is_some_and(|found| found == extension)
            })
            .collect()
    }
}

fn name_of(file: &'static File) -> &'static str {
    file.path()
        .file_stem()
        .and_then(|stem| stem.to_str())
        .unwrap_or_default()
}
