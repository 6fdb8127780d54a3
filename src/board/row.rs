//! One line, or one bracketed group, cut into cells. Whether it is a row of a board is for `layout` to say.

use std::borrow::Cow;
use std::ops::Range;

use super::lexicon::{Cell, Lexicon};
use super::syntax::{self, Rule, is_space};

/// Punctuation that means something in a row, unless a symbol has it.
const ROW_MARKS: &str = ",;|\"'“”‘’/#";

#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    EmptyCell,
    Ambiguous,
    Unclosed,
}

/// How many of some cells are symbols.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub known: usize,
    pub total: usize,
}

impl Tally {
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Self {
        cells.into_iter().fold(Self::default(), |tally, cell| Self {
            known: tally.known + usize::from(cell.stack.is_some()),
            total: tally.total + 1,
        })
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
    /// Over the words that separators part. Where space is a symbol, over the other characters.
    pub apart: Tally,
    /// Over the cells that there are if no separators are meant.
    pub packed: Tally,
    /// Whether `cells` were cut out of longer words.
    pub tight: bool,
    pub bracketed: bool,
    /// Whether every cell is in quotes.
    pub quoted: bool,
    /// The walls drawn as `|`, each as the number of cells to its left.
    pub bars: Vec<usize>,
    /// Whether a wall is drawn `||`, as no table's border is.
    pub double_bar: bool,
    pub remarks: Vec<Range<usize>>,
    /// Each with its offset in the source.
    pub flaws: Vec<(usize, Flaw)>,
}

impl Row {
    /// Reads text in which each character is a cell.
    pub fn spatial(lexicon: &mut Lexicon<'_>, range: Range<usize>) -> Self {
        let text = &lexicon.text[range.clone()];
        let remark = text.find("//").filter(|_| !lexicon.symbols.uses('/'));
        // Stray spaces must not widen a board. Where they are not the ground, padding would not bring them back.
        let keeps_spaces = remark.is_none() && !lexicon.space_is_ground();
        let drawn = if keeps_spaces {
            text
        } else {
            text[..remark.unwrap_or(text.len())].trim_end_matches(is_space)
        };
        Self {
            remarks: remark
                .map(|at| range.start + at..range.end)
                .into_iter()
                .collect(),
            ..Self::characters(lexicon, range.start..range.start + drawn.len())
        }
    }

    /// Reads every character as a cell, even spaces at the end.
    pub fn characters(lexicon: &mut Lexicon<'_>, range: Range<usize>) -> Self {
        let text = lexicon.text;
        let cell = |(at, c): (usize, char)| {
            let place = range.start + at..range.start + at + c.len_utf8();
            if is_space(c) && c != '\t' {
                lexicon.cell_as(" ", place)
            } else {
                lexicon.cell(place)
            }
        };
        let cells: Vec<Cell> = text[range.clone()].char_indices().map(cell).collect();
        let visible = |cell: &&Cell| !text[cell.range()].starts_with(is_space);
        let apart = Tally::of(cells.iter().filter(visible));
        let packed = Tally::of(cells.iter().skip_while(|cell| !visible(cell)));
        Self {
            cells,
            apart,
            packed,
            tight: true,
            ..Self::default()
        }
    }

    /// Reads text whose cells may have separators between them.
    pub fn separated(lexicon: &mut Lexicon<'_>, range: Range<usize>, bracketed: bool) -> Self {
        let source = lexicon.text;
        let written = &source[range.clone()];
        let in_quotes = bracketed && written.trim_start().starts_with(['"', '\'']);
        let text = if in_quotes {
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
        let (mut gap_start, mut only_bars, mut empty) = (0, true, None);
        for pair in syntax::parse(Rule::row, &text)
            .into_iter()
            .flat_map(|row| row.into_inner())
        {
            let (rule, span) = (pair.as_rule(), pair.as_span());
            let gap = &text[gap_start..span.start()];
            let barred = row.read_bars(gap);
            if let Some(at) = empty_cell(gap, row.cells.is_empty(), tabs_separate) {
                empty.get_or_insert(range.start + gap_start + at);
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
                empty.get_or_insert(cell.range().start);
                continue;
            }
            // An empty cell counts only once a real one follows it.
            row.flaws
                .extend(empty.take().map(|at| (at, Flaw::EmptyCell)));
            row.quoted &= rule == Rule::quoted;
            only_bars &= barred || row.cells.is_empty();
            row.cells.push(cell);
        }
        row.apart = Tally::of(&row.cells);
        row.packed = row.apart;
        if !row.apart.all() {
            row.try_packed(lexicon, only_bars);
        }
        row
    }

    fn read_bars(&mut self, gap: &str) -> bool {
        let barred = gap.bytes().any(|byte| byte == b'|');
        if barred {
            self.bars.push(self.cells.len());
            self.double_bar |= gap.contains("||");
        }
        barred
    }

    /// Cuts up the words that are not symbols. The result is kept if nothing but walls stands between the words.
    fn try_packed(&mut self, lexicon: &mut Lexicon<'_>, keep: bool) {
        let (mut cells, mut starts, mut ambiguous) = (Vec::new(), Vec::new(), None);
        for word in &self.cells {
            starts.push(cells.len());
            match word.stack {
                Some(_) => cells.push(*word),
                None => ambiguous = ambiguous.or(lexicon.split(word.range(), &mut cells)),
            }
        }
        self.packed = Tally::of(&cells);
        if keep {
            self.bars
                .iter_mut()
                .for_each(|bar| *bar = starts.get(*bar).copied().unwrap_or(cells.len()));
            self.flaws.extend(ambiguous.map(|at| (at, Flaw::Ambiguous)));
            (self.cells, self.tight) = (cells, true);
        }
    }

    /// Whether it could be a row on its own evidence, with or without separators.
    pub fn mostly_symbols(&self) -> bool {
        self.apart.most() || self.packed.most()
    }
}

/// The text with the punctuation that symbols use made to look like any other part of a word.
fn hide_marks<'t>(text: &'t str, used: &[char]) -> Cow<'t, str> {
    let mut text = Cow::Borrowed(text);
    for &mark in used.iter().filter(|&&mark| ROW_MARKS.contains(mark)) {
        if text.contains(mark) {
            text = Cow::Owned(text.replace(mark, &"0".repeat(mark.len_utf8())));
        }
    }
    text
}

/// Where a gap has a separator too many. Tabs before the first cell are indentation.
fn empty_cell(gap: &str, before_first: bool, tabs_separate: bool) -> Option<usize> {
    let separates =
        |byte: u8| matches!(byte, b',' | b';') || (byte == b'\t' && tabs_separate && !before_first);
    gap.bytes()
        .enumerate()
        .filter(|&(_, byte)| separates(byte))
        .nth(usize::from(!before_first))
        .map(|(at, _)| at)
}

fn quoted_cell(lexicon: &mut Lexicon<'_>, place: Range<usize>) -> Cell {
    let source = lexicon.text;
    let inside = syntax::inside_quotes(&source[place.clone()]);
    let inside = place.start + inside.start..place.start + inside.end;
    match &source[inside.clone()] {
        "\\\\" | "\\\"" => lexicon.cell(inside.start + 1..inside.end),
        _ if lexicon.alphabet.is_spatial() => lexicon.cell(inside),
        _ => lexicon.cell(syntax::trimmed(source, inside)),
    }
}
