//! Compares two traces, or two folders of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::playback::Playback;
use super::report::{Case, Report, Status};
use super::suite::scenario_of;
use super::{changes, replay};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, has_extension};
use crate::load::{Content, Loaded, Loader, Request};
use crate::schedule::Scheduler;
use crate::trace::diff::{self, Divergence};

/// Files with these are taken for traces.
const TRACE_EXTENSIONS: [&str; 3] = ["snap", "jsonl", "trace"];
/// Files with these are traces if they begin like one.
const OTHER_EXTENSIONS: [&str; 2] = ["txt", "json"];

/// A pair of traces, and how the rules of the scenarios beside them differ.
type Compared = (Case, Vec<String>);

pub(crate) fn diff(loader: &Loader, scheduler: Scheduler, paths: [&Path; 2]) -> Result<Report> {
    let compared: Vec<Compared> = match paths.map(|path| loader.files().is_folder(path)) {
        [false, false] => {
            let name = paths[1].display().to_string();
            vec![compare(loader, scheduler, name, paths.map(Some))?]
        }
        [true, true] => scheduler.map(pair_up(loader.files(), paths)?, |(name, pair)| {
            let name = name.display().to_string();
            let pair = pair.each_ref().map(Option::as_deref);
            let compared = compare(loader, Scheduler::SERIAL, name.clone(), pair);
            compared.unwrap_or_else(|error| {
                (Case::new(name, Status::Broken, error.diagnostics), vec![])
            })
        }),
        [first, _] => {
            let [folder, other] =
                [!first, first].map(|second| paths[usize::from(second)].display());
            let error = Diagnostic::error(format!("{folder} is a folder, and {other} is not"));
            return Err(error.hint("name two traces, or two folders").into());
        }
    };
    let sides = paths.map(|path| path.display().to_string());
    let (cases, changes): (Vec<_>, Vec<_>) = compared.into_iter().unzip();
    let changes: IndexSet<String> = changes.into_iter().flatten().collect();
    Ok(Report {
        cases,
        changes: changes.into_iter().collect(),
        ..Report::new("trace", sides)
    })
}

/// The traces in two folders, by their paths from there without extension, so that forms can be mixed.
fn pair_up(
    files: &dyn Files,
    folders: [&Path; 2],
) -> Result<BTreeMap<PathBuf, [Option<PathBuf>; 2]>> {
    let mut stems: BTreeMap<PathBuf, [Vec<PathBuf>; 2]> = BTreeMap::new();
    let extensions = [&TRACE_EXTENSIONS[..], &OTHER_EXTENSIONS].concat();
    let is_trace =
        |file: &Path| has_extension(file, &TRACE_EXTENSIONS) || diff::starts_as_trace(files, file);
    for (side, folder) in folders.into_iter().enumerate() {
        for file in files.under(folder, &extensions)? {
            let name = file.strip_prefix(folder).unwrap_or(&file).to_owned();
            if is_trace(&file) || is_trace(&folders[1 - side].join(&name)) {
                stems.entry(name.with_extension("")).or_default()[side].push(name);
            }
        }
    }
    let mut pairs: BTreeMap<PathBuf, [Option<PathBuf>; 2]> = BTreeMap::new();
    for (stem, names) in stems {
        let is_one_game = names.iter().all(|names| names.len() <= 1);
        for (side, names) in names.into_iter().enumerate() {
            for name in names {
                let file = folders[side].join(&name);
                pairs
                    .entry(if is_one_game { stem.clone() } else { name })
                    .or_default()[side] = Some(file);
            }
        }
    }
    if pairs.is_empty() {
        let error = Diagnostic::error(format!(
            "neither {} nor {} holds a trace",
            folders[0].display(),
            folders[1].display()
        ));
        return Err(error
            .hint(format!(
                "a trace's name ends in `.{}`",
                extensions.join("`, `.")
            ))
            .into());
    }
    Ok(pairs)
}

fn compare(
    loader: &Loader,
    scheduler: Scheduler,
    name: String,
    files: [Option<&Path>; 2],
) -> Result<Compared> {
    let read = |file| diff::parse(&diff::read_source(loader.files(), file)?);
    let transcripts = scheduler.map(files, |file| file.map(read).transpose());
    let mut transcripts = transcripts.into_iter().collect::<Result<Vec<_>>>()?;
    let (old, new) = match (transcripts[0].take(), transcripts[1].take()) {
        (Some(old), Some(new)) => (old, new),
        (Some(_), None) => return Ok((Case::new(name, Status::Removed, vec![]), vec![])),
        (None, _) => return Ok((Case::new(name, Status::Added, vec![]), vec![])),
    };
    let Some(mut divergence) = Divergence::first([&old, &new]) else {
        return Ok((Case::new(name, Status::Passed, vec![]), vec![]));
    };
    let mut case = Case::new(name, Status::Failed, vec![]);
    // The traces are the judge. A scenario only adds to the explanation, so one that cannot be played is no error.
    let scenarios = files.map(|file| scenario_beside(loader, file?));
    if let Some(loaded) = scenarios.iter().flatten().next_back()
        && let Ok(playback) = Playback::with_snapshot(loaded, &new)
        && replay::sharpen_scene(&mut divergence, loaded, &playback, &new).is_ok()
    {
        let leads = replay::leads(&divergence, &loaded.game.rules);
        case.leads = leads.iter().map(ToString::to_string).collect();
    }
    let changes = match &scenarios {
        [Some(old), Some(new)] => changes::between([&old.game.rules, &new.game.rules]),
        _ => vec![],
    };
    Ok((
        Case {
            divergence: Some(Box::new(divergence)),
            ..case
        },
        changes.iter().map(ToString::to_string).collect(),
    ))
}

fn scenario_beside(loader: &Loader, trace: &Path) -> Option<Loaded> {
    let path = scenario_of(loader.files(), trace).filter(|_| has_extension(trace, &["snap"]))?;
    let content = loader
        .content(&path)
        .ok()
        .filter(|content| matches!(content, Content::Scenario(_)))?;
    loader.load_content(&Request::default(), path, content).ok()
}
