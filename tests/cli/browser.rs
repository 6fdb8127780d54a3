//! Drives a replay page in headless Chromium, if there is one.

use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, Run};
use crate::tools;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --enable-logging=stderr --virtual-time-budget=120000 --dump-dom";

pub struct Browser(&'static str);

impl Browser {
    pub fn find() -> Option<Self> {
        tools::first_of(&["chromium", "chromium-browser", "google-chrome"]).map(Self)
    }

    /// Opens the page at an address that ends in `hash`. Returns what it shows after each of the driver's `actions`.
    /// Any other line on the page's console fails the test.
    pub fn drive(&self, page: &str, hash: &str, actions: &[impl AsRef<str>]) -> Vec<Value> {
        let folder = Folder::new();
        let actions = Value::from_iter(actions.iter().map(AsRef::as_ref));
        let driver = include_str!("replay_driver.js");
        folder.write(
            "page.html",
            format!("{page}<script>{{ const ACTIONS = {actions};\n{driver} }}</script>"),
        );
        let mut command = Command::new(self.0);
        command
            .args(FLAGS.split(' '))
            .args(is_root(&folder).then_some("--no-sandbox"));
        command.arg(format!(
            "--user-data-dir={}",
            folder.path("profile").display()
        ));
        let run = Run::of(command.arg(format!(
            "file://{}{hash}",
            folder.path("page.html").display()
        )))
        .exits(0);
        let console: Vec<&str> = run
            .err
            .lines()
            .filter(|line| line.contains(":CONSOLE"))
            .collect();
        let (looks, others): (Vec<&str>, Vec<&str>) =
            console.iter().partition(|line| line.contains("LOOKS"));
        assert!(
            others.is_empty() && looks.len() == 1,
            "the console says: {others:#?}"
        );
        serde_json::from_str(looks[0].split("LOOKS").nth(1).unwrap()).unwrap()
    }
}

/// Chromium will not start as root with its sandbox on. A new folder belongs to whoever is running.
fn is_root(folder: &Folder) -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::uid(&folder.path("").metadata().unwrap()) == 0;
    #[cfg(not(unix))]
    false
}
