//! Draws a diagnostic as rustc does.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Severity, Span};
use crate::words::{printable, printable_lines};

/// Characters of a source line shown on each side of the place.
const CONTEXT: usize = 70;
/// Characters of a message or hint, which may quote what the user wrote.
const LONGEST_MESSAGE: usize = 1_500;

impl Diagnostic {
    pub(crate) fn render(&self, colour: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let renderer = if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        }
        .term_width(4 * CONTEXT);
        let mut drawn = draw(
            &renderer,
            level,
            &self.message,
            self.span.as_ref(),
            &self.hints,
        );
        for (span, label) in &self.related {
            drawn = drawn + "\n" + &draw(&renderer, Level::NOTE, label, Some(span), &[]);
        }
        drawn
    }
}

fn draw(
    renderer: &Renderer,
    level: Level,
    title: &str,
    span: Option<&Span>,
    hints: &[String],
) -> String {
    let group =
        Group::with_title(level.primary_title(printable_lines(&shorten(title)).into_owned()));
    let hints = hints
        .iter()
        .map(|hint| Level::HELP.message(printable_lines(&shorten(hint)).into_owned()));
    let Some(span) = span else {
        return renderer.render(&[group.elements(hints)]);
    };

    let (line, column) = span.line_column();
    let (before, rest) = span.source.text.split_at(span.range.start);
    let before = before.rsplit('\n').next().unwrap_or_default();
    let rest = rest.split('\n').next().unwrap_or_default();
    let before = match before.char_indices().rev().nth(CONTEXT) {
        Some((at, _)) => format!("...{}", &before[at..]),
        None => before.to_owned(),
    };
    let (rest, more) = rest
        .char_indices()
        .nth(CONTEXT)
        .map_or((rest, ""), |(at, _)| (&rest[..at], "..."));
    let marked = before.len()..before.len() + span.range.len().min(rest.len());
    let file = printable(&span.source.name);
    let snippet = Snippet::source(format!("{before}{rest}{more}\n"))
        .path(file.as_str())
        .line_start(line)
        .annotation(AnnotationKind::Primary.span(marked));
    // The renderer counts columns in the clipped line, which is all that it sees.
    let place = |column: usize| format!("{file}:{line}:{column}\n");
    let drawn = renderer.render(&[group.element(snippet).elements(hints)]);
    drawn.replacen(&place(before.chars().count() + 1), &place(column), 1)
}

/// Drops the middle of a long text, so that both of its ends are kept.
fn shorten(text: &str) -> String {
    let length = text.chars().count();
    if length <= LONGEST_MESSAGE {
        return text.to_owned();
    }
    let head: String = text.chars().take(2 * CONTEXT).collect();
    let tail: String = text.chars().skip(length - 2 * CONTEXT).collect();
    format!("{head}...{tail}")
}

#[cfg(test)]
mod tests {
    use crate::diagnostic::{Diagnostic, Source};

    #[test]
    fn draws_place_line_and_hint() {
        let span = Source::new("a.board", "0 0\n0 CX 0\n").span(6..8);
        let drawn = Diagnostic::at(span, "unknown symbol")
            .suggest("CX", ["CU"])
            .render(false);
        insta::assert_snapshot!(drawn, @r"
        error: unknown symbol
         --> a.board:2:3
          |
        2 | 0 CX 0
          |   ^^
          |
          = help: did you mean `CU`?
        ");
    }

    #[test]
    fn clips_a_long_line_and_keeps_the_column() {
        let span = Source::new("a", &"x".repeat(100_000)).span(50_000..50_001);
        let drawn = Diagnostic::at(span, "here").render(false);
        assert!(drawn.contains("a:1:50001") && drawn.len() < 400, "{drawn}");
    }
}
