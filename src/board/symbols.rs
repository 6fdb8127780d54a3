//! A table of symbols, and what text means in it.

use hashbrown::HashMap;

use super::model::{Figure, Tile};
use super::pattern::{Fields, Pattern, Values, fold};
use super::stack::Stack;
use crate::diagnostic::{Diagnostic, Span};

#[derive(Clone, Debug)]
pub(super) enum Meaning {
    Tile(u8),
    /// A kind, and the side that the symbol is for.
    Piece(u8, Option<u8>),
    Legend(Stack),
}

impl Meaning {
    /// Why its symbol may not have `{dir}` or `{number}` in it, if it may not.
    fn refuses_placeholders(&self) -> Option<&'static str> {
        match self {
            Self::Tile(0) => {
                Some("the first tile is the ground, whose symbol carries no direction or number")
            }
            Self::Legend(_) => {
                Some("a legend's symbol stands for one thing, so it cannot have a placeholder")
            }
            Self::Tile(_) | Self::Piece(..) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Symbol {
    pub pattern: Pattern,
    pub meaning: Meaning,
    pub span: Span,
}

/// No two symbols in it match the same text in the same case.
#[derive(Clone, Debug, Default)]
pub(super) struct Symbols {
    pub list: Vec<Symbol>,
    /// Indexes into `list`, by each character (folded) that the symbol can start with.
    by_first: HashMap<char, Vec<usize>>,
    /// The punctuation and spaces in the symbols, which therefore separate nothing.
    marks: Vec<char>,
    /// Whether some symbol has more than one character.
    pub any_long: bool,
}

impl Symbols {
    /// The index of a symbol that matches some text that this pattern does.
    pub fn clash(&self, pattern: &Pattern) -> Option<usize> {
        let mut candidates = pattern.first_chars().flat_map(|c| self.starting_with(c));
        candidates.find(|&index| self.list[index].pattern.overlaps(pattern))
    }

    /// Adds the symbol that is written at `span`, unless it could be taken for another.
    pub fn add(&mut self, span: &Span, meaning: Meaning) -> Result<Pattern, Diagnostic> {
        let pattern = Pattern::parse(span)?;
        let has_placeholder = pattern.fields() != Fields::default();
        if has_placeholder && let Some(message) = meaning.refuses_placeholders() {
            return Err(Diagnostic::at(span.clone(), message).hint("take out the part in braces"));
        }
        if let Some(index) = self.clash(&pattern) {
            return Err(spelt_alike(span, &self.list[index].span));
        }
        self.push(Symbol {
            pattern: pattern.clone(),
            meaning,
            span: span.clone(),
        });
        Ok(pattern)
    }

    fn push(&mut self, symbol: Symbol) {
        for first in symbol.pattern.first_chars() {
            let indexes = self.by_first.entry(fold(first)).or_default();
            indexes.push(self.list.len());
        }
        for c in symbol.pattern.literals() {
            let is_mark = c == ' ' || c.is_ascii_punctuation() || "“”‘’".contains(c);
            if is_mark && !self.marks.contains(&c) {
                self.marks.push(c);
            }
        }
        self.any_long |= !symbol.pattern.is_one_character();
        self.list.push(symbol);
    }

    /// Whether some symbol has this punctuation mark, or space, in it.
    pub fn uses(&self, mark: char) -> bool {
        self.marks.contains(&mark)
    }

    pub fn marks(&self) -> &[char] {
        &self.marks
    }

    /// Whether `+` joins symbols, as it does unless it is one, or each character is a cell.
    pub fn joins(&self) -> bool {
        !self.uses(' ') && (!self.uses('+') || self.find("+").is_none())
    }

    fn starting_with(&self, c: char) -> impl Iterator<Item = usize> + use<'_> {
        self.by_first.get(&fold(c)).into_iter().flatten().copied()
    }

    /// The length of every start of the text that is a symbol, shortest first.
    pub fn start_lengths(&self, text: &str) -> Vec<usize> {
        let mut lengths = Vec::new();
        for index in text.chars().take(1).flat_map(|c| self.starting_with(c)) {
            let mut on_match = |length, _, _| lengths.push(length);
            self.list[index].pattern.match_starts(text, &mut on_match);
            self.list[index]
                .pattern
                .match_long_number(text, &mut on_match);
        }
        lengths.sort_unstable();
        lengths.dedup();
        lengths.retain(|&length| self.find(&text[..length]).is_some());
        lengths
    }

    /// The symbol that the text spells. A number past 9 is read only where its digits can mean nothing else.
    pub fn find(&self, text: &str) -> Option<(&Symbol, Values)> {
        self.find_by(text, false).or_else(|| {
            let starts_a_symbol = |digit| self.by_first.contains_key(&digit);
            self.find_by(text, true)
                .filter(|_| !('0'..='9').any(starts_a_symbol))
        })
    }

    /// The symbol that the text spells, or else the only one that it spells in another case.
    fn find_by(&self, text: &str, has_long_number: bool) -> Option<(&Symbol, Values)> {
        let mut in_same_case = None;
        let (mut in_other_case, mut other_case_count) = (None, 0);
        for index in self.starting_with(text.chars().next()?) {
            let symbol = &self.list[index];
            let mut on_match = |length, values, same_case| {
                if length == text.len() && same_case {
                    in_same_case = Some((symbol, values));
                } else if length == text.len() {
                    in_other_case = Some((symbol, values));
                    other_case_count += 1;
                }
            };
            match has_long_number {
                true => symbol.pattern.match_long_number(text, &mut on_match),
                false => symbol.pattern.match_starts(text, &mut on_match),
            }
        }
        in_same_case.or(in_other_case.filter(|_| other_case_count == 1))
    }

    /// What one symbol stands for.
    pub fn single(&self, text: &str) -> Option<Stack> {
        let (symbol, Values { dir, number }) = self.find(text)?;
        Some(match symbol.meaning {
            Meaning::Tile(kind) => Stack::of_tile(Tile { kind, dir, number }),
            Meaning::Piece(kind, side) => Stack::of_piece(Figure {
                kind,
                facing: dir,
                number,
                side,
            }),
            Meaning::Legend(ref stack) => stack.clone(),
        })
    }

    /// What a cell's text stands for: one symbol, or several joined by `+`.
    pub fn cell(&self, text: &str) -> Option<Stack> {
        if let found @ Some(_) = self.single(text) {
            return found;
        }
        if !text.contains('+') || !self.joins() {
            return None;
        }
        let (mut stack, mut rest) = (Stack::default(), text);
        loop {
            // A longer symbol may have a `+` in it, so the longest that ends at a `+` is taken.
            let ends_part =
                |&length: &usize| length == rest.len() || rest[length..].starts_with('+');
            let length = self.start_lengths(rest).into_iter().rfind(ends_part)?;
            stack.add(self.single(&rest[..length])?).ok()?;
            match rest.get(length + 1..) {
                Some(later) => rest = later,
                None => return Some(stack),
            }
        }
    }
}

fn spelt_alike(new: &Span, old: &Span) -> Diagnostic {
    let (new_text, old_text) = (new.text(), old.text());
    let message = if new_text == old_text {
        format!("the symbol `{new_text}` already has a meaning")
    } else {
        format!("the symbols `{new_text}` and `{old_text}` can be spelt alike")
    };
    Diagnostic::at(new.clone(), message)
        .hint("choose another symbol")
        .related(old.clone(), format!("`{old_text}` is given here"))
}
