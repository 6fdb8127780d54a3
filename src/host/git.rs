//! Files as they were at a revision of the git repository that they are in.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::disk::Disk;
use crate::diagnostic::{Error, Result};
use crate::files::{Entry, Files};

pub(crate) struct Revision {
    commit: String,
}

impl Revision {
    /// Looks the name up in the repository that holds `folder`.
    pub fn named(name: &str, folder: &Path) -> Result<Self> {
        let commit = format!("{name}^{{commit}}");
        let found = git(
            folder,
            ["rev-parse", "--verify", "--end-of-options", &commit].map(OsStr::new),
        );
        let hash = found.map_err(|why| {
            Error::new(format!("git cannot find the revision `{name}`: {why}"))
                .hint("name a branch, a tag or a commit, such as HEAD; or give the old rule file with `--old`")
        })?;
        Ok(Self {
            commit: String::from_utf8_lossy(&hash).trim().to_owned(),
        })
    }

    fn ask(&self, question: &str, path: &Path) -> io::Result<Vec<u8>> {
        let mut object = OsString::from(format!("{}:./", self.commit));
        object.push(path.file_name().ok_or(io::ErrorKind::NotFound)?);
        let folder = path.parent().unwrap_or(Path::new(""));
        git(
            folder,
            [OsStr::new("cat-file"), OsStr::new(question), &object],
        )
    }
}

fn git<const N: usize>(folder: &Path, arguments: [&OsStr; N]) -> io::Result<Vec<u8>> {
    let mut command = Command::new("git");
    command
        .args(arguments)
        .current_dir(Path::new(".").join(folder));
    let output = command.stdin(Stdio::null()).output()?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(io::Error::other(
        String::from_utf8_lossy(&output.stderr).trim(),
    ))
}

impl Files for Revision {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let size = String::from_utf8(self.ask("-s", path).ok()?).ok()?;
        size.trim().parse().ok().map(Entry::File)
    }

    fn read(&self, path: &Path, _most_bytes: u64) -> io::Result<Vec<u8>> {
        self.ask("blob", path)
    }

    /// Only hints look into folders.
    fn list(&self, _folder: &Path) -> io::Result<Vec<OsString>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(path)
    }
}
