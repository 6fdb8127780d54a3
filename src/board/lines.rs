//! What each line of a board file is, as far as the line alone can say.

use std::iter::Peekable;
use std::ops::Range;
use std::slice;
use std::sync::Arc;

use super::Alphabet;
use super::header::{Says, Statement};
use super::lexicon::Lexicon;
use super::row::Row;
use super::syntax::{self, Rule, is_space};
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::{MAX_BOARD_LINES, MAX_BOARD_SIDE, MAX_ERRORS, MAX_FILE_CELLS, MAX_ROW_BYTES};

#[derive(Debug)]
pub(super) enum Role<'a> {
    Blank,
    /// Ignored wherever it stands.
    Comment,
    /// Ends a board. It is empty at the end of an array of rows.
    Note,
    Header(&'a Statement),
    /// Dashes and corners.
    Walls,
    /// A row or a note.
    Text(Box<Row>),
    /// A comment, unless it turns out to be a row with a slip in its first cell.
    Commented(Box<Row>),
    /// Only `layout` gives this role.
    Row(Box<Row>),
}

/// A line, or the part of an array that does a line's job.
#[derive(Debug)]
pub(super) struct Line<'a> {
    pub range: Range<usize>,
    pub role: Role<'a>,
}

pub(super) struct Scan<'a> {
    pub source: &'a Arc<Source>,
    pub lexicon: Lexicon<'a>,
    pub lines: Vec<Line<'a>>,
    /// Mistakes in legends.
    pub errors: Vec<Diagnostic>,
    statements: Peekable<slice::Iter<'a, Statement>>,
    /// Where the last line that could be a row ends.
    header_start: usize,
    /// Cells, words and brackets so far.
    pub cells: usize,
    /// The brackets that are open.
    pub open: Vec<usize>,
    /// Whether the last bracket closed a row.
    pub row_closed: bool,
    /// Whether an array stands inside other code or data, as in `board = [`.
    pub in_code: bool,
}

/// Whether the text has a word in it: three letters in a row, not all alike.
pub(super) fn is_prose(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.chars().nth(2).is_some() && word.chars().any(|c| !word.starts_with(c)))
}

impl<'a> Scan<'a> {
    /// Fails only at a limit.
    pub fn new(
        source: &'a Arc<Source>,
        statements: &'a [Statement],
        alphabet: &'a Alphabet,
    ) -> Result<Self, Diagnostic> {
        let mut scan = Self {
            source,
            lexicon: Lexicon::new(alphabet, &source.text),
            lines: vec![],
            errors: vec![],
            statements: statements.iter().peekable(),
            header_start: 0,
            cells: 0,
            open: vec![],
            row_closed: false,
            in_code: false,
        };
        let mut at = 0;
        while at < source.text.len() {
            at = scan.line(syntax::rest_of_line(&source.text, at))? + 1;
        }
        scan.close_arrays();
        Ok(scan)
    }

    pub fn text(&self, line: usize) -> &'a str {
        &self.source.text[self.lines[line].range.clone()]
    }

    pub fn push(&mut self, range: Range<usize>, role: Role<'a>) -> Result<(), Diagnostic> {
        if let Role::Text(row) | Role::Commented(row) = &role {
            self.cells += row.packed.total.max(row.cells.len());
            self.header_start = if row.mostly_symbols() {
                range.end
            } else {
                self.header_start
            };
        }
        if self.cells > MAX_FILE_CELLS || self.lines.len() > MAX_BOARD_LINES {
            let (what, limit) = if self.cells > MAX_FILE_CELLS {
                ("cells", MAX_FILE_CELLS)
            } else {
                ("rows", MAX_BOARD_LINES)
            };
            return Err(Diagnostic::at(
                self.source.span(range),
                format!("this file has more {what} than the limit of {limit}"),
            )
            .hint(format!("a board may be {MAX_BOARD_SIDE} cells a side; split a collection into several files")));
        }
        self.lines.push(Line { range, role });
        Ok(())
    }

    /// Reads from this line on, and returns the end of the last line that it took.
    fn line(&mut self, whole: Range<usize>) -> Result<usize, Diagnostic> {
        let inner = syntax::trimmed(&self.source.text, whole.clone());
        let text = &self.source.text[inner.clone()];
        while self
            .statements
            .next_if(|statement| statement.line.range.start < whole.start)
            .is_some()
        {}
        let role = if let Some(statement) = self
            .statements
            .next_if(|statement| statement.line.range == inner)
        {
            self.close_arrays();
            if let Says::Entry { symbol, things } = &statement.says {
                let error = self.lexicon.define(symbol, things, self.header_start).err();
                self.errors
                    .extend(error.filter(|_| self.errors.len() < MAX_ERRORS));
            }
            Role::Header(statement)
        } else if text.is_empty() {
            Role::Blank
        } else if let Some(role) = self.by_its_start(text) {
            role
        } else if let Some(prefix) = self.array_start(text) {
            if prefix > 0 {
                self.in_code = true;
                self.push(whole.start..inner.start + prefix, Role::Note)?;
            }
            return self.array(inner.start + prefix, whole.end);
        } else if self.is_label(text) {
            Role::Note
        } else {
            self.cells_of(whole.clone(), text)?
        };
        self.push(whole.clone(), role).map(|()| whole.end)
    }

    /// The role of a line that needs no cutting into cells.
    fn by_its_start(&self, text: &str) -> Option<Role<'a>> {
        let uses = |mark| self.lexicon.symbols.uses(mark);
        let spatial = self.lexicon.alphabet.is_spatial();
        match text.chars().next()? {
            fence @ ('`' | '~')
                if !uses(fence) && text.chars().take_while(|&c| c == fence).count() >= 3 =>
            {
                Some(Role::Note)
            }
            '/' if !uses('/') && text.starts_with("//") => Some(Role::Comment),
            ';' if !uses(';') && spatial && syntax::parse(Rule::caption, text).is_some() => {
                Some(Role::Note)
            }
            ';' if !uses(';') && is_prose(text) && (spatial || !text[1..].contains(';')) => {
                Some(Role::Comment)
            }
            '-' | '+' | '|' | ':' if !spatial && text.len() <= MAX_ROW_BYTES => {
                let drawn = syntax::parse(Rule::wall_line, text)?.as_str();
                let dashed = drawn.contains('-');
                let allowed = |c| !uses(c) || (c == '+' && dashed);
                (drawn.chars().all(allowed) && (dashed || !drawn.contains(':')))
                    .then_some(Role::Walls)
            }
            _ => None,
        }
    }

    /// Whether it is a note such as `Author: ...`.
    fn is_label(&self, text: &str) -> bool {
        let Some((key, _)) = text.split_once(':') else {
            return false;
        };
        let starts_with_symbol = || {
            self.lexicon
                .symbols
                .cell(key.split(' ').next().unwrap_or(key))
                .is_some()
        };
        is_prose(key)
            && !self.lexicon.symbols.uses(':')
            && syntax::parse(Rule::key, key).is_some_and(|found| found.as_str() == key.trim_end())
            && !starts_with_symbol()
    }

    fn cells_of(&mut self, whole: Range<usize>, text: &str) -> Result<Role<'a>, Diagnostic> {
        self.check_length(&whole)?;
        let spatial = self.lexicon.alphabet.is_spatial();
        let row = if spatial {
            Row::spatial(&mut self.lexicon, whole)
        } else {
            Row::separated(&mut self.lexicon, whole, false)
        };
        let row = self
            .rows_in_quotes(&row)
            .and_then(|mut rows| rows.pop().filter(|_| rows.is_empty()))
            .map_or(row, |only| only.1);
        let marked = text.starts_with(';')
            || text.starts_with("//")
            || text.split(is_space).next() == Some("#");
        let mark_is_symbol = marked && text.starts_with(|c| self.lexicon.symbols.uses(c));
        let explains =
            || !self.lexicon.symbols.uses('=') && syntax::parse(Rule::explanation, text).is_some();
        Ok(if row.cells.is_empty() {
            if row.remarks.is_empty() && (!marked || text[1..].contains(';')) {
                Role::Blank
            } else {
                Role::Comment
            }
        } else if marked && !mark_is_symbol {
            if row.mostly_symbols() {
                Role::Commented(Box::new(row))
            } else {
                Role::Comment
            }
        } else if marked && !spatial && is_prose(text) && !row.mostly_symbols() {
            Role::Comment
        } else if !row.apart.all() && text.contains(" = ") && explains() {
            Role::Note
        } else {
            Role::Text(Box::new(row))
        })
    }

    pub fn check_length(&self, range: &Range<usize>) -> Result<(), Diagnostic> {
        if range.len() <= MAX_ROW_BYTES {
            return Ok(());
        }
        let message = format!(
            "this row is longer than the limit of {} KB",
            MAX_ROW_BYTES >> 10
        );
        Err(
            Diagnostic::at(self.source.span(range.clone()), message).hint(format!(
                "a board may be {MAX_BOARD_SIDE} cells a side, with each row on its own line"
            )),
        )
    }
}
