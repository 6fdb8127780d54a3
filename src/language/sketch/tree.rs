//! The tree. Every range is in bytes of the file.

use std::ops::Range;

#[derive(Debug)]
pub(crate) struct Node {
    pub shape: Shape,
    /// Where its last value or bracket ends.
    pub end: usize,
    /// `&name`.
    pub anchor: Option<Range<usize>>,
}

#[derive(Debug)]
pub(crate) enum Shape {
    /// Nothing is written yet.
    Missing,
    Scalar(Scalar),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub key: Scalar,
    pub value: Node,
}

#[derive(Clone, Debug)]
pub(crate) struct Scalar {
    /// Without its quotes, or its `|` line.
    pub range: Range<usize>,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    Quoted(char),
    Block,
    /// `*name`.
    Alias,
}

impl Node {
    pub(super) fn new(shape: Shape, end: usize) -> Self {
        Self {
            shape,
            end,
            anchor: None,
        }
    }

    /// Empty unless it is a map.
    pub fn entries(&self) -> &[Entry] {
        match &self.shape {
            Shape::Map(entries) => entries,
            _ => &[],
        }
    }

    pub fn get(&self, file: &str, key: &str) -> Option<&Self> {
        let mut entries = self.entries().iter();
        let entry = entries.find(|entry| entry.key.text(file) == key)?;
        Some(&entry.value)
    }

    pub fn is_null(&self, file: &str) -> bool {
        matches!(&self.shape, Shape::Scalar(scalar) if scalar.is_null(file))
    }
}

impl Scalar {
    pub fn text<'a>(&self, file: &'a str) -> &'a str {
        &file[self.range.clone()]
    }

    /// Where it starts, with any quote.
    pub fn start(&self) -> usize {
        self.range.start - usize::from(matches!(self.style, Style::Quoted(_)))
    }

    pub fn is_null(&self, file: &str) -> bool {
        self.style == Style::Plain && matches!(self.text(file), "null" | "~" | "Null" | "NULL")
    }
}
