//! The symbols in force while a file is read: the rule set's, and those of the file's legends so far.

use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use super::alphabet::Alphabet;
use super::pattern::Pattern;
use super::stack::Stack;
use super::symbols::{Meaning, Symbols};
use super::things;
use crate::diagnostic::{Diagnostic, Source, Span};

/// A cell as it is written. It is small, since a file may have millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    start: u32,
    end: u32,
    /// Index into `Lexicon::stacks`, unless the text is no symbol.
    stack: Option<u32>,
}

impl Cell {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_symbol(self) -> bool {
        self.stack.is_some()
    }
}

#[derive(Debug)]
pub(super) struct Lexicon {
    pub alphabet: Alphabet,
    pub source: Arc<Source>,
    /// The alphabet's own table, until a legend makes it a copy.
    pub symbols: Arc<Symbols>,
    /// What each distinct cell stands for.
    stacks: Vec<Stack>,
    /// The result for each text that has been looked up since the symbols last changed.
    looked_up: HashMap<String, Option<u32>>,
}

impl Lexicon {
    pub fn new(alphabet: &Alphabet, source: &Arc<Source>) -> Self {
        Self {
            alphabet: alphabet.clone(),
            source: Arc::clone(source),
            symbols: Arc::clone(&alphabet.symbols),
            stacks: vec![],
            looked_up: HashMap::new(),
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
            let message = "only a rule set can make space a symbol";
            return Err(Diagnostic::at(symbol.clone(), message));
        }
        let kinds = &self.alphabet.kinds;
        let stack = things::read(std::slice::from_ref(things), kinds, &self.symbols);
        // A broken entry still gets its symbol, or each cell that uses it would be an error too.
        let meaning = Meaning::Legend(stack.as_ref().cloned().unwrap_or_default());
        self.looked_up = HashMap::new();

        let pattern = Pattern::parse(symbol)?;
        let symbols = Arc::make_mut(&mut self.symbols);
        let is_from_earlier_board = |&index: &usize| {
            let old = &symbols.list[index];
            let is_from_this_file = index >= self.alphabet.symbols.list.len();
            is_from_this_file && old.pattern == pattern && old.span.range.start < header_start
        };
        if let Some(index) = symbols.clash(&pattern).filter(is_from_earlier_board) {
            symbols.list[index].meaning = meaning;
            symbols.list[index].span = symbol.clone();
        } else {
            symbols.add(symbol, meaning)?;
            let added = &symbols.list[symbols.list.len() - 1];
            self.alphabet.check_width(added)?;
        }
        stack.map(drop)
    }

    /// What a cell stands for, if it is a symbol.
    pub fn stack(&self, cell: Cell) -> Option<&Stack> {
        cell.stack.map(|index| &self.stacks[index as usize])
    }

    pub fn text(&self, cell: Cell) -> &str {
        &self.source.text[cell.range()]
    }

    pub fn space_is_ground(&mut self) -> bool {
        let space = self.cell_as(" ", 0..0);
        self.stack(space).is_some_and(Stack::is_ground)
    }

    /// The cell written at this place.
    pub fn cell(&mut self, range: Range<usize>) -> Cell {
        let text = &self.source.text[range.clone()];
        let stack = look_up(text, &self.symbols, &mut self.stacks, &mut self.looked_up);
        cell_at(range, stack)
    }

    /// A cell at this place that is read as other text.
    pub fn cell_as(&mut self, text: &str, range: Range<usize>) -> Cell {
        let stack = look_up(text, &self.symbols, &mut self.stacks, &mut self.looked_up);
        cell_at(range, stack)
    }

    /// Cuts text with no separators into cells, leaving as few characters as possible unknown. Returns where it could
    /// as well have been cut in another way.
    pub fn split(&mut self, range: Range<usize>, cells: &mut Vec<Cell>) -> Option<usize> {
        let source = Arc::clone(&self.source);
        let word = &source.text[range.clone()];
        let cuts = self.symbols.any_long.then(|| self.best_cuts(word));
        let first_new = cells.len();
        let (mut at, mut ambiguous_at) = (0, None);
        while let Some(next) = word[at..].chars().next() {
            let cut = cuts.as_ref().map(|cuts| cuts[at]);
            let length = cut.map_or(next.len_utf8(), |cut| cut.length);
            let start = range.start + at;
            if cut.is_some_and(|cut| cut.tied) {
                ambiguous_at.get_or_insert(start);
            }
            cells.push(self.cell(start..start + length));
            at += length;
        }
        if word.contains('+') && self.symbols.joins() {
            let parts = cells.split_off(first_new);
            cells.extend(self.join_at_plus_signs(parts));
        }
        ambiguous_at
    }

    /// Makes one cell of each two symbols with a `+` between them.
    fn join_at_plus_signs(&mut self, parts: Vec<Cell>) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(parts.len());
        for part in parts {
            cells.push(part);
            if let [.., left, plus, right] = cells[..]
                && self.text(plus) == "+"
                && left.is_symbol()
                && right.is_symbol()
            {
                cells.truncate(cells.len() - 3);
                cells.push(self.cell(left.range().start..right.range().end));
            }
        }
        cells
    }

    /// For each offset in the word, the best first cell of what follows. Working from the end, each needs only
    /// the answers for later offsets.
    fn best_cuts(&self, word: &str) -> Vec<Cut> {
        let mut cuts = vec![Cut::default(); word.len() + 1];
        for (at, c) in word.char_indices().rev() {
            // The fallback is to leave this character unknown.
            let mut best = Cut {
                length: c.len_utf8(),
                unknown: cuts[at + c.len_utf8()].unknown + 1,
                tied: false,
            };
            for length in self.symbols.start_lengths(&word[at..]) {
                let unknown = cuts[at + length].unknown;
                if unknown <= best.unknown {
                    let tied = best.unknown == 0;
                    best = Cut {
                        length,
                        unknown,
                        tied,
                    };
                }
            }
            cuts[at] = best;
        }
        cuts
    }
}

fn look_up(
    text: &str,
    symbols: &Symbols,
    stacks: &mut Vec<Stack>,
    looked_up: &mut HashMap<String, Option<u32>>,
) -> Option<u32> {
    *looked_up.entry_ref(text).or_insert_with(|| {
        stacks.push(symbols.cell(text)?);
        Some(stacks.len() as u32 - 1)
    })
}

fn cell_at(range: Range<usize>, stack: Option<u32>) -> Cell {
    let (start, end) = (range.start as u32, range.end as u32);
    Cell { start, end, stack }
}

#[derive(Clone, Copy, Default)]
struct Cut {
    length: usize,
    /// Characters from here on that belong to no symbol.
    unknown: usize,
    /// Whether a shorter first cell also leaves nothing unknown.
    tied: bool,
}
