//! How one file names another.

use std::path::{Component, Path, PathBuf};

use super::builtin::Shelf;
use super::loader::Loader;
use super::location::Location;

impl Loader {
    /// What a file at `from` calls this. `None` for a pipe or the like, which cannot be read again.
    pub fn name_from(&self, from: &Path, shelf: Shelf, location: &Location) -> Option<String> {
        let file = match location {
            Location::BuiltIn(_, name) => return Some((*name).to_owned()),
            Location::File(file) => file,
            Location::Combined(_) => return None,
        };
        let is_redirected = file.starts_with("/dev/stdin") || file.starts_with("/dev/fd");
        if is_redirected || !self.files().is_file(file) {
            return None;
        }
        let file = self.real_folder(file)?.join(file.file_name()?);
        let relative = pathdiff::diff_paths(&file, self.real_folder(from)?).unwrap_or(file);
        let name = relative.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
        let is_taken = shelf.find(&name).is_some();
        Some(if is_taken { format!("./{name}") } else { name })
    }

    /// What a file at `from` writes after `rules:` or `extends:`: a name, or a list of them for a combination.
    pub fn rule_names_from(&self, from: &Path, rules: &Location) -> Option<serde_json::Value> {
        let name = |part| self.name_from(from, Shelf::Rules, part);
        match rules {
            Location::Combined(parts) => parts.iter().map(name).collect(),
            _ => name(rules).map(Into::into),
        }
    }

    /// The folder that a file is in or will be in, with links followed, since `..` follows them too.
    fn real_folder(&self, file: &Path) -> Option<PathBuf> {
        let mut folder = self.files().real_path(Path::new("."))?;
        for part in file.parent()?.components() {
            folder.push(part);
            match self.files().real_path(&folder) {
                Some(real) => folder = real,
                None if part == Component::ParentDir => {
                    folder = folder.parent()?.parent()?.to_owned();
                }
                None => {}
            }
        }
        Some(folder)
    }
}
