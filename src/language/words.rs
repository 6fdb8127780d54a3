//! The words of an expression that may be unfinished, and what is expected at each.

use std::ops::Range;

use super::manual::{self, leading_word};
use crate::syntax::expression::{Word as ClauseWord, is_name};

#[derive(Clone, Debug)]
pub(super) struct Word {
    /// In the file.
    pub range: Range<usize>,
    pub class: Class,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Class {
    Name(Expected),
    /// A name after a dot, with the word before the dot.
    Member(Range<usize>),
    Function,
    /// It joins values, or stands where only such a word can.
    Keyword,
    Number,
    Operator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    Value,
    Tiles,
    Pieces,
    /// Kinds of either sort, or `cell`.
    Set,
    SetOrValue,
    /// Values, or the names of sets of directions.
    Directions,
    Actions,
}

impl Expected {
    /// From the manual's word in capitals.
    pub fn of(placeholder: &str) -> Self {
        match placeholder {
            "TILE" | "TILES" => Self::Tiles,
            "KIND" | "PIECES" => Self::Pieces,
            "SET" | "KINDS" => Self::Set,
            "DIRECTIONS" => Self::Directions,
            "ACTIONS" => Self::Actions,
            _ => Self::Value,
        }
    }
}

/// The whole expression, or a bracket in it.
struct Level<'a> {
    function: Option<&'a str>,
    argument: usize,
    expected: Expected,
}

impl<'a> Level<'a> {
    /// Goes on after a comma or a keyword, or just inside the bracket.
    fn expect_after(&mut self, keyword: Option<&str>) {
        let calls = manual::RULES.calls();
        let calls = calls.filter(|call| Some(leading_word(call)) == self.function);
        let placeholders = calls.filter_map(|call| {
            let inside = call.split(['(', ')']).nth(1)?;
            let mut words = inside.split(", ").nth(self.argument)?.split(' ');
            if let Some(keyword) = keyword {
                words.find(|word| *word == keyword)?;
            }
            words.next()
        });
        let of_walks = manual::RULES.walks().filter_map(|walk| {
            let (words, placeholder) = walk.rsplit_once(' ')?;
            (Some(words) == keyword).then_some(placeholder)
        });
        let either = |one, other| match one == other {
            true => one,
            false => Expected::SetOrValue,
        };
        let expected = placeholders
            .chain(of_walks)
            .map(Expected::of)
            .reduce(either);
        self.expected = expected.unwrap_or(Expected::Value);
    }
}

pub(super) fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || is_mark(character)
}

/// Such as an accent that is a character of its own.
fn is_mark(character: char) -> bool {
    !character.is_ascii() && is_name(&format!("a{character}"))
}

/// Each run of the characters of a name in a stretch of the file, and each other character that is not blank.
pub(super) fn tokens(file: &str, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut at = within.start;
    std::iter::from_fn(move || {
        let mut rest = file[at..within.end].trim_start();
        // The escapes of a quoted value that stand for blanks.
        while let Some(later) = rest.strip_prefix("\\n").or(rest.strip_prefix("\\t")) {
            rest = later.trim_start();
        }
        let name_length = rest.find(|it| !is_in_name(it)).unwrap_or(rest.len());
        let start = within.end - rest.len();
        at = start + name_length.max(rest.chars().next()?.len_utf8());
        Some(start..at)
    })
}

pub(super) fn expression(file: &str, within: Range<usize>, expected: Expected) -> Vec<Word> {
    let tokens = Vec::from_iter(tokens(file, within));
    let text = |index: usize| tokens.get(index).map_or("", |it| &file[it.clone()]);
    let mut level = Level {
        function: None,
        argument: 0,
        expected,
    };
    let (mut outer_levels, mut words) = (vec![], Vec::<Word>::new());
    let mut follows_value = false;
    for (index, range) in tokens.iter().enumerate() {
        let (token, previous) = (text(index), text(index.wrapping_sub(1)));
        let follows_keyword = words.last().is_some_and(|it| it.class == Class::Keyword);
        let class = match token {
            "(" => {
                let is_call = words.last().is_some_and(|it| it.class == Class::Function);
                let mut inner = Level {
                    function: is_call.then_some(previous),
                    argument: 0,
                    expected: level.expected,
                };
                if is_call {
                    inner.expect_after(None);
                }
                outer_levels.push(std::mem::replace(&mut level, inner));
                Class::Operator
            }
            ")" => {
                level = outer_levels.pop().unwrap_or(level);
                Class::Operator
            }
            "," => {
                level.argument += 1;
                level.expect_after(None);
                Class::Operator
            }
            _ if token.starts_with(|it: char| it.is_ascii_digit()) => Class::Number,
            _ if !token.starts_with(is_in_name) => Class::Operator,
            "is" if !follows_value && text(index + 1) == "(" => Class::Function,
            "or" => Class::Keyword,
            _ if follows_keyword && is_one_keyword(previous, token) => Class::Keyword,
            "highest" | "lowest" if index == 0 && tokens.len() > 1 => Class::Keyword,
            _ if follows_value || !is_name(token) => {
                level.expect_after(Some(token));
                Class::Keyword
            }
            _ if text(index + 1) == "(" => Class::Function,
            _ if previous == "." && index >= 2 => Class::Member(tokens[index - 2].clone()),
            _ => Class::Name(level.expected),
        };
        follows_value =
            token == ")" || matches!(class, Class::Name(_) | Class::Member(_) | Class::Number);
        let range = range.clone();
        words.push(Word { range, class });
    }
    words
}

/// As in `linked to`.
fn is_one_keyword(first: &str, second: &str) -> bool {
    let mut pairs = ClauseWord::ALL.iter().map(|it| it.text().split_once(' '));
    pairs.any(|it| it == Some((first, second)))
}
