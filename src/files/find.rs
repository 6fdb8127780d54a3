//! Finds files under a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::{Error, Result};

/// The files under a folder that have one of these extensions, in order of name. Hidden folders are passed over.
pub(crate) fn files_under(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let is_seen = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = vec![];
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_seen)
    {
        match entry {
            Ok(entry) if entry.file_type().is_file() && has_extension(entry.path(), extensions) => {
                files.push(entry.into_path());
            }
            Ok(_) => {}
            Err(why) if why.loop_ancestor().is_some() => {}
            Err(why)
                if why
                    .path()
                    .is_some_and(|path| path.is_symlink() && !has_extension(path, extensions)) => {}
            Err(why) => {
                return Err(Error::new(format!(
                    "cannot read all of {}: {why}",
                    folder.display()
                )));
            }
        }
    }
    Ok(files)
}

/// As [`files_under`], with no `./` before them. To find none is an error.
pub(crate) fn some_files_under(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let files = files_under(folder, extensions)?;
    if files.is_empty() {
        let error = Error::new(format!("found no files to read in {}", folder.display()));
        return Err(error.hint(format!(
            "a folder is searched for `.{}`",
            extensions.join("`, `.")
        )));
    }
    Ok(files
        .iter()
        .map(|file| file.strip_prefix(".").unwrap_or(file).to_owned())
        .collect())
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}
