//! Maps a stretch of a value back to the file, through quotes, escapes, indentation and folded lines.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::scan::{Kind, Token};
use super::surrogates::{SURROGATE_PAIR_BYTES, surrogate_pair};
use crate::diagnostic::Source;

pub(super) fn excerpt(file: &Arc<Source>, token: Token, value: &str) -> Arc<Source> {
    let (name, file) = (file.name.clone(), Arc::clone(file));
    let body = body(&file.text, token);
    if file.text.get(body.clone()) == Some(value) {
        let start = body.start;
        return Source::embedded(name, value, move |range| {
            file.span(start + range.start..start + range.end)
        });
    }
    let (copy, shifts) = (value.to_owned(), OnceLock::new());
    Source::embedded(name, value, move |range| {
        let shifts = shifts.get_or_init(|| align(&file.text, body.clone(), token.kind, &copy));
        let in_file = |at: usize| {
            let (from, to) = shifts[shifts.partition_point(|&(from, _)| from <= at) - 1];
            (to + at - from).min(body.end)
        };
        let span = file.span(in_file(range.start)..in_file(range.end));
        match span.text().trim_end().len() {
            0 => span,
            length => file.span(span.range.start..span.range.start + length),
        }
    })
}

/// The token without its quotes or its `|` line.
fn body(text: &str, token: Token) -> Range<usize> {
    let Range { start, end } = token.range();
    match token.kind {
        Kind::Single | Kind::Double => start + 1..end - 1,
        Kind::Block { .. } => text[start..end].find('\n').map_or(end, |at| start + at + 1)..end,
        _ => start..end,
    }
}

/// Pairs of offsets in the value and in the file, from the start and wherever the distance between them changes.
fn align(text: &str, body: Range<usize>, kind: Kind, value: &str) -> Vec<(usize, usize)> {
    let mut shifts = vec![(0, body.start)];
    let mut note = |from: usize, to: usize| {
        if shifts
            .last()
            .is_none_or(|&(last_from, last_to)| last_to + from != to + last_from)
        {
            shifts.push((from, to));
        }
    };
    let mut written = Written {
        text: &text[..body.end],
        at: body.start,
        kind,
    }
    .peekable();
    let mut end = body.start;
    for (from, wanted) in value.char_indices() {
        let is_wanted = |c: char| c == wanted || (c, wanted) == ('\n', ' ');
        while written
            .next_if(|&(_, c)| c.is_whitespace() && !is_wanted(c))
            .is_some()
        {}
        match written.next_if(|&(_, c)| is_wanted(c) || !wanted.is_whitespace()) {
            Some((range, _)) => {
                note(from, range.start);
                end = range.end;
            }
            None => note(from, end),
        }
    }
    note(value.len(), end);
    shifts
}

/// The characters that a scalar spells, each with its stretch of the file. Indentation is left out.
struct Written<'a> {
    text: &'a str,
    at: usize,
    kind: Kind,
}

impl Iterator for Written<'_> {
    type Item = (Range<usize>, char);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if self.text[..self.at].ends_with('\n') {
                let most = if let Kind::Block { indent } = self.kind {
                    indent as usize
                } else {
                    usize::MAX
                };
                self.at += self.text[self.at..]
                    .bytes()
                    .take(most)
                    .take_while(|b| b" \t".contains(b))
                    .count();
            }
            let rest = &self.text[self.at..];
            let (length, spelt) = match (self.kind, rest.chars().next()?) {
                (Kind::Single, '\'') => (2, Some('\'')),
                (Kind::Double, '\\') => escape(rest),
                (_, c) => (c.len_utf8(), Some(c)),
            };
            let start = self.at;
            self.at = (start + length).min(self.text.len());
            if let Some(c) = spelt {
                return Some((start..self.at, c));
            }
        }
    }
}

/// The length of the escape that `text` starts with, and the character it stands for, if any.
fn escape(text: &str) -> (usize, Option<char>) {
    if let Some(c) = surrogate_pair(text) {
        return (SURROGATE_PAIR_BYTES, Some(c));
    }
    let coded = |length: usize| {
        let code = text
            .get(2..length)
            .and_then(|digits| u32::from_str_radix(digits, 16).ok());
        (length, code.and_then(char::from_u32))
    };
    match text[1..].chars().next() {
        Some('x') => coded(4),
        Some('u') => coded(6),
        Some('U') => coded(10),
        Some('\n') | None => (2, None),
        Some(letter) => {
            let mut spaces = "ntrvf_NLP"
                .chars()
                .zip("\n\t\r\x0b\x0c\u{a0}\u{85}\u{2028}\u{2029}".chars());
            (
                1 + letter.len_utf8(),
                Some(
                    spaces
                        .find(|&(name, _)| name == letter)
                        .map_or(letter, |(_, c)| c),
                ),
            )
        }
    }
}
