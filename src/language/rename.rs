//! Renames something in every file that has it, or refuses. It never leaves a file broken.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use super::answers::Edit;
use super::buffers::{Buffer, is_built_in};
use super::manual;
use super::mentions::{Context, Meaning};
use super::names::{Declaration, Name};
use super::navigation::{files_sharing, mentions_of};
use super::problems::problems;
use super::project::Project;
use super::slots::Sort;
use crate::diagnostic::{Error, Result};
use crate::limits::MAX_PROJECT_FILES;
use crate::syntax::expression::is_name;

/// What the cursor is on, if it can be renamed.
pub(super) fn target(context: &Context, offset: usize) -> Result<(Range<usize>, Name)> {
    let mention = context.mention_at(offset);
    let found = mention.and_then(|it| Some((it.range, it.meaning.name()?.clone())));
    let (range, name) =
        found.ok_or_else(|| Error::new("only a name that a rule file declares can be renamed"))?;
    let is_fixed = |it: &&Declaration| is_built_in(&it.document.path);
    if let Some(fixed) = context.names.declarations(&name).find(is_fixed) {
        let rules = fixed
            .document
            .path
            .file_stem()
            .unwrap_or_default()
            .display();
        let message = format!(
            "`{}` belongs to the built-in rule set `{rules}`",
            fixed.written()
        );
        return Err(Error::new(message));
    }
    Ok((range, name))
}

pub(super) fn rename(
    context: &Context,
    offset: usize,
    new: &str,
) -> Result<BTreeMap<PathBuf, Vec<Edit>>> {
    let (_, name) = target(context, offset)?;
    if !is_name(new) {
        let message = format!(
            "`{new}` cannot be a name: use letters, digits and `_`, and no word of the language"
        );
        return Err(Error::new(message));
    }
    let files = files_sharing(context, &name);
    if !context.project.listing(&context.document).is_whole {
        let message = format!(
            "the project has more files than the limit of {MAX_PROJECT_FILES}, so uses could be missed"
        );
        return Err(Error::new(message));
    }
    let (mut edits, mut buffers) = (BTreeMap::new(), context.project.overlay.buffers.clone());
    for file in &files {
        require_free(file, &name, new)?;
        let (document, mentions) = (&file.document, mentions_of(file, &name));
        if mentions.is_empty() || is_built_in(&document.path) {
            continue;
        }
        let (mut text, mut kept_from) = (String::new(), 0);
        let mut in_file = vec![];
        for mention in mentions {
            text.extend([&document.text()[kept_from..mention.range.start], new]);
            kept_from = mention.range.end;
            in_file.push(Edit {
                range: document.lines.range(&mention.range),
                text: new.to_owned(),
            });
        }
        let renamed = Buffer {
            path: document.path.clone(),
            text: (text + &document.text()[kept_from..]).into(),
        };
        buffers.insert(document.identity.clone(), renamed);
        edits.insert(document.path.clone(), in_file);
    }
    let after = context.project.with_buffers(buffers);
    files
        .iter()
        .try_for_each(|file| require_no_new_error(file, &after))?;
    Ok(edits)
}

/// A name that is taken might load, and yet hide the other or be hidden by it.
fn require_free(file: &Context, name: &Name, new: &str) -> Result<()> {
    let (rivals, written) = match name.sort {
        Sort::Answer => {
            let (question, _) = name.key.split_once('=').unwrap_or_default();
            (&[Sort::Answer][..], format!("{question}={new}"))
        }
        sort if Sort::VALUES.contains(&sort) => (Sort::VALUES, new.to_owned()),
        sort if Sort::STEPS.contains(&sort) => (Sort::STEPS, new.to_owned()),
        _ => (std::slice::from_ref(&name.sort), new.to_owned()),
    };
    if let Some(rival) = file.names.find(rivals, &written).filter(|it| it != name) {
        return Err(Error::new(format!(
            "the {} `{new}` has that name already",
            rival.sort.noun()
        )));
    }
    let is_used_as_built_in = || {
        let built_in = Meaning::BuiltIn(new.to_owned());
        let mut family = file
            .family
            .iter()
            .map(|it| Context::new(file.project, it.clone()));
        family.any(|rules| {
            rules.mentions().iter().any(|it| {
                it.meaning == built_in
                    || it.meaning == Meaning::BuiltInSet
                        && rules.document.text()[it.range.clone()] == *new
            })
        })
    };
    let is_verb = || manual::RULES.rows("Verb").any(|row| row.is_about(new));
    if rivals == Sort::VALUES && is_used_as_built_in() || rivals == Sort::STEPS && is_verb() {
        return Err(Error::new(format!(
            "`{new}` has a meaning in these rules already"
        )));
    }
    Ok(())
}

fn require_no_new_error(file: &Context, after: &Project) -> Result<()> {
    let errors = |project: &Project| {
        let document = project.document(&file.document.path);
        let mut found = document.map_or(vec![], |it| problems(project, &it));
        found.retain(|it| it.is_error);
        found
    };
    let now = errors(after);
    if now.is_empty() || now.len() <= errors(file.project).len() {
        return Ok(());
    }
    let name = file.document.path.file_name().unwrap_or_default().display();
    Err(Error::new(format!(
        "that would break {name}: {}",
        now[0].message
    )))
}
