//! Which actions, steps and endings a set of games has reached.
//!
//! A site is known by its file and its place in it, so games of a rule set and of its variants add up.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexMap;

use super::report::clip;
#[cfg(feature = "cli")]
use super::report::{code, fenced};
use crate::load::LoadedRules;
use crate::rules::RuleSet;
use crate::words::counted;
use crate::yaml::Place;

/// Files are told apart by their text, so that a built-in and its file, or two paths to one file, are the same.
type FileKey = u64;

#[derive(Default)]
pub(crate) struct Coverage {
    /// By the files that they are made of, each with its number of games.
    rule_sets: IndexMap<Vec<FileKey>, (Arc<RuleSet>, usize)>,
    reached: HashSet<(FileKey, usize)>,
}

/// The coverage of one rule set.
pub(crate) struct Figure {
    pub name: String,
    games: usize,
    sites: usize,
    /// Each with its place. In a rule set that no game played, that is all of them.
    missed: Vec<String>,
}

impl Figure {
    /// Rounded down to a tenth, so that 100 means all.
    pub fn percent(&self) -> f64 {
        ((self.sites - self.missed.len()) * 1000)
            .checked_div(self.sites)
            .unwrap_or(1000) as f64
            / 10.0
    }

    fn words(&self) -> String {
        let reached = self.sites - self.missed.len();
        format!(
            "{}% ({reached} of {}), {}",
            self.percent(),
            self.sites,
            counted(self.games, "scenario")
        )
    }
}

fn site_key(files: &[FileKey], rules: &RuleSet, place: Place) -> (FileKey, usize) {
    (
        files[place.document()],
        rules.documents.span(place).range.start,
    )
}

impl Coverage {
    /// Counts a rule set in, with the sites that one game of it `reached`, if any was played.
    pub fn add(&mut self, loaded: &LoadedRules, reached: Option<&[bool]>) {
        let rules = &loaded.rules;
        let hash = |source: &Arc<crate::diagnostic::Source>| {
            let mut hasher = DefaultHasher::new();
            source.text.hash(&mut hasher);
            hasher.finish()
        };
        let files: Vec<FileKey> = rules.documents.sources().map(hash).collect();
        let sites = rules
            .sites
            .iter()
            .zip(reached.unwrap_or_default())
            .filter(|(_, reached)| **reached);
        self.reached
            .extend(sites.map(|(site, _)| site_key(&files, rules, site.place)));
        self.rule_sets
            .entry(files)
            .or_insert((Arc::clone(rules), 0))
            .1 += usize::from(reached.is_some());
    }

    /// In order of name.
    pub fn figures(&self) -> Vec<Figure> {
        let figure = |(files, (rules, games)): (&Vec<FileKey>, &(Arc<RuleSet>, usize))| {
            let is_played = self
                .rule_sets
                .iter()
                .any(|(other, (_, games))| *games > 0 && files.iter().all(|it| other.contains(it)));
            let mut missed: Vec<_> = rules.sites.iter().collect();
            missed.retain(|site| {
                !is_played || !self.reached.contains(&site_key(files, rules, site.place))
            });
            missed.sort_by_key(|site| site.place);
            let missed = missed
                .iter()
                .map(|site| format!("{}: {}", rules.documents.span(site.place), site.label));
            let games = *games;
            Figure {
                name: rules.name.clone(),
                games,
                sites: rules.sites.len(),
                missed: missed.collect(),
            }
        };
        let mut figures: Vec<Figure> = self.rule_sets.iter().map(figure).collect();
        figures.sort_by(|a, b| a.name.cmp(&b.name));
        figures
    }

    /// The error for the rule sets whose figure is below `least` percent, if any is.
    #[cfg(feature = "cli")]
    pub fn shortfall(&self, least: f64) -> Option<crate::diagnostic::Diagnostic> {
        let short: Vec<String> = (self.figures().iter())
            .filter(|figure| figure.percent() < least)
            .map(|figure| format!("`{}` ({}%)", figure.name, figure.percent()))
            .collect();
        let message = format!("coverage is below {least}% in {}", short.join(", "));
        let error = crate::diagnostic::Diagnostic::error(message)
            .hint("add scenarios that reach what is listed");
        (!short.is_empty()).then_some(error)
    }

    /// For each rule set, the lines for what it misses. A site that several share is listed under the first.
    fn listed(&self) -> Vec<(Figure, Vec<String>)> {
        let mut seen = HashSet::new();
        let list = |figure: Figure| {
            if figure.games == 0 && figure.missed.len() == figure.sites {
                return (figure, vec![]);
            }
            let mut lines: Vec<String> = figure
                .missed
                .iter()
                .filter(|it| seen.insert((*it).clone()))
                .cloned()
                .collect();
            let repeated = figure.missed.len() - lines.len();
            lines.extend((repeated > 0).then(|| format!("{repeated} listed above")));
            (figure, lines)
        };
        self.figures().into_iter().map(list).collect()
    }

    pub fn to_text(&self) -> String {
        let mut text =
            "Coverage of actions, steps and endings, and those that no scenario reached:\n"
                .to_owned();
        for (figure, lines) in self.listed() {
            text += &format!("  {}: {}\n", clip(&figure.name), figure.words());
            text.extend(lines.iter().map(|line| format!("    {line}\n")));
        }
        text
    }

    #[cfg(feature = "cli")]
    pub fn to_markdown(&self) -> String {
        let (mut text, mut missed) = ("### Coverage\n\n".to_owned(), vec![]);
        for (figure, lines) in self.listed() {
            text += &format!("- {}: {}\n", code(&figure.name), figure.words());
            missed.extend(lines);
        }
        if !missed.is_empty() {
            let missed = fenced("text", &missed.join("\n"));
            text += &format!(
                "\n<details><summary>What no scenario reached</summary>\n\n{missed}\n</details>\n"
            );
        }
        text
    }
}
