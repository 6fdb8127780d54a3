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

/// How much a copy of a node adds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    /// Keys and values, itself included.
    pub nodes: usize,
    pub bytes: usize,
    pub depth: usize,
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

    pub fn size(&self) -> Size {
        let text = |text: &str| Size {
            nodes: 1,
            bytes: text.len(),
            depth: 0,
        };
        let holding = |all: Size, part: Size| Size {
            nodes: all.nodes + part.nodes,
            bytes: all.bytes + part.bytes,
            depth: all.depth.max(part.depth + 1),
        };
        let empty = Size {
            nodes: 1,
            bytes: 0,
            depth: 1,
        };
        match &self.shape {
            Shape::Null => text(""),
            Shape::Text(value) => text(value),
            Shape::List(items) => items.iter().map(Self::size).fold(empty, holding),
            Shape::Map(entries) => entries
                .iter()
                .flat_map(|(key, node)| [text(key), node.size()])
                .fold(empty, holding),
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
