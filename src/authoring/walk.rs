//! Finds files in folders.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, Result};

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// The files with these extensions, at any depth and in order of name. Hidden files and folders are passed over.
pub(super) fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut files = vec![];
    for entry in entries.filter_entry(|it| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry.map_err(|why| Diagnostic::error(format!("cannot search {}: {why}", folder.display())))?;
        let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
        if has_extension(path, extensions) && path.is_file() {
            files.push(path.to_owned());
        }
    }
    if files.is_empty() {
        let error = Diagnostic::error(format!("found no files to read in {}", folder.display()));
        return Err(error.hint(format!("a folder is searched for `.{}`", extensions.join("`, `."))).into());
    }
    Ok(files)
}
