//! One small edit to a rule set.

use std::sync::Arc;

use super::expressions::Splice;
use crate::diagnostic::Result;
use crate::rules::RuleSet;
use crate::workbench::rule_text::{self, Key};
use crate::yaml::{Node, Place, Shape};

#[derive(Clone)]
pub(super) struct Edit {
    pub path: Vec<Key>,
    /// That of the value, or of the map that it is added to.
    pub place: Place,
    pub change: Change,
}

#[derive(Clone)]
pub(super) enum Change {
    /// Part of the value's text is replaced.
    Splice(Splice),
    /// The value is replaced, or written where the default held.
    Put(Node),
    Drop,
    /// The item goes to this index of its list.
    Move(usize),
}

impl Edit {
    /// `section.name`, or a key that has no entries.
    pub fn is_in(&self, entry: &str) -> bool {
        let path = self.path_text();
        path.strip_prefix(entry)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    }

    /// Such as `phases.sweep.do[0]`.
    pub fn path_text(&self) -> String {
        let mut text = String::new();
        for key in &self.path {
            match key {
                Key::Name(name) if text.is_empty() => text += name,
                Key::Name(name) => text += &format!(".{name}"),
                Key::Index(index) => text += &format!("[{index}]"),
            }
        }
        text
    }

    pub fn before(&self, rules: &RuleSet) -> String {
        node_at(rules, &self.path).map_or("(default)".to_owned(), one_line)
    }

    pub fn after(&self, rules: &RuleSet) -> String {
        match &self.change {
            Change::Splice(splice) => self.spliced(rules, splice),
            Change::Put(node) => one_line(node),
            Change::Drop => "(dropped)".to_owned(),
            Change::Move(to) => {
                let (list, from) = self.list(rules);
                let side = if *to < from { "before" } else { "after" };
                format!("({side} {})", one_line(&list.items()[*to]))
            }
        }
    }

    /// What reports and `harmless.yaml` call it. It stays the same when lines move.
    pub fn name(&self, rules: &RuleSet) -> String {
        format!(
            "{}: {} -> {}",
            self.path_text(),
            self.before(rules),
            self.after(rules)
        )
    }

    pub fn apply(&self, rules: &RuleSet) -> Result<Arc<RuleSet>> {
        let (path, node) = match &self.change {
            Change::Splice(splice) => (&self.path[..], Some(text(self.spliced(rules, splice)))),
            Change::Put(node) => (&self.path[..], Some(node.clone())),
            Change::Drop => (&self.path[..], None),
            Change::Move(to) => {
                let (list, from) = self.list(rules);
                let mut items = list.items().to_vec();
                let moved = items.remove(from);
                items.insert(*to, moved);
                let list = Node {
                    place: list.place,
                    shape: Shape::List(items),
                };
                (&self.path[..self.path.len() - 1], Some(list))
            }
        };
        rule_text::edited(rules, path, node)
    }

    fn spliced(&self, rules: &RuleSet, (range, with): &Splice) -> String {
        let written = node_at(rules, &self.path).and_then(Node::as_text);
        let mut text = written.expect("a splice is made of a text").value;
        text.replace_range(range.clone(), with);
        text
    }

    /// The list that it moves an item in, and where that item is.
    fn list<'a>(&self, rules: &'a RuleSet) -> (&'a Node, usize) {
        let [path @ .., Key::Index(index)] = &self.path[..] else {
            unreachable!("only an item of a list is moved");
        };
        (node_at(rules, path).expect("the list was there"), *index)
    }
}

pub(super) fn text(value: impl Into<String>) -> Node {
    Node {
        place: Place::default(),
        shape: Shape::Text(value.into()),
    }
}

fn node_at<'a>(rules: &'a RuleSet, path: &[Key]) -> Option<&'a Node> {
    path.iter().try_fold(&rules.merged, |node, key| match key {
        Key::Name(name) => node.get(name),
        Key::Index(index) => node.items().get(*index),
    })
}

fn one_line(node: &Node) -> String {
    node.as_text()
        .map_or_else(|| node.to_line(), |text| text.value)
}
