//! Runs every scenario under some paths.

mod check;
mod contrast;
mod edits;
mod find;
mod lookalike;
mod run;
mod substitute;

use std::path::{Path, PathBuf};

use indexmap::IndexSet;

pub(crate) use self::contrast::Contrast;
pub(crate) use self::find::snapshot_of;
pub(super) use self::find::{find, scenario_of};
use self::run::{Run, broken};
pub(super) use self::substitute::{Substitute, is_same_text};
use super::coverage::Coverage;
use super::report::{Case, Report, Status};
use crate::diagnostic::{Diagnostic, Error, Result, Severity};
use crate::load::{LoadedRules, Loader, Location, Scenario};
use crate::schedule::Scheduler;

/// What `test` is to do. The fields are as the command's options.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Suite {
    /// Scenarios, or folders to look for them in.
    pub paths: Vec<PathBuf>,
    /// A scenario is run if its path contains any of these, or if there are none.
    pub filters: Vec<String>,
    /// Whether to write the snapshots that are missing or differ. Not with `rules` or `settings`.
    pub update: bool,
    /// With `update`: `wording` or a phase. Only snapshots that differ in that are written.
    pub only: Option<String>,
    /// Whether a snapshot passes that differs only in names, notes or unused variables.
    pub ignore_wording: bool,
    /// Whether to delete the snapshots that have no scenario.
    pub prune: bool,
    /// The rule file as it was when the snapshots were made, to name the edit behind each failure.
    pub old: Option<String>,
    /// Whether a skipped scenario or a snapshot with no scenario is a failure.
    pub strict: bool,
    /// A rule set to play under instead, or variants to combine into one.
    pub rules: Vec<String>,
    /// Parameters, each as `NAME=VALUE`.
    pub settings: Vec<String>,
    /// Whether to report the actions, steps and endings that no scenario reached.
    pub coverage: bool,
}

impl Suite {
    /// With no option set.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self {
            paths: paths.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    /// `old_files` has every file as it was when the snapshots were made.
    pub(crate) fn run(
        &self,
        loader: &Loader,
        old_files: Option<&Loader>,
        scheduler: Scheduler,
    ) -> Result<(Report, Coverage)> {
        if self.update && (!self.rules.is_empty() || !self.settings.is_empty()) {
            return Err(Error::new(
                "snapshots are written only for scenarios as they stand",
            ));
        }
        let mut found = find(loader, scheduler, &self.paths)?;
        found.scenarios.retain(|(path, _)| self.wants(path));
        found.strays.retain(|path| self.wants(path));

        let own_rules = |(_, scenario): &(_, Result<Box<Scenario>>)| {
            loader.own_rules(scenario.as_ref().ok()?).ok()
        };
        let own: Vec<Option<LoadedRules>> = found.scenarios.iter().map(own_rules).collect();
        let mut run = Run::new(self, loader, &own)?;
        let mut report = Report::new("scenario", ["snapshot", "now"].map(str::to_owned));
        report.warnings = found.warnings;
        run.find_edits(&own, old_files, &mut report)?;
        let jobs = found.scenarios.into_iter().zip(&own);
        let results = scheduler.map(jobs, |((path, scenario), own)| {
            let played = scenario
                .map_err(broken)
                .and_then(|it| run.play(it, own.as_ref()));
            played.map_err(|(status, error)| self.unplayed(&path, status, error))
        });

        self.add_strays(loader, &found.strays, &mut report)?;
        let mut coverage = Coverage::default();
        let mut changes = IndexSet::new();
        for (result, own) in results.into_iter().zip(&own) {
            let (checked, played) = match result {
                Ok(result) => result,
                Err(case) => {
                    report.cases.push(case);
                    continue;
                }
            };
            if self.coverage {
                coverage.add(&played, Some(&checked.reached));
            }
            if let Some(edits) = run.edits_of(own.as_ref()) {
                changes.extend(edits.changes.iter().map(ToString::to_string));
            }
            report.warnings.extend(checked.warning);
            report.cases.push(checked.case);
        }
        report.changes = changes.into_iter().collect();
        if self.coverage && self.rules.is_empty() && self.filters.is_empty() {
            for path in found.rule_files {
                coverage.add(&loader.rules(&Location::File(path))?, None);
            }
        }
        require_some_played(&report)?;
        Ok((report, coverage))
    }

    fn wants(&self, path: &Path) -> bool {
        let path = path.to_string_lossy();
        self.filters.is_empty() || self.filters.iter().any(|filter| path.contains(filter))
    }

    fn unplayed(&self, path: &Path, status: Status, error: Error) -> Case {
        let name = path.display().to_string();
        if self.strict && status == Status::Skipped {
            let error = error.hint("it would be skipped, which `--strict` forbids");
            return Case::new(name, Status::Failed, error.diagnostics);
        }
        Case::new(name, status, error.diagnostics)
    }

    fn add_strays(&self, loader: &Loader, strays: &[PathBuf], report: &mut Report) -> Result<()> {
        for path in strays {
            let name = path.display().to_string();
            let problem = Diagnostic::error(format!("the snapshot {name} has no scenario"))
                .hint("delete it, or give it its scenario's name");
            if self.prune {
                loader.files().delete(path)?;
                report.cases.push(Case::new(name, Status::Pruned, vec![]));
            } else if self.strict {
                report
                    .cases
                    .push(Case::new(name, Status::Failed, vec![problem]));
            } else {
                report.warnings.push(Diagnostic {
                    severity: Severity::Warning,
                    ..problem
                });
            }
        }
        Ok(())
    }
}

/// To skip every scenario is a mistake in the options.
fn require_some_played(report: &Report) -> Result<()> {
    let Some(first) = report.cases.first() else {
        return Ok(());
    };
    if report
        .cases
        .iter()
        .any(|case| case.status != Status::Skipped)
    {
        return Ok(());
    }
    let mut error = Error::new("no scenario can be played that way");
    error.diagnostics.extend(first.problems.iter().cloned());
    Err(error)
}
