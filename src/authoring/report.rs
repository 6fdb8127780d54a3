//! What `check` has found.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use crate::diagnostic::{Diagnostic, Place, Result, Severity, Span};
use crate::files::Files;
use crate::limits::FORMAT;
use crate::words::counted;

pub(crate) struct Report {
    store: Arc<dyn Files>,
    pub files: usize,
    pub diagnostics: Vec<Diagnostic>,
    /// A mistake in a rule set is met again by every file that uses it, perhaps by another path.
    seen: HashSet<(Option<(PathBuf, usize)>, String)>,
}

impl Report {
    pub(super) fn new(store: Arc<dyn Files>) -> Self {
        Self {
            store,
            files: 0,
            diagnostics: vec![],
            seen: HashSet::new(),
        }
    }

    pub(super) fn add(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        for diagnostic in diagnostics {
            let place = diagnostic.span.as_ref().map(|span| self.place_of(span));
            if self.seen.insert((place, diagnostic.message.clone())) {
                self.diagnostics.push(diagnostic);
            }
        }
    }

    /// The file and offset of a span, by whatever path the file was reached.
    pub(super) fn place_of(&self, span: &Span) -> (PathBuf, usize) {
        let path = Path::new(&span.source.name);
        let real_path = self.store.real_path(path);
        (
            real_path.unwrap_or_else(|| path.to_owned()),
            span.range.start,
        )
    }

    /// The value, if there is one. An error is kept instead.
    pub(super) fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(error.diagnostics)).ok()
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.severity == severity)
            .count()
    }

    pub fn to_json(&self) -> Value {
        let describe = |diagnostic: &Diagnostic| {
            let mut entry = message_at(&diagnostic.message, diagnostic.place());
            entry["severity"] = json!(if diagnostic.severity == Severity::Error {
                "error"
            } else {
                "warning"
            });
            entry["hints"] = json!(diagnostic.hints);
            entry["related"] = diagnostic
                .notes()
                .map(|(place, label)| message_at(label, Some(place)))
                .collect();
            entry["rendered"] = json!(diagnostic.render(false));
            entry
        };
        json!({
            "format": FORMAT,
            "files": self.files,
            "errors": self.count(Severity::Error),
            "warnings": self.count(Severity::Warning),
            "diagnostics": self.diagnostics.iter().map(describe).collect::<Value>(),
        })
    }
}

fn message_at(message: &str, place: Option<Place>) -> Value {
    let (line, column) = place.as_ref().map(|it| it.start).unzip();
    let (end_line, end_column) = place.as_ref().map(|it| it.end).unzip();
    json!({
        "message": message,
        "file": place.map(|place| place.file),
        "line": line,
        "column": column,
        "end_line": end_line,
        "end_column": end_column,
    })
}

/// One line of totals.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let some = |count: usize, noun| {
            if count == 0 {
                format!("no {noun}s")
            } else {
                counted(count, noun)
            }
        };
        let (errors, warnings) = (self.count(Severity::Error), self.count(Severity::Warning));
        write!(
            f,
            "checked {}: {}, {}",
            some(self.files, "file"),
            some(errors, "error"),
            some(warnings, "warning")
        )
    }
}
