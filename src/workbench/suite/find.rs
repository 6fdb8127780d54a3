//! Finds the scenarios under some paths.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Result, Source};
use crate::files::{files_under, has_extension};
use crate::load::{Content, Loader, Scenario, Shelf};
use crate::trace::diff;

pub(in crate::workbench) const SCENARIO_EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

#[derive(Default)]
pub(super) struct Found {
    pub scenarios: Vec<(PathBuf, Result<Box<Scenario>>)>,
    pub rule_files: Vec<PathBuf>,
    /// Snapshots that have no scenario.
    pub orphans: Vec<PathBuf>,
}

pub(super) fn snapshot_of(scenario: &Path) -> PathBuf {
    scenario.with_extension("snap")
}

pub(in crate::workbench) fn scenario_of(snapshot: &Path) -> Option<PathBuf> {
    SCENARIO_EXTENSIONS
        .iter()
        .map(|extension| snapshot.with_extension(extension))
        .find(|path| path.is_file())
}

pub(super) fn find(loader: &Loader, paths: &[PathBuf]) -> Result<Found> {
    // Each file, and whether it was named rather than found.
    let mut files: Vec<(PathBuf, bool)> = vec![];
    for path in paths {
        if path.is_dir() {
            let found = files_under(path, &[&SCENARIO_EXTENSIONS[..], &["snap"]].concat())?;
            files.extend(
                found
                    .into_iter()
                    .map(|file| (file.strip_prefix(".").unwrap_or(&file).to_owned(), false)),
            );
        } else if path.is_file() {
            let scenario = has_extension(path, &["snap"])
                .then(|| scenario_of(path))
                .flatten();
            files.push((scenario.unwrap_or_else(|| path.clone()), true));
        } else {
            let error = Diagnostic::error(format!("there is no file or folder {}", path.display()));
            return Err(error
                .hint("name scenario files, or folders that hold them")
                .into());
        }
    }
    let mut seen = HashSet::new();
    files.retain(|(path, _)| seen.insert(identity(path)));
    let (snapshots, files): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|(path, _)| has_extension(path, &["snap"]));

    let contents: Vec<_> = files
        .par_iter()
        .map(|(path, _)| loader.content(path))
        .collect();
    let (mut found, mut owners) = (Found::default(), HashMap::new());
    for ((path, named), content) in files.into_iter().zip(contents) {
        let scenario = match content {
            Ok(Content::Scenario(scenario)) => Ok(scenario),
            Ok(Content::Rules(_)) => {
                found.rule_files.push(path);
                continue;
            }
            Ok(Content::Foreign(error)) if named || is_meant_as_scenario(&path, false) => {
                Err(error.into())
            }
            Err(error) if named || is_meant_as_scenario(&path, true) => Err(error),
            _ => continue,
        };
        let scenario = match owners.insert(identity(&snapshot_of(&path)), path.clone()) {
            Some(other) => {
                let message = format!(
                    "{} and {} would share one snapshot",
                    other.display(),
                    path.display()
                );
                Err(Diagnostic::error(message).hint("rename one of them").into())
            }
            None => scenario,
        };
        found.scenarios.push((path, scenario));
    }
    let unowned = snapshots
        .into_iter()
        .map(|(path, _)| path)
        .filter(|path| !owners.contains_key(&identity(path)));
    found.orphans = unowned.filter(|path| holds_a_trace(path)).collect();
    Ok(found)
}

/// The same for every way to spell a path. A link to a scenario has a snapshot of its own, so it is not followed.
fn identity(path: &Path) -> PathBuf {
    let folder = Path::new(".")
        .join(path)
        .parent()
        .and_then(|folder| folder.canonicalize().ok());
    folder
        .zip(path.file_name())
        .map_or(path.to_owned(), |(folder, name)| folder.join(name))
}

fn holds_a_trace(path: &Path) -> bool {
    diff::read_source(path).is_ok_and(|source| diff::is_trace(&source.text))
}

/// Other tools' YAML need not be YAML that we can read, so only a file that has the look of a scenario is an error.
fn is_meant_as_scenario(path: &Path, is_unreadable: bool) -> bool {
    let has_key = |line: &str| {
        let line = if has_extension(path, &["json"]) {
            line.trim_start()
        } else {
            line
        };
        let Some((key, value)) = line
            .strip_prefix('{')
            .map_or(line, str::trim_start)
            .split_once(':')
        else {
            return false;
        };
        match key.trim_matches(['"', '\'']) {
            "rules" => value.trim().starts_with(|c| !"[{#&*".contains(c)),
            "moves" | "expect" => true,
            key => {
                strsim::osa_distance(&key.to_lowercase(), "rules") <= 1 && names_a_rule_set(value)
            }
        }
    };
    let has_snapshot =
        scenario_of(path).as_deref() == Some(path) && holds_a_trace(&snapshot_of(path));
    let is_text = !has_extension(path, &["json"]);
    has_snapshot
        || is_unreadable
            && Source::read(path).map_or(is_text, |source| source.text.lines().any(has_key))
}

/// Whether the text after a key starts with a built-in rule set or a YAML file.
fn names_a_rule_set(value: &str) -> bool {
    let name = value
        .split([' ', '"', '\'', ',', '}'])
        .find(|word| !word.is_empty())
        .unwrap_or_default();
    Shelf::Rules.names().contains(&name) || has_extension(Path::new(name), &["yaml", "yml"])
}
