//! The pest parser for `grammar/board.pest`, and what its pairs mean as places in a source.

use std::ops::Range;

use pest::Parser;
use pest::iterators::Pair;

use super::model::Setting;
use crate::diagnostic::Span;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/board.pest"]
struct Grammar;

/// The rule's match at the start of the text.
pub(super) fn parse(rule: Rule, text: &str) -> Option<Pair<'_, Rule>> {
    Grammar::parse(rule, text).ok()?.next()
}

/// The two parts of a line such as `key: text`.
pub(super) fn halves(rule: Rule, line: &Span) -> Option<(Span, Span)> {
    let mut parts = parse(rule, line.text())?
        .into_inner()
        .map(|pair| place(line, &pair));
    parts.next().zip(parts.next())
}

/// Where a pair stands, given the span whose text was parsed.
pub(super) fn place(parsed: &Span, pair: &Pair<'_, Rule>) -> Span {
    let span = pair.as_span();
    part(parsed, span.start()..span.end())
}

/// A stretch of a span, by offsets within it.
pub(super) fn part(whole: &Span, range: Range<usize>) -> Span {
    whole
        .source
        .span(whole.range.start + range.start..whole.range.start + range.end)
}

pub(super) fn setting(parsed: &Span, pair: Pair<'_, Rule>) -> Option<Setting> {
    let mut parts = pair.into_inner().map(|pair| place(parsed, &pair));
    Some(Setting {
        name: parts.next()?,
        value: parts.next()?,
    })
}

/// The range within the quotes of a `quoted` match.
pub(super) fn inside_quotes(quoted: &str) -> Range<usize> {
    let quote = quoted.chars().next().map_or(0, char::len_utf8);
    quote..quoted.len() - quote
}

/// The span without the quotes around it, if it has any.
pub(super) fn unquoted(span: Span) -> Span {
    let text = span.text();
    let quoted = text.starts_with(['"', '\'', '“', '‘'])
        && parse(Rule::quoted, text).is_some_and(|q| q.as_str() == text);
    if quoted {
        part(&span, inside_quotes(text))
    } else {
        span
    }
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// The range without the spaces at its ends.
pub(super) fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    let head = text[range.clone()].trim_end_matches(is_space);
    let end = range.start + head.len();
    end - head.trim_start_matches(is_space).len()..end
}

/// From an offset to the end of its line.
pub(super) fn rest_of_line(text: &str, start: usize) -> Range<usize> {
    let length = text[start..].find('\n').unwrap_or(text.len() - start);
    start..start + length
}

/// Each line of the text, without its line end.
pub(super) fn line_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split_inclusive('\n').scan(0, |next, line| {
        let start = *next;
        *next += line.len();
        Some(start..start + line.trim_end_matches('\n').len())
    })
}

/// Whether the text has a word in it: three letters in a row, not all alike.
pub(super) fn is_prose(text: &str) -> bool {
    let is_word = |letters: &str| {
        let is_long_enough = letters.chars().nth(2).is_some();
        is_long_enough && letters.chars().any(|c| !letters.starts_with(c))
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Whether the line starts as `Level 2` or `; 17` does.
pub(super) fn is_caption(line: &str) -> bool {
    parse(Rule::caption, line.trim()).is_some()
}

/// Whether the line is an unbroken run of dashes, as under a title or between paragraphs.
pub(super) fn is_divider(line: &str) -> bool {
    let dashes = line.trim();
    dashes.len() >= 3 && dashes.bytes().all(|byte| byte == b'-')
}
