//! What YAML refuses or takes differently from how it looks, each with its cure.

use std::ops::Range;
use std::sync::Arc;

use super::quoting::{needs_escape, quoted};
use super::token::{Token, TokenKind};
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::limits::{MAX_NESTING, MAX_YAML_NODES};

/// The line that holds an offset, without its line end.
pub(super) fn line_around(text: &str, at: usize) -> Range<usize> {
    let start = text[..at].rfind('\n').map_or(0, |before| before + 1);
    let length_after = text[at..].find('\n').unwrap_or(text.len() - at);
    start..at + length_after
}

/// The value that the user seems to have meant from this offset on: up to a comment, or a comma or bracket not its own.
pub(super) fn meant_value(text: &str, start: usize) -> &str {
    const LONGEST: usize = 1_000;
    let rest = &text[start..];
    let (mut end, mut depth) = (0, 0);
    for (at, c) in rest.char_indices().take(LONGEST) {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        let ends_value = match c {
            '#' => rest[..at].ends_with(' '),
            ',' => depth <= 0,
            ']' | '}' => depth < 0,
            _ => false,
        };
        // The first character is the one that YAML stumbled on, so it is part of the value.
        if c == '\n' || (at > 0 && ends_value) {
            break;
        }
        end = at + c.len_utf8();
    }
    let value = rest[..end].trim_end();
    match value.split_once(": ") {
        // A symbol that is a key, as in a legend.
        Some((key, _)) if key.len() == 1 && !key.starts_with(char::is_alphanumeric) => key,
        _ if value.starts_with(',') => &value[..1],
        _ => value,
    }
}

pub(super) fn quote_it(value: &str) -> String {
    format!("put it in quotes: {}", quoted(value))
}

pub(super) fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::at(
        span,
        format!("this is nested more deeply than the limit of {MAX_NESTING} levels"),
    )
    .hint("look for brackets that are never closed, or give the inner part a name of its own")
}

pub(super) fn too_many_values(span: Span) -> Diagnostic {
    Diagnostic::at(
        span,
        format!("this file has more than the limit of {MAX_YAML_NODES} values"),
    )
    .hint("split it into several files")
}

/// Characters that YAML forbids, or takes for line ends though editors do not.
pub(super) fn unprintable(source: &Arc<Source>) -> Option<Diagnostic> {
    let (at, c) = source
        .text
        .char_indices()
        .find(|&(_, c)| needs_escape(c) && c != '\n' && c != '\t')?;
    let message = format!(
        "YAML does not allow the invisible character U+{:04X}",
        u32::from(c)
    );
    Some(
        Diagnostic::at(source.span(at..at + 1), message)
            .hint("delete it, and save the file as UTF-8"),
    )
}

pub(super) fn special_character(source: &Arc<Source>, at: usize) -> Diagnostic {
    let span = source.span(at..at + 1);
    if span.text() == ":" && source.text[..at].ends_with([']', '}']) {
        return key_is_not_text(span);
    }
    if source.text[at..].starts_with("```") {
        let error = Diagnostic::at(
            source.span(at..at + 3),
            "a Markdown code fence is not part of YAML",
        );
        return error.hint("delete this line, and the fence at the other end");
    }
    let message = format!(
        "`{}` has a meaning of its own in YAML, so it cannot start this text",
        span.text()
    );
    Diagnostic::at(span, message).hint(quote_it(meant_value(&source.text, at)))
}

pub(super) fn key_is_not_text(span: Span) -> Diagnostic {
    Diagnostic::at(
        span,
        "a key must be a name or a symbol, not a list or a map",
    )
    .hint("if the brackets are part of the key, put it in quotes")
}

pub(super) fn merge_key(span: Span) -> Diagnostic {
    Diagnostic::at(span, "YAML's `<<` does not merge maps here")
        .hint("write the keys out; to vary a whole rule set, use `extends`")
}

pub(super) fn key_twice(key: &str, again: Span, first: Span) -> Diagnostic {
    Diagnostic::at(again, format!("the key `{key}` is written twice"))
        .hint("join the two into one, or rename one; if they are separate items, start each with `- `")
        .related(first, "it is also written here")
}

pub(super) fn tag(source: &Arc<Source>, at: usize) -> Diagnostic {
    // `!!` starts the tags that programs write. A lone `!` is more likely a symbol, or a test's opposite.
    let word = source.text[at..]
        .split(char::is_whitespace)
        .next()
        .unwrap_or_default();
    if word.len() > 2 && word.starts_with("!!") {
        let message = format!("YAML's tags, such as `{word}`, are not read here");
        return Diagnostic::at(source.span(at..at + word.len()), message).hint(
            "delete it; from Python, write the file with `yaml.safe_dump`, and use lists and dicts",
        );
    }
    let problem = special_character(source, at);
    match &meant_value(&source.text, at)[1..] {
        test if test.starts_with(|c: char| c.is_alphabetic() || c == '(') => {
            problem.hint(format!("for the opposite of a test, write `not {test}`"))
        }
        _ => problem,
    }
}

/// A `---` with anything but comments after it.
pub(super) fn second_document(source: &Arc<Source>, at: usize) -> Option<Diagnostic> {
    let mut lines = source.text[at + 3..].lines().map(str::trim);
    lines
        .any(|line| !line.is_empty() && !line.starts_with('#'))
        .then(|| several_documents(source.span(at..at + 3)))
}

pub(super) fn several_documents(span: Span) -> Diagnostic {
    Diagnostic::at(
        span,
        "a second YAML document starts here, but a file holds only one",
    )
    .hint("delete this line, or move what follows it to a file of its own")
}

/// Checks a value without quotes. `at_comma` is whether a comma inside brackets ended it.
pub(super) fn in_plain(
    source: &Arc<Source>,
    range: Range<usize>,
    at_comma: bool,
) -> Option<Diagnostic> {
    const CURLY_QUOTES: [char; 5] = ['“', '”', '‘', '’', '„'];
    let value = &source.text[range.clone()];
    if value.starts_with(CURLY_QUOTES) && value.chars().count() > 1 {
        let cure = format!(
            "use straight quotes: {}",
            quoted(value.trim_matches(CURLY_QUOTES))
        );
        return Some(
            Diagnostic::at(
                source.span(range),
                "YAML does not take curly quotes for quotes",
            )
            .hint(cure),
        );
    }
    if value.starts_with(char::is_whitespace) {
        let span = source.span(range.start..range.start + 1);
        let problem = Diagnostic::at(span, "this looks like a space, but is another character");
        return Some(problem.hint(
            "replace it with an ordinary space; text copied from a web page often has these",
        ));
    }
    if at_comma && value.len() > 1 && value.matches('(').count() > value.matches(')').count() {
        let whole = meant_value(&source.text, range.start);
        let span = source.span(range.start..range.start + whole.len());
        let problem = Diagnostic::at(
            span,
            "inside `{ }` or `[ ]`, a comma ends the value, which cuts this one in two",
        );
        return Some(problem.hint(format!("quote this expression: {}", quoted(whole))));
    }
    None
}

/// Checks a `|` or `>` value, and the lines after it, under a key at column `parent`.
pub(super) fn in_block(
    source: &Arc<Source>,
    range: Range<usize>,
    parent: usize,
) -> Option<Diagnostic> {
    let text = &source.text;
    let sign = &text[range.start..=range.start];
    let Some((_, body)) = text[range.clone()].split_once('\n') else {
        let message =
            format!("`{sign}` starts a block of text in YAML, but no indented lines follow it");
        let cure = format!(
            "indent the lines below, or if this is the value, {}",
            quote_it(meant_value(text, range.start))
        );
        return Some(Diagnostic::at(source.span(range.start..range.start + 1), message).hint(cure));
    };
    // A line that is indented less than the block's first ends the block. If it starts with `#`, YAML says nothing.
    let mut at = range.end;
    for (index, line) in text[range.end..].split('\n').enumerate() {
        let row = line.trim_start_matches(' ');
        let column = line.len() - row.len();
        let span = || source.span(at + column..at + line.len());
        if row.starts_with('#') {
            let goes_on_the_drawing = index == 1 && body.trim_start().starts_with('#');
            if (column > parent || goes_on_the_drawing) && !reads_as_comment(row) {
                let message =
                    "this row is indented less than the first, so YAML takes it for a comment";
                return Some(
                    Diagnostic::at(span(), message).hint(state_the_indent(sign, column, parent)),
                );
            }
        } else if !row.trim().is_empty() {
            let message = "this line is indented less than the first line of its block";
            return (column > parent).then(|| {
                Diagnostic::at(span(), message).hint(state_the_indent(sign, column, parent))
            });
        }
        at += line.len() + 1;
    }
    None
}

fn state_the_indent(sign: &str, column: usize, parent: usize) -> String {
    match column.saturating_sub(parent) {
        spaces @ 1..=9 => format!(
            "write `{sign}{spaces}` in place of `{sign}`, to say how far the block is indented"
        ),
        _ => format!(
            "indent the whole block by two spaces, and write `{sign}2` in place of `{sign}`"
        ),
    }
}

/// Whether a line that starts with `#` has words in it, and is not closed as a drawn row is.
fn reads_as_comment(line: &str) -> bool {
    let is_word =
        |word: &str| word.chars().count() >= 2 && word.chars().any(|c| !word.starts_with(c));
    !line.trim_end().ends_with('#') && line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Where the `{` is, if this token is the word in something like `{dir}`, which YAML takes for a map.
pub(super) fn lone_word_in_braces(source: &Source, token: Token) -> Option<usize> {
    let range = token.range();
    let (before, after) = (&source.text[..range.start], &source.text[range.end..]);
    let is_word = source.text[range].chars().all(char::is_alphanumeric);
    (is_word && before.ends_with('{') && after.starts_with('}')).then(|| before.len() - 1)
}

/// Nothing stands where a value should, after this key, dash or anchor.
pub(super) fn no_value(source: &Arc<Source>, after: Token) -> Diagnostic {
    let span = source.span(after.range());
    let name = span.text().to_owned();
    let rest = &source.text[span.range.end..];
    let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
    let line = line.trim_start_matches([' ', ':']);
    if after.kind == TokenKind::Anchor {
        return special_character(source, span.range.start);
    }
    if let Some(at) = lone_word_in_braces(source, after) {
        return special_character(source, at);
    }
    if line.starts_with('#') {
        let at = span.range.end + rest.find('#').unwrap_or(0);
        let message = format!("`{name}` has no value, because `#` starts a comment in YAML");
        let cure = format!(
            "if this is the value, {}",
            quote_it(meant_value(&source.text, at))
        );
        return Diagnostic::at(source.span(at..at + 1), message).hint(cure);
    }
    let cure = if after.kind == TokenKind::Open {
        format!(
            "write an item after it or delete it; if the dash is the value, {}",
            quote_it("-")
        )
    } else if !after.is_key && name.contains(':') {
        format!(
            "put a space after the colon: `{}`",
            name.replacen(':', ": ", 1)
        )
    } else if !after.is_key {
        "inside `{ }` write `key: value`, and put quotes round a value that has a comma".to_owned()
    } else if below.starts_with(' ') && below.trim_start().starts_with("##") {
        format!("write `{name}: |2`, or YAML takes the rows below for comments")
    } else {
        "write a value after the colon, or indent the lines that belong to it, or delete the key"
            .to_owned()
    };
    Diagnostic::at(span, format!("`{name}` has no value")).hint(cure)
}
