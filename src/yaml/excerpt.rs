//! Maps a stretch of a value back to the file, through quotes, escapes, indentation and folded lines.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::surrogates::{SURROGATE_PAIR_BYTES, surrogate_pair};
use super::token::{Token, TokenKind};
use crate::diagnostic::Source;

pub(super) fn excerpt(file: &Arc<Source>, token: Token, value: &str) -> Arc<Source> {
    let (name, file) = (file.name.clone(), Arc::clone(file));
    let body = token.body(&file.text);
    if file.text.get(body.clone()) == Some(value) {
        let start = body.start;
        return Source::embedded(name, value, move |range| {
            file.span(start + range.start..start + range.end)
        });
    }
    // Most values never have an error, so they are lined up with the file only when one is asked for.
    let (copy, shifts) = (value.to_owned(), OnceLock::new());
    Source::embedded(name, value, move |range| {
        let shifts = shifts.get_or_init(|| align(&file.text, body.clone(), token.kind, &copy));
        let in_file = |at: usize| {
            let later = shifts.partition_point(|shift| shift.in_value <= at);
            let shift = shifts[later - 1];
            (shift.in_file + at - shift.in_value).min(body.end)
        };
        let span = file.span(in_file(range.start)..in_file(range.end));
        match span.text().trim_end().len() {
            0 => span,
            length => file.span(span.range.start..span.range.start + length),
        }
    })
}

/// The offsets of one character.
#[derive(Clone, Copy)]
struct Shift {
    in_value: usize,
    in_file: usize,
}

/// The offsets at the start, and wherever the distance between them changes.
fn align(text: &str, body: Range<usize>, kind: TokenKind, value: &str) -> Vec<Shift> {
    let mut shifts = vec![Shift {
        in_value: 0,
        in_file: body.start,
    }];
    let mut note = |in_value: usize, in_file: usize| {
        let last = shifts[shifts.len() - 1];
        if last.in_file + in_value != in_file + last.in_value {
            shifts.push(Shift { in_value, in_file });
        }
    };
    let written = Written {
        text: &text[..body.end],
        at: body.start,
        kind,
    };
    let mut written = written.peekable();
    let mut matched_up_to = body.start;
    for (in_value, wanted) in value.char_indices() {
        // Folding turns a line end into a space, and drops the spaces around it.
        let is_wanted = |c: char| c == wanted || (c, wanted) == ('\n', ' ');
        let was_dropped = |&(_, c): &(_, char)| c.is_whitespace() && !is_wanted(c);
        while written.next_if(was_dropped).is_some() {}
        match written.next_if(|&(_, c)| is_wanted(c) || !wanted.is_whitespace()) {
            Some((range, _)) => {
                note(in_value, range.start);
                matched_up_to = range.end;
            }
            None => note(in_value, matched_up_to),
        }
    }
    note(value.len(), matched_up_to);
    shifts
}

/// The characters that a scalar spells, each with its stretch of the file. Indentation is left out.
struct Written<'a> {
    text: &'a str,
    at: usize,
    kind: TokenKind,
}

impl Written<'_> {
    fn skip_indentation(&mut self) {
        let most = match self.kind {
            TokenKind::Block { indent } => indent as usize,
            _ => usize::MAX,
        };
        let line = self.text[self.at..].bytes();
        self.at += line.take(most).take_while(|it| b" \t".contains(it)).count();
    }
}

impl Iterator for Written<'_> {
    type Item = (Range<usize>, char);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if self.text[..self.at].ends_with('\n') {
                self.skip_indentation();
            }
            let rest = &self.text[self.at..];
            let (length, spelt) = match (self.kind, rest.chars().next()?) {
                (TokenKind::SingleQuoted, '\'') => (2, Some('\'')),
                (TokenKind::DoubleQuoted, '\\') => escape(rest),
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
        Some(letter) => (1 + letter.len_utf8(), Some(escaped_character(letter))),
    }
}

/// Only spaces matter for lining up, so any other escape may stand for its letter.
fn escaped_character(letter: char) -> char {
    match letter {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'v' => '\x0b',
        'f' => '\x0c',
        '_' => '\u{a0}',
        'N' => '\u{85}',
        'L' => '\u{2028}',
        'P' => '\u{2029}',
        other => other,
    }
}
