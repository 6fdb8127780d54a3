//! A board file as a list of lines, each with its role. A reader fills it, and boards are built from it.

use std::ops::{Index, IndexMut, Range};
use std::sync::Arc;

use hashbrown::HashMap;

use super::alphabet::Alphabet;
use super::lexicon::Lexicon;
use super::lists::Item;
use super::row::Row;
use super::stack::Stack;
use super::statements::{Says, Statement};
use super::{syntax, things};
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::limits::{MAX_BOARD_LINES, MAX_BOARD_SIDE, MAX_ERRORS, MAX_FILE_CELLS, MAX_ROW_BYTES};

#[derive(Debug)]
pub(super) enum Role {
    Blank,
    /// Ignored wherever it stands.
    Comment,
    /// Ends a board. It is empty at the end of an array of rows.
    Note,
    Header(Arc<Statement>),
    /// Dashes and corners.
    Walls,
    /// A note, unless its neighbours show it to be a row.
    Text(Box<Row>),
    /// A comment, unless its neighbours show it to be a row with a slip in its first cell.
    Commented(Box<Row>),
    Row(Box<Row>),
}

impl Role {
    #[cfg(feature = "tools")]
    pub fn is_comment(&self) -> bool {
        matches!(self, Self::Comment | Self::Commented(_))
    }

    pub fn is_walls(&self) -> bool {
        matches!(self, Self::Walls)
    }
}

/// A line, or the part of one that does a line's job, as a row of an array does.
#[derive(Debug)]
pub(super) struct Line {
    pub range: Range<usize>,
    pub role: Role,
}

impl Line {
    pub fn row(&self) -> Option<&Row> {
        match &self.role {
            Role::Row(row) => Some(row),
            _ => None,
        }
    }

    pub fn statement(&self) -> Option<&Statement> {
        match &self.role {
            Role::Header(statement) => Some(statement),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Above,
    Below,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Above, Self::Below];

    pub fn opposite(self) -> Self {
        match self {
            Self::Above => Self::Below,
            Self::Below => Self::Above,
        }
    }
}

/// The nearest line above or below another, past blank lines, comments and walls.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub index: usize,
    /// Whether no blank line stands between the two.
    pub touches: bool,
}

#[derive(Debug)]
pub(super) struct Lines {
    pub lexicon: Lexicon,
    pub list: Vec<Line>,
    pub legend_errors: Vec<Diagnostic>,
    /// What each line under `place:` adds, by where the line starts. It is read with the symbols in force there.
    pub placed: HashMap<usize, Result<Stack, Diagnostic>>,
    /// Whether the author has marked the rows, so that bars and dashes among them can only be walls.
    pub rows_are_marked: bool,
    /// Where the last part, or line that could be a row, ends. Legend entries before that belong to earlier boards.
    pub header_start: usize,
    /// Cells, words and brackets so far.
    cells: usize,
}

impl Lines {
    pub fn new(source: &Arc<Source>, alphabet: &Alphabet) -> Self {
        Self {
            lexicon: Lexicon::new(alphabet, source),
            list: vec![],
            legend_errors: vec![],
            placed: HashMap::new(),
            rows_are_marked: false,
            header_start: 0,
            cells: 0,
        }
    }

    /// Adds a line. Its cells, if it has any, must have been counted.
    pub fn push(&mut self, range: Range<usize>, role: Role) -> Result<(), Diagnostic> {
        if self.list.len() > MAX_BOARD_LINES {
            return Err(self.past_limit(range, "rows", MAX_BOARD_LINES));
        }
        self.list.push(Line { range, role });
        Ok(())
    }

    /// Counts cells towards the file's limit.
    pub fn count_cells(&mut self, cells: usize, place: &Range<usize>) -> Result<(), Diagnostic> {
        self.cells += cells;
        if self.cells > MAX_FILE_CELLS {
            return Err(self.past_limit(place.clone(), "cells", MAX_FILE_CELLS));
        }
        Ok(())
    }

    fn past_limit(&self, place: Range<usize>, what: &str, limit: usize) -> Diagnostic {
        let message = format!("this file has more {what} than the limit of {limit}");
        Diagnostic::at(self.source().span(place), message).hint(format!(
            "a board may be {MAX_BOARD_SIDE} cells a side; split a collection into several files"
        ))
    }

    /// Refuses a line that is too long to be cut into cells.
    pub fn check_length(&self, range: &Range<usize>) -> Result<(), Diagnostic> {
        if range.len() <= MAX_ROW_BYTES {
            return Ok(());
        }
        let kilobytes = MAX_ROW_BYTES >> 10;
        let message = format!("this row is longer than the limit of {kilobytes} KB");
        let hint =
            format!("a board may be {MAX_BOARD_SIDE} cells a side, with each row on its own line");
        Err(Diagnostic::at(self.source().span(range.clone()), message).hint(hint))
    }

    /// If the header line is a legend entry, makes its symbol known from here on. If it places things, reads them.
    pub fn learn(&mut self, statement: &Statement) {
        match &statement.says {
            Says::Listed(Item::Part(_)) => self.header_start = statement.line.range.end,
            Says::Listed(Item::Addition(addition)) => {
                let (kinds, symbols) = (&self.lexicon.alphabet.kinds, &self.lexicon.symbols);
                let stack = things::read(std::slice::from_ref(&addition.things), kinds, symbols);
                self.placed.insert(statement.line.range.start, stack);
            }
            _ => {}
        }
        if let Says::Entry { symbol, things } = &statement.says
            && let Err(error) = self.lexicon.define(symbol, things, self.header_start)
            && self.legend_errors.len() < MAX_ERRORS
        {
            self.legend_errors.push(error);
        }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.lexicon.source
    }

    pub fn is_spatial(&self) -> bool {
        self.lexicon.alphabet.is_spatial()
    }

    /// Whether some symbol has this punctuation mark in it, which then has no other meaning.
    pub fn is_in_symbol(&self, mark: char) -> bool {
        self.lexicon.symbols.uses(mark)
    }

    pub fn text(&self, index: usize) -> &str {
        &self.source().text[self[index].range.clone()]
    }

    /// The line without the spaces at its ends.
    pub fn span(&self, index: usize) -> Span {
        let source = self.source();
        source.span(syntax::trimmed(&source.text, self[index].range.clone()))
    }

    /// The rows among these lines, each with its index.
    pub fn rows(&self, among: Range<usize>) -> impl Iterator<Item = (usize, &Row)> + Clone {
        among.filter_map(|index| Some((index, self[index].row()?)))
    }

    pub fn neighbour(&self, of: usize, side: Side) -> Option<Neighbour> {
        /// Looking only so far keeps the work linear.
        const FARTHEST: usize = 16;
        let mut touches = true;
        for distance in 1..=FARTHEST {
            let index = match side {
                Side::Above => of.checked_sub(distance)?,
                Side::Below => of + distance,
            };
            match self.list.get(index)?.role {
                Role::Blank => touches = false,
                Role::Comment | Role::Commented(_) | Role::Walls => {}
                _ => return Some(Neighbour { index, touches }),
            }
        }
        None
    }

    /// The neighbour on that side, if it is a row.
    pub fn row_beside(&self, of: usize, side: Side) -> Option<Neighbour> {
        let neighbour = self.neighbour(of, side)?;
        self[neighbour.index].row().map(|_| neighbour)
    }

    pub fn touches_a_row(&self, index: usize) -> bool {
        let touches = |side| self.row_beside(index, side).is_some_and(|it| it.touches);
        Side::BOTH.into_iter().any(touches)
    }

    /// Whether the line right above is a note or a header, which dashes here would underline.
    pub fn is_under_words(&self, index: usize) -> bool {
        let Some(above) = index.checked_sub(1) else {
            return false;
        };
        let is_note = matches!(
            self[above].role,
            Role::Note | Role::Text(_) | Role::Header(_)
        );
        let text = self.text(above);
        let is_code_fence = text.starts_with('`');
        is_note && text.contains(char::is_alphanumeric) && !is_code_fence
    }
}

impl Index<usize> for Lines {
    type Output = Line;

    fn index(&self, index: usize) -> &Line {
        &self.list[index]
    }
}

impl IndexMut<usize> for Lines {
    fn index_mut(&mut self, index: usize) -> &mut Line {
        &mut self.list[index]
    }
}
