//! Finds a board: a file or built-in, and which of its boards is meant.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::builtin::Shelf;
use super::loader::{LoadedRules, Loader};
use super::location::Location;
use crate::board::{Alphabet, BoardFile, Plan, is_collection};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::limits::MAX_PATH_BYTES;

/// A board whose text is at hand. Reading its grid takes a rule set.
#[derive(Clone)]
pub(crate) struct FoundBoard {
    /// `None` for a grid that is written inside something else.
    pub location: Option<Location>,
    /// The number or name after `#`.
    pub which: Option<String>,
    pub file: Arc<BoardFile>,
    /// Where another file picks it by number or name.
    pub picked_at: Option<Span>,
    /// Where the paths of its parts start from.
    pub folder: PathBuf,
}

impl FoundBoard {
    pub fn inline(source: &Arc<Source>) -> Result<Self> {
        Ok(Self {
            location: None,
            which: None,
            file: Arc::new(BoardFile::parse(source)?),
            picked_at: None,
            folder: PathBuf::new(),
        })
    }

    pub fn in_file(path: &Path, source: &Arc<Source>) -> Result<Self> {
        let file = Arc::new(BoardFile::parse(source)?);
        Ok(Self::picked(
            Location::File(path.to_owned()),
            file,
            None,
            None,
        ))
    }

    pub(super) fn picked(
        location: Location,
        file: Arc<BoardFile>,
        which: Option<&str>,
        picked_at: Option<Span>,
    ) -> Self {
        Self {
            folder: location.folder().to_owned(),
            location: Some(location),
            which: which.map(str::to_owned),
            file,
            picked_at,
        }
    }

    pub(super) fn plan(&self, alphabet: &Alphabet) -> Result<Plan> {
        let plan = self.file.plan(self.which.as_deref(), alphabet);
        plan.map_err(|error| self.with_place(error))
    }

    /// Its number in its file.
    pub(super) fn number(&self, alphabet: &Alphabet) -> Result<usize> {
        let number = self.file.number(self.which.as_deref(), alphabet);
        number.map_err(|error| self.with_place(error))
    }

    fn with_place(&self, mut error: Error) -> Error {
        for placeless in error.diagnostics.iter_mut().filter(|it| it.span.is_none()) {
            placeless.span = self.picked_at.clone().map(Span::in_file);
        }
        error
    }
}

impl Loader {
    /// Parts `FILE#3`, unless the `#` is in the name of a file.
    pub fn split_selector<'a>(&self, name: &'a str, folder: &Path) -> (&'a str, Option<&'a str>) {
        let whole = (name, None);
        let marks = name
            .match_indices('#')
            .filter(|&(at, _)| at <= MAX_PATH_BYTES);
        let mut splits = marks.map(|(at, _)| (&name[..at], Some(&name[at + 1..])));
        let exists = |(file, _): &(&str, _)| self.existing(Shelf::Boards, file, folder).is_some();
        let found = [whole].into_iter().chain(splits.clone()).find(exists);
        let last = splits.next_back().filter(|_| name.len() <= MAX_PATH_BYTES);
        found.or(last).unwrap_or(whole)
    }

    pub fn board_file(&self, location: &Location) -> Result<Arc<BoardFile>> {
        let parse = || BoardFile::parse(&self.read(location)?).map(Arc::new);
        self.board_files.get_or(location, parse)
    }

    #[cfg(feature = "tools")]
    pub fn first_board(&self, location: Location) -> Result<FoundBoard> {
        let file = self.board_file(&location)?;
        Ok(FoundBoard::picked(location, file, None, None))
    }

    /// The rule set that a board's header names.
    pub fn rules_of(&self, board: &FoundBoard) -> Result<LoadedRules> {
        let Some(name) = board.file.header(board.which.as_deref())?.rules else {
            let error = Diagnostic::at(
                board.file.source.span(0..0),
                "this board does not say which rules it is for",
            );
            let hint = match is_collection(Path::new(&board.file.source.name)) {
                true => "pass `--rules NAME`, or name the file as `board:` in a scenario",
                false => "add a line `rules: NAME` above it, or pass `--rules NAME`",
            };
            return Err(error.hint(hint).into());
        };
        let folder = &board.folder;
        self.rules(&self.find(Shelf::Rules, name.text(), folder, || Some(name.clone()))?)
    }

    /// The board that a rule set names as its own.
    pub fn own_board(&self, loaded: &LoadedRules) -> Result<Option<FoundBoard>> {
        let Some(name) = &loaded.rules.default_board else {
            return Ok(None);
        };
        let folder = loaded.chain[name.place.document()].folder();
        self.board(name, folder, || {
            Some(loaded.rules.documents.span(name.place))
        })
        .map(Some)
    }

    pub fn board(
        &self,
        name: &str,
        folder: &Path,
        written: impl Fn() -> Option<Span>,
    ) -> Result<FoundBoard> {
        let (location, which) = self.locate_board(name, folder, &written)?;
        let file = self.board_file(&location)?;
        Ok(FoundBoard::picked(location, file, which, written()))
    }

    /// The file that a name stands for, and the number or name that picks a board in it.
    pub(super) fn locate_board<'a>(
        &self,
        name: &'a str,
        folder: &Path,
        written: impl FnOnce() -> Option<Span>,
    ) -> Result<(Location, Option<&'a str>)> {
        let (file, which) = self.split_selector(name, folder);
        Ok((self.find(Shelf::Boards, file, folder, written)?, which))
    }
}
