//! `extends`: lays a variant's YAML over its base's. Every node keeps its place in the file that wrote it.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::insert::{self, LIST_EDITS, LIST_ENDS, items, runs_any};
use super::schema::VERBS;
use crate::diagnostic::{Diagnostic, Error, Result, closest};
use crate::limits::{MAX_ERRORS, MAX_RULE_DEPTH};
use crate::yaml::{Documents, Node, Shape, Size, Text};

type Entries = Vec<(Text, Node)>;

pub(crate) const PHASE_LISTS: [&str; 4] = ["setup", "round_start", "turn", "round_end"];
const NOT_INHERITED: [&str; 3] = ["name", "about", "extends"];

/// What a node is, as far as merging cares.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    File,
    PhaseList,
    NamedSteps,
    Steps,
    Variables,
    Variable,
    /// A key that takes tests, such as `if`.
    Test,
    /// `before` and `after`, and the steps that they or `first` and `last` put in.
    Insertions,
    Inserted,
    /// `instead_of`, and the steps that it puts in.
    Substitutes,
    Substitute,
    /// A map whose keys are the user's own names.
    Names,
    Other,
}

impl Role {
    pub fn of_child(self, key: &str) -> Self {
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
            (Self::Steps | Self::PhaseList, "before" | "after") => Self::Insertions,
            (Self::Steps | Self::PhaseList, "first" | "last") | (Self::Insertions, _) => {
                Self::Inserted
            }
            (Self::Steps | Self::PhaseList, "instead_of") => Self::Substitutes,
            (Self::Substitutes, _) => Self::Substitute,
            (Self::File, "params" | "terms" | "needs" | "legend" | "keys" | "tiles" | "pieces")
            | (Self::Other, "deck")
            | (Self::Steps, "set" | "choices") => Self::Names,
            (Self::Steps | Self::PhaseList, "if" | "legal" | "leaves")
            | (Self::Other, "if" | "blocks" | "pushable" | "hidden") => Self::Test,
            _ => Self::Other,
        }
    }
}

/// The rule file that `variant` and its `base` amount to.
pub(super) fn merge(
    documents: &Documents,
    mut base: Node,
    variant: Node,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Node> {
    if let Shape::Map(entries) = &mut base.shape {
        entries.retain(|(key, _)| !NOT_INHERITED.contains(&key.as_str()));
    }
    let phases = variant.get("phases").map_or(&[][..], Node::entries);
    let deleted: HashSet<String> = (phases.iter())
        .filter(|(_, phase)| matches!(phase.shape, Shape::Null))
        .map(|(name, _)| name.value.clone())
        .collect();
    if !deleted.is_empty() {
        unlist(&mut base, &deleted, &variant);
    }
    let mut merger = Merger {
        documents,
        deleted,
        copied: Size::default(),
        problems: vec![],
        warnings,
    };
    let merged = merger.node(Role::File, base, variant);
    Error::unless_empty(merger.problems).map(|()| merged)
}

/// Takes deleted phases out of the lists that run them. In a list that the variant edits, they still mark places.
fn unlist(file: &mut Node, deleted: &HashSet<String>, variant: &Node) {
    let Shape::Map(sections) = &mut file.shape else {
        return;
    };
    let is_inherited =
        |key: &str| PHASE_LISTS.contains(&key) && !variant.get(key).is_some_and(is_list_edit);
    for (_, list) in sections.iter_mut().filter(|(key, _)| is_inherited(key)) {
        let mut steps = items(list.clone());
        steps.retain(|step| !runs_any(step, deleted));
        list.shape = Shape::List(steps);
    }
}

fn is_list_edit(node: &Node) -> bool {
    let mut keys = node.entries().iter().map(|(key, _)| key);
    keys.any(|key| is_edit_key(Role::PhaseList, key))
}

/// Whether a key puts steps into an inherited list. Among phases a misspelt one counts, so that it is reported as one.
pub(super) fn is_edit_key(role: Role, key: &str) -> bool {
    let is_exact = LIST_EDITS.contains(&key) || LIST_ENDS.contains(&key);
    match role {
        Role::PhaseList => is_exact || closest(key, LIST_EDITS).is_some(),
        Role::Steps => is_exact,
        _ => false,
    }
}

/// The value in `{ replace: VALUE }`.
pub(super) fn replacement(edit: &Node) -> Option<&Node> {
    edit.get("replace").filter(|_| edit.entries().len() == 1)
}

/// The tests in `{ and: TESTS }`.
pub(super) fn added_tests(edit: &Node) -> Option<&Node> {
    edit.get("and").filter(|_| edit.entries().len() == 1)
}

/// The entries of a map that has only this one.
pub(super) fn under(key: &str, node: Node) -> Entries {
    let key = Text {
        value: key.to_owned(),
        place: node.place,
    };
    vec![(key, node)]
}

pub(super) fn verb(step: &[(Text, Node)]) -> Option<(&'static str, &'static [&'static str])> {
    let written = |verb: &str| {
        step.iter()
            .any(|(key, value)| **key == verb && !matches!(value.shape, Shape::Null))
    };
    VERBS.into_iter().find(|(verb, _)| written(verb))
}

struct Merger<'a> {
    documents: &'a Documents,
    /// The phases that the variant deletes.
    deleted: HashSet<String>,
    /// What its insertions have copied.
    copied: Size,
    problems: Vec<Diagnostic>,
    warnings: &'a mut Vec<Diagnostic>,
}

impl Merger<'_> {
    fn node(&mut self, role: Role, base: Node, variant: Node) -> Node {
        let place = variant.place;
        if let Some(added) = added_tests(&variant).filter(|_| role == Role::Test) {
            let tests = [base.items(), added.items()].concat();
            return Node {
                place,
                shape: Shape::List(tests),
            };
        }
        if (variant.entries().iter()).any(|(key, _)| is_edit_key(role, key)) {
            return self.with_insertions(role, base, &variant);
        }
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
        // All at once, since taking one entry out moves all the others.
        let nulls = changes
            .iter()
            .filter(|(_, value)| matches!(value.shape, Shape::Null));
        let nulls: HashSet<&Text> = nulls.map(|(key, _)| key).collect();
        let deleted: HashSet<Text> = (entries.extract_if(.., |(key, _)| nulls.contains(&*key)))
            .map(|(key, _)| key)
            .collect();
        changes.retain(|(key, _)| !deleted.contains(key));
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
            (Some(index), _) => {
                if child == Role::Test {
                    self.warn_of_a_lost_guard(&key, &entries[index].1, &value);
                }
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
            (None, Shape::Map(edit))
                if child == Role::Steps && edit.iter().any(|(key, _)| is_edit_key(child, key)) =>
            {
                let known = entries.values().map(|(known, _)| known.clone());
                self.missing(&key, "put steps in", known);
            }
            (None, _) => {
                let test = added_tests(&value).or(replacement(&value));
                let test = test.filter(|_| child == Role::Test).cloned();
                entries.insert(key.value.clone(), (key, test.unwrap_or(value)));
            }
        }
    }

    /// For a `variant` that puts steps into a list, and may change the rest too.
    fn with_insertions(&mut self, role: Role, base: Node, variant: &Node) -> Node {
        let (edits, changes): (Entries, Entries) =
            (variant.entries().iter().cloned()).partition(|(key, _)| is_edit_key(role, key));
        let [edits, changes] = [edits, changes].map(|entries| Node {
            place: variant.place,
            shape: Shape::Map(entries),
        });
        let insert = |this: &mut Self, list: Node| {
            insert::edit_list(
                this.documents,
                list,
                &edits,
                &this.deleted,
                &mut this.copied,
                &mut this.problems,
            )
        };
        if changes.entries().is_empty() {
            insert(self, base)
        } else if matches!(base.shape, Shape::Map(_)) || replacement(&changes).is_some() {
            let changed = self.node(role, base, changes);
            insert(self, changed)
        } else {
            let edited = insert(self, base);
            self.node(role, edited, changes)
        }
    }

    /// A test that repeats the inherited one, or says `replace`, shows that its author knows of it.
    fn warn_of_a_lost_guard(&mut self, key: &Text, old: &Node, new: &Node) {
        let is_guard = ["if", "legal", "leaves"].contains(&key.as_str());
        if !is_guard || matches!(new.shape, Shape::Map(_)) || self.warnings.len() >= MAX_ERRORS {
            return;
        }
        let written: Vec<Text> = new.items().iter().filter_map(Node::as_text).collect();
        let is_kept = |test: &Text| written.iter().any(|new| new.contains(test.trim()));
        // The checker refuses a list of more tests than this.
        let mut tests = old
            .items()
            .iter()
            .take(MAX_RULE_DEPTH)
            .filter_map(Node::as_text);
        let Some(lost) = tests.find(|test| !is_kept(test)) else {
            return;
        };
        let message = format!("this replaces the inherited test `{}`", lost.trim());
        let warning = Diagnostic::warning(self.documents.span(key.place), message)
            .hint(format!("to require both, write `{key}: {{ and: TEST }}`"))
            .hint(format!("to drop it, write `{key}: {{ replace: TEST }}`"))
            .related(self.documents.span(lost.place), "it is written here");
        self.warnings.push(warning);
    }

    fn missing(&mut self, name: &Text, purpose: &str, known: impl Iterator<Item = Text>) {
        if self.problems.len() < MAX_ERRORS {
            let known = known.map(|known| known.value);
            self.problems
                .push(insert::missing(self.documents, name, purpose, known));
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
