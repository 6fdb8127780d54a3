//! A file of boards, and picking one out of it.

use std::ops::Range;
use std::sync::Arc;

use super::header::{Says, Statement, read_statements};
use super::lines::{Role, Scan};
use super::{Alphabet, Board, Header};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::limits::{MAX_ERRORS, MAX_FILE_CELLS};

/// Text that holds one board or several, all for one rule set.
#[derive(Debug)]
pub(crate) struct BoardFile {
    pub source: Arc<Source>,
    statements: Vec<Statement>,
    rules: Option<Span>,
}

/// A file whose boards have been found but not yet checked.
pub(super) struct Contents<'a> {
    pub scan: Scan<'a>,
    /// The lines of each board. There is at least one.
    pub boards: Vec<Range<usize>>,
    rules: Option<&'a Span>,
}

impl BoardFile {
    /// Reads the header lines, which needs no rule set.
    pub fn parse(source: &Arc<Source>) -> Result<Self> {
        let statements = read_statements(source)?;
        let mut named = statements.iter().filter_map(|line| {
            if let Says::Rules(name) = &line.says {
                Some(name)
            } else {
                None
            }
        });
        let rules = named.next().cloned();
        if let Some(first) = &rules
            && let Some(other) = named.find(|other| other.text() != first.text())
        {
            return Err(
                Diagnostic::at(other.clone(), "the boards of one file share one rule set")
                    .hint("move this board to a file of its own")
                    .related(first.clone(), format!("`{}` is named here", first.text()))
                    .into(),
            );
        }
        Ok(Self {
            source: Arc::clone(source),
            statements,
            rules,
        })
    }

    /// What can be known without a rule set, which alone can tell boards from notes: the file's `rules`, and for the
    /// first board the header lines that stand together at the top.
    pub fn header(&self, which: Option<&str>) -> Result<Header> {
        let mut header = Header {
            rules: self.rules.clone(),
            ..Header::default()
        };
        let mut errors = Vec::new();
        let together = |above: &Statement, below: &Statement| {
            let mut between = self.source.text[above.line.range.end..below.line.range.start]
                .lines()
                .map(str::trim);
            between.all(|line| line.is_empty() || line.starts_with("//"))
        };
        if matches!(which, None | Some("1")) {
            header.read(
                self.statements.chunk_by(together).take(1).flatten(),
                &mut errors,
            );
        }
        all_at_once(errors).map(|()| header)
    }

    /// The first board, or the one with this number or name. Mistakes in other boards do not matter.
    pub fn board(&self, which: Option<&str>, alphabet: &Alphabet) -> Result<(Header, Board)> {
        let contents = self.contents(alphabet)?;
        let mut errors = contents.scan.errors.clone();
        let mut headers = contents.headers(&mut errors);
        let index = which.map_or(Ok(0), |which| contents.pick(which, &headers))?;
        match contents.scan.build(contents.boards[index].clone()) {
            Ok(board) => all_at_once(errors).map(|()| (headers.swap_remove(index), board)),
            Err(more) => Err(in_order([errors, more].concat())),
        }
    }

    #[cfg(any(test, fuzzing))]
    pub fn boards(&self, alphabet: &Alphabet) -> Result<Vec<(Header, Board)>> {
        self.contents(alphabet)?.read_all()
    }

    /// The boards that can be read, each with its number, and the mistakes in the rest of the file.
    pub fn sound_boards(
        &self,
        alphabet: &Alphabet,
    ) -> (Vec<(usize, Header, Board)>, Vec<Diagnostic>) {
        match self.contents(alphabet) {
            Ok(contents) if contents.scan.errors.is_empty() => contents.read_each(),
            // With a faulty legend, no board is as it was meant.
            Ok(contents) => (vec![], contents.read_each().1),
            Err(error) => (vec![], error.diagnostics),
        }
    }

    pub(super) fn contents<'a>(&'a self, alphabet: &'a Alphabet) -> Result<Contents<'a>> {
        let mut scan = Scan::new(&self.source, &self.statements, alphabet)?;
        let boards = scan.find_boards();
        if boards.is_empty() {
            return Err(in_order(
                [scan.errors.clone(), vec![scan.no_board()]].concat(),
            ));
        }
        Ok(Contents {
            scan,
            boards,
            rules: self.rules.as_ref(),
        })
    }
}

impl Contents<'_> {
    pub fn read_all(&self) -> Result<Vec<(Header, Board)>> {
        let (boards, errors) = self.read_each();
        Error::unless_empty(errors).map(|()| {
            boards
                .into_iter()
                .map(|(_, header, board)| (header, board))
                .collect()
        })
    }

    fn read_each(&self) -> (Vec<(usize, Header, Board)>, Vec<Diagnostic>) {
        let mut errors = self.scan.errors.clone();
        let (mut boards, mut cells) = (Vec::new(), 0);
        for ((header, lines), number) in self
            .headers(&mut errors)
            .into_iter()
            .zip(&self.boards)
            .zip(1..)
        {
            match self.scan.build(lines.clone()) {
                // Padding can make a board far larger than its text.
                Ok(board) if cells + board.walls.len() + board.pieces.len() > MAX_FILE_CELLS => {
                    let message = format!(
                        "this file has more cells and pieces than the limit of {MAX_FILE_CELLS}"
                    );
                    errors.push(
                        Diagnostic::at(board.span, message).hint("split it into several files"),
                    );
                    break;
                }
                Ok(board) => {
                    cells += board.walls.len() + board.pieces.len();
                    boards.push((number, header, board));
                }
                Err(more) => errors.extend(more),
            }
            if errors.len() >= MAX_ERRORS {
                break;
            }
        }
        (boards, in_order(errors).diagnostics)
    }

    /// The lines between a board and the one before it. One past the last board, the rest of the file.
    fn above(&self, board: usize) -> Range<usize> {
        let start = board
            .checked_sub(1)
            .map_or(0, |before| self.boards[before].end);
        start
            ..self
                .boards
                .get(board)
                .map_or(self.scan.lines.len(), |lines| lines.start)
    }

    fn statements_above(&self, board: usize) -> impl Iterator<Item = &Statement> {
        let lines = self.scan.lines[self.above(board)].iter();
        lines.filter_map(|line| {
            if let Role::Header(statement) = line.role {
                Some(statement)
            } else {
                None
            }
        })
    }

    fn headers(&self, errors: &mut Vec<Diagnostic>) -> Vec<Header> {
        let count = self.boards.len();
        let mut headers: Vec<Header> = Vec::with_capacity(count);
        for board in 0..count {
            let settings = headers
                .first()
                .map(|first| first.settings.clone())
                .unwrap_or_default();
            let mut header = Header {
                rules: self.rules.cloned(),
                settings,
                ..Header::default()
            };
            header.read(self.statements_above(board), errors);
            headers.push(header);
        }
        // `Rules: ...` may be one of the notes that follow a level.
        if let Some(stray) = self
            .statements_above(count)
            .find(|stray| !stray.line.text().starts_with("Rules"))
        {
            errors.push(
                Diagnostic::at(stray.line.clone(), "this header line has no board below it")
                    .hint("move it above its board; if it is a note, start it with `//`"),
            );
        }
        // Collections put titles either before their boards or after them, and the last board shows which.
        let titles = |board| self.above(board).filter_map(|line| self.title(line));
        let titles_follow = titles(count).next().is_some();
        for (board, header) in headers
            .iter_mut()
            .enumerate()
            .filter(|(_, header)| header.name.is_none())
        {
            header.name = if titles_follow {
                titles(board + 1).next()
            } else {
                titles(board).next_back()
            }
            .map(str::to_owned);
        }
        headers
    }

    fn title(&self, line: usize) -> Option<&str> {
        let (key, title) = self
            .scan
            .text(line)
            .trim_start_matches([' ', ';'])
            .split_once(':')?;
        ["title", "name"]
            .iter()
            .any(|known| key.eq_ignore_ascii_case(known) && key != "name")
            .then(|| title.trim())
    }

    fn pick(&self, which: &str, headers: &[Header]) -> Result<usize, Diagnostic> {
        let count = self.boards.len();
        let first_line = |board: usize| self.scan.span_of(self.boards[board].start);
        let number = which.parse::<usize>().ok();
        if let Some(number) = number.filter(|number| (1..=count).contains(number)) {
            return Ok(number - 1);
        }
        let wanted = which.trim().to_lowercase();
        let mut named = (0..count).filter(|&board| {
            headers[board]
                .name
                .as_ref()
                .is_some_and(|name| name.to_lowercase() == wanted)
        });
        let choices = if count == 1 {
            "it has one board, `#1`".into()
        } else {
            format!("its boards are `#1` to `#{count}`")
        };
        match (named.next(), named.next()) {
            (Some(board), None) => Ok(board),
            (Some(first), Some(second)) => Err(Diagnostic::at(
                first_line(second),
                format!("two boards are named `{which}`"),
            )
            .hint(format!(
                "rename one, or pick by number: `#{}` or `#{}`",
                first + 1,
                second + 1
            ))),
            _ => {
                let error =
                    Diagnostic::error(format!("{} has no board `#{which}`", self.scan.source.name))
                        .hint(choices);
                let names = headers.iter().filter_map(|header| header.name.as_ref());
                Err(if number.is_some() {
                    error
                } else {
                    error.suggest(which, names)
                })
            }
        }
    }
}

fn all_at_once(errors: Vec<Diagnostic>) -> Result<()> {
    if errors.is_empty() {
        Ok(())
    } else {
        Err(in_order(errors))
    }
}

fn in_order(mut diagnostics: Vec<Diagnostic>) -> Error {
    diagnostics.sort_by_key(|error| error.span.as_ref().map(|span| span.range.start));
    diagnostics.truncate(MAX_ERRORS);
    Error { diagnostics }
}
