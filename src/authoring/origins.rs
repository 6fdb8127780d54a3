//! Which of a variant's files wrote each of its rules.

use std::cmp::Reverse;

use crate::rules::{PHASE_LISTS, RuleSet};
use crate::yaml::{Node, Place, Shape};

/// Each rule with its file and line, and below it the parts that other files wrote. Empty if there is one file.
pub(super) fn origins(rules: &RuleSet) -> Vec<Vec<String>> {
    let mut found = vec![];
    if rules.documents.sources().count() > 1 {
        for (section, node) in rules.merged.entries() {
            let has_rules = !node.entries().is_empty() && !PHASE_LISTS.contains(&section.as_str());
            match section.as_str() {
                "format" | "name" | "about" | "extends" => {}
                _ if has_rules => {
                    for (name, rule) in node.entries() {
                        collect(format!("{section}.{name}"), rule, None, &mut found);
                    }
                }
                _ => collect(section.value.clone(), node, None, &mut found),
            }
        }
    }
    let row = |(path, place): (String, Place)| {
        let span = rules.documents.span(place);
        vec![
            path,
            format!("{}:{}", span.source.name, span.line_column().0),
        ]
    };
    found.into_iter().map(row).collect()
}

/// Adds `node`, unless it comes from the same file as what it lies in, and then its parts.
fn collect(path: String, node: &Node, outer: Option<usize>, found: &mut Vec<(String, Place)>) {
    let place = oldest_value(node);
    let file = Some(place.document());
    if file != outer {
        let indent = if outer.is_some() { "  " } else { "" };
        found.push((format!("{indent}{path}"), place));
    }
    for (key, value) in node.entries() {
        collect(format!("{path}.{key}"), value, file, found);
    }
    if let Shape::List(items) = &node.shape {
        for (index, item) in items.iter().enumerate() {
            let name = item.as_text().map(|name| format!(" ({name})"));
            let path = format!("{path}.{}{}", index + 1, name.unwrap_or_default());
            collect(path, item, file, found);
        }
    }
}

/// The first value in the file that is nearest to the base. A map's own place is that of its latest edit.
fn oldest_value(node: &Node) -> Place {
    let parts: Vec<&Node> = match &node.shape {
        Shape::List(items) => items.iter().collect(),
        _ => node.entries().iter().map(|(_, value)| value).collect(),
    };
    let places = parts.into_iter().map(oldest_value);
    let oldest = places.min_by_key(|&place| (Reverse(place.document()), place));
    oldest.unwrap_or(node.place)
}
