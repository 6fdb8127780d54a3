//! The boards of a file, found and named but built only when they are asked for.

use hashbrown::HashMap;

use super::build::build;
use super::header::Header;
use super::mistakes;
use super::model::Board;
use super::readers::Layout;
use super::statements::Statement;
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::limits::{MAX_ERRORS, MAX_FILE_CELLS};

/// A board with its number in the file, from 1.
pub(super) type NumberedBoard = (usize, Header, Board);

#[derive(Debug)]
pub(super) struct Contents {
    /// It has at least one board.
    pub layout: Layout,
    /// One for each board.
    headers: Vec<Header>,
    /// The boards with each name, in lower case.
    by_name: HashMap<String, Vec<usize>>,
    /// Mistakes in headers and legends, which count against every board.
    errors: Vec<Diagnostic>,
}

impl Contents {
    pub fn new(layout: Layout, rules: Option<&Span>) -> Result<Self> {
        let mut errors = layout.lines.legend_errors.clone();
        if layout.boards.is_empty() {
            errors.push(mistakes::no_board(&layout.lines));
            let diagnostics = in_order(errors);
            return Err(Error { diagnostics });
        }
        let headers = read_headers(&layout, rules, &mut errors);
        let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, header) in headers.iter().enumerate() {
            if let Some(name) = &header.name {
                by_name.entry(name.to_lowercase()).or_default().push(index);
            }
        }
        let errors = in_order(errors);
        Ok(Self {
            layout,
            headers,
            by_name,
            errors,
        })
    }

    pub fn board(&self, which: Option<&str>) -> Result<(Header, Board)> {
        let index = which.map_or(Ok(0), |which| self.pick(which))?;
        let mut errors = self.errors.clone();
        match self.build(index) {
            Ok(board) if errors.is_empty() => return Ok((self.headers[index].clone(), board)),
            Ok(_) => {}
            Err(more) => errors.extend(more),
        }
        let diagnostics = in_order(errors);
        Err(Error { diagnostics })
    }

    pub fn all_boards(&self) -> Result<Vec<(Header, Board)>> {
        let (boards, errors) = self.sound_boards();
        Error::unless_empty(errors)?;
        let unnumbered = boards.into_iter().map(|(_, header, board)| (header, board));
        Ok(unnumbered.collect())
    }

    /// The boards that can be read, and the mistakes in the rest of the file.
    pub fn sound_boards(&self) -> (Vec<NumberedBoard>, Vec<Diagnostic>) {
        let (mut boards, mut errors) = (Vec::new(), self.errors.clone());
        // Padding can make a board far larger than its text, so cells are counted again.
        let mut cells_and_pieces = 0;
        for (index, header) in self.headers.iter().enumerate() {
            match self.build(index) {
                Ok(board) => {
                    cells_and_pieces += board.area() + board.pieces.len();
                    if cells_and_pieces > MAX_FILE_CELLS {
                        errors.push(too_many_cells(board.span));
                        break;
                    }
                    boards.push((index + 1, header.clone(), board));
                }
                Err(more) => errors.extend(more),
            }
            if errors.len() >= MAX_ERRORS {
                break;
            }
        }
        // With a faulty legend, no board is as it was meant.
        if !self.layout.lines.legend_errors.is_empty() {
            boards.clear();
        }
        (boards, in_order(errors))
    }

    fn build(&self, index: usize) -> Result<Board, Vec<Diagnostic>> {
        build(&self.layout.lines, self.layout.boards[index].clone())
    }

    /// The index of the board with this number, or else this name.
    fn pick(&self, which: &str) -> Result<usize, Diagnostic> {
        let Layout { lines, boards, .. } = &self.layout;
        let number = which.parse::<usize>().ok();
        if let Some(number) = number.filter(|number| (1..=boards.len()).contains(number)) {
            return Ok(number - 1);
        }
        let named = self.by_name.get(&which.trim().to_lowercase());
        match named.map_or(&[][..], Vec::as_slice) {
            [] => Err(self.no_such_board(which, number.is_some())),
            &[only] => Ok(only),
            &[first, second, ..] => {
                let message = format!("two boards are named `{which}`");
                let numbers = format!("`#{}` or `#{}`", first + 1, second + 1);
                Err(Diagnostic::at(lines.span(boards[second].start), message)
                    .hint(format!("rename one, or pick by number: {numbers}")))
            }
        }
    }

    fn no_such_board(&self, which: &str, is_number: bool) -> Diagnostic {
        let file = &self.layout.lines.source().name;
        let choices = match self.headers.len() {
            1 => "it has one board, `#1`".to_owned(),
            count => format!("its boards are `#1` to `#{count}`"),
        };
        let error = Diagnostic::error(format!("{file} has no board `#{which}`")).hint(choices);
        let names = self.headers.iter().filter_map(|it| it.name.as_ref());
        if is_number {
            error
        } else {
            error.suggest(which, names)
        }
    }
}

fn read_headers(
    layout: &Layout,
    rules: Option<&Span>,
    errors: &mut Vec<Diagnostic>,
) -> Vec<Header> {
    let statements_above = |board: usize| {
        let lines = &layout.lines.list[layout.lines_above(board)];
        lines.iter().filter_map(|line| line.statement())
    };
    let mut headers: Vec<Header> = Vec::with_capacity(layout.boards.len());
    for (board, title) in layout.titles.iter().enumerate() {
        let of_first_board = headers.first().map(|first| first.settings.clone());
        let mut header = Header {
            rules: rules.cloned(),
            settings: of_first_board.unwrap_or_default(),
            ..Header::default()
        };
        header.read(statements_above(board), errors);
        header.name = header.name.or_else(|| title.clone());
        headers.push(header);
    }
    // `Rules: ...` may be one of the notes that follow a level.
    let is_stray = |statement: &&Statement| !statement.line.text().starts_with("Rules");
    if let Some(stray) = statements_above(layout.boards.len()).find(is_stray) {
        errors.push(
            Diagnostic::at(stray.line.clone(), "this header line has no board below it")
                .hint("move it above its board; if it is a note, start it with `//`"),
        );
    }
    headers
}

fn too_many_cells(place: Span) -> Diagnostic {
    let message = format!("this file has more cells and pieces than the limit of {MAX_FILE_CELLS}");
    Diagnostic::at(place, message).hint("split it into several files")
}

/// The first errors, from the top of the file down.
pub(super) fn in_order(mut errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
    errors.sort_by_key(|error| error.span.as_ref().map(|span| span.range.start));
    errors.truncate(MAX_ERRORS);
    errors
}
