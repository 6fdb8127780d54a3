//! Parses moves as players write them, with counts and groups expanded.

mod mistakes;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use pest::Parser;
use pest::iterators::Pairs;

use self::mistakes::{Mistakes, is_separator};
use crate::diagnostic::{Diagnostic, Source};
use crate::grid::Point;
use crate::limits::{MAX_MOVES, MAX_NESTING};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/moves.pest"]
struct Grammar;

type Result<T> = std::result::Result<T, Diagnostic>;

/// One move. Ranges are in bytes of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    /// `action` is an index into the names given to [`parse`].
    Action {
        action: usize,
        target: Option<Target>,
        /// The cell that follows the target.
        to: Option<Point>,
        number: Option<i32>,
        range: Range<usize>,
    },
    /// `question=answer`.
    Answer {
        question: Range<usize>,
        answer: Range<usize>,
    },
    /// A lone `-`.
    Nothing(Range<usize>),
}

/// What an action picks: `:2`, `:#2`, `:red` or `[3,4]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// The number in a piece's symbol, or else its id.
    Piece(u32),
    Id(u32),
    Kind(Range<usize>),
    Cell(Point),
}

pub(crate) fn parse(source: &Arc<Source>, actions: &[&str]) -> Result<Vec<Written>> {
    let mut reader = Reader {
        source,
        actions,
        known: HashMap::new(),
        moves: vec![],
        groups: vec![],
        at: 0,
    };
    // Each word is a move at least, and counting words is far quicker than parsing them.
    let words = source
        .text
        .split(|c| is_separator(c) || c == '(' || c == ')');
    let mut moves = words.filter(|word| *word == "-" || word.contains(char::is_alphabetic));
    if moves.nth(MAX_MOVES).is_some() {
        return Err(reader.too_many(0..source.text.len()));
    }
    while reader.at < source.text.len() {
        let rest = &source.text[reader.at..];
        let Ok(parts) = Grammar::parse(Rule::next, rest) else {
            let start = source.text.len() - rest.trim_start_matches(is_separator).len();
            return Err(reader.mistakes().unexpected(start));
        };
        reader.token(parts)?;
    }
    match reader.groups.pop() {
        Some(group) => Err(reader
            .error(group.range, "this bracket is never closed")
            .hint("add a `)`")),
        None => Ok(reader.moves),
    }
}

/// An open bracket.
struct Group {
    times: usize,
    /// The index of its first move.
    first: usize,
    range: Range<usize>,
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    actions: &'a [&'a str],
    /// Spellings that were slow to look up.
    known: HashMap<&'a str, usize>,
    moves: Vec<Written>,
    groups: Vec<Group>,
    at: usize,
}

impl<'a> Reader<'a> {
    fn text(&self, range: Range<usize>) -> &'a str {
        &self.source.text[range]
    }

    fn error(&self, range: Range<usize>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(self.source.span(range), message)
    }

    fn mistakes(&self) -> Mistakes<'a> {
        Mistakes {
            source: self.source,
            actions: self.actions,
        }
    }

    fn number<T: FromStr>(&self, range: Range<usize>) -> Result<T> {
        let too_big = |_| {
            self.error(range.clone(), "this number is too big")
                .hint("check it for extra digits")
        };
        self.text(range.clone()).trim().parse().map_err(too_big)
    }

    fn token(&mut self, parts: Pairs<'_, Rule>) -> Result<()> {
        let start = self.at;
        let (mut count, mut word, mut target, mut number) = (None, None, None, None);
        let mut to = None;
        for part in parts {
            let range = start + part.as_span().start()..start + part.as_span().end();
            self.at = range.end;
            match part.as_rule() {
                Rule::count => count = Some(range),
                Rule::word => word = Some(range),
                Rule::open => self.open(count.take(), range)?,
                Rule::close => self.close(range)?,
                Rule::nothing => self.add(Written::Nothing(range.clone()), None, range)?,
                Rule::piece => target = Some(Target::Piece(self.number(range)?)),
                Rule::id => target = Some(Target::Id(self.number(range)?)),
                Rule::kind => target = Some(Target::Kind(range)),
                Rule::number => number = Some(self.number(range.start + 1..range.end)?),
                rule @ (Rule::cell | Rule::destination) => {
                    let spans = part.into_inner().map(|coordinate| coordinate.as_span());
                    let numbers =
                        spans.map(|span| self.number(start + span.start()..start + span.end()));
                    let numbers = numbers.collect::<Result<Vec<u16>>>()?;
                    let at = Point::from([numbers[0], numbers[1]]);
                    match rule {
                        Rule::cell => target = Some(Target::Cell(at)),
                        _ => to = Some(at),
                    }
                }
                Rule::answer => {
                    let question = word.take().unwrap_or_default();
                    let answer = range.start + 1..range.end;
                    self.add(Written::Answer { question, answer }, count.take(), range)?;
                }
                _ => {}
            }
        }
        word.map_or(Ok(()), |word| self.word(count, word, (target, to), number))
    }

    /// Reads one action, or a run of one-letter actions, of which the last takes the target and the number.
    fn word(
        &mut self,
        mut count: Option<Range<usize>>,
        word: Range<usize>,
        (target, to): (Option<Target>, Option<Point>),
        number: Option<i32>,
    ) -> Result<()> {
        let (text, end) = (self.text(word.clone()), self.at);
        let next = self.source.text[end..].chars().next();
        if next.is_some_and(|c| !is_separator(c) && c != '(' && c != ')') {
            return Err(self.mistakes().unexpected(end));
        }
        if let Some(action) = self.find(text) {
            let range = word.start..end;
            let written = Written::Action {
                action,
                target,
                to,
                number,
                range,
            };
            return self.add(written, count, word);
        }
        // Only if every action is one letter can a word be cut up in just one way.
        let is_one_letter = |name: &&str| name.chars().count() == 1;
        if self.actions.is_empty() || !self.actions.iter().all(is_one_letter) {
            return Err(self.mistakes().unknown_action(word));
        }
        for (at, letter) in text.char_indices() {
            let range = word.start + at..word.start + at + letter.len_utf8();
            if letter.is_ascii_digit() {
                count = Some(count.map_or(range.start, |count| count.start)..range.end);
                continue;
            }
            let action = self
                .find(self.text(range.clone()))
                .ok_or_else(|| self.mistakes().unknown_action(range.clone()))?;
            let is_last = range.end == word.end;
            let written = Written::Action {
                action,
                target: target.clone().filter(|_| is_last),
                to: to.filter(|_| is_last),
                number: number.filter(|_| is_last),
                range: range.start..if is_last { end } else { range.end },
            };
            self.add(written, count.take(), range)?;
        }
        // In `r2(dull)`, the grammar took the group's count for the end of the word.
        match count {
            Some(count) if next == Some('(') && end == word.end => {
                self.at += 1;
                self.open(Some(count), end..end + 1)
            }
            Some(count) => Err(self.mistakes().unexpected(count.start)),
            None => Ok(()),
        }
    }

    /// The action with this name, in either case.
    fn find(&mut self, name: &'a str) -> Option<usize> {
        const QUICK_TO_SCAN: usize = 32;
        if let Some(&action) = self.known.get(name) {
            return Some(action);
        }
        let lowercase = |text: &'a str| text.chars().flat_map(char::to_lowercase);
        let same = |action: &&'a str| match name.is_ascii() {
            true => action.eq_ignore_ascii_case(name),
            false => lowercase(action).eq(lowercase(name)),
        };
        let action = self.actions.iter().position(same)?;
        if action > QUICK_TO_SCAN || !name.is_ascii() {
            self.known.insert(name, action);
        }
        Some(action)
    }

    fn times(&self, count: Option<Range<usize>>) -> Result<usize> {
        let Some(count) = count else { return Ok(1) };
        match self.text(count.clone()).parse() {
            Ok(0) => Err(self
                .error(count, "a count must be at least 1")
                .hint("delete it, and what it repeats")),
            times => Ok(times.unwrap_or(usize::MAX)),
        }
    }

    fn add(
        &mut self,
        written: Written,
        count: Option<Range<usize>>,
        range: Range<usize>,
    ) -> Result<()> {
        self.moves.push(written);
        let times = self.times(count.clone())?;
        self.repeat(Group {
            times,
            first: self.moves.len() - 1,
            range: count.unwrap_or(range),
        })
    }

    fn open(&mut self, count: Option<Range<usize>>, range: Range<usize>) -> Result<()> {
        if self.groups.len() >= MAX_NESTING {
            let message =
                format!("groups are nested more deeply than the limit of {MAX_NESTING} levels");
            return Err(self
                .error(range, message)
                .hint("write the inner groups out"));
        }
        self.groups.push(Group {
            times: self.times(count)?,
            first: self.moves.len(),
            range,
        });
        Ok(())
    }

    fn close(&mut self, range: Range<usize>) -> Result<()> {
        match self.groups.pop() {
            Some(group) if group.first < self.moves.len() => self.repeat(group),
            Some(group) => Err(self
                .error(group.range, "this group is empty")
                .hint("put moves in it, or delete it")),
            None => Err(self
                .error(range, "this bracket closes nothing")
                .hint("delete it, or add a `(` before it")),
        }
    }

    fn repeat(&mut self, group: Group) -> Result<()> {
        let once = group.first..self.moves.len();
        if once.len().saturating_mul(group.times) > MAX_MOVES.saturating_sub(group.first) {
            return Err(self.too_many(group.range));
        }
        for _ in 1..group.times {
            self.moves.extend_from_within(once.clone());
        }
        Ok(())
    }

    fn too_many(&self, range: Range<usize>) -> Diagnostic {
        let message = format!("this makes more than the limit of {MAX_MOVES} moves");
        self.error(range, message)
            .hint("use smaller counts, or fewer moves")
    }
}
