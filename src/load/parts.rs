//! Reads boards that are made of others.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::Path;
use std::sync::Arc;

use super::boards::FoundBoard;
use super::loader::Loader;
use super::location::Location;
use crate::board::{Alphabet, Board, BoardFile, Header, Part, Plan};
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::limits::{MAX_PART_CELLS, MAX_PART_DEPTH};

impl Loader {
    /// A board, with its parts put together.
    pub fn read_board(&self, found: &FoundBoard, alphabet: &Alphabet) -> Result<(Header, Board)> {
        let plan = found.plan(alphabet)?;
        Composer::new(self, found, alphabet).compose(found, plan)
    }

    /// The boards of a file that can be read, each with its number, and the mistakes in the rest.
    #[cfg(feature = "tools")]
    pub fn sound_boards(
        &self,
        found: &FoundBoard,
        alphabet: &Alphabet,
    ) -> (Vec<(usize, Header, Board)>, Vec<Diagnostic>) {
        let (plans, mut errors) = found.file.sound_plans(alphabet);
        let mut composer = Composer::new(self, found, alphabet);
        let mut boards = Vec::new();
        for plan in plans {
            let number = plan.number;
            match composer.compose(found, plan) {
                Ok((header, board)) => boards.push((number, header, board)),
                Err(error) => errors.extend(error.diagnostics),
            }
            if errors.len() >= crate::limits::MAX_ERRORS || composer.cells > MAX_PART_CELLS {
                break;
            }
        }
        (boards, errors)
    }
}

/// A file by whatever path it was reached, or `None` for a grid inside something else; and a board's number in it.
type BoardId = (Option<Location>, usize);

/// Reads each part once, however often it is laid.
struct Composer<'a> {
    loader: &'a Loader,
    alphabet: &'a Alphabet,
    files: HashMap<Option<Location>, Arc<BoardFile>>,
    /// Each with the levels of parts below it.
    finished: HashMap<BoardId, (Arc<Board>, usize)>,
    /// The most levels of parts that have been met, counted from the outermost board.
    deepest: usize,
    /// The boards that wait for a part, outermost first.
    waiting: Vec<BoardId>,
    /// Cells and pieces that have been laid so far.
    cells: usize,
}

impl<'a> Composer<'a> {
    fn new(loader: &'a Loader, outermost: &FoundBoard, alphabet: &'a Alphabet) -> Self {
        let mut composer = Self {
            loader,
            alphabet,
            files: HashMap::new(),
            finished: HashMap::new(),
            deepest: 0,
            waiting: vec![],
            cells: 0,
        };
        let file_id = composer.file_id(outermost.location.as_ref());
        composer.files.insert(file_id, Arc::clone(&outermost.file));
        composer
    }

    fn compose(&mut self, found: &FoundBoard, plan: Plan) -> Result<(Header, Board)> {
        if plan.parts.is_empty() {
            return plan.assemble(vec![], self.alphabet);
        }
        let file_id = self.file_id(found.location.as_ref());
        self.waiting.push((file_id, plan.number));
        let parts = plan.parts.iter().map(|part| self.part(found, part));
        let parts = parts.collect::<Result<Vec<_>>>();
        self.waiting.pop();

        let span = plan.span().clone();
        let (header, board) = plan.assemble(parts?, self.alphabet)?;
        self.count(&board, &span)?;
        Ok((header, board))
    }

    /// The board that a line of `whole` names.
    fn part(&mut self, whole: &FoundBoard, part: &Part) -> Result<Arc<Board>> {
        let found = self.find(whole, &part.name)?;
        let placed_here = |error| placed_at(error, &part.line);
        let number = found.number(self.alphabet).map_err(placed_here)?;
        let id = (self.file_id(found.location.as_ref()), number);
        if self.waiting.contains(&id) {
            let message = format!("`{}` would be a part of itself", part.name.text());
            let hint = "lay the floors that it is made of, not the whole";
            return Err(Diagnostic::at(part.name.clone(), message).hint(hint).into());
        }
        let known = self.finished.get(&id).cloned();
        let level = self.waiting.len();
        let deepest = level + known.as_ref().map_or(0, |(_, levels_below)| *levels_below);
        if deepest > MAX_PART_DEPTH {
            let message = format!("parts nest deeper than the limit of {MAX_PART_DEPTH}");
            let hint = "`gridrules fmt FILE --flat` writes a board out without parts";
            return Err(Diagnostic::at(part.name.clone(), message).hint(hint).into());
        }
        let deepest_elsewhere = std::mem::replace(&mut self.deepest, deepest);
        let board = match known {
            Some((board, _)) => board,
            None => {
                let plan = found.plan(self.alphabet).map_err(placed_here)?;
                let (_, board) = self.compose(&found, plan).map_err(placed_here)?;
                let board = Arc::new(board);
                self.finished
                    .insert(id, (Arc::clone(&board), self.deepest - level));
                board
            }
        };
        self.deepest = self.deepest.max(deepest_elsewhere);
        self.count(&board, &part.line)?;
        Ok(board)
    }

    fn find(&mut self, whole: &FoundBoard, name: &Span) -> Result<FoundBoard> {
        let written = || Some(name.clone());
        if let Some(which) = name.text().strip_prefix('#') {
            return Ok(FoundBoard {
                which: Some(which.to_owned()),
                picked_at: written(),
                ..whole.clone()
            });
        }
        let loader = self.loader;
        let (location, which) = loader.locate_board(name.text(), &whole.folder, written)?;
        let file_id = self.file_id(Some(&location));
        let file = match self.files.entry(file_id) {
            Entry::Occupied(known) => Arc::clone(known.get()),
            Entry::Vacant(new) => {
                let file = loader.board_file(&location);
                Arc::clone(new.insert(file.map_err(|error| placed_at(error, name))?))
            }
        };
        Ok(FoundBoard::picked(location, file, which, written()))
    }

    fn file_id(&self, location: Option<&Location>) -> Option<Location> {
        let location = location?;
        // A link to a file is not followed, since the paths in the file start from where the link is.
        let real_path = || {
            let folder = Path::new(".").join(location.folder());
            let name = location.path()?.file_name()?;
            Some(self.loader.files().real_path(&folder)?.join(name))
        };
        Some(real_path().map_or_else(|| location.clone(), Location::File))
    }

    fn count(&mut self, board: &Board, place: &Span) -> Result<()> {
        self.cells += board.size_to_count() + board.tiles.len();
        if self.cells <= MAX_PART_CELLS {
            return Ok(());
        }
        let message = format!(
            "these parts have more cells, tiles and pieces than the limit of {MAX_PART_CELLS}"
        );
        let hint = "a part counts each time that it is laid: leave out those that others cover";
        Err(Diagnostic::at(place.clone(), message).hint(hint).into())
    }
}

/// An error from inside a part, with the line that placed the part.
fn placed_at(mut error: Error, line: &Span) -> Error {
    let line = line.clone().in_file();
    for problem in &mut error.diagnostics {
        let is_on_line = |span: &Span| {
            Arc::ptr_eq(&span.source, &line.source) && line.range.contains(&span.range.start)
        };
        match &problem.span {
            None => problem.span = Some(line.clone()),
            Some(span) if is_on_line(span) => {}
            Some(_) => problem
                .related
                .push((line.clone(), Board::PLACED_HERE.to_owned())),
        }
    }
    error
}
