//! What `check` has found.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::diagnostic::{Diagnostic, Result, Severity, Span};
use crate::limits::FORMAT;
use crate::words::counted;

#[derive(Default)]
pub(crate) struct Report {
    pub files: usize,
    pub diagnostics: Vec<Diagnostic>,
    /// A mistake in a rule set is met again by every file that uses it, perhaps by another path.
    seen: HashSet<(Option<(PathBuf, usize)>, String)>,
}

impl Report {
    pub(super) fn add(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        for diagnostic in diagnostics {
            let place = diagnostic.span.as_ref().map(|span| {
                let path = Path::new(&span.source.name);
                (
                    path.canonicalize().unwrap_or_else(|_| path.to_owned()),
                    span.range.start,
                )
            });
            if self.seen.insert((place, diagnostic.message.clone())) {
                self.diagnostics.push(diagnostic);
            }
        }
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
            let mut entry = message_at(&diagnostic.message, diagnostic.span.as_ref());
            entry["severity"] = json!(if diagnostic.severity == Severity::Error {
                "error"
            } else {
                "warning"
            });
            entry["hints"] = json!(diagnostic.hints);
            entry["related"] = diagnostic
                .related
                .iter()
                .map(|(span, label)| message_at(label, Some(span)))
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

fn message_at(message: &str, span: Option<&Span>) -> Value {
    let (line, column) = span.map(Span::line_column).unzip();
    let (end_line, end_column) = span
        .map(|it| it.source.span(it.range.end..it.range.end).line_column())
        .unzip();
    json!({
        "message": message,
        "file": span.map(|span| &span.source.name),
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
