//! What two rule sets write differently.

use std::fmt;

use crate::diagnostic::Span;
use crate::rules::{PHASE_LISTS, Part, RuleSet};
use crate::yaml::{Node, Place, Shape};

/// Keys that say nothing about how a game is played.
const LABELS: [&str; 6] = ["format", "name", "about", "extends", "keys", "lua"];

#[derive(Clone, Debug)]
pub(crate) struct RuleChange {
    /// `section.name`, a key that has no entries, or `the order of section`.
    pub entry: String,
    /// The first thing in it that differs: in the second rule set, unless only the first has it.
    pub span: Span,
}

impl fmt::Display for RuleChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.entry, self.span)
    }
}

pub(crate) fn between(rules: [&RuleSet; 2]) -> Vec<RuleChange> {
    let mut changes = vec![];
    let mut add = |entry: String, found: Option<(usize, Place)>| {
        let found = found.map(|(side, place)| rules[side].documents.span(place));
        changes.extend(found.map(|span| RuleChange { entry, span }));
    };
    for (section, nodes) in entries(rules.map(|rules| Some(&rules.merged))) {
        if LABELS.contains(&section) {
            continue;
        }
        let part = Part::File.of_child(section);
        let are_maps = nodes
            .iter()
            .flatten()
            .all(|node| matches!(node.shape, Shape::Map(_)));
        if are_maps && !PHASE_LISTS.contains(&section) {
            for (name, nodes) in entries(nodes) {
                add(
                    format!("{section}.{name}"),
                    first_difference(part.of_child(name), nodes),
                );
            }
            add(format!("the order of {section}"), first_moved(part, nodes));
        } else {
            add(section.to_owned(), first_difference(part, nodes));
        }
    }
    changes
}

/// Each key of either map, with its value in each.
fn entries(maps: [Option<&Node>; 2]) -> indexmap::IndexMap<&str, [Option<&Node>; 2]> {
    let mut all = indexmap::IndexMap::<_, [_; 2]>::new();
    for (side, map) in maps.into_iter().enumerate() {
        if let Some(Node {
            shape: Shape::Map(entries),
            ..
        }) = map
        {
            entries
                .iter()
                .for_each(|(key, node)| all.entry(key.as_str()).or_default()[side] = Some(node));
        }
    }
    all
}

/// A side, and a place in its files.
fn first_difference(part: Part, nodes: [Option<&Node>; 2]) -> Option<(usize, Place)> {
    let [Some(a), Some(b)] = nodes else {
        return [1, 0]
            .into_iter()
            .find_map(|side| Some((side, nodes[side]?.place)));
    };
    match (&a.shape, &b.shape) {
        (Shape::Null, Shape::Null) => None,
        (Shape::Text(a), Shape::Text(b)) if a == b => None,
        (Shape::Map(_), Shape::Map(_)) => (entries(nodes).into_iter())
            .find_map(|(key, nodes)| first_difference(part.of_child(key), nodes))
            .or_else(|| first_moved(part, nodes)),
        (Shape::List(a), Shape::List(b)) => (0..a.len().max(b.len()))
            .find_map(|index| first_difference(part, [a.get(index), b.get(index)])),
        _ => Some((1, b.place)),
    }
}

/// Where order has a meaning: the first key of the second map that has changed places with another.
fn first_moved(part: Part, maps: [Option<&Node>; 2]) -> Option<(usize, Place)> {
    let second = maps[1].filter(|_| part.order_matters())?;
    let mut shared = entries(maps);
    shared.retain(|_, nodes| nodes.iter().all(Option::is_some));
    let keys = second.entries().iter().map(|(key, _)| key);
    let mut pairs = keys
        .filter(|key| shared.contains_key(key.as_str()))
        .zip(shared.keys());
    let (moved, _) = pairs.find(|(key, first)| key.as_str() != **first)?;
    Some((1, moved.place))
}

/// The lines in which the files of two rule sets differ, each after `-` or `+`. Files are paired from the base up.
pub(crate) fn changed_lines([old, new]: [&RuleSet; 2]) -> Vec<String> {
    let [old, new] = [old, new].map(|rules| rules.documents.sources().collect::<Vec<_>>());
    let mut lines = vec![];
    for (old, new) in old.iter().rev().zip(new.iter().rev()) {
        let difference = similar::TextDiff::from_lines(&old.text, &new.text);
        for change in difference.iter_all_changes() {
            let (sign, line) = match (change.old_index(), change.new_index()) {
                (Some(line), None) => ('-', line),
                (None, Some(line)) => ('+', line),
                _ => continue,
            };
            lines.push(format!(
                "{sign} {}:{}: {}",
                new.name,
                line + 1,
                change.value().trim()
            ));
        }
    }
    lines
}
