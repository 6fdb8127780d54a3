//! A table of symbols, and what text means in it.

use hashbrown::HashMap;

use super::pattern::{Pattern, Values, fold};
use super::stack::Stack;
use super::{Figure, Tile};
use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub(super) enum Meaning {
    Tile(u8),
    Piece(u8),
    Legend(Stack),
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

    pub fn push(&mut self, symbol: Symbol) {
        for c in symbol.pattern.first_chars() {
            self.by_first
                .entry(fold(c))
                .or_default()
                .push(self.list.len());
        }
        for c in symbol
            .pattern
            .literals()
            .filter(|&c| c == ' ' || c.is_ascii_punctuation() || "“”‘’".contains(c))
        {
            if !self.marks.contains(&c) {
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
            self.list[index]
                .pattern
                .match_starts(text, &mut |length, _, _| lengths.push(length));
        }
        lengths.sort_unstable();
        lengths.dedup();
        lengths.retain(|&length| self.find(&text[..length]).is_some());
        lengths
    }

    /// The symbol that the text spells, or else the only one that it spells in another case.
    fn find(&self, text: &str) -> Option<(&Symbol, Values)> {
        let (mut exact, mut loose, mut loose_count) = (None, None, 0);
        for symbol in self
            .starting_with(text.chars().next()?)
            .map(|index| &self.list[index])
        {
            symbol
                .pattern
                .match_starts(text, &mut |length, values, same_case| {
                    if length == text.len() && same_case {
                        exact = Some((symbol, values));
                    } else if length == text.len() {
                        loose = Some((symbol, values));
                        loose_count += 1;
                    }
                });
        }
        exact.or(loose.filter(|_| loose_count == 1))
    }

    /// What one symbol stands for.
    pub fn single(&self, text: &str) -> Option<Stack> {
        let (symbol, Values { dir, number }) = self.find(text)?;
        Some(match symbol.meaning {
            Meaning::Tile(kind) => Stack::of_tile(Tile { kind, dir, number }),
            Meaning::Piece(kind) => Stack::of_piece(Figure {
                kind,
                facing: dir,
                number,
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
