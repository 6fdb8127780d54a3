//! Each built-in game as a project of its own, whose files can be edited.

use std::ops::Range;

use serde_json::{Value, json};

use super::project::{Project, Texts};
use crate::diagnostic::Result;
use crate::load::{Loader, Location, Shelf};
use crate::yaml;

pub(super) fn built_ins() -> Result<Value> {
    let loader = Project::default().loader;
    let names = Shelf::Rules.names().into_iter();
    names.map(|name| copy(&loader, name)).collect()
}

/// The rule file, and every built-in board that is meant for it. The copies name each other.
fn copy(loader: &Loader, name: &'static str) -> Result<Value> {
    let loaded = loader.rules_named(name)?;
    let rules_path = format!("{name}.yaml");
    let mut files = Texts::new();
    for board in Shelf::Boards.names() {
        let file = loader.board_file(&Location::BuiltIn(Shelf::Boards, board))?;
        let header = file.header(None)?;
        let is_in_chain = |rules: &str| loaded.chain.iter().any(|it| it.to_string() == rules);
        if let Some(rules) = header
            .rules
            .filter(|it| is_in_chain(it.text()) && !header.is_part)
        {
            let text = replaced(&file.source.text, rules.range, &rules_path);
            files.insert(format!("{board}.board"), text);
        }
    }

    let mut text = loader.read(&loaded.chain[0])?.text.clone();
    if let Some(board) = &loaded.rules.default_board {
        let (file, which) = board.split_at(board.find('#').unwrap_or(board.len()));
        let own_copy = yaml::to_string(&format!("{file}.board{which}"));
        match (
            files.contains_key(&format!("{file}.board")),
            board.place.document(),
        ) {
            (false, _) => {}
            (true, 0) => {
                text = replaced(
                    &text,
                    loaded.rules.documents.span(board.place).range,
                    own_copy.trim_end(),
                )
            }
            (true, _) => text += &format!("board: {own_copy}"),
        }
    }
    files.insert(rules_path.clone(), text);
    let base = loaded.chain.get(1).map(ToString::to_string);
    Ok(json!({ "id": name, "base": base, "rules": rules_path, "files": files }))
}

fn replaced(text: &str, place: Range<usize>, new: &str) -> String {
    [&text[..place.start], new, &text[place.end..]].concat()
}
