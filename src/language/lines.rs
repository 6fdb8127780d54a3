//! Between byte offsets and an editor's lines and UTF-16 columns.

use std::ops;

use super::answers::{Position, Range};

/// An index of one text. Each conversion is a binary search, however long its line is.
pub(super) struct Lines {
    /// Each without its line end.
    lines: Vec<ops::Range<usize>>,
    wide: Vec<WideCharacter>,
    /// Characters that the editor has before this text: its byte order marks.
    lead: usize,
}

/// A character outside ASCII.
struct WideCharacter {
    bytes: ops::Range<usize>,
    /// Its offsets in UTF-16.
    units: ops::Range<usize>,
}

impl Lines {
    pub fn new(text: &str, lead: usize) -> Self {
        let (mut lines, mut wide) = (vec![], vec![]);
        let (mut line_start, mut units) = (0, 0);
        for (at, character) in text.char_indices() {
            match character {
                '\n' if text[..at].ends_with('\r') => line_start = at + 1,
                '\n' | '\r' => {
                    lines.push(line_start..at);
                    line_start = at + 1;
                }
                _ if character.is_ascii() => {}
                _ => wide.push(WideCharacter {
                    bytes: at..at + character.len_utf8(),
                    units: units..units + character.len_utf16(),
                }),
            }
            units += character.len_utf16();
        }
        lines.push(line_start..text.len());
        Self { lines, wide, lead }
    }

    /// The nearest offset that is in the text and between two characters.
    pub fn offset(&self, position: Position) -> usize {
        let Some(line) = self.lines.get(position.line as usize) else {
            return self.lines[self.lines.len() - 1].end;
        };
        let lead = if position.line == 0 { self.lead } else { 0 };
        let column = (position.character as usize).saturating_sub(lead);
        let units = self.units(line.start).saturating_add(column);
        let units = units.min(self.units(line.end));
        let earlier = self.wide.partition_point(|it| it.units.start < units);
        match self.wide[..earlier].last() {
            Some(last) if units < last.units.end => last.bytes.start,
            Some(last) => last.bytes.end + units - last.units.end,
            None => units,
        }
    }

    pub fn position(&self, offset: usize) -> Position {
        let index = self.index_of(offset);
        let line = &self.lines[index];
        let lead = if index == 0 { self.lead } else { 0 };
        let column = self.units(offset.min(line.end)) - self.units(line.start);
        Position {
            line: index as u32,
            character: (lead + column) as u32,
        }
    }

    pub fn range(&self, range: &ops::Range<usize>) -> Range {
        Range {
            start: self.position(range.start),
            end: self.position(range.end),
        }
    }

    /// The line that holds an offset.
    pub fn line_at(&self, offset: usize) -> ops::Range<usize> {
        self.lines[self.index_of(offset)].clone()
    }

    fn index_of(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.start <= offset) - 1
    }

    fn units(&self, offset: usize) -> usize {
        let earlier = self.wide.partition_point(|it| it.bytes.end <= offset);
        let last = self.wide[..earlier].last();
        last.map_or(offset, |last| last.units.end + offset - last.bytes.end)
    }
}

/// Whether a cursor is in a stretch, or at either end of it.
pub(super) fn touches(range: &ops::Range<usize>, offset: usize) -> bool {
    (range.start..=range.end).contains(&offset)
}
