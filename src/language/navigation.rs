//! From a name to where it is declared, and to everywhere that it is written.

use std::collections::HashSet;
use std::path::PathBuf;
use std::rc::Rc;

use super::answers::Location;
use super::cells::{cell_at, picked_board};
use super::document::Kind;
use super::mentions::{Context, Meaning, Mention};
use super::names::Name;
use crate::load::Shelf;

/// The nearest first. From a variant's own entry, it leads on to the base's.
pub(super) fn definitions(context: &Context, offset: usize) -> Vec<Location> {
    if let Some(found) = cell_at(context, offset) {
        let spans = found.survey.definitions(&found.cell).into_iter();
        let located =
            spans.filter_map(|it| Some(context.project.document_of(&it)?.location(&it.range)));
        return located.collect();
    }
    let Some(Mention { range, meaning }) = context.mention_at(offset) else {
        return vec![];
    };
    if let Meaning::File(shelf) = meaning {
        let linked = context.project.linked(&context.document, shelf, &range);
        return Vec::from_iter(linked.map(|(file, which)| {
            let is_picked = shelf == Shelf::Boards && which.is_some();
            let board = picked_board(context, &file, which).filter(|_| is_picked);
            let start = board.map_or(0, |it| it.start);
            file.location(&(start..start))
        }));
    }
    let declarations = meaning
        .name()
        .into_iter()
        .flat_map(|it| context.names.declarations(it));
    let mut locations = Vec::from_iter(declarations.map(|it| it.location()));
    if locations.len() > 1 {
        locations.retain(|it| *it != context.document.location(&range));
    }
    locations
}

pub(super) fn references(
    context: &Context,
    offset: usize,
    with_declarations: bool,
) -> Vec<Location> {
    let mention = context.mention_at(offset);
    let Some(name) = mention.as_ref().and_then(|it| it.meaning.name()) else {
        return vec![];
    };
    let mut locations = vec![];
    for file in files_sharing(context, name) {
        for mention in mentions_of(&file, name) {
            if with_declarations || matches!(mention.meaning, Meaning::Uses(_)) {
                locations.push(file.document.location(&mention.range));
            }
        }
    }
    locations.sort();
    locations
}

pub(super) fn mentions_of(file: &Context, name: &Name) -> Vec<Mention> {
    let may_be = |mention: &Mention| match &mention.meaning {
        Meaning::VariableOr(_, other) if other.name() == Some(name) => true,
        meaning => meaning.name() == Some(name),
    };
    let candidates = file.mentions().into_iter().filter(may_be);
    candidates
        .map(|it| file.settled(it))
        .filter(may_be)
        .collect()
}

/// The files in which the name means the same thing: those that get it from a rule file that this one gets it from.
pub(super) fn files_sharing<'a>(context: &Context<'a>, name: &Name) -> Vec<Context<'a>> {
    let project = context.project;
    let sources_for = |file: &Context| -> Vec<PathBuf> {
        let declarations = file.names.declarations(name);
        declarations
            .map(|it| it.document.identity.clone())
            .collect()
    };
    let word = name.key.rsplit('=').next().unwrap_or_default();
    let mut documents = vec![Rc::clone(&context.document)];
    let paths = project.listing(&context.document).paths.clone();
    documents.extend(project.having(word, paths));
    documents.retain(|it| it.kind != Kind::Foreign);

    let (mut seen, mut others) = (HashSet::new(), vec![]);
    while let Some(document) = documents.pop() {
        if seen.insert(document.identity.clone()) {
            let file = Context::new(project, document);
            documents.extend(file.family.iter().cloned());
            others.push(file);
        }
    }
    // Two variants may each declare it, and a third file join them.
    let mut sources = HashSet::<PathBuf>::from_iter(sources_for(context));
    let mut sharing = vec![];
    loop {
        let shares = |file: &mut Context| sources_for(file).iter().any(|it| sources.contains(it));
        let found = Vec::from_iter(others.extract_if(.., shares));
        if found.is_empty() {
            return sharing;
        }
        sources.extend(found.iter().flat_map(sources_for));
        sharing.extend(found);
    }
}
