//! Loads each scenario of a run as the options say, or says why it is not played.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexSet;

use super::Suite;
use super::check::{Checked, Policy, check};
use super::edits::Edits;
use super::substitute::{Relation, Substitute, nearest};
use crate::diagnostic::{Diagnostic, Error, Result, Severity};
use crate::load::{
    Content, LoadedRules, Loader, Request, Scenario, is_from_command_line, read_setting,
};
use crate::rules::RuleSet;
use crate::workbench::changes;
use crate::workbench::report::{Report, Status};

/// Why a scenario was not played, and what that counts as.
pub(super) type Unplayed = (Status, Error);

pub(super) fn broken(error: Error) -> Unplayed {
    (Status::Broken, error)
}

/// What the scenarios of one run share.
pub(super) struct Run<'a> {
    suite: &'a Suite,
    loader: &'a Loader,
    substitute: Option<Substitute>,
    /// What is laid over each scenario.
    request: Request,
    /// Those that the request sets.
    parameters: Vec<String>,
    /// For each of the scenarios' own rule sets whose older form is known.
    edits: Vec<(Arc<RuleSet>, Edits)>,
}

impl<'a> Run<'a> {
    pub fn new(suite: &'a Suite, loader: &'a Loader, own: &[Option<LoadedRules>]) -> Result<Self> {
        let own: Vec<&LoadedRules> = own.iter().flatten().collect();
        let rules = loader.rules_combined(&suite.rules)?;
        let name_of = |setting: &String| Ok(read_setting(setting)?.name.text().to_owned());
        Ok(Self {
            suite,
            loader,
            substitute: rules.map(|it| Substitute::new(loader, it, &own)),
            request: Request {
                more_rules: suite.rules.clone(),
                settings: suite.settings.clone(),
                coverage: suite.coverage,
                ..Request::default()
            },
            parameters: suite.settings.iter().map(name_of).collect::<Result<_>>()?,
            edits: vec![],
        })
    }

    /// Sets each rule set that is played beside the one that made the snapshots, where that is known.
    pub fn find_edits(
        &mut self,
        own: &[Option<LoadedRules>],
        old_files: Option<&Loader>,
        report: &mut Report,
    ) -> Result<()> {
        let mut distinct: Vec<&LoadedRules> = vec![];
        for rules in own.iter().flatten() {
            if !distinct
                .iter()
                .any(|it| Arc::ptr_eq(&it.rules, &rules.rules))
            {
                distinct.push(rules);
            }
        }
        let old = self
            .suite
            .old
            .as_ref()
            .map(|name| self.loader.rules_named(name));
        let old = old.transpose()?;
        let edited = old
            .as_ref()
            .map_or(vec![], |old| nearest(&old.rules, &distinct, usize::MAX));
        let mut lines = IndexSet::new();
        for own in distinct {
            let older = match old_files.map(|files| files.rules(&own.chain[0])) {
                Some(Err(error)) => {
                    let message = format!(
                        "the older form of `{}` cannot be read: {}",
                        own.rules.name, error.diagnostics[0].message
                    );
                    report.warnings.push(Diagnostic {
                        severity: Severity::Warning,
                        ..Diagnostic::error(message)
                    });
                    None
                }
                Some(Ok(older)) => Some(older),
                None => old
                    .clone()
                    .filter(|_| edited.iter().any(|it| Arc::ptr_eq(it, &own.rules))),
            };
            let pair = match (&self.substitute, older) {
                (Some(substitute), _) => [&own.rules, &substitute.rules.rules].map(Arc::clone),
                (None, Some(older)) => {
                    lines.extend(changes::changed_lines([&older.rules, &own.rules]));
                    [older.rules, Arc::clone(&own.rules)]
                }
                (None, None) => continue,
            };
            let [old, new] = pair;
            self.edits
                .push((Arc::clone(&own.rules), Edits::between(old, new)));
        }
        report.changed_lines = lines.into_iter().collect();
        Ok(())
    }

    pub fn edits_of(&self, own: Option<&LoadedRules>) -> Option<&Edits> {
        let own = &own?.rules;
        let found = self.edits.iter().find(|(rules, _)| Arc::ptr_eq(rules, own));
        found.map(|(_, edits)| edits)
    }

    /// `own` is `None` if the scenario's rules have a mistake.
    pub fn play(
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
        let policy = Policy {
            update: self.suite.update,
            only: self.suite.only.as_deref().filter(|_| self.suite.update),
            ignores_wording: self.suite.ignore_wording,
        };
        let checked =
            check(self.loader.files(), &loaded, policy, self.edits_of(own)).map_err(broken)?;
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
