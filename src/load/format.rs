//! The `format` of a YAML file. A later one may have anything in it, so it is tested before all else.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::limits::FORMAT;
use crate::yaml::{Documents, Node};

/// As [`Documents::parse`], but YAML that this release refuses is no mistake in a later format.
pub(super) fn parse(documents: &mut Documents, source: Arc<Source>) -> Result<Node> {
    documents.parse(Arc::clone(&source)).map_err(|error| {
        format_line(&source)
            .and_then(if_later)
            .map_or(error, Into::into)
    })
}

/// The error for a file that says it is in a later format.
pub(super) fn later_format(documents: &Documents, file: &Node) -> Option<Diagnostic> {
    if_later(documents.excerpt(&file.get("format")?.as_text()?).whole())
}

pub(super) fn require_known_format(documents: &Documents, file: &Node) -> Result<(), Diagnostic> {
    let Some(format) = file.get("format").and_then(Node::as_text) else {
        return Ok(());
    };
    if matches!(format.parse(), Ok(1..=FORMAT)) {
        return Ok(());
    }
    Err(later_format(documents, file).unwrap_or_else(|| {
        documents
            .error(format.place, format!("there is no format `{format}`"))
            .hint(format!("write `format: {FORMAT}`"))
    }))
}

fn if_later(format: Span) -> Option<Diagnostic> {
    let later = format
        .text()
        .parse()
        .ok()
        .filter(|&number| number > u64::from(FORMAT))?;
    Some(Diagnostic::later_format(format, "file", later))
}

/// The word after a `format:` that starts a line.
fn format_line(source: &Arc<Source>) -> Option<Span> {
    let text = &source.text;
    let (at, key) = text
        .match_indices("format:")
        .find(|&(at, _)| at == 0 || text[..at].ends_with('\n'))?;
    let rest = text[at + key.len()..].trim_start_matches(' ');
    let start = text.len() - rest.len();
    Some(source.span(start..start + rest.find(char::is_whitespace).unwrap_or(rest.len())))
}
