//! A line of a level: other letters for its symbols, counts such as `3#` and `2(#-)`, and `|` between rows.
//! A character that is a symbol of the rule set has none of these meanings.

use std::ops::Range;

use super::sketch::{FLOOR, UNKNOWN, WALL};
use crate::board::lexicon::{Cell, Lexicon};
use crate::board::row::{Flaw, Row, SymbolCount, character_cell};
use crate::board::stack::Stack;
use crate::limits::MAX_BOARD_SIDE;

/// Each character that the formats allow in place of another.
const OTHER_SPELLINGS: [(char, char); 6] = [
    ('p', '@'),
    ('P', '+'),
    ('b', '$'),
    ('B', '*'),
    ('-', ' '),
    ('_', ' '),
];
/// The cells and row ends of the largest board.
const MOST_EXPANDED: usize = MAX_BOARD_SIDE * (MAX_BOARD_SIDE + 1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    /// A symbol, with the character that stands for it in a sketch.
    Symbol(char),
    Digit(u32),
    GroupStart,
    GroupEnd,
    RowEnd,
    Unknown,
}

#[derive(Clone, Copy)]
struct Character {
    cell: Cell,
    meaning: Meaning,
}

/// A row, and its sketch.
pub(super) struct SketchedRow {
    pub row: Row,
    pub sketch: String,
}

/// A line whose characters have been looked up, but whose counts are not yet written out.
pub(super) struct EncodedLine {
    characters: Vec<Character>,
    /// Whether any character is not a symbol of the rule set as it stands.
    is_encoded: bool,
}

impl EncodedLine {
    /// Reads characters, each with its place in the source.
    pub fn new(lexicon: &mut Lexicon, written: impl Iterator<Item = (char, Range<usize>)>) -> Self {
        let mut is_encoded = false;
        let mut characters = Vec::new();
        for (mut c, place) in written {
            let mut cell = character_cell(lexicon, c, place.clone());
            if !cell.is_symbol() {
                is_encoded = true;
                if let Some(&(_, usual)) = OTHER_SPELLINGS.iter().find(|(other, _)| *other == c) {
                    (c, cell) = (usual, character_cell(lexicon, usual, place));
                }
            }
            let meaning = meaning_of(c, lexicon.stack(cell));
            characters.push(Character { cell, meaning });
        }
        let mut line = Self {
            characters,
            is_encoded,
        };
        line.disown_stray_counts(lexicon);
        line.disown_stray_brackets();
        line
    }

    /// Digits are no count if they repeat nothing, start with 0, or stand alone as in `# 12 #`.
    fn disown_stray_counts(&mut self, lexicon: &Lexicon) {
        let is_digit = |it: &Character| matches!(it.meaning, Meaning::Digit(_));
        let is_space = |it: &Character| lexicon.text(it.cell) == " ";
        let mut start = 0;
        while start < self.characters.len() {
            let length = self.characters[start..]
                .iter()
                .take_while(|it| is_digit(it))
                .count();
            let end = start + length;
            let repeated = self.characters.get(end);
            let repeats_nothing = repeated.is_none_or(|it| it.meaning == Meaning::GroupEnd);
            let is_after_space = start > 0 && is_space(&self.characters[start - 1]);
            let stands_alone = is_after_space && repeated.is_some_and(is_space);
            let starts_with_zero = self.characters[start].meaning == Meaning::Digit(0);
            if repeats_nothing || stands_alone || starts_with_zero {
                for digit in &mut self.characters[start..end] {
                    digit.meaning = Meaning::Unknown;
                }
            }
            start = end + 1;
        }
    }

    fn disown_stray_brackets(&mut self) {
        let mut open = Vec::new();
        for (index, character) in self.characters.iter_mut().enumerate() {
            match character.meaning {
                Meaning::GroupStart => open.push(index),
                Meaning::GroupEnd if open.pop().is_none() => character.meaning = Meaning::Unknown,
                _ => {}
            }
        }
        for unclosed in open {
            self.characters[unclosed].meaning = Meaning::Unknown;
        }
    }

    fn count(&self, meaning: Meaning) -> usize {
        self.characters
            .iter()
            .filter(|it| it.meaning == meaning)
            .count()
    }

    pub fn has_slips(&self) -> bool {
        self.count(Meaning::Unknown) > 0
    }

    /// Whether it is a row on its own evidence. Without a wall, `1.` or `b` is more likely a title.
    pub fn is_clearly_a_row(&self) -> bool {
        let has_wall = self.count(Meaning::Symbol(WALL)) > 0;
        !self.has_slips() && (has_wall || !self.is_encoded)
    }

    /// How many of its visible characters are symbols. Counts and other letters are trusted only among walls.
    pub fn symbol_count(&self, lexicon: &Lexicon) -> SymbolCount {
        let is_among_walls = self.count(Meaning::Symbol(WALL)) >= 2;
        let mut count = SymbolCount::default();
        for Character { cell, meaning } in &self.characters {
            let written = lexicon.text(*cell);
            let is_symbol = match meaning {
                _ if written.trim().is_empty() => continue,
                Meaning::Symbol(_) => is_among_walls || lexicon.symbols.single(written).is_some(),
                Meaning::Unknown => false,
                _ if is_among_walls => continue,
                _ => false,
            };
            count.known += usize::from(is_symbol);
            count.total += 1;
        }
        count
    }

    /// Its sketch, if it is taken for words, whose letters stand for nothing.
    pub fn sketch_without_letters(&self, lexicon: &Lexicon) -> String {
        let drawn = |it: &Character| match it.meaning {
            Meaning::Symbol(c) if !lexicon.text(it.cell).starts_with(char::is_alphabetic) => c,
            _ => UNKNOWN,
        };
        self.characters.iter().map(drawn).collect()
    }

    /// How many cells its rows count for towards the file's limit. A row with none still took time and memory.
    pub fn cost(rows: &[SketchedRow]) -> usize {
        let cost = |it: &SketchedRow| match it.row.flaws[..] {
            [(_, Flaw::ExpandsTooFar)] => MOST_EXPANDED,
            _ => it.row.cells.len().max(1),
        };
        rows.iter().map(cost).sum()
    }

    /// Its rows, of which there is at least one. A line with a slip gives one row, which holds the mistake.
    pub fn decode(&self) -> Vec<SketchedRow> {
        if self.has_slips() {
            return vec![sketched(&self.characters)];
        }
        let expanded = match self.expand() {
            Ok(expanded) => expanded,
            Err(at) => {
                let sketch = sketched(&self.characters).sketch;
                let row = Row::flawed(at, Flaw::ExpandsTooFar);
                return vec![SketchedRow { row, sketch }];
            }
        };
        let ends_row = |it: &Character| it.meaning == Meaning::RowEnd;
        let mut rows: Vec<SketchedRow> = expanded.split(ends_row).map(sketched).collect();
        // A `|` may end the last row too.
        if expanded.last().is_some_and(ends_row) {
            rows.pop();
        }
        rows
    }

    /// Its symbols and row ends with every count written out, or else the offset at which they grow too many.
    fn expand(&self) -> Result<Vec<Character>, usize> {
        let mut expanded = Vec::with_capacity(self.characters.len());
        // For each open group, where it starts in `expanded`, and its count.
        let mut groups = Vec::new();
        let mut count: usize = 0;
        for &character in &self.characters {
            if let Meaning::Digit(digit) = character.meaning {
                count = count.saturating_mul(10).saturating_add(digit as usize);
                continue;
            }
            let here = (expanded.len(), std::mem::take(&mut count).max(1));
            let (start, times) = match character.meaning {
                Meaning::GroupStart => {
                    groups.push(here);
                    continue;
                }
                Meaning::GroupEnd => groups.pop().unwrap_or(here),
                _ => {
                    expanded.push(character);
                    here
                }
            };
            let once = start..expanded.len();
            let full_length = once.len().saturating_mul(times).saturating_add(start);
            if full_length > MOST_EXPANDED {
                return Err(character.cell.range().start);
            }
            while expanded.len() < full_length {
                expanded.extend_from_within(once.clone());
            }
        }
        Ok(expanded)
    }
}

fn meaning_of(c: char, stack: Option<&Stack>) -> Meaning {
    match (c, stack) {
        (_, Some(stack)) if stack.is_ground() => Meaning::Symbol(FLOOR),
        (_, Some(_)) => Meaning::Symbol(c),
        ('(', None) => Meaning::GroupStart,
        (')', None) => Meaning::GroupEnd,
        ('|', None) => Meaning::RowEnd,
        (_, None) => c.to_digit(10).map_or(Meaning::Unknown, Meaning::Digit),
    }
}

/// The symbols and unknown characters among these, as a row.
fn sketched(characters: &[Character]) -> SketchedRow {
    let (mut cells, mut sketch) = (Vec::new(), String::new());
    for character in characters {
        sketch.push(match character.meaning {
            Meaning::Symbol(drawn) => drawn,
            Meaning::Unknown => UNKNOWN,
            _ => continue,
        });
        cells.push(character.cell);
    }
    let row = Row::of_cells(cells);
    SketchedRow { row, sketch }
}
