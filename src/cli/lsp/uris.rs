//! Between an editor's URIs and the service's paths.

use std::collections::HashMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::files::Files;
use crate::host::Disk;
use crate::load::BUILT_IN;
use crate::tools::LanguageService;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~')
    .remove(b':');

pub(super) struct Uris {
    /// Each open file's URI as the editor spells it, and its version.
    pub open: HashMap<PathBuf, (String, Option<i64>)>,
    /// An editor opens only real files, so the built-ins are copied here when it is sent to one.
    copies: Option<PathBuf>,
}

/// This release's folder in the user's cache.
pub(super) fn cache_folder() -> Option<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os);
    let cache = named.map(PathBuf::from).find(|it| it.is_absolute());
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(cache.join("gridrules").join(env!("CARGO_PKG_VERSION")))
}

impl Uris {
    pub fn new(copies: Option<PathBuf>) -> Self {
        Self {
            open: HashMap::new(),
            copies,
        }
    }

    /// `None` unless it is a file's.
    pub fn path(&self, uri: &str) -> Option<PathBuf> {
        let rest = uri.strip_prefix("file:")?;
        let rest = rest.strip_prefix("//localhost").unwrap_or(rest);
        let rest = rest
            .strip_prefix("//")
            .filter(|it| it.starts_with('/'))
            .unwrap_or(rest);
        let decoded = percent_decode_str(rest).decode_utf8().ok()?;
        let has_drive = cfg!(windows) && decoded.get(2..3) == Some(":");
        let path = PathBuf::from(&decoded[usize::from(has_drive)..]);
        let copied = self
            .copies
            .as_ref()
            .and_then(|it| path.strip_prefix(it).ok());
        Some(copied.map_or(path.clone(), |it| Path::new(BUILT_IN).join(it)))
    }

    /// `None` for a built-in that cannot be copied.
    pub fn uri(&self, path: &Path) -> Option<String> {
        if let Some((uri, _)) = self.open.get(path) {
            return Some(uri.clone());
        }
        let path = match LanguageService::built_in_text(path) {
            Some(text) => self.copy(path, text)?,
            None => path.to_owned(),
        };
        let path = path.to_str()?.replace(MAIN_SEPARATOR, "/");
        let root = if path.starts_with('/') { "" } else { "/" };
        Some(format!(
            "file://{root}{}",
            utf8_percent_encode(&path, ESCAPED)
        ))
    }

    fn copy(&self, built_in: &Path, text: &str) -> Option<PathBuf> {
        let copy = self
            .copies
            .as_ref()?
            .join(built_in.strip_prefix(BUILT_IN).ok()?);
        if fs::read(&copy).ok().as_deref() != Some(text.as_bytes()) {
            Disk.write(&copy, text.as_bytes()).ok()?;
            let mut permissions = fs::metadata(&copy).ok()?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&copy, permissions).ok()?;
        }
        Some(copy)
    }
}
