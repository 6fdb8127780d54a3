//! Variants that do not extend each other: joins their edits into those of one file, or finds where they disagree.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::merge::{Role, added_tests, is_edit_key, replacement, under, verb};
use super::schema::VERBS;
use crate::diagnostic::Diagnostic;
use crate::limits::MAX_ERRORS;
use crate::yaml::{Documents, Node, Place, Shape, Text};

/// Keys that say what a file is, and change no rule.
const LABELS: [&str; 4] = ["format", "name", "about", "extends"];

pub(super) struct Combiner<'a> {
    pub documents: &'a Documents,
    /// Whether the edits will be applied as one. If not, the later is applied to the result of the earlier, and
    /// whatever would undo or misread that is a conflict.
    pub at_once: bool,
    pub conflicts: &'a mut Vec<Diagnostic>,
}

/// One spot of a rule file, as the files around the two variants have it.
struct Spot<'a> {
    role: Role,
    path: Vec<&'a str>,
    inherited: Option<&'a Node>,
    /// In the files that extend either variant, and so can overrule it.
    later: Vec<&'a Node>,
}

impl Combiner<'_> {
    /// The edits of `first` and `second` as one file's. `base` is what both vary, and `later` extend either.
    pub fn files(&mut self, base: &Node, [first, second]: [&Node; 2], later: Vec<&Node>) -> Node {
        let spot = Spot {
            role: Role::File,
            path: vec![],
            inherited: Some(base),
            later,
        };
        self.maps(&spot, first, second)
    }

    fn values(&mut self, spot: &Spot, places: [Place; 2], first: &Node, second: &Node) -> Node {
        let is_restated = |edit| spot.inherited.is_some_and(|old| are_same(old, edit));
        let is_settled = spot.later.iter().any(|edit| !is_partial(spot.role, edit));
        let is_repeated = are_same(whole(first), whole(second));
        let inserts = matches!(spot.role, Role::Insertions | Role::Inserted)
            || edits_a_list(spot.role, first);
        if is_repeated && (self.at_once || !inserts) {
            return first.clone();
        }
        if self.at_once && is_restated(second) {
            return first.clone();
        }
        if is_restated(first) {
            return second.clone();
        }
        if let Some(joined) = self.joined(spot, first, second) {
            return joined;
        }
        if !is_settled {
            self.conflict(spot, places);
        }
        second.clone()
    }

    /// Two different edits of one spot as a single edit, if neither undoes the other.
    fn joined(&mut self, spot: &Spot, first: &Node, second: &Node) -> Option<Node> {
        let role = spot.role;
        let is_definition = matches!(role, Role::Steps | Role::PhaseList | Role::Variable)
            || matches!(spot.path[..], ["tiles" | "pieces", _]);
        match role {
            Role::Test => self.tests(first, second),
            Role::Inserted => self.at_once.then(|| list(first.place, [first, second])),
            _ if is_definition && spot.inherited.is_none() => None,
            Role::Variable => {
                let [first, second] = [first, second].map(with_named_start);
                let are_partial = is_partial(role, &first) && is_partial(role, &second);
                are_partial.then(|| self.maps(spot, &first, &second))
            }
            _ if is_partial(role, first) && is_partial(role, second) => {
                // An insertion moves the steps that a later edit would point at.
                let has_insertion = edits_a_list(role, first) || edits_a_list(role, second);
                let is_safe = self.at_once || role != Role::Steps || !has_insertion;
                is_safe.then(|| self.maps(spot, first, second))
            }
            Role::PhaseList if self.at_once => {
                // A list that is written again may take insertions, as `{ replace: LIST, after: ... }`.
                let (first, second) = (as_list_edit(first)?, as_list_edit(second)?);
                let agree = match (first.get("replace"), second.get("replace")) {
                    (Some(first), Some(second)) => are_same(first, second),
                    _ => true,
                };
                agree.then(|| self.maps(spot, &first, &second))
            }
            _ => None,
        }
    }

    fn tests(&self, first: &Node, second: &Node) -> Option<Node> {
        let place = first.place;
        let is_deleted = |test: &Node| matches!(test.shape, Shape::Null);
        let shape = match (added_tests(first), added_tests(second)) {
            (Some(first), Some(second)) => under("and", list(place, [first, second])),
            (None, Some(added)) if !is_deleted(first) => {
                under("replace", list(place, [whole(first), added]))
            }
            (Some(added), None) if !is_deleted(second) && self.at_once => {
                under("replace", list(place, [whole(second), added]))
            }
            _ => return None,
        };
        Some(Node {
            place,
            shape: Shape::Map(shape),
        })
    }

    fn maps(&mut self, spot: &Spot, first: &Node, second: &Node) -> Node {
        if matches!(spot.role, Role::Steps | Role::PhaseList)
            && let Some(places) = verb_clash(first, second).or_else(|| {
                let [verb, other] = verb_clash(second, first)?;
                Some([other, verb])
            })
            && spot.later.iter().all(|edit| is_partial(spot.role, edit))
        {
            self.conflict(spot, places);
            return first.clone();
        }
        let inherited = spot.inherited.map(by_key).unwrap_or_default();
        let later: Vec<_> = spot.later.iter().copied().map(by_key).collect();
        let is_rule = |key: &Text| spot.role != Role::File || !LABELS.contains(&key.as_str());
        let rules = |file: &Node| {
            let entries = file.entries().iter();
            Vec::from_iter(entries.filter(|(key, _)| is_rule(key)).cloned())
        };
        let mut entries: IndexMap<Text, Node> = rules(first).into_iter().collect();
        for (key, value) in rules(second) {
            let Some((_, first_key, first_value)) = entries.get_full_mut(&key) else {
                entries.insert(key, value);
                continue;
            };
            let name = key.as_str();
            let mut later: Vec<&Node> = (later.iter())
                .filter_map(|file| file.get(name).copied())
                .collect();
            // What settles a whole spot settles all that is in it.
            later.extend(spot.later.iter().filter(|it| !is_partial(spot.role, it)));
            let is_wrapped = name == "do" && spot.role == Role::Steps && inherited.is_empty();
            let inner = Spot {
                role: spot.role.of_child(name),
                path: [&spot.path[..], &[name]].concat(),
                inherited: (inherited.get(name).copied()).or(spot.inherited.filter(|_| is_wrapped)),
                later,
            };
            *first_value = self.values(&inner, [first_key.place, key.place], first_value, &value);
        }
        Node {
            place: first.place,
            shape: Shape::Map(entries.into_iter().collect()),
        }
    }

    fn conflict(&mut self, spot: &Spot, [first, second]: [Place; 2]) {
        if self.conflicts.len() >= MAX_ERRORS {
            return;
        }
        let path = spot.path.join(".");
        let message = format!("two variants change `{path}` differently");
        let mut error = self.documents.error(second, message);
        if spot.role == Role::Test {
            error = error.hint("to require both tests, write each as `{ and: TEST }`");
        }
        let error = error
            .hint(format!(
                "leave one out, or give `{path}` its whole value in a file that extends both"
            ))
            .related(self.documents.span(first), "the other changes it here");
        self.conflicts.push(error);
    }
}

fn by_key(map: &Node) -> HashMap<&str, &Node> {
    let entries = map.entries().iter();
    entries.map(|(key, value)| (key.as_str(), value)).collect()
}

/// Whether an edit keeps some of what is inherited.
fn is_partial(role: Role, edit: &Node) -> bool {
    let is_map = matches!(edit.shape, Shape::Map(_));
    role == Role::Inserted || is_map && role != Role::Substitute && replacement(edit).is_none()
}

fn whole(edit: &Node) -> &Node {
    replacement(edit).unwrap_or(edit)
}

fn edits_a_list(role: Role, edit: &Node) -> bool {
    edit.entries().iter().any(|(key, _)| is_edit_key(role, key))
}

/// A map of `replace` and insertions, if the edit is nothing else.
fn as_list_edit(edit: &Node) -> Option<Node> {
    let fits = |(key, _): &(Text, Node)| **key == "replace" || is_edit_key(Role::PhaseList, key);
    match &edit.shape {
        Shape::Null => None,
        Shape::Map(entries) => entries.iter().all(fits).then(|| edit.clone()),
        Shape::Text(_) | Shape::List(_) => Some(Node {
            place: edit.place,
            shape: Shape::Map(under("replace", edit.clone())),
        }),
    }
}

/// `lives: 3` as `lives: { start: 3 }`.
fn with_named_start(variable: &Node) -> Node {
    match variable.shape {
        Shape::Text(_) => Node {
            place: variable.place,
            shape: Shape::Map(under("start", variable.clone())),
        },
        _ => variable.clone(),
    }
}

/// The items of the first, and those of the second that it lacks.
fn list(place: Place, [first, second]: [&Node; 2]) -> Node {
    let known: HashSet<String> = first.items().iter().map(Node::to_line).collect();
    let added = (second.items().iter()).filter(|item| !known.contains(&item.to_line()));
    Node {
        place,
        shape: Shape::List(first.items().iter().chain(added).cloned().collect()),
    }
}

/// Where `step` has a verb, and where `other` has another verb or an option of one.
fn verb_clash(step: &Node, other: &Node) -> Option<[Place; 2]> {
    let (own, own_options) = verb(step.entries())?;
    let is_foreign = |key: &str| {
        let belongs = |(verb, options): &(&str, &[&str])| *verb == key || options.contains(&key);
        VERBS.iter().any(belongs) && !belongs(&(own, own_options))
    };
    let mut written = (other.entries().iter()).filter(|(_, it)| !matches!(it.shape, Shape::Null));
    let (key, _) = written.find(|(key, _)| is_foreign(key))?;
    Some([step.place_of(own)?, key.place])
}

fn are_same(first: &Node, second: &Node) -> bool {
    match (&first.shape, &second.shape) {
        (Shape::Null, Shape::Null) => true,
        (Shape::Text(first), Shape::Text(second)) => first == second,
        (Shape::List(first), Shape::List(second)) => {
            first.len() == second.len() && first.iter().zip(second).all(|(a, b)| are_same(a, b))
        }
        (Shape::Map(entries), Shape::Map(_)) => {
            let others = by_key(second);
            let is_shared = |(key, value): &(Text, Node)| {
                let other = others.get(key.as_str());
                other.is_some_and(|other| are_same(value, other))
            };
            entries.len() == others.len() && entries.iter().all(is_shared)
        }
        _ => false,
    }
}
