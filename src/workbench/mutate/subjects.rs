//! The rule sets to edit, each with its scenarios.

use std::path::{Path, PathBuf};

use super::stored::StoredGame;
use crate::diagnostic::{Error, Result};
use crate::load::{LoadedRules, Loader, Request, Scenario};
use crate::schedule::Scheduler;
use crate::workbench::suite::{self, Substitute, is_same_text};

pub(super) struct Subject {
    pub rules: LoadedRules,
    /// The quickest first.
    pub games: Vec<StoredGame>,
    /// Where new scenarios go.
    pub folder: PathBuf,
    /// What it extends, if that has scenarios here too. Then only what the variant changes is edited.
    pub tested_base: Option<LoadedRules>,
}

type Scenarios = Vec<(LoadedRules, Scenario)>;

/// `named` make up the one rule set to edit, if there is one.
pub(super) fn find(
    loader: &Loader,
    scheduler: Scheduler,
    paths: &[PathBuf],
    named: &[String],
) -> Result<Vec<Subject>> {
    let scenarios = scenarios(loader, scheduler, paths)?;
    let groups = match loader.rules_combined(named)? {
        Some(rules) => {
            let scenarios = played_under(loader, &rules, scenarios);
            vec![(rules, scenarios)]
        }
        None => by_rule_set(scenarios),
    };
    if groups.iter().all(|(_, scenarios)| scenarios.is_empty()) {
        return Err(Error::new("found no scenario to try the edits on")
            .hint("`gridrules new suite FOLDER --rules RULES` writes some"));
    }
    let tested: Vec<LoadedRules> = groups.iter().map(|(rules, _)| rules.clone()).collect();
    let subject = |(rules, scenarios): (LoadedRules, Vec<Scenario>)| {
        let folder = scenarios[0]
            .path
            .parent()
            .unwrap_or(Path::new(""))
            .to_owned();
        let games =
            Scheduler::on(scheduler.threads).map(scenarios, |it| passing(loader, &rules, it));
        let mut games = games.into_iter().collect::<Result<Vec<_>>>()?;
        games.sort_by_key(StoredGame::cost);
        let base = rules
            .chain
            .get(1)
            .map(|base| loader.rules(base))
            .transpose()?;
        let tested_base = base.filter(|base| tested.iter().any(|it| is_same_text(it, base)));
        Ok(Subject {
            rules,
            games,
            folder,
            tested_base,
        })
    };
    groups.into_iter().map(subject).collect()
}

/// A rule set that has no scenario in a folder, which need not be there yet.
#[cfg(feature = "cli")]
pub(super) fn untested(
    loader: &Loader,
    scheduler: Scheduler,
    folder: &Path,
    rules: LoadedRules,
) -> Result<Subject> {
    let files = loader.files();
    if files.is_file(folder) {
        return Err(
            Error::new(format!("{} is a file", folder.display())).hint("a suite goes in a folder")
        );
    }
    if files.is_folder(folder) {
        let present = scenarios(loader, scheduler, &[folder.to_owned()])?;
        if present.iter().any(|(own, _)| is_same_text(own, &rules)) {
            let message = format!(
                "{} has scenarios for `{}` already",
                folder.display(),
                rules.rules.name
            );
            return Err(
                Error::new(message).hint("`gridrules mutate FOLDER --write` adds what they lack")
            );
        }
    }
    Ok(Subject {
        rules,
        games: vec![],
        folder: folder.to_owned(),
        tested_base: None,
    })
}

fn scenarios(loader: &Loader, scheduler: Scheduler, paths: &[PathBuf]) -> Result<Scenarios> {
    let with_rules = |(_, scenario): (_, Result<Box<Scenario>>)| {
        let scenario = *scenario?;
        Ok((loader.own_rules(&scenario)?, scenario))
    };
    suite::find(loader, scheduler, paths)?
        .scenarios
        .into_iter()
        .map(with_rules)
        .collect()
}

fn by_rule_set(scenarios: Scenarios) -> Vec<(LoadedRules, Vec<Scenario>)> {
    let mut groups: Vec<(LoadedRules, Vec<_>)> = vec![];
    for (own, scenario) in scenarios {
        match groups
            .iter_mut()
            .find(|(rules, _)| is_same_text(rules, &own))
        {
            Some((_, group)) => group.push(scenario),
            None => groups.push((own, vec![scenario])),
        }
    }
    groups
}

/// The rule set's own scenarios; or if it has none, those that `test --rules` would play.
fn played_under(loader: &Loader, rules: &LoadedRules, mut scenarios: Scenarios) -> Vec<Scenario> {
    if scenarios.iter().any(|(own, _)| is_same_text(own, rules)) {
        scenarios.retain(|(own, _)| is_same_text(own, rules));
    } else {
        let own: Vec<&LoadedRules> = scenarios.iter().map(|(own, _)| own).collect();
        let substitute = Substitute::new(loader, rules.clone(), &own);
        scenarios.retain(|(own, _)| substitute.relation_if_played(own).is_some());
    }
    scenarios
        .into_iter()
        .map(|(_, scenario)| scenario)
        .collect()
}

/// A scenario that fails already would seem to catch every edit.
fn passing(loader: &Loader, rules: &LoadedRules, scenario: Scenario) -> Result<StoredGame> {
    let path = scenario.path.clone();
    let loaded = loader.load_scenario(&Request::default(), scenario, Some(rules))?;
    StoredGame::passing(loader.files(), loaded)?.ok_or_else(|| {
        let error = Error::new(format!("{} fails before any edit is made", path.display()));
        error.hint("`gridrules test` says why; every scenario must pass first")
    })
}
