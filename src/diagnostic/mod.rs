//! Errors and warnings, each with its place in a source.

mod place;
mod render;
mod source;

use std::fmt;

use crate::limits::FORMAT;

pub use place::Place;
pub(crate) use source::{Source, Span, require_size};

/// Whether a diagnostic stops the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// It does.
    Error,
    /// It does not, but something is probably not as it was meant.
    Warning,
}

/// One thing wrong in one place. The message says what; hints say what to change.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) span: Option<Span>,
    pub(crate) hints: Vec<String>,
    /// Other places that explain this one, each with a label.
    pub(crate) related: Vec<(Span, String)>,
}

impl Diagnostic {
    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where it is wrong, if that is in some text.
    pub fn place(&self) -> Option<Place> {
        self.span.as_ref().map(Place::of)
    }

    /// What to change.
    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    /// Other places that explain it, each with a label.
    pub fn notes(&self) -> impl Iterator<Item = (Place, &str)> {
        self.related
            .iter()
            .map(|(span, label)| (Place::of(span), label.as_str()))
    }

    /// An error that belongs to no place in a file.
    pub(crate) fn error(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            span: None,
            hints: vec![],
            related: vec![],
        }
    }

    pub(crate) fn at(span: Span, message: impl Into<String>) -> Self {
        Self {
            span: Some(span.in_file()),
            ..Self::error(message)
        }
    }

    pub(crate) fn warning(span: Span, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::at(span, message)
        }
    }

    /// `what` is a file of some kind, which says at `span` that it is newer than this release.
    pub(crate) fn later_format(span: Span, what: &str, format: u64) -> Self {
        Self::at(
            span,
            format!("this {what} is in format {format}, and this gridrules reads format {FORMAT}"),
        )
        .hint("install a later release of gridrules")
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    pub(crate) fn related(mut self, span: Span, label: impl Into<String>) -> Self {
        self.related.push((span.in_file(), label.into()));
        self
    }

    /// Adds "did you mean" if one of `known` is close to `written`, and otherwise lists them.
    pub(crate) fn suggest(
        self,
        written: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        const MOST_LISTED: usize = 24;
        let known: Vec<String> = known
            .into_iter()
            .map(|name| name.as_ref().to_owned())
            .collect();
        match closest(written, known.iter().map(String::as_str)) {
            Some(name) => self.hint(format!("did you mean `{name}`?")),
            None if known.is_empty() || known.len() > MOST_LISTED => self,
            None => self.hint(format!("the choices are `{}`", known.join("`, `"))),
        }
    }
}

/// As rustc draws it.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// The known name that `written` is most likely a slip for. Ties go to the first.
pub(crate) fn closest<'a>(
    written: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 80;
    let length = written.chars().count();
    if length > LONGEST_COMPARED {
        return None;
    }
    let written = written.to_lowercase();
    known
        .into_iter()
        .map(|name| (strsim::osa_distance(&written, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= (length + 1) / 3)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// Bad input: one or more problems, which display with their file, line and column.
#[derive(Clone)]
pub struct Error {
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// The result of anything that reads users' files or runs their rules.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// An error with a message and no place, such as a bot's own failure.
    pub fn new(message: impl Into<String>) -> Self {
        Diagnostic::error(message).into()
    }

    /// Each problem, with its place.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Adds a hint to the last problem.
    #[cfg(feature = "tools")]
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        if let Some(last) = self.diagnostics.last_mut() {
            last.hints.push(hint.into());
        }
        self
    }

    /// `Ok` if there are no diagnostics.
    pub(crate) fn unless_empty(diagnostics: Vec<Diagnostic>) -> Result<()> {
        if diagnostics.is_empty() {
            Ok(())
        } else {
            Err(Self { diagnostics })
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            diagnostics: vec![diagnostic],
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawn: Vec<String> = self.diagnostics.iter().map(ToString::to_string).collect();
        f.write_str(&drawn.join("\n\n"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
