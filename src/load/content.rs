//! Tells rule sets, boards and scenarios apart.

use std::path::Path;
use std::sync::Arc;

use super::format::{later_format, parse};
use super::scenario::Scenario;
use crate::diagnostic::{Diagnostic, Result, Source, closest};
use crate::yaml::{Documents, Node, Shape};

/// What a file holds, going by its name and its keys. It keeps the text, since a pipe cannot be read again.
pub(crate) enum Content {
    Rules(Arc<Source>),
    Board(Arc<Source>),
    Scenario(Box<Scenario>),
    /// YAML that is none of ours.
    Foreign(Diagnostic),
}

impl Content {
    /// A scenario with a mistake in its keys is an error.
    pub(super) fn of(path: &Path, source: Arc<Source>) -> Result<Self> {
        if !is_yaml(path, &source.text) {
            return Ok(Self::Board(source));
        }
        let mut documents = Documents::default();
        let file = parse(&mut documents, Arc::clone(&source))?;
        Ok(match purpose(&file) {
            Some(Purpose::Rules) => Self::Rules(source),
            Some(Purpose::Scenario) => {
                Self::Scenario(Box::new(Scenario::read(path.to_owned(), documents, &file)?))
            }
            None => Self::Foreign(later_format(&documents, &file).unwrap_or_else(|| {
                let error =
                    documents.error(file.place, "this file is neither a rule set nor a scenario");
                error
                    .hint("a rule set has `tiles` and `turn`, or `extends`; a scenario has `rules`")
            })),
        })
    }
}

/// For a file that was named as a rule set, most of whose keys would otherwise each be an error.
pub(super) fn refuse_scenario(documents: &Documents, file: &Node) -> Result<(), Diagnostic> {
    if purpose(file) != Some(Purpose::Scenario) {
        return Ok(());
    }
    let place = file.place_of("rules").unwrap_or(file.place);
    let error = documents.error(place, "this file is a scenario, but a rule set is needed");
    let error = match file.get("rules").and_then(Node::as_text) {
        Some(rules) => error
            .hint(format!("name the rule set that it plays, `{rules}`"))
            .hint("if it is meant as a variant, write `extends:` in place of `rules:`"),
        None => error.hint("a rule set has `tiles` and `turn`, or `extends`"),
    };
    Err(error)
}

fn is_yaml(path: &Path, text: &str) -> bool {
    const TELLING_KEYS: [&str; 5] = ["extends:", "tiles:", "moves:", "grid:", "board:"];
    match path
        .extension()
        .and_then(|it| it.to_str())
        .unwrap_or_default()
        .to_ascii_lowercase()
        .as_str()
    {
        "yaml" | "yml" => true,
        "board" => false,
        _ if crate::board::is_collection(path) => false,
        // An array of rows is a board.
        "json" => text
            .lines()
            .map(str::trim_start)
            .find(|line| line.starts_with(['{', '[']))
            .is_some_and(|line| line.starts_with('{')),
        _ => {
            text.starts_with("{\"")
                || text
                    .lines()
                    .any(|line| TELLING_KEYS.iter().any(|key| line.starts_with(key)))
        }
    }
}

#[derive(PartialEq)]
enum Purpose {
    Rules,
    Scenario,
}

/// What a YAML file is meant as, even if it has mistakes.
fn purpose(file: &Node) -> Option<Purpose> {
    let has = |keys: &[&str]| keys.iter().any(|key| file.get(key).is_some());
    let is_text = |node: &Node| matches!(node.shape, Shape::Text(_));
    let defines_rules = has(&["tiles", "phases", "actions", "terms", "procedures"]);
    let plays = has(&["moves", "expect", "max_turns"]);
    // Beside `rules`, these three are more likely a slip in a scenario than a sign of a variant.
    let may_be_rules = defines_rules || has(&["extends", "turn", "params"]);
    if (defines_rules && !plays) || (may_be_rules && !has(&["rules"])) {
        return Some(Purpose::Rules);
    }
    let names_rules = file
        .entries()
        .iter()
        .any(|(key, value)| closest(key, ["rules"]).is_some() && is_text(value));
    (plays || names_rules || file.get("grid").is_some_and(is_text)).then_some(Purpose::Scenario)
}
