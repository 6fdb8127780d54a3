//! What a YAML file is meant as, even if it has mistakes.

use crate::diagnostic::{Diagnostic, closest};
use crate::yaml::{Documents, Node, Shape, Text};

/// The keys with which a scenario sets a game up.
const SETTING_KEYS: [&str; 10] = [
    "format",
    "about",
    "rules",
    "board",
    "seed",
    "set",
    "vars",
    "rounds_before",
    "pieces",
    "bot",
];

#[derive(PartialEq)]
pub(crate) enum Purpose {
    Rules,
    Scenario,
}

/// `None` for another tool's file.
pub(crate) fn purpose(file: &Node) -> Option<Purpose> {
    let has = |keys: &[&str]| keys.iter().any(|key| file.get(key).is_some());
    let is_text = |node: &Node| matches!(node.shape, Shape::Text(_));
    let defines_rules = has(&["tiles", "phases", "actions", "terms", "procedures"]);
    let plays = has(&["moves", "expect", "max_turns"]);
    // Beside `rules`, these three are more likely a slip in a scenario than a sign of a variant.
    let may_be_rules = defines_rules || has(&["extends", "turn", "params"]);
    if (defines_rules && !plays) || (may_be_rules && !has(&["rules"])) {
        return Some(Purpose::Rules);
    }
    let mut entries = file.entries().iter();
    let names_rules =
        entries.any(|(key, value)| closest(key, ["rules"]).is_some() && is_text(value));
    let has_rows = file.get("grid").is_some_and(is_text);
    // Other tools have lists of `rules` too, so a list counts only among a scenario's keys.
    let is_ours = |(key, _): &(Text, Node)| SETTING_KEYS.contains(&key.as_str());
    let lists_rules = |rules: &Node| rules.items().first().is_some_and(is_text);
    let combines = file.get("rules").is_some_and(lists_rules) && file.entries().iter().all(is_ours);
    (plays || names_rules || combines || has_rows).then_some(Purpose::Scenario)
}

/// For a file that was named as a rule set, most of whose keys would otherwise each be an error.
pub(super) fn refuse_scenario(documents: &Documents, file: &Node) -> Result<(), Diagnostic> {
    if purpose(file) != Some(Purpose::Scenario) {
        return Ok(());
    }
    let place = file.place_of("rules").unwrap_or(file.place);
    let error = documents.error(place, "this file is a scenario, but a rule set is needed");
    Err(match file.get("rules").and_then(Node::as_text) {
        Some(rules) => error
            .hint(format!("name the rule set that it plays, `{rules}`"))
            .hint("if it is meant as a variant, write `extends:` in place of `rules:`"),
        None => error.hint("a rule set has `tiles` and `turn`, or `extends`"),
    })
}
