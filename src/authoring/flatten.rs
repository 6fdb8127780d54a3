//! A rule set as one file that extends no other.

use std::path::Path;

use crate::diagnostic::{Error, Result};
use crate::load::{LoadedRules, Loader, Location, Shelf};
use crate::rules::maps_to_lists;
use crate::yaml::{Node, Shape};

/// YAML that plays as the rule set does when it is saved as `file`.
pub(crate) fn flatten(loader: &Loader, loaded: &LoadedRules, file: &Path) -> Result<String> {
    let rules = &loaded.rules;
    let mut merged = rules.merged.clone();
    retain(&mut merged, |key, _| key != "extends");
    if let Shape::Map(sections) = &mut merged.shape {
        sections.sort_by_key(|(key, _)| !["format", "name", "about"].contains(&key.as_str()));
    }
    if let Some((board, name)) = child(&mut merged, "board").zip(own_board(loader, loaded, file)?) {
        board.shape = Shape::Text(name);
    }

    // A variant that deletes an action may leave its base's mentions of it.
    let is_action = |node: &Node| {
        node.as_text()
            .is_some_and(|name| rules.action(&name).is_some())
    };
    if let Some(keys) = child(&mut merged, "keys") {
        retain(keys, |_, action| is_action(action));
    }
    if let Some(lua) = child(&mut merged, "lua") {
        retain(lua, |key, action| key != "otherwise" || is_action(action));
        if let Some(Node {
            shape: Shape::List(actions),
            ..
        }) = child(lua, "exactly")
        {
            actions.retain(is_action);
        }
    }

    maps_to_lists(&mut merged);

    // In a file of its own, an inherited bound would pass for proof.
    let unproved = child(&mut merged, "best")
        .filter(|_| rules.best.bound.is_some() && !rules.best.bound_is_proof);
    let Some(best) = unproved else {
        return Ok(merged.to_yaml());
    };
    let bound = best.get("bound").map(Node::to_yaml).unwrap_or_default();
    retain(best, |key, _| key != "bound");
    let remark =
        "# The rule set that this came from had a bound. If it still holds, put it under `best`:";
    Ok(format!("{}{remark}\n#  bound: {bound}", merged.to_yaml()))
}

/// What `file` must call the rule set's own board.
fn own_board(loader: &Loader, loaded: &LoadedRules, file: &Path) -> Result<Option<String>> {
    let Some(found) = loader.own_board(loaded)? else {
        return Ok(None);
    };
    let name = found
        .location
        .map(|location| reference(loader, file, Shelf::Boards, &location))
        .transpose()?;
    Ok(name.map(|name| {
        found
            .which
            .iter()
            .fold(name, |name, which| format!("{name}#{which}"))
    }))
}

/// The name or path by which `file` can refer to a rule set or a board.
pub(super) fn reference(
    loader: &Loader,
    file: &Path,
    shelf: Shelf,
    location: &Location,
) -> Result<String> {
    if let Location::Combined(_) = location {
        let hint = "combine them in a file with `gridrules new variant`, and name that";
        return Err(Error::new("a board names one rule set").hint(hint));
    }
    loader
        .name_from(file, shelf, location)
        .ok_or_else(no_reference)
}

pub(super) fn no_reference() -> Error {
    Error::new("only a built-in or an ordinary file can be referred to")
}

fn child<'a>(map: &'a mut Node, key: &str) -> Option<&'a mut Node> {
    let Shape::Map(entries) = &mut map.shape else {
        return None;
    };
    entries
        .iter_mut()
        .find(|(name, _)| name.value == key)
        .map(|(_, node)| node)
}

pub(super) fn retain(map: &mut Node, keep: impl Fn(&str, &Node) -> bool) {
    if let Shape::Map(entries) = &mut map.shape {
        entries.retain(|(key, node)| keep(key, node));
    }
}
