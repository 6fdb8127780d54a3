//! A symbol as a rule set writes it, such as `#` or `C{dir}`.

use crate::diagnostic::{Diagnostic, Span};
use crate::grid::Direction;
use crate::limits::MAX_SYMBOL_LENGTH;

const DIRECTION_LETTERS: [&str; 8] = ["U", "UR", "R", "DR", "D", "DL", "L", "UL"];
const PLACEHOLDERS: [(&str, Part); 3] = [
    ("{dir}", Part::Dir),
    ("{number}", Part::Number),
    ("{digits}", Part::Digits),
];
const MOST_DIGITS: usize = 9;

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
}

impl Part {
    /// The characters that it can start with.
    fn chars(self) -> impl Iterator<Item = char> {
        let (one, many) = match self {
            Self::Char(c) => (Some(c), ""),
            Self::Dir => (None, "UDLR"),
            Self::Number | Self::Digits => (None, "123456789"),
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
        let error = |message: String| Diagnostic::at(span.clone(), message);
        let text = span.text();
        if text.is_empty() {
            return Err(error("a symbol cannot be empty".into())
                .hint("give it a character, in quotes: \"#\""));
        }
        if text != " " && text.contains(|c: char| super::syntax::is_space(c) || c.is_control()) {
            return Err(
                error(format!("the symbol {text:?} cannot be written on a board")).hint(
                    "a symbol is a single space, or else has no spaces, tabs or line ends in it",
                ),
            );
        }
        if text.chars().count() > MAX_SYMBOL_LENGTH {
            return Err(error(format!(
                "this symbol is longer than the limit of {MAX_SYMBOL_LENGTH} characters"
            ))
            .hint("shorten it"));
        }
        let mut parts = Vec::new();
        let mut rest = text;
        while let Some(c) = rest.chars().next() {
            let braced = rest
                .find('}')
                .filter(|&close| c == '{' && close > 1)
                .map(|close| &rest[..=close]);
            parts.push(match braced {
                None => Part::Char(c),
                Some(name) => PLACEHOLDERS
                    .iter()
                    .find(|known| known.0 == name)
                    .map(|known| known.1)
                    .ok_or_else(|| {
                        error(format!("unknown placeholder `{name}`"))
                            .suggest(name, PLACEHOLDERS.map(|known| known.0))
                    })?,
            });
            rest = &rest[braced.map_or(c.len_utf8(), str::len)..];
        }
        let count = |wanted: &[Part]| parts.iter().filter(|part| wanted.contains(part)).count();
        if count(&[Part::Dir]) > 1 || count(&[Part::Number, Part::Digits]) > 1 {
            return Err(error(format!("`{text}` carries too much"))
                .hint("a symbol may have one `{dir}`, and one `{number}` or `{digits}`"));
        }
        Ok(Self(parts))
    }

    pub fn fields(&self) -> Fields {
        let has = |part| self.0.contains(&part);
        Fields {
            dir: has(Part::Dir),
            number: has(Part::Number) || has(Part::Digits),
        }
    }

    pub fn is_one_character(&self) -> bool {
        self.0.len() == 1 && self.0[0] != Part::Digits
    }

    pub fn first_chars(&self) -> impl Iterator<Item = char> {
        self.0[0].chars()
    }

    /// The characters that stand for themselves.
    pub fn literals(&self) -> impl Iterator<Item = char> {
        self.0.iter().filter_map(|part| {
            if let Part::Char(c) = part {
                Some(*c)
            } else {
                None
            }
        })
    }

    /// Calls `found` for each start of `text` that this matches in either case, with its length, what it carries,
    /// and whether the case is the same too.
    pub fn match_starts(&self, text: &str, found: &mut impl FnMut(usize, Values, bool)) {
        fn walk(
            parts: &[Part],
            rest: &str,
            values: Values,
            exact: bool,
            found: &mut impl FnMut(&str, Values, bool),
        ) {
            let Some((&part, later)) = parts.split_first() else {
                return found(rest, values, exact);
            };
            let Some(c) = rest.chars().next() else { return };
            let after = &rest[c.len_utf8()..];
            match part {
                Part::Char(wanted) if fold(wanted) == fold(c) => {
                    walk(later, after, values, exact && wanted == c, found)
                }
                Part::Char(_) => {}
                Part::Dir => {
                    let named = |dir: &Direction| {
                        DIRECTION_LETTERS[*dir as usize].starts_with(c.to_ascii_uppercase())
                    };
                    if let dir @ Some(_) = Direction::ORTHOGONAL.into_iter().find(named) {
                        walk(
                            later,
                            after,
                            Values { dir, ..values },
                            exact && c.is_ascii_uppercase(),
                            found,
                        );
                    }
                }
                Part::Number | Part::Digits => {
                    let most = if part == Part::Number { 1 } else { MOST_DIGITS };
                    let mut number = 0;
                    for (at, digit) in rest
                        .bytes()
                        .take(most)
                        .take_while(|b| matches!(b, b'1'..=b'9'))
                        .enumerate()
                    {
                        number = number * 10 + u32::from(digit - b'0');
                        walk(
                            later,
                            &rest[at + 1..],
                            Values { number, ..values },
                            exact,
                            found,
                        );
                    }
                }
            }
        }
        let mut report = |rest: &str, values, exact| found(text.len() - rest.len(), values, exact);
        walk(&self.0, text, Values::default(), true, &mut report);
    }

    /// Whether some text matches both, case and all.
    pub fn overlaps(&self, other: &Self) -> bool {
        /// What may be left after the first part takes a character. Digits may take more.
        fn tails(parts: &[Part]) -> impl Iterator<Item = &[Part]> {
            [
                Some(&parts[1..]),
                (parts[0] == Part::Digits).then_some(parts),
            ]
            .into_iter()
            .flatten()
        }
        fn overlap(a: &[Part], b: &[Part]) -> bool {
            let (Some(x), Some(y)) = (a.first(), b.first()) else {
                return a.is_empty() && b.is_empty();
            };
            x.chars().any(|c| y.chars().any(|d| c == d))
                && tails(a).any(|p| {
                    tails(b).any(|q| p.len() + q.len() < a.len() + b.len() && overlap(p, q))
                })
        }
        overlap(&self.0, &other.0)
    }

    /// Whether `spell` gives text that reads back as these values.
    pub fn can_say(&self, values: Values) -> bool {
        let digits = || values.number.to_string();
        self.fields() == values.fields()
            && values
                .dir
                .is_none_or(|dir| Direction::ORTHOGONAL.contains(&dir))
            && (!self.0.contains(&Part::Number) || values.number <= 9)
            && (!self.0.contains(&Part::Digits)
                || (digits().len() <= MOST_DIGITS && !digits().contains('0')))
    }

    pub fn spell(&self, values: Values) -> String {
        let mut text = String::new();
        for part in &self.0 {
            match part {
                Part::Char(c) => text.push(*c),
                Part::Dir => text.push_str(
                    values
                        .dir
                        .map_or("?", |dir| DIRECTION_LETTERS[dir as usize]),
                ),
                Part::Number | Part::Digits => text.push_str(&values.number.to_string()),
            }
        }
        text
    }

    /// Its spellings in every direction, with 1 for a number.
    pub fn examples(&self) -> Vec<String> {
        let directions = &Direction::ORTHOGONAL[..if self.fields().dir { 4 } else { 1 }];
        directions
            .iter()
            .map(|&dir| {
                self.spell(Values {
                    dir: Some(dir),
                    number: 1,
                })
            })
            .collect()
    }
}
