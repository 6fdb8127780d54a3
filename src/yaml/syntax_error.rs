//! Says in a designer's words why `serde_yaml` could not parse a file.

use std::sync::Arc;

use super::token::{Token, TokenKind};
use super::traps::{self, line_around, meant_value, quote_it};
use crate::diagnostic::{Diagnostic, Source};

/// The offset at which parsing stopped.
pub(super) fn offset(source: &Arc<Source>, error: &serde_yaml::Error) -> usize {
    let at = error
        .location()
        .map_or(source.text.len(), |location| location.index());
    source.span(at..at).range.start
}

pub(super) fn explain(
    source: &Arc<Source>,
    tokens: &[Token],
    error: &serde_yaml::Error,
) -> Diagnostic {
    let at = offset(source, error);
    let earlier = &tokens[..tokens.partition_point(|token| token.range().start < at)];
    let failure = Failure {
        source,
        earlier,
        at,
        said: error.to_string(),
    };
    // libyaml names what it expected, not what the writer did. Each of these knows one slip by its signs.
    (failure.tab())
        .or_else(|| failure.quotes())
        .or_else(|| failure.colon())
        .or_else(|| failure.brackets())
        .or_else(|| failure.special_character())
        .unwrap_or_else(|| failure.layout())
}

struct Failure<'a> {
    source: &'a Arc<Source>,
    /// The tokens that start before the failure.
    earlier: &'a [Token],
    at: usize,
    /// libyaml's message.
    said: String,
}

impl Failure<'_> {
    fn error_at(&self, at: usize, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(self.source.span(at..at + 1), message)
    }

    fn rest(&self) -> &str {
        &self.source.text[self.at..]
    }

    fn line_start(&self) -> usize {
        line_around(&self.source.text, self.at).start
    }

    /// Where the construct that was being parsed starts, or else the start of the file.
    fn context(&self) -> usize {
        self.place_in_message().unwrap_or(0)
    }

    /// The offset that libyaml's message names at its end: `..., while parsing ... at line 3 column 7`.
    fn place_in_message(&self) -> Option<usize> {
        let (_, context) = self.said.split_once(", while ")?;
        let (_, place) = context.split_once(" at line ")?;
        let (line, column) = place.split_once(" column ")?;
        let (line, column): (usize, usize) = (line.parse().ok()?, column.parse().ok()?);
        let lines_above = self.source.text.split_inclusive('\n').take(line - 1);
        let line_start: usize = lines_above.map(str::len).sum();
        let (offset, _) = self.source.text[line_start..]
            .char_indices()
            .nth(column - 1)?;
        Some(line_start + offset)
    }

    fn tab(&self) -> Option<Diagnostic> {
        (self.rest().starts_with('\t') || self.said.contains("tab character")).then(|| {
            self.error_at(self.at, "YAML does not allow a tab here")
                .hint("indent with spaces, two a level")
        })
    }

    fn quotes(&self) -> Option<Diagnostic> {
        if self.said.contains("escape") || self.said.contains("hexdecimal") {
            let at = self.source.text[..self.at + usize::from(self.rest().starts_with('\\'))]
                .rfind('\\')?;
            let problem = self.error_at(
                at,
                "in double quotes, `\\` starts an escape, and YAML does not know this one",
            );
            return Some(problem.hint("write `\\\\` for a backslash, or use single quotes"));
        }
        // A quote left open runs on to the next one, and parsing fails just after that.
        let is_quoted = |token: &&Token| {
            matches!(
                token.kind,
                TokenKind::SingleQuoted | TokenKind::DoubleQuoted
            )
        };
        let last = self.earlier.iter().rev().take(2).find(is_quoted)?;
        let (range, text) = (last.range(), &self.source.text);
        let ends_on_this_line = range.end > self.line_start();
        if self.said.contains("quoted scalar")
            || (ends_on_this_line && text[range.clone()].contains('\n'))
        {
            let cure = format!(
                "end the text with another {}",
                &text[range.start..=range.start]
            );
            return Some(
                self.error_at(range.start, "this quote is never closed")
                    .hint(cure),
            );
        }
        let runs_on =
            self.rest().starts_with(|c: char| !",:]}".contains(c)) && !self.said.contains("flow");
        let follows_quote = text.get(range.end..self.at)?.trim().is_empty();
        if !(ends_on_this_line && runs_on && follows_quote) || last.is_key {
            return None;
        }
        let in_single_quotes = meant_value(text, range.start).replace('\'', "''");
        let problem = self.error_at(self.at, "the value goes on after its closing quote");
        Some(problem.hint(format!(
            "quote all of it or none of it: '{in_single_quotes}'"
        )))
    }

    fn colon(&self) -> Option<Diagnostic> {
        let last = self.earlier.last()?.range();
        let text = &self.source.text;
        if self.said.contains("could not find expected ':'") {
            return Some(self.colon_missing(self.context()));
        }
        if !self.said.contains("mapping values are not allowed")
            || (last.end < self.at && text[last.end..self.at].contains(':'))
        {
            return None;
        }
        let line = self.line_start();
        if last.start >= line {
            let problem = self.error_at(
                self.at,
                "a colon and a space start a new key, which cannot go here",
            );
            let cure = format!(
                "if the colon is part of the value, {}",
                quote_it(meant_value(text, last.start))
            );
            return Some(
                problem
                    .hint(cure)
                    .hint("if it is a key, give it a line of its own, or put `{ }` round it"),
            );
        }
        if text[line_around(text, last.start).start..last.start]
            .trim()
            .is_empty()
        {
            return Some(self.colon_missing(last.start));
        }
        let key = self.at - text[line..self.at].trim_start().len();
        let problem = Diagnostic::at(
            self.source.span(key..self.at),
            "this key is indented under one that has a value",
        );
        Some(problem.hint("line it up with the key above, or take away that key's value"))
    }

    fn colon_missing(&self, at: usize) -> Diagnostic {
        let line = &self.source.text[at..line_around(&self.source.text, at).end];
        if line.starts_with("//") || line.starts_with("/*") {
            let message = format!("`{}` does not start a comment in YAML or JSON", &line[..2]);
            return Diagnostic::at(self.source.span(at..at + 2), message)
                .hint("start the line with `#`, or delete it");
        }
        let cure = match line.split_once([':', '=']) {
            Some((key, value)) => format!("write a colon and then a space: `{}: {}`", key.trim(), value.trim()),
            None => "put a colon after the key; or, if this goes on from the line above, indent it further".to_owned(),
        };
        Diagnostic::at(
            self.source.span(at..at + line.len()),
            "expected `key: value` on this line",
        )
        .hint(cure)
    }

    fn brackets(&self) -> Option<Diagnostic> {
        let text = &self.source.text;
        let last = self.earlier.last()?;
        let gap = text.get(last.range().end..self.at).unwrap_or_default();
        if !self.said.contains("flow") && !self.said.contains("unexpected ':'") {
            return None;
        }
        if self.rest().starts_with(['[', '{']) && last.kind == TokenKind::Plain && gap.is_empty() {
            let problem = self.error_at(
                self.at,
                "inside `{ }` or `[ ]`, a value with brackets in it needs quotes",
            );
            return Some(problem.hint(quote_it(meant_value(text, last.range().start))));
        }
        if let Some(at) = self.comment_that_hides_a_bracket() {
            let problem = self.error_at(
                at,
                "`#` starts a comment in YAML, which hides the rest of this line",
            );
            return Some(problem.hint(format!(
                "if this is the value, {}",
                quote_it(meant_value(text, at))
            )));
        }
        let closer = if self.said.contains("or ']'") {
            ']'
        } else {
            self.said.contains("or '}'").then_some('}')?
        };
        let opener = self.context();
        if self.rest().starts_with([']', '}']) {
            let problem = self
                .error_at(self.at, format!("expected `{closer}` here"))
                .hint("close brackets in the reverse of the order they were opened");
            return Some(problem.related(self.source.span(opener..opener + 1), "to close this"));
        }
        let count = |signs: [char; 2]| text[opener..].matches(signs).count();
        if count(['[', '{']) > count([']', '}']) {
            return Some(
                self.error_at(opener, "this bracket is never closed")
                    .hint(format!("add a `{closer}`")),
            );
        }
        let problem = self.error_at(
            self.at,
            format!("expected a comma or `{closer}` before this"),
        );
        Some(problem.hint(
            "put commas between items, and quotes round a value that has a colon or a bracket",
        ))
    }

    fn comment_that_hides_a_bracket(&self) -> Option<usize> {
        self.earlier.iter().rev().take(3).find_map(|token| {
            let after_token = &self.source.text[token.range().end..];
            let rest = after_token.trim_start_matches([' ', ':', ',']);
            let comment = rest.lines().next().filter(|line| line.starts_with('#'))?;
            comment
                .contains([']', '}'])
                .then_some(self.source.text.len() - rest.len())
        })
    }

    fn special_character(&self) -> Option<Diagnostic> {
        if self.said.contains("unknown anchor") {
            let problem = self.error_at(
                self.at,
                "`*` copies a value marked with `&`, but none above has this name",
            );
            return Some(problem.hint(format!(
                "if this is the value, {}",
                quote_it(meant_value(&self.source.text, self.at))
            )));
        }
        let at = if self.said.contains("an alias")
            || self.said.contains("an anchor")
            || self.said.contains("directive")
        {
            self.context()
        } else {
            self.at
        };
        let before = self.source.text[line_around(&self.source.text, at).start..at].trim_end();
        let starts_a_value = before.is_empty() || before.ends_with([':', '-', ',', '[', '{']);
        let is_special = match self.source.text[at..].chars().next()? {
            '-' | ']' | '}' => before.ends_with([':', ',']),
            c => "@`%*&|>,?:!".contains(c),
        };
        (starts_a_value && is_special).then(|| traps::special_character(self.source, at))
    }

    fn layout(&self) -> Diagnostic {
        let before = self.source.text[self.line_start()..self.at].trim();
        if let Some(at) = self
            .earlier
            .last()
            .and_then(|&last| traps::lone_word_in_braces(self.source, last))
        {
            traps::special_character(self.source, at)
        } else if self.rest().trim().is_empty() {
            let end = self.source.text.trim_end().len();
            self.error_at(end, "the file ends too soon")
                .hint("look for a bracket or quote that is never closed")
        } else if before.is_empty() && !self.rest().starts_with([']', '}']) {
            self.error_at(self.at, "this line does not fit with the ones above it")
                .hint("keys of one map, and dashes of one list, must start in the same column, and cannot be mixed")
                .hint("an indented line needs a heading above it that ends in `:` and is not commented out")
        } else {
            self.error_at(self.at, "YAML does not expect this here")
                .hint("look for a stray bracket or comma; if this is part of a value, put the whole value in quotes")
        }
    }
}
