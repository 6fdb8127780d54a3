//! Explains what cannot be read as a move.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source};

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

pub(super) struct Mistakes<'a> {
    pub source: &'a Arc<Source>,
    pub actions: &'a [&'a str],
}

impl<'a> Mistakes<'a> {
    fn error(&self, range: Range<usize>, message: String) -> Diagnostic {
        Diagnostic::at(self.source.span(range), message)
    }

    pub fn unknown_action(&self, range: Range<usize>) -> Diagnostic {
        let word = &self.source.text[range.clone()];
        let after = self.source.text[range.end..].trim_start();
        if after.starts_with('=') {
            return self.unexpected(self.source.text.len() - after.len());
        }
        let problem = self.error(range, format!("unknown action `{word}`"));
        match self.one_way_to_split(word) {
            Some(names) => problem.hint(format!(
                "put spaces between actions, as in `{}`",
                names.join(" ")
            )),
            None => problem.suggest(word, self.actions),
        }
    }

    /// The actions that spell a word, taking the longest each time. Only for a hint: there may be other ways.
    fn one_way_to_split(&self, mut word: &str) -> Option<Vec<&'a str>> {
        const MOST_SHOWN: usize = 12;
        let mut names = vec![];
        while !word.is_empty() && names.len() < MOST_SHOWN {
            let starts = |name: &&str| {
                word.get(..name.len())
                    .is_some_and(|start| start.eq_ignore_ascii_case(name))
            };
            let name = self
                .actions
                .iter()
                .copied()
                .filter(starts)
                .max_by_key(|name| name.len())?;
            word = &word[name.len()..];
            names.push(name);
        }
        Some(names)
    }

    /// The error for whatever stands at this offset.
    pub fn unexpected(&self, at: usize) -> Diagnostic {
        let rest = &self.source.text[at..];
        let first = rest.chars().next().unwrap_or(' ');
        let follows_a_move = !self.source.text[..at].ends_with(is_separator) && at > 0;
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            let example = format!(
                "{}{}",
                &rest[..digits],
                self.actions.first().unwrap_or(&"(...)")
            );
            let cure = format!(
                "a count goes straight before an action or a group, with no space, as in `{example}`"
            );
            return self
                .error(at..at + digits, "this count repeats nothing".into())
                .hint(cure);
        }
        let cure = match first {
            '@' => "a number goes last, straight after its action, as in `ACTION@40`",
            ':' => "pick a piece with no spaces, as in `ACTION:2`, `ACTION:#2` or `ACTION:KIND`",
            '[' | ']' => {
                "a cell is two whole numbers, straight after its action, as in `ACTION[3,4]`"
            }
            '=' => "an answer has no spaces, as in `QUESTION=yes`",
            _ if follows_a_move && first.is_alphabetic() => "put a space before the next move",
            _ => "write the names of actions, with spaces or commas between them",
        };
        self.error(
            at..at + 1,
            format!("`{}` does not belong here in a move", first.escape_debug()),
        )
        .hint(cure)
    }
}
