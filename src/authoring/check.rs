//! Loads every game that some files describe, sets each up, and gathers what is wrong.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::lints::{lints, not_playable};
use super::report::Report;
use super::sample;
use crate::board::{Board, Header};
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::files::has_extension;
use crate::limits::MAX_ERRORS;
use crate::load::{Content, FoundBoard, Loaded, LoadedRules, Loader, Location, Request, Shelf};

const OUR_FILES: [&str; 4] = ["board", "yaml", "yml", "json"];
/// Files that are taken for boards when a rule set is given to read them with.
const PLAIN_GRIDS: [&str; 6] = ["txt", "csv", "tsv", "xsb", "sok", "slc"];

/// Checks files, folders and built-ins. `rules` is for boards, and `inspect` sees each game that starts.
pub(crate) fn check(
    loader: &Loader,
    targets: &[String],
    rules: &[String],
    mut inspect: impl FnMut(&Loaded) -> Vec<Diagnostic>,
) -> Report {
    let mut checker = Checker {
        loader,
        rules: None,
        inspect: &mut inspect,
        report: Report::new(loader.shared_files()),
        laid_parts: HashSet::new(),
        unplayable: vec![],
    };
    if let Some(loaded) = loader.rules_combined(rules).transpose() {
        checker.rules = checker.report.keep(loaded);
        if checker.rules.is_none() {
            return checker.report;
        }
    }
    for target in targets {
        let checked = checker.target(target, rules);
        checker.report.keep(checked);
    }
    checker.judge_the_unplayable();
    checker.report
}

struct Checker<'a> {
    loader: &'a Loader,
    rules: Option<LoadedRules>,
    inspect: &'a mut dyn FnMut(&Loaded) -> Vec<Diagnostic>,
    report: Report,
    /// The first row of each board that another has as a part.
    laid_parts: HashSet<(PathBuf, usize)>,
    unplayable: Vec<Unplayable>,
}

/// A board on which no game starts, but which would do as a part. A later file may turn out to use it so.
struct Unplayable {
    first_row: Span,
    is_floor: bool,
    error: Error,
}

impl Checker<'_> {
    fn target(&mut self, target: &str, rules: &[String]) -> Result<()> {
        let (files, path) = (self.loader.files(), Path::new(target));
        let is_built_in = |shelf: Shelf| shelf.names().contains(&target);
        let is_file = files.entry(path).is_some()
            && !is_built_in(Shelf::Rules)
            && !is_built_in(Shelf::Boards);
        if files.is_folder(path) {
            return self.folder(path);
        }
        self.report.files += 1;
        let request = Request {
            target: target.to_owned(),
            more_rules: rules.to_vec(),
            ..Request::default()
        };
        if is_file {
            self.file(&request, path, self.loader.content(path)?)
        } else if is_built_in(Shelf::Rules) {
            self.rule_set(self.loader.rules_named(target)?)
        } else if let Ok(found) = self.loader.board(target, Path::new(""), || None) {
            self.boards(&found, &self.rules_for(&found)?);
            Ok(())
        } else {
            self.game(self.loader.load(&request)?)
        }
    }

    fn folder(&mut self, folder: &Path) -> Result<()> {
        let plain_grids = if self.rules.is_some() {
            &PLAIN_GRIDS[..]
        } else {
            &[]
        };
        let files = self.loader.files();
        let mut boards = vec![];
        for path in files.some_under(folder, &[&OUR_FILES, plain_grids].concat())? {
            let content = self.loader.content(&path);

            let checked = match content {
                Ok(Content::Foreign(_)) => continue,
                Ok(Content::Board(_))
                    if self.rules.is_none() && has_extension(&path, &["json"]) =>
                {
                    continue;
                }
                Ok(Content::Board(_)) => {
                    boards.push(path);
                    Ok(())
                }
                content => {
                    content.and_then(|content| self.file(&Request::default(), &path, content))
                }
            };
            self.report.files += 1;
            self.report.keep(checked);
        }
        let mut without_rules = vec![];
        for path in boards {
            let unchecked = self.board_in_folder(&path);
            without_rules.extend(self.report.keep(unchecked).flatten());
        }
        // Such a board has been checked already if a scenario, a rule set or another board uses it.
        let used = self.loader.board_files_read();
        let used: HashSet<PathBuf> = used
            .iter()
            .filter_map(|file| files.real_path(file))
            .collect();
        for board in without_rules {
            let path = board.location.as_ref().and_then(Location::path);
            let real_path = path.and_then(|path| files.real_path(path));
            if !real_path.is_some_and(|path| used.contains(&path))
                && let Some(rules) = self.report.keep(self.rules_for(&board))
            {
                self.boards(&board, &rules);
            }
        }
        Ok(())
    }

    /// Checks a board file, or returns it if it names no rules.
    fn board_in_folder(&mut self, path: &Path) -> Result<Option<FoundBoard>> {
        let board = FoundBoard::in_file(path, &self.loader.files().source(path)?)?;
        if board.file.header(None)?.rules.is_none() {
            return Ok(Some(board));
        }
        self.boards(&board, &self.loader.rules_of(&board)?);
        Ok(None)
    }

    fn rules_for(&self, board: &FoundBoard) -> Result<LoadedRules> {
        let given = self.rules.clone();
        given.map_or_else(|| self.loader.rules_of(board), Ok)
    }

    fn file(&mut self, request: &Request, path: &Path, content: Content) -> Result<()> {
        match content {
            Content::Rules(source) => self.rule_set(self.loader.rules_in(path, source)?),
            Content::Board(source) => {
                let board = FoundBoard::in_file(path, &source)?;
                self.boards(&board, &self.rules_for(&board)?);
                Ok(())
            }
            content => self.game(
                self.loader
                    .load_content(request, path.to_owned(), content)?,
            ),
        }
    }

    fn rule_set(&mut self, rules: LoadedRules) -> Result<()> {
        self.report.add(rules.rules.warnings.iter().cloned());
        if !sample::has_own_board(&rules.rules) {
            self.report.add(sample::errors_on_any_board(&rules.rules));
            return Ok(());
        }
        self.game(
            self.loader
                .combine(&Request::default(), rules, None, None)?,
        )
    }

    /// The board that is picked, or else every board of the file.
    fn boards(&mut self, found: &FoundBoard, rules: &LoadedRules) {
        self.report.add(rules.rules.warnings.iter().cloned());
        self.report
            .add(found.file.doubtful_notes().take(MAX_ERRORS));
        let most = self.report.diagnostics.len() + MAX_ERRORS;
        let alphabet = &rules.rules.alphabet;
        if let Some(which) = &found.which {
            let origin = found
                .location
                .clone()
                .map(|file| (file, Some(which.clone())));
            if let Some(read) = self.report.keep(self.loader.read_board(found, alphabet)) {
                self.board(rules, origin, read);
            }
            return;
        }
        let (boards, errors) = self.loader.sound_boards(found, alphabet);
        let is_alone = boards.len() == 1 && errors.is_empty();
        self.report.add(errors);
        for (number, header, board) in boards {
            if self.report.diagnostics.len() >= most {
                break;
            }
            let origin = found
                .location
                .clone()
                .map(|file| (file, (!is_alone).then(|| number.to_string())));
            self.board(rules, origin, (header, board));
        }
    }

    fn board(
        &mut self,
        rules: &LoadedRules,
        origin: Option<(Location, Option<String>)>,
        read: (Header, Board),
    ) {
        let (header, board) = &read;
        self.note_parts(board);
        let build = |as_part| {
            let request = Request {
                as_part,
                ..Request::default()
            };
            Loader::build(
                &request,
                rules.clone(),
                origin.clone(),
                Some(read.clone()),
                None,
            )
        };
        if header.is_part {
            self.report.keep(build(true));
            return;
        }
        let checked = match build(false) {
            Ok(loaded) => self.game(loaded),
            Err(error) => match build(true) {
                Ok(part) => {
                    let (first_row, is_floor) = (board.span.clone(), part.setup.is_floor());
                    self.unplayable.push(Unplayable {
                        first_row,
                        is_floor,
                        error,
                    });
                    Ok(())
                }
                Err(_) => Err(error),
            },
        };
        self.report.keep(checked);
    }

    fn note_parts(&mut self, board: &Board) {
        for first_row in board.spans_of_parts() {
            self.laid_parts.insert(self.report.place_of(&first_row));
        }
    }

    /// A board that is laid as a part need not be playable. Nor need a plain floor, but that may be an oversight.
    fn judge_the_unplayable(&mut self) {
        let mut errors_by_file = HashMap::<PathBuf, usize>::new();
        for Unplayable {
            first_row,
            is_floor,
            error,
        } in std::mem::take(&mut self.unplayable)
        {
            let place = self.report.place_of(&first_row);
            if self.laid_parts.contains(&place) {
                continue;
            }
            let errors = errors_by_file.entry(place.0).or_default();
            if *errors >= MAX_ERRORS {
                continue;
            }
            let problems = match is_floor {
                true => vec![not_playable(first_row, &error)],
                false => error.diagnostics,
            };
            *errors += problems.len();
            self.report.add(problems);
        }
    }

    /// Every game passes through here.
    fn game(&mut self, loaded: Loaded) -> Result<()> {
        self.note_parts(&loaded.game.board);
        loaded.game.start(loaded.seed)?.scores(&loaded.game)?;
        self.report.add(loaded.game.rules.warnings.iter().cloned());
        self.report.add(lints(&loaded));
        self.report.add((self.inspect)(&loaded));
        Ok(())
    }
}
