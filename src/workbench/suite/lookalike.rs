//! Tells a scenario with a slip in it from a rule file, and from another tool's YAML.

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source};
use crate::files::{Files, has_extension};
use crate::load::Shelf;
use crate::yaml::{Documents, Node};

/// Keys that no rule set has.
const SCENARIO_KEYS: [&str; 8] = [
    "rules",
    "moves",
    "expect",
    "max_turns",
    "seed",
    "set",
    "then",
    "rounds_before",
];

/// The error for a file that was taken for a rule set, if it has a key of a scenario too.
pub(super) fn has_scenario_keys(source: &Arc<Source>) -> Option<Diagnostic> {
    let mut documents = Documents::default();
    let file = documents.parse(Arc::clone(source)).ok()?;
    let rows = file.get("grid").and_then(Node::as_text).map(|_| "grid");
    let mut keys = SCENARIO_KEYS.into_iter().chain(rows);
    let (key, place) = keys.find_map(|key| Some((key, file.place_of(key)?)))?;
    let message =
        format!("`{key}` belongs in a scenario, but other keys make this file a rule set");
    let hint =
        "a scenario has `rules:` and `moves:`, where a rule set has `extends:` and `actions:`";
    Some(documents.error(place, message).hint(hint))
}

/// Other tools' YAML need not be YAML that we can read, so only a file that has the look of a scenario is an error.
pub(super) fn is_meant_as_scenario(files: &dyn Files, path: &Path, is_unreadable: bool) -> bool {
    let is_json = has_extension(path, &["json"]);
    let Ok(source) = files.source(path) else {
        return !is_json;
    };
    let is_top_level = |line: &&str| is_json || !line.starts_with([' ', '\t', '-']);
    let mut top_level = source.text.lines().filter(is_top_level).filter_map(entry);
    let is_telling = |(key, value): (&str, &str)| match key {
        "rules" => value.trim().starts_with(|c| !"[{#&*".contains(c)),
        "moves" | "expect" => true,
        _ => names_rules((key, value)),
    };
    // A whole scenario may have slipped under a heading, or into a list.
    let entries = || source.text.lines().filter_map(entry);
    let is_nested = entries().any(names_rules)
        && entries().any(|(key, _)| ["moves", "expect", "grid", "board"].contains(&key));
    is_nested || is_unreadable && top_level.any(is_telling)
}

/// A line's first key, and all that follows it.
fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line
        .trim_start_matches([' ', '\t', '-', '[', '{'])
        .split_once(':')?;
    Some((key.trim_matches(['"', '\'']), value))
}

/// Whether a key is `rules` or nearly, and its value starts with a built-in rule set or a YAML file.
fn names_rules((key, value): (&str, &str)) -> bool {
    let mut words = value.split([' ', '"', '\'', ',', '}']);
    let name = words.find(|word| !word.is_empty()).unwrap_or_default();
    strsim::osa_distance(&key.to_lowercase(), "rules") <= 1
        && (Shelf::Rules.names().contains(&name)
            || has_extension(Path::new(name), &["yaml", "yml"]))
}
