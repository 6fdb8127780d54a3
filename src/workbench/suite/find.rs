//! Finds the scenarios under some paths. A file that may be one is never passed over in silence.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::lookalike::{has_scenario_keys, is_meant_as_scenario};
use crate::diagnostic::{Diagnostic, Error, Result, Severity};
use crate::files::{Files, has_extension};
use crate::load::{Content, Loader, Scenario};
use crate::schedule::Scheduler;
use crate::trace::diff;

const SCENARIO_EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

#[derive(Default)]
pub(in crate::workbench) struct Found {
    pub scenarios: Vec<(PathBuf, Result<Box<Scenario>>)>,
    pub rule_files: Vec<PathBuf>,
    /// Snapshots that have no scenario.
    pub strays: Vec<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

pub(crate) fn snapshot_of(scenario: &Path) -> PathBuf {
    scenario.with_extension("snap")
}

pub(in crate::workbench) fn scenario_of(files: &dyn Files, snapshot: &Path) -> Option<PathBuf> {
    let mut beside = SCENARIO_EXTENSIONS
        .map(|it| snapshot.with_extension(it))
        .into_iter();
    beside.find(|path| files.is_file(path))
}

/// A file, and whether it was named rather than found in a folder.
type Candidate = (PathBuf, bool);

pub(in crate::workbench) fn find(
    loader: &Loader,
    scheduler: Scheduler,
    paths: &[PathBuf],
) -> Result<Found> {
    let files = loader.files();
    let (snapshots, candidates): (Vec<_>, Vec<_>) = candidates(files, paths)?
        .into_iter()
        .partition(|(path, _)| has_extension(path, &["snap"]));
    let scheduler = Scheduler::on(scheduler.threads);
    let contents = scheduler.map(&candidates, |(path, _)| loader.content(path));

    let mut found = Found::default();
    // By snapshot, the scenario that it belongs to; and the files that were not taken for scenarios.
    let mut owners: HashMap<PathBuf, PathBuf> = HashMap::new();
    let mut passed_over = vec![];
    for ((path, is_named), content) in candidates.into_iter().zip(contents) {
        let mut scenario = match content {
            Ok(Content::Scenario(scenario)) => Ok(scenario),
            Ok(Content::Rules(source)) => match has_scenario_keys(&source) {
                Some(error) => Err(error.into()),
                None => {
                    passed_over.push((path, Ok(Content::Rules(source))));
                    continue;
                }
            },
            Ok(Content::Foreign(error))
                if is_named || is_meant_as_scenario(files, &path, false) =>
            {
                Err(error.into())
            }
            Err(error) if is_named || is_meant_as_scenario(files, &path, true) => Err(error),
            other => {
                passed_over.push((path, other));
                continue;
            }
        };
        if let Some(other) = owners.insert(identity(files, &snapshot_of(&path)), path.clone()) {
            let message = format!(
                "{} and {} would share one snapshot",
                other.display(),
                path.display()
            );
            scenario = Err(Error::new(message).hint("rename one of them"));
        }
        found.scenarios.push((path, scenario));
    }

    for (path, content) in passed_over {
        let snapshot = snapshot_of(&path);
        let key = identity(files, &snapshot);
        if !owners.contains_key(&key) && holds_a_trace(files, &snapshot) {
            owners.insert(key, path.clone());
            found
                .scenarios
                .push((path.clone(), Err(not_a_scenario(&path, content))));
        } else if matches!(content, Ok(Content::Rules(_))) {
            found.rule_files.push(path);
        }
    }
    let mut folders = HashMap::new();
    for (snapshot, _) in snapshots {
        if owners.contains_key(&identity(files, &snapshot)) || !holds_a_trace(files, &snapshot) {
            continue;
        }
        match misnamed_scenario(loader, &snapshot, &mut folders) {
            Some((path, error)) => found.scenarios.push((path, Err(error))),
            None => found.strays.push(snapshot),
        }
    }
    found.warnings = names_alike(found.scenarios.iter().map(|(path, _)| path));
    Ok(found)
}

fn candidates(files: &dyn Files, paths: &[PathBuf]) -> Result<Vec<Candidate>> {
    let extensions = [&SCENARIO_EXTENSIONS[..], &["snap"]].concat();
    let mut candidates = vec![];
    for path in paths {
        if files.is_folder(path) {
            for file in files.under(path, &extensions)? {
                candidates.push((file.strip_prefix(".").unwrap_or(&file).to_owned(), false));
            }
        } else if files.is_file(path) {
            let scenario = has_extension(path, &["snap"]).then(|| scenario_of(files, path));
            candidates.push((scenario.flatten().unwrap_or_else(|| path.clone()), true));
        } else {
            let error = Error::new(format!("there is no file or folder {}", path.display()));
            return Err(error.hint("name scenario files, or folders that hold them"));
        }
    }
    let mut seen = HashSet::new();
    candidates.retain(|(path, _)| seen.insert(identity(files, path)));
    Ok(candidates)
}

/// The same for every way to spell a path. A link to a scenario has a snapshot of its own, so it is not followed.
fn identity(files: &dyn Files, path: &Path) -> PathBuf {
    let from_here = Path::new(".").join(path);
    let folder = from_here.parent().and_then(|it| files.real_path(it));
    match folder.zip(path.file_name()) {
        Some((folder, name)) => folder.join(name),
        None => path.to_owned(),
    }
}

fn holds_a_trace(files: &dyn Files, path: &Path) -> bool {
    files.is_file(path) && diff::starts_as_trace(files, path)
}

/// For a file that has a snapshot beside it.
fn not_a_scenario(path: &Path, content: Result<Content>) -> Error {
    let what = match content {
        Err(error) => return error,
        Ok(Content::Foreign(error)) => return error.into(),
        Ok(Content::Rules(_)) => "a rule set",
        Ok(_) => "a board",
    };
    Error::new(format!("{} has a snapshot beside it, but reads as {what}", path.display()))
        .hint("a scenario names its rule set with `rules:`; if this is none, delete or rename the snapshot")
}

/// A scenario that would own this snapshot, but for the end of its name. `folders` keeps what has been listed.
fn misnamed_scenario(
    loader: &Loader,
    snapshot: &Path,
    folders: &mut HashMap<PathBuf, Vec<String>>,
) -> Option<(PathBuf, Error)> {
    let (folder, stem) = (snapshot.parent()?, snapshot.file_stem()?.to_str()?);
    let names = folders.entry(folder.to_owned()).or_insert_with(|| {
        let listed = loader.files().list(&Path::new(".").join(folder));
        let mut names: Vec<String> = listed
            .into_iter()
            .flatten()
            .flat_map(|it| it.into_string())
            .collect();
        names.sort();
        names
    });
    let later = names[names.partition_point(|name| name.as_str() < stem)..].iter();
    let endings = later.map_while(|name| name.strip_prefix(stem));
    let path = endings
        .filter(|ending| ending.is_empty() || ending.starts_with('.'))
        .map(|ending| folder.join(format!("{stem}{ending}")))
        .filter(|path| !has_extension(path, &SCENARIO_EXTENSIONS) || snapshot_of(path) == snapshot)
        .filter(|path| loader.files().is_file(path))
        .find(|path| matches!(loader.content(path), Ok(Content::Scenario(_))))?;
    let message = format!(
        "{} is a scenario with a snapshot, but its name hides it",
        path.display()
    );
    let error = Error::new(message).hint(format!("call it `{stem}.yaml`"));
    Some((path, error))
}

/// Where a file system ignores letter case, a checkout would keep only one of each pair.
fn names_alike<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Vec<Diagnostic> {
    let mut seen: HashMap<String, &Path> = HashMap::new();
    let mut warnings = vec![];
    for path in paths {
        let snapshot = snapshot_of(path);
        let Some(other) = seen.insert(snapshot.to_string_lossy().to_lowercase(), path) else {
            continue;
        };
        if snapshot_of(other) != snapshot {
            let message = format!(
                "{} and {} differ only by letter case",
                other.display(),
                path.display()
            );
            let hint = "rename one of them: Windows and macOS would take them for one scenario";
            warnings.push(Diagnostic {
                severity: Severity::Warning,
                ..Diagnostic::error(message).hint(hint)
            });
        }
    }
    warnings
}
