//! A diagnostic as a front sees it.

use std::ops::Range;

use super::source::Span;

/// A stretch of a file, or of other text that has a name, such as `--set`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The path as it was given, or a name such as `<built-in>/rules/NAME.yaml`.
    pub file: String,
    /// The line and column where it starts, both from 1, with columns in characters.
    pub start: (usize, usize),
    /// Likewise, just past where it ends.
    pub end: (usize, usize),
    /// Offsets in the text as UTF-8, with no BOM and with `\n` for each line end.
    pub bytes: Range<usize>,
}

impl Place {
    pub(super) fn of(span: &Span) -> Self {
        let end = span.source.span(span.range.end..span.range.end);
        Self {
            file: span.source.name.clone(),
            start: span.line_column(),
            end: end.line_column(),
            bytes: span.range.clone(),
        }
    }
}
