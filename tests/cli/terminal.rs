//! Runs shell commands on a pseudo-terminal. A test waits for output, never for a time.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::support::{Folder, search_path};

/// Reached only by a test that fails.
const PATIENCE_MS: u64 = 60_000;

pub struct Terminal(PtySession);

impl Terminal {
    /// `gridrules` is on the script's path.
    pub fn open(folder: &Folder, script: &str) -> Self {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("stty rows 40 cols 120; {script}")])
            .current_dir(folder.path(""));
        shell
            .env("PATH", search_path())
            .env("TERM", "xterm-256color");
        shell
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR")
            .env_remove("CLICOLOR_FORCE");
        Self(spawn_command(shell, Some(PATIENCE_MS)).unwrap())
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).and_then(|_| self.0.flush()).unwrap();
        self
    }

    /// Waits for some ASCII text, and returns what came since the last wait.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        match self.0.exp_string(text) {
            Ok(before) => before,
            Err(error) => panic!("{error}"),
        }
    }

    /// Waits for a line with this text, and returns the rest of it.
    #[track_caller]
    pub fn after(&mut self, text: &str) -> String {
        self.until(text);
        self.until("\r\n")
    }
}
