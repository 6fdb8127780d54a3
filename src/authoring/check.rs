//! Loads every game that some files describe, sets each up, and gathers what is wrong.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::lints::lints;
use super::report::Report;
use super::sample;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::has_extension;
use crate::limits::MAX_ERRORS;
use crate::load::{Content, FoundBoard, Loaded, LoadedRules, Loader, Request, Shelf};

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
    checker.report
}

struct Checker<'a> {
    loader: &'a Loader,
    rules: Option<LoadedRules>,
    inspect: &'a mut dyn FnMut(&Loaded) -> Vec<Diagnostic>,
    report: Report,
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
        let used = self.loader.board_files_read();
        let used: HashSet<PathBuf> = used
            .iter()
            .filter_map(|file| files.real_path(file))
            .collect();
        for path in boards {
            let checked = self.board_in_folder(&path, &used);
            self.report.keep(checked);
        }
        Ok(())
    }

    /// A board that names no rules has been checked already if it is `used` by a scenario or a rule set.
    fn board_in_folder(&mut self, path: &Path, used: &HashSet<PathBuf>) -> Result<()> {
        let files = self.loader.files();
        let board = FoundBoard::in_file(path, &files.source(path)?)?;
        let is_used = || {
            files
                .real_path(path)
                .is_some_and(|path| used.contains(&path))
        };
        let rules = match (board.file.header(None)?.rules, &self.rules) {
            (None, _) if is_used() => {
                return Ok(());
            }
            (None, Some(rules)) => rules.clone(),
            _ => self.loader.rules_of(&board)?,
        };
        self.boards(&board, &rules);
        Ok(())
    }

    fn file(&mut self, request: &Request, path: &Path, content: Content) -> Result<()> {
        match content {
            Content::Rules(source) => self.rule_set(self.loader.rules_in(path, source)?),
            Content::Board(source) => {
                let board = FoundBoard::in_file(path, &source)?;
                let rules = self
                    .rules
                    .clone()
                    .map_or_else(|| self.loader.rules_of(&board), Ok)?;
                self.boards(&board, &rules);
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

    /// Every board of a file.
    fn boards(&mut self, found: &FoundBoard, rules: &LoadedRules) {
        self.report.add(rules.rules.warnings.iter().cloned());
        let most = self.report.diagnostics.len() + MAX_ERRORS;
        let (boards, errors) = found.file.sound_boards(&rules.rules.alphabet);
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
            let loaded = Loader::build(
                &Request::default(),
                rules.clone(),
                origin,
                Some((header, board)),
                None,
            );
            let checked = loaded.and_then(|loaded| self.game(loaded));
            self.report.keep(checked);
        }
    }

    /// Every game passes through here.
    fn game(&mut self, loaded: Loaded) -> Result<()> {
        loaded.game.start(loaded.seed)?.scores(&loaded.game)?;
        self.report.add(loaded.game.rules.warnings.iter().cloned());
        self.report.add(lints(&loaded));
        self.report.add((self.inspect)(&loaded));
        Ok(())
    }
}
