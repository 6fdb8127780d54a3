//! Games kept as tests, and what an edit does to them.

use std::path::Path;

use serde_json::{Value, json};

use super::describe::name_of;
use super::host::{Page, with_progress};
use super::project::{Project, Selection, Texts};
use super::table::Sitting;
use crate::diagnostic::{Error, Result};
use crate::load::{Content, Loaded};
use crate::schedule::Scheduler;
use crate::trace::{Record, diff};
use crate::view::Replay;
use crate::workbench::compare::Comparison;
use crate::workbench::report::{Case, Status, headline};
use crate::workbench::suite::{Contrast, Suite, snapshot_of};

/// Where a comparison puts the files as they were.
const OLD_FOLDER: &str = "before the edit";

/// A scenario and its snapshot.
pub(super) fn keep(project: &Project, sitting: &Sitting, path: &str) -> Result<Value> {
    let text = sitting.scenario(project, Path::new(path))?;
    let mut with_test = project.clone();
    with_test.set(path, Some(text.clone()));
    let mut files = accept(with_test, &[path.to_owned()])?;
    files.insert(path.to_owned(), text);
    Ok(json!(files))
}

/// The snapshots that these scenarios now have. It is an error if any of them would still fail.
pub(super) fn accept(project: Project, paths: &[String]) -> Result<Texts> {
    let suite = Suite {
        update: true,
        ..Suite::new(paths)
    };
    let (report, _) = suite.run(&project.loader, None, Scheduler::SERIAL)?;
    let unmet = report
        .with(Status::Failed)
        .flat_map(|case| case.problems.clone());
    Error::unless_empty(unmet.chain(report.errors()).collect())?;
    let snapshot = |path: &String| {
        let path = snapshot_of(Path::new(path));
        Some((path.to_str()?.to_owned(), project.text(&path)?))
    };
    Ok(paths.iter().filter_map(snapshot).collect())
}

/// Each scenario's result: under its own rules, or else under those of a variant.
pub(super) fn test(project: &Project, paths: &[String], rules: Option<String>) -> Result<Value> {
    let suite = Suite {
        rules: Vec::from_iter(rules),
        ..Suite::new(paths)
    };
    let (report, _) = suite.run(&project.loader, None, Scheduler::SERIAL)?;
    let result = |case: &Case| {
        let has_snapshot = project.text(snapshot_of(Path::new(&case.name))).is_some();
        let status = match case.status {
            Status::Passed => "same",
            Status::Skipped => return None,
            Status::Failed if !has_snapshot => "new",
            Status::Failed if case.divergence.is_some() => "differs",
            _ => "fails",
        };
        let details = case.details(&report.sides);
        let rules = own_rules(project, &case.name);
        Some(
            json!({ "path": case.name, "status": status, "headline": case.headline(), "details": details, "rules": rules }),
        )
    };
    Ok(report.cases.iter().filter_map(result).collect())
}

fn own_rules(project: &Project, path: &str) -> Option<String> {
    let Ok(Content::Scenario(scenario)) = project.loader.content(Path::new(path)) else {
        return None;
    };
    let rules = project.loader.own_rules(&scenario).ok()?;
    Some(name_of(project, &rules.chain[0]))
}

fn load(project: &Project, path: &str, rules: Option<String>) -> Result<Loaded> {
    let scenario = Some(path.to_owned());
    project.load(&Selection {
        scenario,
        rules,
        ..Selection::default()
    })
}

/// A test as its snapshot has it, beside the same test now, or under other `rules`.
pub(super) fn contrast(
    project: &Project,
    path: &str,
    rules: Option<String>,
    old_files: Option<Texts>,
) -> Result<Value> {
    let snapshot = diff::read_source(project.loader.files(), &snapshot_of(Path::new(path)))?;
    let old_project = old_files.map(Project::new);
    let old = load(old_project.as_ref().unwrap_or(project), path, None).ok();
    let new = load(project, path, rules)?;
    let contrast = Contrast::with_snapshot(old.as_ref(), &new, &diff::parse(&snapshot)?)?;
    side_by_side(project, old.as_ref(), &new, &contrast)
}

/// Looks for a small game that old rules and new play differently, and offers it as a test at `path`.
pub(super) fn compare(
    project: &Project,
    (old_rules, old_files): (&str, Option<Texts>),
    rules: &str,
    path: &str,
    page: &dyn Page,
) -> Result<Value> {
    let (mut both, old_files) = (project.clone(), old_files.unwrap_or_default());
    let old_rules = match old_files.contains_key(old_rules) {
        true => format!("{OLD_FOLDER}/{old_rules}"),
        false => old_rules.to_owned(),
    };
    for (path, text) in old_files {
        both.set(&format!("{OLD_FOLDER}/{path}"), Some(text));
    }
    let comparison = Comparison {
        save: Some(path.into()),
        ..Comparison::new(&old_rules, rules)
    };
    let search = |scheduler: Scheduler| comparison.run(&both.loader, scheduler);
    let (differs, report) = with_progress(page, comparison.games as u64, search)?;
    if !differs {
        return Ok(json!({ "differs": false, "report": report }));
    }
    // A move that only one of the rule sets has leaves nothing to set side by side, and the report says why.
    let games = || {
        let (old, new) = (
            load(&both, path, Some(old_rules))?,
            load(&both, path, Some(rules.to_owned()))?,
        );
        side_by_side(project, Some(&old), &new, &Contrast::between(&old, &new)?)
    };
    let selection = Selection {
        scenario: Some(path.to_owned()),
        rules: Some(rules.to_owned()),
        ..Selection::default()
    };
    let test = keep(&both, &Sitting::as_written(selection), path);
    Ok(json!({ "differs": true, "report": report, "contrast": games().ok(), "test": test.ok() }))
}

fn side_by_side(
    project: &Project,
    old: Option<&Loaded>,
    new: &Loaded,
    contrast: &Contrast,
) -> Result<Value> {
    let before = old.zip(contrast.before.as_deref());
    let before = before.map(|(old, records)| replay_page(old, records));
    let parting = contrast.divergence.as_ref().map(|it| {
        json!({ "headline": headline(it), "turn": it.index, "event": it.event + 1, "lines": it.lines, "results": it.results })
    });
    let leads = contrast.leads.iter();
    let leads = leads.map(|lead| json!({ "what": lead.what, "place": project.place(&lead.span) }));
    Ok(json!({
        "pages": [before.transpose()?, Some(replay_page(new, &contrast.after)?)],
        "parting": parting,
        "leads": leads.collect::<Vec<_>>(),
    }))
}

fn replay_page(loaded: &Loaded, records: &[Record]) -> Result<String> {
    let mut replay = Replay::new(&loaded.game, loaded.seed)?;
    records.iter().for_each(|record| replay.follow(record));
    Ok(replay.page(&loaded.title()))
}
