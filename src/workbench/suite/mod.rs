//! Runs every scenario under some paths.

mod check;
mod find;
mod lookalike;
mod substitute;

use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use self::check::{Checked, check};
pub(super) use self::find::scenario_of;
use self::substitute::{Relation, Substitute};
use super::changes;
use super::coverage::Coverage;
use super::report::{Case, Report, Status};
use crate::diagnostic::{Diagnostic, Error, Result, Severity};
use crate::load::{
    Content, LoadedRules, Loader, Location, Request, Scenario, is_from_command_line, read_setting,
};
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
    /// Whether a skipped scenario or a snapshot with no scenario is a failure.
    pub strict: bool,
    /// A rule set to play under instead.
    pub rules: Option<String>,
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

    pub(crate) fn run(&self, loader: &Loader, scheduler: Scheduler) -> Result<(Report, Coverage)> {
        if self.update && (self.rules.is_some() || !self.settings.is_empty()) {
            return Err(Error::new(
                "snapshots are written only for scenarios as they stand",
            ));
        }
        let mut found = find::find(loader, scheduler, &self.paths)?;
        found.scenarios.retain(|(path, _)| self.wants(path));
        found.strays.retain(|path| self.wants(path));

        let own_rules = |(_, scenario): &(_, Result<Box<Scenario>>)| {
            loader.own_rules(scenario.as_ref().ok()?).ok()
        };
        let own: Vec<Option<LoadedRules>> = found.scenarios.iter().map(own_rules).collect();
        let run = Run::new(self, loader, &own)?;
        let jobs = found.scenarios.into_iter().zip(&own);
        let results = scheduler.map(jobs, |((path, scenario), own)| {
            let played = scenario
                .map_err(broken)
                .and_then(|it| run.play(it, own.as_ref()));
            played.map_err(|(status, error)| self.unplayed(&path, status, error))
        });

        let mut report = Report::new("scenario", ["snapshot", "now"].map(str::to_owned));
        report.warnings = found.warnings;
        self.add_strays(&found.strays, &mut report);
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
            if let Some(own) = own.as_ref().filter(|_| self.rules.is_some()) {
                let differences = changes::between([&own.rules, &played.rules]);
                changes.extend(differences.iter().map(ToString::to_string));
            }
            report.warnings.extend(checked.warning);
            report.cases.push(checked.case);
        }
        report.changes = changes.into_iter().collect();
        if self.coverage && self.rules.is_none() && self.filters.is_empty() {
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

    fn add_strays(&self, strays: &[PathBuf], report: &mut Report) {
        for path in strays {
            let name = path.display().to_string();
            let problem = Diagnostic::error(format!("the snapshot {name} has no scenario"))
                .hint("delete it, or give it its scenario's name");
            if self.strict {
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

/// Why a scenario was not played, and what that counts as.
type Unplayed = (Status, Error);

fn broken(error: Error) -> Unplayed {
    (Status::Broken, error)
}

/// What the scenarios of one run share.
struct Run<'a> {
    suite: &'a Suite,
    loader: &'a Loader,
    substitute: Option<Substitute>,
    /// What is laid over each scenario.
    request: Request,
    /// Those that the request sets.
    parameters: Vec<String>,
}

impl<'a> Run<'a> {
    fn new(suite: &'a Suite, loader: &'a Loader, own: &[Option<LoadedRules>]) -> Result<Self> {
        let own: Vec<&LoadedRules> = own.iter().flatten().collect();
        let rules = suite.rules.as_ref().map(|name| loader.rules_named(name));
        let name_of = |setting: &String| Ok(read_setting(setting)?.name.text().to_owned());
        Ok(Self {
            suite,
            loader,
            substitute: rules
                .transpose()?
                .map(|it| Substitute::new(loader, it, &own)),
            request: Request {
                rules: suite.rules.clone(),
                settings: suite.settings.clone(),
                coverage: suite.coverage,
                ..Request::default()
            },
            parameters: suite.settings.iter().map(name_of).collect::<Result<_>>()?,
        })
    }

    /// `own` is `None` if the scenario's rules have a mistake.
    fn play(
        &self,
        scenario: Box<Scenario>,
        own: Option<&LoadedRules>,
    ) -> Result<(Checked, LoadedRules), Unplayed> {
        let excuse = self.excuse(own)?;
        self.require_parameters(own)?;
        let path = scenario.path.clone();
        let content = Content::Scenario(scenario);
        let loaded = self
            .loader
            .load_content(&self.request, path.clone(), content);
        let loaded = loaded.map_err(|error| self.blame(&path, error, excuse))?;
        let checked = check(self.loader.files(), &loaded, self.suite.update).map_err(broken)?;
        Ok((checked, loaded.rules))
    }

    /// Skips a scenario that the substitute is not for. Otherwise gives the reason to skip it should it not
    /// load, if that would be no failure.
    fn excuse(&self, own: Option<&LoadedRules>) -> Result<Option<String>, Unplayed> {
        let Some((substitute, own)) = self.substitute.as_ref().zip(own) else {
            return Ok(None);
        };
        let (ours, theirs) = (&own.rules.name, &substitute.rules.rules.name);
        match substitute.relation_if_played(own) {
            Some(Relation::Base) => Ok(None),
            Some(_) => Ok(Some(format!(
                "for `{ours}`, and not playable under `{theirs}`"
            ))),
            None => {
                let why = format!("for `{ours}`, which `{theirs}` does not extend");
                Err((Status::Skipped, Error::new(why)))
            }
        }
    }

    fn require_parameters(&self, own: Option<&LoadedRules>) -> Result<(), Unplayed> {
        let Some(played) = self.substitute.as_ref().map(|it| &it.rules).or(own) else {
            return Ok(());
        };
        let known: Vec<&str> = played
            .rules
            .params
            .iter()
            .map(|it| it.name.as_str())
            .collect();
        let Some(name) = self
            .parameters
            .iter()
            .find(|name| !known.contains(&name.as_str()))
        else {
            return Ok(());
        };
        let error = Diagnostic::error(format!("`{}` has no parameter `{name}`", played.rules.name));
        Err((Status::Skipped, error.suggest(name, known).into()))
    }

    /// A scenario that does not load is bad input, unless it loads without what the request lays over it.
    fn blame(&self, path: &Path, error: Error, excuse: Option<String>) -> Unplayed {
        let is_overridden = self.substitute.is_some() || !self.parameters.is_empty();
        let mut spans = error.diagnostics.iter().flat_map(|it| &it.span);
        if !is_overridden || spans.any(is_from_command_line) {
            return broken(error);
        }
        let load = |content| {
            self.loader
                .load_content(&Request::default(), path.to_owned(), content)
        };
        match (self.loader.content(path).and_then(load), excuse) {
            (Err(mistake), _) => broken(mistake),
            (Ok(_), Some(why)) => (Status::Skipped, Error::new(why)),
            (Ok(_), None) => (Status::Failed, error),
        }
    }
}
