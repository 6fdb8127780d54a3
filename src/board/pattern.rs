//! A symbol as a rule set writes it, such as `#` or `C{dir}`.

use super::syntax::is_space;
use crate::diagnostic::{Diagnostic, Span};
use crate::grid::Direction;
use crate::limits::{MAX_SYMBOL_LENGTH, MAX_TILE_NUMBER};

const DIRECTION_LETTERS: [&str; 8] = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"];
const PLACEHOLDERS: [(&str, Part); 5] = [
    ("{dir}", Part::Dir),
    ("{number}", Part::Number),
    ("{digits}", Part::Digits),
    ("{value}", Part::Value),
    ("{letter}", Part::Letter),
];
/// Stands for a number that is hidden from the seat that looks.
pub(crate) const HIDDEN_NUMBER: u32 = u32::MAX;
const MOST_DIGITS: usize = 9;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What the symbols of a kind carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fields {
    pub dir: bool,
    pub number: bool,
}

/// What one written symbol carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Values {
    pub dir: Option<Direction>,
    pub number: u32,
}

impl Values {
    pub fn fields(self) -> Fields {
        Fields {
            dir: self.dir.is_some(),
            number: self.number != 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Char(char),
    Dir,
    Number,
    Digits,
    Value,
    Letter,
}

impl Part {
    fn is_number(self) -> bool {
        !matches!(self, Self::Char(_) | Self::Dir)
    }

    /// Whether it can stand for several characters in any alphabet.
    fn is_long(self) -> bool {
        matches!(self, Self::Digits | Self::Value)
    }

    /// The characters that it can start with.
    fn chars(self) -> impl Iterator<Item = char> {
        let (one, many) = match self {
            Self::Char(c) => (Some(c), ""),
            Self::Dir => (None, "UDLR"),
            Self::Number | Self::Digits | Self::Value => (None, "123456789"),
            Self::Letter => (None, LETTERS),
        };
        one.into_iter().chain(many.chars())
    }
}

/// Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pattern(Vec<Part>);

/// A letter without its case.
pub(super) fn fold(c: char) -> char {
    if c.is_ascii() {
        c.to_ascii_lowercase()
    } else {
        c.to_lowercase().next().unwrap_or(c)
    }
}

impl Pattern {
    pub fn parse(span: &Span) -> Result<Self, Diagnostic> {
        check_spelling(span)?;
        let error = |message: String| Diagnostic::at(span.clone(), message);
        let text = span.text();
        let mut parts = Vec::new();
        let mut rest = text;
        while let Some(c) = rest.chars().next() {
            // `{` alone, or `{}`, stands for itself.
            let closing_brace = rest.find('}').filter(|&at| c == '{' && at > 1);
            let Some(name) = closing_brace.map(|at| &rest[..=at]) else {
                parts.push(Part::Char(c));
                rest = &rest[c.len_utf8()..];
                continue;
            };
            let Some(&(_, part)) = PLACEHOLDERS.iter().find(|(known, _)| *known == name) else {
                let known = PLACEHOLDERS.map(|(known, _)| known);
                return Err(error(format!("unknown placeholder `{name}`")).suggest(name, known));
            };
            parts.push(part);
            rest = &rest[name.len()..];
        }
        let count = |is_wanted: fn(Part) -> bool| parts.iter().filter(|&&it| is_wanted(it)).count();
        if count(|part| part == Part::Dir) > 1 || count(Part::is_number) > 1 {
            return Err(error(format!("`{text}` carries too much"))
                .hint("a symbol may have one `{dir}`, and one placeholder for a number"));
        }
        Ok(Self(parts))
    }

    pub fn fields(&self) -> Fields {
        Fields {
            dir: self.0.contains(&Part::Dir),
            number: self.0.iter().any(|part| part.is_number()),
        }
    }

    pub fn is_one_character(&self) -> bool {
        self.0.len() == 1 && !self.0[0].is_long()
    }

    pub fn first_chars(&self) -> impl Iterator<Item = char> {
        self.0[0].chars()
    }

    /// The characters that stand for themselves.
    pub fn literals(&self) -> impl Iterator<Item = char> {
        self.0.iter().filter_map(|part| match part {
            Part::Char(c) => Some(*c),
            _ => None,
        })
    }

    /// Calls `found` for each start of `text` that this matches in either case, with its length, what it carries,
    /// and whether the case is the same too.
    pub fn match_starts(&self, text: &str, found: &mut impl FnMut(usize, Values, bool)) {
        let mut report =
            |rest: &str, values, same_case| found(text.len() - rest.len(), values, same_case);
        match_parts(&self.0, text, Values::default(), true, &mut report);
    }

    /// As [`Pattern::match_starts`], for the matches in which `{number}` is past 9.
    pub fn match_long_number(&self, text: &str, found: &mut impl FnMut(usize, Values, bool)) {
        let Some(index) = self.0.iter().position(|&part| part == Part::Number) else {
            return;
        };
        let (before, after) = (&self.0[..index], &self.0[index + 1..]);
        let mut report =
            |rest: &str, values, same_case| found(text.len() - rest.len(), values, same_case);
        let mut from_number = |rest: &str, values: Values, same_case| {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let number = rest[..digits].parse().unwrap_or(0);
            if (10..=MAX_TILE_NUMBER).contains(&number) && !rest.starts_with('0') {
                let values = Values { number, ..values };
                match_parts(after, &rest[digits..], values, same_case, &mut report);
            }
        };
        match_parts(before, text, Values::default(), true, &mut from_number);
    }

    /// Whether a tile with this symbol may have these values, if only by way of a legend.
    pub fn can_carry(&self, values: Values) -> bool {
        let is_long =
            self.0.contains(&Part::Number) && (10..=MAX_TILE_NUMBER).contains(&values.number);
        let number = if is_long { 1 } else { values.number };
        self.can_say(Values { number, ..values })
    }

    /// Whether some text matches both, case and all.
    pub fn overlaps(&self, other: &Self) -> bool {
        parts_overlap(&self.0, &other.0)
    }

    /// Whether `spell` gives text that reads back as these values.
    pub fn can_say(&self, values: Values) -> bool {
        let can_say_part = |part: &Part| match part {
            Part::Char(_) => true,
            Part::Dir => values
                .dir
                .is_some_and(|dir| Direction::ORTHOGONAL.contains(&dir)),
            Part::Number => values.number <= 9,
            Part::Value => i32::try_from(values.number).is_ok(),
            Part::Letter => letter_of(values.number).is_some(),
            Part::Digits => {
                let digits = values.number.to_string();
                digits.len() <= MOST_DIGITS && !digits.contains('0')
            }
        };
        self.fields() == values.fields() && self.0.iter().all(can_say_part)
    }

    pub fn spell(&self, values: Values) -> String {
        let mut text = String::new();
        for part in &self.0 {
            match part {
                Part::Char(c) => text.push(*c),
                Part::Dir => text.push_str(values.dir.map_or("?", letters_of)),
                _ if values.number == HIDDEN_NUMBER => text.push('?'),
                Part::Number | Part::Digits | Part::Value => {
                    text.push_str(&values.number.to_string())
                }
                Part::Letter => text.push(letter_of(values.number).unwrap_or('?')),
            }
        }
        text
    }

    /// The number as this writes it.
    #[cfg(feature = "tools")]
    pub fn label(&self, number: u32) -> Option<String> {
        let part = self.0.iter().find(|part| part.is_number())?;
        Some(Self(vec![*part]).spell(Values { dir: None, number }))
    }

    /// Its spellings in every direction, with 1 for a number.
    pub fn examples(&self) -> Vec<String> {
        let count = if self.fields().dir { 4 } else { 1 };
        let spell = |dir| {
            self.spell(Values {
                dir: Some(dir),
                number: 1,
            })
        };
        Direction::ORTHOGONAL
            .into_iter()
            .take(count)
            .map(spell)
            .collect()
    }
}

/// A is 1.
fn letter_of(number: u32) -> Option<char> {
    LETTERS.chars().nth((number as usize).checked_sub(1)?)
}

fn letters_of(dir: Direction) -> &'static str {
    DIRECTION_LETTERS[dir as usize]
}

fn check_spelling(symbol: &Span) -> Result<(), Diagnostic> {
    let error = |message: &str, hint| Err(Diagnostic::at(symbol.clone(), message).hint(hint));
    let text = symbol.text();
    if text.is_empty() {
        error(
            "a symbol cannot be empty",
            "give it a character, in quotes: \"#\"",
        )
    } else if text != " " && text.contains(|c: char| is_space(c) || c.is_control()) {
        let message = format!("the symbol {text:?} cannot be written on a board");
        let hint = "a symbol is a single space, or else has no spaces, tabs or line ends in it";
        error(&message, hint)
    } else if text.chars().count() > MAX_SYMBOL_LENGTH {
        let message =
            format!("this symbol is longer than the limit of {MAX_SYMBOL_LENGTH} characters");
        error(&message, "shorten it")
    } else {
        Ok(())
    }
}

/// Calls `found` with what is left of the text after each way of matching the parts. `values` and `same_case` tell
/// of the parts that are matched already.
fn match_parts(
    parts: &[Part],
    text: &str,
    mut values: Values,
    same_case: bool,
    found: &mut impl FnMut(&str, Values, bool),
) {
    let Some((&part, later)) = parts.split_first() else {
        return found(text, values, same_case);
    };
    let Some(c) = text.chars().next() else { return };
    let rest = &text[c.len_utf8()..];
    match part {
        Part::Char(wanted) if fold(wanted) == fold(c) => {
            match_parts(later, rest, values, same_case && wanted == c, found);
        }
        Part::Char(_) => {}
        Part::Dir => {
            let is_named = |&dir: &Direction| letters_of(dir).starts_with(c.to_ascii_uppercase());
            values.dir = Direction::ORTHOGONAL.into_iter().find(is_named);
            if values.dir.is_some() {
                match_parts(
                    later,
                    rest,
                    values,
                    same_case && c.is_ascii_uppercase(),
                    found,
                );
            }
        }
        Part::Letter => {
            if let Some(index) = LETTERS.find(c.to_ascii_uppercase()) {
                values.number = index as u32 + 1;
                match_parts(
                    later,
                    rest,
                    values,
                    same_case && c.is_ascii_uppercase(),
                    found,
                );
            }
        }
        // It takes every digit, so that `16` is never two cells.
        Part::Value => {
            let digits = text
                .bytes()
                .take(MOST_DIGITS + 2)
                .take_while(u8::is_ascii_digit)
                .count();
            if let (Ok(number), false) = (text[..digits].parse::<i32>(), c == '0') {
                values.number = number.unsigned_abs();
                match_parts(later, &text[digits..], values, same_case, found);
            }
        }
        Part::Number | Part::Digits => {
            let most = if part == Part::Number { 1 } else { MOST_DIGITS };
            let digits = text.bytes().take_while(|byte| matches!(byte, b'1'..=b'9'));
            // The number may end after any of its digits, since another symbol may start with the next.
            for (at, digit) in digits.take(most).enumerate() {
                values.number = values.number * 10 + u32::from(digit - b'0');
                match_parts(later, &text[at + 1..], values, same_case, found);
            }
        }
    }
}

fn parts_overlap(first: &[Part], second: &[Part]) -> bool {
    let ([a, after_a @ ..], [b, after_b @ ..]) = (first, second) else {
        return first.is_empty() && second.is_empty();
    };
    let start_alike = a.chars().any(|c| b.chars().any(|other| c == other));
    // Digits may take one character and stay for more.
    start_alike
        && (parts_overlap(after_a, after_b)
            || (a.is_long() && parts_overlap(first, after_b))
            || (b.is_long() && parts_overlap(after_a, second)))
}
