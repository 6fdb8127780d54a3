//! A variant's insertions into an inherited list of steps: `before`, `after`, `instead_of`, `first` and `last`.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::schema::{ListEdit, VERBS};
use crate::diagnostic::Diagnostic;
use crate::limits::{MAX_ERRORS, MAX_RULE_BYTES, MAX_RULE_VALUES};
use crate::yaml::{Documents, Node, Shape, Size, Text};

/// The edits that name a step of the list.
pub(super) const LIST_EDITS: [&str; 3] = ["before", "after", "instead_of"];
pub(super) const LIST_ENDS: [&str; 2] = ["first", "last"];

/// Whether an item of a list is one of these phases, bare or guarded.
pub(super) fn runs_any(step: &Node, phases: &HashSet<String>) -> bool {
    name_run_by(step).is_some_and(|name| phases.contains(&name))
}

fn name_run_by(step: &Node) -> Option<String> {
    Some(step.get("do").unwrap_or(step).as_text()?.value)
}

fn verb_of(step: &Node) -> Option<String> {
    let mut verbs = VERBS.into_iter().map(|(verb, _)| verb);
    verbs
        .find(|verb| step.get(verb).is_some())
        .map(str::to_owned)
}

pub(super) fn items(node: Node) -> Vec<Node> {
    match node.shape {
        Shape::List(items) => items,
        _ => vec![node],
    }
}

/// `list` with the steps of `edit` put in. A phase that is `deleted` goes, but still marks its place.
/// `copied` is how much the variant has put in so far.
pub(super) fn edit_list(
    documents: &Documents,
    list: Node,
    edit: &Node,
    deleted: &HashSet<String>,
    copied: &mut Size,
    problems: &mut Vec<Diagnostic>,
) -> Node {
    let place = edit.place;
    let Some(edit) = documents.read::<ListEdit>(edit, problems) else {
        return list;
    };
    let steps = items(list);
    let anchors = Anchors::of(&steps);
    let [before, instead, after] = [&edit.before, &edit.instead_of, &edit.after].map(|edits| {
        let mut by_index: HashMap<usize, Vec<Node>> = HashMap::new();
        for (anchor, inserted) in edits {
            let indexes = anchors.find(documents, anchor).and_then(|indexes| {
                count_copies(documents, inserted, indexes.len(), copied).map(|()| indexes)
            });
            match indexes {
                Ok(indexes) => {
                    for index in indexes {
                        by_index
                            .entry(index)
                            .or_default()
                            .extend_from_slice(inserted.items());
                    }
                }
                Err(error) if problems.len() < MAX_ERRORS => problems.push(error),
                Err(_) => {}
            }
        }
        by_index
    });
    let mut edited = edit.first.map(items).unwrap_or_default();
    for (index, step) in steps.into_iter().enumerate() {
        let is_deleted = runs_any(&step, deleted);
        edited.extend(before.get(&index).into_iter().flatten().cloned());
        match instead.get(&index) {
            Some(others) => edited.extend_from_slice(others),
            None if is_deleted => {}
            None => edited.extend(items(step)),
        }
        edited.extend(after.get(&index).into_iter().flatten().cloned());
    }
    edited.extend(edit.last.map(items).unwrap_or_default());
    Node {
        place,
        shape: Shape::List(edited),
    }
}

/// A name may stand for many steps of a list, each of which gets a copy of what is `inserted`.
fn count_copies(
    documents: &Documents,
    inserted: &Node,
    times: usize,
    copied: &mut Size,
) -> Result<(), Diagnostic> {
    let size = inserted.size();
    let nodes = size
        .nodes
        .saturating_mul(times)
        .saturating_add(copied.nodes);
    let bytes = size
        .bytes
        .saturating_mul(times)
        .saturating_add(copied.bytes);
    if nodes > MAX_RULE_VALUES || bytes > MAX_RULE_BYTES {
        let megabytes = MAX_RULE_BYTES >> 20;
        let message = format!(
            "inserted steps copy more than the limit of {MAX_RULE_VALUES} values or {megabytes} MB"
        );
        let hint = "put them in a procedure, and insert its name";
        return Err(documents.error(inserted.place, message).hint(hint));
    }
    (copied.nodes, copied.bytes) = (nodes, bytes);
    Ok(())
}

/// What the steps of a list can be called, each with the indexes that it stands for.
struct Anchors {
    names: IndexMap<String, Vec<usize>>,
    verbs: IndexMap<String, Vec<usize>>,
    length: usize,
}

impl Anchors {
    fn of(steps: &[Node]) -> Self {
        let grouped = |word_of: fn(&Node) -> Option<String>| {
            let mut groups: IndexMap<String, Vec<usize>> = IndexMap::new();
            for (index, step) in steps.iter().enumerate() {
                if let Some(word) = word_of(step) {
                    groups.entry(word).or_default().push(index);
                }
            }
            groups
        };
        Self {
            names: grouped(name_run_by),
            verbs: grouped(verb_of),
            length: steps.len(),
        }
    }

    fn find(&self, documents: &Documents, anchor: &Text) -> Result<Vec<usize>, Diagnostic> {
        if let Some(indexes) = self.names.get(anchor.as_str()) {
            return Ok(indexes.clone());
        }
        match (self.verbs.get(anchor.as_str()), anchor.parse::<usize>()) {
            (Some(indexes), _) if indexes.len() == 1 => Ok(indexes.clone()),
            (Some(indexes), _) => {
                let message = format!("{} steps here have the verb `{anchor}`", indexes.len());
                let hint = format!(
                    "name one by its number in the list, such as `{}`",
                    indexes[0] + 1
                );
                Err(documents.error(anchor.place, message).hint(hint))
            }
            (None, Ok(number)) if (1..=self.length).contains(&number) => Ok(vec![number - 1]),
            (None, Ok(_)) => {
                let message = format!("there is no step {anchor} here");
                let hint = format!("the inherited steps are numbered from 1 to {}", self.length);
                Err(documents.error(anchor.place, message).hint(hint))
            }
            (None, Err(_)) => {
                let known = self.names.keys().chain(self.verbs.keys()).cloned();
                let error = missing(documents, anchor, "put steps at", known);
                Err(match self.length == 1 && self.verbs.contains_key("do") {
                    true => error
                        .hint("to reach the steps under its `do`, write the edit under `do:` too"),
                    false => error,
                })
            }
        }
    }
}

/// The error for a variant that changes what its base lacks.
pub(super) fn missing(
    documents: &Documents,
    name: &Text,
    purpose: &str,
    known: impl Iterator<Item = String>,
) -> Diagnostic {
    let message = format!("the rule set that this one extends has no `{name}` here to {purpose}");
    documents.error(name.place, message).suggest(name, known)
}
