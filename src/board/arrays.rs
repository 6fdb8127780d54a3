//! Rows in brackets or quotes, as programs write them.

use std::ops::Range;

use super::lines::{Line, Role, Scan};
use super::row::{Flaw, Row};
use super::syntax::{self, Rule, is_space};
use crate::diagnostic::Diagnostic;
use crate::limits::{MAX_FILE_CELLS, MAX_ROW_BYTES};

/// What a pair of brackets counts for towards `MAX_FILE_CELLS`, as it takes that much longer to read.
const BRACKET_COST: usize = 4;
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

impl Scan<'_> {
    /// The rows, if what was read as cells is a list of whole rows in quotes.
    pub fn rows_in_quotes(&mut self, list: &Row) -> Option<Vec<(Range<usize>, Row)>> {
        if !list.quoted || list.apart.known > 0 {
            return None;
        }
        let spatial = self.lexicon.alphabet.is_spatial();
        let read = |range: Range<usize>| {
            let lexicon = &mut self.lexicon;
            let row = if spatial {
                Row::characters(lexicon, range.clone())
            } else {
                Row::separated(lexicon, range.clone(), false)
            };
            (range, row)
        };
        let whole = list.cells.first()?.range().start..list.cells.last()?.range().end;
        let strings = if list.tight {
            vec![whole]
        } else {
            list.cells.iter().map(|cell| cell.range()).collect()
        };
        let mut rows: Vec<_> = strings.into_iter().map(read).collect();
        rows.last_mut()?.1.remarks.extend_from_slice(&list.remarks);
        (rows.iter().filter(|(_, row)| row.mostly_symbols()).count() * 2 > rows.len())
            .then_some(rows)
    }

    fn is_bracket(&self, c: char, brackets: [char; 3]) -> bool {
        let unused = |index: usize| {
            !self.lexicon.symbols.uses(OPENERS[index]) && !self.lexicon.symbols.uses(CLOSERS[index])
        };
        brackets
            .iter()
            .position(|&bracket| bracket == c)
            .is_some_and(unused)
    }

    /// The length of what stands before the brackets, if the line is part of an array.
    pub fn array_start(&self, text: &str) -> Option<usize> {
        let continues = if self.open.is_empty() {
            text
        } else {
            text.trim_start_matches(|c| c == ',' || is_space(c))
        };
        let first = continues.chars().next()?;
        let head = text
            .char_indices()
            .nth(200)
            .map_or(text, |(at, _)| &text[..at]);
        if self.is_bracket('[', OPENERS)
            && head.contains(['=', ':', '('])
            && head.contains(['[', '{'])
            && let Some(prefix) = syntax::parse(Rule::array_prefix, head)
        {
            return Some(prefix.as_str().len());
        }
        (self.is_bracket(first, OPENERS) || self.is_bracket(first, CLOSERS)).then_some(0)
    }

    /// Reads brackets and the rows in them until a line ends outside a row, and returns where it does.
    pub fn array(&mut self, mut at: usize, mut line_end: usize) -> Result<usize, Diagnostic> {
        let source = self.lexicon.text;
        while let Some(c) = source[at..line_end].chars().next() {
            if self.is_bracket(c, OPENERS) {
                at = self.after_opener(at)?;
            } else if self.is_bracket(c, CLOSERS) {
                self.open.pop();
                if std::mem::take(&mut self.row_closed) {
                    self.push(at..at, Role::Note)?;
                }
                at += 1;
            } else if is_space(c) || matches!(c, ',' | ';') {
                at += c.len_utf8();
            } else if source[at..].starts_with("//") || source[at..].starts_with("# ") {
                match self.lines.last_mut() {
                    Some(Line {
                        range,
                        role: Role::Text(row),
                    }) if !source[range.end..at].contains('\n') => row.remarks.push(at..line_end),
                    _ => self.push(at..line_end, Role::Comment)?,
                }
                break;
            } else {
                let end = self.next_bracket(at).min(line_end);
                self.check_length(&(at..end))?;
                let row = Row::separated(&mut self.lexicon, at..end, false);
                self.push(at..end, Role::Text(Box::new(row)))?;
                at = end;
            }
            if at > line_end {
                line_end = syntax::rest_of_line(source, at).end;
            }
        }
        Ok(line_end)
    }

    /// The next bracket within a row's greatest length, or else just past that length.
    fn next_bracket(&self, from: usize) -> usize {
        let rest = &self.lexicon.text[from..];
        let stops = |&(at, c): &(usize, char)| {
            at > MAX_ROW_BYTES
                || (!c.is_alphanumeric()
                    && (self.is_bracket(c, OPENERS) || self.is_bracket(c, CLOSERS)))
        };
        from + rest
            .char_indices()
            .find(stops)
            .map_or(rest.len(), |(at, _)| at)
    }

    /// Reads the row that a bracket opens, if it opens one, and returns where to go on.
    fn after_opener(&mut self, opener: usize) -> Result<usize, Diagnostic> {
        let (source, start) = (self.lexicon.text, opener + 1);
        let end = self.next_bracket(start);
        self.row_closed = false;
        self.cells += BRACKET_COST;
        if self.cells > MAX_FILE_CELLS {
            self.push(opener..start, Role::Note)?;
        }
        if !source[end..].starts_with(|c| self.is_bracket(c, CLOSERS)) {
            self.open.push(opener);
            return Ok(start);
        }
        let row = Row::separated(&mut self.lexicon, start..end, true);
        if let Some(rows) = self
            .rows_in_quotes(&row)
            .filter(|rows| rows.len() == 1 || self.open.is_empty())
        {
            for (range, row) in rows {
                self.push(range, Role::Text(Box::new(row)))?;
            }
        } else if !row.cells.is_empty() {
            self.push(opener..end + 1, Role::Text(Box::new(row)))?;
        }
        self.row_closed = !self.open.is_empty();
        Ok(end + 1)
    }

    /// Blames the first row after the innermost bracket that is still open.
    pub fn close_arrays(&mut self) {
        let Some(&opener) = self.open.last() else {
            return;
        };
        self.open.clear();
        let after = self.lines.partition_point(|line| line.range.start < opener);
        let first_text = self.lines[after..]
            .iter_mut()
            .find_map(|line| match &mut line.role {
                Role::Text(row) => Some(row),
                _ => None,
            });
        if let Some(row) = first_text {
            row.flaws.push((opener, Flaw::Unclosed));
        }
    }
}
