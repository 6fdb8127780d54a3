//! The list that is being gathered.

use std::ops::Range;
use std::rc::Rc;

use indexmap::IndexMap;

use crate::language::answers::{Completion, Edit, Topic};
use crate::language::document::Document;
use crate::language::hover::written_out;
use crate::language::names::{Declaration, Names};
use crate::language::slots::Sort;
use crate::rules::CURSOR;

pub(super) struct Menu {
    /// As it is typed, with no mark at the cursor.
    pub document: Rc<Document>,
    pub offset: usize,
    /// What the next item replaces.
    pub replaced: Range<usize>,
    /// What follows the next item, such as a key's colon.
    pub suffix: &'static str,
    items: IndexMap<String, Completion>,
}

impl Menu {
    pub fn new(document: Rc<Document>, offset: usize, replaced: Range<usize>) -> Self {
        Self {
            document,
            offset,
            replaced,
            suffix: "",
            items: IndexMap::new(),
        }
    }

    /// The line up to what is replaced.
    pub fn before(&self) -> &str {
        let line = self.document.lines.line_at(self.offset);
        &self.document.text()[line.start..self.replaced.start]
    }

    /// Replaces the run of such characters round the cursor.
    pub fn replace_run(&mut self, is_in_run: impl Fn(char) -> bool + Copy) {
        let (line, text) = (
            self.document.lines.line_at(self.offset),
            self.document.text(),
        );
        let before = text[line.start..self.offset].trim_end_matches(is_in_run);
        let after = text[self.offset..line.end].trim_start_matches(is_in_run);
        self.replaced = line.start + before.len()..line.end - after.len();
    }

    /// Of two that write the same, the first is kept.
    pub fn add(&mut self, label: &str, topic: Topic, detail: &str, documentation: Option<String>) {
        let text = format!("{label}{}", self.suffix);
        let range = self.document.lines.range(&self.replaced);
        self.items.entry(text.clone()).or_insert(Completion {
            label: label.to_owned(),
            topic,
            detail: detail.to_owned(),
            documentation: documentation.unwrap_or_default().replace(CURSOR, "..."),
            edit: Edit { range, text },
        });
    }

    pub fn add_word(&mut self, word: &str) {
        self.add(word, Topic::Word, "", None);
    }

    pub fn add_declared(&mut self, declaration: &Declaration) {
        let (sort, text) = (declaration.name.sort, written_out(declaration));
        self.add(
            declaration.written(),
            sort.topic(),
            declaration.noun(),
            Some(text),
        );
    }

    pub fn add_names(&mut self, names: &Names, sorts: &[Sort]) {
        names.in_force(sorts).for_each(|it| self.add_declared(it));
    }

    pub fn into_items(self) -> Vec<Completion> {
        self.items.into_values().collect()
    }
}
