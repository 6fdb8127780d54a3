//! The symbols in force while a file is read: the rule set's, and those of the file's legends so far.

use std::borrow::Cow;
use std::ops::Range;

use hashbrown::HashMap;

use super::Alphabet;
use super::alphabet::add_legend_symbol;
use super::pattern::Pattern;
use super::stack::Stack;
use super::symbols::{Meaning, Symbols};
use crate::diagnostic::{Diagnostic, Span};

/// A cell as it is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    start: u32,
    end: u32,
    /// Index into `Lexicon::stacks`, unless the text is no symbol.
    pub stack: Option<u32>,
}

impl Cell {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub(super) struct Lexicon<'a> {
    pub alphabet: &'a Alphabet,
    pub text: &'a str,
    pub symbols: Cow<'a, Symbols>,
    /// What each distinct cell stands for.
    pub stacks: Vec<Stack>,
    seen: HashMap<&'a str, Option<u32>>,
}

impl<'a> Lexicon<'a> {
    pub fn new(alphabet: &'a Alphabet, text: &'a str) -> Self {
        Self {
            alphabet,
            text,
            symbols: Cow::Borrowed(&alphabet.symbols),
            stacks: vec![],
            seen: HashMap::with_capacity(28),
        }
    }

    /// Adds a legend entry. It may replace one from before `header_start`, which belongs to an earlier board.
    pub fn define(
        &mut self,
        symbol: &Span,
        things: &Span,
        header_start: usize,
    ) -> Result<(), Diagnostic> {
        if symbol.text() == " " {
            return Err(Diagnostic::at(
                symbol.clone(),
                "only a rule set can make space a symbol",
            ));
        }
        let read = self
            .alphabet
            .read_things(std::slice::from_ref(things), &self.symbols);
        // A broken entry still gets its symbol, or each cell that uses it would be an error too.
        let stack = read.as_ref().cloned().unwrap_or_default();
        self.seen = HashMap::new();
        let symbols = self.symbols.to_mut();
        let pattern = Pattern::parse(symbol)?;
        let earlier = symbols.clash(&pattern).filter(|&index| {
            let old = &symbols.list[index];
            index >= self.alphabet.symbols.list.len()
                && old.pattern == pattern
                && old.span.range.start < header_start
        });
        if let Some(index) = earlier {
            symbols.list[index].meaning = Meaning::Legend(stack);
            symbols.list[index].span = symbol.clone();
        } else {
            add_legend_symbol(symbols, symbol, stack)?;
            symbols
                .list
                .last()
                .map_or(Ok(()), |added| self.alphabet.check_width(added))?;
        }
        read.map(drop)
    }

    pub fn space_is_ground(&mut self) -> bool {
        let stack = self
            .cell_as(" ", 0..0)
            .stack
            .map(|index| &self.stacks[index as usize]);
        stack.is_some_and(Stack::is_ground)
    }

    /// The cell written at this place.
    pub fn cell(&mut self, range: Range<usize>) -> Cell {
        self.cell_as(&self.text[range.clone()], range)
    }

    /// A cell at this place that is read as other text.
    pub fn cell_as(&mut self, text: &'a str, range: Range<usize>) -> Cell {
        let stack = *self.seen.entry(text).or_insert_with(|| {
            self.stacks.push(self.symbols.cell(text)?);
            Some(self.stacks.len() as u32 - 1)
        });
        Cell {
            start: range.start as u32,
            end: range.end as u32,
            stack,
        }
    }

    /// Cuts text with no separators into cells, leaving as few characters as possible unknown. Returns where it could
    /// as well have been cut in another way.
    pub fn split(&mut self, range: Range<usize>, cells: &mut Vec<Cell>) -> Option<usize> {
        let (word, first) = (&self.text[range.clone()], cells.len());
        let mut ambiguous = None;
        if self.symbols.any_long {
            let cuts = self.best_cuts(word);
            let mut at = 0;
            while at < word.len() {
                let Cut { length, tied, .. } = cuts[at];
                ambiguous = ambiguous.or(tied.then_some(range.start + at));
                cells.push(self.cell(range.start + at..range.start + at + length));
                at += length;
            }
        } else {
            let places = word
                .char_indices()
                .map(|(at, c)| range.start + at..range.start + at + c.len_utf8());
            cells.extend(places.map(|place| self.cell(place)));
        }
        if word.contains('+') && self.symbols.joins() {
            for cell in cells.split_off(first) {
                cells.push(cell);
                if let [.., left, plus, right] = cells[first..]
                    && &self.text[plus.range()] == "+"
                    && left.stack.and(right.stack).is_some()
                {
                    cells.truncate(cells.len() - 3);
                    cells.push(self.cell(left.range().start..right.range().end));
                }
            }
        }
        ambiguous
    }

    /// For each offset in the word, the best first cell of what follows.
    fn best_cuts(&self, word: &str) -> Vec<Cut> {
        let mut cuts = vec![Cut::default(); word.len() + 1];
        for (at, c) in word.char_indices().rev() {
            let mut best = Cut {
                length: c.len_utf8(),
                unknown: cuts[at + c.len_utf8()].unknown + 1,
                tied: false,
            };
            for (index, length) in self
                .symbols
                .start_lengths(&word[at..])
                .into_iter()
                .enumerate()
            {
                let unknown = cuts[at + length].unknown;
                if unknown <= best.unknown {
                    best = Cut {
                        length,
                        unknown,
                        tied: index > 0 && best.unknown == 0,
                    };
                }
            }
            cuts[at] = best;
        }
        cuts
    }
}

#[derive(Clone, Copy, Default)]
struct Cut {
    length: usize,
    /// Characters from here on that belong to no symbol.
    unknown: usize,
    /// Whether a shorter first cell also leaves nothing unknown.
    tied: bool,
}
