//! One line, or one bracketed group, cut into cells. Whether it is a row of a board is for a reader to say.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::lexicon::{Cell, Lexicon};
use super::syntax::{self, Rule, is_space};

/// Punctuation that means something in a row, unless a symbol has it.
const ROW_MARKS: &str = ",;|\"'“”‘’/#";

/// A mistake that is reported only if the row's board is asked for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    EmptyCell,
    Ambiguous,
    UnclosedBracket,
    /// The row stands in for a board that has none.
    NoRows,
    /// Written out, its counts would pass the largest board.
    ExpandsTooFar,
    /// A line that is set apart from the board seems to be a row of it.
    CutOff,
}

/// How many of some cells are symbols.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SymbolCount {
    pub known: usize,
    pub total: usize,
}

impl SymbolCount {
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Self {
        let mut count = Self::default();
        for cell in cells {
            count.known += usize::from(cell.is_symbol());
            count.total += 1;
        }
        count
    }

    pub fn most(self) -> bool {
        self.known * 2 > self.total
    }

    pub fn all(self) -> bool {
        self.known == self.total
    }
}

#[derive(Debug, Default)]
pub(super) struct Row {
    pub cells: Vec<Cell>,
    /// Over the words between separators. Where space is a symbol, over the other characters.
    pub as_words: SymbolCount,
    /// Over the cells that there are if no separators are meant.
    pub as_packed: SymbolCount,
    /// Whether `cells` were cut out of longer words.
    pub tight: bool,
    pub bracketed: bool,
    /// Whether every cell is in quotes.
    pub quoted: bool,
    /// The walls drawn as `|`, each as the number of cells to its left.
    pub bars: Vec<usize>,
    /// Whether a wall is drawn `||`, as no table's border is.
    pub double_bar: bool,
    /// Its comments.
    pub remarks: Vec<Range<usize>>,
    /// Each with its offset in the source.
    pub flaws: Vec<(usize, Flaw)>,
}

impl Row {
    /// A row with a cell for each character.
    pub fn of_cells(cells: Vec<Cell>) -> Self {
        let count = SymbolCount::of(&cells);
        Self {
            cells,
            as_words: count,
            as_packed: count,
            tight: true,
            ..Self::default()
        }
    }

    /// A row with nothing in it but a mistake.
    pub fn flawed(at: usize, flaw: Flaw) -> Self {
        Self {
            flaws: vec![(at, flaw)],
            ..Self::default()
        }
    }

    /// Reads a line as the alphabet needs.
    pub fn read(lexicon: &mut Lexicon, range: Range<usize>) -> Self {
        if lexicon.alphabet.is_spatial() {
            Self::spatial(lexicon, range)
        } else {
            Self::separated(lexicon, range, false)
        }
    }

    /// Reads text in which each character is a cell.
    fn spatial(lexicon: &mut Lexicon, range: Range<usize>) -> Self {
        let space_is_ground = lexicon.space_is_ground();
        let text = &lexicon.source.text[range.clone()];
        let remark_start = text.find("//").filter(|_| !lexicon.symbols.uses('/'));
        // Stray spaces must not widen a board. Where they are not the ground, padding would not bring them back.
        let drawn = match remark_start {
            Some(start) => text[..start].trim_end_matches(is_space),
            None if space_is_ground => text.trim_end_matches(is_space),
            None => text,
        };
        let drawn = range.start..range.start + drawn.len();
        let remark = remark_start.map(|start| range.start + start..range.end);
        Self {
            remarks: Vec::from_iter(remark),
            ..Self::characters(lexicon, drawn)
        }
    }

    /// Reads every character as a cell, even spaces at the end.
    pub fn characters(lexicon: &mut Lexicon, range: Range<usize>) -> Self {
        let source = Arc::clone(&lexicon.source);
        let mut cells = Vec::with_capacity(range.len());
        for (at, c) in source.text[range.clone()].char_indices() {
            let start = range.start + at;
            cells.push(character_cell(lexicon, c, start..start + c.len_utf8()));
        }
        let is_visible = |cell: &&Cell| !lexicon.text(**cell).starts_with(is_space);
        let visible = cells.iter().filter(is_visible);
        let past_indentation = cells.iter().skip_while(|cell| !is_visible(cell));
        Self {
            as_words: SymbolCount::of(visible),
            as_packed: SymbolCount::of(past_indentation),
            ..Self::of_cells(cells)
        }
    }

    /// Reads text whose cells may have separators between them.
    pub fn separated(lexicon: &mut Lexicon, range: Range<usize>, bracketed: bool) -> Self {
        let source = Arc::clone(&lexicon.source);
        let written = &source.text[range.clone()];
        let is_list_of_strings = bracketed && written.trim_start().starts_with(['"', '\'']);
        let text = if is_list_of_strings {
            Cow::Borrowed(written)
        } else {
            hide_marks(written, lexicon.symbols.marks())
        };
        let mut row = Self {
            bracketed,
            quoted: true,
            cells: Vec::with_capacity(text.len() / 2 + 1),
            ..Self::default()
        };
        let tabs_separate = !text.contains([',', ';']);
        let mut gap_start = 0;
        let mut only_bars_separate = true;
        // An empty cell counts only once a real one follows it.
        let mut pending_empty_cell = None;
        let parsed = syntax::parse(Rule::row, &text);
        for pair in parsed.into_iter().flat_map(|row| row.into_inner()) {
            let (rule, span) = (pair.as_rule(), pair.as_span());
            let gap = &text[gap_start..span.start()];
            let gap_has_bar = row.read_bars(gap);
            if let Some(at) = empty_cell(gap, row.cells.is_empty(), tabs_separate) {
                pending_empty_cell.get_or_insert(range.start + gap_start + at);
            }
            gap_start = span.end();
            let place = range.start + span.start()..range.start + span.end();
            let cell = match rule {
                Rule::bare => lexicon.cell(place),
                Rule::quoted => quoted_cell(lexicon, place),
                Rule::remark => {
                    row.remarks.push(place);
                    continue;
                }
                _ => continue,
            };
            if cell.range().is_empty() {
                pending_empty_cell.get_or_insert(cell.range().start);
                continue;
            }
            if let Some(at) = pending_empty_cell.take() {
                row.flaws.push((at, Flaw::EmptyCell));
            }
            row.quoted &= rule == Rule::quoted;
            only_bars_separate &= gap_has_bar || row.cells.is_empty();
            row.cells.push(cell);
        }
        row.as_words = SymbolCount::of(&row.cells);
        row.as_packed = row.as_words;
        if !row.as_words.all() {
            row.split_unknown_words(lexicon, only_bars_separate);
        }
        row
    }

    /// Notes a wall in the gap before the next cell, and says whether there is one.
    fn read_bars(&mut self, gap: &str) -> bool {
        let has_bar = gap.bytes().any(|byte| byte == b'|');
        if has_bar {
            self.bars.push(self.cells.len());
            self.double_bar |= gap.contains("||");
        }
        has_bar
    }

    /// Counts the symbols that the words could be cut into. With `keep`, those become the cells.
    fn split_unknown_words(&mut self, lexicon: &mut Lexicon, keep: bool) {
        let (mut cells, mut word_starts, mut ambiguous_at) = (Vec::new(), Vec::new(), None);
        for &word in &self.cells {
            word_starts.push(cells.len());
            if word.is_symbol() {
                cells.push(word);
            } else {
                ambiguous_at = ambiguous_at.or(lexicon.split(word.range(), &mut cells));
            }
        }
        self.as_packed = SymbolCount::of(&cells);
        if !keep {
            return;
        }
        for bar in &mut self.bars {
            *bar = word_starts.get(*bar).copied().unwrap_or(cells.len());
        }
        self.flaws
            .extend(ambiguous_at.map(|at| (at, Flaw::Ambiguous)));
        self.cells = cells;
        self.tight = true;
    }

    /// Whether it could be a row on its own evidence, with or without separators.
    pub fn mostly_symbols(&self) -> bool {
        self.as_words.most() || self.as_packed.most()
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|cell| !cell.is_symbol())
    }
}

/// The cell for one character. A no-break space is a space, but a tab has no width that we could know.
pub(super) fn character_cell(lexicon: &mut Lexicon, c: char, place: Range<usize>) -> Cell {
    let read_as = if is_space(c) && c != '\t' { ' ' } else { c };
    lexicon.cell_as(read_as.encode_utf8(&mut [0; 4]), place)
}

/// The text with the punctuation that symbols use made to look like any other part of a word, at the same offsets.
fn hide_marks<'t>(text: &'t str, used: &[char]) -> Cow<'t, str> {
    let mut text = Cow::Borrowed(text);
    for &mark in used {
        if ROW_MARKS.contains(mark) && text.contains(mark) {
            text = Cow::Owned(text.replace(mark, &"0".repeat(mark.len_utf8())));
        }
    }
    text
}

/// Where a gap has a separator too many. Tabs before the first cell are indentation.
fn empty_cell(gap: &str, before_first: bool, tabs_separate: bool) -> Option<usize> {
    let tabs_count = tabs_separate && !before_first;
    let is_separator = |byte: u8| matches!(byte, b',' | b';') || (byte == b'\t' && tabs_count);
    let mut separators = (0..gap.len()).filter(|&at| is_separator(gap.as_bytes()[at]));
    let allowed = usize::from(!before_first);
    separators.nth(allowed)
}

fn quoted_cell(lexicon: &mut Lexicon, place: Range<usize>) -> Cell {
    let source = &lexicon.source.text;
    let inside = syntax::inside_quotes(&source[place.clone()]);
    let inside = place.start + inside.start..place.start + inside.end;
    let symbol = match &source[inside.clone()] {
        "\\\\" | "\\\"" => inside.start + 1..inside.end,
        _ if lexicon.alphabet.is_spatial() => inside,
        _ => syntax::trimmed(source, inside),
    };
    lexicon.cell(symbol)
}
