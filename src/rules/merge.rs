//! `extends`: lays a variant's YAML over its base's. Every node keeps its place in the file that wrote it.

use indexmap::IndexMap;

use super::schema::{ListEdit, VERBS};
use crate::diagnostic::{Diagnostic, Error, Result, closest};
use crate::yaml::{Documents, Node, Shape, Text};

type Entries = Vec<(Text, Node)>;

pub(crate) const PHASE_LISTS: [&str; 4] = ["setup", "round_start", "turn", "round_end"];
pub(super) const LIST_EDITS: [&str; 3] = ["before", "after", "instead_of"];
const NOT_INHERITED: [&str; 3] = ["name", "about", "extends"];

/// What a node is, as far as merging cares.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    File,
    PhaseList,
    NamedSteps,
    Steps,
    Variables,
    Variable,
    Other,
}

impl Role {
    fn of_child(self, key: &str) -> Self {
        match (self, key) {
            (Self::File, _) if PHASE_LISTS.contains(&key) => Self::PhaseList,
            (Self::File, "phases" | "procedures" | "actions") | (Self::Other, "ask") => {
                Self::NamedSteps
            }
            (Self::NamedSteps, _)
            | (Self::Steps, "do" | "hit" | "else")
            | (Self::Other, "entering") => Self::Steps,
            (Self::File | Self::Other, "vars") => Self::Variables,
            (Self::Variables, _) => Self::Variable,
            _ => Self::Other,
        }
    }
}

/// The rule file that `variant` and its `base` amount to.
pub(super) fn merge(documents: &Documents, mut base: Node, variant: Node) -> Result<Node> {
    if let Shape::Map(entries) = &mut base.shape {
        entries.retain(|(key, _)| !NOT_INHERITED.contains(&key.as_str()));
    }
    let mut merger = Merger {
        documents,
        deleted: vec![],
        problems: vec![],
    };
    if let Some(Shape::Map(phases)) = variant.get("phases").map(|phases| &phases.shape) {
        for (name, _) in phases
            .iter()
            .filter(|(_, phase)| matches!(phase.shape, Shape::Null))
        {
            unlist(&mut base, name, &variant);
            merger.deleted.push(name.value.clone());
        }
    }
    let merged = merger.node(Role::File, base, variant);
    Error::unless_empty(merger.problems).map(|()| merged)
}

/// Takes a deleted phase out of the lists that run it. In a list that the variant edits, it still marks a place.
fn unlist(file: &mut Node, phase: &str, variant: &Node) {
    let Shape::Map(sections) = &mut file.shape else {
        return;
    };
    let is_inherited =
        |key: &str| PHASE_LISTS.contains(&key) && !variant.get(key).is_some_and(is_list_edit);
    for (_, list) in sections.iter_mut().filter(|(key, _)| is_inherited(key)) {
        let mut steps = items(list.clone());
        steps.retain(|step| !runs(step, phase));
        list.shape = Shape::List(steps);
    }
}

/// A misspelt edit counts, so that it is reported as one.
fn is_list_edit(node: &Node) -> bool {
    matches!(&node.shape, Shape::Map(keys) if keys.iter().any(|(key, _)| closest(key, LIST_EDITS).is_some()))
}

/// Whether an item of a list is this phase, bare or guarded.
fn runs(step: &Node, phase: &str) -> bool {
    phase_run_by(step).is_some_and(|name| *name == phase)
}

fn phase_run_by(step: &Node) -> Option<Text> {
    step.get("do").unwrap_or(step).as_text()
}

fn items(node: Node) -> Vec<Node> {
    match node.shape {
        Shape::List(items) => items,
        _ => vec![node],
    }
}

fn verb(step: &Entries) -> Option<(&'static str, &'static [&'static str])> {
    let written = |verb: &str| {
        step.iter()
            .any(|(key, value)| **key == verb && !matches!(value.shape, Shape::Null))
    };
    VERBS.into_iter().find(|(verb, _)| written(verb))
}

struct Merger<'a> {
    documents: &'a Documents,
    /// The phases that the variant deletes.
    deleted: Vec<String>,
    problems: Vec<Diagnostic>,
}

impl Merger<'_> {
    fn node(&mut self, role: Role, base: Node, variant: Node) -> Node {
        let place = variant.place;
        if role == Role::PhaseList && is_list_edit(&variant) {
            return Node {
                place,
                shape: Shape::List(self.edit_list(items(base), &variant)),
            };
        }
        let under = |key: &str, node: Node| {
            vec![(
                Text {
                    value: key.to_owned(),
                    place: node.place,
                },
                node,
            )]
        };
        let mut changes = match variant.shape {
            Shape::Map(changes) => changes,
            Shape::Text(_) if role == Role::Variable => under("start", variant),
            _ => return variant,
        };
        if changes.len() == 1 && *changes[0].0 == "replace" {
            return changes.remove(0).1;
        }
        let mut entries = match (role, base.shape) {
            (_, Shape::Map(entries)) => entries,
            (Role::Steps | Role::PhaseList, shape) => under(
                "do",
                Node {
                    place: base.place,
                    shape,
                },
            ),
            (Role::Variable, shape) => under(
                "start",
                Node {
                    place: base.place,
                    shape,
                },
            ),
            _ => vec![],
        };
        if matches!(role, Role::Steps | Role::PhaseList)
            && let (Some((old, options)), Some((new, _))) = (verb(&entries), verb(&changes))
            && old != new
        {
            let replaced = |key: &Text| **key == old || options.contains(&key.as_str());
            entries.retain(|(key, _)| !replaced(key));
            changes.retain(|(key, value)| !(replaced(key) && matches!(value.shape, Shape::Null)));
        }
        let mut entries = entries
            .into_iter()
            .map(|(key, value)| (key.value.clone(), (key, value)))
            .collect();
        for (key, value) in changes {
            self.entry(role, &mut entries, key, value);
        }
        Node {
            place,
            shape: Shape::Map(entries.into_values().collect()),
        }
    }

    fn entry(
        &mut self,
        role: Role,
        entries: &mut IndexMap<String, (Text, Node)>,
        key: Text,
        value: Node,
    ) {
        let child = role.of_child(&key);
        match (entries.get_index_of(key.as_str()), &value.shape) {
            (Some(index), Shape::Null) => drop(entries.shift_remove_index(index)),
            (Some(index), _) => {
                let base = Node {
                    place: key.place,
                    shape: Shape::Null,
                };
                let base = std::mem::replace(&mut entries[index].1, base);
                entries[index] = (key, self.node(child, base, value));
            }
            (None, Shape::Null) => self.missing(
                &key,
                "delete",
                entries.values().map(|(known, _)| known.clone()),
            ),
            (None, Shape::Map(step))
                if role == Role::NamedSteps && !step.is_empty() && lacks_verb(step) =>
            {
                self.missing(
                    &key,
                    "change",
                    entries.values().map(|(known, _)| known.clone()),
                );
            }
            (None, _) => drop(entries.insert(key.value.clone(), (key, value))),
        }
    }

    fn edit_list(&mut self, base: Vec<Node>, edit: &Node) -> Vec<Node> {
        let Some(edit) = self.documents.read::<ListEdit>(edit, &mut self.problems) else {
            return base;
        };
        for name in edit
            .before
            .keys()
            .chain(edit.after.keys())
            .chain(edit.instead_of.keys())
        {
            if !base.iter().any(|step| runs(step, name)) {
                self.missing(name, "put steps at", base.iter().filter_map(phase_run_by));
            }
        }
        let mut edited = vec![];
        for step in base {
            let name = phase_run_by(&step)
                .map(|name| name.value)
                .unwrap_or_default();
            let [before, instead, after] = [&edit.before, &edit.instead_of, &edit.after]
                .map(|steps| steps.get(name.as_str()).cloned());
            let kept = (!self.deleted.contains(&name)).then_some(step);
            edited.extend(
                [before, instead.or(kept), after]
                    .into_iter()
                    .flatten()
                    .flat_map(items),
            );
        }
        edited
    }

    fn missing(&mut self, name: &Text, purpose: &str, known: impl Iterator<Item = Text>) {
        if self.problems.len() < crate::limits::MAX_ERRORS {
            let message = format!(
                "the rule set that this one extends has no `{}` here to {purpose}",
                name.value
            );
            self.problems.push(
                self.documents
                    .error(name.place, message)
                    .suggest(name, known.map(|known| known.value)),
            );
        }
    }
}

/// Whether a step can only be meant as a change to an inherited one.
fn lacks_verb(step: &Entries) -> bool {
    let is_option = |key: &str| VERBS.iter().any(|(_, options)| options.contains(&key));
    step.iter().all(|(key, _)| {
        is_option(key) || ["repeat", "for", "order", "if", "replace"].contains(&key.as_str())
    })
}
