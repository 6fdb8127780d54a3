//! Which game a file stands for, what there is to know of it, and first drafts of new files for it.

use std::path::Path;

use serde_json::{Value, json};

use super::parameters;
use super::project::{FileKind, Project, Selection};
use crate::authoring::Template;
use crate::diagnostic::Result;
use crate::load::{Loaded, LoadedRules, Location};

/// The game to show once a file is opened. The rules or the board on show stay, if they go with that file.
pub(super) fn select(project: &Project, path: &str, shown: Selection) -> Result<Value> {
    let own = Some(path.to_owned());
    let selection = match project.kind(path) {
        FileKind::Scenario => Selection {
            scenario: own,
            ..Selection::default()
        },
        FileKind::Rules => {
            let board = shown.board.filter(|board| suits(project, board, path));
            Selection {
                rules: own,
                board,
                scenario: None,
                seed: shown.seed,
            }
        }
        FileKind::Board => {
            let in_use = || Some(name_of(project, &project.rules(&shown).ok()?.chain[0]));
            let rules = shown.rules.clone().or_else(in_use);
            let is_in_file = |board: &String| {
                board
                    .strip_prefix(path)
                    .is_some_and(|it| it.starts_with('#'))
            };
            Selection {
                rules: rules.filter(|rules| suits(project, path, rules)),
                board: shown.board.filter(is_in_file).or(own),
                scenario: None,
                seed: shown.seed,
            }
        }
        FileKind::Snapshot | FileKind::Broken | FileKind::Other => shown,
    };
    Ok(json!(selection))
}

/// False if the board names rules that are known to have another base.
fn suits(project: &Project, board: &str, rules: &str) -> bool {
    let loader = &project.loader;
    let base = |rules: LoadedRules| rules.chain.last().map(|it| name_of(project, it));
    let found = loader.board(board, Path::new(""), || None);
    match (
        found.and_then(|it| loader.rules_of(&it)),
        loader.rules_named(rules),
    ) {
        (Ok(own), Ok(other)) => base(own) == base(other),
        _ => true,
    }
}

/// As a selection writes it.
pub(super) fn name_of(project: &Project, location: &Location) -> String {
    let own = location.path().and_then(|path| project.own_path(path));
    own.unwrap_or_else(|| location.to_string())
}

/// An error unless a game can start.
pub(super) fn describe(project: &Project, selection: &Selection) -> Result<Value> {
    let loaded = project.load(selection)?;
    loaded.game.start(loaded.seed)?;
    let chain = loaded.rules.chain.iter().map(|it| name_of(project, it));
    let (level, levels) = levels(project, &loaded)?;
    Ok(json!({
        "name": loaded.game.rules.name,
        "about": loaded.game.rules.about,
        "boardName": loaded.header.name,
        "boardAbout": loaded.header.about,
        "rules": chain.collect::<Vec<_>>(),
        "board": loaded.board.as_ref().map(|(file, _)| name_of(project, file)),
        "level": level,
        "levels": levels,
        "seats": loaded.game.seats(),
        "seed": loaded.seed,
        "parameters": parameters::list(&loaded),
    }))
}

/// The board's number in its file, and the name of each board there.
fn levels(project: &Project, loaded: &Loaded) -> Result<(usize, Vec<Option<String>>)> {
    let Some((location, which)) = &loaded.board else {
        return Ok((1, vec![]));
    };
    let (file, alphabet) = (
        project.loader.board_file(location)?,
        &loaded.game.rules.alphabet,
    );
    Ok((
        file.number(which.as_deref(), alphabet)?,
        file.names(alphabet)?,
    ))
}

pub(super) fn draft(
    project: &Project,
    template: Template,
    path: &str,
    selection: &Selection,
) -> Result<Value> {
    let rules = project.rules(selection)?;
    Ok(json!(template.text(
        &project.loader,
        Path::new(path),
        &rules
    )?))
}
