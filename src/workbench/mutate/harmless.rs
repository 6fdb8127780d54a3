//! The edits that an author has marked as harmless, in files called `harmless.yaml` among the scenarios.

use std::path::{Path, PathBuf};

use indexmap::{IndexMap, IndexSet};

use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::files::Files;
use crate::yaml::{Documents, Text};

pub(super) const FILE_NAME: &str = "harmless.yaml";

pub(super) struct Mark {
    pub rules: String,
    pub edit: String,
    pub reason: String,
    pub span: Span,
}

/// Those in the folders, under them, and beside the files.
pub(super) fn marks(files: &dyn Files, paths: &[PathBuf]) -> Result<Vec<Mark>> {
    let mut found = IndexSet::new();
    for path in paths {
        if files.is_folder(path) {
            found.extend(files.under(path, &["yaml"])?);
        } else {
            found.insert(path.with_file_name(FILE_NAME));
        }
    }
    found.retain(|path| path.ends_with(FILE_NAME) && files.is_file(path));
    let mut marks = vec![];
    for path in found {
        marks.extend(read(files, &path)?);
    }
    Ok(marks)
}

fn read(files: &dyn Files, path: &Path) -> Result<Vec<Mark>> {
    let (mut documents, mut problems) = (Documents::default(), vec![]);
    let file = documents.parse(files.source(path)?)?;
    let read = documents.read::<IndexMap<Text, IndexMap<Text, Option<Text>>>>(&file, &mut problems);
    let mut marks = vec![];
    for (rules, edits) in read.into_iter().flatten() {
        for (edit, reason) in edits {
            let span = documents.span(edit.place);
            match reason.filter(|reason| !reason.trim().is_empty()) {
                Some(reason) => marks.push(Mark {
                    rules: rules.value.clone(),
                    edit: edit.value,
                    reason: reason.value,
                    span,
                }),
                None => problems.push(Diagnostic::at(
                    span,
                    "this edit is marked as harmless with no reason",
                )),
            }
        }
    }
    let shape = "write a rule set's name, and under it `\"EDIT\": why it is harmless`";
    Error::unless_empty(problems).map_err(|error| error.hint(shape))?;
    Ok(marks)
}
