//! Which scenarios are played when other rules stand in for their own. The rest would differ for reasons
//! of their own, and are skipped.

use std::collections::HashSet;
use std::sync::Arc;

use crate::load::{LoadedRules, Loader};
use crate::rules::RuleSet;
use crate::yaml::{Node, Shape};

pub(in crate::workbench) struct Substitute {
    pub rules: LoadedRules,
    /// The rule sets that it seems to be an edited copy of, under another name.
    originals: Vec<Arc<RuleSet>>,
    /// That of the closest scenarios.
    closest: Relation,
}

/// How a scenario's own rules stand to a substitute.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::workbench) enum Relation {
    /// The substitute extends them, has their name, or is a copy of them.
    Base,
    /// Both come from one file.
    Sibling,
    Unrelated,
}

impl Substitute {
    /// `own` has each scenario's rules.
    pub fn new(loader: &Loader, rules: LoadedRules, own: &[&LoadedRules]) -> Self {
        let mut seen = HashSet::new();
        let mut distinct = own.to_vec();
        distinct.retain(|own| seen.insert(Arc::as_ptr(&own.rules)));
        let mut substitute = Self {
            originals: originals(loader, &rules, &distinct),
            rules,
            closest: Relation::Unrelated,
        };
        let relations = distinct.iter().map(|own| substitute.relation(own));
        substitute.closest = relations.min().unwrap_or(Relation::Unrelated);
        substitute
    }

    /// `None` if scenarios of these rules are skipped.
    pub fn relation_if_played(&self, own: &LoadedRules) -> Option<Relation> {
        Some(self.relation(own)).filter(|&relation| relation <= self.closest)
    }

    fn relation(&self, own: &LoadedRules) -> Relation {
        let (ours, theirs) = (texts(own), texts(&self.rules));
        let is_original = self.originals.iter().any(|it| Arc::ptr_eq(it, &own.rules));
        let is_extended = ours.iter().all(|text| theirs.contains(text));
        if is_original || is_extended || own.rules.name == self.rules.rules.name {
            Relation::Base
        } else if theirs.last() == ours.last() {
            Relation::Sibling
        } else {
            Relation::Unrelated
        }
    }
}

fn texts(loaded: &LoadedRules) -> Vec<&str> {
    let sources = loaded.rules.documents.sources();
    sources.map(|source| source.text.as_str()).collect()
}

/// The rule sets nearest to `copy`, if they share most of what they say with it, and more than its own base does.
fn originals(
    loader: &Loader,
    copy: &LoadedRules,
    candidates: &[&LoadedRules],
) -> Vec<Arc<RuleSet>> {
    if copy.chain[0].path().is_none() {
        return vec![];
    }
    let said = statements(&copy.rules);
    let base = copy.chain.get(1).and_then(|base| loader.rules(base).ok());
    let limit = base.map_or(said.len(), |base| distance(&said, &base.rules));
    // A file may be there twice, by two paths. Its own scenarios do not make it its own original.
    let mut others = candidates.to_vec();
    others.retain(|other| !is_same_text(other, copy));
    nearest(&copy.rules, &others, limit)
}

pub(in crate::workbench) fn is_same_text(a: &LoadedRules, b: &LoadedRules) -> bool {
    Arc::ptr_eq(&a.rules, &b.rules) || texts(a) == texts(b)
}

/// Those that differ from `rules` in the fewest values, if that is fewer than `limit`.
pub(super) fn nearest(
    rules: &RuleSet,
    candidates: &[&LoadedRules],
    limit: usize,
) -> Vec<Arc<RuleSet>> {
    let said = statements(rules);
    let distances: Vec<usize> = candidates
        .iter()
        .map(|it| distance(&said, &it.rules))
        .collect();
    let least = distances.iter().min().filter(|&&least| least < limit);
    let nearest = candidates
        .iter()
        .zip(&distances)
        .filter(|&(_, distance)| Some(distance) == least);
    nearest.map(|(found, _)| Arc::clone(&found.rules)).collect()
}

fn distance(said: &HashSet<String>, other: &RuleSet) -> usize {
    statements(other).symmetric_difference(said).count()
}

/// Each value that a rule set writes, after the keys that lead to it.
fn statements(rules: &RuleSet) -> HashSet<String> {
    fn collect(node: &Node, path: &str, found: &mut HashSet<String>) {
        match &node.shape {
            Shape::Map(entries) => {
                let labels = ["name", "about", "extends", "format"];
                for (key, value) in entries {
                    if !path.is_empty() || !labels.contains(&key.as_str()) {
                        collect(value, &format!("{path}.{key}"), found);
                    }
                }
            }
            Shape::List(items) => items.iter().for_each(|item| collect(item, path, found)),
            Shape::Text(text) => _ = found.insert(format!("{path}: {text}")),
            Shape::Null => {}
        }
    }
    let mut found = HashSet::new();
    collect(&rules.merged, "", &mut found);
    found
}
