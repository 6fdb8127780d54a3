//! Rows in brackets or quotes, as programs write them.

use std::ops::Range;
use std::sync::Arc;

use crate::board::lines::{Line, Lines, Role};
use crate::board::row::{Flaw, Row};
use crate::board::syntax::{self, Rule, is_space};
use crate::diagnostic::Diagnostic;
use crate::limits::MAX_ROW_BYTES;

/// How many cells a pair of brackets counts for towards the file's limit, as it takes that much longer to read.
const BRACKET_COST: usize = 4;
/// How far into a line an array may start.
const MOST_CODE_CHARACTERS: usize = 200;
const BRACKETS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];

/// Adds a line that may turn out to be a row.
pub(super) fn push_text(
    lines: &mut Lines,
    range: Range<usize>,
    row: Row,
    role: fn(Box<Row>) -> Role,
) -> Result<(), Diagnostic> {
    lines.count_cells(row.as_packed.total.max(row.cells.len()), &range)?;
    if row.mostly_symbols() {
        lines.header_start = range.end;
    }
    lines.push(range, role(Box::new(row)))
}

/// The rows and their places, if what was read as cells is a list of whole rows in quotes.
pub(super) fn rows_in_quotes(lines: &mut Lines, list: &Row) -> Option<Vec<(Range<usize>, Row)>> {
    if !list.quoted || list.as_words.known > 0 {
        return None;
    }
    let (first, last) = (list.cells.first()?, list.cells.last()?);
    let strings: Vec<Range<usize>> = if list.tight {
        // A lone string has been cut into cells already.
        Vec::from_iter(Some(first.range().start..last.range().end))
    } else {
        list.cells.iter().map(|cell| cell.range()).collect()
    };
    let mut rows = Vec::new();
    for range in strings {
        let row = if lines.is_spatial() {
            Row::characters(&mut lines.lexicon, range.clone())
        } else {
            Row::separated(&mut lines.lexicon, range.clone(), false)
        };
        rows.push((range, row));
    }
    rows.last_mut()?.1.remarks.extend_from_slice(&list.remarks);
    let plausible = rows.iter().filter(|(_, row)| row.mostly_symbols()).count();
    (plausible * 2 > rows.len()).then_some(rows)
}

/// What is known of the brackets so far.
#[derive(Default)]
pub(super) struct Arrays {
    /// The offset of each that is open around rows.
    open: Vec<usize>,
    /// Whether the last one closed a row inside an array, so that the next to close ends a board.
    has_closed_row: bool,
}

impl Arrays {
    /// The length of what stands before the brackets, if the line is part of an array.
    pub fn code_before(&self, lines: &Lines, text: &str) -> Option<usize> {
        let past_commas = if self.open.is_empty() {
            text
        } else {
            text.trim_start_matches(|c| c == ',' || is_space(c))
        };
        let first = past_commas.chars().next()?;
        let head_end = text.char_indices().nth(MOST_CODE_CHARACTERS);
        let head = head_end.map_or(text, |(end, _)| &text[..end]);
        if is_opener(lines, '[')
            && head.contains(['=', ':', '('])
            && head.contains(['[', '{'])
            && let Some(code) = syntax::parse(Rule::array_prefix, head)
        {
            return Some(code.as_str().len());
        }
        (is_opener(lines, first) || is_closer(lines, first)).then_some(0)
    }

    /// Reads brackets and the rows in them until a line ends outside a row, and returns where it does.
    pub fn read(
        &mut self,
        lines: &mut Lines,
        rest_of_line: Range<usize>,
    ) -> Result<usize, Diagnostic> {
        let source = Arc::clone(lines.source());
        let text = &source.text;
        let (mut at, mut line_end) = (rest_of_line.start, rest_of_line.end);
        while let Some(c) = text[at..line_end].chars().next() {
            if is_opener(lines, c) {
                at = self.read_after_opener(lines, at)?;
            } else if is_closer(lines, c) {
                self.open.pop();
                if std::mem::take(&mut self.has_closed_row) {
                    lines.push(at..at, Role::Note)?;
                }
                at += 1;
            } else if is_space(c) || matches!(c, ',' | ';') {
                at += c.len_utf8();
            } else if text[at..].starts_with("//") || text[at..].starts_with("# ") {
                add_comment(lines, at..line_end)?;
                break;
            } else {
                let end = next_bracket(lines, at).min(line_end);
                lines.check_length(&(at..end))?;
                let row = Row::separated(&mut lines.lexicon, at..end, false);
                push_text(lines, at..end, row, Role::Text)?;
                at = end;
            }
            if at > line_end {
                line_end = syntax::rest_of_line(text, at).end;
            }
        }
        Ok(line_end)
    }

    /// Reads the row that a bracket opens, if it opens one, and returns where to go on.
    fn read_after_opener(&mut self, lines: &mut Lines, opener: usize) -> Result<usize, Diagnostic> {
        let inside = opener + 1..next_bracket(lines, opener + 1);
        self.has_closed_row = false;
        lines.count_cells(BRACKET_COST, &(opener..inside.start))?;
        let holds_a_row = lines.source().text[inside.end..].starts_with(|c| is_closer(lines, c));
        if !holds_a_row {
            self.open.push(opener);
            return Ok(inside.start);
        }
        let past_closer = inside.end + 1;
        let row = Row::separated(&mut lines.lexicon, inside, true);
        // Inside an outer array, several strings are the cells of one row.
        let is_outermost = self.open.is_empty();
        match rows_in_quotes(lines, &row) {
            Some(rows) if rows.len() == 1 || is_outermost => {
                for (range, row) in rows {
                    push_text(lines, range, row, Role::Text)?;
                }
            }
            _ if row.cells.is_empty() => {}
            _ => push_text(lines, opener..past_closer, row, Role::Text)?,
        }
        self.has_closed_row = !is_outermost;
        Ok(past_closer)
    }

    /// Blames the first row after the innermost bracket that is still open.
    pub fn close_all(&mut self, lines: &mut Lines) {
        let Some(&opener) = self.open.last() else {
            return;
        };
        self.open.clear();
        let first_after = lines.list.partition_point(|line| line.range.start < opener);
        for line in &mut lines.list[first_after..] {
            if let Role::Text(row) = &mut line.role {
                return row.flaws.push((opener, Flaw::UnclosedBracket));
            }
        }
    }
}

/// A comment belongs to the row before it on its line, if there is one.
fn add_comment(lines: &mut Lines, comment: Range<usize>) -> Result<(), Diagnostic> {
    let source = Arc::clone(lines.source());
    if let Some(Line { range, role }) = lines.list.last_mut()
        && let Role::Text(row) = role
        && !source.text[range.end..comment.start].contains('\n')
    {
        row.remarks.push(comment);
        return Ok(());
    }
    lines.push(comment, Role::Comment)
}

/// A pair means nothing if either half is in a symbol.
fn is_usable(lines: &Lines, (opener, closer): (char, char)) -> bool {
    !lines.is_in_symbol(opener) && !lines.is_in_symbol(closer)
}

fn is_opener(lines: &Lines, c: char) -> bool {
    BRACKETS
        .iter()
        .any(|&pair| pair.0 == c && is_usable(lines, pair))
}

fn is_closer(lines: &Lines, c: char) -> bool {
    BRACKETS
        .iter()
        .any(|&pair| pair.1 == c && is_usable(lines, pair))
}

/// The next bracket within a row's greatest length, or else just past that length.
fn next_bracket(lines: &Lines, from: usize) -> usize {
    let rest = &lines.source().text[from..];
    let is_bracket = |c: char| !c.is_alphanumeric() && (is_opener(lines, c) || is_closer(lines, c));
    let stop = rest
        .char_indices()
        .find(|&(at, c)| at > MAX_ROW_BYTES || is_bracket(c));
    from + stop.map_or(rest.len(), |(at, _)| at)
}
