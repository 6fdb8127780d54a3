//! The sections of a file and the names in them, or its boards.

use super::answers::{OutlineItem, Topic};
use super::document::{Document, Kind};
use super::mentions::Context;
use super::slots::{Role, Slot};

pub(super) fn outline(context: &Context) -> Vec<OutlineItem> {
    match context.document.kind {
        Kind::Board => boards(context).unwrap_or_default(),
        _ => sections(&context.document),
    }
}

fn boards(context: &Context) -> Option<Vec<OutlineItem>> {
    let (document, loaded) = (&context.document, context.project.rules(&context.document)?);
    let survey = document.drawings.first()?.survey(&loaded.rules.alphabet)?;
    let items = (1..).zip(survey.boards()).map(|(number, (name, range))| {
        let first_line = range.start..document.lines.line_at(range.start).end.min(range.end);
        let name = name.filter(|it| !it.trim().is_empty());
        OutlineItem {
            name: name.unwrap_or(format!("#{number}")),
            topic: Topic::File,
            range: document.lines.range(&range),
            name_range: document.lines.range(&first_line),
            children: vec![],
        }
    });
    Some(items.collect())
}

fn sections(document: &Document) -> Vec<OutlineItem> {
    let mut sections: Vec<OutlineItem> = vec![];
    for slot in &document.slots {
        let name = slot.scalar.text(document.text());
        let Some(topic) = topic_of(document, slot).filter(|_| !name.trim().is_empty()) else {
            continue;
        };
        let item = OutlineItem {
            name: name.to_owned(),
            topic,
            range: document.lines.range(&slot.extent),
            name_range: document.lines.range(&slot.scalar.range),
            children: vec![],
        };
        add_to_innermost(&mut sections, item);
    }
    sections
}

fn topic_of(document: &Document, slot: &Slot) -> Option<Topic> {
    let is_listed = slot.path.len() <= usize::from(document.kind == Kind::Scenario);
    match slot.role {
        Role::Declares(sort) => Some(sort.topic()),
        _ if slot.is_key && is_listed && *slot.path != ["pieces"] => Some(Topic::Key),
        _ => None,
    }
}

fn add_to_innermost(siblings: &mut Vec<OutlineItem>, item: OutlineItem) {
    match siblings.last_mut() {
        Some(last) if item.range.end <= last.range.end => {
            add_to_innermost(&mut last.children, item)
        }
        _ => siblings.push(item),
    }
}
