//! The boards on which to look for games that an edit changes. Scenarios that `mutate` wrote add none, so that
//! a second run searches the same games as the first.

use std::path::Path;

use super::pin::ABOUT;
use super::stored::StoredGame;
use crate::authoring;
use crate::diagnostic::Result;
use crate::engine::Setup;
use crate::load::{LoadedRules, Loader, Location, Request};
use crate::workbench::compare::{boards_in, built_in_boards};

const MOST_BOARDS: usize = 24;

/// The one that is named; or else the rule set's own, the built-in ones and those beside the rule file;
/// or else the scenarios'; or else one that is made up.
pub(super) fn boards(
    loader: &Loader,
    rules: &LoadedRules,
    named: Option<&str>,
    stored: &[StoredGame],
) -> Result<Vec<Setup>> {
    let on = |board| loader.combine(&Request::default(), rules.clone(), board, None);
    if let Some(name) = named {
        return Ok(vec![
            on(Some(loader.board(name, Path::new(""), || None)?))?.setup,
        ]);
    }
    let mut boards: Vec<Setup> = on(None).into_iter().map(|own| own.setup).collect();
    if let Some(file) = rules.chain[0].path() {
        let folder = Path::new(".").join(file.parent().unwrap_or(Path::new("")));
        for inner in [folder.clone(), folder.join("boards")] {
            let mut names = loader.files().list(&inner).unwrap_or_default();
            names.sort();
            let paths = names.into_iter().map(|name| inner.join(name));
            let files = paths.filter(|path| path.extension().is_some_and(|it| it == "board"));
            for file in files.flat_map(|path| loader.first_board(Location::File(path))) {
                boards.extend(boards_in(loader, &file, &rules.rules));
            }
        }
    }
    boards.extend(built_in_boards(loader, &rules.rules)?);
    let mut boards = distinct(boards);
    if boards.is_empty() {
        let is_written_by_hand = |game: &&StoredGame| {
            let about = game
                .loaded
                .scenario
                .as_ref()
                .and_then(|it| it.file.about.as_ref());
            about.is_none_or(|about| !about.starts_with(ABOUT))
        };
        boards = distinct(
            stored
                .iter()
                .filter(is_written_by_hand)
                .map(|it| it.loaded.setup.clone())
                .collect(),
        );
    }
    if boards.is_empty() {
        boards.push(authoring::sample_game(loader, rules)?.setup);
    }
    Ok(boards)
}

/// The first few that differ, and on which a game starts.
fn distinct(boards: Vec<Setup>) -> Vec<Setup> {
    let mut kept: Vec<Setup> = vec![];
    for setup in boards {
        let is_same = |other: &Setup| {
            other
                .board
                .as_ref()
                .zip(setup.board.as_ref())
                .is_some_and(|(a, b)| a.same_as(b))
        };
        if kept.len() < MOST_BOARDS
            && !kept.iter().any(is_same)
            && setup.build().is_ok_and(|game| game.start(0).is_ok())
        {
            kept.push(setup);
        }
    }
    kept
}
