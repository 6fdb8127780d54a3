//! `--watch`: runs a command again whenever a file that it read is saved.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use super::machine;
use super::output::{self, CommandResult, Failure};
use crate::files::Files;
use crate::host::Disk;
use crate::load::Loader;

const PAUSE: Duration = Duration::from_millis(100);
/// In a large folder, the pause is this many times as long as a look.
const REST_PER_LOOK: u32 = 5;
/// What counts in a folder. Reports and editors' spare files must not set off a run.
const EXTENSIONS: [&str; 8] = ["yaml", "yml", "json", "board", "snap", "sok", "xsb", "slc"];

#[derive(clap::Args)]
pub(super) struct Watch {
    /// Keep going, and do it again whenever a file that it reads is saved
    #[arg(long)]
    watch: bool,
}

impl Watch {
    pub fn is_on(&self) -> bool {
        self.watch
    }

    /// Runs `command` once, or with `--watch` until it is interrupted. `others` names the files and folders that it
    /// reads without the loader; words that name neither do no harm.
    pub fn run(
        &self,
        others: impl IntoIterator<Item = impl Into<PathBuf>>,
        mut command: impl FnMut(&Loader) -> CommandResult,
    ) -> CommandResult {
        if !self.watch {
            return command(&machine::loader());
        }
        let mut watched = Watched(others.into_iter().map(Into::into).collect());
        loop {
            if io::stdout().is_terminal() {
                output::print_styled(format_args!("{}{}", Clear(ClearType::All), MoveTo(0, 0)))?;
            }
            let (loader, began, before) = (machine::loader(), SystemTime::now(), watched.look());
            match command(&loader) {
                Err(Failure::Input(error)) => output::report(&error.diagnostics),
                other => _ = other?,
            }
            if output::is_unread() {
                return Err(Failure::Unread);
            }
            let was_overtaken = watched.look() != before;
            watched.0.extend(loader.paths_tried());
            let seen = watched.look();
            // A file that this run was the first to read may have been saved since, too.
            let during = began..SystemTime::now();
            let is_stale = seen
                .iter()
                .any(|(path, (time, _))| !before.contains_key(path) && during.contains(time));
            output::say("\nwatching for changes; Ctrl-C stops");
            watched.wait(seen, was_overtaken || is_stale);
        }
    }
}

/// For each file that is there, when it was last written and its length.
type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

/// Files are followed by name, so an editor may replace them. None is ever dropped: it may be gone only for a moment.
struct Watched(BTreeSet<PathBuf>);

impl Watched {
    fn look(&self) -> Stamps {
        let files = |path: &PathBuf| match path.is_dir() {
            true => <dyn Files>::under(&Disk, path, &EXTENSIONS).unwrap_or_default(),
            false => vec![path.clone()],
        };
        let stamp = |path: PathBuf| {
            let file = path.metadata().ok().filter(|it| it.is_file())?;
            Some((path, (file.modified().ok()?, file.len())))
        };
        self.0.iter().flat_map(files).filter_map(stamp).collect()
    }

    /// Returns once something has changed and all is still again, so that a half-written file is not read.
    fn wait(&self, mut seen: Stamps, mut has_changed: bool) {
        let mut pause = PAUSE;
        loop {
            std::thread::sleep(pause);
            let (began, now) = (Instant::now(), self.look());
            pause = PAUSE.max(began.elapsed() * REST_PER_LOOK);
            if now != seen {
                (seen, has_changed) = (now, true);
            } else if has_changed {
                return;
            }
        }
    }
}
