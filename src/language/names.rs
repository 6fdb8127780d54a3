//! The names that a rule set and its bases declare.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::answers::Location;
use super::document::Document;
use super::slots::{Role, Slot, Sort};
use crate::rules::CURSOR;

/// Something that an author has named.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Name {
    pub sort: Sort,
    /// In lower case for what moves write in either. An answer's is `QUESTION=ANSWER`.
    pub key: String,
}

impl Name {
    pub fn new(sort: Sort, written: &str) -> Self {
        let key = match sort {
            Sort::Action | Sort::Question | Sort::Answer => written.to_ascii_lowercase(),
            _ => written.to_owned(),
        };
        Self { sort, key }
    }

    pub fn declared_by(slot: &Slot, file: &str) -> Option<Self> {
        let written = slot.scalar.text(file);
        Some(match (slot.role, &slot.path()[..]) {
            (Role::Declares(Sort::Answer), [.., question, _]) => {
                Self::new(Sort::Answer, &format!("{question}={written}"))
            }
            (Role::Declares(sort), _) => Self::new(sort, written),
            _ => return None,
        })
    }
}

/// An entry that defines a name, or changes or deletes an inherited one.
pub(super) struct Declaration {
    pub name: Name,
    pub document: Rc<Document>,
    slot: usize,
}

impl Declaration {
    pub fn slot(&self) -> &Slot {
        &self.document.slots[self.slot]
    }

    pub fn range(&self) -> &Range<usize> {
        &self.slot().scalar.range
    }

    pub fn written(&self) -> &str {
        self.slot().scalar.text(self.document.text())
    }

    pub fn location(&self) -> Location {
        self.document.location(self.range())
    }

    pub fn noun(&self) -> &'static str {
        match *self.slot().path == ["seats", "vars"] {
            true => "variable of a seat",
            false => self.name.sort.noun(),
        }
    }

    /// The kind that has the variable, or the action or question that has the choice.
    pub fn owner(&self) -> Option<&str> {
        match &*self.slot().path {
            [.., owner, last] if last == "vars" || last == "choices" => Some(owner),
            _ => None,
        }
    }
}

pub(super) struct Names {
    /// A variant's come before its base's.
    list: Vec<Declaration>,
    by_name: HashMap<Name, Vec<usize>>,
}

impl Names {
    pub fn new(family: &[Rc<Document>]) -> Self {
        let (mut list, mut by_name) = (vec![], HashMap::<_, Vec<_>>::new());
        for document in family {
            for (index, slot) in document.slots.iter().enumerate() {
                let Some(name) = Name::declared_by(slot, document.text()) else {
                    continue;
                };
                by_name.entry(name.clone()).or_default().push(list.len());
                list.push(Declaration {
                    name,
                    document: Rc::clone(document),
                    slot: index,
                });
            }
        }
        Self { list, by_name }
    }

    /// The name of the first of these sorts that is written so.
    pub fn find(&self, sorts: &[Sort], written: &str) -> Option<Name> {
        let mut names = sorts.iter().map(|&sort| Name::new(sort, written));
        names.find(|name| self.by_name.contains_key(name))
    }

    /// The nearest first.
    pub fn declarations(&self, name: &Name) -> impl Iterator<Item = &Declaration> {
        let indexes = self.by_name.get(name).into_iter().flatten();
        indexes.map(|&index| &self.list[index])
    }

    /// The nearest declaration of each name of these sorts that has not been deleted.
    pub fn in_force(&self, sorts: &[Sort]) -> impl Iterator<Item = &Declaration> {
        let nearest = self.list.iter().enumerate().filter(|(index, it)| {
            sorts.contains(&it.name.sort) && self.by_name[&it.name].first() == Some(index)
        });
        let nearest = nearest.map(|(_, declaration)| declaration);
        nearest.filter(|it| !it.slot().deletes && !it.written().contains(CURSOR))
    }

    /// What moves can name: an action with `choices` is only a heading for them.
    pub fn playable_actions(&self) -> Vec<&Declaration> {
        let actions = Vec::from_iter(self.in_force(&[Sort::Action]));
        let headings = HashSet::<&str>::from_iter(actions.iter().filter_map(|it| it.owner()));
        let is_playable =
            |it: &&Declaration| it.owner().is_some() || !headings.contains(it.written());
        actions.iter().copied().filter(is_playable).collect()
    }
}
