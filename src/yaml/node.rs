//! The tree, and values that remember where they were written.

use std::borrow::Borrow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

/// Where a node or key was written. Places order by file, then from top to bottom.
/// What an alias copies keeps the places of the original.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(super) document: u32,
    pub(super) ordinal: u32,
}

impl Place {
    /// Which file it is in, counted in the order they were parsed.
    pub fn document(self) -> usize {
        self.document as usize
    }
}

/// A value in a YAML file, with everything under it.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub place: Place,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// A written `null` or `~`.
    Null,
    /// Any other single value, numbers and flags included, as it was spelt.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Text, Node)>),
}

impl Node {
    /// Empty unless it is a map.
    pub fn entries(&self) -> &[(Text, Node)] {
        if let Shape::Map(entries) = &self.shape {
            entries
        } else {
            &[]
        }
    }

    /// A list's items. Anything else counts as a list of one.
    pub fn items(&self) -> &[Node] {
        if let Shape::List(items) = &self.shape {
            items
        } else {
            std::slice::from_ref(self)
        }
    }

    /// The value of a key, if this is a map that has it.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries()
            .iter()
            .find(|(name, _)| name.value == key)
            .map(|(_, node)| node)
    }

    /// Where a key is written, if this is a map that has it.
    pub fn place_of(&self, key: &str) -> Option<Place> {
        self.entries()
            .iter()
            .find(|(name, _)| name.value == key)
            .map(|(name, _)| name.place)
    }

    /// Its keys and values, itself included.
    pub fn size(&self) -> usize {
        1 + match &self.shape {
            Shape::Null | Shape::Text(_) => 0,
            Shape::List(items) => items.iter().map(Self::size).sum(),
            Shape::Map(entries) => entries.iter().map(|(_, value)| 1 + value.size()).sum(),
        }
    }

    pub fn as_text(&self) -> Option<Text> {
        let Shape::Text(text) = &self.shape else {
            return None;
        };
        Some(Placed {
            value: text.clone(),
            place: self.place,
        })
    }
}

/// A value and where it was written. It compares and hashes as the value alone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placed<T> {
    pub value: T,
    pub place: Place,
}

/// Any single value, as it was spelt.
pub(crate) type Text = Placed<String>;

impl<T> Deref for Placed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq> PartialEq for Placed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for Placed<T> {}

impl<T: Hash> Hash for Placed<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl<T: fmt::Display> fmt::Display for Placed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        &self.value
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        &self.value
    }
}
