//! Writes files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::diagnostic::{Diagnostic, Error, Result};

/// Writes a file, or replaces it and keeps its permissions. A link is written through.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let replace = || match fs::metadata(&real) {
        // A device or a pipe cannot be replaced, and holds nothing to lose.
        Ok(old) if !old.is_file() => fs::write(&real, &content),
        old => {
            let draft = draft(&real, content.as_ref())?;
            old.map_or(Ok(()), |old| {
                draft.as_file().set_permissions(old.permissions())
            })?;
            Ok(draft.persist(&real).map(drop)?)
        }
    };
    replace().map_err(|why| cannot_write(path, &why))
}

/// Writes a file that must not exist yet.
pub(crate) fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let created =
        draft(path, content.as_ref()).and_then(|draft| Ok(draft.persist_noclobber(path)?));
    created.map(drop).map_err(|why| match why.kind() {
        io::ErrorKind::AlreadyExists => {
            Diagnostic::error(format!("{} already exists", path.display()))
                .hint("choose another name, or delete it")
                .into()
        }
        _ => cannot_write(path, &why),
    })
}

/// The content under a temporary name in the same folder, which is made if need be.
fn draft(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.tempfile_in(folder)?;
    draft.write_all(content)?;
    Ok(draft)
}

fn cannot_write(path: &Path, why: &io::Error) -> Error {
    Error::new(format!("cannot write {}: {why}", path.display()))
}
