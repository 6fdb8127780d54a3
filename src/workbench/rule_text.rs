//! A rule set as the YAML that it is written in: what that mentions, and rule sets made by editing it.

use std::collections::HashSet;
use std::sync::Arc;

use crate::diagnostic::{Result, Source};
use crate::rules::RuleSet;
use crate::yaml::{Documents, Node, Shape, Text};

/// Sections that no game plays differently for.
pub(super) const NOT_PLAY: [&str; 8] = [
    "format", "name", "about", "extends", "board", "keys", "lua", "best",
];

/// One step down a YAML tree.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Key {
    Name(String),
    Index(usize),
}

/// The rule set with the node at `path` replaced, added, or with `None` taken out. It has no board of its own,
/// and the places in its errors are in no file of the user's.
pub(super) fn edited(rules: &RuleSet, path: &[Key], node: Option<Node>) -> Result<Arc<RuleSet>> {
    let mut merged = rules.merged.clone();
    if let Shape::Map(sections) = &mut merged.shape {
        sections.retain(|(key, _)| !NOT_PLAY.contains(&key.as_str()));
    }
    put(&mut merged, path, node);
    // The checker tells values apart by their places, so each must be given one of its own.
    let mut documents = Documents::default();
    let file = documents.parse(Source::new("the edited rules", &merged.to_yaml()))?;
    let mut edited = RuleSet::check(documents, file)?;
    edited.name.clone_from(&rules.name);
    Ok(Arc::new(edited))
}

fn put(tree: &mut Node, path: &[Key], node: Option<Node>) {
    let place = tree.place;
    match (path, &mut tree.shape, node) {
        ([], _, Some(node)) => *tree = node,
        ([Key::Index(index)], Shape::List(items), None) => _ = items.remove(*index),
        ([Key::Name(name)], Shape::Map(entries), None) => entries.retain(|(key, _)| **key != *name),
        ([Key::Index(index), rest @ ..], Shape::List(items), node) => {
            put(&mut items[*index], rest, node)
        }
        ([Key::Name(name), rest @ ..], Shape::Map(entries), node) => {
            let index = entries.iter().position(|(key, _)| **key == *name);
            let index = index.unwrap_or_else(|| {
                let empty = Node {
                    place,
                    shape: Shape::Map(vec![]),
                };
                entries.push((
                    Text {
                        value: name.clone(),
                        place,
                    },
                    empty,
                ));
                entries.len() - 1
            });
            put(&mut entries[index].1, rest, node);
        }
        _ => {}
    }
}

/// A name or number in the rules of play.
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// The variable whose next value it helps to work out, if it stands under `set`.
    assigned: Option<&'a str>,
}

/// The numbers on cards are left out.
pub(super) fn words(rules: &RuleSet) -> Vec<Word<'_>> {
    fn walk<'a>((parent, key): (&str, &'a str), node: &'a Node, found: &mut Vec<Word<'a>>) {
        let is_a_name = [
            "set",
            "vars",
            "params",
            "terms",
            "phases",
            "procedures",
            "choices",
        ]
        .contains(&parent);
        match &node.shape {
            _ if (parent, key) == ("decision", "deck") => {}
            Shape::Text(_) if !is_a_name && ["note", "end", "look", "symbol"].contains(&key) => {}
            Shape::Text(text) => {
                let assigned = key.rsplit('.').next().filter(|_| parent == "set");
                let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
                found.extend(
                    words
                        .filter(|it| !it.is_empty())
                        .map(|text| Word { text, assigned }),
                );
            }
            Shape::List(items) => items
                .iter()
                .for_each(|item| walk((parent, key), item, found)),
            Shape::Map(entries) => {
                // A phase may be called `set` too.
                let key = if is_a_name { "" } else { key };
                entries
                    .iter()
                    .for_each(|(inner, node)| walk((key, inner), node, found));
            }
            Shape::Null => {}
        }
    }
    let mut found = vec![];
    for (section, node) in rules.merged.entries() {
        if !NOT_PLAY.contains(&section.as_str()) {
            walk(("", section), node, &mut found);
        }
    }
    found
}

/// The names that some rule reads, other than to work out that name's own next value. In doubt, it does.
pub(super) fn names_read(rules: &RuleSet) -> HashSet<&str> {
    let read = words(rules)
        .into_iter()
        .filter(|word| word.assigned != Some(word.text));
    read.map(|word| word.text).collect()
}
