//! Runs every scenario under some paths.

mod check;
mod find;

use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use rayon::prelude::*;

use self::check::{Checked, check};
pub(super) use self::find::scenario_of;
use super::changes;
use super::coverage::Coverage;
use super::report::{Case, Report, Status};
use crate::diagnostic::{Diagnostic, Error, Result, Severity};
use crate::load::{
    Content, LoadedRules, Loader, Location, Request, Scenario, Shelf, is_from_command_line,
    read_setting,
};

pub(crate) struct Suite {
    pub paths: Vec<PathBuf>,
    /// A scenario is run if its path contains any of these, or if there are none.
    pub filters: Vec<String>,
    pub update: bool,
    /// What is laid over each scenario.
    pub request: Request,
}

/// The rules that stand in for the scenarios' own.
struct Substitute {
    rules: LoadedRules,
    /// That of the closest scenarios. The others are not tried, since they would differ for reasons of their own.
    closest: Kinship,
}

/// How a scenario's own rules stand to a substitute.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    /// The substitute extends them, or has their name.
    Base,
    /// Both come from one file.
    Relative,
    Stranger,
}

impl Suite {
    pub fn run(&self, loader: &Loader) -> Result<(Report, Coverage)> {
        let mut found = find::find(loader, &self.paths)?;
        let is_wanted = |path: &Path| {
            self.filters.is_empty()
                || self
                    .filters
                    .iter()
                    .any(|filter| path.to_string_lossy().contains(filter))
        };
        found.scenarios.retain(|(path, _)| is_wanted(path));
        found.orphans.retain(|path| is_wanted(path));

        let own: Vec<_> = found
            .scenarios
            .iter()
            .map(|(_, it)| own_rules(loader, it.as_ref().ok()?))
            .collect();
        let substitute = self
            .request
            .rules
            .as_ref()
            .map(|name| loader.rules_named(name))
            .transpose()?;
        let substitute = substitute.map(|rules| {
            let closest = own
                .iter()
                .flatten()
                .map(|own| kinship(own, &rules))
                .min()
                .unwrap_or(Kinship::Stranger);
            Substitute { rules, closest }
        });
        let parameters = self
            .request
            .settings
            .iter()
            .map(|it| Ok(read_setting(it)?.name.text().to_owned()));
        let parameters: Vec<String> = parameters.collect::<Result<_>>()?;

        let run =
            |((path, scenario), own): ((PathBuf, Result<Box<Scenario>>), &Option<LoadedRules>)| {
                let trial = Trial {
                    suite: self,
                    loader,
                    substitute: substitute.as_ref(),
                    own: own.as_ref(),
                };
                scenario
                    .map_err(|error| (Status::Broken, error))
                    .and_then(|it| trial.run(it, &parameters))
                    .map_err(|(status, error)| {
                        Case::new(path.display().to_string(), status, error.diagnostics)
                    })
            };
        let results: Vec<_> = found.scenarios.into_par_iter().zip(&own).map(run).collect();

        let (mut coverage, mut cases, mut changes) = (Coverage::default(), vec![], IndexSet::new());
        let mut warnings: Vec<Diagnostic> = found.orphans.iter().map(|path| orphan(path)).collect();
        for (result, own) in results.into_iter().zip(&own) {
            cases.push(result.map_or_else(
                |case| case,
                |(checked, played)| {
                    if self.request.coverage {
                        coverage.add(&played, Some(&checked.reached));
                    }
                    if let (Some(own), Some(_)) = (own, &substitute) {
                        changes.extend(
                            changes::between([&own.rules, &played.rules])
                                .iter()
                                .map(ToString::to_string),
                        );
                    }
                    warnings.extend(checked.warning);
                    checked.case
                },
            ));
        }
        if self.request.coverage && substitute.is_none() && self.filters.is_empty() {
            for path in found.rule_files {
                coverage.add(&loader.rules(&Location::File(path))?, None);
            }
        }
        let sides = ["snapshot", "now"].map(str::to_owned);
        Ok((
            Report {
                noun: "scenario",
                sides,
                cases,
                changes: changes.into_iter().collect(),
                warnings,
            },
            coverage,
        ))
    }
}

/// One scenario's run.
struct Trial<'a> {
    suite: &'a Suite,
    loader: &'a Loader,
    substitute: Option<&'a Substitute>,
    /// `None` if they have a mistake.
    own: Option<&'a LoadedRules>,
}

impl Trial<'_> {
    /// `parameters` are those that the command line sets.
    fn run(
        &self,
        scenario: Box<Scenario>,
        parameters: &[String],
    ) -> Result<(Checked, LoadedRules), (Status, Error)> {
        let skip = |why: String| (Status::Skipped, Error::new(why));
        let mut unfit = None;
        if let Some((Substitute { rules, closest }, own)) = self.substitute.zip(self.own) {
            let (kinship, own, name) = (kinship(own, rules), &own.rules.name, &rules.rules.name);
            if kinship > *closest {
                return Err(skip(format!("for `{own}`, which `{name}` does not extend")));
            }
            unfit = (kinship != Kinship::Base)
                .then(|| format!("for `{own}`, and not playable under `{name}`"));
        }
        if let Some(played) = self
            .substitute
            .map(|it| &it.rules)
            .or(self.own)
            .map(|it| &it.rules)
            && let Some(name) = parameters
                .iter()
                .find(|name| played.params.iter().all(|it| *it.name != **name))
        {
            let error = Diagnostic::error(format!("`{}` has no parameter `{name}`", played.name));
            return Err((
                Status::Skipped,
                error
                    .suggest(name, played.params.iter().map(|it| &it.name))
                    .into(),
            ));
        }

        let path = scenario.path.clone();
        let loaded = self.loader.load_content(
            &self.suite.request,
            path.clone(),
            Content::Scenario(scenario),
        );
        let loaded = loaded.map_err(|error| {
            let as_written = || {
                self.loader.load_content(
                    &Request::default(),
                    path.clone(),
                    self.loader.content(&path)?,
                )
            };
            let is_overridden = self.substitute.is_some() || !parameters.is_empty();
            let in_setting = |it: &Diagnostic| it.span.as_ref().is_some_and(is_from_command_line);
            let may_be_sound = is_overridden && !error.diagnostics.iter().any(in_setting);
            match (may_be_sound.then(as_written), unfit) {
                (None, _) => (Status::Broken, error),
                (Some(Err(mistake)), _) => (Status::Broken, mistake),
                (Some(Ok(_)), Some(why)) => skip(why),
                (Some(Ok(_)), None) => (Status::Failed, error),
            }
        })?;
        let scenario = loaded
            .scenario
            .as_ref()
            .expect("it was loaded from a scenario");
        let checked =
            check(&loaded, scenario, self.suite.update).map_err(|error| (Status::Broken, error))?;
        Ok((checked, loaded.rules))
    }
}

fn own_rules(loader: &Loader, scenario: &Scenario) -> Option<LoadedRules> {
    let location = Location::find(
        Shelf::Rules,
        &scenario.file.rules,
        scenario.path.parent()?,
        || None,
    )
    .ok()?;
    loader.rules(&location).ok()
}

fn kinship(own: &LoadedRules, substitute: &LoadedRules) -> Kinship {
    let [ours, theirs] = [own, substitute].map(|it| {
        it.rules
            .documents
            .sources()
            .map(|source| &source.text)
            .collect::<Vec<_>>()
    });
    if theirs.ends_with(&ours) || own.rules.name == substitute.rules.name {
        Kinship::Base
    } else if theirs.last() == ours.last() {
        Kinship::Relative
    } else {
        Kinship::Stranger
    }
}

fn orphan(path: &Path) -> Diagnostic {
    let warning = Diagnostic::error(format!("the snapshot {} has no scenario", path.display()));
    Diagnostic {
        severity: Severity::Warning,
        ..warning.hint("delete it, or give it its scenario's name")
    }
}
